use yukon_core::{Card, Column, Position};

use crate::home::{Home, PROGRAM};
use crate::pty::Pty;
use crate::screen::{ESC, hint_of, label, play};

/// How deal 1 is rated, which is found out after the first frame.
const LEVEL: &str = "Deal 1 · ";

/// A board with these many cards in its first columns, the first `hidden` of them face down.
fn tall_board(lengths: &[usize], hidden: usize) -> (String, Vec<Card>) {
    // Aces come first, so none is free.
    let mut deck = Card::all().collect::<Vec<_>>();
    deck[4..].reverse();
    let names = |(index, card): (usize, &Card)| {
        if index < hidden { format!("<{card}>") } else { card.to_string() }
    };
    let mut names = deck.iter().enumerate().map(names);
    let mut column =
        |index| match Vec::from_iter(names.by_ref().take(*lengths.get(index).unwrap_or(&1))) {
            cards if cards.is_empty() => "-".to_owned(),
            cards => cards.join(" "),
        };
    (Vec::from_iter((0..7).map(&mut column)).join("\n"), deck[hidden..].to_vec())
}

#[test]
fn every_face_up_card_can_be_read_in_any_column_and_window() {
    let home = Home::new();
    let shapes: [(&[usize], usize); 6] = [
        (&[46], 0),
        (&[52], 6),
        (&[52], 0),
        (&[26, 26], 1),
        (&[21, 20, 11], 0),
        (&[13, 13, 13, 13], 1),
    ];
    for (lengths, hidden) in shapes {
        let (board, face_up) = tall_board(lengths, hidden);
        let mut pty = play(&home, &home.file("board", board));
        for (cols, rows) in [(80, 24), (64, 16), (200, 60), (71, 33), (130, 17)] {
            pty.resize(cols, rows).wait_until(|pty| {
                let table = pty.rows()[..usize::from(rows) - 3].join("\n");
                let is_redrawn = pty.find("0:00") == Some((usize::from(cols) - 5, 0));
                is_redrawn && face_up.iter().all(|&card| table.matches(&label(card)).count() == 1)
            });
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so_plays_nothing_and_recovers() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    let ten = pty.find("10♠").unwrap();
    pty.resize(60, 10).expect("Yukon needs 64×16");
    pty.keys("ts\r?\x1b[200~Deal: 2\x1b[201~").click(ten).settle();
    pty.resize(2, 2).resize(80, 24).expect("Moves 0 ").keys("u").expect("nothing to undo");
    pty.expect("Deal 1").resize(40, 10).expect("too small").keys("qq").wait_until(Pty::is_restored);
}

#[test]
fn after_any_keys_and_clicks_the_screen_shows_the_game_as_it_is_stored() {
    // The menu is left out, since its last row would quit, and so are the lessons, which are not stored.
    let keys = "u r z f h w b s v n y d g l p i o e c x + > ? 8 t \r \r \t \x1b[A \x1b[B \x1b[C \x1b[D \x1b[6~ \x7f é";
    let keys: Vec<_> = keys.split(' ').collect();
    for (cols, rows) in [(64, 16), (80, 24)] {
        let home = Home::new();
        home.ask("settings animations off", "");
        let mut pty = play(&home, "3");
        pty.resize(cols, rows);
        let mut seed = u64::from(cols);
        let mut roll = |sides: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as usize % sides
        };
        for _ in 0..150 {
            let [from, to] = [(); 2].map(|()| (roll(cols.into()), roll(usize::from(rows) - 1)));
            pty.keys(keys[roll(keys.len())]).keys(keys[roll(keys.len())]).drag(from, to);
        }
        pty.keys(&ESC.repeat(20)).settle();
        let stored: Position = home.ask("show", "").parse().unwrap();
        // The settings may have been changed to ASCII.
        let place = |card: Card| {
            let in_ascii = format!("{}{}", card.rank(), card.suit().letter());
            let found = pty.find(&label(card)).or_else(|| pty.find(&in_ascii));
            found.map(|(x, y)| (y, x)).unwrap_or_else(|| panic!("no {card} in\n{}", pty.text()))
        };
        let columns = Column::ALL.map(|column| stored.table().face_up(column));
        assert!(columns.iter().all(|cards| cards.iter().map(|&card| place(card)).is_sorted()));
        assert!(
            columns.iter().filter_map(|cards| cards.last()).map(|&card| place(card).1).is_sorted()
        );
        pty.keys("\x03").wait_until(Pty::is_restored);
        assert!(pty.child.wait().unwrap().success(), "{}", pty.text());
    }
}

#[test]
fn screens_look_as_they_should() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.expect(LEVEL);
    insta::assert_snapshot!("deal", pty.text());
    insta::assert_snapshot!("picked", pty.keys("5c").expect("is free").text());
    insta::assert_snapshot!("help", pty.keys("\x7f\x7f?").expect("How to play").text());
    insta::assert_snapshot!("settings", pty.keys("xo").expect("Four-colour").text());
    insta::assert_snapshot!(
        "long_column",
        play(&home, &home.file("board", tall_board(&[46], 0).0)).text()
    );
}

