//! Several copies of the program, and one player's games.

use std::io::{BufRead, BufReader, Write};

use yukon_core::Record;
use yukon_puzzles::{Number, shortest_way};

use crate::home::{Home, deal_one_after, feed, winning_line};
use crate::screen::play;

#[test]
fn two_copies_that_solve_puzzles_at_once_lose_no_result() {
    let home = Home::new();
    let script = |first: u32| {
        let puzzles = (first..first + 20).map(|count| {
            let number = Number::read(&format!("puzzle:{}", count * 5 + 1)).unwrap();
            let way = shortest_way(number.puzzle().position.table(), 3).unwrap();
            let moves = String::from_iter(way.iter().map(|step| format!("{step}\n")));
            format!("deal {number}\n{moves}")
        });
        String::from_iter(puzzles)
    };
    let scripts = [script(0), script(20)];
    std::thread::scope(|scope| {
        for script in &scripts {
            scope.spawn(|| {
                assert!(feed(home.start("play --plain 1"), script.clone()).status.success())
            });
        }
    });
    let history = home.ask("export --format history", "");
    assert_eq!(history.matches("\"solved\"").count(), 40);
}

#[test]
fn help_with_a_deal_or_a_file_marks_the_players_game_of_those_cards() {
    let asked =
        ["solve 1", "solve 1..3", "hint 1", "why 1", "review record", "solve board", "hint 2"];
    let record: Record = deal_one_after(2).parse().unwrap();
    for command in asked {
        let home = Home::new();
        home.ask("play --plain 1", &winning_line("1")[..2].join("\n"));
        home.file("record", deal_one_after(1));
        home.file("board", record.position().to_string());
        home.ask(command, "");
        assert_eq!(home.json("history")["helped"], command != "hint 2", "{command}");
    }
}

#[test]
fn a_hint_for_a_puzzle_on_the_command_line_is_help_with_it() {
    let home = Home::new();
    home.ask("hint puzzle:1", "");
    let way = home.json("puzzle 1")["solution"].take();
    let moves = Vec::from_iter(way.as_array().unwrap().iter().filter_map(|step| step.as_str()));
    assert!(home.ask("play --plain puzzle:1", &moves.join("\n")).contains("Solved, with"));
}

#[test]
fn the_dialogue_plays_nothing_on_a_position_that_it_has_not_told() {
    let (home, line) = (Home::new(), winning_line("1"));
    let mut waiting = home.start("play --plain 1");
    let mut said = BufReader::new(waiting.stdout.take().unwrap()).lines().map(Result::unwrap);
    said.by_ref().find(|row| row.contains("help")).unwrap();
    home.ask("play --plain", line[0]);
    writeln!(waiting.stdin.take().unwrap(), "undo").unwrap();
    assert!(said.any(|row| row.contains("so that was not played")));
    assert!(waiting.wait().unwrap().success());
    assert_eq!(home.json("history")["moves"], 1);
}

#[test]
fn a_game_that_is_given_up_has_its_accuracy_in_the_next_statistics() {
    let home = Home::new();
    home.ask("play --plain 1", &winning_line("1")[..12].join("\n"));
    home.ask("give-up", "");
    assert!(home.json("stats")["accuracy"].is_number());
}

#[test]
fn the_screen_says_that_a_review_is_help_before_it_opens_one() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("v").expect("so a win will count as helped");
    assert!(!home.ask("export --format history", "").contains("\"help\""));
    pty.keys("v").expect_no("so a win will count as helped");
    pty.wait_until(|_| home.ask("export --format history", "").contains("\"help\""));
}
