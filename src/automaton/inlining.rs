//! Gets a rule, and what it has captured, into an inner loop in a form that vectorises.
//!
//! # The rule's code
//!
//! A loop vectorises only if the rule is inlined into it. LLVM inlines a function of any length that
//! has a single caller, but a rule is called once for each instruction set, and more often if it is
//! [split by variant](super::variants). So all those calls go through one small function that is
//! marked `#[inline(always)]`. That function is the rule's single caller, and takes the rule with it.
//!
//! This needs the rule to be inlined first, whereas `#[inline(always)]` is normally obeyed before
//! anything else. So the small function is called through a pointer that [`late`] has returned.
//!
//! # The rule's variables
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
//! reference that it captured becomes an argument in its own right. Each call of a loop therefore
//! gets its own clone of such a rule.
//!
//! A larger rule is wrapped in a closure that borrows it. Plain `&F` would also be callable, but
//! through a function of the standard library that is not marked `#[inline]`.

/// Returns `function`, in a way that the compiler sees through only after it has optimised that
/// function.
#[inline(always)]
pub(super) fn late<Pointer: Copy>(function: Pointer) -> Pointer {
    // Neither rustc nor the early passes of LLVM follow a value through memory and a dynamic call.
    let get: &dyn Fn() -> Pointer = &|| function;
    get()
}

/// Whether a rule is passed to its loop as a clone, rather than borrowed.
pub(super) const fn is_passed_by_value<F>() -> bool {
    size_of::<F>() <= 2 * size_of::<usize>() && !core::mem::needs_drop::<F>()
}
