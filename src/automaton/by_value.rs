//! Passes a rule to an inner loop by value rather than by reference, so that the loop vectorises.
//!
//! Take a rule such as `|cell| if cell.centre() == 0 { limit } else { 0 }`, which borrows `limit`
//! from its caller. The closure holds a reference to `limit`, and reads it in only one branch.
//! Vector code computes both branches and then selects between them, so it must load `limit`
//! whether or not the branch is taken. The compiler does that only if it knows that the reference
//! is always valid.
//!
//! It knows this of a reference that is an argument of the function being compiled. It does not
//! know it of one that it first has to load through another reference, as when the loop is given
//! `&F`. But a closure of up to two words that is passed as `F` is split into its fields, so each
//! reference that it captured becomes an argument in its own right. The values in a larger closure
//! become local variables.
//!
//! So each call of an inner loop gets a clone of the rule, on whichever thread it runs.

/// Whether a rule can be cloned for every row. One that owns a vector or a large table cannot, and
/// is passed by reference.
pub(super) const fn is_cheap_to_clone<F>() -> bool {
    !core::mem::needs_drop::<F>() && size_of::<F>() <= 256
}
