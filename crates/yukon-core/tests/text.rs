//! Board text and records as people type and save them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yukon_core::{Deal, Fault, Layout, MAX_INPUT_BYTES, MAX_MOVES, ReadError, Record, decode};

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

fn read(bytes: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    decode(bytes.as_ref())?.parse()
}

fn complaint(text: &str) -> String {
    read(text).expect_err(text).to_string()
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
            "8H problem",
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
        all.extend([utf16(text, order), utf16(&marked, order)]);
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
    assert_eq!(BOARD.parse::<Layout>().unwrap().to_string(), BOARD);
    assert_eq!(read(RECORD).unwrap().to_string(), RECORD);
}

#[test]
fn windows_1252_is_read() {
    assert_eq!(read(b"Caf\xe9\nDeal:\xa01\nMoves: 5C\x966H TS\x97JD TH-JS"), read(RECORD));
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
    assert_eq!(two.parse::<Layout>().unwrap().to_string(), two);
}

#[test]
fn a_fault_in_a_board_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("8D", "8H", "8H appears twice, on lines 3 and 8; 8D is missing"),
        ("8D", "8C", "8C appears twice, on line 3; 8D is missing"),
        ("JD", "JD AC", "AC appears twice, on lines 1 and 2"),
        (" 8D 7S", "", "7S 8D are missing"),
        ("<9H> <KD> KH", "<??> <??>", "9H KD KH are missing, but 2 written as unknown"),
        ("<9H>", "<9H> <??>", "no card is missing, but 1 written as unknown"),
        ("8D", "8X", "line 3: \"8X\" is not a card"),
        ("8D", "1D", "line 3: \"1D\" is not a card"),
        ("<9H>", "<9>", "line 4: \"9\" is not a card"),
        ("JD TS", "JX TX", "line 2: \"JX\" is not a card"),
        ("JD TS 3S", "JX", "line 2: \"JX\" is not a card"),
        ("JD TS 3S", "1: JX", "line 2: \"JX\" is not a card"),
        ("2C 2H", "2C 2X", "line 1: \"2X\" is not a card"),
        ("Foundations", "Fondations", "line 1: \"Fondations:\" is not a card"),
        ("2C 2H", "AC 2C 2H", "line 1: 2C is the second foundation of its suit"),
        ("<JC> <KC>", "<JC <KC>", "line 5: an angle bracket has no partner"),
        ("<JC> <KC>", "JC> KC>", "line 5: an angle bracket has no partner"),
        ("<KD> KH", "KD <KH>", "line 4: a face-down card lies on a face-up one"),
        ("\n-", "\n", "the board has 6 columns, not 7"),
        ("\n-", "\n-\n-\n-", "line 9: the board has 9 columns, not 7"),
        ("<JC>", "5: <JC>", "line 5: column 4 should come here"),
        ("<5D> 9S 7H\n-", "<??> 9S\n<??>", "line 7: an unknown card is uncovered"),
    ] {
        assert_eq!(complaint(&BOARD.replace(right, wrong)), message);
    }
}

#[test]
fn a_fault_in_a_record_is_named_with_its_line() {
    for (right, wrong, message) in [
        (
            "record 1",
            "record 2",
            "line 1: the format \"yukon-record 2\" is not known to this release",
        ),
        (
            "Rules: Yukon",
            "Rules: Moosehide",
            "line 2: the rules are \"Moosehide\", not Yukon, Russian or Alaska",
        ),
        (
            "Rules: Yukon",
            "Rules,Klondike",
            "line 2: the rules are \"Klondike\", not Yukon, Russian or Alaska",
        ),
        ("Deal: 1", "Deal: one", "line 3: \"one\" is not a deal"),
        ("Deal: 1", "Deal: 1,000", "line 3: \"1 000\" is not a deal"),
        ("Deal: 1", "Deal: 0", "line 3: there is no deal \"0\": numbers run from 1 to 2147483647"),
        ("Deal: 1\n", "", "no deal or board found"),
        ("TS-JD", "\nTS-JX", "line 5: \"TS-JX\" is not a move"),
        ("TS-JD", "TS - JX", "line 4: \"TS - JX\" is not a move"),
        ("TS-JD", "\n\n8D-6H", "line 6: move 2, 8D-6H: 8D needs a black 9"),
        ("TS-JD", "KH", "line 4: move 2, KH: KH has no move"),
    ] {
        assert_eq!(complaint(&RECORD.replace(right, wrong)), message);
    }
}

#[test]
fn no_line_that_may_be_a_move_is_passed_over() {
    for (text, message) in [
        ("Deal: 1\nTX-JD", "line 2: \"TX-JD\" is not a move"),
        ("Deal: 1\nTX-JD\n2C-F", "line 2: \"TX-JD\" is not a move"),
        ("Deal: 1\nMvoes: 2C-F", "line 2: \"Mvoes:\" is not a move"),
        ("Deal: 1\nMoves: 2C-F\nKH: E", "line 3: \"KH:\" is not a move"),
        ("2C-F\nDeal: 1", "line 1: \"-F\" is not a card"),
        (&format!("{BOARD}KX-E"), "line 9: \"KX-E\" is not a move"),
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
        assert_eq!(
            read(text),
            Err(ReadError { line: Some(line), fault: Fault::SecondGame }),
            "{text}"
        );
    }
}

#[test]
fn binary_input_is_not_text() {
    for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\r"[..], b"\xff\xfeD", b"\xff\xfe\x00\xd8", &[0; 64]] {
        assert_eq!(decode(bytes), Err(Fault::NotText));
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
    assert_eq!(read(hops(MAX_MOVES + 1)).unwrap_err().fault, Fault::TooManyMoves);
    let padded = RECORD.to_owned() + &" ".repeat(MAX_INPUT_BYTES - RECORD.len());
    assert_eq!(read(&padded), read(RECORD));
    assert_eq!(read(padded + " "), Err(Fault::TooLarge.into()));
}

/// Work that grew with the square of the input would keep this test from ever ending.
#[test]
fn long_runs_of_anything_are_refused() {
    for run in
        ["8H ", "<", "<>", "2 ", "1", "-", "a", "a\n", "-\n", "Deal: ", "Rules: Yukon ", "1. "]
    {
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
