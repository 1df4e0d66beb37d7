use crate::home::{Home, LOST_GAME, deal_one_after, winning_line};

#[test]
fn a_game_is_won_in_words_alone() {
    let home = Home::new();
    let transcript = home.ask("play --plain 172", &winning_line("172").join("\n"));
    assert!(transcript.contains("You won in "));
    assert!(transcript.is_ascii() && !transcript.contains('\x1b'));
    assert_eq!(home.played_and_won(), [1, 1]);
}

#[test]
fn the_dialogue_reads_well() {
    let input = "help\n3\nwhere 5c\nmoves\n8d 6h\nfly\n9x\nts\nth js\nundo\nREDO\nboard\ndeal 2\nback\nrecord\nrules\nquit\nundo\n";
    insta::assert_snapshot!(Home::new().ask("play --plain 1", input));
}

#[test]
fn help_is_on_hand_and_is_marked() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let transcript = home.ask(
        &format!("play --plain {game}"),
        "verdict\nreview\nat 7\nrewind\nverdict\nhint\nfrom 3\nsolution\n\nnext\nstop\nstatus",
    );
    let mut rest = transcript.as_str();
    for part in [
        "can no longer be won",
        "Move 8, 2 of hearts onto 3 of spades, lost the game",
        "Move 7: ",
        "Took back 3 moves",
        "Yes, you can",
        "Hint: ",
        "Playing on from move 3",
        "Here is a win",
        "Stopped",
        "Moves: 5.",
    ] {
        rest = &rest[rest.find(part).unwrap_or_else(|| panic!("no {part} in {rest}"))..];
    }
    let transcript = home
        .ask("play --plain", &format!("solution\n{}stats\nhistory\nreview 1", "\n".repeat(200)));
    assert!(
        ["Won with help: 1", "Deal 7: Won with help", "never lost"]
            .iter()
            .all(|part| transcript.contains(part))
    );
}

#[test]
fn finish_is_announced_and_wins() {
    let home = Home::new();
    let transcript =
        home.ask(&format!("play --plain {}", home.file("game", deal_one_after(70))), "finish");
    assert!(transcript.contains("Type finish") && transcript.contains("You won in 93 moves"));
}

#[test]
fn settings_last() {
    let home = Home::new();
    home.ask("play --plain 1", "set language so\nset auto_home off");
    assert!(home.ask("settings", "").contains("auto_home off"));
    assert!(home.ask("play --plain", "8d 6h").contains("9 madow"));
}

#[test]
fn moves_may_be_typed_in_words_and_the_table_read_between_shown_moves() {
    let home = Home::new();
    let transcript = home.ask(
        "play --plain 1",
        "10 of Spades onto Jack of diamonds\nth on js\nsolution\nnext\nboard\nnext\nstatus",
    );
    assert!(transcript.contains("Moves: 4."), "{transcript}");
    assert!(home.ask("play --plain 2", "").contains("Type back to return to it"));
}
