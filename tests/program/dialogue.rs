use crate::home::{Home, LOST_GAME, deal_one_after, winning_line};

#[track_caller]
pub fn assert_in_order(transcript: &str, parts: &[&str]) {
    let mut rest = transcript;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("no {part} in {rest}") };
        rest = after;
    }
}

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
    let input = "help\n3\nwhere 5c\nmoves\n8d 6h\nfly\nnext\n9x\nts\nth js\nundo\nREDO\nboard\ndeal 2\nback\nrecord\nrules\nquit\nundo\n";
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
    let parts = [
        "can no longer be won",
        "Move 8, 2 of hearts onto 3 of spades, lost the game",
        "lost the game",
        "Took back 3 moves",
        "Yes, you can",
        "Hint: ",
        "Playing on from move 3",
        "Here is a win",
        "Stopped",
        "Moves: 5.",
    ];
    assert_in_order(&transcript, &parts);
    let transcript = home
        .ask("play --plain", &format!("solution\n{}stats\nhistory\nreview 1", "\n".repeat(200)));
    assert!(
        ["Won with help: 1", "Deal 7: Won with help", "You won in "]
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
    assert!(home.ask("play --plain 2", "").contains("Type back"));
}

#[test]
fn lines_are_listed_and_returned_to() {
    let home = Home::new();
    let transcript =
        home.ask("play --plain 1", "ts\nth js\nrestart\n8d\nlines\nline 3\nline 2\nrecord");
    assert_in_order(
        &transcript,
        &["1. On the table now", "2. ", "no such try", "Home: Ace", "TS-JD TH-JS"],
    );
}

#[test]
fn games_are_left_unfinished_continued_and_given_up() {
    let home = Home::new();
    home.ask("play --plain 1", "ts");
    let input = "9c\ndeal daily:2026-12-25\nhint\nplay\nback\ndeal daily:2026-12-25\nunfinished\n\
                 give up 3\ngive up 9\ncontinue 2\nstats\ndeal 2\nstats";
    let parts = [
        "Type afresh",
        "3. ",
        "no such game",
        "Deal 172, after one move",
        "Played: 1",
        "Unfinished: 2",
        "counts as a loss",
        "Played: 2",
        "Unfinished: 1",
    ];
    assert_in_order(&home.ask("play --plain 172", input), &parts);
}

#[test]
fn what_stands_is_said_once_with_its_offers_and_again_on_request() {
    let home = Home::new();
    home.ask("settings live_verdict on", "");
    let game = home.file("lost", LOST_GAME);
    let transcript = home.ask(&format!("play --plain {game}"), "verdict\n3\nfly\nstatus\nrewind");
    let counts = ["can no longer be won", "rewind (", "Cannot be won.", "Can be won."];
    assert_eq!(counts.map(|part| transcript.matches(part).count()), [2, 2, 2, 1], "{transcript}");
}

#[test]
fn a_pasted_record_is_opened_and_its_moves_are_not_played_here() {
    let home = Home::new();
    let record = "Format: yukon-record 1\nDeal: 1\nMoves: 8D-9C\nTS-JD\n";
    for ending in ["\nstatus", "status", ""] {
        let transcript = home.ask("play --plain 1", &format!("{record}{ending}"));
        assert!(transcript.contains("Deal 1, after 2 moves") && !transcript.contains("on top"));
    }
}

#[test]
fn records_are_given_with_and_without_help() {
    let home = Home::new();
    home.ask("play --plain 1", &winning_line("1").join("\n"));
    let transcript =
        home.ask("play --plain 2", &format!("hint\n{}\nstats", winning_line("2").join("\n")));
    assert_in_order(
        &transcript,
        &["Won with help: 1", "Best time:", "without help: ", "Fewest moves:", "without help: 93"],
    );
}

#[test]
fn a_no_is_followed_by_why() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let transcript = home.ask(&format!("play --plain {game}"), "verdict\nwhy\nnext");
    assert_in_order(
        &transcript,
        &["no longer be won", " why", "needed that", "stuck for good", "Type "],
    );
}

#[test]
fn a_hint_comes_in_stages_and_its_plan_is_read_whole() {
    let home = Home::new();
    let (deal, plan) = home.deal_with_a_plan();
    let transcript =
        home.ask(&format!("play --plain {deal}"), "nudge\nhint\nplan\nnext\nearlier\nguide");
    let last = format!("({}) ", plan.len());
    let parts = [
        "Look at column",
        "Type hint",
        "Hint: ",
        " or plan",
        "(1) ",
        &last,
        "Step 1 of",
        "Step 2 of",
        "Step 1 of",
        "9. Let a column wait",
    ];
    assert_in_order(&transcript, &parts);
}

#[test]
fn a_review_has_its_moments_its_reason_and_the_lines_taken_back() {
    let home = Home::new();
    let game = home.file("lost", LOST_GAME);
    let input = "moments\nreview\nmoments\nmoment 99\nat 7\nwatch\nnext\ndone\ntry\n2h 3s\ndone\naccuracy\nreason\nface up 0\nrewind\nmoment 1\nreview\n\
                 undone\nundone 1\nmoment 1\nfrom 9\nstatus";
    let parts = [
        "Type review first",
        "Accuracy ",
        "Moments that mattered:",
        "nothing with that number",
        "2 of diamonds needed that 3 of spades",
        "Step 1 of ",
        "Step 2 of ",
        "Find a better move",
        "is the move that you played",
        "Accuracy starts at 100",
        "stuck for good",
        "Face down in column 2: 8 of spades.",
        "Took back",
        "Type review first",
        "your earlier tries",
        "1. On an earlier try, move 8",
        "lost the game",
        "was ",
        "Moves: 9.",
    ];
    let transcript = home.ask(&format!("play --plain {game}"), input);
    assert_in_order(&transcript, &parts);
    assert!(transcript.is_ascii());
}

#[test]
fn a_pause_lasts_until_the_cards_are_read() {
    let said = Home::new().ask("play --plain 1", "5c 6h\npause\nstatus\n1\nstatus\n");
    assert_eq!(said.matches("The game is paused.").count(), 2, "{said}");
    assert!(said.contains("go on"), "{said}");
}
