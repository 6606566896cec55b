//! Tests cellular automata.

mod blocks;
mod convolve;
mod enums;
mod layers;
mod life;
mod patterns;
mod random;
mod rule;
mod settle;
mod stencil;
mod turns;
mod windows;
