//! KPat's saved games, in both formats.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| yukon_fuzz::check_import(bytes));
