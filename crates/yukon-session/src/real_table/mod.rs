//! Putting right a real table whose cards were wrongly entered.

mod mend;

use yukon_core::Card;
use yukon_library::game::{Game, Uncorrected};

use crate::context::{Context, Done, OrRefusal};
use crate::messages::{Event, Message, Typed};
use crate::play::wording::not_turned_up;
use crate::play::{read_cards, real_moves};
use crate::{say, transfer};
pub(crate) use mend::mend;

/// Has other cards turn up in place of one that was named, or else of the one named last.
pub(crate) fn correct(
    cx: &mut Context,
    card: Option<Typed<Card>>,
    turned: &[Typed<Card>],
) -> OrRefusal {
    let mut game = cx.draft()?;
    let (words, named) = (&cx.words, game.named_cards());
    let Some(&latest) = named.last() else { return Err(nothing_named(cx, &game)) };
    let wrong = read_cards(cx, card.as_slice())?.pop().unwrap_or(latest);
    let (cards, moves) = (read_cards(cx, turned)?, game.moves().len());
    let happened = game.correct(wrong, &cards).map_err(|refusal| match refusal {
        Uncorrected::NotNamed => Message {
            code: "not-named",
            message: say!(words, "not-named", card = words.card(wrong), cards = words.cards(named)),
        },
        Uncorrected::Impossible(card) => not_turned_up(words, game.table(), card),
        Uncorrected::Unknown(column) => words.which_card(column, &cards, Some(wrong)),
    })?;
    let (right, undone) = (cards.first().copied().unwrap_or(wrong), moves - game.moves().len());
    let mut say = say!(words, "corrected", card = words.card(right), wrong = words.card(wrong));
    let mut events = Vec::from_iter(happened.iter().copied().map(Event::from));
    events.retain(|event| matches!(event, Event::TurnedUp { .. }));
    if undone > 0 {
        say += &format!(" {}", say!(words, "corrected-taking-back", count = undone));
        events.insert(0, Event::Undone { moves: undone });
    }
    cx.commit(game);
    match undone {
        0 => real_moves::tell_events(cx, happened.get(1..).unwrap_or_default()),
        _ => real_moves::tell_to_copy_table(cx),
    }
    Ok(Done { events, ..Done::saying(say) })
}

/// A game's start never changes, so a new game takes this one's place in the statistics.
pub(crate) fn amend(cx: &mut Context, text: &str) -> OrRefusal {
    let ours = Game::clone(&*cx.draft()?);
    if !ours.is_at_a_real_table() || !ours.id.is_stored() {
        return cx.refuse("not-a-real-table");
    }
    let mended = transfer::read_game(cx, text.as_bytes())?;
    if !mended.is_at_a_real_table() {
        return cx.refuse("not-a-real-table");
    }
    if mended.table() == ours.table() {
        return Ok(Done::default());
    }
    let (mut game, id) = match ours.renamed_to_match(&mended) {
        Some(game) => (game, "amended"),
        None if ours.tree().is_empty() => (mended, "amended"),
        None => (mended, "amended-from-here"),
    };
    game.go_on_from(&ours);
    if let Some(stored) = cx.library.game(&game.id) {
        let steps = game.steps().to_vec();
        game.merge(&stored);
        game.go_to_end_of(steps);
    }
    let done = cx.begin(game.clone());
    cx.change_facts(&ours.id, |facts| facts.superseded = true);
    // No game has been left that waits to be finished.
    cx.arrival.take(&game);
    Ok(Done { say: Some(say!(cx.words, id)), ..done })
}

fn nothing_named(cx: &Context, game: &Game) -> Message {
    let mut refusal = cx.words.message("nothing-named");
    if game.first_start().deal().is_none() && game.puzzle().is_none() {
        refusal.message += &format!(" {}", say!(cx.words, "correct-in-text"));
    }
    refusal
}
