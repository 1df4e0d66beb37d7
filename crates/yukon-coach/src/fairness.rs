//! Whether a deal is fair: whether good play wins it from the face-up cards, with no undo.

use std::collections::HashMap;

use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use crate::arrangement::{after, is_known, quick_verdict};
use crate::driver::{Coach, coach_for};
use crate::good_play::Outlook;
use crate::random::Random;
use crate::{Advice, Grading};

/// The games that a deal must win by good plans, and then by good moves.
const PLANNED_GAMES: usize = 24;
const WANDERING_GAMES: usize = 16;
/// The ways in which a player can follow hints. They lead to different games now and then.
const FOLLOWERS: [Player; 4] = [
    Player::Following { auto_home: true, keeps_plan: true },
    Player::Following { auto_home: false, keeps_plan: true },
    Player::Following { auto_home: true, keeps_plan: false },
    Player::Following { auto_home: false, keeps_plan: false },
];
/// A game that takes longer is going round in circles.
const MOST_MOVES: usize = 1_000;

#[derive(Clone, Copy)]
enum Player {
    /// Takes any good plan to its turn-up.
    Planning,
    /// Makes any good move.
    Wandering,
    /// Tries the losing moves that the wanderers only just passed over, if their real grade is good.
    Checking,
    /// Plays each hint. A plan is forgotten by a reload, or by asking about each table anew.
    Following { auto_home: bool, keeps_plan: bool },
}

/// Whether good play wins a deal. Following the hints then does, and nearly every game does that is
/// made of moves which no [`Grade`](crate::Grade) calls bad.
///
/// ```
/// let start = "172".parse::<yukon_core::Deal>()?.layout().start();
/// assert!(!yukon_coach::is_fair(&start));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn is_fair(start: &Position) -> bool {
    let mut test = FairnessTest::new(start);
    loop {
        if let Some(is_fair) = test.advance() {
            return is_fair;
        }
    }
}

/// [`is_fair`] in slices, for a caller that must not block. It stops at the first lost game.
pub struct FairnessTest {
    start: Position,
    coach: Box<dyn Coach>,
    random: Random,
    /// Those who have yet to win. The last is playing, and the cheapest play first.
    players: Vec<Player>,
    game: Game,
    /// Those moves, each once between two turn-ups, and the grading of the last.
    near_misses: Vec<(Position, Move)>,
    grading: Option<Grading>,
    hints: HashMap<Table, Advice>,
    is_lost: bool,
}

struct Game {
    position: Position,
    moves: usize,
    announced: Option<Advice>,
}

impl Game {
    fn new(start: &Position) -> Game {
        Game { position: start.clone(), moves: 0, announced: None }
    }
}

impl FairnessTest {
    /// Prepares to test a game's first position.
    pub fn new(start: &Position) -> FairnessTest {
        let (wandering, planning) =
            ([Player::Wandering; WANDERING_GAMES], [Player::Planning; PLANNED_GAMES]);
        let mut coach = coach_for(start.table().rules());
        coach.skip_chances();
        FairnessTest {
            start: start.clone(),
            coach,
            random: Random::new(2),
            players: [&FOLLOWERS[..], &[Player::Checking], &wandering, &planning].concat(),
            game: Game::new(start),
            near_misses: Vec::new(),
            grading: None,
            hints: HashMap::new(),
            is_lost: false,
        }
    }

    /// Works for a few milliseconds. Gives the answer once it is known, and ever after.
    pub fn advance(&mut self) -> Option<bool> {
        let Some(&player) = self.players.last().filter(|_| !self.is_lost) else {
            return Some(!self.is_lost);
        };
        self.is_lost = !match player {
            _ if self.game.moves > MOST_MOVES => false,
            Player::Planning => self.coach.planned_game(&self.start, &mut self.random),
            Player::Wandering => self.wander()?,
            Player::Checking => self.check()?,
            Player::Following { auto_home, keeps_plan } => self.follow(auto_home, keeps_plan)?,
        };
        self.players.pop();
        self.game = Game::new(&self.start);
        None
    }

    /// Plays up to the next turn-up, and at the game's end says whether it is won. The solver sees
    /// the face-down cards, but only to end a game early: it chooses no move.
    fn wander(&mut self) -> Option<bool> {
        let Game { position, moves, .. } = &mut self.game;
        let verdict = quick_verdict(position);
        let is_winnable = matches!(verdict, Verdict::Winnable(_));
        // With every card known, any move that loses is graded as a blunder.
        if verdict == Verdict::Unwinnable || is_known(position.table()) {
            return Some(is_winnable);
        }
        let (unseen, first) = (position.table().unseen(), *moves);
        while position.table().unseen() == unseen && *moves <= MOST_MOVES {
            let (step, doubtful) = match self.coach.outlook(position.table(), &mut self.random) {
                Outlook::Move(step, doubtful) => (step, doubtful),
                Outlook::Sure => return (*moves == first).then_some(is_winnable),
                Outlook::Hopeless => return Some(false),
            };
            for miss in doubtful {
                let is_alike = |(other, step): &(Position, Move)| {
                    *step == miss && other.table().unseen() == unseen
                };
                if !self.near_misses.iter().any(is_alike)
                    && quick_verdict(&after(position.clone(), miss)) == Verdict::Unwinnable
                {
                    self.near_misses.push((position.clone(), miss));
                }
            }
            if position.play(step).is_err() {
                return Some(false);
            }
            *moves += 1;
        }
        None
    }

    /// Grades the near misses, and at the end says whether each was bad.
    fn check(&mut self) -> Option<bool> {
        let Some((position, miss)) = self.near_misses.last() else { return Some(true) };
        let grades =
            self.grading.get_or_insert_with(|| Grading::new(position, &[*miss])).advance()?;
        self.grading = None;
        self.near_misses.pop();
        grades.decisions.iter().any(|decision| !decision.grade.is_bad()).then_some(false)
    }

    /// Thinks about a hint or plays one, and at the game's end says whether it is won.
    fn follow(&mut self, auto_home: bool, keeps_plan: bool) -> Option<bool> {
        let Game { position, moves, announced } = &mut self.game;
        let table = position.table();
        if table.is_won() || table.formality().is_some() {
            return Some(true);
        }
        let rest = announced.as_ref().filter(|_| keeps_plan).and_then(|it| it.continued(table));
        let step = match (rest, table.safe_home_move()) {
            (Some(rest), _) => rest.step,
            // A new hint would be this move, after working out a chance that is not needed here.
            (None, Some(safe)) => {
                *announced = None;
                Some(safe)
            }
            (None, None) => {
                let advice = match self.hints.get(table) {
                    Some(advice) => advice.clone(),
                    None => self.coach.hint(table, &[])?,
                };
                self.hints.insert(table.clone(), advice.clone());
                announced.insert(advice).step
            }
        };
        if step.is_none_or(|step| position.play(step).is_err()) {
            return Some(false);
        }
        while let Some(safe) = position.table().safe_home_move()
            && auto_home
            && position.play(safe).is_ok()
        {}
        *moves += 1;
        None
    }
}
