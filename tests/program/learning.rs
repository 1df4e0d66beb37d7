//! Hints in stages, the review and the guide, on the screen. What the coach advises is asked of
//! the program each time, since it changes when the coach is trained.

use crate::home::{Home, LOST_GAME};
use crate::pty::Pty;
use crate::screen::{DOWN, ESC, LEFT, RIGHT, label, moves, place_of, play};

const HOME: &str = "\x1b[H";

/// What is drawn on a card's top edge, from its name on.
fn edge_of(pty: &Pty, card: &str) -> String {
    let (x, y) = place_of(pty, card);
    pty.rows()[y].chars().skip(x).take(7).collect()
}

#[test]
fn a_hint_says_where_then_what_and_then_the_whole_plan() {
    let home = Home::new();
    let (deal, plan) = home.deal_with_a_plan();
    let mut pty = play(&home, &deal);
    pty.keys("h").expect("h Show the move").expect("Look at column");
    assert!(pty.text().contains('▼') && !pty.text().contains('●'), "{}", pty.text());
    pty.keys("h").expect("Hint: ").expect_no("%").keys("h").expect("Step 1 of");
    assert!(edge_of(&pty, &plan[0][..2]).contains("1→"), "{}", pty.text());
    pty.expect(&format!("(2) {}", label(plan[1][..2].parse().unwrap())));
    pty.keys(LEFT).keys(RIGHT).expect("Step 2 of").expect_no("1→");
    assert!(edge_of(&pty, &plan[1][..2]).contains("2→"), "{}", pty.text());
    pty.keys(LEFT).expect("Step 1 of").keys("\r").expect_no("Moves 0 ").expect("Step 2 of");
}

#[test]
fn a_plan_leaves_the_arrow_keys_to_the_cursor() {
    let home = Home::new();
    let mut pty = play(&home, &home.deal_with_a_plan().0);
    pty.keys("h").expect("Show the move").keys("hh").expect("→ Next step");
    pty.keys(DOWN).expect("> Next step").keys(RIGHT).settle().expect("Step 1 of");
    pty.keys(">").expect("Step 2 of");
}

#[test]
fn a_better_move_is_tried_and_the_plan_watched_in_the_review() {
    let home = Home::new();
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.keys("v").expect("t Try again").keys("t").expect("Find a better move").expect("Enter Try ");
    pty.keys(DOWN).keys("\r").expect_no("Find a better move").keys(ESC).expect("lost the game");
    pty.keys("s").expect("Step 1 of").keys(LEFT).keys(RIGHT).expect("Step 2 of").keys(ESC);
    pty.expect("lost the game").keys(ESC).expect_no("Accuracy ");
    assert_eq!(moves(&pty), 10);
}

#[test]
fn the_moments_are_jumped_between_and_listed() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let moments = home.json(&format!("review {game}"))["moments"].take();
    let moments = moments.as_array().unwrap();
    let mut pty = play(&home, &game);
    pty.keys("v").expect("Accuracy ").keys(HOME).expect("Moves 0\n").expect("×\n");
    for moment in moments.iter().filter(|moment| moment["at"] != 0) {
        pty.keys("\t").expect(&format!("Moves {}\n", moment["at"]));
    }
    pty.keys(HOME).keys("m").expect("Moments that mattered").keys("!").expect("Work backwards");
    pty.keys(ESC).expect("Moments that mattered").click_on("lost the game").expect("Moves 7\n");
}

#[test]
fn the_reason_is_stepped_through_and_the_table_turned_face_up() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let why = home.json(&format!("review {game}"))["why"].take();
    let mut pty = play(&home, &game);
    pty.keys("v").expect("x Why?");
    for case in why["cases"].as_array().unwrap() {
        let start = String::from_iter(case["text"].as_str().unwrap().chars().take(50));
        pty.keys("x").expect(&start);
    }
    pty.keys(HOME).expect("Moves 0\n").expect_no("9♣").keys("f").expect("9♣").keys(RIGHT);
    pty.expect("Moves 1\n").resize(64, 16).expect("9♣").keys("f").expect_no("9♣");
}

#[test]
fn a_line_that_was_taken_back_is_reviewed_too() {
    let home = Home::new();
    let mut pty = play(&home, &home.file("lost", LOST_GAME));
    pty.keys("b")
        .expect("Took back")
        .keys("v")
        .expect("Accuracy ")
        .keys("m")
        .expect("Moments that");
    pty.click_on("On an earlier try").expect("· Earlier try").expect("needed that");
    pty.keys("m")
        .click_on("Back to the game")
        .expect_no("· Earlier try")
        .expect("You can still win");
}

#[test]
fn the_statistics_draw_accuracy_over_time() {
    let home = Home::new();
    home.ask("play --plain 1", "ts\nth js\ngive up\nstats");
    let mut pty = play(&home, "2");
    pty.resize(80, 40).keys("i").expect(" 100│").expect("  50│");
    let (x, y) = pty.find("   0│").unwrap();
    assert!(pty.rows()[y].chars().skip(x).any(|it| ('▁'..='█').contains(&it)), "{}", pty.text());
}
