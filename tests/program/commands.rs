use std::io::{BufRead, BufReader};

use serde_json::{Value, json};
use yukon_core::Record;

use crate::home::{Home, LOST_GAME};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn deal_prints_before_forced_aces_and_show_after() {
    let home = Home::new();
    let dealt = home.ask("deal 2147483647", "");
    assert!(!dealt.contains("Foundations") && dealt.lines().count() == 7);
    let shown = home.ask("show 2147483647", "");
    assert!(shown.starts_with("Foundations: A"));
    assert_eq!(home.ask("show -", &dealt), shown);
}

#[test]
fn bad_input_gets_one_clear_line_and_status_1() {
    let home = Home::new();
    let board = home.ask("deal 1", "");
    home.file("doubled", board.replace("8D", "8H"));
    home.file("binary", [0x7f, b'E', b'L', b'F', 2, 1, 1, 0]);
    home.file("huge", "# \n".repeat(6 << 20));
    home.file("endless", format!("Deal: 1\nMoves: {}", "TS-JD ".repeat(100_001)));
    home.file("escape", board.replace("QC", "\x1b]0;owned"));
    home.file("cut.json", "{\"version\":1,\"deal\":");
    home.file("unknown", board.replace("<9H> <KD>", "<??> <??>"));
    for (arguments, words) in [
        ("show doubled", "doubled: 8H appears twice, on lines 4 and 7. 8D is missing."),
        ("show binary", "binary file"),
        ("show huge", "16 MB"),
        #[cfg(unix)]
        ("show /dev/zero", "16 MB"),
        ("solve endless", "100,000"),
        ("hint escape", "line 2: \"\u{fffd}]0\" is not a card"),
        ("review cut.json", "cut short at line 1"),
        ("solve 1 nowhere.txt", "Cannot read nowhere.txt"),
        ("solve unknown", "without knowing the face-down cards"),
        ("deal 0", "from 1 to 2147483647"),
        ("play --plain pysol:x", "is not a deal"),
        ("survey 9..1", "is not a range"),
        ("show", "no game yet"),
        ("review past:1", "no such game"),
        ("settings theme pink", "auto, dark, light"),
        ("play", "yukon play --plain"),
    ] {
        let output = home.run(arguments, "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len(), error.lines().count()),
            (Some(1), 0, 1),
            "{arguments}: {error}"
        );
        assert!(error.contains(words), "{arguments}: {error}");
    }
    for arguments in ["fly", "deal", "solve 1 --jobs 0", "survey 1..2 --player cat"] {
        assert_eq!(home.run(arguments, "").status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn the_engine_answers_each_line_and_goes_on_after_a_bad_one() {
    let huge = "x".repeat(23 << 20);
    let requests = [
        r#"{"command":"new","deal":"172"}"#,
        "{",
        &huge,
        r#"{"command":"move","move":"9c td"}"#,
        r#"{"command":"verdict"}"#,
    ];
    let replies = json_lines(&Home::new().ask("engine", &requests.join("\r\n")));
    assert_eq!(
        Vec::from_iter(replies.iter().map(|reply| &reply["ok"])),
        [true, false, false, true, true]
    );
    assert_eq!([&replies[2]["error"]["code"], &replies[4]["verdict"]], ["too-large", "winnable"]);
}

#[test]
fn the_example_bot_plays_to_the_end() {
    let view = crate::bot::play(&mut Home::new().command("engine"), "2").unwrap();
    assert!(view["status"] != "playing" && view["moves"].as_u64().unwrap() > 10);
}

#[test]
fn solve_answers_in_order_and_the_same_with_any_number_of_jobs() {
    let home = Home::new();
    let lost = home.file("lost", LOST_GAME);
    let output = home.ask(&format!("solve 1..200 {lost} pysol:ms40000 --json --jobs 1"), "");
    assert_eq!(home.ask(&format!("solve 1..200 {lost} pysol:ms40000 --json --jobs 3"), ""), output);
    let lines = json_lines(&output);
    assert_eq!(
        [&lines[171]["verdict"], &lines[200]["verdict"], &lines[201]["deal"]],
        ["winnable", "unwinnable", "pysol:ms40000"]
    );
    let mut won = 0;
    for (line, number) in lines.iter().zip(1..=200) {
        assert_eq!(line["deal"], number.to_string());
        let moves = Vec::from_iter(
            line["moves"].as_array().unwrap().iter().map(|step| step.as_str().unwrap()),
        );
        let record: Record = format!("Deal: {number}\nMoves: {}", moves.join(" ")).parse().unwrap();
        assert_eq!(record.position().table().is_won(), line["verdict"] == "winnable");
        won += usize::from(line["verdict"] == "winnable");
    }
    let survey = home.json("survey 1..200");
    assert_eq!(
        [&survey["deals"], &survey["won"], &survey["lost"], &survey["unknown"]],
        [200, won, 200 - won, 0]
    );
    assert_eq!(home.json("solve 1 --nodes 1")["verdict"], "unknown");
}

#[test]
fn solve_is_quiet_on_a_closed_pipe() {
    let home = Home::new();
    let mut child = home.start("solve 1..2147483647");
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("1 winnable "));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_what_is_done() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(
        &[crate::home::PROGRAM, "survey", "1..2147483647", "--json"],
        home.path(),
        (200, 24),
        &[],
    );
    crate::home::signal(pty.expect("/2,147,483,647").child.process_id().unwrap(), "INT");
    pty.expect("\"complete\":false}");
    assert_eq!(pty.child.wait().unwrap().exit_code(), 130);
    let text = pty.text();
    let partial: Value = serde_json::from_str(text[text.find('{').unwrap()..].trim()).unwrap();
    assert_eq!(partial["won"], home.json(&format!("survey 1..{}", partial["deals"]))["won"]);
}

#[test]
fn the_coach_answers_from_a_real_table_and_plays_surveys() {
    let home = Home::new();
    let board = home.ask("deal 1", "");
    let hide = |word: &str| if word.starts_with('<') { "<??>".to_owned() } else { word.to_owned() };
    let table = Vec::from_iter(
        board.lines().map(|line| Vec::from_iter(line.split(' ').map(hide)).join(" ")),
    )
    .join("\n");
    let hint = home.json("hint 1");
    assert!(hint["move"].is_string() && hint["reason"].is_string());
    assert_eq!(home.json(&format!("hint {}", home.file("table", &table))), hint);
    assert_eq!(home.ask("show table", "").trim_end(), table);
    let survey = home.json("survey 1..10 --player coach");
    assert!(survey["deals"] == 10 && survey["won"] != 0 && survey["unknown"] == 0);
}

#[test]
fn why_names_cards_only_if_the_game_is_lost() {
    let home = Home::new();
    let why = home.json(&format!("why {}", home.file("lost", LOST_GAME)));
    assert_eq!(why["verdict"], "unwinnable");
    assert!(why["cards"].as_array().unwrap().contains(&json!("2H")));
    let text = home.ask("why -", LOST_GAME);
    assert!(text.starts_with("Move 8, 2♥ onto 3♠, lost the game."), "{text}");
    assert_eq!(text.lines().next(), why["text"].as_str());
    let why = home.json("why 1");
    assert_eq!((&why["verdict"], &why["cards"]), (&json!("winnable"), &json!([])));
}

#[test]
fn review_finds_the_losing_move_of_a_record_and_of_a_past_game() {
    let home = Home::new();
    assert_eq!(home.json(&format!("review {}", home.file("lost", LOST_GAME)))["losing_move"], 8);
    assert_eq!(home.json("review 1")["losing_move"], json!(null));
    home.ask(
        "play --plain 7",
        &format!(
            "set auto_home off\n{}\nnew",
            LOST_GAME.split_once("Moves: ").unwrap().1.replace(' ', "\n")
        ),
    );
    assert!(home.ask("history", "").starts_with("past:1 "));
    assert!(home.ask("review past:1", "").contains("Move 8, 2♥ onto 3♠, lost the game."));
}

#[test]
fn games_and_statistics_travel_through_files() {
    let home = Home::new();
    home.ask("play --plain 1", "ts\nth js");
    let kpat = home.file("saved", home.ask("export --format kpat", ""));
    assert_eq!(home.ask(&format!("export {kpat}"), ""), home.ask("export", ""));
    let other = Home::new();
    other.ask("import -", &home.ask("export --format history", ""));
    assert_eq!(other.ask("show", ""), home.ask("show", ""));
    std::fs::create_dir(other.path().join(".config")).unwrap();
    other.file(".config/kpatrc", "[Scores]\ntotal10=9\nwon10=4\n");
    (0..2).for_each(|_| drop(other.ask("import --kpat", "")));
    assert_eq!(other.played_and_won(), [9, 4]);
}

#[test]
fn the_manual_and_the_completions_cover_the_commands() {
    let home = Home::new();
    for arguments in ["man", "completions bash", "completions zsh", "completions fish"] {
        let text = home.ask(arguments, "");
        assert!(
            ["survey", "review", "plain"].iter().all(|word| text.contains(word)),
            "{arguments}"
        );
    }
}
