use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::window::{DAY, Disk, NOON, Window, codes, each, offers};

const HOUR: u64 = DAY / 24;

impl Window {
    fn calendar(&mut self, at: &str) -> Value {
        self.must(json!({ "command": "calendar", "at": at }))["calendar"].take()
    }

    fn day(&mut self, at: &str) -> Value {
        let mut calendar = self.calendar(at);
        let chosen = calendar["chosen"].as_u64().unwrap() as usize;
        calendar["days"][chosen].take()
    }

    fn streaks(&mut self) -> [u64; 2] {
        let calendar = self.calendar("daily");
        ["streak", "best_streak"].map(|name| calendar[name].as_u64().unwrap())
    }

    fn begin(&mut self, deal: &str) -> Value {
        let step = self.visit(deal)["view"]["legal"][0].take();
        self.play(step.as_str().unwrap())
    }

    fn win_on(&mut self, day_of_december: u64, deal: &str) {
        self.now = NOON + day_of_december * DAY - 25 * DAY;
        self.visit(deal);
        self.win();
    }
}

#[test]
fn the_calendar_tells_each_day_up_to_today_and_travels_in_a_backup() {
    let mut window = Window::new();
    for day in [18, 19, 20, 23, 24] {
        window.win_on(day, "daily");
    }
    window.win_on(25, "daily:2026-12-22");
    window.begin("daily:2026-12-21");
    window.visit("daily:2026-12-17");
    let calendar = window.calendar("2026-12");
    let states = each(&calendar["days"], "state")[16..].join(" ");
    assert_eq!(states, "missed won won won unfinished won-late won won open");
    assert_eq!(window.streaks(), [2, 3]);
    let shape = ["length", "first_weekday", "chosen", "earlier", "later", "won", "won_late"];
    assert_eq!(
        json!(shape.map(|name| &calendar[name])),
        json!([31, 1, 24, "yukon:2026-11-30", null, 5, 1])
    );
    let mut other = Window::new();
    other.import(window.export("history"));
    assert_eq!(other.calendar("2026-12")["days"], calendar["days"]);
}

#[test]
fn a_streak_lasts_through_today_and_a_late_win_does_not_mend_it() {
    let mut window = Window::new();
    window.win_on(23, "daily");
    window.now += DAY + 11 * HOUR;
    assert_eq!(window.streaks(), [1, 1]);
    window.now += HOUR;
    assert_eq!(window.streaks(), [0, 1]);
    window.win_on(25, "daily:2026-12-24");
    assert!(window.calendar("2026-12-24")["after_win"].as_str().unwrap().starts_with("A late win"));
    window.visit("daily");
    window.win();
    assert_eq!(window.streaks(), [1, 1]);
}

#[test]
fn the_day_ends_at_the_player_s_own_midnight() {
    let mut window = Window::new();
    window.now = NOON + 18 * HOUR;
    assert_eq!(
        window.calendar("daily")["next_daily"],
        "The next daily comes at midnight UTC, in 18 h 0 min."
    );
    window.must(json!({ "command": "visit", "deal": "daily", "utc_offset": -480 }));
    window.win();
    let calendar = window.calendar("daily");
    assert_eq!([&calendar["today"], &calendar["streak"]], [&json!("2026-12-25"), &json!(1)]);
    assert!(calendar["next_daily"].as_str().unwrap().contains("at midnight, in 1 h "));
    // A journey east does not make the win late.
    window.must(json!({ "command": "view", "utc_offset": 600 }));
    assert_eq!(window.day("2026-12-25")["state"], "won");
    assert!(each(&window.begin("daily")["situation"]["badges"], "code").is_empty());
    window.now += DAY;
    assert_eq!(each(&window.ask("view")["situation"]["badges"], "code"), ["past-day"]);
}

fn time(text: &str) -> u64 {
    text.parse::<Timestamp>().unwrap().as_millisecond() as u64
}

#[test]
fn the_countdown_is_right_on_the_nights_when_clocks_change() {
    let [new_york, santiago] = ["EST5EDT,M3.2.0,M11.1.0", "<-04>4<-03>,M9.1.6/24,M4.1.6/24"];
    for (zone, now, wait) in [
        (new_york, "2027-03-14T00:30-05", "22 h 30"),
        (new_york, "2027-03-14T12:00-04", "12 h 0"),
        (new_york, "2027-11-07T00:30-04", "24 h 30"),
        // Here midnight is skipped in September, and put off by an hour in April.
        (santiago, "2027-09-04T22:30-04", "1 h 30"),
        (santiago, "2027-04-03T22:30-03", "2 h 30"),
    ] {
        let mut window = Window::new();
        window.now = time(now);
        window.session.set_time_zone(&TimeZone::posix(zone).unwrap(), window.now);
        let calendar = window.calendar("daily");
        assert_eq!(calendar["today"], now[..10]);
        assert_eq!(
            calendar["next_daily"],
            format!("The next daily comes at midnight, in {wait} min.")
        );
    }
}

