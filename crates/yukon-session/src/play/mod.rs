//! Moves, undo and redo, and the lines that they leave.

pub(crate) mod lines;
pub(crate) mod messages;
pub(crate) mod real_moves;
pub(crate) mod wording;

use yukon_core::{Card, ColumnMove, Fault, MAX_MOVES, Move, Refusal, Table, TypedMove};
use yukon_library::game::Game;

use crate::context::{Context, Done, Draft, OrRefusal};
use crate::messages::{Event, Typed};
use crate::say;

/// `turned` names the cards that the move turns up, on a board that does not know them.
pub(crate) fn play(
    cx: &mut Context,
    step: Typed<Move>,
    auto: bool,
    turned: &[Typed<Card>],
) -> OrRefusal {
    let mut game = cx.draft()?;
    let step = read_move(cx, game.table(), step)?;
    name_turned_cards(cx, &mut game, step, &read_cards(cx, turned)?)?;
    // In a puzzle every move counts, so none is made for the player.
    let auto_home = auto && cx.settings.auto_home && game.puzzle().is_none();
    take_turn(cx, game, &[step], auto_home)
}

pub(crate) fn redo(cx: &mut Context) -> OrRefusal {
    let game = cx.draft()?;
    match game.next_turn() {
        turn if turn.is_empty() => cx.refuse("nothing-to-redo"),
        turn => take_turn(cx, game, &turn, false).inspect(|_| real_moves::tell_whole_turn(cx)),
    }
}

pub(crate) fn finish(cx: &mut Context) -> OrRefusal {
    let game = cx.draft()?;
    let Some(line) = game.table().formality() else { return cx.refuse("cannot-finish") };
    let done = take_turn(cx, game, &line, false)?;
    real_moves::tell_whole_turn(cx);
    Ok(Done { say: None, ..done })
}

pub(crate) fn undo(cx: &mut Context) -> OrRefusal {
    let game = cx.draft()?;
    let turn = game.last_turn();
    let Some(&step) = turn.first() else { return cx.refuse("nothing-to-undo") };
    let say = say!(cx.words, "undone", step = cx.words.step(step));
    let moves = game.moves().len() - turn.len();
    Ok(take_back(cx, game, moves, say))
}

pub(crate) fn restart(cx: &mut Context) -> OrRefusal {
    let (game, say) = (cx.draft()?, say!(cx.words, "restarted"));
    Ok(take_back(cx, game, 0, say))
}

pub(crate) fn pick(cx: &mut Context, card: Typed<Card>) -> OrRefusal {
    let game = cx.attend_to_game()?;
    let card = card.read().map_err(|fault| cx.words.read_error(fault))?;
    Ok(Done::saying(wording::prospects(&cx.words, game.table(), card)))
}

pub(crate) fn take_turn(
    cx: &mut Context,
    mut game: Draft,
    moves: &[Move],
    auto_home: bool,
) -> OrRefusal {
    let is_advised = moves.first().is_some_and(|&step| cx.follows_advice(&game, step));
    let events =
        game.play(moves, auto_home, is_advised).map_err(|refusal| cx.words.refusal(refusal))?;
    if game.moves().len() > MAX_MOVES {
        return Err(cx.words.read_error(Fault::TooManyMoves));
    }
    note_first_move(cx, &mut game);
    cx.commit(game);
    let say = wording::narration(&cx.words, &events);
    Ok(Done { events: events.into_iter().map(Event::from).collect(), ..Done::saying(say) })
}

/// Undoes all but the first `moves` moves.
pub(crate) fn take_back(cx: &mut Context, mut game: Draft, moves: usize, say: String) -> Done {
    let undone = game.moves().len().saturating_sub(moves);
    let events = game.follows_real_cards().then(|| game.events_since(moves));
    game.go_back_to(moves);
    cx.commit(game);
    real_moves::tell_taken_back(cx, &events.unwrap_or_default());
    Done { events: vec![Event::Undone { moves: undone }], ..Done::saying(say) }
}

/// A typed move names its card, or else its column.
pub(crate) fn read_move(cx: &Context, table: &Table, step: Typed<Move>) -> OrRefusal<Move> {
    let refuse = |refusal| wording::refusal_on(&cx.words, table, refusal);
    let text = match step {
        Typed::Exact(step) => return table.check(step).map_err(refuse),
        Typed::Text(text) => text,
    };
    match (text.parse::<TypedMove>(), text.parse::<ColumnMove>()) {
        (Ok(typed), _) => table.resolve(typed).map_err(refuse),
        (_, Ok(typed)) => table.resolve_from_column(typed).map_err(|refusal| {
            wording::with_choices(&cx.words, refuse(refusal), &table.moves_from_column(typed))
        }),
        (Err(fault), _) => Err(cx.words.read_error(fault)),
    }
}

/// One text may name several cards.
pub(crate) fn read_cards(cx: &Context, names: &[Typed<Card>]) -> OrRefusal<Vec<Card>> {
    let read = |name: &Typed<Card>| match name {
        Typed::Exact(card) => Ok(vec![*card]),
        Typed::Text(text) => yukon_typed::cards(text).map_err(|fault| cx.words.read_error(fault)),
    };
    Ok(names.iter().map(read).collect::<OrRefusal<Vec<_>>>()?.concat())
}

/// Learns the cards that a move turns up, and asks for any that is still unknown.
pub(crate) fn name_turned_cards(
    cx: &Context,
    game: &mut Game,
    step: Move,
    turned: &[Card],
) -> OrRefusal<()> {
    let named = game.name_turned_cards(step, turned);
    named.map_err(|card| wording::not_turned_up(&cx.words, game.table(), card))?;
    let Err(Refusal::UnknownCard(column)) = game.position().clone().play(step) else {
        return Ok(());
    };
    // Only Aces can lie between the card that moves and one that turns up.
    let aces = game.table().face_up(column).iter().take_while(|&&card| card != step.card);
    Err(match Vec::from_iter(aces.copied()) {
        aces if aces.is_empty() || !turned.is_empty() => cx.words.which_card(column, turned, None),
        aces => wording::which_card_under(&cx.words, column, aces),
    })
}

fn note_first_move(cx: &mut Context, game: &mut Draft) {
    if game.facts.begun.is_none() {
        game.facts.begun = Some(match game.facts.uncounted {
            true => cx.library.order_at(cx.now.ms),
            false => cx.library.take_order(cx.now.ms),
        });
    }
}
