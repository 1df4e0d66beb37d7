//! The game in terminals of each kind, and however they end.

use std::time::Duration;

use crate::home::{Home, LOST_GAME, PROGRAM, signal};
use crate::pty::{Pty, hang_up};
use crate::screen::{play, start};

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
fn closing_the_terminal_saves_the_game_and_ends_the_program() {
    let has_ticked = |text: &str| text.contains("Time ") && !text.contains("Time 0:00");
    for has_sighup in [true, false] {
        let home = Home::new();
        home.ask("play --plain 1", "ts");
        assert_eq!(hang_up(&[PROGRAM], home.path(), has_sighup, has_ticked), 0);
        assert!(!home.ask("play --plain", "status").contains("Time: 0:00"));
    }
    let home = Home::new();
    assert_eq!(
        hang_up(&[PROGRAM, "play", "--plain", "1"], home.path(), false, |text| text
            .contains("\n> ")),
        0
    );
}

#[test]
fn a_pasted_game_is_opened_and_not_taken_for_keys_with_or_without_brackets() {
    let record = format!("{}{}", "# a note\r".repeat(1000), LOST_GAME.replace('\n', "\r"));
    let home = Home::new();
    let board = home.ask("deal 172", "").replace('\n', "\r");
    for (text, outcome) in [
        (format!("\x1b[200~{record}\x1b[201~"), "Deal 7, after 10 moves"),
        (LOST_GAME.replace('\n', "\r\n"), "Deal 7, after 10 moves"),
        (board, "Your own table"),
        ("Deal: 7\rMoves: undo new\r".to_owned(), "is not a move"),
    ] {
        let home = Home::new();
        play(&home, "1").keys("ts\r").expect("Moves 1 ").keys(&text).expect(outcome);
        assert_eq!(home.played_and_won(), [0, 0]);
        assert!(home.ask("history", "").contains("Deal 1"));
    }
}

#[test]
fn each_terminal_is_sent_the_colours_and_characters_that_it_has() {
    let home = Home::new();
    for (variable, has_256, has_8, has_suits) in [
        (("TERM", "vte-256color"), true, false, true),
        (("LANG", "so_ET"), true, false, true),
        (("TERM", "xterm"), false, true, true),
        (("TERM", "linux"), false, true, false),
        (("TERM", "vt100"), false, false, false),
    ] {
        let mut pty = start(&home, "1", &[variable]);
        pty.expect("0:00").keys("5c").expect("5c_");
        let written = String::from_utf8(pty.written.clone()).unwrap();
        let found = ["8;5;", "\x1b[31;47m", "♠"].map(|code| written.contains(code));
        assert_eq!(found, [has_256, has_8, has_suits], "{variable:?}");
    }
}

#[test]
fn cards_keep_their_columns_where_lines_and_suits_are_two_cells_wide() {
    let home = Home::new();
    home.ask("settings language en", "");
    let table = |pty: &Pty| pty.rows()[1..21].to_vec();
    let in_ascii = table(start(&home, "--ascii 1", &[]).expect("Moves"));
    let in_unicode = table(&play(&home, "1"));
    for (language, is_wide, is_mute, expected) in [
        ("en_GB.UTF-8", true, false, &in_ascii),
        ("ja_JP.UTF-8", true, true, &in_ascii),
        ("ja_JP.UTF-8", false, false, &in_unicode),
    ] {
        let mut pty = start(&home, "1", &[("LANG", language)]);
        (pty.is_wide, pty.is_mute) = (is_wide, is_mute);
        pty.wait_until(|pty| table(pty) == *expected).keys("ts\r").expect("Moves 1 ");
    }
}
