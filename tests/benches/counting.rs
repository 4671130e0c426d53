//! An allocator that counts only while it is asked to. Counting is slow, and would weigh on whatever is timed.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, Stats};

static IS_COUNTING: AtomicBool = AtomicBool::new(false);

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn in_charge() -> &'static dyn GlobalAlloc {
    if IS_COUNTING.load(Relaxed) { &INSTRUMENTED_SYSTEM } else { &System }
}

// SAFETY: both allocators pass each call on to the system's, so either can free what the other gave.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { in_charge().alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { in_charge().realloc(block, layout, size) }
    }
}

/// Also gives what the work has asked the allocator for.
pub fn counted<T>(work: impl FnOnce() -> T) -> (T, Stats) {
    let region = Region::new(&INSTRUMENTED_SYSTEM);
    IS_COUNTING.store(true, Relaxed);
    let result = work();
    IS_COUNTING.store(false, Relaxed);
    (result, region.change())
}