#[test]
fn a_request_s_midnight_is_believed_only_if_it_can_be_tonight_s() {
    let mut window = Window::new();
    window.now = time("2027-03-14T00:30-05");
    let tonight = time("2027-03-15T00:00-04");
    for (midnight, wait) in [(tonight, "22 h 30"), (0, "23 h 30"), (u64::MAX, "23 h 30")] {
        window.must(json!({ "command": "words", "utc_offset": -300, "midnight": midnight }));
        assert!(window.calendar("daily")["next_daily"].as_str().unwrap().contains(wait));
    }
}

#[test]
fn a_window_that_stays_open_turns_over_at_midnight() {
    let mut window = Window::new();
    let follow_ups = window.begin("daily")["situation"]["follow_ups"].take();
    let last = follow_ups.as_array().unwrap().last().unwrap();
    window.now += last["after_ms"].as_u64().unwrap();
    assert_eq!(window.now, NOON + 12 * HOUR);
    let reply = window.must(last["command"].clone());
    assert_eq!(each(&reply["situation"]["badges"], "code"), ["past-day"]);

    window.visit("daily");
    window.win();
    window.now += DAY;
    assert_eq!(
        window.calendar("daily:2026-12-26")["after_win"]
            .as_str()
            .unwrap()
            .split_once(". ")
            .unwrap()
            .1,
        "Today's daily is ready."
    );
    let opens_on =
        |window: &mut Window| window.ask("calendar")["calendar"]["chosen"].as_u64().unwrap() + 1;
    assert_eq!(opens_on(&mut window), 27);
    window.visit("daily:2026-12-03");
    assert_eq!(opens_on(&mut window), 3);
}

#[test]
fn no_future_day_is_offered_and_a_bad_one_is_refused() {
    let mut window = Window::new();
    window.begin("daily:2027-01-02");
    for at in ["2027-01", "9999-12-31", "daily:2026-12-26", "Yukon"] {
        assert_eq!(window.day(at)["date"], "2026-12-25", "{at}");
    }
    assert_eq!(window.ask("calendar")["calendar"]["days"].as_array().unwrap().len(), 25);
    assert_eq!(window.calendar("0001-01")["earlier"], Value::Null);
    assert_eq!(window.calendar("2024-02")["length"], 29);
    for at in ["", "2026-13", "2026-02-30", "daily:soon", "spider:2026-12", "é"] {
        let reply = window.send(json!({ "command": "calendar", "at": at }));
        assert_eq!(reply["error"]["code"], "bad-date", "{at}");
    }
}

#[test]
fn a_won_daily_says_so_in_any_window_and_after_any_other_try() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.visit("daily");
    let won = window.win()["game"]["id"].take();
    window.visit("daily");
    window.take("afresh");
    for window in [&mut window, &mut disk.window()] {
        let again = window.visit("daily:2026-12-25");
        assert_eq!(again["game"]["id"], won);
        assert!(again["say"].as_str().unwrap().starts_with("You have won this daily already."));
    }
    let step = window.take("afresh")["view"]["legal"][0].take();
    window.play(step.as_str().unwrap());
    let again = window.visit("daily");
    assert_eq!(again["situation"]["prompt"]["text"], "You have won this daily already.");
    assert_eq!(offers(&again), ["afresh"]);
    assert_eq!(window.day("daily")["state"], "won");
}

#[test]
fn a_won_day_opens_its_win_whatever_was_played_since() {
    let mut window = Window::new();
    window.visit("daily");
    let won = window.win();
    let see_the_game = |window: &mut Window| {
        let command = window.day("daily")["offer"]["command"].take();
        let seen = window.must(command);
        assert_eq!([&seen["game"]["id"], &seen["view"]], [&won["game"]["id"], &won["view"]]);
    };
    window.ask("restart");
    see_the_game(&mut window);
    let step = window.take("afresh")["view"]["legal"][0].take();
    let replay = window.play(step.as_str().unwrap())["game"]["id"].take();
    see_the_game(&mut window);
    assert_eq!(window.take("back")["game"]["id"], replay);
    let refused = window.send(json!({ "command": "open-win", "game": replay }));
    assert_eq!(refused["error"]["code"], "no-such-game");
}

#[test]
fn a_shared_result_names_no_card_and_owns_up_to_help_in_any_try() {
    let mut window = Window::new();
    window.win_on(24, "daily");
    let day = window.day("daily");
    assert_eq!(day["deal"], "daily:2026-12-24");
    assert_eq!(
        [&day["share"][0], &day["share"][2]],
        ["Yukon Solitaire daily, 24 Dec 2026", "No help, no undo"]
    );
    window.now += DAY;
    let number = window.visit("daily")["view"]["deal"].take();
    window.deal(number.as_str().unwrap());
    let step = window.ask("hint")["hint"]["move"].take();
    window.play(step.as_str().unwrap());
    window.ask("solution");
    assert_eq!(window.day("daily")["share"], json!([]));
    let first = window.visit("daily");
    assert_eq!(first["game"]["id"], format!("{}-0", NOON - 12 * HOUR));
    window.win();
    let share = window.day("daily")["share"].take();
    assert!(share[1].as_str().unwrap().ends_with(" · attempt 2"), "{share}");
    assert_eq!([&share[2], &share[3]], ["With help: hints, a win shown", "2 days in a row"]);
    let text = share.to_string();
    assert!(!text.contains(['♣', '♦', '♥', '♠']) && !text.contains(number.as_str().unwrap()));
}

