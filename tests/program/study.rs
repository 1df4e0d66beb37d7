//! The commands for those who study the game.

use serde_json::{Value, json};

use crate::home::{Home, LOST_GAME};

#[test]
fn a_range_of_deals_is_paragraphs_of_board_text() {
    let home = Home::new();
    let text = home.ask("deal pysol:32000..32002", "");
    let boards: Vec<_> = text.split_terminator("\n\n").collect();
    assert_eq!(boards.len(), 3);
    for (board, number) in boards.into_iter().zip(32000..) {
        let alone = home.ask(&format!("deal pysol:{number}"), "");
        assert_eq!(format!("{board}\n"), format!("# Deal pysol:{number}\n{alone}"));
        assert_eq!(home.ask("show -", board), home.ask("show -", &alone));
    }
    let refused = home.run("deal 9..1", "");
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("is not a range"));
}

#[test]
fn each_legal_move_gets_the_verdict_of_the_game_after_it() {
    let home = Home::new();
    let (before, _) = LOST_GAME.split_once(" 2H-3S").unwrap();
    let answer = home.json(&format!("solve {} --moves", home.file("before", before)));
    let legal = answer["legal"].as_array().unwrap();
    let position = before.parse::<yukon_core::Record>().unwrap().position().clone();
    assert_eq!(legal.len(), position.table().legal_moves().len());
    assert!(legal.contains(&json!({ "move": "2H-3S", "verdict": "unwinnable" })));
    assert!(legal.contains(&json!({ "move": answer["moves"][0], "verdict": "winnable" })));
    let text = home.ask("solve before --moves", "");
    assert_eq!(text.lines().count(), 1 + legal.len());
    for (row, line) in legal.iter().zip(text.lines().skip(1)) {
        let [step, verdict] = ["move", "verdict"].map(|name| row[name].as_str().unwrap());
        let after = home.file("after", format!("{before} {step}"));
        assert_eq!(home.json(&format!("solve {after}"))["verdict"], verdict, "{step}");
        assert_eq!(line, format!("  {step} {verdict}"));
    }
    assert!(home.json("solve before").get("legal").is_none());
}

#[test]
fn a_survey_of_each_deal_agrees_with_the_counts() {
    let home = Home::new();
    let rows = home.ask("survey 19..22 --each --json", "");
    let rows: Vec<Value> = rows.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["deal"])), ["19", "20", "21", "22"]);
    let count = |name: &str, word: &str| rows.iter().filter(|row| row[name] == word).count();
    assert_eq!(home.json("survey 19..22")["won"], count("verdict", "winnable"));
    assert_eq!(home.json("survey 19..22 --player coach")["won"], count("coach", "won"));
    assert_eq!(home.ask("survey 20 --each", ""), "20 unwinnable hard lost unfair\n");
}

#[track_caller]
fn refusal(home: &Home, arguments: &str, status: i32) -> String {
    let output = home.run(arguments, "");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_proof_that_solve_writes_is_verified() {
    let home = Home::new();
    home.file("lost", LOST_GAME);
    for (game, verdict) in [("1", "winnable"), ("20", "unwinnable"), ("lost", "unwinnable")] {
        assert_eq!(
            home.json(&format!("solve {game} --proof proof")),
            home.json(&format!("solve {game}"))
        );
        assert_eq!(home.json(&format!("verify {game} proof"))["verdict"], verdict);
        let piped = home.ask(&format!("solve {game} --proof -"), "");
        assert_eq!(
            home.ask(&format!("verify {game} -"), &piped),
            format!("{game} {verdict}: the proof holds.\n")
        );
    }
}

#[test]
fn russian_and_alaska_are_studied_under_their_own_rules() {
    let home = Home::new();
    for (rules, won) in [("russian", 2), ("alaska", 34)] {
        let survey = home.json(&format!("survey {rules}:1..40 --verify"));
        assert_eq!([&survey["won"], &survey["certified"]], [won, 40]);
        let game = format!("{rules}:3");
        assert!(
            home.ask(&format!("survey {game} --each"), "")
                .starts_with(&format!("{game} unwinnable "))
        );
        let answer = home.json(&format!("solve {game} --moves --proof proof"));
        let start = game.parse::<yukon_core::Deal>().unwrap().layout().start();
        assert_eq!(answer["legal"].as_array().unwrap().len(), start.table().legal_moves().len());
        assert_eq!(home.json(&format!("verify {game} proof"))["verdict"], "unwinnable");
        assert!(refusal(&home, "verify 3 proof", 1).contains("but the game is Yukon"));
    }
}

#[test]
fn verify_says_what_is_wrong_with_a_proof() {
    let home = Home::new();
    let (win, loss) = (home.ask("solve 1 --proof -", ""), home.ask("solve 20 --proof -", ""));
    home.file("loss", &loss);
    home.file("cut", &loss[..loss.len() / 2]);
    home.file(
        "forged",
        win.split("Verdict").next().unwrap().to_owned()
            + "Verdict: unwinnable\n1 not-home KS\nEnd\n",
    );
    home.file("illegal", win.replace("winnable\n", "winnable\nKS-F\n"));
    home.file("binary", [0xff, 0, 1]);
    for (arguments, words) in [
        ("verify 26 loss", "loss: This proof is for another position."),
        ("verify 20 cut", "cut short"),
        ("verify 1 forged", "claim on line 11 of the proof does not follow"),
        ("verify 1 illegal", "move on line 11 of the proof is not legal"),
        ("verify 1 binary", "not a proof"),
        ("verify 1 nowhere", "Cannot read nowhere"),
    ] {
        let error = refusal(&home, arguments, 1);
        assert!(error.contains(words) && error.lines().count() == 1, "{arguments}: {error}");
    }
}

#[test]
fn a_proof_needs_one_decided_game_and_a_file_of_its_own() {
    let home = Home::new();
    home.file("lost", LOST_GAME);
    assert!(refusal(&home, "solve lost --proof ./lost", 1).contains("the game itself"));
    assert!(
        refusal(&home, "solve 1 --proof nowhere/proof", 1).contains("Cannot write nowhere/proof")
    );
    for arguments in
        ["solve 1..2 --proof proof", "survey 1..2 --verify --player coach", "verify - -"]
    {
        refusal(&home, arguments, 2);
    }
    assert_eq!(home.json("solve 20 --nodes 1 --proof proof")["verdict"], "unknown");
    assert!(!home.path().join("proof").exists());
    assert_eq!(std::fs::read_to_string(home.path().join("lost")).unwrap(), LOST_GAME);
}

#[test]
fn a_verified_survey_certifies_every_verdict() {
    let home = Home::new();
    let (plain, verified) = (home.json("survey 1..200"), home.json("survey 1..200 --verify"));
    assert_eq!([&verified["won"], &verified["lost"]], [&plain["won"], &plain["lost"]]);
    assert_eq!([&verified["certified"], &verified["uncertified"]], [200, 0]);
    let size = home.ask("solve 20 --proof -", "").len();
    assert_eq!(
        home.json("survey 20 --verify")["proof_bytes"],
        json!({ "won": 0, "lost": size, "largest": size })
    );
    let undecided = home.json("survey 1..5 --verify --nodes 1");
    assert_eq!([&undecided["certified"], &undecided["unknown"]], [0, 5]);
}
