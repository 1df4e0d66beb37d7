use yukon_core::{Card, Record, Target};

use crate::home::{Home, LOST_GAME, PROGRAM, deal_one_after, winning_line};
use crate::pty::Pty;

pub const ESC: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub fn play(home: &Home, game: &str) -> Pty {
    let mut pty = start(home, game, &[]);
    pty.expect("Moves");
    pty
}

pub fn start(home: &Home, game: &str, variables: &[(&str, &str)]) -> Pty {
    let arguments = [PROGRAM, "play"].into_iter().chain(game.split_whitespace());
    Pty::start(&Vec::from_iter(arguments), home.path(), (80, 24), variables)
}

/// How many moves the top line counts.
pub fn moves(pty: &Pty) -> u32 {
    let header = pty.rows().remove(0);
    header.split("Moves ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

/// Asks for a hint until it gives its move.
pub fn hint_of(pty: &mut Pty) -> &mut Pty {
    pty.keys("h")
        .wait_until(|pty| ["Show the move", "Play it"].iter().any(|it| pty.text().contains(it)));
    if !pty.text().contains("Play it") {
        pty.keys("h");
    }
    pty.expect("Play it")
}

pub fn label(card: Card) -> String {
    format!("{}{}", card.rank(), card.suit().symbol())
}

pub fn place_of(pty: &Pty, card: &str) -> (usize, usize) {
    pty.find(&label(card.parse().unwrap())).unwrap()
}

#[test]
fn a_game_is_won_by_typing() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys(&(winning_line("1").join("\r").to_lowercase().replace('-', " ") + "\r"))
        .expect("You won in 93 moves");
    pty.keys("qq").wait_until(Pty::is_restored);
    assert_eq!(home.played_and_won(), [1, 1]);
}

#[test]
fn a_game_is_won_by_dragging() {
    let home = Home::new();
    home.ask("settings auto_home off", "");
    let mut pty = play(&home, "2");
    let mut record: Record = "Deal: 2".parse().unwrap();
    for (step, number) in winning_line("2").into_iter().zip(1..) {
        let parsed: yukon_core::Move = step.parse().unwrap();
        let to = match parsed.target {
            Target::Card(_) => place_of(&pty, &step[3..]),
            Target::Foundation => (75, 12),
            _ => pty.find("│   K   │").unwrap(),
        };
        let from = place_of(&pty, &step[..2]);
        pty.drag(from, to).expect(&format!("Moves {number} "));
        record.push(parsed).unwrap();
    }
    pty.expect("Won 1 of 1");
    assert_eq!(home.ask("export", ""), record.to_string());
}

#[test]
fn one_click_plays_an_only_move_and_two_clicks_choose() {
    let home = Home::new();
    let board = "Foundations: 7C 7D 6H 7S\n<8S> <8D> 8C 8H\n9C\n9S\n<TC> <TD> <TH> <TS> <JC> <JD> <JH> <JS> 9H\n<QC> <QD> <QH> <QS> <7H> 9D KS\nKC KD\nKH";
    let mut pty = play(&home, &home.file("board", board));
    let [eight, nine] = ["8H", "9S"].map(|card| place_of(&pty, card));
    pty.click(eight).expect("9♠ is free in column 3");
    assert_eq!((pty.text().matches('◄').count(), pty.text().matches('●').count()), (2, 1));
    pty.click(nine).expect("8♥ onto 9♠.");
    let undo = pty.find("Undo").unwrap();
    pty.click(undo).expect("Took back");
    let black_eight = place_of(&pty, "8C");
    pty.click(black_eight).expect("8♣ onto 9♥, with one card on top");
    let king = place_of(&pty, "KS");
    pty.drag(king, nine).expect("K♠ needs an empty column");
}

#[test]
fn the_arrow_keys_pick_and_put() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys(&[UP, RIGHT, RIGHT, UP, UP, "\r"].concat()).expect("J♥ is under one card");
    assert_eq!(["●", "◄", "○"].map(|mark| pty.text().matches(mark).count()), [3, 1, 1]);
    pty.keys("\r").expect("10♠ onto J♦");
    pty.keys(&["\t\r", RIGHT, "\r"].concat()).expect("A♣ must go home before 5♣.");
    pty.keys("u").expect("Moves 0 ");
}

