//! PySolFC's statistics.

use yukon_core::Rules;
use yukon_import::{ImportError, Location, PysolStatistics, read, read_pysol_statistics_of};

/// Yukon was won, lost twice, won, lost twice and won. Russian Solitaire was lost once.
const REAL: &[u8] = include_bytes!("data/pysol-statistics.dat");
const CLASS: &[u8] = b"cpysollib.app\nStatistics\n)R";

fn counts(file: &[u8]) -> Result<PysolStatistics, ImportError> {
    read_pysol_statistics_of(Rules::Yukon, file).expect("the file is recognised")
}

fn figures(file: &[u8]) -> ([u32; 4], Option<u32>) {
    let counts = counts(file).unwrap();
    ([counts.players, counts.played, counts.won, counts.longest_win_streak], counts.fewest_moves)
}

/// A file with these entries in its dictionaries of totals and of logs.
fn file_of(totals: &[u8], logs: &[u8]) -> Vec<u8> {
    [CLASS, b"}(U\x0bgames_stats}(", totals, b"uU\x0aprev_games}(", logs, b"uub."].concat()
}

#[test]
fn the_file_that_pysolfc_wrote_gives_yukons_totals_alone() {
    assert_eq!(figures(REAL), ([1, 7, 3, 1], Some(92)));
}

#[test]
fn players_are_added_together_and_the_demo_is_left_out() {
    // The second player won two in a row, with a loss at another game between, then lost one.
    // The demo won five in a row, in 60 moves at best.
    for file in [
        &include_bytes!("data/protocol-1-statistics.dat")[..],
        include_bytes!("data/protocol-2-statistics.dat"),
    ] {
        assert_eq!(figures(file), ([2, 10, 5, 2], Some(88)));
    }
}

#[test]
fn statistics_without_yukon_give_zeros() {
    assert_eq!(counts(&file_of(b"U\x01a}", b"U\x01a]")), Ok(PysolStatistics::default()));
}

#[test]
fn other_files_are_left_to_other_readers() {
    for file in [
        &include_bytes!("data/pysol-yukon-1-fresh.pso")[..],
        include_bytes!("data/kpatrc"),
        b"# Not pysollib.app's Statistics\nDeal: 1",
        b"",
    ] {
        assert_eq!(read_pysol_statistics_of(Rules::Yukon, file), None);
    }
    assert_eq!(read(REAL), None);
}

#[test]
fn a_cut_anywhere_is_refused() {
    for length in 64..REAL.len() {
        assert_eq!(
            counts(&REAL[..length]),
            Err(ImportError::CutShort { at: Location::Byte(length) })
        );
    }
}

#[test]
fn a_changed_byte_never_adds_or_removes_a_single_game() {
    for index in 0..REAL.len() {
        let mut changed = REAL.to_vec();
        changed[index] ^= 1;
        if let Some(Ok(counts)) = read_pysol_statistics_of(Rules::Yukon, &changed) {
            // Yukon's id may have become another game's.
            assert!([(7, 3), (0, 0)].contains(&(counts.played, counts.won)), "byte {index}");
        }
    }
}

#[test]
fn a_log_multiplied_through_the_memo_is_refused() {
    let logs = [&b"U\x01a]q\x00"[..], &b"U\x01ah\x00".repeat(9000)].concat();
    assert_eq!(counts(&file_of(b"", &logs)), Err(ImportError::TooLarge));
}
