//! How hard a deal is: how often a casual player, who sees no face-down card, wins it.

use yukon_core::{Position, Rules};

use crate::driver::{Coach, coach_for};
use crate::random::Random;

const GAMES: u32 = 48;
const GAMES_PER_SLICE: u32 = 2;

/// How hard a deal is for a player who cannot see the face-down cards. The shares below are
/// Yukon's. Each relative has its own, which spread its winnable deals over the three levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Casual play wins at least three times in four.
    Easy,
    /// Casual play wins at least one time in four.
    Medium,
    /// Casual play seldom wins. Deals that cannot be won are here too.
    Hard,
}

impl Difficulty {
    /// The difficulty of a game's first position.
    ///
    /// ```
    /// use yukon_coach::Difficulty;
    ///
    /// let start = "172".parse::<yukon_core::Deal>()?.layout().start();
    /// assert_eq!(Difficulty::of(&start), Difficulty::Hard);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(start: &Position) -> Difficulty {
        let mut rating = DifficultyRating::new(start);
        loop {
            if let Some(difficulty) = rating.advance() {
                return difficulty;
            }
        }
    }
}

/// [`Difficulty::of`] in slices, for a caller that must not block.
pub struct DifficultyRating {
    start: Position,
    coach: Box<dyn Coach>,
    random: Random,
    games: u32,
    wins: u32,
}

impl DifficultyRating {
    /// Prepares to rate a position. Stand-ins for unknown cards are taken as they lie.
    pub fn new(start: &Position) -> DifficultyRating {
        let (coach, random) = (coach_for(start.table().rules()), Random::new(1));
        DifficultyRating { start: start.clone(), coach, random, games: 0, wins: 0 }
    }

    /// Works for a few milliseconds at most. Gives the level once it is known, and ever after.
    pub fn advance(&mut self) -> Option<Difficulty> {
        for _ in 0..GAMES_PER_SLICE.min(GAMES - self.games) {
            self.wins += u32::from(self.coach.casual_game(&self.start, &mut self.random));
            self.games += 1;
        }
        let level = |wins| level(self.start.table().rules(), wins);
        let (worst, best) = (level(self.wins), level(self.wins + GAMES - self.games));
        (worst == best).then_some(worst)
    }
}

fn level(rules: Rules, wins: u32) -> Difficulty {
    // The fewest wins of an easy deal, and of a medium one.
    let (easy, medium) = match rules {
        Rules::Yukon => (36, 12),
        Rules::Russian => (48, 24),
        Rules::Alaska => (16, 6),
    };
    match wins {
        _ if wins >= easy => Difficulty::Easy,
        _ if wins >= medium => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