#[test]
fn ascii_and_no_color_are_obeyed() {
    let home = Home::new();
    let mut pty = Pty::start(
        &[PROGRAM, "play", "1"],
        home.path(),
        (80, 24),
        &[("NO_COLOR", "1"), ("LC_ALL", "C")],
    );
    insta::assert_snapshot!("ascii", pty.expect("Deal 1 - ").keys("5c").expect("is free").text());
    pty.keys("\x7f\x7f?").expect("How to play");
    let written = String::from_utf8(pty.written.clone()).unwrap();
    assert!(written.is_ascii() && !written.contains("38;") && !written.contains("48;"));
}

#[test]
fn the_four_colour_deck_has_four_colours_even_among_eight() {
    for (setting, term, expected) in
        [("off", "xterm-256color", 2), ("on", "xterm-256color", 4), ("on", "xterm", 4)]
    {
        let home = Home::new();
        home.ask(&format!("settings four_colour {setting}"), "");
        let mut pty = Pty::start(&[PROGRAM, "play", "1"], home.path(), (80, 24), &[("TERM", term)]);
        pty.expect("Moves");
        let ink = |card| format!("{:?}", pty.colours_of(card)[0]);
        assert_eq!(
            std::collections::HashSet::from(["Q♣", "Q♦", "Q♥", "Q♠"].map(ink)).len(),
            expected
        );
    }
}

#[test]
fn the_table_speaks_somali() {
    let home = Home::new();
    let mut pty =
        Pty::start(&[PROGRAM, "play", "1"], home.path(), (80, 24), &[("LANG", "so_SO.UTF-8")]);
    insta::assert_snapshot!(
        "somali",
        pty.expect(" 1 · ").keys("8d 6h\r").expect("9 madow.").text()
    );
}

#[test]
fn every_card_that_can_move_is_marked_if_that_is_wanted() {
    let home = Home::new();
    assert!(!play(&home, "1").text().contains('→'));
    home.ask("settings mark_movable on", "");
    let pty = play(&home, "1");
    let is_marked = |card: &Card| {
        let sign =
            |(x, y): (usize, usize)| pty.rows()[y].chars().skip(x).take(7).any(|it| it == '→');
        pty.find(&label(*card)).is_some_and(sign)
    };
    let marked = Vec::from_iter(Card::all().filter(is_marked).map(|card| card.to_string()));
    assert_eq!(marked, ["5C", "6D", "6H", "7S", "8D", "TC", "TS"]);
}

#[test]
fn the_clock_can_be_hidden_and_the_bell_turned_on() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    assert_eq!(pty.keys("8d 6h\r").expect("black 9").expect("Time 0:00").bells(), 0);

    pty.keys("o").click_on("Hide the clock").expect_no("Time 0:00").click_on("Bell");
    pty.keys(ESC).expect_no("Bell").keys("ts\r").expect("Moves 1");
    assert_eq!((pty.bells(), pty.keys("8d 6h\r").expect("black 9").bells()), (0, 1));
    assert!(!play(&home, "").text().contains("0:0"));
}

#[test]
fn each_felt_and_each_back_has_a_look_of_its_own() {
    let home = Home::new();
    for name in ["felt", "back"] {
        let values = yukon_session::Settings::choices(name);
        let looks = std::collections::HashSet::<_>::from_iter(values.iter().map(|value| {
            home.ask(&format!("settings {name} {}", value.as_str().unwrap()), "");
            let pty = play(&home, "1");
            format!("{:?} {}", pty.colours_of("2         3"), pty.rows()[2])
        }));
        assert!(values.len() > 1 && looks.len() == values.len(), "{looks:?}");
    }
}

#[test]
fn a_long_message_does_not_resize_the_cards() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    let before = pty.rows()[1..16].to_vec();
    hint_of(&mut pty).keys("9x\r").expect("is not a move");
    let unmarked = |row: &String| row.replace(['●', '◄', '╭', '╮', '▼'], "─");
    assert_eq!(
        Vec::from_iter(pty.rows()[1..16].iter().map(unmarked)),
        Vec::from_iter(before.iter().map(unmarked))
    );
}
