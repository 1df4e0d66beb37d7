//! The grammar of one line of a board: cards, marks, numbers and labels, however they are spelt.

use winnow::Parser;
use winnow::ascii::{Caseless, alphanumeric1, digit1};
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_till, take_while};
use yukon_core::{Card, Fault, Rank, Suit, excerpt};

use crate::error::{Cause, Error};
use crate::vocabulary::{COLUMN, DOWN, NUMBERS, ORDINALS, RANKS, SUITS, UP, place_among};

/// No line of a board is longer, in bytes.
pub const LONGEST_ROW: usize = 2000;
/// These part the cells of a table.
pub const DELIMITERS: [char; 6] = ['\t', ',', ';', '|', '│', '/'];
const MARKS: &str = "xXoO?#*@×•●⬛■□▮▯█▓▒░🂠🎴";
const BRACKETS: [char; 8] = ['<', '>', '(', ')', '[', ']', '{', '}'];

pub type Parsed<T> = Result<T, EmptyError>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Card(Card),
    /// A face-down card: `<9H>`, `*9H`.
    Hidden(Card),
    /// A card with a sign after it that has no one meaning: `9H?`.
    Flagged,
    /// So many unknown cards, each shown: `<??>`.
    Backs(usize),
    /// A run of so many marks, such as `XX`: one unknown card, or one for each.
    Marks(usize),
    /// How many cards of the column lie face down: `3 down`.
    Count(usize),
    /// A label or a count: `3`, `3:`, `(3)`.
    Number(usize),
    Label(usize),
    /// An empty column or cell.
    Blank,
    /// `--`: an unknown card under others, and else a blank.
    Dashes,
    Down,
    Up,
    Then,
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Where it starts and ends on its line, in characters.
    pub start: usize,
    pub end: usize,
    /// How many delimiters come before it on its line.
    pub cell: usize,
    /// What parts it from the token before: a delimiter, a colon, `_` for several spaces, a space, or `\0`.
    pub gap: char,
    pub is_quoted: bool,
}

impl Token<'_> {
    pub fn card(&self) -> Option<Card> {
        if let Kind::Card(card) = self.kind { Some(card) } else { None }
    }

    pub fn names_card(&self) -> bool {
        matches!(self.kind, Kind::Card(_) | Kind::Hidden(_) | Kind::Flagged)
    }

    pub fn is_numeral(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Count(_) | Kind::Label(_))
    }

    pub fn not_a_card(&self) -> Error {
        match self.text.trim_matches(BRACKETS) {
            "" => Cause::Bracket.on(self.line),
            text => Fault::NotACard(excerpt(text)).on(self.line).into(),
        }
    }
}

/// A line's tokens, or a column's.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Row<'a> {
    /// Every sign of the text ends up in a token or in a gap.
    pub fn read(text: &'a str, line: usize) -> Row<'a> {
        let (mut tokens, mut rest) = (Vec::new(), text);
        let mut token = Token { line, ..Token::default() };
        while let Ok((gap, (kinds, text))) =
            (take_while(0.., is_gap), entry.with_taken()).parse_next(&mut rest)
        {
            let sign = gap.chars().rfind(|sign| DELIMITERS.contains(sign) || *sign == ':');
            token.gap = match sign {
                _ if gap.is_empty() => '\0',
                _ if gap.contains(['|', '│']) => '|',
                None if gap.contains("  ") => '_',
                sign => sign.unwrap_or(if gap.contains('=') { ':' } else { ' ' }),
            };
            token.start = token.end + gap.chars().count();
            token.end = token.start + text.chars().count();
            token.cell += gap.matches(DELIMITERS).count();
            token.is_quoted ^= gap.matches('"').count() % 2 == 1;
            // A quote that follows a card and closes nothing is a flag.
            let is_flagged = rest.starts_with('"') && !token.is_quoted;
            tokens.extend(kinds.into_iter().map(|kind| match kind {
                Kind::Card(_) if is_flagged => Token { kind: Kind::Flagged, text, ..token },
                _ => Token { kind, text, ..token },
            }));
        }
        Row { line, text, tokens }
    }

    pub fn count(&self, is: impl Fn(&Token<'a>) -> bool) -> usize {
        self.tokens.iter().filter(|token| is(token)).count()
    }

    /// Whether it is a spreadsheet's heading, from `A` to `G`.
    pub fn is_lettered(&self) -> bool {
        self.tokens.iter().map(|it| it.text.to_ascii_uppercase()).eq("A B C D E F G".split(' '))
    }

    pub fn first_unknown(&self) -> Option<&Token<'a>> {
        let mut unknown = self.tokens.iter().filter(|token| token.kind == Kind::Unknown);
        // In `Jack of spaeds`, it is the last word that is wrong.
        let is_sound = |word| [RANKS, "of"].iter().any(|words| place_among(words, word).is_some());
        unknown.clone().find(|token| !is_sound(token.text)).or(unknown.next())
    }
}

