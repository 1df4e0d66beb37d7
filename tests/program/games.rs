//! Leaving games and coming back to them, and to the lines tried in one.

use std::fs::{self, File};

use serde_json::json;

use crate::home::{Home, LOST_GAME};
use crate::screen::{DOWN, ESC, hint_of, play, start};

/// How many games are lost, and how many unfinished.
fn lost_and_unfinished(home: &Home) -> [u64; 2] {
    let stats = home.json("stats");
    ["played", "unfinished"].map(|name| stats[name].as_u64().unwrap())
}

#[test]
fn only_a_new_deal_or_a_deal_by_number_gives_a_game_up_and_each_asks_first() {
    for keys in ["n", "g172\r"] {
        let home = Home::new();
        let mut pty = play(&home, "1");
        pty.keys("ts\r").keys(keys).expect("counts as a loss").keys(ESC).expect_no("as a loss");
        assert_eq!(lost_and_unfinished(&home), [0, 1]);
        let mut pty = play(&home, "");
        pty.keys(keys).expect("Leave this game?").keys("y").expect("Moves 0 ");
        assert_eq!(lost_and_unfinished(&home), [1, 0]);
        pty.keys("l").expect("Deal 1, after one move");
    }
}

#[test]
fn every_other_way_to_another_game_leaves_this_one_unfinished() {
    let home = Home::new();
    let record = home.file("record", "Deal: 5");
    play(&home, "1").keys("ts\r").expect("Moves 1 ");
    for keys in ["d", "gdaily:2026-01-02\r", "\x1b[200~Deal: 6\x1b[201~"] {
        play(&home, "").keys(keys).expect("Moves 0 ").keys("l").expect("Deal 1, after one move");
    }
    for game in ["172", "daily", &record] {
        play(&home, game).expect("Moves 0 ").keys("l").expect("Deal 1, after one move");
    }
    assert_eq!(lost_and_unfinished(&home), [0, 1]);
}

#[test]
fn the_daily_and_a_saved_file_resume_and_offer_a_fresh_start() {
    let home = Home::new();
    let file = home.file("lost", LOST_GAME);
    for (game, begun) in [("daily:2026-12-25", 0), (&file, 10)] {
        let mut pty = play(&home, game);
        hint_of(&mut pty).keys("\r").expect_no(&format!("Moves {begun} "));
        let table = pty.keys("\x1b[200~Deal: 6\x1b[201~").expect("Deal 6").text();
        let mut pty = play(&home, game);
        assert!(!pty.text().contains(&format!("Moves {begun} ")) && pty.text() != table);
        pty.expect("y Start afresh").keys("y").expect(&format!("Moves {begun} "));
    }
    play(&home, "172").keys("9c\r").expect("Moves 1 ");
    play(&home, "172").expect("Moves 0 ");
    assert_eq!(lost_and_unfinished(&home)[0], 0);
}

#[test]
fn unfinished_games_are_counted_listed_continued_and_given_up() {
    let home = Home::new();
    home.ask("play --plain 1", "ts");
    home.ask("play --plain 172", "9c");
    let mut pty = play(&home, "3");
    pty.keys("i").wait_until(|pty| {
        pty.rows().iter().any(|row| row.contains("Unfinished  ") && row.contains(" 2 "))
    });
    pty.keys("c").expect("Deal 172").keys("x").expect("Give this game up?").keys("y");
    pty.expect("─ Unfinished").expect_no("Deal 172  ").expect("Enter Continue");
    assert_eq!(lost_and_unfinished(&home), [1, 1]);
    pty.keys("\r").expect("Deal 1, after one move").keys("p").expect("Lost");
}

#[test]
fn a_line_that_was_left_is_listed_and_returned_to() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    pty.keys("ts\rth js\ruu8d\r")
        .expect("e Tries")
        .keys("e")
        .expect("On the table now")
        .expect("10♠ onto J♦");
    pty.keys(DOWN).keys("\r").expect("Moves 2 ").expect_no("─ Earlier tries");
    assert!(home.ask("export", "").ends_with("Moves: TS-JD TH-JS\n"));
}

#[test]
fn the_daily_and_the_dates_are_those_of_the_player_s_own_day() {
    // These two zones are 25 hours apart, so they never share a date.
    let [east, west] = ["<+14>-14", "<-11>11"].map(|zone| {
        let home = Home::new();
        let mut pty = start(&home, "1", &[("TZ", zone)]);
        let listed = pty.expect("Moves").keys("ts\rp").expect("►").rows();
        let date = listed.iter().find_map(|row| row.split_once("► ")?.1.split_once("  Deal"));
        let title = pty.keys("qd").expect("Daily").rows()[0].clone();
        [date.unwrap().0.to_owned(), title.split_once("Daily").unwrap().1[..13].to_owned()]
    });
    assert!(east[0] != west[0] && east[1] != west[1], "{east:?} {west:?}");
}

#[test]
fn a_list_of_any_length_is_read_to_its_end() {
    let home = Home::new();
    fs::create_dir_all(home.path().join("yukon/games")).unwrap();
    for deal in 1..=450_u64 {
        let facts = json!({ "played_at": 1_700_000_000_000 + deal * 1000, "begun": true });
        let game = json!({ "version": 1, "deal": deal.to_string(), "turns": [], "undone": 0, "facts": facts });
        home.file(&format!("yukon/games/{deal}-0.json"), game.to_string());
    }
    let mut pty = play(&home, "1000");
    pty.keys("p").expect("Deal 450");
    for oldest in ["Deal 251 ", "Deal 51 ", "Deal 1 "] {
        pty.keys("\x1b[F").expect(oldest);
        if oldest != "Deal 1 " {
            pty.expect("↓ more");
        }
    }
}

#[test]
fn a_past_game_is_told_in_full_in_the_narrowest_window() {
    let home = Home::new();
    let mut pty = play(&home, "daily:2026-12-25");
    let header = pty.expect("2026 · ").rows()[0].clone();
    let level = header.split(" · ").nth(1).unwrap().split(' ').next().unwrap();
    hint_of(&mut pty).keys("\r").expect_no("Moves 0").resize(64, 16).keys("p");
    assert_eq!(pty.expect("Unfinished").text().matches(level).count(), 2, "{}", pty.text());
}

#[test]
fn moves_are_played_and_kept_while_another_copy_holds_the_lock() {
    let home = Home::new();
    let mut pty = play(&home, "1");
    let lock = File::options().write(true).open(home.path().join("yukon/lock")).unwrap();
    lock.lock().unwrap();
    pty.keys("ts\rth js\r")
        .expect("Moves 2 ")
        .expect("spare copy")
        .keys("i")
        .expect("Unfinished  ");
    pty.keys("\x03");
    assert!(pty.child.wait().unwrap().success());
    drop(lock);
    assert!(home.ask("export", "").ends_with("Moves: TS-JD TH-JS\n"));
}

#[test]
fn the_dialogue_asks_a_person_before_it_gives_a_game_up() {
    let home = Home::new();
    let mut pty = start(&home, "--plain 1", &[]);
    pty.keys("ts\rnew\rno\r").expect("Your game goes on");
    assert_eq!(lost_and_unfinished(&home), [0, 1]);
    pty.keys("deal 172\ryes\r").expect("Deal 172.");
    assert_eq!(lost_and_unfinished(&home), [1, 0]);
}
