//! Shares numbered pieces of work among threads, one for each worker.

use crate::Result;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The first number below `count` for which `work` finds something. Numbers are handed out in
/// order and each is seen through, so it does not matter which worker is quicker.
pub fn first<W: Send, T: Send, E: Send + From<&'static str>>(
    workers: &mut [W],
    count: usize,
    work: impl Fn(&mut W, usize) -> Result<Option<T>, E> + Sync,
) -> Result<Option<(usize, T)>, E> {
    let next = AtomicUsize::new(0);
    let take_a_number = || Some(next.fetch_add(1, Relaxed)).filter(|&number| number < count);
    // A worker stops at a find or an error, and then no further number is handed out.
    let search = |worker: &mut W| {
        while let Some(number) = take_a_number() {
            if let Some(find_or_error) = work(worker, number).transpose() {
                next.store(count, Relaxed);
                return Some((number, find_or_error));
            }
        }
        None
    };
    let joined: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = workers.iter_mut().map(|w| scope.spawn(|| search(w))).collect();
        threads.into_iter().map(|thread| thread.join()).collect()
    });
    let mut stops = Vec::new();
    for stop in joined {
        stops.extend(stop.map_err(|_| "the harness failed")?);
    }
    match stops.into_iter().min_by_key(|&(number, _)| number) {
        Some((number, find_or_error)) => Ok(Some((number, find_or_error?))),
        None => Ok(None),
    }
}

/// The result of `work` on each item, in the items' order.
pub fn map<'a, W: Send, I: Sync, T: Send + Sync>(
    workers: &mut [W],
    items: &'a [I],
    work: impl Fn(&mut W, &'a I) -> T + Sync,
) -> Result<Vec<T>> {
    let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    first(workers, items.len(), |worker, number| {
        results[number].get_or_init(|| work(worker, &items[number]));
        Result::<Option<()>>::Ok(None)
    })?;
    Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
}
