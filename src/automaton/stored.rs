//! The forms in which serde stores an [`Automaton`] and its [`Edges`].
//!
//! An automaton has a phase only once it has run a rule on blocks. Formats such as postcard have no
//! optional fields, so the phase is stored in a further variant of the edges. The names and the
//! order of the fields and variants here must never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::edges::Edges;
use super::simulation::Automaton;
use crate::grid::Grid;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Edges", rename = "Edges")]
enum StoredEdges<T> {
    Wrap,
    Fill(T),
    Repeat,
    WrapHorizontal(T),
    WrapVertical(T),
}

impl<T: Serialize> Serialize for Edges<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredEdges::serialize(self, serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Edges<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredEdges::deserialize(deserializer)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Automaton")]
struct StoredAutomaton<Cells, T> {
    cells: Cells,
    edges: EdgesAndPhase<T>,
    seed: u64,
    generation: u64,
}

/// The variants of [`Edges`], and one more for an automaton that has a phase.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Edges")]
enum EdgesAndPhase<T> {
    Wrap,
    Fill(T),
    Repeat,
    WrapHorizontal(T),
    WrapVertical(T),
    WithBlocks { edges: Edges<T>, phase: u64 },
}

impl<T: Serialize> Serialize for Automaton<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let edges = match &self.edges {
            Edges::Wrap => Edges::Wrap,
            Edges::Fill(value) => Edges::Fill(value),
            Edges::Repeat => Edges::Repeat,
            Edges::WrapHorizontal(value) => Edges::WrapHorizontal(value),
            Edges::WrapVertical(value) => Edges::WrapVertical(value),
        };
        let edges = match (edges, self.block_phase) {
            (edges, Some(phase)) => EdgesAndPhase::WithBlocks { edges, phase },
            (Edges::Wrap, None) => EdgesAndPhase::Wrap,
            (Edges::Fill(value), None) => EdgesAndPhase::Fill(value),
            (Edges::Repeat, None) => EdgesAndPhase::Repeat,
            (Edges::WrapHorizontal(value), None) => EdgesAndPhase::WrapHorizontal(value),
            (Edges::WrapVertical(value), None) => EdgesAndPhase::WrapVertical(value),
        };
        let stored = StoredAutomaton {
            cells: &self.cells,
            edges,
            seed: self.seed,
            generation: self.generation,
        };
        stored.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Automaton<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredAutomaton::<Grid<T>, T>::deserialize(deserializer)?;
        let (edges, block_phase) = match stored.edges {
            EdgesAndPhase::Wrap => (Edges::Wrap, None),
            EdgesAndPhase::Fill(value) => (Edges::Fill(value), None),
            EdgesAndPhase::Repeat => (Edges::Repeat, None),
            EdgesAndPhase::WrapHorizontal(value) => (Edges::WrapHorizontal(value), None),
            EdgesAndPhase::WrapVertical(value) => (Edges::WrapVertical(value), None),
            EdgesAndPhase::WithBlocks { edges, phase } => (edges, Some(phase)),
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
