//! Board text and records as people type and save them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yukon_core::{Deal, Fault, MAX_INPUT_BYTES, MAX_MOVES, Record};
use yukon_typed::{Cause, Error, decode};

use crate::Typed;

const BOARD: &str = "Foundations: 2C 2H
JD TS 3S
2D AS QH TD JH TC 9C 8D 7S 6H 5C 4H 4S 7D QS 8C
<9H> <KD> KH QC QD JS TH 6D 6C 5H
<JC> <KC> 3H 2S
<5D> 9S 7H
-
<7C> <AD> <9D> <4C> <4D> <8H> <5S> <KS> 3C 8S 3D 6S
";
const RECORD: &str = "Format: yukon-record 1\nRules: Yukon\nDeal: 1\nMoves: 5C-6H TS-JD TH-JS\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Record, Error> {
    decode(bytes.as_ref()).record()
}

fn complaint(text: &str) -> String {
    text.complaint()
}

fn with_lines(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

/// The text with `10` for `T`, and these signs for the suits.
fn with_suits(text: &str, suits: [&str; 4]) -> String {
    let cards = yukon_core::Card::all();
    cards.fold(text.to_owned(), |text, card| {
        text.replace(&card.to_string(), &format!("{}{}", card.rank(), suits[card.suit() as usize]))
    })
}

fn spellings(text: &str) -> Vec<String> {
    let mut all = vec![
        text.to_lowercase(),
        text.to_uppercase(),
        text.trim_end().to_owned(),
        with_suits(text, ["C", "D", "H", "S"]),
        with_suits(text, ["♣", "♦", "♥", "♠"]),
        with_suits(text, ["♧", "♢", "♡", "♤"]),
        with_suits(text, ["♣\u{fe0f}", "♦\u{fe0f}", "❤\u{fe0f}", "♠\u{fe0e}"]),
        with_suits(text, [" ♣", " ♦", " ♥", " ♠"]),
        with_lines(text, |_, line| format!("  {line}\t ")),
        with_lines(text, |_, line| format!("\"{line}\",,")),
        with_lines(text, |_, line| format!("{line} # 8H-9S, perhaps")),
        format!("```text\n{text}```\n"),
        format!("{text}\u{1a}"),
        text.replace('-', "–"),
        text.replace(':', "："),
        text.replace(':', ","),
    ];
    let line_ends = ["\r\n", "\r", "\n\n", "\r\r\n", "\n;;;\n", "\n# 8H\n", "\u{2028}"];
    all.extend(line_ends.map(|end| text.replace('\n', end)));
    let gaps = ["\t", ",", ", ", ";", "\u{a0}", "\u{202f}", "   ", " | ", " \u{200b}"];
    all.extend(gaps.map(|gap| text.replace(' ', gap)));
    all.extend(
        [
            "My game",
            "Yukon: Tuesday's game\n=====",
            "2026-12-25",
            "Deal of the day",
            "Deal 99",
            "Foundation practice",
            "Moves that win",
            "As dealt",
            "3 December",
            "Ciyaartii maanta",
        ]
        .into_iter()
        .filter(|title| text == BOARD || !title.starts_with("Deal"))
        .map(|title| format!("{title}\n{text}")),
    );
    all
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let mut all = vec![text.as_bytes().to_vec(), marked.as_bytes().to_vec()];
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        all.extend([utf16(&marked, order)]);
    }
    all
}

#[test]
fn every_spelling_in_every_encoding_gives_the_same_game() {
    for text in [BOARD, RECORD] {
        let game = read(text).unwrap();
        for spelling in spellings(text) {
            for bytes in encodings(&spelling) {
                assert_eq!(read(bytes).as_ref(), Ok(&game), "{spelling}");
            }
        }
    }
}

#[test]
fn what_is_read_is_written_the_same() {
    assert_eq!(BOARD.table().unwrap().to_string(), BOARD);
    assert_eq!(read(RECORD).unwrap().to_string(), RECORD);
}

#[test]
fn windows_1252_is_refused_where_it_matters() {
    assert_eq!(read(b"Caf\xe9\nDeal: 1\nMoves: 5C-6H TS-JD TH-JS"), read(RECORD));
    let dashed = read(b"Deal: 1\nMoves: 5C\x966H");
    assert_eq!(dashed, Err(Error { line: Some(2), cause: Cause::Encoding }));
}

#[test]
fn columns_may_be_numbered() {
    for label in ["N: ", "N. ", "N) ", "N ", "N\t", "N,", "(N) ", "Column N: ", "col N - ", "CN: "]
    {
        for first in [0, 1] {
            let numbered = with_lines(BOARD, |index, line| match index {
                0 => line.to_owned(),
                _ => label.replace('N', &(index - 1 + first).to_string()) + line,
            });
            assert_eq!(read(&numbered), read(BOARD), "{numbered}");
        }
    }
}

