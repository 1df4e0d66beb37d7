//! Texts that the first release read as another game, or refused for a wrong cause.

use crate::Typed;

#[test]
fn each_is_refused_with_its_line_and_its_true_cause() {
    for (name, complaint) in [
        ("apostrophes", "2: UnclearFaceDown"),
        ("capitals-face-down", "2: UnclearFaceDown"),
        ("count-then-all-cards", "2: CountedAndNamed"),
        ("counts-below", "8: MayMatter(Count, Hidden: 0 1 2 3 4 5 6)"),
        ("grid-with-foundations", "3: BesideTable([] F1)"),
        ("heading", "1: MayMatter(Game, ## Russian Solitaire)"),
        ("misspelt-game", "1: OtherRules(Russain)"),
        ("numbered-moves", "3: NotAMove(#1)"),
        ("other-programs-number", "1: MayMatter(Program, PySolFC)"),
        ("top-card-first", "1: MayMatter(Order, Order: top card first)"),
    ] {
        let path = format!("{}/tests/data/misread/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(std::fs::read_to_string(path).unwrap().complaint(), complaint, "{name}");
    }
}
