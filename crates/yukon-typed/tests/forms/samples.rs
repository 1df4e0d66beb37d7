//! Deal 1, and a later position of it, as they may be typed or copied.

use yukon_core::{Deal, Rules};

use crate::Typed;

pub const UNKNOWN: &str = "JD
<??> 5H QC QD 5C 7S
<??> <??> KH JS TS 3S 2C
<??> <??> <??> AS QH TD JH 8D
<??> <??> <??> <??> 4H 4S 7D QS 8C
<??> <??> <??> <??> <??> TH 6D 6C TC 9C
<??> <??> <??> <??> <??> <??> 8S 3D 6S 2H 6H
";

pub const BAR: &str = "JD
2D | 5H QC QD 5C 7S
9H KD | KH JS TS 3S 2C
JC KC 3H | AS QH TD JH 8D
5D 9S 2S AH | 4H 4S 7D QS 8C
7H 5S KS 3C AC | TH 6D 6C TC 9C
7C AD 9D 4C 4D 8H | 8S 3D 6S 2H 6H
";

pub const ACROSS: &str = "JD   <??> <??> <??> <??> <??> <??>
     5H   <??> <??> <??> <??> <??>
     QC   KH   <??> <??> <??> <??>
     QD   JS   AS   <??> <??> <??>
     5C   TS   QH   4H   <??> <??>
     7S   3S   TD   4S   TH   <??>
          2C   JH   7D   6D   8S
               8D   QS   6C   3D
                    8C   TC   6S
                         9C   2H
                              6H
";

pub const DIALOGUE: &str = "No card is home.
Column 1: Jack of diamonds.
Column 2: 1 face down, then 5 of hearts, Queen of clubs, Queen of diamonds, 5 of clubs, 7 of spades.
Column 3: 2 face down, then King of hearts, Jack of spades, 10 of spades, 3 of spades, 2 of clubs.
Column 4: 3 face down, then Ace of spades, Queen of hearts, 10 of diamonds, Jack of hearts, 8 of diamonds.
Column 5: 4 face down, then 4 of hearts, 4 of spades, 7 of diamonds, Queen of spades, 8 of clubs.
Column 6: 5 face down, then 10 of hearts, 6 of diamonds, 6 of clubs, 10 of clubs, 9 of clubs.
Column 7: 6 face down, then 8 of spades, 3 of diamonds, 6 of spades, 2 of hearts, 6 of hearts.
";

pub const SCREEN: &str = r" Yukon  Deal 1 · Medium                                      Moves 0  Time 0:00
     1         2         3         4         5         6         7
 ╭ J♦ ───╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭───────╮
 │ ___/~ │ ╭ 5♥ ───╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ │       │
 │ (o.o) │ ╭ Q♣ ───╮ ╭ K♥ ───╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ │   ♣   │
 │ /=♦=\ │ ╭ Q♦ ───╮ ╭ J♠ ───╮ ╭ A♠ ───╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╭─^─^─^─╮ ╰───────╯
 ╰───────╯ ╭ 5♣ ──●╮ ╭10♠ ───╮ ╭ Q♥ ───╮ ╭ 4♥ ───╮ ╭─^─^─^─╮ ╭─^─^─^─╮
           ╭ 7♠ ──●╮ ╭ 3♠ ───╮ ╭10♦ ───╮ ╭ 4♠ ───╮ ╭10♥ ───╮ ╭─^─^─^─╮ ╭───────╮
           │ ♠   ♠ │ ╭ 2♣ ───╮ ╭ J♥ ───╮ ╭ 7♦ ───╮ ╭ 6♦ ──○╮ ╭ 8♠ ───╮ │       │
           │ ♠ ♠ ♠ │ │   ♣   │ ╭ 8♦ ───╮ ╭ Q♠ ───╮ ╭ 6♣ ───╮ ╭ 3♦ ───╮ │   ♦   │
           │ ♠   ♠ │ │       │ │ ♦ ♦ ♦ │ ╭ 8♣ ───╮ ╭10♣ ───╮ ╭ 6♠ ───╮ ╰───────╯
           ╰───────╯ │   ♣   │ │ ♦   ♦ │ │ ♣ ♣ ♣ │ ╭ 9♣ ───╮ ╭ 2♥ ───╮
                     ╰───────╯ │ ♦ ♦ ♦ │ │ ♣   ♣ │ │ ♣ ♣ ♣ │ ╭ 6♥ ──◄╮ ╭───────╮
                               ╰───────╯ │ ♣ ♣ ♣ │ │ ♣ ♣ ♣ │ │ ♥   ♥ │ │       │
                                         ╰───────╯ │ ♣ ♣ ♣ │ │ ♥   ♥ │ │   ♥   │
                                                   ╰───────╯ │ ♥   ♥ │ ╰───────╯
                                                             ╰───────╯
                                                                       ╭───────╮
                                                                       │       │
                                                                       │   ♠   │
                                                                       ╰───────╯
 5♣ needs a red 6. 6♦ is under 3 cards in column 6. 6♥ is free in column 7.

 > 5c_         Enter Play  Esc Cancel
