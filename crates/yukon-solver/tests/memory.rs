//! The memory limit, as the allocator sees it. One test only, since the count is global.

use peak_alloc::PeakAlloc;
use yukon_core::{Deal, Position};
use yukon_solver::{Limits, solve};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const FIXED_BYTES: usize = 16 << 10;

fn deal(name: &str) -> Position {
    name.parse::<Deal>().unwrap().layout().start()
}

fn peak(position: &Position, memory: usize) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    solve(position, Limits { memory, ..Limits::default() });
    HEAP.peak_usage() - before
}

#[test]
fn memory_is_taken_as_needed_and_never_past_the_limit() {
    let plenty = Limits::default().memory;
    assert!(peak(&deal("1"), plenty) <= FIXED_BYTES);
    let very_hard = include_str!("data/hard-boards.txt").split("\n\n").nth(6).unwrap();
    let very_hard = very_hard.parse().unwrap();
    assert!(peak(&very_hard, plenty) > 100_000 + FIXED_BYTES);
    // Lenient games begin between the first two.
    for memory in [460_000, 480_000, 520_000] {
        assert!(peak(&very_hard, memory) <= memory + FIXED_BYTES, "{memory} bytes");
    }
    for number in 1..=100 {
        for rules in ["russian", "alaska"] {
            let bytes = peak(&deal(&format!("{rules}:{number}")), 0);
            assert!(bytes <= FIXED_BYTES, "{bytes} bytes for {rules}:{number}");
        }
    }
    let locked = include_str!("data/locked-boards.txt").rsplit("\n\n").next().unwrap();
    for position in [deal("3297"), deal("alaska:689"), locked.parse().unwrap()] {
        assert!(peak(&position, plenty) > FIXED_BYTES);
        for memory in (0..=100_000).step_by(2_500) {
            assert!(peak(&position, memory) <= memory + FIXED_BYTES, "{memory} bytes\n{position}");
        }
    }
}
