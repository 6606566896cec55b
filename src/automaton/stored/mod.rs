//! The forms in which serde stores an [`Automaton`] and its [`Edges`].
//!
//! An automaton has a phase only once it has run a rule on blocks. Formats such as postcard have no
//! optional fields, so the phase is stored in a further variant of the edges. The names and the
//! order of the fields and variants here must never change.

mod variant;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::edges::Edges;
use super::simulation::Automaton;
use variant::{Enum, Variant};

#[derive(Deserialize)]
#[serde(remote = "Edges", rename = "Edges")]
enum EdgesVariants<T> {
    Wrap,
    Fill(T),
    Repeat,
    WrapHorizontal(T),
    WrapVertical(T),
}

#[derive(Deserialize)]
#[serde(transparent, bound = "T: Deserialize<'de>")]
struct StoredEdges<T>(#[serde(with = "EdgesVariants")] Edges<T>);

impl<T: Serialize> Serialize for Edges<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Wrap => serializer.serialize_unit_variant("Edges", 0, "Wrap"),
            Self::Fill(value) => Variant(1, "Fill", value).serialize(serializer),
            Self::Repeat => serializer.serialize_unit_variant("Edges", 2, "Repeat"),
            Self::WrapHorizontal(value) => {
                Variant(3, "WrapHorizontal", value).serialize(serializer)
            }
            Self::WrapVertical(value) => Variant(4, "WrapVertical", value).serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Edges<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Enum::deserialize(deserializer).map(|Enum(StoredEdges(edges))| edges)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Automaton")]
struct StoredAutomaton<Cells, E> {
    cells: Cells,
    edges: E,
    seed: u64,
    generation: u64,
}

/// The variants of [`Edges`], and one more for an automaton that has a phase.
#[derive(Deserialize)]
#[serde(rename = "Edges")]
enum EdgesAndPhase<T> {
    Wrap,
    Fill(T),
    Repeat,
    WrapHorizontal(T),
    WrapVertical(T),
    WithBlocks(Blocks<Edges<T>>),
}

#[derive(Serialize, Deserialize)]
struct Blocks<E> {
    edges: E,
    phase: u64,
}

impl<T: Serialize> Automaton<T> {
    fn stored_with(&self, edges: impl Serialize) -> impl Serialize {
        StoredAutomaton {
            cells: &self.cells,
            edges,
            seed: self.seed,
            generation: self.generation,
        }
    }
}

impl<T: Serialize> Serialize for Automaton<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let edges = &self.edges;
        match self
            .block_phase
            .map(|phase| Variant(5, "WithBlocks", Blocks { edges, phase }))
        {
            Some(with_blocks) => self.stored_with(with_blocks).serialize(serializer),
            None => self.stored_with(edges).serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Automaton<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredAutomaton::<_, Enum<_>>::deserialize(deserializer)?;
        let (edges, block_phase) = match stored.edges.0 {
            EdgesAndPhase::Wrap => (Edges::Wrap, None),
            EdgesAndPhase::Fill(value) => (Edges::Fill(value), None),
            EdgesAndPhase::Repeat => (Edges::Repeat, None),
            EdgesAndPhase::WrapHorizontal(value) => (Edges::WrapHorizontal(value), None),
            EdgesAndPhase::WrapVertical(value) => (Edges::WrapVertical(value), None),
            EdgesAndPhase::WithBlocks(Blocks { edges, phase }) => (edges, Some(phase)),
        };
        Ok(Self {
            cells: stored.cells,
            edges,
            seed: stored.seed,
            generation: stored.generation,
            block_phase,
        })
    }
}
