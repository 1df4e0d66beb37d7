//! Reads KPat's older format: one position, with no moves.

use yukon_core::{Card, Deal, Rank, Suit};

use super::names::{YUKON_ID, game_with_id};
use super::xml::{Element, Xml, number};
use crate::replay::Replay;
use crate::tableau::{DECK, PILES, Tableau};
use crate::{ImportError, SavedGame};

pub(super) fn read(xml: &mut Xml, root: &Element) -> Result<SavedGame, ImportError> {
    let game = root.required("id", number)?;
    if game != YUKON_ID {
        return Err(ImportError::OtherGame(game_with_id(game)));
    }
    let deal = root.optional("number", number::<i64>)?;
    let deal = deal.and_then(|number| Deal::kpat(number.try_into().ok()?));
    let mut cards = Tableau::default();
    while let Some(pile) = xml.child("pile")? {
        let index: usize = pile.required("index", |text| number(text).filter(|&it| it <= PILES))?;
        let mut held = Vec::new();
        while let Some(element) = xml.child("card")? {
            let suit = element.required("suit", |text| Suit::ALL.get(number::<usize>(text)?))?;
            let card = Card::new(element.required("value", |it| Rank::new(number(it)?))?, *suit);
            let side = element.required("faceup", |text| number(text).filter(|&it: &u8| it < 2))?;
            if held.len() == DECK {
                return Err(element.out_of_place());
            }
            cards.turn(card, side == 1);
            held.push(card);
            xml.leave()?;
        }
        // Pile 0 is the stock, which is empty if it is listed at all.
        match index.checked_sub(1).map(|index| &mut cards.piles[index]) {
            Some(place) if place.is_empty() => *place = held,
            None if held.is_empty() => {}
            _ => return Err(pile.bad("index")),
        }
    }
    Replay::new(&cards, deal, root.at)?.finish(xml.end())
}
