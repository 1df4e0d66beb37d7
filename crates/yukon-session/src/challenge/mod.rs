//! Challenges: sending a finished game to a friend, and setting theirs beside one's own.
//!
//! A friend's game is kept as the code of its link, among the facts of the player's game. Its moves
//! never enter that game's tree, so no view, list, export or statistic can take them for the player's.

mod attempt;
pub(crate) mod messages;
mod name;
mod search;
mod wording;

use yukon_library::GameId;
use yukon_library::game::Game;

use crate::context::{Context, OrRefusal};
use crate::link::Kind;
use crate::messages::{Action, Command, Contest, Message};
use crate::par::{self, Aids, Par};
use crate::say;
use crate::work::Soon;
pub(crate) use attempt::Attempt;
use messages::{Challenge, Comparison};
use search::Comparing;

/// A game of the challenge's cards, with no move made.
pub(crate) fn game_for(cx: &Context, attempt: &Attempt) -> Game {
    let mut game = Game::new(attempt.record.start().clone());
    (game.daily, game.facts.challenge) = (attempt.daily, Some((cx.now.ms, attempt.code())));
    game
}

/// Sets the challenge that came with `visited` against a game that the player had of those cards.
pub(crate) fn attach(cx: &mut Context, game: &mut Game, visited: &Game) {
    let Some((theirs, (opened, code))) = friends(visited).zip(visited.facts.challenge.clone())
    else {
        return;
    };
    if theirs.was_made_from(game) && theirs.name == name::stored(&mut cx.library) {
        return cx.notices.push(cx.words.message("own-challenge"));
    }
    // It must outrank the one before in a merge, whatever the clocks say.
    let least = game.facts.challenge.as_ref().map_or(0, |(before, _)| before.saturating_add(1));
    game.facts.challenge = Some((opened.max(least), code));
    cx.save(game);
}

/// A finished game, at the end that stands for it.
pub(crate) fn finished(cx: &mut Context, id: Option<&GameId>) -> OrRefusal<Game> {
    match cx.game_or_current(id)?.remembered() {
        game if !game.id.is_stored() || !game.knows_every_card() => cx.refuse("cannot-challenge"),
        game if game.moves().len() > attempt::MOST_MOVES => cx.refuse("too-long-for-a-link"),
        game if par::has_ended(&game) => Ok(game),
        _ => cx.refuse("not-finished"),
    }
}

pub(crate) fn send(
    cx: &mut Context,
    game: &Game,
    aids: Aids,
    name: Option<&str>,
    address: Option<&str>,
) -> Challenge {
    let attempt = Attempt::of(game, name::choose(&mut cx.library, name), aids);
    let heading = say!(cx.words, "challenge-heading", title = cx.words.game_title(game));
    Challenge {
        text: cx.words.sentences([heading, wording::invitation(&cx.words, &attempt)]),
        link: Kind::Challenge.link(address, &attempt.code()),
        name: attempt.name,
    }
}

/// There is nothing to compare in a game that nobody was challenged to.
pub(crate) fn compare(
    cx: &mut Context,
    id: Option<&GameId>,
) -> OrRefusal<Soon<Option<Comparison>, Comparing>> {
    let game = cx.game_or_current(id)?.remembered();
    let Some(theirs) = friends(&game) else { return Ok(Soon::Now(None)) };
    if par::has_ended(&game) {
        return Ok(Soon::After(Comparing::new(cx, game, theirs)));
    }
    let give_up = Command::GiveUp { game: Some(game.id.clone()) };
    Ok(Soon::Now(Some(Comparison {
        summary: vec![wording::invitation(&cx.words, &theirs), say!(cx.words, "challenge-waits")],
        offer: game.facts.is_unfinished().then(|| cx.words.offer(Action::GiveUp, give_up)),
        ..Comparison::default()
    })))
}

/// The result to beat when a challenge arrives, and at a game's end how the player did.
pub(crate) fn contest(cx: &Context, game: &Game, par: &Par) -> Option<Contest> {
    let words = &cx.words;
    if !par::shows_its_end(cx, game) {
        let is_arriving = game.moves().len() == 0 || cx.has_returned_to(game);
        let theirs = is_arriving.then(|| friends(game)).flatten()?;
        let text = wording::invitation(words, &theirs);
        return Some(Contest { text, is_pending: false, offer: None });
    }
    let (theirs, aids) = (friends(game), par.aids(game));
    let ours = Attempt::of(&game.clone().remembered(), String::new(), aids.unwrap_or_default());
    let send = Command::Challenge { game: None, name: None, address: None };
    let offer = match theirs {
        Some(_) => Some(words.offer(Action::Compare, Command::Compare { game: None })),
        // A lost game has offers enough.
        None => ours.score.won.then(|| words.offer(Action::Challenge, send)),
    };
    let Some(par) = par.sentence(words, game, &ours.score) else {
        return Some(Contest { text: say!(words, "par-pending"), is_pending: true, offer });
    };
    let verdict = theirs.map(|theirs| wording::verdict(words, [&ours, &theirs]));
    let text = cx.words.sentences(verdict.into_iter().chain([par]));
    Some(Contest { text, is_pending: false, offer })
}

/// The result to beat, in a few words, for as long as the game goes on.
pub(crate) fn badge(cx: &Context, game: &Game) -> Option<Message> {
    let theirs = friends(game).filter(|_| !par::has_ended(game))?;
    Some(Message { code: "challenge", message: wording::badge(&cx.words, &theirs) })
}

/// The friend's attempt at this game's cards.
fn friends(game: &Game) -> Option<Attempt> {
    let attempt = Attempt::read(&game.facts.challenge.as_ref()?.1).ok()?;
    (attempt.record.start().layout() == game.first_start().layout()).then_some(attempt)
}
