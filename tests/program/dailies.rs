use serde_json::json;

use crate::home::Home;

const PAST_DAILY: &str = "daily:2024-02-29";

/// Wins a daily of long ago in the dialogue, and gives what that says.
fn win(home: &Home, then: &str) -> String {
    let solution = home.json(&format!("solve {PAST_DAILY}"))["moves"].take();
    let moves: Vec<String> = serde_json::from_value(solution).unwrap();
    let input = format!("set auto_home off\n{}\n{then}", moves.join("\n"));
    home.ask(&format!("play --plain {PAST_DAILY}"), &input)
}

#[test]
fn the_dialogue_and_the_command_tell_the_calendar_and_a_result() {
    let home = Home::new();
    let said = win(&home, "share\ncalendar\nshare 2024-02-28\nnew\ndaily 2024-02-29\n");
    for line in [
        "A late win goes in the calendar, but not in your streak.",
        "Yukon Solitaire daily, 29 Feb 2024\nWon late, ",
        "No help, no undo\nPlay it: yukon play daily:2024-02-29\n",
        "Missed: 1 to 28.",
        "The daily of 28 Feb 2024 is not won yet",
        "You have won this daily already.",
    ] {
        assert!(said.contains(line), "{line} is not in {said}");
    }
    let month = home.ask("calendar 2024-02", "");
    assert!(
        month.contains("\n             1   2   3   4\n") && month.contains("\n26  27  28  29+\n")
    );
    let [ours, russian] =
        ["2024-02", "russian:2024-02"].map(|at| home.json(&format!("calendar {at}")));
    assert_eq!(
        json!([ours["days"][28]["state"], russian["days"][28]["state"]]),
        json!(["won-late", "missed"])
    );
    assert_eq!(home.run("calendar 2024-13", "").status.code(), Some(1));
}

#[cfg(unix)]
#[test]
fn daily_is_the_player_s_own_day_in_every_command_but_not_in_the_protocol() {
    use jiff::tz::Offset;

    let home = Home::new();
    // One of the two is always on another date than UTC.
    for (zone, hours) in [("EAST-14", 14), ("WEST12", -12)] {
        let ask = |arguments: &str, input: &str| {
            let child = home.command(arguments).env("TZ", zone).spawn().unwrap();
            String::from_utf8(crate::home::feed(child, input).stdout).unwrap()
        };
        let date = |hours| Offset::constant(hours).to_datetime(jiff::Timestamp::now()).date();
        let dates = [hours, 0].map(date);
        let said = ["show daily", "hint daily --json"].map(|arguments| ask(arguments, ""));
        let calendar = ask("calendar --json", "");
        let protocol = ask("engine", r#"{"command":"new","deal":"daily"}"#);
        if dates != [hours, 0].map(date) {
            continue; // Midnight came in between.
        }
        let [today, in_utc] = dates;
        let dated = [format!("show daily:{today}"), format!("hint daily:{today} --json")];
        assert_eq!(said, dated.map(|arguments| home.ask(&arguments, "")));
        assert!(calendar.contains(&format!(r#""today":"{today}""#)), "{calendar}");
        assert!(protocol.contains(&format!(r#""daily":"{in_utc}""#)), "{protocol}");
    }
}

#[cfg(unix)]
#[test]
fn the_screen_s_calendar_crosses_months_and_plays_the_chosen_day() {
    let home = Home::new();
    win(&home, "");
    let mut pty = crate::screen::play(&home, PAST_DAILY);
    pty.expect("Well played").keys("#").expect("[29+]").expect("No help, no undo");
    pty.keys("c").expect("Copied");
    pty.keys("\x1b[B").expect("7 Mar 2024: Missed").keys("\r").expect("Daily, 7 Mar 2024");
}
