//! Checks the skill figure and the habit to work on: `skill DEALS`.
//!
//! Each simulated player plays so many fair deals of each level. Figures from twenty of those games,
//! drawn again and again, are set against the share of shuffled deals that the player really wins.

use std::error::Error;

use yukon_coach::random::Random;
use yukon_coach::skill::{Stretch, estimate, habit_to_work_on, stretches};
use yukon_coach::{Difficulty, Grading, Habit};
use yukon_core::{Deal, Position, Rules};
use yukon_lab::fair_deals::fair_deals;
use yukon_lab::mean::Mean;
use yukon_lab::players::{PLAYERS, Player};

const FIRST_DEAL: u32 = 6_300_001;
const SHUFFLED_DEALS: usize = 3_000;
const GAMES: usize = 20;
const DRAWS: usize = 1_000;
const CLOSE: f64 = 6.0;

fn deals() -> impl Iterator<Item = Position> {
    (FIRST_DEAL..).filter_map(Deal::kpat).map(|deal| deal.layout().start())
}

fn measured(player: Player, start: &Position, random: &mut Random) -> Vec<Stretch> {
    let (moves, _) = player.play(start, random);
    stretches(start, &moves, &Grading::new(start, &moves).finish())
}

/// The mean figure, and how often it is close, its margin holds the truth, and the right habit is
/// named, or for a player who drops none, that none is.
fn check(player: Player, truth: f64, games: &[Vec<Stretch>], random: &mut Random) -> [Mean; 4] {
    let [mut figure, mut close, mut held, mut named] = [Mean::default(); 4];
    for _ in 0..DRAWS {
        let drawn = Vec::from_iter((0..GAMES).map(|_| &games[random.below(games.len())]));
        let sums = |game: &&Vec<Stretch>| {
            [game.iter().map(|it| it.error).sum(), game.iter().map(|it| it.stakes).sum()]
        };
        let [low, wins, high] =
            estimate(&Vec::from_iter(drawn.iter().map(sums))).unwrap_or_default().map(f64::from);
        figure.add(wins);
        close.add((100.0 * wins - truth).abs() <= CLOSE);
        held.add((100.0 * low..=100.0 * high).contains(&truth));
        let lapses = Habit::ALL.map(|habit| {
            let lapses = drawn.iter().copied().flatten().filter(|it| it.lapse == Some(habit));
            (habit, lapses.fold((0, 0.0), |(count, cost), it| (count + 1, cost + it.cost)))
        });
        let dropped = if let Player::Drops(habit) = player { Some(habit) } else { None };
        named.add(habit_to_work_on(&lapses, GAMES).map(|it| it.0) == dropped);
    }
    [figure, close, held, named]
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("usage: skill DEALS")?.parse()?;
    let fair = Difficulty::ALL.map(|level| {
        let deals = fair_deals(Rules::Yukon, level, FIRST_DEAL).take(count);
        Vec::from_iter(deals.map(|deal| deal.layout().start()))
    });
    println!(
        "player, wins of shuffled deals, and at Easy, Medium, Hard and a mix: figure/close/held/named"
    );
    for player in PLAYERS {
        let (mut random, mut wins) = (Random::new(1), Mean::default());
        deals().take(SHUFFLED_DEALS).for_each(|start| wins.add(player.play(&start, &mut random).1));
        let games =
            Vec::from_iter(fair.iter().flatten().map(|it| measured(player, it, &mut random)));
        print!("{:<24} {wins}", format!("{player:?}"));
        for games in games.chunks(count).chain([&games[..]]) {
            let shares = check(player, wins.percent(), games, &mut random);
            print!("  {}", shares.map(|it| format!("{:.0}", it.percent())).join("/"));
        }
        println!();
    }
    Ok(())
}
