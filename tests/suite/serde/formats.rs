//! The formats in which values are stored, behind one interface.

use std::error::Error;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    /// MessagePack with each struct as a list of its fields, which is the default of `rmp_serde`.
    MessagePack,
    /// MessagePack with each struct as a map.
    NamedMessagePack,
    Postcard,
    /// One record, without a header.
    Csv,
    Yaml,
    Toml,
}

impl Format {
    pub const ALL: [Self; 7] = [
        Self::Json,
        Self::MessagePack,
        Self::NamedMessagePack,
        Self::Postcard,
        Self::Csv,
        Self::Yaml,
        Self::Toml,
    ];

    pub fn is_binary(self) -> bool {
        matches!(
            self,
            Self::MessagePack | Self::NamedMessagePack | Self::Postcard
        )
    }

    pub fn write(self, value: &impl Serialize) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Json => serde_json::to_vec(value)?,
            Self::MessagePack => rmp_serde::to_vec(value)?,
            Self::NamedMessagePack => rmp_serde::to_vec_named(value)?,
            Self::Postcard => postcard::to_allocvec(value).map_err(|error| error.to_string())?,
            Self::Csv => {
                let mut writer = csv::WriterBuilder::new()
                    .has_headers(false)
                    .from_writer(Vec::new());
                writer.serialize(value)?;
                writer.into_inner()?
            }
            Self::Yaml => serde_norway::to_string(value)?.into(),
            Self::Toml => toml::to_string(value)?.into(),
        })
    }

    pub fn read<T: DeserializeOwned>(self, stored: &[u8]) -> Result<T> {
        Ok(match self {
            Self::Json => serde_json::from_slice(stored)?,
            Self::MessagePack | Self::NamedMessagePack => rmp_serde::from_slice(stored)?,
            Self::Postcard => postcard::from_bytes(stored).map_err(|error| error.to_string())?,
            Self::Csv => {
                let mut reader = csv::ReaderBuilder::new()
                    .has_headers(false)
                    .from_reader(stored);
                reader.deserialize().next().ok_or("no record")??
            }
            Self::Yaml => serde_norway::from_slice(stored)?,
            Self::Toml => toml::from_slice(stored)?,
        })
    }
}
