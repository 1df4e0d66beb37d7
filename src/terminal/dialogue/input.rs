//! What a line of input asks for.

use yukon_core::{Card, ColumnMove, Rules, TypedMove};
use yukon_session::GameId;
use yukon_session::protocol::{self, Command, ExportFormat, Typed};

use super::review::Part;
use super::state::{List, State};
use crate::game_argument::name_of;
use crate::report::change_setting;
use crate::terminal::question::{Question, card_names};
use crate::terminal::typed::{looks_like_a_game, typed_move};

/// The word that takes each kind of offer.
pub const OFFER_WORDS: &[(protocol::Action, &str)] = &[
    (protocol::Action::PlayHint, "play"),
    (protocol::Action::ShowMove, "hint"),
    (protocol::Action::ShowPlan, "plan"),
    (protocol::Action::Earlier, "earlier"),
    (protocol::Action::Later, "next"),
    (protocol::Action::Coach, "coach"),
    (protocol::Action::ShowMe, "solution"),
    (protocol::Action::NextMove, "next"),
    (protocol::Action::Why, "why"),
    (protocol::Action::WhyNext, "next"),
    (protocol::Action::TryAgain, "again"),
    (protocol::Action::Nudge, "nudge"),
    (protocol::Action::Nudge, "hint"),
    (protocol::Action::Nudge, "h"),
    (protocol::Action::Solution, "solution"),
    (protocol::Action::NextPuzzle, "next"),
    (protocol::Action::Next, "next"),
    (protocol::Action::Course, "lessons"),
    (protocol::Action::SecondThought, "guard"),
    (protocol::Action::PlayAnyway, "play"),
    (protocol::Action::PuzzleProgress, "progress"),
    (protocol::Action::LeavePuzzle, "back"),
    (protocol::Action::Stop, "stop"),
    (protocol::Action::GoOn, "go on"),
    (protocol::Action::Challenge, "challenge"),
    (protocol::Action::Compare, "compare"),
    (protocol::Action::Rewind, "rewind"),
    (protocol::Action::Undo, "undo"),
    (protocol::Action::Restart, "restart"),
    (protocol::Action::New, "new"),
    (protocol::Action::Review, "review"),
    (protocol::Action::Finish, "finish"),
    (protocol::Action::Back, "back"),
    (protocol::Action::Afresh, "afresh"),
    (protocol::Action::Continue, "continue"),
];

/// The same for the table of a review that was told last.
pub const REVIEW_WORDS: &[(protocol::Action, &str)] = &[
    (protocol::Action::TryBetter, "try"),
    (protocol::Action::Watch, "watch"),
    (protocol::Action::Why, "why"),
    (protocol::Action::WhyNext, "next"),
    (protocol::Action::Earlier, "earlier"),
    (protocol::Action::NextMoment, "moment"),
    (protocol::Action::BackToMoment, "done"),
];

