//! The lines that were tried in a game, and going to one of them.

use std::collections::BTreeSet;

use yukon_library::GameId;
use yukon_library::game::{Game, Step, line_key};

use super::messages::Line;
use super::{note_first_move, real_moves};
use crate::context::{Context, Done, OrRefusal, PAGE_LENGTH};
use crate::messages::Event;
use crate::say;
use crate::words::Words;

pub(crate) fn list(
    cx: &mut Context,
    id: Option<GameId>,
    skip: Option<usize>,
    limit: Option<usize>,
) -> OrRefusal<Vec<Line>> {
    let game = match id {
        Some(id) => cx.game(&id)?,
        None => cx.current_game()?,
    };
    let in_play = game.line_in_play();
    let others = Vec::from_iter(game.tree().lines().filter(|line| *line != in_play));
    let all = Some(&in_play).filter(|line| !line.is_empty()).into_iter().chain(&others);
    let page = all.skip(skip.unwrap_or(0)).take(limit.unwrap_or(PAGE_LENGTH));
    Ok(page.map(|line| describe(&cx.words, &game, line, &in_play, &others)).collect())
}

pub(crate) fn go_to(cx: &mut Context, key: &str) -> OrRefusal {
    let mut game = cx.draft()?;
    let Some(line) = game.line_with_key(key) else { return cx.refuse("no-such-line") };
    let kept = game.moves().zip(&line).take_while(|(ours, step)| *ours == step.played).count();
    let events = vec![Event::Undone { moves: game.moves().len() - kept }];
    let mut say = say!(cx.words, "went-to-line", count = line.len());
    if line.len() > kept {
        note_first_move(cx, &mut game);
    }
    let earlier = game.start().layout();
    game.go_to_end_of(line);
    for (card, other) in game.renamed_since(&earlier) {
        let (card, other) = (cx.words.card(card), cx.words.card(other));
        say += &format!(" {}", say!(cx.words, "line-renames", card = card, other = other));
    }
    cx.commit(game);
    real_moves::tell_to_copy_table(cx);
    Ok(Done { events, ..Done::saying(say) })
}

/// Where two lines first differ.
fn fork(line: &[Step], other: &[Step]) -> Option<usize> {
    line.iter().zip(other).position(|(ours, theirs)| ours != theirs)
}

/// The move at which a line leaves the one in play, and any later ones that tell it from others
/// that leave there too and are as long.
fn own_moves(words: &Words, line: &[Step], first: usize, others: &[Vec<Step>]) -> String {
    let alike = others.iter().filter(|other| other.len() == line.len());
    let forks = BTreeSet::from_iter(alike.filter_map(|other| fork(line, other)));
    let step = |index: usize| words.step(line[index].played);
    let branch = say!(words, "line-branch", number = first + 1, step = step(first));
    let then = |&index: &usize| say!(words, "line-then", number = index + 1, step = step(index));
    words.sentences([branch].into_iter().chain(forks.range(first + 1..).map(then)))
}

fn describe(
    words: &Words,
    game: &Game,
    line: &[Step],
    in_play: &[Step],
    others: &[Vec<Step>],
) -> Line {
    let end = game.end_of(line);
    let won = end.as_ref().is_some_and(|end| end.table().is_won());
    let hidden = end.map_or(0, |end| end.table().unseen().len());
    let start = match fork(line, in_play) {
        Some(index) => own_moves(words, line, index, others),
        None => say!(words, "line-in-play"),
    };
    let named = |(number, card): (usize, _)| {
        say!(words, "line-named", card = words.card(card), number = number)
    };
    let reach = match won {
        true => say!(words, "line-won", count = line.len()),
        false => say!(words, "line-reach", count = line.len(), hidden = hidden),
    };
    let disputed = game.disputed_cards(line).into_iter().map(named);
    let text = words.sentences([start].into_iter().chain(disputed).chain([reach]));
    let moves = line.iter().map(|step| step.played).collect();
    Line { key: line_key(line), moves, in_play: line == in_play, won, text }
}
