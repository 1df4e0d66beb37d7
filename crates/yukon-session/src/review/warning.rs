//! What there was to see before a poor move. Each sentence is a fact about the face-up cards.

use yukon_coach::{Decision, Habit};
use yukon_core::{Card, Column, Move, Place, Table, Target};
use yukon_reasons::{Lesson, Remedy};

use crate::why::teller::{Teller, tell};

pub(crate) enum Warning {
    AllKnown,
    /// The move took a place from this card, whose other place was out of reach, or which had none.
    LastPlace(Card, Option<Card>),
    /// So it did, and this card had this many face-down cards under it, more than the one that moved.
    Deeper {
        card: Card,
        under_it: usize,
        moved: Card,
    },
    /// So it did, and the coach's plan moved this card, on the way to a turn-up in this column.
    Planned(Card, Column),
    /// Another King had no column.
    OtherKing(Card),
    /// The move covered a card that could go to its foundation.
    Ready(Card),
    /// The move brought a card into one column with the place that it needs.
    SameColumn(Card, Card),
    Aimless,
    /// The coach's plan turned over a card here, in this many moves.
    Dig(Column, usize),
}

impl Warning {
    /// The `remedy` of a losing move says which card to look at.
    pub fn of(
        table: &Table,
        played: Move,
        decision: &Decision,
        remedy: Option<&Remedy>,
    ) -> Option<Warning> {
        if table.unseen().len() <= 1 {
            return Some(Warning::AllKnown);
        }
        let by_remedy = remedy.and_then(|Remedy { key, lesson, .. }| match lesson {
            Lesson::Keeps => robbed(table, played, key.card),
            Lesson::HostHome => table.check(*key).is_ok().then_some(Warning::Ready(key.card)),
            Lesson::Elsewhere | Lesson::First => None,
        });
        let by_habit = || match decision.habit? {
            Habit::ThinkOfTheTwin | Habit::KeepHosts | Habit::LetColumnWait => {
                Card::all().find_map(|rival| robbed(table, played, rival))
            }
            _ => None,
        };
        let is_aimless =
            matches!(decision.habit, Some(Habit::MoveWithPurpose | Habit::LetColumnWait));
        (by_remedy.or_else(|| same_column(table, played)).or_else(by_habit))
            .map(|warning| warning.telling_rivals_apart(table, played, &decision.better))
            .or_else(|| is_aimless.then_some(Warning::Aimless))
            .or_else(|| Some(Warning::Dig(goal(table, &decision.better)?, decision.better.len())))
    }

    /// Two cards that want one place mostly have the same other place, so that says nothing of
    /// which needs it more.
    fn telling_rivals_apart(self, table: &Table, played: Move, better: &[Move]) -> Warning {
        let (Warning::LastPlace(card, _) | Warning::OtherKing(card)) = self else { return self };
        let under = |card| column_of(table, card).map(|column| table.hidden(column));
        match (under(card).zip(under(played.card)), goal(table, better)) {
            _ if played.target == Target::Foundation => self,
            (Some((under_it, under_moved)), _) if under_it > under_moved => {
                Warning::Deeper { card, under_it, moved: played.card }
            }
            (_, Some(column)) if better.iter().any(|step| step.card == card) => {
                Warning::Planned(card, column)
            }
            (_, Some(column)) if matches!(self, Warning::OtherKing(_)) => {
                Warning::Dig(column, better.len())
            }
            _ => self,
        }
    }

    /// The card whose place the move took.
    pub fn rival(&self) -> Option<Card> {
        match *self {
            Warning::LastPlace(card, _)
            | Warning::Deeper { card, .. }
            | Warning::Planned(card, _) => Some(card),
            _ => None,
        }
    }

    /// The column in which a card could have been turned over instead.
    pub fn column(&self) -> Option<Column> {
        if let Warning::Dig(column, _) = *self { Some(column) } else { None }
    }