#[test]
fn a_bare_number_is_an_empty_column() {
    let numbered = read("Foundations: KC KD QH KS\n1\n2 KH\n3\n4\n5\n6\n7").unwrap();
    assert_eq!(numbered.position().to_string(), "Foundations: KC KD QH KS\n-\nKH\n-\n-\n-\n-\n-\n");
}

#[test]
fn boards_may_be_typed_loosely() {
    let foundations_last = format!("{}Foundations: 2H 2C", BOARD.split_once('\n').unwrap().1);
    let loose = [
        BOARD.replace("> <", " "),
        BOARD.replace("> ", ">"),
        BOARD.replace("JD TS 3S", "JDTS3S"),
        BOARD.replace("\n-", "\n(empty)"),
        BOARD.replace("2C 2H", "2C - 2H -"),
        foundations_last,
    ];
    for text in loose {
        assert_eq!(read(&text), read(BOARD), "{text}");
    }
}

#[test]
fn records_may_be_typed_loosely() {
    for text in [
        "Deal: 1\n5C-6H\nTS-JD\nTH-JS",
        "deal #1\nmoves\n1. 5c 6h 2. 10s jd 3. th js",
        "1\nMoves: 5C>6H, TS -> JD; TH → JS",
        "kpat:1\n5C-7 TS-1 TH-3",
        "Deal: #1 # the first\nDate: 2026-12-25\nMoves: 5C TS\nNote: TH is next\nTH",
        "Rules: Yukon Solitaire\nDeal = 1\nMove: 5C-6H\nMove: TS-JD\nMove: TH-JS",
        &RECORD.replace('\n', " "),
    ] {
        assert_eq!(read(text), Ok(read(RECORD).unwrap()), "{text}");
    }
}

#[test]
fn a_record_may_name_its_game_and_its_deal_in_any_place() {
    let written = "Format: yukon-record 1\nRules: Alaska\nDeal: alaska:pysol:32002\nMoves: 2C-AC\n";
    for text in [
        &written.replace('\n', " "),
        "Rules: alaska solitaire\nDeal: #00000000000000032002 # a note\nMoves: 2c ac",
        "alaska:pysol:32002\nMoves: 2c ac",
        "Deal: pysol:32002\nMoves: 2c ac\nRules: Alaska",
    ] {
        assert_eq!(read(text).unwrap().to_string(), written, "{text}");
    }
}

#[test]
fn a_deal_alone_is_a_game() {
    for deal in ["7", "172", "kpat:172", "pysol:32001", "pysol:ms40000"] {
        assert_eq!(read(format!("{deal}\n")), Ok(Record::new(deal.parse::<Deal>().unwrap())));
    }
}

#[test]
fn a_deal_may_be_given_with_its_own_board() {
    let board = Deal::kpat(1).unwrap().layout().to_string();
    assert_eq!(read(RECORD.replace("Moves", &(board + "Moves"))), read(RECORD));
}

#[test]
fn unknown_cards_stay_unknown_unless_only_one_is() {
    let one = BOARD.replace("<9H>", "<??>");
    assert_eq!(read(&one), read(BOARD));
    let two = one.replace("<JC>", "<??>");
    assert_eq!(two.table().unwrap().to_string(), two);
}

#[test]
fn a_fault_in_a_board_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("8D", "8H", "Doubled { card: 8H, lines: Some((3, 8)), missing: {8D} }"),
        ("8D", "8C", "Doubled { card: 8C, lines: Some((3, 3)), missing: {8D} }"),
        ("JD", "JD AC", "Doubled { card: AC, lines: Some((1, 2)), missing: {} }"),
        (" 8D 7S", "", "Missing { cards: {7S, 8D}, unknown: 0 }"),
        ("<9H> <KD> KH", "<??> <??>", "Missing { cards: {9H, KD, KH}, unknown: 2 }"),
        ("<9H>", "<9H> <??>", "Missing { cards: {}, unknown: 1 }"),
        ("8D", "8X", "3: NotACard(8X)"),
        ("8D", "1D", "3: NotACard(1D)"),
        ("<9H>", "<9>", "4: UnclearFaceDown"),
        ("JD TS", "JX TX", "2: NotACard(JX)"),
        ("JD TS 3S", "JX", "2: NotACard(JX)"),
        ("JD TS 3S", "1: JX", "2: NotACard(JX)"),
        ("2C 2H", "2C 2X", "1: NotACard(2X)"),
        ("Foundations", "Fondations", "1: NotACard(Fondations)"),
        ("2C 2H", "AC 2C 2H", "1: SecondFoundation(2C)"),
        ("<JC> <KC>", "<JC <KC>", "5: Bracket"),
        ("<JC> <KC>", "JC> KC>", "5: Bracket"),
        ("<KD> KH", "KD <KH>", "4: FaceDownOnTop"),
        ("\n-", "\n", "ColumnCount(6)"),
        ("\n-", "\n-\n-\n-", "9: ColumnCount(9)"),
        ("<5D> 9S 7H\n-", "<??> 9S\n<??>", "7: UnknownOnTop"),
    ] {
        assert_eq!(complaint(&BOARD.replace(right, wrong)), message);
    }
}

