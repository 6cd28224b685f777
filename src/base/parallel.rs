//! Work on every core, with results that do not depend on scheduling.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::stop::{Signal, heeding};

/// Expressions, YAML and Markdown nest only so deep, and this holds the deepest of each.
pub const STACK_BYTES: usize = 64 << 20;
/// Each thread's draw may use its whole memory budget.
const MOST_THREADS: usize = 16;

/// Told how much of a job is done, out of how much.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// The results up to and including the first that `stops`. Items are started in order, so little
/// is done beyond that one.
pub fn until<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    stops: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    until_on(MOST_THREADS, items, work, stops)
}

fn until_on<T: Sync, R: Send>(
    most_threads: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    stops: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(items.len());
    let done = Mutex::new(Vec::new());
    let worker = || {
        let mut own = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                break;
            }
            let result = work(&items[index]);
            if stops(&result) {
                end.fetch_min(index + 1, Relaxed);
            }
            own.push((index, result));
        }
        done.lock().unwrap_or_else(std::sync::PoisonError::into_inner).append(&mut own);
    };
    let threads = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_THREADS)
        .min(most_threads)
        .min(items.len());
    let signal = Signal::heeded();
    let helper = || heeding(signal.clone(), worker);
    std::thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        (1..threads)
            .for_each(|_| drop(std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, helper)));
        worker();
    });
    let mut done = done.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    done.sort_unstable_by_key(|(index, _)| *index);
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

/// Every result, or the first error in the items' order.
pub fn in_order<T: Sync, R: Send, E: Send>(items: &[T], work: impl Fn(&T) -> Result<R, E> + Sync) -> Result<Vec<R>, E> {
    in_order_on(MOST_THREADS, items, work)
}

/// The same on only so many threads, for work that takes much memory.
pub fn in_order_on<T: Sync, R: Send, E: Send>(
    most_threads: usize,
    items: &[T],
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    until_on(most_threads, items, work, Result::is_err).into_iter().collect()
}

pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    until(items, work, |_| false)
}
