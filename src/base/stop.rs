//! Stops a job that nobody is waiting for. Its threads share a signal, which each draw's budget looks at
//! now and then.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::diagnostic::{Diagnostic, Kind, Result};

#[derive(Clone, Default)]
pub struct Signal(Arc<AtomicBool>);

thread_local! {
    static HEEDED: RefCell<Option<Signal>> = const { RefCell::new(None) };
}

impl Signal {
    pub fn stop(&self) {
        self.0.store(true, Relaxed);
    }

    /// The one that this thread heeds.
    pub fn heeded() -> Option<Self> {
        HEEDED.with_borrow(Clone::clone)
    }
}

/// Does some work that a signal can stop.
pub fn heeding<T>(signal: Option<Signal>, work: impl FnOnce() -> T) -> T {
    /// A thread is used again, even after a panic.
    struct Restore(Option<Signal>);

    impl Drop for Restore {
        fn drop(&mut self) {
            HEEDED.set(self.0.take());
        }
    }

    let _restore = Restore(HEEDED.replace(signal));
    work()
}

/// Fails once this thread's job has been stopped.
pub fn check() -> Result<()> {
    let is_stopped = HEEDED.with_borrow(|signal| signal.as_ref().is_some_and(|signal| signal.0.load(Relaxed)));
    if is_stopped { Err(Diagnostic::new(Kind::Budget, "this was stopped")) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::{Budget, Limits};
    use crate::base::parallel;

    #[test]
    fn a_stopped_job_ends_its_draws_on_every_thread_and_no_later_job() {
        let signal = Signal::default();
        let spend = |_: &usize| {
            let budget = Budget::stoppable(Limits::DRAW);
            (0..1_000).try_for_each(|_| budget.step(1_000)).is_ok()
        };
        let draws = || parallel::map(&[0; 64], spend);
        assert_eq!(heeding(Some(signal.clone()), draws), [true; 64]);
        signal.stop();
        assert_eq!(heeding(Some(signal), draws), [false; 64]);
        assert_eq!(draws(), [true; 64]);
    }
}
