//! Remembers the filters of large sets while one world is known not to change.
//!
//! Listing orders asks the same of each, such as which units are in a district. Without this, its cost would grow with
//! the orders times the units.

use std::collections::HashMap;

use super::{Machine, Value, World};

/// Past this many results, the cache starts afresh.
const MOST_RESULTS: usize = 4_096;

/// The column that is filtered, its offset, and the value that it is compared with.
pub(super) type Filter = (u32, i64, i64);

#[derive(Default)]
pub(super) struct FilterCache {
    /// The address of the world that the results hold for, or 0. It is only ever compared.
    world: usize,
    /// The latest set that each filter was given, with what it kept.
    results: HashMap<Filter, (Value, Value), fnv::FnvBuildHasher>,
}

impl Machine<'_> {
    /// Does some work that asks many formulas of one world. The borrow is what keeps that world from changing.
    pub fn with_fixed_world<T>(&self, world: &World, work: impl FnOnce() -> T) -> T {
        let outer =
            self.filter_cache.replace(FilterCache { world: std::ptr::from_ref(world).addr(), ..Default::default() });
        let result = work();
        self.filter_cache.replace(outer);
        result
    }

    /// Filters a set with `keep`, unless the same has been done already on this world.
    pub(super) fn filtered(&self, world: &World, filter: Filter, set: &mut Value, keep: impl FnOnce(&mut Value)) {
        let mut cache = self.filter_cache.borrow_mut();
        if cache.world != std::ptr::from_ref(world).addr() {
            return keep(set);
        }
        if let Some((_, kept)) = cache.results.get(&filter).filter(|(given, _)| given == set) {
            set.word = kept.word;
            return set.rest.clone_from(&kept.rest);
        }
        let given = set.clone();
        keep(set);
        if cache.results.len() >= MOST_RESULTS {
            cache.results.clear();
        }
        cache.results.insert(filter, (given, set.clone()));
    }
}
