//! KPat's saved games, whole and damaged, and the games written for it.

mod samples;

use samples::{open, sample};
use yukon_core::{Deal, Fault, MAX_INPUT_BYTES, Position, Record};
use yukon_import::{ImportError, Location, Warning, read, write_kpat};

fn text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

/// Turns the lines `store0: JD` and `target0: AH 2H` into board text.
fn listed_position(listing: &str) -> Position {
    let piles = |kind| listing.lines().filter(move |line| line.starts_with(kind));
    let tops: Vec<_> = piles("target").filter_map(|line| line.rsplit_once(' ')).collect();
    let tops: Vec<_> = tops.iter().map(|(_, top)| *top).collect();
    let columns: Vec<_> =
        piles("store").map(|line| line.split_once(": ").map_or("-", |it| it.1)).collect();
    format!("Foundations: {}\n{}", tops.join(" "), columns.join("\n")).parse().unwrap()
}

#[test]
fn every_save_gives_its_listed_position() {
    let listings = text("expected-positions.txt");
    assert_eq!(listings.split("# ").skip(1).count(), 6);
    for listing in listings.split("# ").skip(1) {
        let name = listing.split(':').next().unwrap();
        let game = open(sample(name)).unwrap();
        assert_eq!(game.record.position(), &listed_position(listing), "{name}");
        assert_eq!(game.warnings, [], "{name}");
    }
}

#[test]
fn forced_aces_are_not_moves() {
    let record = open(sample("yukon-2147483647-autodropped.kpat")).unwrap().record;
    assert_eq!(record, "Deal: 2147483647\nMoves: 2S-F".parse().unwrap());
}

#[test]
fn redoing_the_undone_moves_gives_the_game_before_the_undos() {
    let mut game = open(sample("yukon-1-undone.kpat")).unwrap();
    assert_eq!((game.record.moves().len(), game.undone.len()), (14, 4));
    game.undone.iter().for_each(|&step| game.record.push(step).unwrap());
    assert_eq!(game.record, open(sample("yukon-1-midgame.kpat")).unwrap().record);
}

#[test]
fn the_older_format_gives_a_board_without_moves() {
    let game = open(sample("yukon-1-legacy-scripted.kpatience")).unwrap();
    let played = open(sample("yukon-1-midgame.kpat")).unwrap();
    assert_eq!(game.record, Record::new(played.record.position().layout()));
    assert_eq!(game.warnings, []);
}

#[test]
fn a_wrong_deal_number_is_dropped_with_a_warning() {
    let game = open(sample("damaged/wrongnumber.kpat")).unwrap();
    assert_eq!(game.record, Record::new(Deal::kpat(1).unwrap().layout()));
    assert_eq!(game.warnings, [Warning::NotTheDeal(Deal::kpat(2).unwrap())]);
}

#[test]
fn another_game_is_refused_by_name() {
    let named = |name: &str| Err(ImportError::OtherGame(name.to_owned()));
    assert_eq!(open(sample("klondike-1.kpat")), named("Klondike"));
    assert_eq!(open(sample("klondike-legacy.kpatience")), named("Klondike"));
    assert_eq!(open("<kpat-game game-type='simple_simon'/>"), named("Simple Simon"));
    assert_eq!(open("<kpat-game game-type='\x1b[2J'/>"), named("\u{fffd}[2J"));
    assert_eq!(open("<dealer id='99'/>"), named("KPat #99"));
}

