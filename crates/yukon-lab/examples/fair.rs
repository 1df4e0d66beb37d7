//! Measures fair deals: `fair GAME LEVEL DEALS [GAMES]`.
//!
//! Each deal is the first of a new session, so its time is that from cold. It is then played by the
//! hints, `GAMES` times by moves that the real grades call good, and by quicker players. None of
//! their random choices are those that the deal was tested with.

use std::error::Error;
use std::time::Instant;

use yukon_coach::driver::coach_for;
use yukon_coach::random::Random;
use yukon_coach::{Grading, follow_hints};
use yukon_core::{Move, Position};
use yukon_lab::mean::Mean;
use yukon_session::{MemoryStorage, Session};
use yukon_solver::{Limits, Verdict, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

const QUICK_GAMES: u32 = 40;

fn fair_deal(game: &str, level: &str, seed: u64) -> Outcome<Position> {
    let mut session = Session::new(Box::new(MemoryStorage::default()), "en", seed);
    let change = format!(r#"{{"rules":"{game}","difficulty":"{level}"}}"#);
    for line in [&format!(r#"{{"command":"settings","change":{change}}}"#), r#"{"command":"new"}"#]
    {
        let answer = session.handle_json(line, 0);
        session.wait_for(answer, 0).error.map_or(Ok(()), |error| Err(error.message))?;
    }
    Ok(session.position().ok_or("nothing was dealt")?.clone())
}

fn hints_win(start: &Position) -> bool {
    let mut position = start.clone();
    follow_hints(start).into_iter().all(|step| position.play(step).is_ok())
        && position.table().is_won()
}

fn is_good(position: &Position, step: Move) -> bool {
    let mut grading = Grading::new(position, &[step]);
    let grades = std::iter::repeat_with(|| grading.advance()).flatten().next();
    grades.is_some_and(|grades| !grades.decisions[0].grade.is_bad())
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
    for seed in 1..=deals.parse()? {
        let begun = Instant::now();
        let start = fair_deal(game, level, seed)?;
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