    /// What there is to see, of a move that has not been made yet.
    pub fn tell_before<'a>(&self, mut teller: Teller<'a>) -> Teller<'a> {
        match *self {
            Warning::AllKnown => tell!(teller, "ahead-loses"),
            Warning::LastPlace(card, _)
            | Warning::Deeper { card, .. }
            | Warning::Planned(card, _) => tell!(teller, "ahead-last-place", card = card),
            Warning::OtherKing(card) => tell!(teller, "ahead-other-king", card = card),
            Warning::SameColumn(card, host) => {
                tell!(teller, "ahead-same-column", card = card, target = host)
            }
            Warning::Dig(column, _) => tell!(teller, "ahead-dig", column = column.number()),
            Warning::Ready(_) | Warning::Aimless => tell!(teller, "ahead-aimless"),
        }
        teller
    }

    pub fn tell<'a>(&self, mut teller: Teller<'a>, table: &Table) -> Teller<'a> {
        match *self {
            Warning::AllKnown => tell!(teller, "seen-all"),
            Warning::Deeper { card, under_it, moved } => {
                tell!(teller, "seen-deeper", card = card, count = under_it, other = moved)
            }
            Warning::Planned(card, column) => {
                tell!(teller, "seen-planned", card = card, column = column.number())
            }
            Warning::LastPlace(card, None) => tell!(teller, "seen-only-place", card = card),
            Warning::LastPlace(card, Some(other)) => {
                let id = match table.place(other) {
                    Place::Home => "seen-other-gone",
                    Place::FaceDown => "seen-other-hidden",
                    Place::FaceUp(..) => "seen-other-buried",
                };
                tell!(teller, id, card = card, other = other);
            }
            Warning::OtherKing(card) if table.unseen().contains(card) => {
                tell!(teller, "seen-hidden-king", card = card);
            }
            Warning::OtherKing(card) => tell!(teller, "seen-other-king", card = card),
            Warning::Ready(card) => tell!(teller, "seen-ready", card = card),
            Warning::SameColumn(card, host) => {
                tell!(teller, "seen-same-column", card = card, target = host)
            }
            Warning::Aimless => tell!(teller, "seen-aimless"),
            Warning::Dig(column, count) => {
                tell!(teller, "seen-dig", column = column.number(), count = count)
            }
        }
        teller
    }
}

/// Whether a card has yet to find a place: it is face down, or lies on a card that it does not fit.
fn is_loose(table: &Table, card: Card) -> bool {
    let Place::FaceUp(column, load) = table.place(card) else {
        return table.unseen().contains(card);
    };
    match table.face_up(column).iter().rev().nth(load + 1) {
        Some(&beneath) => !table.rules().fits(card, beneath),
        None => table.hidden(column) > 0 || !card.fits_in_empty_column(),
    }
}

fn column_of(table: &Table, card: Card) -> Option<Column> {
    if let Place::FaceUp(column, _) = table.place(card) { Some(column) } else { None }
}

/// The warning, if the move takes from `rival` the only place that it could have had at once.
fn robbed(table: &Table, played: Move, rival: Card) -> Option<Warning> {
    let taken = match played.target {
        _ if rival == played.card || !is_loose(table, rival) => return None,
        Target::Card(host) => host,
        Target::Foundation => played.card,
        Target::Empty | Target::Column(_) => {
            return rival.fits_in_empty_column().then_some(Warning::OtherKing(rival));
        }
    };
    let other = table.rules().hosts(rival).find(|&host| host != taken);
    let is_free = other.is_some_and(|other| matches!(table.place(other), Place::FaceUp(_, 0)));
    (table.rules().fits(rival, taken) && !is_free).then_some(Warning::LastPlace(rival, other))
}

/// A loose card that the move leaves with all its places in its own column, where it cannot go.
fn same_column(before: &Table, played: Move) -> Option<Warning> {
    let (from, load) = match before.place(played.card) {
        Place::FaceUp(column, load) => (column, load),
        Place::Home | Place::FaceDown => return None,
    };
    let Target::Card(onto) = played.target else { return None };
    let (to, pile) = (column_of(before, onto)?, before.face_up(from));
    let joined = [before.face_up(to), &pile[pile.len() - 1 - load..]].concat();
    joined.iter().filter(|&&card| card != played.card && is_loose(before, card)).find_map(|&card| {
        let hosts = || before.rules().hosts(card).filter(|&it| !before.foundations().holds(it));
        let host = hosts().find(|&host| column_of(before, host) != column_of(before, card))?;
        let is_shut_in = !card.fits_in_empty_column() && hosts().all(|host| joined.contains(&host));
        is_shut_in.then_some(Warning::SameColumn(card, host))
    })
}

/// The column in which a plan's last move turns over a card.
fn goal(table: &Table, plan: &[Move]) -> Option<Column> {
    let (last, way) = plan.split_last()?;
    let end = way.iter().try_fold(table.clone(), |table, &step| table.after(step).ok()?)?;
    column_of(&end, last.card).filter(|_| end.after(*last) == Ok(None))
}
