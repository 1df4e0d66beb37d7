//! Tables and records as people type them, and what the player is told was read.

use std::cell::Cell;

use yukon_core::{Column, Deal, Fault, MAX_INPUT_BYTES, ReadError, Record, Rules, excerpt};
use yukon_library::daily::Daily;
use yukon_library::date::Day;
use yukon_library::game::Game;
use yukon_library::puzzles::PuzzleId;
use yukon_puzzles::Number;
use yukon_typed::{Cause, Error, Reading, Topic};

use super::messages::TableRead;
use crate::context::{Context, Done, OrRefusal};
use crate::deal::DealSearch;
use crate::messages::{Message, View};
use crate::say;
use crate::words::Words;
use crate::work::Work;

/// A text's game. It is a daily if it names one as its deal, or has the date of one whose
/// cards it holds. It is a puzzle if it names one.
pub(super) fn read_record(cx: &mut Context, text: &str) -> OrRefusal<Game> {
    let (named, puzzle) = (Cell::new(None), Cell::new(None));
    let named_start = |name: &str| {
        named.set(Daily::named(name, cx.now.today()));
        puzzle.set(Number::read(name));
        let board = puzzle.get().map(|number| number.puzzle().position.layout().into());
        board.or_else(|| named.get().map(|daily| deal_of(daily).into()))
    };
    let reading = yukon_typed::read(text, &named_start).map_err(|it| typed_error(&cx.words, it))?;
    let dated = reading.daily.as_ref().map(|(line, date)| {
        let fault = Fault::NotADeal(excerpt(&format!("daily:{date}")));
        Day::parse(date).ok_or_else(|| cx.words.read_error(fault.on(*line)))
    });
    let (dated, record) = (dated.transpose()?, &reading.record);
    let (mut game, rules) = (Game::inheriting(record, &[]), record.start().rules());
    if let Some(number) = puzzle.get() {
        return Ok(game.as_puzzle(PuzzleId::Numbered(number)));
    }
    note_reading(cx, &reading);
    if record.start().deal().is_none() {
        game = game.with_cards_named_in_play().unwrap_or(game);
    }
    game.daily = match (named.get(), dated) {
        (Some(daily), _) => Some(daily.day),
        (None, Some(day)) if record.start().deal() == Some(deal_of(Daily { rules, day })) => {
            Some(day)
        }
        (None, Some(day)) => {
            let message = say!(cx.words, "daily-other-deal", date = cx.words.date(day));
            cx.warn("import-warning", message);
            None
        }
        (None, None) => None,
    };
    Ok(game)
}

/// What a typed table was read as, for the player to confirm before anything starts.
pub(crate) fn preview_table(cx: &Context, bytes: &[u8]) -> OrRefusal<Done<Option<TableRead>>> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(cx.words.read_error(Fault::TooLarge));
    }
    let Reading { record, is_own_form, .. } =
        yukon_typed::read(&yukon_typed::decode(bytes), &|_| None)
            .map_err(|error| typed_error(&cx.words, error))?;
    if is_own_form || record.start().deal().is_some() {
        return Ok(Done::finding(None));
    }
    let game = Game::inheriting(&record, &[]);
    let preview = View::of(&game, game.table(), record.moves().len());
    Ok(Done::saying(read_as(&cx.words, &record))
        .with(Some(TableRead { preview, text: record.to_string() })))
}

/// A table that names no game is Yukon's. That is said if the player may have meant another.
fn note_reading(cx: &mut Context, Reading { record, names_game, is_own_form, .. }: &Reading) {
    if !is_own_form {
        cx.warn("read-as", read_as(&cx.words, record));
    }
    let on_table = cx.in_play.game().map(|game| game.rules());
    let mut likely = on_table.into_iter().chain([cx.settings.rules]);
    if let Some(rules) = likely.find(|&rules| rules != Rules::Yukon)
        && record.start().deal().is_none()
        && !names_game
    {
        let message = say!(cx.words, "table-untitled", game = rules.name());
        cx.warn("import-warning", message);
    }
}

pub(super) fn deal_of(daily: Daily) -> Deal {
    DealSearch::daily(daily).finish()
}

fn read_as(words: &Words, record: &Record) -> String {
    let (game, layout) = (record.start().rules().name(), record.start().layout());
    let moves = record.moves().len();
    let count: usize = Column::ALL.iter().map(|&it| layout.pile(it).face_down.len()).sum();
    let start = match record.start().deal() {
        Some(deal) => {
            let deal = deal.under(Default::default()).to_string();
            say!(words, "read-as-deal", game = game, deal = deal)
        }
        None => say!(words, "read-as-table", game = game, count = count),
    };
    match moves {
        0 => start,
        _ => words.sentences([start, say!(words, "read-as-moves", count = moves)]),
    }
}

fn typed_error(words: &Words, Error { line, cause }: Error) -> Message {
    let problem = match cause {
        Cause::Plain(fault) => return words.read_error(ReadError { line, fault }),
        Cause::NotText => say!(words, "fault-not-text"),
        Cause::Encoding => say!(words, "fault-encoding"),
        Cause::Json => words.with_form(say!(words, "fault-other-json")),
        Cause::UnknownLine(text) => say!(words, "fault-unknown-line", text = text),
        Cause::MayMatter(Topic::Game, text) => say!(words, "fault-may-name-game", text = text),
        Cause::MayMatter(Topic::Order, text) => say!(words, "fault-may-name-order", text = text),
        Cause::MayMatter(Topic::Program, text) => {
            say!(words, "fault-may-name-program", text = text)
        }
        Cause::MayMatter(Topic::Count, text) => {
            words.with_form(say!(words, "fault-may-name-count", text = text))
        }
        Cause::Bracket => say!(words, "fault-bracket"),
        Cause::ColumnOrder(column) => say!(words, "fault-column-order", column = column),
        Cause::UnclearFaceDown => words.with_form(say!(words, "fault-unclear-face-down")),
        Cause::CountedAndNamed => words.with_form(say!(words, "fault-counted-and-named")),
        Cause::UnclearOrder => words.with_form(say!(words, "fault-unclear-order")),
        Cause::UnclearRow => words.with_form(say!(words, "fault-unclear-row")),
        Cause::BesideTable(text) => say!(words, "fault-beside-table", text = text),
        Cause::UnlikeADeal { column, written, dealt } => say!(
            words,
            "fault-unlike-a-deal",
            column = column,
            down = written.0,
            up = written.1,
            dealtdown = dealt.0,
            dealtup = dealt.1
        ),
    };
    Message { code: "bad-text", message: words.on_line(line, problem) }
}
