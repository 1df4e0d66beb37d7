//! KPat's and PySolFC's saved games and statistics.

use yukon_core::{Fault, Rules};
use yukon_import::{ImportError, Imported, Location, Warning};
use yukon_library::game::Game;
use yukon_library::ledger::{CarriedOver, Program};

use crate::context::{Context, OrRefusal};
use crate::messages::Message;
use crate::say;
use crate::words::Words;

pub(super) enum Read {
    Game(Box<Game>),
    Totals(Vec<(Program, CarriedOver)>),
}

/// It is `None` if neither program wrote this.
pub(super) fn read(cx: &mut Context, bytes: &[u8]) -> OrRefusal<Option<Read>> {
    if let Some(totals) = read_pysol_totals(cx, bytes)? {
        return Ok(Some(Read::Totals(totals)));
    }
    let saved = match yukon_import::read(bytes)
        .transpose()
        .map_err(|it| import_error(&cx.words, it))?
    {
        None => return Ok(None),
        Some(Imported::Game(saved)) => saved,
        Some(Imported::Statistics(counts)) => {
            let (played, won, fewest_moves) = (counts.played, counts.won, counts.fewest_moves);
            let totals =
                CarriedOver { played, won, best_streak: counts.longest_win_streak, fewest_moves };
            return Ok(Some(Read::Totals(vec![(Program::Kpat, totals)])));
        }
    };
    let notice = |warning| match warning {
        Warning::Partial { cause, moves: 0 } => {
            let Message { code, message } = import_error(&cx.words, cause);
            Err(Message {
                code,
                message: cx.words.sentences([message, say!(cx.words, "no-move-recovered")]),
            })
        }
        warning => Ok(import_warning(&cx.words, warning)),
    };
    let notices: Vec<_> = saved.warnings.into_iter().map(notice).collect::<OrRefusal<_>>()?;
    cx.notices.extend(notices);
    Ok(Some(Read::Game(Game::inheriting(&saved.record, &saved.undone).into())))
}

fn read_pysol_totals(
    cx: &mut Context,
    bytes: &[u8],
) -> OrRefusal<Option<Vec<(Program, CarriedOver)>>> {
    let (mut totals, mut players) = (Vec::new(), 0);
    for &rules in Rules::ALL {
        let Some(counts) = yukon_import::read_pysol_statistics_of(rules, bytes) else {
            return Ok(None);
        };
        let counts = counts.map_err(|error| import_error(&cx.words, error))?;
        let (played, won, fewest_moves) = (counts.played, counts.won, counts.fewest_moves);
        let best_streak = counts.longest_win_streak;
        totals
            .push((Program::Pysol(rules), CarriedOver { played, won, best_streak, fewest_moves }));
        players = players.max(counts.players);
    }
    if players > 1 {
        cx.warn("import-warning", say!(cx.words, "import-several-players", count = players));
    }
    Ok(Some(totals))
}

fn import_error(words: &Words, error: ImportError) -> Message {
    let at = |place, problem: String| match place {
        Location::Line(line) => words.sentences([problem, say!(words, "place-line", line = line)]),
        Location::Byte(byte) => words.sentences([problem, say!(words, "place-byte", byte = byte)]),
    };
    let message = match error {
        ImportError::TooLarge => say!(words, "import-too-large"),
        ImportError::OtherGame(name) => say!(words, "import-other-game", name = name),
        ImportError::NoCards => say!(words, "import-no-cards"),
        ImportError::CutShort { at: place } => at(place, say!(words, "import-cut-short")),
        ImportError::Damaged { at: place, found } => {
            at(place, say!(words, "import-damaged", text = found))
        }
        ImportError::BadDeck { at: place, fault } => {
            at(place, words.sentences([say!(words, "import-bad-deck"), words.fault(fault)]))
        }
        ImportError::Impossible { at: place } => at(place, say!(words, "import-impossible")),
        ImportError::IllegalMove { at: place, number, step, refusal } => {
            at(place, words.fault(Fault::IllegalMove { number, step: step.into(), refusal }))
        }
    };
    Message { code: "bad-file", message }
}

fn import_warning(words: &Words, warning: Warning) -> Message {
    let because = |loss: String, cause| words.sentences([loss, import_error(words, cause).message]);
    let message = match warning {
        Warning::Partial { cause, moves } => {
            because(say!(words, "import-partial", count = moves), cause)
        }
        Warning::PositionOnly { cause } => because(say!(words, "import-position-only"), cause),
        Warning::NotTheDeal(deal) => say!(words, "import-not-the-deal", deal = deal.to_string()),
        Warning::AceSentHome(card) => {
            say!(words, "import-ace-sent-home", card = words.card(card))
        }
        Warning::AceMoved { after, card } => {
            say!(words, "import-ace-moved", number = after, card = words.card(card))
        }
        Warning::TakenBack { number, card } => {
            say!(words, "import-taken-back", number = number, card = words.card(card))
        }
    };
    Message { code: "import-warning", message }
}