#[test]
fn damage_before_the_first_move_is_refused_with_its_line() {
    for (name, message) in [
        ("badcard", "The file is damaged at line 5: \"id=9999999\" does not belong there."),
        ("position", "The file is damaged at line 4: \"position=999\" does not belong there."),
        ("cut-in-deal", "The file is cut short at line 42."),
        ("nostates", "The saved game has no cards in it."),
    ] {
        let error = open(sample(&format!("damaged/{name}.kpat"))).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_doubled_card_is_named() {
    let file = text("yukon-1-legacy-scripted.kpatience");
    let error = open(file.replace("suit=\"1\" value=\"11\"", "suit=\"2\" value=\"11\""));
    let Err(ImportError::BadDeck { fault: Fault::Doubled { card, missing, .. }, .. }) = error
    else {
        panic!("{error:?}");
    };
    assert_eq!(format!("{card} {:?}", missing.iter().collect::<Vec<_>>()), "JH [JD]");
}

#[test]
fn an_illegal_move_is_named_and_the_game_opens_before_it() {
    let game = open(sample("damaged/illegal.kpat")).unwrap();
    assert_eq!(game.record, Record::new(Deal::kpat(1).unwrap()));
    let [Warning::Partial { cause, moves: 0 }] = &game.warnings[..] else { panic!() };
    let message = "Move 1 at line 83, KH-F, is against the rules: NotNext { card: KH, first: AH }.";
    assert_eq!(cause.to_string(), message);
}

#[test]
fn a_file_cut_in_its_moves_opens_with_those_that_are_whole() {
    let game = open(sample("damaged/cut-in-moves.kpat")).unwrap();
    let cause = ImportError::CutShort { at: Location::Line(183) };
    assert_eq!(game.warnings, [Warning::Partial { cause, moves: 10 }]);
    let zero_filled = [sample("damaged/cut-in-moves.kpat"), vec![0; 9000]].concat();
    assert_eq!(open(zero_filled).unwrap().record, game.record);
}

#[test]
fn a_cut_anywhere_is_reported_as_a_cut() {
    for name in ["yukon-1-undone.kpat", "yukon-1-legacy-scripted.kpatience"] {
        let file = sample(name);
        for length in (60..file.len() - 1).step_by(19) {
            let cause = open(&file[..length]).map_or_else(Some, |game| match &game.warnings[..] {
                [Warning::Partial { cause, .. }, ..] => Some(cause.clone()),
                _ => None,
            });
            assert!(matches!(cause, Some(ImportError::CutShort { .. })), "{length}: {cause:?}");
        }
    }
}

#[test]
fn a_changed_byte_is_reported_or_leaves_the_game_alone() {
    let file = sample("yukon-1-undone.kpat");
    let whole = open(&file).unwrap().record;
    let mark = text("yukon-1-undone.kpat").find("current").unwrap();
    for index in (120..file.len()).step_by(23).chain(mark - 10..mark + 20) {
        let mut changed = file.clone();
        changed[index] ^= 1;
        if let Ok(game) = open(changed) {
            assert!(game.record == whole || !game.warnings.is_empty(), "byte {index}");
        }
    }
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let file = text("yukon-1-undone.kpat");
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [file.replace('\n', "\r\n"), file.replace('\n', ""), format!("\u{feff}\n{file}")];
    for variant in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(open(variant), open(&file));
    }
}

#[test]
fn entities_are_never_expanded() {
    let doctype = "<!DOCTYPE k [<!ENTITY a \"store0\"><!ENTITY b SYSTEM \"elsewhere.xml\">]>";
    let file = text("yukon-1-fresh.kpat").replace("<kpat-game", &format!("{doctype}<kpat-game"));
    let found = |file: String| match open(file) {
        Err(ImportError::Damaged { found, .. }) => found,
        other => panic!("{other:?}"),
    };
    assert_eq!(found(file.replace("pile=\"store0\"", "pile=\"&a;\"")), "pile=&a;");
    assert_eq!(found(file.replace("</move>", "&b;</move>")), "&b;</move>");
}

#[test]
fn files_past_the_limits_are_refused() {
    let file = text("yukon-1-fresh.kpat");
    let padded = |padding: String| open(file.replace("</kpat-game>", &(padding + "</kpat-game>")));
    assert_eq!(padded(" ".repeat(MAX_INPUT_BYTES)), Err(ImportError::TooLarge));
    assert_eq!(padded("<state/>".repeat(200_001)), Err(ImportError::TooLarge));
}

#[test]
fn other_content_is_left_to_the_caller() {
    let board = "<2D> 5H\n# not a <kpat-game> nor from PySolFC";
    for other in ["", "Deal: 1", board, "<?xml version=\"1.0\"?><svg/>", "\0\x01\x02"] {
        assert_eq!(read(other.as_bytes()), None, "{other}");
    }
}

#[test]
fn a_fresh_deal_is_written_as_kpat_writes_it() {
    assert_eq!(write_kpat(&Record::new(Deal::kpat(1).unwrap())), text("yukon-1-fresh.kpat"));
}

#[test]
fn written_games_are_read_back_unchanged() {
    for number in 1..=60 {
        let deal: Deal = format!("{}{number}", ["", "pysol:"][number % 2]).parse().unwrap();
        let mut record = Record::new(deal);
        for turn in 0..80 {
            let moves = record.position().table().legal_moves();
            let Some(&step) = moves.get(turn * number % moves.len().max(1)) else { break };
            record.push(step).unwrap();
        }
        let game = open(write_kpat(&record)).unwrap();
        assert_eq!(game.record.start().layout(), deal.layout());
        assert_eq!(game.record.start().deal().is_some(), number % 2 == 0);
        assert_eq!((game.record.moves(), game.warnings), (record.moves(), vec![]));
    }
}
