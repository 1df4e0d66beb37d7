//! A card turns up that is on the table already, so that one was wrongly entered.

use yukon_core::{Card, Column, Layout, Move, Place, Refusal, Suit, Table, Target};

use super::{OrRefusal, Player};
use crate::game::Game;
use crate::protocol::{Message, Reply};
use crate::say;

impl Player {
    /// Nothing changes until every card has been named.
    pub(super) fn mend(&mut self, text: &str, names: &[String]) -> OrRefusal {
        let table = self.draft()?.table().clone();
        let (step, mut turned) = (self.meant_move(&table, text)?, self.named_cards(names)?);
        let question = |message| Message { code: "unknown-card", message };
        let seen = turned.iter().position(|&card| table.place(card) != Place::FaceDown);
        let seen = seen.ok_or_else(|| question(say!(self.words, "mend-which")))?;
        let wrong = turned[seen];
        if seen + 1 == turned.len() {
            return Err(question(self.words.what_lies_there(&table, wrong)));
        }
        let right = turned.remove(seen + 1);
        if table.place(right) != Place::FaceDown {
            return Err(self.words.seen_elsewhere(&table, right));
        }
        let (card, other) = (self.words.card(right), self.words.card(wrong));
        let misplaced = say!(self.words, "mend-not-at-home", card = &card, wrong = &other);
        let board = board_with(&table, wrong, right)
            .ok_or(Message { code: "not-turned-up", message: misplaced })?;
        let layout: Layout = board.parse().map_err(|error| self.words.read_error(error))?;

        let real = |card| if card == wrong { right } else { card };
        let target = match step.target {
            Target::Card(host) => Target::Card(real(host)),
            target => target,
        };
        let step = Move { card: real(step.card), target };
        let mut mended = Game::new(String::new(), layout.into());
        let refusal = mended.table().check(step).err();
        if refusal.is_none() {
            let named = mended.name_turned_cards(step, &turned);
            named.map_err(|card| self.words.not_turned_up(mended.table(), card))?;
            if let Err(Refusal::UnknownCard(column)) = mended.position().clone().play(step) {
                return Err(self.words.which_card(column, &turned, None));
            }
        }

        let amended = self.amend(&board)?;
        let corrected = say!(self.words, "corrected", card = card, wrong = other);
        let mut sentences = Vec::from_iter([corrected].into_iter().chain(amended.say.clone()));
        let reply = if refusal.is_some() {
            sentences.push(say!(self.words, "mend-unplayed", step = self.words.step(step)));
            self.tell_to_copy_table();
            amended
        } else {
            self.in_play.mark_as_seen();
            let names = Vec::from_iter(turned.iter().map(Card::to_string));
            self.play(&step.to_string(), true, &names)?
        };
        Ok(Reply { say: Some(sentences.join(" ")), ..reply })
    }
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
