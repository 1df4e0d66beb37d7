//! Who waits for whom in a circle.

use yukon_core::Card;
use yukon_reasons::{Bar, Burial, Circle, Need, Wait};

use super::teller::Teller;
use crate::say;

/// A sentence tells the waits of this many cards at most, if they have two hosts each.
const MOST_WAITS: usize = 2;

impl Teller<'_> {
    /// One sentence: the circle's first card, what it waits for, and the part of the card `moved`.
    pub fn stuck(&mut self, circle: &Circle, moved: Option<Card>) -> String {
        let first = &circle.waits[0];
        let card = self.card(first.card);
        self.told.push(first.card);
        let is_barred = moved.is_some_and(|moved| first.is_barred_by(moved));
        if first.is_seated() && !is_barred {
            let wait = self.about_home(first, "wait-follows", "wait-covered");
            return say!(self.words, "why-never-home", card = card, wait = wait);
        }
        let need = self.need(circle, first, moved);
        let home_is_key = match moved {
            _ if lower_seat(first).is_some() => false,
            // That it is covered has just been said.
            _ if first.home.card == first.card
                && self.blamed.contains(&first.home.under)
                && is_carrying(first) =>
            {
                false
            }
            _ if first.is_seated() => true,
            Some(moved) if first.home.under == moved => !is_barred && moved != first.card,
            _ => first.blockers().is_empty() && first.home.under != first.card,
        };
        let wait = match home_is_key {
            true => {
                let home = match follows_a_host(first) {
                    true => say!(self.words, "wait-not-before", card = self.plain(first.home.card)),
                    false => self.about_home(first, "wait-not-home", "wait-not-home-covered"),
                };
                say!(self.words, "wait-both", need = need, home = home)
            }
            false => need,
        };
        say!(self.words, "why-stuck", card = card, wait = wait)
    }

    /// Two sentences: `stuck`, and why the cards that it blames are stuck in turn.
    pub fn story(&mut self, circle: &Circle, moved: Option<Card>) -> String {
        let (stuck, first) = (self.stuck(circle, moved), &circle.waits[0]);
        self.blamed.sort_by_key(|&card| Some(card) != moved);
        let sequel = match &first.need {
            _ if self.next_blamed().is_some() => self.in_turn(circle, moved),
            Need::Column(keepers) => self.has_room_for(keepers).then(|| self.keepers(keepers)),
            _ => lower_seat(first).is_none().then(|| self.not_home(first)),
        };
        Vec::from_iter([stuck].into_iter().chain(sequel)).join(" ")
    }

    /// All that keeps one card of a circle where it is.
    pub fn link(&mut self, circle: &Circle, wait: &Wait) -> String {
        let (card, need) = (self.card(wait.card), self.need(circle, wait, None));
        let mut sentences = vec![say!(self.words, "why-link", card = card, wait = need)];
        let is_home_told = can_only_go_home(wait) || lower_seat(wait).is_some();
        sentences.extend((!is_home_told).then(|| self.not_home(wait)));
        if let Need::Column(keepers) = &wait.need {
            sentences.push(self.keepers(keepers));
        }
        sentences.join(" ")
    }

    /// Follows the blame all the way round if that is short. Otherwise it follows it for one step,
    /// and adds only what leaves no more loose ends.
    fn in_turn(&mut self, circle: &Circle, moved: Option<Card>) -> Option<String> {
        // A card with one host has a short wait.
        let most = MOST_WAITS + usize::from(!self.position.table().rules().has_hops());
        let mut whole = self.clone();
        let next = || whole.next_blamed().and_then(|card| whole.clause(circle, card, moved));
        let mut clauses = Vec::from_iter(std::iter::from_fn(next).take(most));
        if whole.next_blamed().is_none() {
            *self = whole;
        } else {
            clauses.clear();
            for card in self.blamed.clone() {
                let mut trial = self.clone();
                let Some(clause) = trial.clause(circle, card, moved) else { continue };
                let is_tidy = trial.blamed.iter().all(|card| self.blamed.contains(card));
                if clauses.is_empty() || is_tidy && clauses.len() < most {
                    clauses.push(clause);
                    *self = trial;
                }
            }
        }
        (!clauses.is_empty()).then(|| say!(self.words, "why-in-turn", waits = clauses.join("; ")))
    }

    fn next_blamed(&self) -> Option<Card> {
        self.blamed.iter().copied().find(|card| !self.told.contains(card))
    }

    /// What a blamed card waits for, unless that has been told or there is no room for it.
    fn clause(&mut self, circle: &Circle, card: Card, moved: Option<Card>) -> Option<String> {
        let wait = circle.wait_of(card).filter(|_| !self.told.contains(&card))?;
        let (first, mut trial) = (&circle.waits[0], self.clone());
        let hosts = |wait: &Wait| Vec::from_iter(wait.bars().iter().map(Bar::host));
        let shared_host = hosts(wait).pop().filter(|_| hosts(wait) == hosts(first));
        let name = trial.card(card);
        let need = match shared_host {
            _ if wait.is_seated() && (first.is_seated() || Some(card) == moved) => {
                trial.only_home(wait)
            }
            Some(_) if wait.is_seated() => trial.only_home(wait),
            Some(host) if names_closed_hosts(first) => {
                trial.of_rank("wait-same-hosts", host, String::new())
            }
            None if [first, wait].into_iter().all(needs_only_a_column) => {
                say!(self.words, "wait-same-column")
            }
            _ => trial.need(circle, wait, moved),
        };
        trial.told.push(card);
        trial.has_room_for(&[]).then(|| {
            *self = trial;
            say!(self.words, "why-card-waits", card = name, wait = need)
        })
    }

    /// Why a card cannot go to another column, with any part that `moved` has in that.
    fn need(&mut self, circle: &Circle, wait: &Wait, moved: Option<Card>) -> String {
        let seat = lower_seat(wait).map(|seat| self.plain(seat));
        let need = self.lack(circle, wait, moved);
        match seat {
            Some(seat) => say!(self.words, "wait-off", host = seat, need = need),
            None => need,
        }
    }

    fn lack(&mut self, circle: &Circle, wait: &Wait, moved: Option<Card>) -> String {
        let words = self.words;
        let mut bars = Vec::from_iter(wait.bars().iter().filter(|bar| !bar.is_seat_of(wait.card)));
        // "It" must come before any other card is named, and a rival makes the best ending.
        bars.sort_by_key(|bar| match bar {
            Bar::Carried { .. } => 0,
            Bar::Buried(burial) if burial.under == wait.card => 0,
            Bar::Buried(burial) if self.is_taken(*burial) => 2,
            _ => 1,
        });
        match (&wait.need, &bars[..]) {
            (Need::Column(_), [queen]) => {
                let bar = self.bar(wait.card, queen, moved);
                let columns = match taken_column(circle, wait, moved) {
                    Some(king) => say!(words, "bar-taken-column", king = self.blame(king)),
                    None => say!(words, "bar-columns"),
                };
                let bars = say!(words, "bar-two", first = bar, second = columns);
                say!(words, "wait-queen-or-column", queen = self.plain(queen.host()), bars = bars)
            }
            (Need::Column(_), _) => match taken_column(circle, wait, moved) {
                Some(king) => say!(words, "wait-taken-column", king = self.blame(king)),
                None => say!(words, "wait-column"),
            },
            (_, [only]) => {
                let has_a_place = wait.need == Need::Nothing || wait.bars().len() > 1;
                let id = if has_a_place { "wait-other-host" } else { "wait-only-host" };
                let host = self.host(only);
                say!(words, id, host = host, place = self.whereabouts(wait.card, only, moved))
            }
            (_, [one, other]) => {
                let bars = self.both_bars(wait.card, one, other, moved);
                let (low, high) = (one.host().min(other.host()), one.host().max(other.host()));
                if low.rank() == high.rank() {
                    return self.of_rank("wait-host", low, bars);
                }
                let (low, high) = (self.plain(low), self.plain(high));
                say!(words, "wait-either-host", low = low, high = high, bars = bars)
            }
            _ => self.only_home(wait),
        }
    }

    fn of_rank(&self, id: &str, host: Card, bars: String) -> String {
        let (colour, rank) = (host.colour().to_string(), self.words.rank_name(host));
        say!(self.words, id, colour = colour, rank = rank, bars = bars)
    }

    fn both_bars(&mut self, waiting: Card, one: &Bar, other: &Bar, moved: Option<Card>) -> String {
        match (one, other) {
            (Bar::Home(_), Bar::Home(_)) => say!(self.words, "bar-both-home"),
            (&Bar::Buried(one), &Bar::Buried(other))
                if one.under == other.under && one.is_face_down && other.is_face_down =>
            {
                [one, other].into_iter().for_each(|burial| drop(self.plain(burial.card)));
                say!(self.words, "bar-both", place = self.place(waiting, one))
            }
            _ => {
                let [one, other] = [one, other].map(|bar| self.bar(waiting, bar, moved));
                say!(self.words, "bar-two", first = one, second = other)
            }
        }
    }

    /// Why a host cannot be had, as a clause.
    fn bar(&mut self, waiting: Card, bar: &Bar, moved: Option<Card>) -> String {
        match *bar {
            Bar::Home(host) => say!(self.words, "bar-home", card = self.plain(host)),
            Bar::Buried(it) if self.is_taken(it) => {
                let under = self.blame(it.under);
                say!(self.words, "bar-taken", under = under, card = self.plain(it.card))
            }
            _ => {
                let (card, place) = (self.host(bar), self.whereabouts(waiting, bar, moved));
                say!(self.words, "bar-buried", card = card, place = place)
            }
        }
    }

    /// A barred host's name. Where a buried one lies is said after it.
    fn host(&mut self, bar: &Bar) -> String {
        match *bar {
            Bar::Carried { host, .. } => self.card(host),
            _ => self.plain(bar.host()),
        }
    }

    /// Where a barred host is, as seen from the card that waits for it.
    fn whereabouts(&mut self, waiting: Card, bar: &Bar, moved: Option<Card>) -> String {
        match bar {
            Bar::Home(_) => say!(self.words, "place-home"),
            Bar::Buried(burial) => self.place(waiting, *burial),
            Bar::Carried { host, chain } => {
                match moved.filter(|moved| moved != host && chain.contains(moved)) {
                    Some(moved) => say!(self.words, "place-carried-by", card = self.blame(moved)),
                    None => {
                        self.blamed.push(*host);
                        say!(self.words, "place-carried")
                    }
                }
            }
        }
    }

    fn place(&mut self, waiting: Card, Burial { under, is_face_down, .. }: Burial) -> String {
        let words = self.words;
        self.blamed.push(under);
        match (is_face_down, self.untold_column(under)) {
            (true, _) if under == waiting => say!(words, "place-face-down-under-it"),
            (false, _) if under == waiting => say!(words, "place-under-it"),
            (true, Some(column)) => {
                say!(words, "place-deep-in-column", under = self.plain(under), column = column)
            }
            (true, None) => say!(words, "place-face-down", under = self.plain(under)),
            (false, _) => say!(words, "place-under", under = self.card(under)),
        }
    }

    fn only_home(&mut self, wait: &Wait) -> String {
        self.about_home(wait, "wait-home", "wait-home-covered")
    }

    fn not_home(&mut self, wait: &Wait) -> String {
        match follows_a_host(wait) {
            true => say!(self.words, "why-not-before", card = self.plain(wait.home.card)),
            false => self.about_home(wait, "why-not-home", "why-not-home-covered"),
        }
    }

    fn about_home(&mut self, wait: &Wait, follows: &str, covered: &str) -> String {
        let &Wait { card, home, .. } = wait;
        if home.card == card {
            return say!(self.words, covered, under = self.blame(home.under));
        }
        say!(self.words, follows, card = self.plain(home.card), place = self.place(card, home))
    }

    fn keepers(&mut self, keepers: &[Card]) -> String {
        let names = Vec::from_iter(keepers.iter().map(|&card| self.plain(card)));
        say!(self.words, "why-columns-kept", cards = names.join(", "))
    }

    fn blame(&mut self, card: Card) -> String {
        self.blamed.push(card);
        self.card(card)
    }

    fn is_taken(&self, burial: Burial) -> bool {
        !burial.is_face_down && self.position.table().rules().fits(burial.under, burial.card)
    }
}

