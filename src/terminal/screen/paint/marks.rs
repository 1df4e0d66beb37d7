//! Which cards and places of a table stand out.

use yukon_core::{Card, Move};
use yukon_session::protocol::{Arrow, HiddenCard, View};

use super::card::Mark;
use crate::terminal::screen::lanes::{Spot, carried, destinations, hosts, lane_of};

#[derive(Clone, Default)]
pub struct Marks {
    /// The picked card, and then its load.
    pub carried: Vec<Card>,
    /// The lanes that it can go to.
    pub targets: Vec<usize>,
    pub hosts: Vec<Card>,
    /// The cards that a reason names, and where those of them lie that are face down.
    pub named: Vec<Card>,
    pub revealed: Vec<HiddenCard>,
    pub arrows: Vec<Arrow>,
    /// The column, from 1, whose top face-down card is being dug for.
    pub goal: Option<usize>,
    pub face_down: Vec<Card>,
    pub movable: Vec<Card>,
    pub just_turned: Vec<Card>,
    pub cursor: Option<Spot>,
}

impl Marks {
    /// A card in hand, and every place that it could go.
    pub fn of_pick(view: &View, card: Card) -> Marks {
        Marks {
            carried: carried(view, card),
            targets: destinations(view, card).iter().map(lane_of).collect(),
            hosts: hosts(view, card),
            ..Marks::default()
        }
    }

    /// One move that is about to be played.
    pub fn of_move(view: &View, step: Move) -> Option<Marks> {
        let card = step.card;
        let played = destinations(view, card).iter().filter(|to| to.step == step);
        let targets = played.map(lane_of).collect();
        Some(Marks { carried: carried(view, card), targets, ..Marks::default() })
    }

    /// The step of a plan that is being told, though its cards may not be free yet.
    pub fn of_step(arrows: &[Arrow]) -> Option<Marks> {
        let arrow = arrows.iter().find(|arrow| arrow.is_current)?;
        let hosts = Vec::from_iter(arrow.host);
        Some(Marks { carried: vec![arrow.card], hosts, ..Marks::default() })
    }

    /// The cards of a reason, if it names any.
    pub fn of_reason(cards: &[Card], hidden: &[HiddenCard]) -> Option<Marks> {
        let named = cards.to_vec();
        (!cards.is_empty()).then(|| Marks { named, revealed: hidden.to_vec(), ..Marks::default() })
    }

    pub(super) fn on_card(&self, card: Card, is_target: bool) -> Mark {
        match card {
            _ if is_target => Mark::Target,
            _ if self.hosts.contains(&card) => Mark::Host,
            _ if self.carried.contains(&card) => Mark::Picked,
            _ if self.named.contains(&card) => Mark::Named,
            _ if self.face_down.contains(&card) => Mark::FaceDown,
            _ if self.movable.contains(&card) => Mark::Movable,
            _ if self.just_turned.contains(&card) => Mark::JustTurned,
            _ => Mark::None,
        }
    }
}
