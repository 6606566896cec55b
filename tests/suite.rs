//! The tests of the public API, built as one program so that they are linked only once.
//!
//! `suite` is arranged like the library's modules. Each file starts with its tests and ends with
//! any short helpers of its own. Generators and oracles that are shared or long are in `support`.

mod support;

mod suite {
    mod automaton;
    mod geometry;
    mod grid;
    mod guard;
    mod interop;
    mod race;
    mod render;
    mod robot;
    mod search;
    mod sight;
    mod simulate;
    mod text;

    // These topics span several of the library's modules.
    mod digest;
    #[cfg(feature = "serde")]
    mod serde;
    #[cfg(feature = "rayon")]
    mod threads;
    mod traits;
}
