//! Russian and Alaska on the screen, in the dialogue and on the command line.

use serde_json::Value;

use crate::home::Home;

fn winning_line(home: &Home, deal: &str) -> String {
    let moves = home.json(&format!("solve {deal}"))["moves"].take();
    Vec::from_iter(moves.as_array().unwrap().iter().filter_map(Value::as_str)).join("\n")
}

#[cfg(unix)]
#[test]
fn a_game_is_chosen_on_the_screen_and_stays_chosen() {
    use crate::screen::{DOWN, ESC, RIGHT, play};

    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("ts\r").expect("Moves 1").keys("n").expect("* Choose a game").keys("*");
    pty.expect("Build down in the same suit").keys(DOWN).keys("\r").expect("Leave this game?");
    pty.keys("y").expect("Russian: Deal ").keys("?").expect("8♥ on 9♥").keys(ESC);
    pty.expect_no("8♥ on 9♥").keys("i").expect("[Russian]").keys(RIGHT).expect("[Yukon]");
    assert!(home.ask("play --plain", "new").matches("Russian: Deal ").count() == 2);
}

#[test]
fn a_relative_is_won_in_words_and_counted_apart() {
    let home = Home::new();
    let transcript =
        home.ask("play --plain alaska:1", &(winning_line(&home, "alaska:1") + "\nstats"));
    assert!(
        transcript.contains("You won in ")
            && transcript.contains("Alaska.\nYou have won 1 of 1 game."),
        "{transcript}"
    );
    assert_eq!(home.played_and_won(), [0, 0]);
    assert_eq!(home.json("stats --rules alaska")["won"], 1);
    assert!(home.ask("stats", "").contains("yukon stats --rules alaska"));
    assert!(home.ask("history", "").contains("Alaska: Deal 1: Won"));
}

#[test]
fn board_text_and_records_carry_the_game() {
    let home = Home::new();
    let board = home.ask("deal russian:172", "");
    assert_eq!(board, format!("Rules: Russian\n{}", home.ask("deal 172", "")));
    assert!(
        home.ask("export -", &board).starts_with("Format: yukon-record 1\nRules: Russian\n8C\n")
    );
    assert_eq!(home.json("solve russian:1")["deal"], "russian:1");
    assert_eq!(home.run("export russian:1 --format kpat", "").status.code(), Some(1));
}
