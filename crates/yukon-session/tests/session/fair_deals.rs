//! Fair deals, and the reserve of them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use yukon_coach::{Difficulty, is_fair};
use yukon_session::{Answer, Job, MemoryStorage, Session};

use crate::window::{Disk, Window};

/// Russian's fair deals are by far the quickest to find.
fn russian_player(disk: &Disk) -> Window {
    let mut window = disk.window();
    set(&mut window, json!({ "rules": "russian" }));
    window
}

fn set(window: &mut Window, change: Value) {
    window.must(json!({ "command": "settings", "change": change }));
}

/// The key of the follow-up that asks for a deal to be found.
fn preparation(window: &mut Window) -> Option<Value> {
    let follow_ups = window.ask("view")["situation"]["follow_ups"].take();
    let is_it = |it: &&Value| it["command"]["command"] == "prepare";
    follow_ups.as_array().unwrap().iter().find(is_it).map(|it| it["key"].clone())
}

fn reserve(disk: &Disk) -> Vec<Value> {
    let reserve: Value = serde_json::from_slice(&disk.get("next.json")).unwrap();
    reserve["deals"].as_array().unwrap().iter().map(|kept| kept[0].clone()).collect()
}

/// A player who has used every starter of Russian Solitaire.
fn hasty_player(disk: &Disk) -> Window {
    let mut window = russian_player(disk);
    window.deal("russian:1");
    let file = include_str!("../../src/deal/starters/russian.txt");
    let lines = file.lines().skip(1).zip(["easy", "medium", "hard"]);
    let used = lines.flat_map(|(line, level)| {
        line.split(' ').map(move |number| json!([format!("russian:{number}"), level]))
    });
    let reserve = json!({ "coach": "", "deals": [], "used_starters": Vec::from_iter(used) });
    disk.put("next.json", reserve.to_string().as_bytes());
    window
}

/// Finds a deal of each level that is wanted.
fn prepare_three(window: &mut Window, disk: &Disk) -> Vec<Value> {
    (0..3).for_each(|_| drop(window.ask("prepare")));
    reserve(disk)
}

fn begin(window: &mut Window, command: &str) -> Answer {
    window.session.handle_json(&json!({ "command": command }).to_string(), window.now)
}

fn job(window: &mut Window, command: &str) -> Job {
    let Answer::Later(job) = begin(window, command) else { panic!("{command} took no search") };
    job
}

/// A new deal's name and level, and whether the player had to wait for it.
fn deal(window: &mut Window) -> (Value, Value, bool) {
    let answer = begin(window, "new");
    let has_waited = matches!(answer, Answer::Later(_));
    let mut reply = serde_json::to_value(window.session.wait_for(answer, window.now)).unwrap();
    (reply["view"]["deal"].take(), reply["game"]["level"].take(), has_waited)
}

/// Plays hint after hint, in a window of its own.
fn hints_win(deal: &Value, auto_home: bool, reloads: bool) -> bool {
    let disk = Disk::default();
    let mut window = disk.window();
    set(&mut window, json!({ "auto_home": auto_home }));
    let mut reply = window.deal(deal.as_str().unwrap());
    while reply["view"]["status"] == "playing" {
        window = if reloads { disk.window() } else { window };
        let step = window.ask("hint")["hint"]["move"].take();
        reply = window.must(json!({ "command": "move", "move": step, "auto": true }));
    }
    reply["view"]["status"] == "won"
}

#[test]
fn a_newcomers_first_deal_is_easy_and_the_hints_win_it_in_every_game() {
    for rules in ["yukon", "russian", "alaska"] {
        let mut window = Disk::default().window();
        set(&mut window, json!({ "rules": rules }));
        let (deal, level, has_waited) = deal(&mut window);
        assert_eq!((level, has_waited), (json!("easy"), false), "{deal}");
        assert!(hints_win(&deal, true, false) && hints_win(&deal, false, false), "{deal}");
    }
}