#[test]
fn a_card_in_hand_goes_to_a_typed_column_and_is_never_put_down_in_silence() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("\t\r").expect("5♣ needs a red 6");
    pty.keys("4\r").expect_no("is free").expect("5♣ needs a red 6.");
    pty.keys("f").expect("A♣ must go home");
    assert_eq!(pty.text().matches('●').count(), 2);
    for letting_go in ["2\r", ESC, UP, "\t"] {
        let mut pty = play(&home, "1");
        pty.keys("\t\r").expect("is free").keys(letting_go).expect("Put 5♣ back.").expect_no("●");
    }
    pty.keys("7\r").expect("5♣ onto 6♥");
}

#[test]
fn a_drop_on_a_covered_host_says_that_it_is_covered() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    let [seven, eight] = ["7D", "8S"].map(|card| place_of(&pty, card));
    pty.drag(seven, eight).expect("8♠ has cards on top");
}

#[test]
fn a_click_that_closes_a_panel_plays_no_card_even_if_it_is_doubled() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    // The right edge of the 6♥, which has a move, lies beside every panel.
    let (left, row) = place_of(&pty, "6H");
    let six = (left + 5, row);
    for (key, title) in
        [("m", "─ Menu"), ("g", "─ Go to"), ("e", "─ Earlier tries"), ("c", "─ Unfinished")]
    {
        pty.keys(key).expect(title).double_click(six).expect_no(title);
    }
    pty.keys("u").expect("nothing to undo");
}

#[test]
fn a_double_click_on_a_button_acts_once_unless_it_steps() {
    let home = Home::new();
    let mut pty = play(&home, &home.file("game", deal_one_after(5)));
    let undo = pty.find("Undo").unwrap();
    pty.double_click(undo).expect("Moves 3 ");
    let play_on = pty.keys("v").expect("Play on").keys(LEFT).expect("Moves 2\n").find("Play on");
    pty.double_click(play_on.unwrap()).keys("w").expect("Yes, you can").expect("Moves 2 ");
    let show_me = pty.find("Show me").unwrap();
    pty.double_click(show_me).wait_until(|pty| moves(pty) > 3).expect("Pause");
}

#[test]
fn keys_that_follow_a_new_deal_go_to_it() {
    let home = Home::new();
    let hint = home.json("hint daily:2026-12-25")["move"].take();
    let keys = format!("gdaily:2026-12-25\r{}\r", hint.as_str().unwrap());
    play(&home, "1").keys(&keys).expect("Daily").wait_until(|pty| moves(pty) > 0);
}

#[test]
fn a_hint_is_played_with_enter() {
    let home = Home::new();
    let hint = home.json("hint 1")["move"].take();
    hint_of(&mut play(&home, "1")).expect("Hint: ").keys("\r").expect("Moves 1 ");
    assert!(home.ask("export", "").ends_with(&format!("Moves: {}\n", hint.as_str().unwrap())));
}

#[test]
fn the_solver_tells_takes_back_and_shows() {
    let home = Home::new();
    home.ask("settings live_verdict on", "");
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.expect("Cannot be won").keys("w").expect("can no longer be won.");
    pty.keys("b").expect("Took back 3 moves").expect("Can be won");
    pty.keys("s").wait_until(|pty| moves(pty) > 7).keys(ESC).expect("Stopped.");
    let mut pty = play(&home, &home.file("nearly", deal_one_after(88)));
    pty.expect("f Finish").keys("s").expect("You won").keys("i").expect("Games by day");
    assert_eq!(home.json("stats")["won_with_help"], 1);
}

#[test]
fn the_review_steps_through_the_game_and_plays_on() {
    let home = Home::new();
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.keys("v").expect("Move 8, 2♥ onto 3♠, lost the game").expect("Moves 7\n");
    pty.keys(&[RIGHT, LEFT, LEFT].concat()).expect("Move 7: ");
    pty.keys("\r").expect("Playing on from move 6");
}

#[test]
fn the_second_click_of_a_gesture_plays_no_second_move() {
    for (first, second) in [("9C", "9C"), ("7H", "8C")] {
        let home = Home::new();
        let mut pty = play(&home, "172");
        let [first, (x, y)] = [first, second].map(|card| place_of(&pty, card));
        pty.click(first)
            .click((x, y + usize::from(second == "8C") * 2))
            .keys("?")
            .expect("How to play")
            .expect("Moves 1 ");
    }
}

#[test]
fn a_command_that_is_spelt_out_does_what_it_says() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("ts\rth js\rundo\r").expect("Moves 1 ").expect("Took back");
    pty.keys("restart\r").expect("Back at the start");
    assert!(home.ask("settings", "").contains("auto_home on"));
}
