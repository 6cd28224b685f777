//! Room on the stack, for work that nests deeply.

/// Does the work on a new stack of `bytes`, if fewer than `needed` are left on this one.
#[cfg(not(target_family = "wasm"))]
pub fn with_room<T>(needed: usize, bytes: usize, work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(needed, bytes, work)
}

/// WebAssembly has the one stack that it was linked with.
#[cfg(target_family = "wasm")]
pub fn with_room<T>(_needed: usize, _bytes: usize, work: impl FnOnce() -> T) -> T {
    work()
}
