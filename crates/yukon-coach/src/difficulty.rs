//! How hard a deal is: how often a casual player, who sees no face-down card, wins it.

use std::ops::RangeInclusive;

use yukon_core::{Position, Rules, Table};

use crate::chance::supposes_a_winnable_deal;
use crate::driver::{Coach, coach_for};
use crate::random::Random;

const GAMES: u32 = 48;
const GAMES_PER_SLICE: u32 = 2;
/// A deal that casual play wins less often than this is hardly ever fair.
const FEWEST_PROMISING_WINS: u32 = 6;
/// How far the wins so far may lie outside a level's share, for a deal to be worth rating on.
const SLACK: f32 = 1.25;

/// How hard a deal is for a player who cannot see the face-down cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Casual play wins at least three times in four, or in Alaska seven in twelve.
    Easy,
    /// Casual play wins at least one time in three.
    Medium,
    /// Casual play wins less often than that.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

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

    /// Whether a level says anything about a game that starts like this. It does not if there is
    /// nothing to play, or if the game is one whose deals can seldom be won, and this one cannot.
    pub fn applies(start: &Table, is_unwinnable: bool) -> bool {
        !(start.is_stuck() || is_unwinnable && supposes_a_winnable_deal(start.rules()))
    }

    /// The casual player's wins on a deal of this level.
    fn wins(self, rules: Rules) -> RangeInclusive<u32> {
        let medium = GAMES / 3;
        let easy = match rules {
            Rules::Yukon | Rules::Russian => 36,
            // Only one winnable deal in fifty would reach 36.
            Rules::Alaska => 28,
        };
        match self {
            Difficulty::Easy => easy..=GAMES,
            Difficulty::Medium => medium..=easy - 1,
            Difficulty::Hard => 0..=medium - 1,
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

    /// Whether the games so far leave much hope of a fair deal of this level. A search for one is
    /// far quicker if it moves on when they do not.
    pub fn is_promising(&self, wanted: Difficulty) -> bool {
        let (least, most) = wanted.wins(self.start.table().rules()).into_inner();
        let so_far = |wins: u32| (wins * self.games) as f32 / GAMES as f32;
        let (least, most) = (so_far(least.max(FEWEST_PROMISING_WINS)), so_far(most));
        (least - SLACK..=most + SLACK).contains(&(self.wins as f32))
    }
}

fn level(rules: Rules, wins: u32) -> Difficulty {
    let mut easier = [Difficulty::Easy, Difficulty::Medium].into_iter();
    easier.find(|level| level.wins(rules).contains(&wins)).unwrap_or(Difficulty::Hard)
}
