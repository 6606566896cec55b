//! Internal helpers for the hot loops: SIMD dispatch, threads, bit sets and memory layouts.
//!
//! They affect only speed. Every result is the same with or without the `simd` and `rayon`
//! features. The crate has no hand-written SIMD: its loops are plain Rust, arranged so that the
//! compiler can vectorise them.
//!
//! | Module | Provides |
//! |---|---|
//! | [`dispatch`] | A choice of instruction set (AVX2 or AVX-512) at run time |
//! | [`rows`] | Conversion of a row without a scalar remainder loop |
//! | [`threads`] | Parallel loops that use only as many threads as the work justifies |
//! | [`bits`] | Packing cells into bit masks, and visiting or counting matching cells |
//! | [`ranks`] | A bit set with constant-time rank queries |
//! | [`framed`] | A grid with a sentinel border, addressed by a single index |
//! | [`growth`] | Filling a `Vec` with fallible allocation |

mod bits;
mod dispatch;
mod framed;
mod growth;
mod ranks;
mod rows;
mod threads;

pub(crate) use bits::{count_where, for_each_set, pack, set_bits};
pub(crate) use dispatch::{vectorised, vectorised_widely, wide_vectors, widest_vectors};
pub(crate) use framed::{Frame, Framed};
pub(crate) use growth::try_filled;
pub(crate) use ranks::Ranks;
pub(crate) use rows::convert_row;
pub(crate) use threads::Threads;
