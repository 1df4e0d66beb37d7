//! Playing along with real cards, in the dialogue and on the screen.

use crate::dialogue::assert_in_order;
use crate::home::Home;

/// The Ace, 2, 6 and 7 of hearts lie face down.
const TABLE: &str =
    "Foundations: KC KD 9S\nX X X KS\nX 5H 4H 3H\nKH QH JH TH 9H 8H\n-\nQS\nJS TS\n-\n";

#[test]
fn the_dialogue_asks_which_card_turns_up() {
    let input = "1 4\nkh\n7x\nwhich\ncancel\nks e\n2\nace of hearts\n7 of hearts\ncorrect\nsix of hearts\ncorrect h6 = h2\n1";
    let transcript = Home::new().ask("play --plain 1", &format!("paste\n{TABLE}\n{input}"));
    let parts = [
        "Turn over the card in column 1. Which is it?",
        "The new card cannot be King of hearts. It is face up in column 3.",
        "\"7x\" is not a card",
        "It could be: Ace of hearts, 2 of hearts, 6 of hearts, 7 of hearts.",
        "Nothing has changed.",
        "Which is it?",
        "Column 2: 1 face down",
        "Ace of hearts goes home. Turn over the next card",
        "7 of hearts turns over in column 1.",
        "if not 7 of hearts?",
        "6 of hearts takes the place of 7 of hearts.",
        "Column 1: 1 face down, then 2 of hearts.",
    ];
    assert_in_order(&transcript, &parts);
}

#[test]
fn the_dialogue_plays_along_and_mends_an_earlier_card() {
    let home = Home::new();
    let input = "coach\nverdict\nks e\nah\ncorrect\n3h\n2h\nundo\ncoach off\nredo";
    let transcript = home.ask(&format!("play --plain {}", home.file("board", TABLE)), input);
    let parts = [
        "The coach plays along",
        "Hint:",
        "type correct.",
        "Which card did you just turn over?",
        "I have 3 of hearts in column 2. Which card is really there?",
        "2 of hearts takes the place of 3 of hearts.",
        "Also move your real cards: Ace of hearts, 2 of hearts to the foundations.",
        "Hint:",
        "put them back: 2 of hearts to column 2; 3 of hearts face down;",
        "The coach has stopped.",
        "Also move your real cards: King of spades to column 4;",
    ];
    assert_in_order(&transcript, &parts);
    assert!(!transcript.split_once("has stopped").unwrap().1.contains("Hint:"));
}

#[test]
fn a_hint_for_a_table_tells_of_its_aces_and_of_its_end() {
    let home = Home::new();
    let output = home.run("hint -", TABLE.replace("X 5H 4H 3H", "5H 4H 3H AH"));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("A♥ to the foundations"),
        "{output:?}"
    );
    let lost = "Rules: Russian\nFoundations: KC KD 9S\nX X X X 3H\n5H KS QS TS JS\nKH QH JH TH 9H 8H 7H\n-\n-\n-\n-";
    assert!(home.ask("hint -", lost).starts_with("The game is over"));
}

#[test]
fn the_dialogue_reads_its_own_board_in_english_and_somali_and_misreads_no_other() {
    for language in yukon_session::Words::languages() {
        let home = Home::new();
        home.ask("play --plain 1", &format!("set language {}", language.code));
        let with_ace = TABLE.replace("X 5H 4H 3H", "5H 4H 3H AH");
        for board in [TABLE.to_owned(), format!("Rules: Alaska\n{TABLE}"), with_ace] {
            let file = home.file("board", board);
            let spoken = home.ask(&format!("play --plain {file}"), "");
            if ["en", "so"].contains(&&*language.code)
                || home.run("show -", &spoken).status.success()
            {
                assert_eq!(home.ask("show -", &spoken), home.ask(&format!("show {file}"), ""));
            }
        }
    }
}

#[test]
fn rows_across_may_be_pasted_in_the_dialogue() {
    let rows = "Foundations: KC KD 9S 9H\nKS  X   QS  -   -   -   JS\n    X   TS\n    KH\n    TH\n";
    let transcript = Home::new().ask("play --plain 1", &format!("paste\n{rows}\n"));
    assert!(transcript.contains("Column 2: 2 face down, then King of hearts, 10 of hearts."));
}

