//! Par: the coach's game of the same cards.

use serde_json::{Value, json};
use yukon_core::{Deal, Move};

use crate::window::{DEAD_END, Window};

fn coach_on(deal: &str) -> (Vec<Move>, bool) {
    let mut position = deal.parse::<Deal>().unwrap().layout().start();
    let line = yukon_coach::follow_hints(&position);
    line.iter().for_each(|&step| drop(position.play(step).unwrap()));
    (line, position.table().is_won())
}

fn contest(window: &mut Window) -> String {
    window.settle()["situation"]["contest"]["text"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn the_coachs_own_game_is_par_whoever_plays_its_easy_moves() {
    let games = (1..).map(|deal: u32| (deal.to_string(), coach_on(&deal.to_string())));
    let (deal, (line, _)) = games.into_iter().find(|(_, (_, is_won))| *is_won).unwrap();
    let mut by_hand = Window::new();
    by_hand.deal(&deal);
    by_hand.play(&Vec::from_iter(line.iter().map(Move::to_string)).join(" "));
    assert_eq!(by_hand.ask("view")["situation"]["contest"]["is_pending"], true);
    let said = contest(&mut by_hand);
    assert!(said.starts_with("You matched the coach"), "{said}");

    // With Finish, the count is of the moves that the player made, at most.
    let (mut window, mut made) = (Window::new(), 0);
    let mut reply = window.deal(&deal);
    while reply["view"]["can_finish"] == false {
        let step = line[reply["view"]["moves"].as_u64().unwrap() as usize];
        reply = window.must(json!({ "command": "move", "move": step }));
        made += 1;
    }
    window.ask("finish");
    assert_eq!(contest(&mut window), said);
    let par: usize = String::from_iter(said.chars().filter(char::is_ascii_digit)).parse().unwrap();
    assert!(par <= made && made < line.len(), "{par} {made}");
}

#[test]
fn only_a_first_try_without_help_beats_the_coach() {
    let is_winnable = |deal: &str| {
        let start = deal.parse::<Deal>().unwrap().layout().start();
        let verdict = yukon_solver::solve(&start, Default::default());
        matches!(verdict, yukon_solver::Verdict::Winnable(_))
    };
    let mut deals = (1..).map(|deal: u32| deal.to_string());
    let deal = deals.find(|deal| is_winnable(deal) && !coach_on(deal).1).unwrap();
    let (mut window, mut helped) = (Window::new(), Window::new());
    window.deal(&deal);
    window.win();
    assert!(contest(&mut window).starts_with("You beat the coach"));
    assert_eq!(window.figures(["won_without_help"]), [1]);

    window.deal(&deal);
    helped.deal(&deal);
    helped.ask("verdict");
    for window in [&mut window, &mut helped] {
        window.win();
        assert!(contest(window).starts_with("The coach could not win"));
    }
}

#[test]
fn par_waits_for_the_end_and_goes_when_play_does() {
    let mut window = Window::new();
    window.open(DEAD_END);
    assert_eq!(window.send(json!({ "command": "par" }))["error"]["code"], "not-finished");
    window.play("2S-F");
    assert_eq!(contest(&mut window), "The coach could not win these cards either.");
    assert_eq!(window.ask("view")["game"]["helped"], false);
    assert_eq!(window.ask("undo")["situation"]["contest"], Value::Null);
}
