//! A card turns up that is on the table already, so that one was wrongly entered.

use yukon_core::{Card, Column, Layout, Move, Place, Suit, Table, Target};
use yukon_library::game::Game;

use crate::context::{Context, Done, OrRefusal};
use crate::messages::{Message, Typed};
use crate::play::{self, real_moves};
use crate::say;

/// Nothing changes until every card has been named.
pub(crate) fn mend(cx: &mut Context, step: Typed<Move>, names: &[Typed<Card>]) -> OrRefusal {
    let table = cx.draft()?.table().clone();
    let (step, mut turned) = (play::read_move(cx, &table, step)?, play::read_cards(cx, names)?);
    let words = cx.words.clone();
    let question = |message| Message { code: "unknown-card", message };
    let seen = turned.iter().position(|&card| table.place(card) != Place::FaceDown);
    let seen = seen.ok_or_else(|| question(say!(words, "mend-which")))?;
    let (wrong, other) = (turned[seen], words.card(turned[seen]));
    if seen + 1 == turned.len() {
        return Err(question(match table.place(wrong) {
            Place::FaceUp(column, _) => {
                say!(words, "mend-in-column", card = other, column = column.number())
            }
            _ => say!(words, "mend-at-home", card = other),
        }));
    }
    let right = turned.remove(seen + 1);
    if table.place(right) != Place::FaceDown {
        return Err(play::wording::ruled_out(&words, "mend-seen", &table, right));
    }
    let card = words.card(right);
    let board = board_with(&table, wrong, right).ok_or_else(|| Message {
        code: "not-turned-up",
        message: say!(words, "mend-not-at-home", card = &card, wrong = &other),
    })?;
    let layout: Layout = board.parse().map_err(|error| words.read_error(error))?;

    let real = |card| if card == wrong { right } else { card };
    let target = match step.target {
        Target::Card(host) => Target::Card(real(host)),
        target => target,
    };
    let step = Move { card: real(step.card), target };
    let mut mended = Game::new(layout.into());
    let is_legal = mended.table().check(step).is_ok();
    if is_legal {
        play::name_turned_cards(cx, &mut mended, step, &turned)?;
    }

    let mut done = super::amend(cx, &board)?;
    let mut sentences = vec![say!(words, "corrected", card = card, wrong = other)];
    sentences.extend(done.say.take());
    if is_legal {
        cx.in_play.mark_as_seen();
        done = play::play(
            cx,
            step.into(),
            true,
            &Vec::from_iter(turned.into_iter().map(Typed::from)),
        )?;
    } else {
        sentences.push(say!(words, "mend-unplayed", step = words.step(step)));
        real_moves::tell_to_copy_table(cx);
    }
    Ok(Done { say: Some(cx.words.sentences(sentences)), ..done })
}

/// The table's text with `right` in place of `wrong`, unless that leaves a gap in a foundation.
fn board_with(table: &Table, wrong: Card, right: Card) -> Option<String> {
    let real = |card: Card| if card == wrong { right } else { card };
    let home = Vec::from_iter(Card::all().filter(|&it| table.place(it) == Place::Home).map(real));
    let mut tops = String::new();
    for suit in Suit::ALL {
        let cards = home.iter().filter(|card| card.suit() == suit);
        if let Some(top) = cards.clone().max() {
            (usize::from(top.rank().number()) == cards.count()).then_some(())?;
            tops += &format!(" {top}");
        }
    }
    let column = |column| {
        let mut cards = vec!["<??>".to_owned(); table.hidden(column)];
        cards.extend(table.face_up(column).iter().map(|&card| real(card).to_string()));
        if cards.is_empty() { "-".to_owned() } else { cards.join(" ") }
    };
    let foundations = (!tops.is_empty()).then(|| format!("Foundations:{tops}\n"));
    let (rules, columns) = (table.rules(), Column::ALL.map(column).join("\n"));
    Some(format!("Rules: {rules}\n{}{columns}", foundations.unwrap_or_default()))
}
