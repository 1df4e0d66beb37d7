//! Reads KPat's present format: a state that places every card, then one for each undo step.

use yukon_core::{Card, Deal};

use super::names::{PILE_NAMES, card_with_id, game_of_type, rank_name, suit_name};
use super::xml::{Element, Xml, number};
use crate::replay::Replay;
use crate::tableau::{DECK, Tableau};
use crate::{ImportError, Location, SavedGame};

/// Where a state puts a card.
struct Placing {
    card: Card,
    pile: usize,
    height: usize,
    at: Location,
}

pub(super) fn read(xml: &mut Xml, root: &Element) -> Result<SavedGame, ImportError> {
    let game = root.required("game-type", |game| (!game.is_empty()).then(|| game_of_type(game)))?;
    if !game.eq_ignore_ascii_case("yukon") {
        return Err(ImportError::OtherGame(game));
    }
    let deal = root.optional("deal-number", number::<i64>)?;
    let deal = deal.and_then(|number| Deal::kpat(number.try_into().ok()?));
    let first = xml.child("state")?.ok_or(ImportError::NoCards)?;
    let mut cards = Tableau::default();
    apply_state(xml, &mut cards)?;
    let mut replay = Replay::new(&cards, deal, first.at)?;
    let ending = follow_states(xml, first, &mut cards, &mut replay);
    replay.finish(ending)
}

fn follow_states<'a>(
    xml: &mut Xml<'a>,
    mut state: Element<'a>,
    cards: &mut Tableau,
    replay: &mut Replay,
) -> Result<(), ImportError> {
    loop {
        if state.optional("current", |value| value.parse().ok())? == Some(true) {
            replay.mark_current();
        } else if state.has_value("true") {
            // With its mark misspelt, the game would open with its undone moves played.
            return Err(state.out_of_place());
        }
        match xml.child("state")? {
            Some(next) => state = next,
            None => return xml.end(),
        }
        apply_state(xml, cards)?;
        replay.step(cards, state.at)?;
    }
}

/// A state lists its changes by pile and not by time, so all are lifted before any is put down.
fn apply_state(xml: &mut Xml, cards: &mut Tableau) -> Result<(), ImportError> {
    let is_first = cards.piles.iter().all(Vec::is_empty);
    let mut placings: Vec<Placing> = Vec::new();
    while let Some(run) = xml.child("move")? {
        let pile = run.required("pile", |name| PILE_NAMES.iter().position(|&it| it == name))?;
        let mut height = run.required("position", |text| number(text).filter(|&it| it < DECK))?;
        while let Some(element) = xml.child("card")? {
            let card = read_card(&element)?;
            match element.optional("turn", is_face_up)? {
                Some(face_up) => cards.turn(card, face_up),
                None if is_first => return Err(element.out_of_place()),
                None => {}
            }
            if let Some((pile, height)) = cards.find(card) {
                cards.piles[pile].remove(height);
            } else if !is_first {
                placings.retain(|earlier| earlier.card != card);
            } else if placings.len() > DECK {
                return Err(element.out_of_place());
            }
            placings.push(Placing { card, pile, height, at: run.at });
            height += 1;
            xml.leave()?;
        }
    }
    placings.sort_by_key(|placing| placing.height);
    for Placing { card, pile, height, at } in placings {
        if height > cards.piles[pile].len() {
            return Err(ImportError::Impossible { at });
        }
        cards.piles[pile].insert(height, card);
    }
    Ok(())
}

/// KPat goes by the id alone. A name that disagrees with it shows that one of them is damaged.
fn read_card(element: &Element) -> Result<Card, ImportError> {
    let card = element.required("id", |id| card_with_id(number(id)?))?;
    for (key, name) in [("suit", suit_name(card)), ("rank", rank_name(card))] {
        element.optional(key, |value| value.eq_ignore_ascii_case(name).then_some(()))?;
    }
    Ok(card)
}

fn is_face_up(turn: &str) -> Option<bool> {
    match turn {
        "face-up" => Some(true),
        "face-down" => Some(false),
        _ => None,
    }
}