#[test]
fn a_record_keeps_its_daily_s_date() {
    let mut window = Window::new();
    let view = window.begin("daily:2026-12-24")["view"].take();
    let record = window.export("record");
    assert!(record.contains("\nDaily: 2026-12-24\nMoves: "), "{record}");
    let forms = [record.replace('\n', " "), record.replace('\n', "\r\n"), record.to_uppercase()];
    for text in forms.iter().chain([&record]) {
        assert_eq!(Window::new().import(text)["view"], view, "{text}");
    }
    assert_eq!(Window::new().import("Deal: daily:2026-12-24")["view"]["daily"], "2026-12-24");
    let misdated = Window::new().import(record.replace("12-24", "12-23"));
    assert_eq!(
        (&misdated["view"]["daily"], codes(&misdated)),
        (&Value::Null, vec!["import-warning"])
    );
}

#[test]
fn another_player_s_win_is_not_ours() {
    let mut friend = Window::new();
    friend.win_on(25, "daily");
    let mut window = Window::new();
    assert_eq!(window.import(friend.export("record"))["view"]["status"], "won");
    assert_eq!(window.day("daily")["state"], "open");
    assert_eq!(window.visit("daily")["view"]["moves"], 0);
}

#[test]
fn the_game_says_what_a_typed_deal_means() {
    for (deal, command) in
        [(" Daily ", "visit"), ("alaska:daily:2026-12-01", "visit"), ("172", "new")]
    {
        let reply = Window::new().must(json!({ "command": "look-up", "deal": deal }));
        assert_eq!(reply["offer"]["command"], json!({ "command": command, "deal": deal.trim() }));
    }
}

#[test]
fn each_game_has_its_own_dailies_for_ever() {
    let deals = [
        ("russian", 1, [760073285, 169295577, 785395740]),
        ("alaska", 2, [614908280, 1232244448, 1089992986]),
    ];
    for (game, id, numbers) in deals {
        let mut window = Window::new();
        for (day, number) in (25..).zip(numbers) {
            let dealt = window.visit(&format!("{game}:daily:2026-12-{day}"));
            assert_eq!(dealt["view"]["deal"], format!("{game}:{number}"));
        }
        let today = window.visit(&format!("{game}:daily"))["game"].take();
        assert_eq!(today["id"], format!("{}-{id}", NOON - 12 * HOUR));
        assert_eq!(today["deal_name"], format!("{game}:daily:2026-12-25"));
        window.win();
        assert_eq!(window.ask("calendar")["calendar"]["streak"], 1);
        assert_eq!(window.streaks(), [0, 0]);
        assert_eq!(window.visit("daily")["view"]["moves"], 0);
        window.begin(&format!("{game}:daily:2026-12-24"));
        assert_eq!(Window::new().import(window.export("record"))["view"]["daily"], "2026-12-24");
    }
}

#[test]
fn a_daily_that_is_won_early_is_told_apart_from_today_s() {
    let mut window = Window::new();
    let badges = window.visit("daily:2026-12-26")["situation"]["badges"].take();
    assert_eq!(each(&badges, "code"), ["future-day"]);
    window.win();
    let calendar = window.ask("calendar")["calendar"].take();
    assert!(calendar["to_come"].as_str().unwrap().starts_with("The daily of 26 Dec 2026 is still"));
    assert_eq!([&calendar["after_win"], &calendar["won"]], [&calendar["to_come"], &json!(0)]);
    window.now += DAY;
    let calendar = window.ask("calendar")["calendar"].take();
    assert_eq!([&calendar["to_come"], &calendar["streak"]], [&Value::Null, &json!(1)]);
}

#[test]
fn a_won_daily_says_so_after_an_undo_too() {
    let disk = Disk::default();
    let mut window = disk.window();
    window.visit("daily");
    window.win();
    window.ask("undo");
    assert_eq!(disk.window().visit("daily")["say"], "You have won this daily already.");
}

#[test]
fn a_month_with_every_daily_won_earns_a_trophy() {
    let mut window = Window::new();
    for day in 1..=28 {
        let calendar = window.calendar("2026-02");
        assert_eq!([&calendar["trophies"], &calendar["trophy"]], [&json!(0), &Value::Null]);
        window.visit(&format!("daily:2026-02-{day:02}"));
        window.win();
    }
    let (february, march) = (window.calendar("2026-02"), window.calendar("2026-03"));
    assert!(february["trophy"].is_string() && march["trophy"].is_null());
    assert!(february["after_win"].as_str().unwrap().starts_with("A trophy"));
    assert_eq!(march["trophies"], 1);
    assert_eq!(each(&march["figures"], "name").last(), Some(&"trophies"));
}
