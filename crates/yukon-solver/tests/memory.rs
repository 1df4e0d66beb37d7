//! The memory limit, as the allocator sees it. One test only, since the count is global.

use peak_alloc::PeakAlloc;
use yukon_core::Deal;
use yukon_solver::{Limits, solve};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const FIXED_BYTES: usize = 16 << 10;

fn peak(deal: &str, memory: usize) -> usize {
    let position = deal.parse::<Deal>().unwrap().layout().start();
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    solve(&position, Limits { memory, ..Limits::default() });
    HEAP.peak_usage() - before
}

#[test]
fn memory_is_taken_as_needed_and_never_past_the_limit() {
    let plenty = Limits::default().memory;
    assert!(peak("1", plenty) <= FIXED_BYTES);
    assert!(peak("3297", plenty) > 100_000 + FIXED_BYTES);
    for memory in (0..=100_000).step_by(2_500) {
        assert!(peak("3297", memory) <= memory + FIXED_BYTES, "{memory} bytes");
    }
}