pub fn is_gap(sign: char) -> bool {
    " :=\"".contains(sign) || DELIMITERS.contains(&sign)
}

fn entry(input: &mut &str) -> Parsed<Vec<Kind>> {
    let alone = terminated(atom.verify(|&kind| kind != Kind::Unknown), opt(('.', boundary)));
    let word = take_till(1.., is_gap).map(|_| vec![Kind::Unknown]);
    let stray_bracket = one_of(BRACKETS).map(|_| vec![Kind::Unknown]);
    let listed = terminated(number, ')').map(|number| vec![Kind::Number(number)]);
    alt((bracketed, listed, alone.map(|kind| vec![kind]), stray_bracket, word)).parse_next(input)
}

/// Brackets turn face down whatever card or mark they hold.
fn bracketed(input: &mut &str) -> Parsed<Vec<Kind>> {
    let opener = any.verify_map(|sign| "<([{".find(sign)).parse_next(input)?;
    let gap = || take_while(0.., [' ', ',']);
    let inside: Vec<Kind> = repeat(0.., preceded(gap(), atom)).parse_next(input)?;
    (gap(), &">)]}"[opener..=opener]).parse_next(input)?;
    let turned = inside.iter().map(|&kind| match kind {
        Kind::Card(card) => Kind::Hidden(card),
        Kind::Marks(_) | Kind::Dashes => Kind::Backs(1),
        kind => kind,
    });
    Ok(if inside.is_empty() { vec![Kind::Backs(1)] } else { turned.collect() })
}

fn atom(input: &mut &str) -> Parsed<Kind> {
    let unknown = take_till(1.., |sign| is_gap(sign) || BRACKETS.contains(&sign));
    alt((
        (card, one_of(['*', '?', '#', '~', '!', '^', '+'])).value(Kind::Flagged),
        preceded('*', card).map(Kind::Hidden),
        terminated(card, not(one_of(['-', '_']))).map(Kind::Card),
        count.map(Kind::Count),
        label.map(Kind::Label),
        terminated(number, not(one_of(['-', '+', '?', '*']))).map(Kind::Number),
        keyword,
        marks,
        unknown.value(Kind::Unknown),
    ))
    .parse_next(input)
}

/// `TH`, `10 ♥`, `H10`, `Ten of Hearts`, `🂺`. Short names may run together, as in `JDTS3S`.
pub fn card(input: &mut &str) -> Parsed<Card> {
    let rank_name = place(RANKS).verify_map(|index| Rank::new(index as u8 + 1));
    let suit_name = place(SUITS).map(|index| Suit::ALL[index]);
    let of = (spaces, opt((Caseless("of"), spaces)));
    let in_words = (alt((rank_name, rank)), of, suit_name);
    let spaced = (rank, ' ', terminated(suit, boundary));
    let rest_of_run = (repeat::<_, _, (), _, _>(0..52, short_card), boundary);
    alt((
        in_words.map(|(rank, _, suit)| Card::new(rank, suit)),
        spaced.map(|(rank, _, suit)| Card::new(rank, suit)),
        terminated(short_card, peek(rest_of_run)),
    ))
    .parse_next(input)
}

pub fn short_card(input: &mut &str) -> Parsed<Card> {
    alt((
        (rank, suit).map(|(rank, suit)| Card::new(rank, suit)),
        (suit, rank).map(|(suit, rank)| Card::new(rank, suit)),
        one_of('🂡'..='🃞').verify_map(pictured),
    ))
    .parse_next(input)
}

