//! PySolFC's files. An input that lacks the program's name gets it, to reach the pickles.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Ok(counts)) =
        yukon_import::read_pysol_statistics_of(yukon_core::Rules::Yukon, bytes)
    {
        assert!(counts.longest_win_streak <= counts.won && counts.won <= counts.played);
    }
    let has_name = bytes.windows(7).take(20).any(|window| window == b"PySolFC");
    let name: &[u8] = if has_name { b"" } else { b"\x8c\x07PySolFC." };
    yukon_fuzz::check_import(&[name, bytes].concat());
});
