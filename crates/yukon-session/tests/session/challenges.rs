//! Challenges, there and back.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};

use crate::window::{Disk, Window, codes, each};

/// A player who has won deal 1, and their challenge's link.
fn sam() -> (Window, String) {
    let mut sam = Window::new();
    sam.deal("1");
    sam.win();
    let link = send(&mut sam, "Sam");
    (sam, link)
}

fn send(window: &mut Window, name: &str) -> String {
    let request =
        json!({ "command": "challenge", "name": name, "address": "https://example.org/" });
    window.must(request)["challenge"]["link"].as_str().unwrap().to_owned()
}

pub fn follow(window: &mut Window, text: &str) -> Value {
    window.send(json!({ "command": "visit", "text": text }))
}

/// A link that no Yukon wrote.
pub fn forged(key: &str, content: impl ToString) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(content.to_string().as_bytes(), 6);
    format!("{key}={}AAAA", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn contest(reply: &Value) -> &str {
    reply["situation"]["contest"]["text"].as_str().unwrap_or_default()
}

#[test]
fn the_friend_gets_the_cards_and_the_result_and_no_move() {
    let (disk, (_, link)) = (Disk::default(), sam());
    assert!(link.starts_with("https://example.org/#challenge="));
    let mut friend = disk.window();
    let opened = follow(&mut friend, &link);
    assert!(contest(&opened).starts_with("Sam won these cards in"), "{opened}");
    assert_eq!(opened["view"], Window::new().deal("1")["view"]);
    assert_eq!(opened["game"]["can_redo"], false);
    assert_eq!(friend.export("record"), "Format: yukon-record 1\nRules: Yukon\nDeal: 1\nMoves:\n");
    assert!(friend.past("id").is_empty());

    // Another window has it too, and following the link again begins nothing.
    let mut other = disk.window();
    assert_eq!(contest(&other.ask("resume")), contest(&opened));
    other.play("5C-6H");
    assert_eq!(follow(&mut friend, &link)["game"]["id"], opened["game"]["id"]);
    assert_eq!(each(&friend.ask("view")["situation"]["badges"], "code"), ["challenge"]);
    let early = friend.ask("compare")["comparison"].take();
    assert_eq!((&early["winner"], &early["rows"]), (&Value::Null, &json!([])));
    assert!(!early["summary"].to_string().contains(['♠', '♥', '♦', '♣']));
    assert_eq!(friend.send(json!({ "command": "challenge" }))["error"]["code"], "not-finished");

    friend.win();
    friend.ask("compare");
    assert_eq!(friend.figures(["played", "won_without_help"]), [1, 1]);
    assert_ne!(friend.figures(["fewest_moves_without_help"]), [Value::Null]);
    assert_eq!(friend.past("replay"), [false]);
}

#[test]
fn both_players_see_the_same_comparison() {
    let (mut sam, link) = sam();
    let mut ali = Window::new();
    ali.now += 5000;
    follow(&mut ali, &link);
    let sams_first = sam.lines()[0][..5].to_owned();
    ali.play(if sams_first == "5C-6H" { "TS-JD" } else { "5C-6H" });
    let give_up = ali.ask("compare")["comparison"]["offer"]["command"].take();
    ali.must(give_up);
    assert!(contest(&ali.settle()).starts_with("Sam wins the challenge."));
    let alis = ali.ask("compare")["comparison"].take();
    assert_eq!((&alis["winner"], &alis["parted_at"]), (&json!("friend"), &json!(1)));
    assert_eq!(ali.ask("view")["game"]["helped"], false);

    // The answer finds Sam's game, though another is in play by then.
    sam.deal("2");
    follow(&mut sam, &send(&mut ali, "Ali"));
    assert!(contest(&sam.settle()).starts_with("You win the challenge."));
    let sams = sam.ask("compare")["comparison"].take();
    for (his, hers) in
        sams["rows"].as_array().unwrap().iter().zip(alis["rows"].as_array().unwrap()).skip(1)
    {
        assert_eq!((&his[1], &his[2]), (&hers[2], &hers[1]));
    }
    assert_eq!([&sams["chose_better"], &alis["chose_better"]], [&Value::Null; 2]);
    for side in ["winner", "luckier"] {
        let both = [&sams[side], &alis[side]].map(|it| it.as_str().unwrap());
        assert!(matches!(both, ["you", "friend"] | ["friend", "you"] | ["neither", "neither"]));
    }
    assert_eq!(sam.played_and_won(), [1, 1]);

    // His own link is no challenge to him, and leaves Ali's standing.
    assert_eq!(codes(&follow(&mut sam, &link)), ["own-challenge"]);
    assert_eq!(sam.ask("compare")["comparison"]["rows"][0][2], "Ali");
}

#[test]
fn a_win_with_help_or_undo_or_at_a_second_try_loses_to_one_without() {
    let (_, link) = sam();
    for aid in ["verdict", "afresh", "undo"] {
        let mut friend = Window::new();
        follow(&mut friend, &link);
        if aid != "verdict" {
            friend.play("5C-6H");
        }
        friend.ask(aid);
        // The same moves, in no time.
        friend.win();
        assert!(contest(&friend.settle()).starts_with("Sam wins"), "{aid}");
    }
}

#[test]
fn the_comparison_has_the_accuracy_of_each_review_and_a_review_of_a_loss_is_no_help() {
    let (_, link) = sam();
    let mut ali = Window::new();
    follow(&mut ali, &link);
    ali.play("5C-6H");
    ali.ask("undo");
    ali.play("TS-JD");
    ali.ask("give-up");
    ali.settle();
    let reviewed = ali.ask("review")["review"]["accuracy"].as_f64().unwrap().round().to_string();
    let rows = ali.ask("compare")["comparison"]["rows"].take();
    assert_eq!((&rows[4][1], &rows[5][1]), (&json!(reviewed), &json!("Only undo")));

    let mut third = Window::new();
    follow(&mut third, &send(&mut ali, "Ali"));
    third.win();
    assert_eq!(third.ask("compare")["comparison"]["rows"][4][2], reviewed);
}

#[test]
fn a_full_game_with_fewer_errors_chose_better_and_a_shown_win_has_no_accuracy() {
    let (_, link) = sam();
    let mut ali = Window::new();
    follow(&mut ali, &link);
    while let Some(step) = yukon_coach::advise(ali.session.position().unwrap().table()).step {
        ali.play(&step.to_string());
    }
    assert_eq!(ali.ask("compare")["comparison"]["chose_better"], "you");

    let mut watcher = Window::new();
    watcher.deal("1");
    watcher.ask("show-me");
    while watcher.ask("show-next")["ok"] == true && watcher.ask("view")["view"]["status"] != "won" {
    }
    assert!(contest(&watcher.settle()).starts_with("The coach won"));
    follow(&mut ali, &send(&mut watcher, "Wen"));
    assert_eq!(ali.ask("compare")["comparison"]["rows"][4][2], "-");
}

#[test]
fn a_daily_stays_the_daily_and_no_other_deal_can_pass_for_it() {
    let mut sender = Window::new();
    let step = sender.visit("russian:daily")["view"]["legal"][0].take();
    sender.play(step.as_str().unwrap());
    sender.ask("give-up");
    let (mut friend, link) = (Window::new(), send(&mut sender, ""));
    let opened = follow(&mut friend, &link);
    assert!(contest(&opened).starts_with("Your friend lost"));
    assert_eq!(friend.visit("russian:daily")["game"]["id"], opened["game"]["id"]);

    let claim = json!({ "daily": "2026-12-25", "record": "Deal: 1\nMoves: 5C-6H" });
    assert_eq!(follow(&mut friend, &forged("challenge", claim))["view"]["daily"], Value::Null);
}

#[test]
fn a_link_opens_with_words_round_it_and_line_breaks_in_it() {
    let (_, link) = sam();
    let (start, rest) = link.split_at(60);
    let mail = format!("Sam wrote:\r\n> Try this: <{start}\r\n> {rest}>.\r\nLove, Sam");
    assert!(contest(&Window::new().import(&mail)).starts_with("Sam won"));
    assert!(contest(&Window::new().open(&mail)).starts_with("Sam won"));
}

#[test]
fn a_bad_link_changes_nothing() {
    let (_, link) = sam();
    let code = link.find('=').unwrap() + 1;
    let mut bad = Vec::from_iter((code..link.len() - 4).step_by(7).flat_map(|at| {
        let other = if &link[at..=at] == "x" { "y" } else { "x" };
        [link[..at].to_owned(), format!("{}{other}{}", &link[..at], &link[at + 1..])]
    }));
    // The last letters may be filling alone.
    bad.truncate(bad.len() - 2);
    let records = ["Deal: 1\nMoves: 8D-6H", "Deal: 1\nMoves:", "Deal: 0", ""];
    bad.extend(records.map(|record| forged("challenge", json!({ "record": record }))));
    bad.extend([forged("challenge", " ".repeat(1 << 20)), forged("challenge", "[")]);
    bad.push(format!("challenge={}", "A".repeat(1 << 20)));

    let mut window = Window::new();
    window.deal("2");
    let before = window.export("history");
    for link in bad {
        assert_eq!(follow(&mut window, &link)["error"]["code"], "bad-link", "{link:.400}");
    }
    let later = forged("challenge", json!({ "version": 2 }));
    assert_eq!(follow(&mut window, &later)["error"]["code"], "later-link");
    assert_eq!(window.export("history"), before);
}

#[test]
fn a_name_is_one_short_line_of_text_and_is_kept() {
    let name = format!("\u{1b}[2J{{ $count }}\n\u{202e}{}", "n".repeat(500));
    let link = forged("challenge", json!({ "name": name, "record": "Deal: 1\nMoves: 5C-6H" }));
    let opened = follow(&mut Window::new(), &link);
    assert!(
        contest(&opened).starts_with("\u{fffd}[2J{ $count } \u{fffd}nnnnnnnnnnnnnnnn lost"),
        "{opened}"
    );

    let (mut sam, _) = sam();
    assert_eq!(sam.ask("challenge")["challenge"]["name"], "Sam");
    let signed =
        sam.must(json!({ "command": "challenge", "name": "continue=x" }))["challenge"].take();
    let message = format!("{} {}", signed["text"], signed["link"]);
    assert_eq!(follow(&mut Window::new(), &message)["ok"], true);
}
