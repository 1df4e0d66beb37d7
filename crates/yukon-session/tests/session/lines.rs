use serde_json::json;

use crate::window::{Disk, Window, each};

const UNKNOWN_BOARD: &str = "Foundations: KC KD 8H KS\n<??> <??> <??> <??> 9H\n-\n-\n-\n-\n-\n-";

#[test]
fn a_move_after_an_undo_starts_a_line_and_every_line_is_kept() {
    let disk = Disk::default();
    let mut window = disk.window();
    assert_eq!(window.deal("1")["game"]["lines"], 0);
    let first = window.play("TS-JD TH-JS 8D-9C")["view"].take();
    window.ask("undo");
    window.ask("undo");
    window.play("5C-6H");
    window.ask("restart");
    assert_eq!(window.play("8D-9C")["game"]["lines"], 3);
    let mut window = disk.window();
    assert_eq!(window.lines(), ["8D-9C", "TS-JD 5C-6H", "TS-JD TH-JS 8D-9C"]);
    let lines = window.ask("lines")["lines"].take();
    let texts = each(&lines, "text");
    assert_eq!(texts[0], "On the table now. One move, 21 face down.");
    assert_eq!(texts[2], "From move 1: 10♠ onto J♦. 3 moves, 19 face down.");
    // A second tap finds the same line.
    for _ in 0..2 {
        let reply = window.must(json!({ "command": "go-to-line", "line": lines[2]["key"] }));
        assert_eq!(reply["view"], first);
    }
    let unknown = window.send(json!({ "command": "go-to-line", "line": "0" }));
    assert_eq!(unknown["error"]["code"], "no-such-line");
}

#[test]
fn playing_into_an_old_line_makes_no_new_one_and_redo_follows_it() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD TH-JS 8D-9C");
    window.ask("restart");
    window.play("8D-9C");
    window.ask("undo");
    window.play("TS-JD");
    window.ask("redo");
    assert_eq!(window.ask("redo")["game"]["can_redo"], false);
    assert_eq!(window.lines(), ["TS-JD TH-JS 8D-9C", "8D-9C"]);
}

#[test]
fn lines_that_named_different_cards_each_keep_their_own() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.open(UNKNOWN_BOARD);
    for card in ["TH", "KH"] {
        window.ask("restart");
        window.must(json!({ "command": "move", "move": "9H-F", "turned": [card] }));
    }
    let mut other = Window::new();
    other.import(window.export("history"));
    for mut window in [disk.window(), other] {
        let lines = window.ask("lines")["lines"].take();
        for (line, card) in [(1, "TH"), (0, "KH")] {
            let reply = window.must(json!({ "command": "go-to-line", "line": lines[line]["key"] }));
            assert_eq!(reply["view"]["columns"][0]["cards"], json!([card]));
        }
    }
}

#[test]
fn lines_that_part_from_each_other_late_have_different_labels() {
    let mut window = Window::new();
    window.deal("1");
    for moves in ["TS-JD 5C-6H 8D-9C", "TS-JD 8D-9C 5C-6H", "8D-9C"] {
        window.ask("restart");
        window.play(moves);
    }
    let lines = window.ask("lines")["lines"].take();
    let texts = each(&lines, "text");
    assert!(texts[2].contains("Then move 2: 8♦ onto 9♣."), "{texts:?}");
    assert!(texts[1].contains("Then move 2: 5♣ onto 6♥."), "{texts:?}");
}