";

#[track_caller]
fn assert_reads_as(text: &str, plain: &str) {
    assert_eq!(text.table(), Ok(plain.parse().unwrap()), "\n{text}");
}

/// Deal 1 with each column's face-down cards written by `mark`, which is given how many there are.
fn with_face_down(mark: impl Fn(usize) -> String) -> String {
    let line = |(count, line): (usize, &str)| mark(count) + &line.replace("<??> ", "") + "\n";
    UNKNOWN.lines().enumerate().map(line).collect()
}

#[test]
fn cards_before_a_bar_lie_face_down() {
    let dealt = Deal::kpat(1).unwrap().layout().to_string();
    assert_reads_as(BAR, &dealt);
    assert_reads_as(&BAR.replace(" | ", "|"), &dealt);
    assert_reads_as(&BAR.replace(" | ", " || "), &dealt);
    let in_words = BAR.replace(" | ", "; up: ").trim_end().replace('\n', "\ndown: ");
    assert_reads_as(&in_words, &dealt);
    for divider in [" face down, then ", " │ "] {
        assert_reads_as(&BAR.replace(" | ", divider), &dealt);
    }
    let flagged = dealt.replace('<', "*").replace('>', "");
    assert_reads_as(&flagged, &dealt);
}

#[test]
fn a_bar_between_every_two_cards_only_parts_them() {
    let face_up = BAR.replace(" | ", " ");
    assert_reads_as(&face_up.replace(' ', " | "), &face_up);
}

#[test]
fn face_down_cards_may_be_counted() {
    for pattern in ["N ", "N: ", "(N) ", "<N> ", "N down ", "xN ", "hidden: N, ", "<N down> "] {
        let text = with_face_down(|count| pattern.replace('N', &count.to_string()));
        assert_reads_as(&text, UNKNOWN);
        assert_reads_as(&format!("JD\n{}", text.split_once('\n').unwrap().1), UNKNOWN);
    }
    let names = ["no", "one", "two", "three", "four", "five", "six"];
    let text = with_face_down(|count| format!("{} cards face down, ", names[count]));
    assert_reads_as(&format!("JD\n{}", text.split_once('\n').unwrap().1), UNKNOWN);
}

#[test]
fn a_fresh_deal_needs_only_its_face_up_cards() {
    let bare = with_face_down(|_| String::new());
    assert_reads_as(&bare, UNKNOWN);
    assert_reads_as(&bare.replace(' ', ", ").replace("JD", "Jack of diamonds"), UNKNOWN);
    assert_reads_as(&with_face_down(|count| format!("{}: ", count + 1)), UNKNOWN);
    let ace_home = |text: &str| format!("Foundations: AS\n{}", text.replace("AS ", ""));
    assert_reads_as(&ace_home(&bare), &ace_home(UNKNOWN));
    assert!(bare.replace("AS ", "").table().is_err());
    assert!(format!("Foundations: AH\n{bare}").table().is_err());
}

#[test]
fn columns_may_be_labelled() {
    let ordinals = ["First", "2nd", "Third", "4th", "Fifth", "6th", "Seventh"];
    let labels: [&dyn Fn(usize) -> String; 3] = [
        &|index| format!("{}: ", char::from(b'A' + index as u8)),
        &|index| format!("C{} ", index + 1),
        &|index| format!("{} column: ", ordinals[index]),
    ];
    for label in labels {
        assert_reads_as(&with_face_down(|count| label(count) + &"X ".repeat(count)), UNKNOWN);
    }
}

#[test]
fn a_run_of_marks_is_as_many_cards_as_make_a_deck() {
    for mark in [
        "X", "??", "#", "*", "XX ", "### ", "[ ] ", "[##]", "(?) ", "down ", "-- ", "[--] ", "O ",
        "░░ ",
    ] {
        assert_reads_as(&with_face_down(|count| mark.repeat(count) + " "), UNKNOWN);
    }
}

