//! Puzzles on the command line, in the dialogue and on the screen.

use serde_json::Value;

use crate::home::Home;

fn solution(puzzle: &Value) -> Vec<&str> {
    puzzle["solution"].as_array().unwrap().iter().map(|step| step.as_str().unwrap()).collect()
}

#[test]
fn a_puzzle_is_taken_wherever_a_game_is() {
    let home = Home::new();
    for prefix in ["", "russian:", "alaska:"] {
        let (name, puzzle) =
            (format!("{prefix}puzzle:17"), home.json(&format!("puzzle {prefix}17")));
        assert_eq!([&puzzle["puzzle"], &puzzle["deal"]], ["17", &name]);
        let board = home.ask(&format!("show {name}"), "");
        assert_eq!(puzzle["board"], board);
        assert_eq!(home.ask(&format!("deal {name}"), ""), board);
        assert_eq!(home.json(&format!("solve {name}"))["deal"], name);
        let file = home.file("board", &board);
        for (command, field) in [("solve", "verdict"), ("why", "verdict"), ("hint", "move")] {
            let answer = |game: &str| home.json(&format!("{command} {game}"))[field].take();
            assert_eq!(answer(&name), answer(&file));
        }
        let solved =
            home.ask("show -", &format!("Deal: {name}\nMoves: {}", solution(&puzzle).join(" ")));
        assert!(solved.matches('<').count() < board.matches('<').count());
    }
    for arguments in ["puzzle 0 --json", "show puzzle:x", "puzzle mine --json"] {
        assert_eq!(home.run(arguments, "").status.code(), Some(1), "{arguments}");
    }
    assert!(!home.path().join("games").exists());
}

#[test]
fn the_dialogue_sets_puzzles_and_returns_to_the_game() {
    let home = Home::new();
    let moves = solution(&home.json("puzzle")).join("\n");
    let input = format!("ts jd\npuzzle\nhint\n{moves}\nnext\nsolution\n\n\n\nprogress\nback\n");
    let told = home.ask("play --plain 1", &input);
    let mut rest = told.as_str();
    for words in [
        "Puzzle 1.",
        "Turn over a card in 3 moves.",
        "Look at column",
        "Right. One move to go.",
        "Solved, with a nudge.",
        "Puzzle 6.",
        "That is the solution.",
        "Solved without help: 0 of 2",
        "Deal 1, after one move.",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words} in {told}")).1;
    }
    assert_eq!(home.json("puzzle")["puzzle"], "11");
    assert_eq!(home.json("puzzle --progress")["ratings"].as_array().unwrap().len(), 3);
    assert_eq!(home.played_and_won(), [0, 0]);
}

#[cfg(unix)]
#[test]
fn the_screen_sets_puzzles_and_returns_to_the_game() {
    let home = Home::new();
    let puzzle = home.json("puzzle 1");
    let position: yukon_core::Position = puzzle["board"].as_str().unwrap().parse().unwrap();
    let table = position.table();
    let is_wrong =
        |&step: &_| yukon_puzzles::shortest_way(&table.after(step).unwrap().unwrap(), 2).is_none();
    let wrong = table.legal_moves().into_iter().find(is_wrong).unwrap();

    let mut pty = crate::screen::play(&home, "1");
    pty.keys("ts jd\r").expect("Moves 1").keys("%").expect("Enter Next puzzle");
    pty.keys("\r").expect("Turn over a card in 3 moves.");
    pty.keys(&format!("{wrong}\r"))
        .expect("cannot be done in 3 moves.")
        .keys("\r")
        .expect("Moves 0");
    pty.keys(&(solution(&puzzle).join("\r") + "\r")).expect("Solved, on the second try.");
    pty.keys("\r").expect("Puzzle 6").keys("l").expect("Deal 1").expect("Moves 1");
}

#[test]
fn the_next_puzzle_is_the_same_in_every_command_and_looking_changes_nothing() {
    let home = Home::new();
    home.ask("puzzle 1 --plain", &solution(&home.json("puzzle 1")).join("\n"));
    let next = home.json("puzzle");
    assert_ne!(next["puzzle"], "1");
    assert_eq!(home.ask("show puzzle", ""), next["board"]);
    home.ask("solve puzzle", "");
    assert_eq!(home.json("puzzle"), next);
}
