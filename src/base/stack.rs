//! Room on the stack, for work that nests deeply.

/// Does the work on a new stack of `bytes`, if fewer than `needed` are left on this one.
#[cfg(not(target_family = "wasm"))]
pub fn with_room<T>(needed: usize, bytes: usize, work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(needed, bytes, work)
}

#[cfg(target_family = "wasm")]
pub use browser::with_room;

/// A browser's stack holds only some hundreds of a problem's calls, and how much is left cannot be seen. So work
/// moves to a new stack at every so many levels, where the browser can give one.
#[cfg(target_family = "wasm")]
mod browser {
    use std::cell::Cell;

    use scoped_tls_hkt::scoped_thread_local;
    use wasm_bindgen::prelude::wasm_bindgen;

    const LEVELS_ON_A_STACK: usize = 64;

    thread_local! {
        static LEVEL: Cell<usize> = const { Cell::new(0) };
    }
    scoped_thread_local!(static mut WAITING: for<'a> &'a mut (dyn FnMut() + 'a));

    #[wasm_bindgen(raw_module = "../site/host.js")]
    extern "C" {
        /// Calls [`do_waiting_work`] on a new stack, or else on this one.
        #[wasm_bindgen(js_name = changeStack)]
        fn change_stack();
    }

    #[wasm_bindgen]
    pub fn do_waiting_work() {
        WAITING.with(|work| work());
    }

    pub fn with_room<T>(_needed: usize, _bytes: usize, work: impl FnOnce() -> T) -> T {
        LEVEL.set(LEVEL.get() + 1);
        let result = if LEVEL.get().is_multiple_of(LEVELS_ON_A_STACK) { on_new_stack(work) } else { work() };
        LEVEL.set(LEVEL.get() - 1);
        result
    }

    #[cold]
    fn on_new_stack<T>(work: impl FnOnce() -> T) -> T {
        let mut work = Some(work);
        let mut result = None;
        WAITING.set(&mut || result = work.take().map(|work| work()), change_stack);
        // A trap ends only the stack that it is on, and nothing may go on after one.
        result.unwrap_or_else(|| std::process::abort())
    }
}