#[test]
fn the_hints_win_at_every_level_however_they_are_followed() {
    let mut window = hasty_player(&Disk::default());
    for (name, difficulty) in
        [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)]
    {
        set(&mut window, json!({ "difficulty": name }));
        let (deal, level, _) = deal(&mut window);
        let start = window.session.position().unwrap();
        assert_eq!((level, Difficulty::of(start), is_fair(start)), (json!(name), difficulty, true));
        for (auto_home, reloads) in [(true, false), (false, false), (true, true), (false, true)] {
            assert!(hints_win(&deal, auto_home, reloads), "{deal} {auto_home} {reloads}");
        }
    }
}

#[test]
fn any_level_is_a_mix_and_a_lesson_leaves_a_newcomer_new() {
    let mut window = russian_player(&Disk::default());
    window.must(json!({ "command": "new", "deal": "russian:1", "practice": true }));
    assert!(matches!(deal(&mut window), (_, level, false) if level == "easy"));
    let mut levels = BTreeSet::new();
    let mut deals = std::iter::repeat_with(|| deal(&mut window).1.to_string()).skip(2).take(24);
    assert!(deals.any(|level| levels.insert(level) && levels.len() == 3));
}

#[test]
fn without_the_setting_deals_are_only_winnable_and_none_is_prepared() {
    for change in [json!({ "fair": false }), json!({ "winnable_only": false })] {
        let mut window = russian_player(&Disk::default());
        set(&mut window, change);
        let mut is_fair =
            || window.ask("new")["ok"] == true && is_fair(window.session.position().unwrap());
        assert!(!(0..20).all(|_| is_fair()));
        assert_eq!(preparation(&mut window), None);
    }
}

#[test]
fn a_hundred_deals_in_a_row_need_no_wait_and_none_comes_again() {
    let mut window = russian_player(&Disk::default());
    set(&mut window, json!({ "difficulty": "hard" }));
    window.deal("russian:1");
    assert_eq!(preparation(&mut window), None);
    let mut dealt = BTreeSet::new();
    for count in 1..=102 {
        let (deal, level, has_waited) = deal(&mut window);
        assert_eq!((level, has_waited), (json!("hard"), count > 100));
        assert_eq!(Difficulty::of(window.session.position().unwrap()), Difficulty::Hard);
        assert!(dealt.insert(deal.to_string()));
    }
}