/// Whether the rules leave a card no place but its own and its foundation.
fn can_only_go_home(wait: &Wait) -> bool {
    let is_seat = |bar: &Bar| bar.is_seat_of(wait.card);
    !matches!(wait.need, Need::Column(_)) && wait.bars().iter().all(is_seat)
}

/// Whether a host of the card is in its load.
fn is_carrying(wait: &Wait) -> bool {
    wait.bars().iter().any(|bar| matches!(bar, Bar::Carried { .. }))
}

fn needs_only_a_column(wait: &Wait) -> bool {
    matches!(wait.need, Need::Column(_)) && wait.queen.is_none()
}

/// Whether one of the card's hosts, buried as has been told, must go home before it.
fn follows_a_host(wait: &Wait) -> bool {
    wait.bars().contains(&Bar::Buried(wait.home))
}

/// The host that a card lies on, if that must go home before it.
fn lower_seat(wait: &Wait) -> Option<Card> {
    (follows_a_host(wait) && Bar::Buried(wait.home).is_seat_of(wait.card)).then_some(wait.home.card)
}

/// The King that was moved, if it fills a column that the waiting card needs.
fn taken_column(circle: &Circle, wait: &Wait, moved: Option<Card>) -> Option<Card> {
    let king = circle.wait_of(moved?).filter(|it| it.need == Need::Nothing)?.card;
    matches!(&wait.need, Need::Column(keepers) if keepers.contains(&king)).then_some(king)
}

/// Whether a story's first sentence says of both hosts that no card can have them. One that is in
/// this card's load may still be free for its twin.
fn names_closed_hosts(wait: &Wait) -> bool {
    let is_closed = |bar: &Bar| !matches!(bar, Bar::Carried { .. }) && !bar.is_seat_of(wait.card);
    matches!(&wait.need, Need::Host(bars) if bars.iter().all(is_closed))
}
