//! Maps and oracles for the tests and the benchmarks.

#![allow(dead_code, reason = "each test or benchmark uses a part")]

pub mod iterators;
pub mod maps;
pub mod oracles;
pub mod strategies;
