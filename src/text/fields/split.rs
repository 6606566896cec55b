//! Cutting one line of a table into its fields. Quotes are left to `csv-core`.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::iter;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::separator::{Separator, has_paired_quotes, skip_tabs};
use crate::text::lines::BLANKS;
use crate::text::trim;

pub(super) struct Field<'a> {
    /// The field as it is written, without the blanks around it.
    pub(super) place: &'a str,
    /// The same without its quotes.
    pub(super) value: Cow<'a, str>,
}

pub(super) struct Splitter {
    separator: Separator,
    /// The bytes that end a field.
    ends: [u8; 2],
    quotes: RefCell<Reader>,
}

impl Splitter {
    pub(super) fn new(separator: Separator) -> Self {
        let ends = match separator {
            Separator::Blanks => [b' ', b'\t'],
            Separator::Tab { .. } => [b'\t', b'\n'],
            Separator::Symbol(symbol) => [symbol, b'\n'],
        };
        let quotes = ReaderBuilder::new()
            .delimiter(ends[0])
            .terminator(Terminator::Any(ends[1]))
            .build();
        Self {
            separator,
            ends,
            quotes: RefCell::new(quotes),
        }
    }

    /// The fields of `line`, empty ones included.
    pub(super) fn fields<'a>(&self, line: &'a str) -> impl Iterator<Item = Field<'a>> {
        let (line, padding) = match self.separator {
            Separator::Blanks => (trim(line), &BLANKS[..]),
            Separator::Tab { indent } => (skip_tabs(line, indent), &[' '][..]),
            Separator::Symbol(_) => (line, &BLANKS[..]),
        };
        let mut rest = Some(line);
        iter::from_fn(move || {
            let text = rest?.trim_start_matches(padding);
            let quoted = self.quoted(text);
            let length = match quoted {
                Some((length, _)) => length,
                None => text
                    .bytes()
                    .take_while(|byte| !self.ends.contains(byte))
                    .count(),
            };
            rest = text.get(length + 1..);
            let place = text[..length].trim_end_matches(padding);
            let value = quoted.map_or(Cow::Borrowed(place), |(_, value)| value.into());
            Some(Field { place, value })
        })
    }

    /// The length and the value of the field that `text` starts with, if all of it is in quotes.
    fn quoted(&self, text: &str) -> Option<(usize, String)> {
        text.strip_prefix('"')?;
        let mut reader = self.quotes.borrow_mut();
        reader.reset();
        let (mut value, mut length) = (Vec::new(), 0);
        while length < text.len() {
            let mut buffer = [0; 64];
            let (result, read, written) =
                reader.read_field(&text.as_bytes()[length..], &mut buffer);
            value.extend_from_slice(&buffer[..written]);
            length += read;
            if let ReadFieldResult::Field { .. } = result {
                length -= 1;
                break;
            }
        }
        let place = trim(&text[..length]);
        let value = String::from_utf8(value).ok()?;
        // Between blanks, a quote that stands alone is a cell, such as grass in a roguelike.
        let stands_alone =
            self.separator == Separator::Blanks && value.trim_matches(BLANKS) != value;
        (place.ends_with('"') && has_paired_quotes(place) && !stands_alone)
            .then(|| (length, trim(&value).into()))
    }
}
