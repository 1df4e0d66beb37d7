use std::time::Duration;

use yukon_core::{Card, Record, Target};

use crate::home::{Home, LOST_GAME, PROGRAM, deal_one_after, signal, winning_line};
use crate::pty::Pty;

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

pub fn play(home: &Home, game: &str) -> Pty {
    let arguments: Vec<_> =
        [PROGRAM, "play", game].into_iter().filter(|word| !word.is_empty()).collect();
    let mut pty = Pty::start(&arguments, home.path(), (80, 24), &[]);
    pty.expect("Moves");
    pty
}

pub fn label(card: Card) -> String {
    format!("{}{}", card.rank(), card.suit().symbol())
}

fn place_of(pty: &Pty, card: &str) -> (usize, usize) {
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
    pty.click(black_eight).expect("8♣ onto 9♥, carrying one card");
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
fn leaving_a_game_asks_first_and_can_be_taken_back() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("ts\rn").expect("Leave this game?");
    pty.keys("ng172\r").expect("Leave this game?").keys("y").expect("Deal 172");
    pty.keys("l").expect("Deal 1, after one move");
    pty.keys("zr").expect("10♠ onto J♦");
    pty.keys("dy").expect("Daily 20");
    pty.keys("p").expect("Deal 1: Lost, one move");
}

#[test]
fn a_pasted_record_of_any_length_is_opened_and_not_taken_for_keys() {
    let home = Home::new();
    let record = format!("{}{}", "# a note\r".repeat(1000), LOST_GAME.replace('\n', "\r"));
    play(&home, "1").keys(&format!("\x1b[200~{record}\x1b[201~")).expect("Deal 7, after 10 moves");
}

#[test]
fn a_hint_is_played_with_enter() {
    let home = Home::new();
    let hint = home.json("hint 1")["move"].take();
    play(&home, "1").keys("h").expect("Hint: ").keys("\r").expect("Moves 1 ");
    assert!(home.ask("export", "").ends_with(&format!("Moves: {}\n", hint.as_str().unwrap())));
}

#[test]
fn the_solver_tells_takes_back_and_shows() {
    let home = Home::new();
    home.ask("settings live_verdict on", "");
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.expect("Not winnable (peeks)")
        .keys("w")
        .expect("can no longer be won. (This looks at the face-down");
    pty.keys("b").expect("Took back 3 moves").expect("Winnable (peeks)");
    pty.keys("s").expect("Moves 8 ").keys("x").expect("Stopped.");
    let mut pty = play(&home, &home.file("nearly", deal_one_after(88)));
    pty.expect("press f to finish").keys("s").expect("You won").keys("i").expect("Games by day");
    assert_eq!(home.json("stats")["won_with_help"], 1);
}

#[test]
fn the_review_steps_through_the_game_and_plays_on() {
    let home = Home::new();
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.keys("v").expect("Move 8, 2♥ onto 3♠, lost the game").expect("Moves 7 ");
    pty.keys(&[RIGHT, LEFT, LEFT].concat()).expect("Next, move 7");
    pty.keys("\r").expect("Playing on from move 6");
}

#[test]
fn the_terminal_is_restored_and_the_game_kept_however_it_ends() {
    let home = Home::new();
    play(&home, "1").keys("ts\r").expect("Moves 1 ");
    for ending in ["qq", "q\r", "\x03", "TERM", "HUP", "INT"] {
        let mut pty = play(&home, "");
        assert!(!pty.expect("Deal 1, after one move").is_restored());
        match ending.starts_with(char::is_uppercase) {
            true => signal(pty.child.process_id().unwrap(), ending),
            false => drop(pty.keys(ending)),
        }
        assert!(pty.child.wait().unwrap().success());
        pty.wait_until(Pty::is_restored);
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_the_game_continues() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("ts\r\x1a").wait_until(|pty| !pty.screen().alternate_screen());
    let process = pty.child.process_id().unwrap();
    let is_stopped = || {
        let state = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", &process.to_string()])
            .output();
        state.unwrap().stdout.trim_ascii().starts_with(b"T")
    };
    assert!((0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        is_stopped()
    }));
    pty.wait_until(Pty::is_restored);
    signal(process, "CONT");
    pty.expect("Paused 0:0").keys("u").expect("Took back");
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
