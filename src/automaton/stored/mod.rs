//! The stored form of an [`Automaton`]. The names and the order of its fields must never change.
//!
//! An automaton has a phase only once it has run a rule on blocks. Formats such as postcard and CSV
//! have no optional fields, so something must announce that a phase follows. The marker
//! `WithBlocks` does that in the place of the edges, which then come last, with the phase.

mod edges;

use serde::de::{Error, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::edges::Edges;
use super::simulation::Automaton;
use crate::grid::Grid;
use crate::stored::{Record, next_field};
use edges::{AnyEdges, StoredEdges};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Automaton")]
struct Stored<Cells, EdgesOrMarker, E> {
    cells: Cells,
    edges: EdgesOrMarker,
    seed: u64,
    generation: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    block_state: Option<BlockState<E>>,
}

#[derive(Serialize, Deserialize)]
struct BlockState<E> {
    edges: E,
    phase: u64,
}

impl<T: Serialize> Automaton<T> {
    fn stored_with(&self, edges_or_marker: impl Serialize) -> impl Serialize {
        let edges = &self.edges;
        Stored {
            cells: &self.cells,
            edges: edges_or_marker,
            seed: self.seed,
            generation: self.generation,
            block_state: self.block_phase.map(|phase| BlockState { edges, phase }),
        }
    }
}

impl<T: Serialize> Serialize for Automaton<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let marker = StoredEdges::<T>::WithBlocks;
        match self.block_phase {
            Some(_) => self.stored_with(marker).serialize(serializer),
            None => self.stored_with(&self.edges).serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Automaton<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<Grid<T>, AnyEdges<T>, Edges<T>>::read(deserializer)?;
        let (edges, block_phase) = match (stored.edges.0, stored.block_state) {
            (edges, None) => (edges.into_edges()?, None),
            (StoredEdges::WithBlocks, Some(BlockState { edges, phase })) => (edges, Some(phase)),
            (_, Some(_)) => return Err(Error::duplicate_field("edges")),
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

impl<'de, T: Deserialize<'de>> Record<'de> for Stored<Grid<T>, AnyEdges<T>, Edges<T>> {
    const NAME: &'static str = "Automaton";
    const FIELDS: &'static [&'static str] =
        &["cells", "edges", "seed", "generation", "block_state"];

    fn from_list<A: SeqAccess<'de>>(mut fields: A) -> Result<Self, A::Error> {
        let mut stored = Self {
            cells: next_field(&mut fields, "cells")?,
            edges: next_field(&mut fields, "edges")?,
            seed: next_field(&mut fields, "seed")?,
            generation: next_field(&mut fields, "generation")?,
            block_state: None,
        };
        if let StoredEdges::WithBlocks = stored.edges.0 {
            stored.block_state = next_field(&mut fields, "block_state")?;
        }
        Ok(stored)
    }
}
