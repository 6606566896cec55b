//! Prints a digest of seeded runs of every module, which must be the same on every target.
//!
//! `.ci/targets` compares the output with `expected.txt`. After a change that alters a result on
//! purpose, renew that file:
//!
//! ```sh
//! cargo run --release -p gridwalk-digest > tests/digest/expected.txt
//! ```

mod runs;
#[path = "../support"]
mod support {
    #[allow(dead_code, reason = "some of the maps are enough here")]
    pub mod maps;
}

fn main() {
    print!("{}", runs::report());
}

/// Bare WebAssembly has no standard output, so `wasm.mjs` reads the report out of memory.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn report() -> *mut std::ffi::c_char {
    std::ffi::CString::new(runs::report()).unwrap().into_raw()
}