#[test]
fn newcomers_start_with_different_deals() {
    let first = |seed| {
        let mut session = Session::new(Box::new(MemoryStorage::default()), "en", seed);
        let answer = session.handle_json(r#"{"command":"new"}"#, 0);
        session.wait_for(answer, 0);
        session.position().unwrap().to_string()
    };
    assert!(BTreeSet::from_iter((1..=10).map(first)).len() >= 8);
}

#[test]
fn each_deal_that_is_taken_is_replaced_by_a_new_one_which_comes_next() {
    let disk = Disk::default();
    let mut window = russian_player(&disk);
    set(&mut window, json!({ "difficulty": "medium" }));
    let mut dealt = vec![deal(&mut window).0];
    for _ in 0..2 {
        assert!(preparation(&mut window).is_some());
        window.ask("prepare");
        assert_eq!(preparation(&mut window), None);
        let [found] = &reserve(&disk)[..] else { panic!("one deal was taken") };
        assert!(!dealt.contains(found));
        assert_eq!(deal(&mut window), (found.clone(), json!("medium"), false));
        dealt.push(found.clone());
    }
}

#[test]
fn after_many_quick_deals_four_are_prepared_each_by_a_follow_up_of_its_own() {
    let disk = Disk::default();
    let mut window = russian_player(&disk);
    set(&mut window, json!({ "difficulty": "easy" }));
    (0..6).for_each(|_| drop(deal(&mut window)));
    let mut keys = BTreeSet::new();
    while let Some(key) = preparation(&mut window) {
        assert!(keys.insert(key.to_string()));
        window.ask("prepare");
    }
    assert_eq!(reserve(&disk).len(), 4);
}

#[test]
fn a_deal_that_comes_late_does_not_replace_what_the_player_has_turned_to() {
    let mut window = hasty_player(&Disk::default());
    let awaited = job(&mut window, "new");
    window.deal("172");
    let reply = window.session.conclude(awaited, window.now);
    assert_eq!(reply.error.unwrap().code, "outdated");
    assert_eq!(window.ask("view")["view"]["deal"], "172");
}

#[test]
fn a_prepared_deal_outlasts_the_visit_and_is_dealt_once_and_without_a_wait() {
    let disk = Disk::default();
    let mut first = hasty_player(&disk);
    let reserve = prepare_three(&mut first, &disk);
    let [mut second, mut third] = [disk.window(), disk.window()];
    let dealt = [&mut second, &mut third, &mut first].map(deal);
    assert!(dealt.iter().all(|(_, _, has_waited)| !has_waited));
    assert!(reserve.iter().all(|kept| dealt.iter().any(|(deal, ..)| deal == kept)));
    let (next, _, has_waited) = deal(&mut second);
    assert!(has_waited && !reserve.contains(&next));
    assert!(preparation(&mut first).is_some());
}

#[test]
fn a_prepared_deal_is_only_for_its_game_its_level_and_its_coach() {
    let disk = Disk::default();
    let mut window = hasty_player(&disk);
    let reserve = prepare_three(&mut window, &disk);

    set(&mut window, json!({ "difficulty": "hard" }));
    assert_eq!(deal(&mut window), (reserve[2].clone(), json!("hard"), false));
    assert!(matches!(deal(&mut window), (_, level, true) if level == "hard"));

    set(&mut window, json!({ "difficulty": "easy", "fair": false }));
    assert!(!reserve.contains(&deal(&mut window).0));
    set(&mut window, json!({ "fair": true, "rules": "alaska" }));
    assert!(deal(&mut window).0.as_str().unwrap().starts_with("alaska:"));

    set(&mut window, json!({ "rules": "russian" }));
    let kept = String::from_utf8(disk.get("next.json")).unwrap();
    for spoilt in [&kept.replace(r#""coach":""#, r#""coach":"0"#), &kept[..kept.len() - 9]] {
        disk.put("next.json", spoilt.as_bytes());
        assert!(matches!(deal(&mut window), (deal, ..) if !reserve.contains(&deal)));
        assert_eq!(window.ask("view")["notices"], Value::Null);
    }
    disk.put("next.json", kept.as_bytes());
    assert_eq!(deal(&mut window), (reserve[0].clone(), json!("easy"), false));
}

#[test]
fn a_deal_that_cannot_be_struck_off_the_reserve_is_not_dealt() {
    let disk = Disk::default();
    let mut window = russian_player(&disk);
    set(&mut window, json!({ "difficulty": "easy" }));
    window.ask("new");
    let reserve = prepare_three(&mut window, &disk);
    for (is_full, is_locked) in [(true, false), (false, true)] {
        disk.contents().is_full = is_full;
        disk.contents().is_locked = is_locked;
        assert!(matches!(deal(&mut window), (deal, _, false) if !reserve.contains(&deal)));
    }
}

#[test]
fn the_background_gives_way_to_a_player_who_waits_and_then_starts_again() {
    let mut window = hasty_player(&Disk::default());
    let key = preparation(&mut window);
    let mut background = job(&mut window, "prepare");
    assert!(!background.advance());
    let awaited = job(&mut window, "new");
    assert!(background.advance());
    assert_eq!(preparation(&mut window), None);
    window.session.conclude(awaited, window.now);
    assert!(![key, None].contains(&preparation(&mut window)));
}

#[test]
fn a_russian_deal_that_cannot_be_won_has_no_level() {
    let mut window = Window::new();
    for deal in ["russian:30", "russian:1"] {
        window.deal(deal);
        assert_eq!(window.settle()["game"]["level"], Value::Null, "{deal}");
        assert_eq!(window.ask("verdict")["verdict"], "unwinnable");
    }
}
