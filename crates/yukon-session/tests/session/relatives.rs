//! Russian and Alaska beside Yukon: choosing them, their words, and keeping them apart.

use serde_json::{Value, json};

use crate::window::{Window, each};

const PYSOL_STATISTICS: &[u8] =
    include_bytes!("../../../yukon-import/tests/data/pysol-statistics.dat");

fn totals(window: &mut Window, rules: &str) -> [Value; 2] {
    let stats = window.must(json!({ "command": "stats-of", "rules": rules }))["stats"].take();
    assert_eq!(stats["rules"], rules);
    [stats["played"].clone(), stats["won"].clone()]
}

#[test]
fn a_name_alone_chooses_the_game_and_deals_one_that_can_be_won() {
    let mut window = Window::new();
    assert_eq!(window.ask("new")["view"]["rules"], "yukon");
    for rules in ["russian", "alaska", "yukon"] {
        assert_eq!(window.deal(rules)["settings"]["rules"], rules);
        for _ in 0..5 {
            assert_eq!(window.ask("new")["view"]["rules"], rules);
            assert_eq!(window.ask("verdict")["verdict"], "winnable");
        }
    }
}

#[test]
fn visiting_a_game_by_name_twice_deals_once() {
    let mut window = Window::new();
    window.deal("1");
    window.play("TS-JD");
    let first = window.visit("alaska")["game"]["id"].take();
    assert_eq!(window.visit("Alaska")["game"]["id"], first);
    assert_eq!(window.past("state"), ["unfinished"]);
}

#[test]
fn a_link_changes_no_setting_but_the_next_deal_is_of_its_game() {
    let mut window = Window::new();
    let reply = window.visit("russian:172");
    assert_eq!(reply["view"]["deal"], "russian:172");
    assert_eq!(reply["game"]["title"], "Russian: Deal 172");
    assert_eq!([&reply["settings"]["rules"], &reply["game"]["next_rules"]], ["yukon", "russian"]);
    for rules in ["alaska", "yukon"] {
        let reply = window.must(json!({ "command": "settings", "change": { "rules": rules } }));
        assert_eq!(reply["game"]["next_rules"], rules);
    }
}

#[test]
fn refusals_and_hosts_are_those_of_the_game() {
    let mut window = Window::new();
    for (deal, need, hosts) in [
        ("russian:1", "10♠ needs J♠.", json!(["JS"])),
        ("alaska:1", "10♠ needs 9♠ or J♠.", json!(["JS"])),
    ] {
        assert_eq!(window.deal(deal)["view"]["picks"]["TS"]["hosts"], hosts);
        let refused = window.send(json!({ "command": "move", "move": "TS-JD" }));
        assert_eq!(refused["error"]["message"], need);
        let refused = window.send(json!({ "command": "move", "move": "TS-E" }));
        assert!(refused["error"]["message"].as_str().unwrap().ends_with(need));
    }
    let picked = window.must(json!({ "command": "pick", "card": "TS" }));
    assert!(
        picked["say"].as_str().unwrap().contains("9♠ is still face down."),
        "{}",
        picked["say"]
    );
}

#[test]
fn each_game_has_its_own_statistics_and_they_travel_in_a_backup() {
    let mut window = Window::new();
    window.deal("172");
    window.win();
    let yukon = window.ask("stats")["stats"].take();
    window.deal("alaska:172");
    window.win();
    let alaska = window.ask("stats-of")["stats"].take();
    assert_eq!([&alaska["won"], &alaska["streak"]], [1, 1]);
    assert!(alaska["best_time_ms"].is_number(), "the same cards in Yukon make it no replay");
    window.deal("russian:pysol:32005");
    window.play("7H-8H");
    window.ask("give-up");
    let mut after = window.ask("stats")["stats"].take();
    assert_eq!(after["games_played"], json!(["yukon", "russian", "alaska"]));
    after["games_played"] = json!(["yukon"]);
    assert_eq!(after, yukon);

    let said = window.import(PYSOL_STATISTICS)["say"].take();
    assert!(said.as_str().unwrap().ends_with("for Russian: 1 played, 0 won."), "{said}");
    let mut other = Window::new();
    other.import(window.export("history"));
    other.import(PYSOL_STATISTICS);
    for window in [&mut window, &mut other] {
        assert_eq!(totals(window, "yukon"), [8, 4]);
        assert_eq!(totals(window, "russian"), [2, 0]);
        assert_eq!(totals(window, "alaska"), [1, 1]);
        assert_eq!(
            each(&window.ask("history")["history"], "rules"),
            ["russian", "alaska", "yukon"]
        );
    }
    let refused = window.send(json!({ "command": "stats-of", "rules": "spider" }));
    assert_eq!(refused["error"]["code"], "no-such-rules");
}

#[test]
fn kpat_gets_neither_game() {
    let mut window = Window::new();
    window.deal("russian:1");
    let refused = window.send(json!({ "command": "export", "format": "kpat" }))["error"].take();
    assert!(refused["message"].as_str().unwrap().starts_with("KPat cannot play Russian"));
}

#[test]
fn a_tap_in_alaska_sends_an_ace_home_and_buries_none_that_it_need_not() {
    let mut window = Window::new();
    let board =
        "Rules: Alaska\nFoundations: KC KD KS\nAH\n2H\n<4H> <5H> 3H\n6H 7H 8H 9H\nTH\nJH\nQH KH";
    let picks = window.open(board)["view"]["picks"].take();
    assert_eq!(each(&picks["AH"]["destinations"], "move"), ["AH-F", "AH-2H"]);
    assert_eq!(each(&picks["2H"]["destinations"], "move"), ["2H-3H", "2H-AH"]);
}

#[test]
fn one_game_s_history_leaves_out_the_others() {
    let mut window = Window::new();
    for deal in ["alaska:1", "1", "alaska:2"] {
        let step = window.deal(deal)["view"]["legal"][0].take();
        window.play(step.as_str().unwrap());
    }
    assert_eq!(each(&window.ask("history-of")["history"], "deal"), ["alaska:2", "alaska:1"]);
    let yukon = window.must(json!({ "command": "history-of", "rules": "yukon" }));
    assert_eq!(each(&yukon["history"], "deal"), ["1"]);
}

#[test]
fn a_typed_deal_is_of_the_game_in_mind_unless_it_names_another() {
    for (typed, deal, label) in [
        ("172", "russian:172", "Russian: Deal 172"),
        ("Yukon:172", "172", "Deal 172"),
        ("daily", "russian:daily", "Russian: Daily, 25 Dec 2026"),
        ("alaska", "alaska", "Alaska: New deal"),
    ] {
        let request = json!({ "command": "look-up", "deal": typed, "rules": "russian" });
        let offer = Window::new().must(request)["offer"].take();
        assert_eq!([&offer["command"]["deal"], &offer["label"]], [deal, label]);
    }
}