#[test]
fn a_fault_in_a_record_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("record 1", "record 2", "1: UnknownFormat(yukon-record 2)"),
        ("Rules: Yukon", "Rules: Moosehide", "2: OtherRules(Moosehide)"),
        ("Rules: Yukon", "Rules,Klondike", "2: OtherRules(Klondike)"),
        ("Deal: 1", "Deal: one", "3: NotADeal(one)"),
        ("Deal: 1", "Deal: 1,000", "3: NotADeal(1 000)"),
        ("Deal: 1", "Deal: 0", "3: NoSuchDeal { text: 0, last: 2147483647 }"),
        ("Deal: 1\n", "", "NoGame"),
        ("TS-JD", "\nTS-JX", "5: NotAMove(TS-JX)"),
        ("TS-JD", "TS - JX", "4: NotAMove(TS - JX)"),
        ("TS-JD", "\n\n8D-6H", "6: IllegalMove { number: 2"),
        ("TS-JD", "KH", "4: IllegalMove { number: 2"),
    ] {
        let complaint = complaint(&RECORD.replace(right, wrong));
        assert!(complaint.starts_with(message), "{complaint}");
    }
}

#[test]
fn no_line_that_may_be_a_move_is_passed_over() {
    for (text, message) in [
        ("Deal: 1\nTX-JD", "2: NotAMove(TX-JD)"),
        ("Deal: 1\nTX-JD\n2C-F", "2: NotAMove(TX-JD)"),
        ("Deal: 1\nMvoes: 2C-F", "2: UnknownLine(Mvoes: 2C-F)"),
        ("Deal: 1\nMoves: 2C-F\nKH: E", "3: NotAMove(KH:)"),
        (&format!("{BOARD}KX-E"), "9: NotAMove(KX-E)"),
    ] {
        assert_eq!(complaint(text), message);
    }
}

#[test]
fn a_second_game_is_never_passed_over() {
    let dealt = Deal::kpat(1).unwrap().layout().to_string();
    for (text, line) in [
        ("172\n173", 2),
        ("Deal 172\nDeal 173", 2),
        ("pysol:1\npysol:2", 2),
        (&RECORD.repeat(2), 7),
        (&BOARD.repeat(2), 9),
        (&dealt.repeat(2), 8),
        (&format!("Deal: 2\n{dealt}"), 2),
    ] {
        assert_eq!(read(text), Err(Fault::SecondGame.on(line).into()), "{text}");
    }
}

#[test]
fn binary_input_is_not_text() {
    for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\r"[..], b"D\0e\0a\0l\0", &[0; 64]] {
        assert_eq!(read(bytes), Err(Cause::NotText.into()));
    }
}

#[test]
fn quoted_text_is_short_and_cannot_steer_a_terminal() {
    let message = complaint(&format!("Deal: \x1b[2J{}", "x".repeat(1000)));
    assert!(message.len() < 100 && !message.contains('\x1b'), "{message}");
}

#[test]
fn the_limits_are_exact() {
    let hops = |count| {
        let hops = ["KH-E ", "KH-7 "].into_iter().cycle().take(count);
        format!(
            "Foundations: KC KD QH KS\nKH\n-\n-\n-\n-\n-\n-\nMoves: {}",
            String::from_iter(hops)
        )
    };
    assert_eq!(read(hops(MAX_MOVES)).unwrap().moves().len(), MAX_MOVES);
    assert_eq!(read(hops(MAX_MOVES + 1)).unwrap_err().cause, Cause::Plain(Fault::TooManyMoves));
    let padded = RECORD.to_owned() + &" ".repeat(MAX_INPUT_BYTES - RECORD.len());
    assert_eq!(read(&padded), read(RECORD));
    assert_eq!(read(padded + " "), Err(Fault::TooLarge.into()));
}

/// Work that grew with the square of the input would keep this test from ever ending.
#[test]
fn long_runs_of_anything_are_refused() {
    for run in [
        "8H ",
        "<",
        "<>",
        "2 ",
        "1",
        "-",
        "a",
        "a\n",
        "-\n",
        "daily:",
        "Deal: ",
        "Rules: Yukon ",
        "1. ",
    ] {
        for opening in ["", "Foundations: ", "Deal: 1\nMoves: 8H-9S "] {
            let text = opening.to_owned() + &run.repeat((1 << 20) / run.len());
            assert!(read(text).is_err(), "{opening}{run}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn one_wrong_character_in_a_board_is_noticed_or_harmless(
        index in 0..BOARD.len(),
        sign in proptest::option::of(b' '..=b'~'),
    ) {
        let mut mistyped = BOARD.as_bytes().to_vec();
        mistyped.splice(index..=index, sign);
        if let Ok(game) = read(mistyped) {
            prop_assert_eq!(Ok(game), read(BOARD));
        }
    }
}
