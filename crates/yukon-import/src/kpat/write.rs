//! Writes a game as KPat would have saved it.

use yukon_core::{Card, Column, Layout, Move, Rank, Record, Suit, Target};

use super::names::{PILE_NAMES, card_id, rank_name, suit_name};
use crate::tableau::{FOUNDATIONS, PILES, Tableau};

/// A saved game that KPat opens, with every move there to undo.
///
/// KPat has no way to write a card that nobody knows, so each `<??>` becomes its stand-in (see
/// [`yukon_core::Position::unknown`]). A game that is not one of KPat's deals gets the number 0.
/// KPat has neither Russian nor Alaska: their files name their own game, and KPat refuses them.
pub fn write_kpat(record: &Record) -> String {
    let deal = record.start().deal().and_then(|deal| deal.to_string().parse::<u32>().ok());
    let rules = record.start().rules();
    let mut game = Game::default();
    game.cards.rules = rules;
    game.lay_out(&record.start().layout());
    game.send_aces_home();
    for &step in record.moves() {
        game.play(step);
        game.send_aces_home();
    }
    let mut file = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <kpat-game game-type=\"{}\" deal-number=\"{}\">\n",
        rules.key(),
        deal.unwrap_or(0)
    );
    for (state, number) in game.states.iter().zip(1..) {
        let mark = if number == game.states.len() { " current=\"true\"" } else { "" };
        file += &format!("\t<state{mark}>\n{state}\t</state>\n");
    }
    file + "</kpat-game>\n"
}

/// The cards as KPat holds them, with a suit's foundation at the suit's index.
#[derive(Default)]
struct Game {
    cards: Tableau,
    states: Vec<String>,
}

impl Game {
    fn lay_out(&mut self, layout: &Layout) {
        let mut state = String::new();
        let mut put = |pile: usize, run: &[Card], face_up| {
            state += &run_element(pile, self.cards.piles[pile].len(), run, Some(face_up));
            self.cards.piles[pile].extend(run);
            run.iter().for_each(|&card| self.cards.turn(card, face_up));
        };
        for column in Column::ALL {
            let mut pile = layout.pile(column).clone();
            if pile.face_up.is_empty() {
                pile.face_up.extend(pile.face_down.pop());
            }
            put(FOUNDATIONS + column.index(), &pile.face_down, false);
            put(FOUNDATIONS + column.index(), &pile.face_up, true);
        }
        for suit in Suit::ALL {
            let is_here = |&card: &Card| card.suit() == suit && layout.foundations().holds(card);
            put(suit as usize, &Card::all().filter(is_here).collect::<Vec<_>>(), true);
        }
        self.states.push(state);
    }

    /// In KPat an Ace's way home is a move of its own.
    fn send_aces_home(&mut self) {
        let uncovered_ace = |cards: &Tableau| {
            let uncovered = cards.piles[FOUNDATIONS..].iter().filter_map(|pile| pile.last());
            uncovered.copied().find(|card| card.rank() == Rank::ACE && cards.rules.forces_aces())
        };
        while let Some(card) = uncovered_ace(&self.cards) {
            self.play(Move { card, target: Target::Foundation });
        }
    }

    fn play(&mut self, Move { card, target }: Move) {
        let piles = &self.cards.piles;
        let to = match target {
            Target::Foundation => Some(card.suit() as usize),
            Target::Card(host) => self.cards.find(host).map(|(pile, _)| pile),
            Target::Column(column) => Some(FOUNDATIONS + column.index()),
            Target::Empty => (FOUNDATIONS..PILES).find(|&pile| piles[pile].is_empty()),
        };
        let ((from, height), to) = self.cards.find(card).zip(to).expect("a record's move is legal");
        let mut state = run_element(to, piles[to].len(), &piles[from][height..], None);
        self.cards.carry(from, height, to);
        let uncovered = self.cards.piles[from].last().copied();
        if let Some(card) = uncovered.filter(|&card| !self.cards.face_up.contains(card)) {
            state += &run_element(from, height - 1, &[card], Some(true));
            self.cards.turn(card, true);
        }
        self.states.push(state);
    }
}

/// The element that puts cards on a pile, and turns them if `face_up` is given.
fn run_element(pile: usize, height: usize, run: &[Card], face_up: Option<bool>) -> String {
    if run.is_empty() {
        return String::new();
    }
    let turn = match face_up {
        Some(true) => " turn=\"face-up\"",
        Some(false) => " turn=\"face-down\"",
        None => "",
    };
    let mut element = format!("\t\t<move pile=\"{}\" position=\"{height}\">\n", PILE_NAMES[pile]);
    for &card in run {
        let (id, suit, rank) = (card_id(card), suit_name(card), rank_name(card));
        element += &format!("\t\t\t<card id=\"{id:07}\" suit=\"{suit}\" rank=\"{rank}\"{turn}/>\n");
    }
    element + "\t\t</move>\n"
}
