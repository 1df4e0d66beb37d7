//! What stands on the screen, and what is offered for it.

use std::fs;

use crate::home::{Home, LOST_GAME, deal_one_after};
use crate::pty::Pty;
use crate::screen::{DOWN, ESC, hint_of, label, moves, play, start};

const STUCK_GAME: &str = "Foundations: 8C 9D 9H 9S\n<TC> <TD> <QC> KC\n<TH> <QD> KD\n<TS> <QH> KH\n\
                          <JH> <QS> KS\nJC\nJS\nJD 9C\nMoves: 9C-F";

fn bar(pty: &Pty) -> String {
    pty.rows().split_off(22).join("\n")
}

/// Clicks, keys and panels that change nothing in the game.
fn fidget(pty: &mut Pty) {
    pty.click((3, 15)).keys("\x1b[<2;15;6M").keys("m").expect("─ Menu").keys("m");
    pty.keys("9x\r").expect("is not a move");
}

#[test]
fn no_click_or_key_wipes_what_stands_or_its_offers() {
    for (game, key, words, offers) in [
        (STUCK_GAME.to_owned(), "", "No ", vec!["n New", "z Restart"]),
        (LOST_GAME.to_owned(), "w", "can no longer be won", vec!["b Take me back"]),
        (deal_one_after(88), "", "plays itself", vec!["f Finish"]),
        (deal_one_after(3), "h", "Hint: ", vec![" Play it"]),
        (deal_one_after(3), "s", " of ", vec!["Space ", "Esc Stop"]),
    ] {
        let home = Home::new();
        let mut pty = play(&home, &home.file("game", game));
        if key == "h" { hint_of(&mut pty) } else { pty.keys(key) }.expect(offers[0]);
        if key == "s" {
            pty.keys(" ").expect("Go on");
        }
        fidget(&mut pty);
        assert!(pty.rows()[18..].concat().contains(words), "{}", pty.text());
        assert!(offers.iter().all(|offer| bar(&pty).contains(offer)), "{}", pty.text());
    }
}

#[test]
fn the_way_back_to_the_last_game_stays_on_offer() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    fidget(pty.keys("ts\rd").expect("l Back"));
    pty.click_on("l Back").expect("Deal 1, after one move");
}

#[test]
fn a_pause_hides_the_cards_until_a_key_that_does_nothing_else() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("5c 6h\r").expect("J♦").keys(".").expect("The game is paused.").expect_no("J♦");
    pty.keys("u").expect("J♦").expect_no("paused");
    assert_eq!(moves(&pty), 1);
}

#[test]
fn a_shown_win_is_paused_stepped_and_stopped_by_its_keys() {
    let home = Home::new();
    let mut pty = play(&home, &home.file("game", deal_one_after(10)));
    pty.keys("s").expect("Space Pause").keys(" ").expect("Space Go on");
    let next = moves(&pty) + 1;
    pty.keys("\x1b[C").expect(&format!("Moves {next} ")).expect("Space Go on");
    pty.keys(" ")
        .wait_until(|pty| moves(pty) > next)
        .keys(ESC)
        .expect("Stopped.")
        .expect_no("Pause");
}

#[test]
fn a_deal_that_was_never_winnable_offers_no_way_back() {
    let home = Home::new();
    let mut pty = play(&home, "26");
    pty.keys("w").expect("This peeks at the hidden cards").expect("w Peek");
    pty.keys("w").expect("never be won");
    assert!(bar(&pty).contains("n New") && !bar(&pty).contains("Take me back"), "{}", pty.text());
}

#[test]
fn the_cards_of_a_reason_are_marked_at_the_table_and_in_the_review() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let named = home.json(&format!("why {game}"))["cards"].take();
    let mut pty = play(&home, &game);
    pty.keys("w").expect("x Why?").keys("x").expect("needed that");
    for name in named.as_array().unwrap() {
        let card = label(name.as_str().unwrap().parse().unwrap());
        let is_marked = |row: &String| {
            let mut marks = ['!', '●', '◄'].into_iter().map(|mark| format!("{card} ──{mark}"));
            row.contains(&format!("<{card}>")) || marks.any(|mark| row.contains(&mark))
        };
        assert!(pty.rows().iter().any(is_marked), "{card} in\n{}", pty.text());
    }
    pty.keys("\x1b[C").expect("stuck for good").expect("!╮");
}