pub enum Action {
    Send(Command),
    /// Sends the command that is made from the id of this row of the last list of games.
    WithGame(String, fn(Option<GameId>) -> Command),
    GoToLine(String),
    Read(Reading),
    ReadReview(Part),
    /// Goes to the moment, or reviews the line taken back, that has this number.
    Moment(usize),
    Undone(usize),
    List(List),
    /// Reads on in the last list.
    More,
    Settings(Command),
    /// Reads the month of dailies at this place, or the result of the day there.
    Calendar(Option<String>),
    Share(Option<String>),
    Pause,
    Yes,
    /// Names the card that was asked for.
    Answer(Command),
    /// The line is the first of a game's text.
    PasteFrom,
    /// A game's text follows.
    Paste,
    Say(&'static str),
    Unknown,
    Nothing,
    Quit,
}

pub enum Reading {
    Board,
    Column(usize),
    Home,
    Moves,
    /// The cards that the one asked for may be.
    Choices,
    Status,
    Rules,
}

impl Reading {
    pub fn shows_cards(&self) -> bool {
        !matches!(self, Reading::Status | Reading::Rules)
    }
}

pub fn action(line: &str, state: &State) -> Action {
    // Cards may be named as the dialogue names them.
    let in_notation = |text: String, card| {
        text.replace(&state.words().card(card).to_lowercase(), &card.to_string())
    };
    let typed = Card::all().fold(line.to_lowercase(), in_notation);
    let lower = typed.to_lowercase();
    if let Some(question) = state.question.as_ref().filter(|it| is_an_answer(&typed, it)) {
        return Action::Answer(question.answered(card_names(&typed)));
    }
    if let Some(mend) =
        state.question.as_ref().and_then(Question::not_listed).filter(|_| lower == "correct")
    {
        return Action::Answer(mend);
    }
    let slide = state.slide.as_ref().map(|it| &it.cursor);
    let prompt = state.told.situation.prompt.as_ref();
    let offers =
        [(slide.map(|it| &it.offers), REVIEW_WORDS), (prompt.map(|it| &it.offers), OFFER_WORDS)];
    for (offers, words) in offers {
        match offers.into_iter().flatten().find(|it| words.contains(&(it.action, &lower))) {
            Some(offer) if offer.enabled => return Action::Send(offer.command.clone()),
            Some(_) => return Action::Say("plain-not-offered"),
            None => {}
        }
    }
    let parts = Vec::from_iter(lower.split_whitespace());
    let number: Option<usize> = parts.last().and_then(|number| number.parse().ok());
    let with_game = |row: &str, command| Action::WithGame(row.to_owned(), command);
    match (&parts[..], number) {
        ([] | ["next"], _) if state.is_showing_a_win() => Action::Send(Command::ShowNext),
        ([] | ["no" | "cancel"], _) => Action::Nothing,
        _ if line.starts_with("# ") => Action::Nothing,
        _ if looks_like_a_game(line) => Action::PasteFrom,
        (["paste"], _) => Action::Paste,
        (["new" | "deal"], _) => Action::Send(Command::for_deal(state.told.game.next_rules.key())),
        (["quit" | "exit" | "q"], _) => Action::Quit,
        (["yes" | "y"], _) if state.unconfirmed.is_some() => Action::Yes,
        (["help" | "?"], _) => Action::Say("plain-help"),
        (["play"], _) => Action::Say("plain-no-hint"),
        (["stop"], _) if state.told.game.coached => Action::Send(Command::Coach { on: false }),
        (["stop"], _) => Action::Say("stopped"),
        (["rules"], _) => Action::Read(Reading::Rules),
        (["plan"], _) => Action::Send(Command::Plan { step: 0 }),
        (["plan", _], Some(number @ 1..)) => Action::Send(Command::Plan { step: number - 1 }),
        (["moments"], _) => Action::ReadReview(Part::Moments),
        (["undone"], _) => Action::ReadReview(Part::Undone),
        (["reason"], _) => Action::ReadReview(Part::Reason),
        (["accuracy"], _) => Action::ReadReview(Part::Accuracy),
        (["moment", _], Some(number)) => Action::Moment(number),
        (["undone", _], Some(number)) => Action::Undone(number),
        (["face", "up"], None) | (["face", "up", _], Some(_)) => {
            let now = state.review.as_ref().map_or(state.told.view.moves, |(_, at)| *at);
            Action::Send(Command::FaceUp {
                game: state.reviewed.clone(),
                at: number.unwrap_or(now),
            })
        }
        (["board" | "look" | "show" | "b"], _) => Action::Read(Reading::Board),
        (["moves" | "legal" | "m"], _) => Action::Read(Reading::Moves),
        (["which"], _) if state.question.is_some() => Action::Read(Reading::Choices),
        (["home" | "foundations"], _) => Action::Read(Reading::Home),
        (["column", _] | [_], Some(column @ 1..=7)) => Action::Read(Reading::Column(column)),
        (["status" | "time"], _) => Action::Read(Reading::Status),
        (["challenge", ..], _) => {
            let name = line.split_once(char::is_whitespace).map(|(_, name)| name.to_owned());
            Action::Send(Command::Challenge { game: None, name, address: None })
        }
        (["compare"], _) if state.told.game.is_challenged => {
            Action::Send(Command::Compare { game: None })
        }
        (["pause"], _) => Action::Pause,
        (["go", "on"], _) => Action::Read(Reading::Status),
        // In a review it asks about the game under review, wherever the walk has got to.
        (["why"], _) if slide.is_some() => Action::ReadReview(Part::Reason),
        (["settings" | "set"], _) => {
            Action::Settings(Command::Settings { change: Default::default() })
        }
        (["set", name, value], _) => Action::Settings(change_setting(name, value)),
        (["daily", date @ ..], _) if date.len() < 2 => {
            Action::Send(state.session.daily(date.first().copied()))
        }
        (["calendar", at @ ..], _) => Action::Calendar(place(at)),
        (["share"], _) if state.told.view.daily.is_some() => {
            Action::Share(state.told.game.deal_name.clone())
        }
        (["share", at @ ..], _) => Action::Share(place(at)),
        (["history"], _) => Action::List(List::PastGames),
        (["unfinished" | "continue"], _) => Action::List(List::UnfinishedGames),
        (["lines"], _) => Action::List(List::Lines),
        (["more"], _) => Action::More,
        (["line", row], _) => Action::GoToLine(row.to_string()),
        (["review", row], _) => with_game(row, |game| Command::Review { game }),
        (["open" | "continue", row], _) => {
            with_game(row, |game| Command::Open { game: game.map(String::from) })
        }
        (["give", "up", row], _) => with_game(row, |game| Command::GiveUp { game }),
        (["at", _], Some(at)) => {
            Action::Send(Command::Preview { game: state.reviewed.clone(), at })
        }
        (["from", _], Some(at)) => {
            Action::Send(Command::PlayOn { game: state.reviewed.clone(), at })
        }
        _ => match command(&parts) {
            Some(command) => Action::Send(command),
            None if OFFER_WORDS.iter().chain(REVIEW_WORDS).any(|(_, word)| *word == lower) => {
                Action::Say("plain-not-offered")
            }
            None if is_a_word(parts[0]) => Action::Unknown,
            None => {
                Action::Send(match (slide.and_then(|it| it.attempt.clone()), typed_move(&typed)) {
                    (Some(attempt), Command::Move { step, .. }) => attempt.trying(step),
                    (_, command) => command,
                })
            }
        },
    }
}

fn command(parts: &[&str]) -> Option<Command> {
    Some(match parts {
        ["where" | "find", card @ ..] if !card.is_empty() => {
            Command::Pick { card: Typed::Text(card.concat()) }
        }
        ["correct", cards @ ..] => correction(&cards.join(" ")),
        ["undo" | "u"] => Command::Undo,
        ["redo" | "r"] => Command::Redo,
        ["restart"] => Command::Restart,
        ["finish" | "f"] => Command::Finish,
        ["deal" | "new", deal @ ..] => Command::for_deal(&deal.concat()),
        ["puzzle", which @ ..] => Command::for_deal(&name_of("puzzle", &which.join(":"))),
        [name] if name.contains("puzzle:") => Command::for_deal(name),
        ["lessons" | "guide" | "strategy"] => Command::Course { rules: None },
        ["learn", which @ ..] => Command::for_deal(&name_of("learn", &which.join(":"))),
        ["drill", habit] => Command::for_deal(&format!("drill:{habit}")),
        ["puzzles" | "progress"] => Command::Puzzles { rules: None },
        ["puzzles", name] => Command::Puzzles { rules: Some(Typed::Text(name.to_string())) },
        ["again"] | ["try", "again"] => Command::TryAgain,
        ["afresh"] => Command::Afresh,
        ["give", "up"] => Command::GiveUp { game: None },
        ["back"] => Command::Open { game: None },
        ["hint" | "h"] => Command::Hint,
        ["coach"] | ["coach", "on"] => Command::Coach { on: true },
        ["coach", "off"] => Command::Coach { on: false },
        ["nudge"] => Command::Nudge,
        ["verdict" | "winnable"] => Command::Verdict,
        ["why"] => Command::Why { game: None, at: None },
        ["rewind"] => Command::Rewind,
        ["solution" | "solve"] | ["show", "me"] => Command::ShowMe,
        ["review"] => Command::Review { game: None },
        ["stats"] => Command::StatsOf { rules: None },
        ["stats", name] => Command::StatsOf { rules: Some(Typed::Text(name.to_string())) },
        [name] if name.parse::<Rules>().is_ok() => Command::for_deal(name),
        ["record"] => Command::Export { format: ExportFormat::Record, game: None },
        _ => return None,
    })
}

/// `russian 2026-11` is read as `russian:2026-11`.
fn place(parts: &[&str]) -> Option<String> {
    (!parts.is_empty()).then(|| parts.join(":"))
}

/// `7h` corrects that card, and `7h = 7d` or `= 7d` says what it should be.
fn correction(text: &str) -> Command {
    let (wrong, right) = text.split_once('=').or(text.split_once(" to ")).unwrap_or((text, ""));
    let mut names =
        card_names(wrong).into_iter().filter(|word| *word != Typed::Text("to".to_owned()));
    Command::Correct { card: names.next(), turned: Some(names.chain(card_names(right)).collect()) }
}

/// One word that is a card or a slip for one, or several cards that cannot be a move.
fn is_an_answer(typed: &str, question: &Question) -> bool {
    match &card_names(typed)[..] {
        [Typed::Exact(_)] => true,
        [Typed::Text(name)] => {
            let is_a_move = name.parse::<TypedMove>().is_ok() || name.parse::<ColumnMove>().is_ok();
            (2..=3).contains(&name.len()) && !is_a_word(name) && !is_a_move
        }
        [first, ..] => first.clone().read().is_ok_and(|card| question.choices.contains(&card)),
        [] => false,
    }
}

fn is_a_word(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) && text.parse::<TypedMove>().is_err()
}
