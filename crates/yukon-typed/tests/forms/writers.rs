//! Writes a board in each form that is read.

use yukon_core::{Card, Column, Layout, Suit};
use yukon_typed::{Cause, Error};

pub struct Board {
    pub layout: Layout,
    pub spelling: fn(Card) -> String,
}

pub const SPELLINGS: [fn(Card) -> String; 8] = [
    |card| card.to_string(),
    |card| card.to_string().to_lowercase(),
    |card| format!("{}{}", card.rank(), card.suit().symbol()),
    |card| format!("{}{}", card.suit().letter(), card.rank()),
    |card| format!("{}{}", card.suit().symbol(), card.rank().letter()),
    |card| format!("{} of {}", rank_name(card), suit_name(card)),
    |card| format!("{} {}", card.rank(), suit_name(card)),
    |card| {
        let rank = u32::from(card.rank().number());
        let place = (3 - card.suit() as u32) * 16 + rank + u32::from(rank > 11);
        char::from_u32('🂠' as u32 + place).unwrap().to_string()
    },
];

fn rank_name(card: Card) -> &'static str {
    let names = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King";
    names.split(' ').nth(usize::from(card.rank().number()) - 1).unwrap()
}

fn suit_name(card: Card) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][card.suit() as usize]
}

/// In a pattern, `%` is a card, `N` a count, `U` the face-up cards and `I` the column's number.
enum Shape {
    /// A line for each column: how it starts, each face-down card, what follows them, and the gap.
    Lines(&'static str, &'static str, &'static str, &'static str),
    /// The same, with a count for the face-down cards.
    Counted(&'static str),
    /// Rows of cells: a face-down card, how a row starts, the delimiter, and any heading.
    Cells(&'static str, &'static str, &'static str, &'static str),
    /// Rows that are lined up with spaces: a face-down card, a gap, the alignment and any heading.
    Aligned(&'static str, &'static str, char, &'static str),
}

pub struct Form {
    shape: Shape,
    pub names_face_down: bool,
}

const fn known(shape: Shape) -> Form {
    Form { shape, names_face_down: true }
}

const fn unknown(shape: Shape) -> Form {
    Form { shape, names_face_down: false }
}

pub const FORMS: &[Form] = &[
    known(Shape::Lines("", "<%> ", "", " ")),
    known(Shape::Lines(": ", "<%> ", "", " ")),
    known(Shape::Lines("", "% ", "| ", " ")),
    known(Shape::Lines("I: ", "%, ", "| ", ", ")),
    known(Shape::Lines("", "*% ", "", " ")),
    known(Shape::Lines("", "[%] ", "", " ")),
    known(Shape::Lines("I) ", "(%) ", "", " ")),
    known(Shape::Lines("Column I: ", "%, ", "face down, then ", ", ")),
    unknown(Shape::Lines("", "X ", "", " ")),
    unknown(Shape::Lines("I. ", "xx ", "", " ")),
    unknown(Shape::Lines("", "X", " ", " ")),
    unknown(Shape::Lines("", "## ", "", " ")),
    unknown(Shape::Lines("", "-- ", "", " ")),
    unknown(Shape::Lines("", "??,", "", ",")),
    unknown(Shape::Lines("", "?", " | ", " ")),
    unknown(Shape::Lines("- ", "* ", "", " ")),
    unknown(Shape::Lines("CI\t", "[]\t", "", "\t")),
    unknown(Shape::Lines("Pile I = ", "down, ", "", ", ")),
    unknown(Shape::Lines("", "🂠 ", "", " ")),
    unknown(Shape::Counted("(N) U")),
    unknown(Shape::Counted("[N] U")),
    unknown(Shape::Counted("N | U")),
    unknown(Shape::Counted("N down U")),
    unknown(Shape::Counted("Nx U")),
    unknown(Shape::Counted("I: N hidden + U")),
    unknown(Shape::Counted("I,N,U")),
    unknown(Shape::Counted("| I | N | U |")),
    unknown(Shape::Counted("Column I: N face down, then U.")),
    known(Shape::Cells("<%>", "", ",", "")),
    known(Shape::Cells("(%)", "", "\t", "I")),
    unknown(Shape::Cells("X", "", "\t", "")),
    unknown(Shape::Cells("??", "", ";", "Column I")),
    unknown(Shape::Cells("##", "| ", " | ", "I")),
    unknown(Shape::Cells("?", "R,", ",", "CI")),
    known(Shape::Aligned("<%>", "", '<', "")),
    known(Shape::Aligned("[%]", "", '>', "I")),
    unknown(Shape::Aligned("<??>", "", '<', "")),
    unknown(Shape::Aligned("##", "", '>', "")),
    unknown(Shape::Aligned("XX", "-", '<', "")),
    unknown(Shape::Aligned("X", ".", '^', "I")),
];

impl Form {
    /// Rows that are lined up by spaces alone can leave doubt, and must then say so.
    pub fn may_be_unclear(&self, board: &Board, error: &Error) -> bool {
        let lengths = Column::ALL.map(|column| board.cells(column, "").len());
        let has_no_gap = lengths.is_sorted_by(|left, right| left >= right);
        let has_empty_column = lengths.contains(&0);
        matches!(self.shape, Shape::Aligned(_, "", ..))
            && error.cause == Cause::UnclearRow
            && (has_no_gap || has_empty_column)
    }
}

impl Board {
    pub fn plain(&self, names_face_down: bool) -> String {
        let hide = |word: &str| match word.starts_with('<') && !names_face_down {
            true => "<??>".to_owned(),
            false => word.to_owned(),
        };
        let text = self.layout.to_string();
        text.lines()
            .map(|line| Vec::from_iter(line.split(' ').map(hide)).join(" ") + "\n")
            .collect()
    }

    pub fn written(&self, form: &Form) -> String {
        let tops = Suit::ALL.into_iter().filter_map(|suit| self.layout.foundations().top(suit));
        let home = Vec::from_iter(tops.map(self.spelling)).join(", ");
        let home = (!home.is_empty()).then(|| format!("Foundations: {home}"));
        let lines = match form.shape {
            Shape::Lines(start, down, after, gap) => self.lines(|number, face_down, face_up| {
                let below = String::from_iter(face_down.iter().map(|card| down.replace('%', card)));
                let after = if face_down.is_empty() { "" } else { after };
                let above = if face_up.is_empty() { "empty".to_owned() } else { face_up.join(gap) };
                format!("{}{below}{after}{above}", start.replace('I', number))
            }),
            Shape::Counted(pattern) => self.lines(|number, face_down, face_up| {
                let line = pattern.replace('I', number).replace('N', &face_down.len().to_string());
                line.replace('U', &face_up.join(" "))
            }),
            Shape::Cells(down, start, delimiter, heading) => {
                let line = |(row, number): (Vec<String>, usize)| {
                    let number = if number == 0 { String::new() } else { number.to_string() };
                    start.replace('R', &number) + &row.join(delimiter)
                };
                self.rows(down, "", heading).into_iter().zip(0..).map(line).collect()
            }
            Shape::Aligned(down, gap, alignment, heading) => {
                let rows = self.rows(down, gap, heading);
                let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap();
                let padded = |cell: &String| match alignment {
                    '<' => format!("{cell:<width$}  "),
                    '>' => format!("{cell:>width$}  "),
                    _ => format!("{cell:^width$}  "),
                };
                let line = |row: &Vec<String>| String::from_iter(row.iter().map(padded));
                rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
            }
        };
        home.into_iter().chain(lines).map(|line| line + "\n").collect()
    }

    fn lines(&self, line: impl Fn(&str, &[String], &[String]) -> String) -> Vec<String> {
        let spelt = |cards: &[Card]| Vec::from_iter(cards.iter().copied().map(self.spelling));
        let line = |column: Column| {
            let pile = self.layout.pile(column);
            line(&column.to_string(), &spelt(&pile.face_down), &spelt(&pile.face_up))
        };
        Column::ALL.map(line).into()
    }

    fn cells(&self, column: Column, down: &str) -> Vec<String> {
        let pile = self.layout.pile(column);
        let face_down =
            pile.face_down.iter().map(|&card| down.replace('%', &(self.spelling)(card)));
        face_down.chain(pile.face_up.iter().copied().map(self.spelling)).collect()
    }

    fn rows(&self, down: &str, gap: &str, heading: &str) -> Vec<Vec<String>> {
        let columns = Column::ALL.map(|column| self.cells(column, down));
        let heading = (!heading.is_empty())
            .then(|| Column::ALL.map(|column| heading.replace('I', &column.to_string())).into());
        let row = |depth: usize| {
            let cell = |cells: &Vec<String>| cells.get(depth).cloned().unwrap_or(gap.to_owned());
            columns.iter().map(cell).collect()
        };
        let depth = columns.iter().map(Vec::len).max().unwrap();
        heading.into_iter().chain((0..depth).map(row)).collect()
    }
}