#[test]
fn words_that_do_not_fit_are_read_a_page_at_a_time() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let review = home.json(&format!("review {game}"))["summary"].take();
    let whole = Vec::from_iter(review.as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    let mut pty = play(&home, &game);
    pty.resize(64, 16).keys("v").expect("Accuracy ").expect("+ more");
    let mut pages = Vec::new();
    loop {
        let rows = pty.rows();
        let graph = rows.iter().position(|row| row.contains("▄▄▄▄")).unwrap();
        let page = rows[graph - 2..graph].concat();
        if pages.contains(&page) {
            break assert!(pages.concat().contains(&whole.join(" ")), "{pages:?}");
        }
        pages.push(page);
        pty.keys("+").settle();
    }
}

#[test]
fn undo_and_redo_look_idle_when_they_have_nothing_to_do() {
    let home = Home::new();
    let is_lit =
        |pty: &Pty| ["Undo", "Redo"].map(|key| pty.colours_of(key) == pty.colours_of("Hint"));
    let mut pty = play(&home, "1");
    assert_eq!(is_lit(&pty), [false, false]);
    assert_eq!(is_lit(pty.keys("ts\r").expect("Moves 1 ")), [true, false]);
    assert_eq!(is_lit(pty.keys("u").expect("Moves 0 ")), [false, true]);
    assert_eq!(is_lit(&play(&home, "")), [false, true]);
}

#[test]
fn a_warning_stands_while_its_cause_does() {
    let home = Home::untouched();
    let obstacle = home.path().join(home.file("yukon", "a file where the folder should be"));
    let mut pty = play(&home, "1");
    pty.keys("ts\r").expect("Moves 1 ").keys("th js\r").expect("Moves 2 ").keys("u");
    assert!(pty.expect("Moves 1 ").text().contains("Warning"), "{}", pty.text());
    fs::remove_file(obstacle).unwrap();
    pty.keys("r").expect("Moves 2 ").expect_no("Warning");
    assert!(home.ask("export", "").contains("TS-JD TH-JS"));
}

#[test]
fn a_try_that_is_not_counted_says_so_to_the_end() {
    let home = Home::new();
    home.ask(&format!("play --plain {}", home.file("game", deal_one_after(70))), "finish");
    let mut pty = play(&home, "2");
    pty.keys("p").expect("Enter Review").keys("\r").expect("Play on").keys("\x1b[H\r");
    pty.expect("Playing on").keys("ts\r").expect("Moves 1 ");
    assert!(pty.text().to_lowercase().contains("not counted"), "{}", pty.text());
}

#[test]
fn a_change_of_language_leaves_no_english_behind() {
    let home = Home::new();
    home.ask("settings live_verdict on", "");
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.expect("Cannot be won")
        .keys("w")
        .expect("Take me back")
        .keys("9x\r")
        .expect("is not a move");
    pty.keys("o\x1b[F\x1b[A\x1b[D\x1b[D")
        .expect("Soomaali")
        .keys(ESC)
        .expect_no("Soomaali")
        .expect("Guul ma jirto");
    for english in ["Cannot", "won", "move", "Move", "back", "Deal", "Hard", "Medium", "Easy"] {
        assert!(!pty.text().contains(english), "{}", pty.text());
    }
}

#[test]
fn the_smallest_window_has_room_for_every_offer_in_every_language() {
    for language in yukon_session::Words::languages() {
        let home = Home::new();
        home.ask("settings live_verdict on", "");
        let mut pty = start(&home, &home.file("game", STUCK_GAME), &[("LANG", &language.code)]);
        pty.expect("0:0").resize(64, 16).wait_until(|pty| {
            let bar = format!(" {}", pty.rows()[14..].join(" "));
            pty.rows()[0].contains("0:0")
                && [" x ", " z ", " n "].iter().all(|key| bar.contains(key))
        });
    }
}

#[test]
fn a_number_typed_at_the_question_of_a_new_deal_is_the_deal() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("ts\rn172\r").expect("Leave this game?").keys("y").expect("Deal 172");
    pty.keys("g99x\r")
        .expect("is not a deal")
        .keys("\x7f\r")
        .expect("Deal 99")
        .keys("m")
        .keys(DOWN);
    pty.expect("►  r Redo");
}
