//! Measures fair deals: `fair GAME LEVEL DEALS [GAMES]`.
//!
//! Each deal is searched for, and then played by the hints, `GAMES` times by moves that the real grades
//! call good, and by quicker players. None of their random choices are those that it was tested with.

use std::error::Error;
use std::time::Instant;

use yukon_coach::driver::coach_for;
use yukon_coach::random::Random;
use yukon_coach::{Difficulty, Grading, follow_hints};
use yukon_core::{Move, Position};
use yukon_lab::fair_deals::fair_deals;
use yukon_lab::mean::Mean;
use yukon_solver::{Limits, Verdict, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

const QUICK_GAMES: u32 = 40;
const FIRST_DEAL: u32 = 4_000_001;

fn hints_win(start: &Position) -> bool {
    let mut position = start.clone();
    follow_hints(start).into_iter().all(|step| position.play(step).is_ok())
        && position.table().is_won()
}

fn is_good(position: &Position, step: Move) -> bool {
    !Grading::new(position, &[step]).finish().decisions[0].grade.is_bad()
}

/// Safe cards go home by themselves. Once every card is known, no move that loses is good.
fn good_moves_win(mut position: Position, random: &mut Random) -> Outcome<bool> {
    loop {
        let (table, verdict) = (position.table(), solve(&position, Limits::in_play()));
        if verdict == Verdict::Unwinnable || table.unseen().len() <= 1 {
            return Ok(matches!(verdict, Verdict::Winnable(_)));
        }
        let mut moves = table.safe_home_move().map_or_else(|| table.legal_moves(), |it| vec![it]);
        random.shuffle(&mut moves);
        let is_good = |&&it: &&Move| moves.len() == 1 || table.is_hop(it) || is_good(&position, it);
        position.play(*moves.iter().find(is_good).ok_or("even the hint was graded bad")?)?;
    }
}

fn main() -> Outcome<()> {
    let [game, level, deals, games @ ..] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("usage: fair GAME LEVEL DEALS [GAMES]".into());
    };
    let games: u32 = games.first().map_or(Ok(1), |games| games.parse())?;
    let [mut hints, mut moves, mut plans, mut casual] = [Mean::default(); 4];
    let (mut seconds, mut random) = (Vec::new(), Random::new(1_000));
    let wanted =
        Difficulty::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(level));
    let mut found = fair_deals(game.parse()?, wanted.ok_or("no such level")?, FIRST_DEAL);
    for _ in 0..deals.parse()? {
        let begun = Instant::now();
        let start = found.next().ok_or("no deal was found")?.layout().start();
        seconds.push(begun.elapsed().as_secs_f64());
        hints.add(hints_win(&start));
        let mut wins = 0;
        for _ in 0..games {
            wins += u32::from(good_moves_win(start.clone(), &mut random)?);
        }
        moves.add(f64::from(wins) / f64::from(games.max(1)));
        let mut coach = coach_for(start.table().rules());
        let share = |wins: usize| wins as f64 / f64::from(QUICK_GAMES);
        plans.add(share(
            (0..QUICK_GAMES).filter(|_| coach.planned_game(&start, &mut random)).count(),
        ));
        casual.add(share(
            (0..QUICK_GAMES).filter(|_| coach.casual_game(&start, &mut random)).count(),
        ));
    }
    seconds.sort_by(f64::total_cmp);
    let (median, slowest) =
        (seconds.get(seconds.len() / 2).ok_or("no deals")?, seconds[seconds.len() - 1]);
    println!(
        "{game} {level}, {deals} deals: found in a median of {median:.2} s, at worst {slowest:.2} s"
    );
    println!("hints {hints}  good moves {moves}  good plans {plans}  casual {casual}");
    Ok(())
}
