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
    assert_eq!(home.ask("survey 20 --each", ""), "20 unwinnable hard lost\n");
}
