//! KPat's statistics.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    yukon_fuzz::check_import(&[b"[Scores]\n", bytes].concat());
});
