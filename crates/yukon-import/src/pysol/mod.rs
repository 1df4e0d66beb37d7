//! Reads PySolFC's saved games: a header, the present position, and the turns that led to it.

mod heap;
mod history;
mod names;
mod opcodes;
mod pickle;
mod statistics;

use yukon_core::Rules;

use crate::replay::Replay;
use crate::tableau::{DECK, PILES, Tableau};
use crate::{ImportError, Location, SavedGame, Warning};
use heap::Value;
use history::History;
use pickle::Pickles;
pub use statistics::PysolStatistics;
pub(crate) use statistics::{is_statistics, read_statistics};

/// The program's name is the first pickle, and is over well before this byte.
const NAME_BYTES: usize = 64;
/// After the turns come snapshots, two sets of statistics and the end mark.
const MAX_PICKLES_SKIPPED: usize = 8;

pub(crate) fn is_saved_game(bytes: &[u8]) -> bool {
    let name = Pickles::new(&bytes[..bytes.len().min(NAME_BYTES)]).next();
    matches!(name, Ok(Value::Text(b"PySolFC" | b"PySol")))
}

pub(crate) fn read_game(bytes: &[u8]) -> Result<SavedGame, ImportError> {
    let mut pickles = Pickles::new(bytes);
    let (rules, number) = read_header(&mut pickles)?;
    let (cards, at) = read_position(&mut pickles, rules)?;
    let without_moves = Replay::new(&cards, names::deal(number, &cards, at), at)?;
    let replay = skip_to(&mut pickles, History::is_in)
        .and_then(|moves| History::read(&pickles, moves)?.replay(cards, number));
    match replay {
        Ok((replay, ending)) => {
            let mut end_mark = || skip_to(&mut pickles, |_, value| value == Value::Text(b"EOF"));
            replay.finish(ending.and_then(|()| end_mark().map(|_| ())))
        }
        Err(ImportError::TooLarge) => Err(ImportError::TooLarge),
        Err(cause) => {
            let mut game = without_moves.finish(Ok(()))?;
            game.warnings.insert(0, Warning::PositionOnly { cause });
            Ok(game)
        }
    }
}

/// The game's rules, if they are ours, and its deal's number.
fn read_header<'a>(pickles: &mut Pickles<'a>) -> Result<(Rules, Value<'a>), ImportError> {
    for _ in ["program", "version", "version in numbers", "kind of bookmark", "rules' version"] {
        pickles.next()?;
    }
    let game = pickles.expect(Value::count)?;
    let rules = Rules::ALL.iter().copied().find(|&rules| names::id_of(rules) == game);
    let rules = rules.ok_or_else(|| ImportError::OtherGame(names::game_with_id(game)))?;
    let number = pickles.next()?;
    let _generator = pickles.next()?;
    Ok((rules, number))
}

fn read_position(pickles: &mut Pickles, rules: Rules) -> Result<(Tableau, Location), ImportError> {
    let exactly = |wanted| move |value: Value| value.count().filter(|&count| count == wanted);
    let _piles_with_the_stock = pickles.expect(exactly(PILES + 1))?;
    let at = pickles.location();
    let _cards_in_the_stock = pickles.expect(exactly(0))?;
    let mut cards = Tableau { rules, ..Tableau::default() };
    for pile in 0..PILES {
        for _ in 0..pickles.expect(|count| count.count().filter(|&count| count <= DECK))? {
            let card = pickles.expect(|id| names::card_with_id(id.count()?))?;
            cards.turn(card, pickles.expect(|side| side.count().filter(|&side| side < 2))? == 1);
            cards.piles[pile].push(card);
        }
    }
    Ok((cards, at))
}

/// Versions differ in what they save around the turns, so those are sought and not counted to.
fn skip_to<'a>(
    pickles: &mut Pickles<'a>,
    is_wanted: impl Fn(&Pickles, Value) -> bool,
) -> Result<Value<'a>, ImportError> {
    for _ in 0..MAX_PICKLES_SKIPPED {
        let value = pickles.next()?;
        if is_wanted(pickles, value) {
            return Ok(value);
        }
    }
    Err(pickles.unexpected())
}
