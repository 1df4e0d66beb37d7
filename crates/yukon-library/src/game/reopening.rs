//! Opening the record of a game at a real table, so that its named cards can still be corrected.

use yukon_core::{Layout, Start};

use super::Game;

impl Game {
    /// A record writes the cards that were named into its board. This takes them out again, and
    /// has the moves name them. It is `None` if the board has no `<??>`, or no card has turned up.
    pub fn with_cards_named_in_play(&self) -> Option<Game> {
        let Start::Board(layout) = &self.first_start else { return None };
        let steps = self.steps().to_vec();
        let mut turned = steps.iter().flat_map(|step| &step.turned).peekable();
        turned.peek()?;
        let forget = |board: String, card| board.replace(&format!("<{card}>"), "<??>");
        let blank: Layout = turned.fold(layout.to_string(), forget).parse().ok()?;
        let mut game = Game::new(blank.into());
        game.here = game.here.clone().after(&steps)?;
        game.tree.add(&steps, |_| true);
        game.point_at(steps, usize::MAX);
        Some(game.as_new())
    }
}
