//! KPat's statistics.

use yukon_import::{ImportError, Imported, KpatStatistics, Location, read};

const SCORES: &str = "[General Settings]\ntotal10=7\n\n[Scores]\nloosestreak10=0\nmaxloosestreak10=6\n\
    maxwinstreak10=4\nminmoves10=97\ntotal0=500\ntotal1=400\ntotal10=31\ntotal110=9\nwinstreak10=2\n\
    won0=300\nwon10=12\n";

fn counts(file: &str) -> Result<KpatStatistics, ImportError> {
    match read(file.as_bytes()).expect("the file is recognised")? {
        Imported::Statistics(counts) => Ok(counts),
        Imported::Game(_) => panic!("the file is a game"),
    }
}

#[test]
fn the_file_that_kpat_wrote_is_read() {
    let counts = counts(include_str!("data/kpatrc")).unwrap();
    assert_eq!((counts.played, counts.won, counts.longest_win_streak), (2, 1, 1));
}

#[test]
fn only_yukons_scores_are_read() {
    for file in [
        SCORES,
        &SCORES.replace('\n', "\r\n"),
        &SCORES.replace('=', " = "),
        SCORES.trim(),
        &SCORES.to_uppercase(),
    ] {
        let counts = counts(file).unwrap();
        assert_eq!((counts.played, counts.won, counts.fewest_moves), (31, 12, Some(97)));
        assert_eq!((counts.win_streak, counts.longest_win_streak), (2, 4));
        assert_eq!((counts.loss_streak, counts.longest_loss_streak), (0, 6));
    }
}

#[test]
fn there_are_no_fewest_moves_before_a_win() {
    assert_eq!(counts(&SCORES.replace("=97", "=-1")).unwrap().fewest_moves, None);
}

#[test]
fn settings_without_yukon_give_zeros() {
    assert_eq!(counts("[Scores]\ntotal0=3\nwon0=1\n"), Ok(KpatStatistics::default()));
}

#[test]
fn impossible_numbers_are_refused_with_their_line() {
    for found in ["won10=32", "won10=-1", "won10=many", "won10=99999999999", "won10"] {
        let error = ImportError::Damaged { at: Location::Line(15), found: found.to_owned() };
        assert_eq!(counts(&SCORES.replace("won10=12", found)), Err(error));
    }
}

#[test]
fn a_cut_among_yukons_scores_is_refused() {
    for length in SCORES.find("=0").unwrap()..SCORES.len() - 1 {
        assert!(counts(&SCORES[..length]).is_err(), "{length}");
    }
}