fn pictured(picture: char) -> Option<Card> {
    let place = picture as usize - '🂠' as usize;
    // Unicode has a Knight between the Jack and the Queen.
    let rank = Some(place as u8 % 16).filter(|&rank| rank != 12)?;
    Some(Card::new(Rank::new(rank - u8::from(rank > 12))?, Suit::ALL[3 - place / 16]))
}

pub fn rank(input: &mut &str) -> Parsed<Rank> {
    let letter = any.verify_map(|sign: char| "A23456789TJQK".find(sign.to_ascii_uppercase()));
    alt(("10".value(9), letter)).verify_map(|index| Rank::new(index as u8 + 1)).parse_next(input)
}

pub fn suit(input: &mut &str) -> Parsed<Suit> {
    any.verify_map(Suit::from_char).parse_next(input)
}

/// `3 face down`, `hidden: 3`, `3x`, `x3`.
fn count(input: &mut &str) -> Parsed<usize> {
    let times = || one_of(['x', 'X', '×']);
    // `8X` is more likely a slip for `8C` than a count.
    let few = || one_of('0'..='6').map(|digit| digit as usize - '0' as usize);
    let cards = opt((place("card cards"), spaces));
    alt((
        terminated(alt((digits, place(NUMBERS))), (spaces, cards, face(DOWN))),
        preceded((face(DOWN), one_of([':', '=']), spaces, not(card)), number),
        terminated(few(), (times(), boundary)),
        delimited(times(), few(), boundary),
    ))
    .parse_next(input)
}

/// `Column 3`, `Third column`, `C:`, and `C1`, which is no card.
fn label(input: &mut &str) -> Parsed<usize> {
    let letter = any.verify_map(|sign: char| "abcdefg".find(sign.to_ascii_lowercase()));
    alt((
        preceded((place(COLUMN), spaces), number),
        preceded(one_of(['c', 'C']), number.verify(|&number| number < 2)),
        terminated(alphanumeric1, (spaces, place(COLUMN)))
            .verify_map(|word| Some(place_among(ORDINALS, word)? + 1)),
        terminated(letter, peek(':')).map(|index| index + 1),
    ))
    .parse_next(input)
}

fn keyword(input: &mut &str) -> Parsed<Kind> {
    alt((
        face(DOWN).value(Kind::Down),
        face(UP).value(Kind::Up),
        alt((place("then").void(), "ka dibna".void(), '+'.void())).value(Kind::Then),
        alt((place("empty none").void(), "wuu madhan yahay".void())).value(Kind::Blank),
    ))
    .parse_next(input)
}

fn marks(input: &mut &str) -> Parsed<Kind> {
    let sign = peek(any).parse_next(input)?;
    let length = take_while(1.., sign).parse_next(input)?.chars().count();
    let stands_apart = input.chars().next().is_none_or(|it| is_gap(it) || BRACKETS.contains(&it));
    match (sign, length) {
        ('-' | '.' | '_' | '·', 1) if stands_apart => Ok(Kind::Blank),
        ('-', _) if stands_apart => Ok(Kind::Dashes),
        _ if MARKS.contains(sign) && (stands_apart || !sign.is_ascii()) => Ok(Kind::Marks(length)),
        _ => Err(EmptyError),
    }
}

/// One of the words, with or without "face" before it.
fn face<'a>(words: &'static str) -> impl Parser<&'a str, usize, EmptyError> {
    preceded(opt((Caseless("face"), one_of([' ', '-']))), place(words))
}

/// Where the next word is among these.
pub fn place<'a>(words: &'static str) -> impl Parser<&'a str, usize, EmptyError> {
    take_while(1.., char::is_alphabetic).verify_map(move |word| place_among(words, word))
}

fn number(input: &mut &str) -> Parsed<usize> {
    terminated(digits, boundary).parse_next(input)
}

fn digits(input: &mut &str) -> Parsed<usize> {
    digit1.parse_to().verify(|&number| number <= 52).parse_next(input)
}

pub fn spaces(input: &mut &str) -> Parsed<()> {
    take_while(0.., ' ').void().parse_next(input)
}

pub fn boundary(input: &mut &str) -> Parsed<()> {
    not(one_of(char::is_alphanumeric)).parse_next(input)
}