#[test]
fn comments_titles_rules_and_moves_go_with_any_form() {
    for board in [BAR, ACROSS, DIALOGUE, &UNKNOWN.replace("<??>", "##")] {
        let commented = board.replace('\n', " # as dealt\n# 8H\n\n");
        let text = format!("## Tuesday\nMy game\nRules: Alaska\n{commented}Moves: 5C-6H\n");
        let fault = text.record().unwrap_err();
        assert_eq!(fault.line, Some(text.lines().count()), "{fault:?}\n{text}");
        let record = text.replace("5C-6H", "7D-8D").record().unwrap();
        assert_eq!((record.start().rules(), record.moves().len()), (Rules::Alaska, 1));
    }
}

#[test]
fn a_date_or_a_legend_is_passed_over() {
    for board in [UNKNOWN, ACROSS].map(|board| board.replace("<??>", "XXXX")) {
        for title in ["25/12/2026", "Game 3 of 5", "XXXX = face down", "Hidden cards are XXXX"] {
            assert_reads_as(&format!("{title}\n{board}"), UNKNOWN);
        }
        assert_reads_as(&format!("{board}(XXXX = face down)"), UNKNOWN);
    }
}

#[test]
fn rows_may_run_across() {
    assert_reads_as(ACROSS, UNKNOWN);
    let squeezed = |gap| {
        let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(gap) + "\n";
        String::from_iter(ACROSS.lines().map(line))
    };
    // Only a fresh deal has this shape, so the lost indents are known.
    for gap in [" ", "   ", "\t", ","] {
        assert_reads_as(&squeezed(gap), UNKNOWN);
    }
    assert_reads_as(&format!("A    B    C    D    E    F    G\n{ACROSS}"), UNKNOWN);
    let counted = "\
        | 1  | 2  | 3  | 4  | 5  | 6  | 7  |\n|----|----|----|----|----|----|----|\n\
        | 0  | 1  | 2  | 3  | 4  | 5  | 6  |\n| JD | 5H | KH | AS | 4H | TH | 8S |\n\
        |    | QC | JS | QH | 4S | 6D | 3D |\n|    | QD | TS | TD | 7D | 6C | 6S |\n\
        |    | 5C | 3S | JH | QS | TC | 2H |\n|    | 7S | 2C | 8D | 8C | 9C | 6H |\n";
    assert_reads_as(counted, UNKNOWN);
    let numbered = ACROSS.lines().zip(1..).map(|(row, number)| {
        let cells = row.as_bytes().chunks(5).map(|cell| str::from_utf8(cell).unwrap().trim());
        format!("{number},{}\n", Vec::from_iter(cells).join(","))
    });
    let heading = String::from_iter((1..=7).map(|number| format!(",Column {number}")));
    let sheet = format!("sep=,\nRow{heading}\n{}", String::from_iter(numbered));
    assert_reads_as(&sheet, UNKNOWN);
    assert_eq!(sheet.replace("Column 3", "Column 4").complaint(), "2: ColumnOrder(3)");
    assert_eq!(sheet.replace("JD", "#REF!").complaint(), "3: NotACard(#REF!)");
    assert_reads_as(&counted.replace('|', "│").replace('-', "─"), UNKNOWN);
}

#[test]
fn fc_solves_text_is_read() {
    let columns = "JD TS 3S\n2D AS QH TD JH TC 9C 8D 7S 6H 5C 4H 4S 7D QS 8C\n\
        <9H> <KD> KH QC QD JS TH 6D 6C 5H\n<JC> <KC> 3H 2S\n<5D> 9S 7H <5S>";
    let columns =
        columns.replace(" 7H <5S>", " 3C 5S KS 7H") + "\n-\n<7C> <AD> <9D> <4C> <4D> <8H> 8S 3D 6S";
    let theirs = format!("Foundations: H-2 C-2 D-0 S-0\nFreecells:\n: {columns}");
    let theirs = theirs.replace("\n-", "\n:").replace("\n<", "\n: <").replace("\n2D", "\n: 2D");
    assert_reads_as(&theirs, &format!("Foundations: 2C 2H\n{columns}"));
}

#[test]
fn our_own_dialogue_and_screen_are_read() {
    assert_reads_as(DIALOGUE, UNKNOWN);
    assert_reads_as(
        &format!("Deal 1.\n{DIALOGUE}Type a move such as 8h 9s, or help.\n> "),
        UNKNOWN,
    );
    assert_reads_as(&format!("Alaska: Deal 1.\n{DIALOGUE}"), &format!("Rules: Alaska\n{UNKNOWN}"));
    assert_reads_as(SCREEN, UNKNOWN);
    assert_reads_as(&SCREEN.replace('^', "─"), UNKNOWN);
    assert_reads_as(&SCREEN[SCREEN.find(" ╭").unwrap()..], UNKNOWN);
    let russian = SCREEN.replace("Deal 1", "Russian: Deal 1");
    assert_reads_as(&russian, &format!("Rules: Russian\n{UNKNOWN}"));
}
