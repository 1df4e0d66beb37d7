//! PySolFC's games of Russian and Alaska.

mod samples;

use samples::{open, sample};
use yukon_core::{Position, Record, Rules};
use yukon_import::{ImportError, read, read_pysol_statistics_of, write_kpat};

#[test]
fn each_save_opens_under_its_own_rules_with_all_of_its_moves() {
    let expected = include_str!("data/expected-relatives.txt");
    for (file, deal, moves) in [
        ("pysol-russian-32005-midgame.pso", "russian:pysol:32005", 20),
        ("pysol-alaska-32005-midgame.pso", "alaska:pysol:32005", 22),
        ("pysol-alaska-32002-two-on-ace.pso", "alaska:pysol:32002", 1),
    ] {
        let game = open(sample(file)).unwrap();
        let rules = game.record.start().rules();
        assert_eq!(game.record.start().deal(), deal.parse().ok());
        assert_eq!(game.record.moves().len(), moves, "{file}");
        let board = expected.split("\n\n").find(|board| board.contains(file)).unwrap();
        let position: Position = format!("Rules: {rules}\n{board}").parse().unwrap();
        assert_eq!(game.record.position(), &position, "{file}");
        assert!(rules.forces_aces() || game.warnings.is_empty(), "{:?}", game.warnings);
    }
}

#[test]
fn moosehide_is_refused_by_name() {
    let refusal = open(sample("pysol-moosehide-32001-midgame.pso"));
    assert_eq!(refusal, Err(ImportError::OtherGame("Moosehide".to_owned())));
}

#[test]
fn each_game_has_its_own_totals() {
    let file = sample("pysol-statistics.dat");
    let totals = |&rules| {
        let counts = read_pysol_statistics_of(rules, &file).unwrap().unwrap();
        (counts.played, counts.won)
    };
    assert_eq!(Vec::from_iter(Rules::ALL.iter().map(totals)), [(7, 3), (1, 0), (0, 0)]);
}

#[test]
fn a_file_for_kpat_never_passes_a_relative_off_as_yukon() {
    let record: Record = "Deal: alaska:pysol:32002\nMoves: 2C-AC".parse().unwrap();
    let read_back = read(write_kpat(&record).as_bytes()).unwrap();
    assert!(matches!(read_back, Err(ImportError::OtherGame(_))), "{read_back:?}");
}