#[cfg(unix)]
mod screen {
    use super::TABLE;
    use crate::home::{Home, PROGRAM};
    use crate::pty::Pty;

    #[test]
    fn the_screen_asks_which_card_turns_up() {
        let home = Home::new();
        let file = home.file("board", TABLE);
        let mut pty = Pty::start(&[PROGRAM, "play", &file], home.path(), (80, 24), &[]);
        pty.expect("Moves 0").keys("1 4\r").expect("Turn over the card in column 1.");
        pty.keys("kh\r").expect("It is face up in column 3.");
        pty.click_on("Cancel").expect_no("Which card?");
        pty.keys("ks e\r")
            .expect("Which card?")
            .keys("ah\r")
            .expect("A♥ goes home. Turn over the next");
        pty.click_on("7♥").expect("7♥ turns over").expect_no("Which card?");
        pty.keys("=").expect("if not 7♥?").keys("=").expect("if not A♥?");
        pty.keys("6h\r").expect("6♥ takes the place of A♥.");
        assert!(home.ask("show", "").contains("\n<??> <??> 6H\n"));
    }

    #[test]
    fn the_screen_plays_along_and_mends_an_earlier_card() {
        let home = Home::new();
        let file = home.file("board", TABLE);
        let mut pty = Pty::start(&[PROGRAM, "play", &file], home.path(), (80, 24), &[]);
        pty.expect("Coach").keys("&").expect("Hint:").keys("w").expect("I cannot tell without");
        pty.keys("ks e\r").expect("My card is not here").keys("ah\r").expect("A♥ goes home");
        pty.keys("=")
            .expect("must be wrong")
            .keys("3h\r")
            .expect("in column 2. Which card is really");
        pty.keys("2h\r").expect("Also move your real cards: A♥").expect("Hint:");
        pty.keys("&").expect("The coach has stopped.").expect_no("Hint:");
    }

    #[test]
    fn a_copy_of_the_screen_is_read_as_its_table() {
        let long = "Rules: Russian\nFoundations: 2C\n(12) 3D\n-\n\
            AD AH AS 2D 2H 2S 3C 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D TH\n\
            (2) 8H 8S\n9C\n(1) 9D 9H\n9S";
        for board in [TABLE, long] {
            for environment in [&[][..], &[("NO_COLOR", "1"), ("LC_ALL", "C")]] {
                let home = Home::new();
                let file = home.file("board", board);
                let table = home.ask(&format!("show {file}"), "");
                for size in [(80, 24), (64, 16), (160, 50)] {
                    let mut pty =
                        Pty::start(&[PROGRAM, "play", &file], home.path(), size, environment);
                    let copy = pty.expect("Undo").settle().text();
                    let read = home.run("show -", &copy);
                    assert_eq!(String::from_utf8_lossy(&read.stdout), table, "{read:?}\n{copy}");
                }
            }
        }
    }
}

#[test]
fn a_command_and_the_dialogue_say_how_a_typed_table_was_read() {
    let (home, said) = (Home::new(), "Read as Russian, with 4 cards face down.");
    let file = home.file("table", format!("Russian\n{TABLE}"));
    let output = home.run(&format!("show {file}"), "");
    assert_eq!(String::from_utf8(output.stderr).unwrap(), format!("yukon: {said}\n"));
    let board = String::from_utf8(output.stdout).unwrap();
    assert!(board.starts_with("Rules: Russian\nFoundations:"), "{board}");
    assert!(home.run("show -", &board).stderr.is_empty());
    assert!(home.ask(&format!("play --plain {file}"), "").contains(said));
}

#[cfg(unix)]
#[test]
fn the_screen_says_how_a_table_was_read_and_a_copy_of_it_is_read() {
    let home = Home::new();
    let file = home.file("table", format!("Russian\n{TABLE}"));
    let mut pty = crate::screen::play(&home, &file);
    pty.expect("Read as Russian, with 4 cards face down.").settle();
    assert_eq!(home.ask("show -", &pty.text()), home.ask("show", ""));
}
