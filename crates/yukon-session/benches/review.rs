//! How long a review takes on one core: `cargo bench -p yukon-session`.

use std::time::Instant;

use yukon_core::Deal;
use yukon_session::protocol::{Command, NewGame};
use yukon_session::{MemoryStorage, Session};

const DEALS: std::ops::RangeInclusive<u32> = 3_000_001..=3_000_060;

/// How many milliseconds the reply took.
fn time(session: &mut Session, command: Command) -> f64 {
    let began = Instant::now();
    let answer = session.handle(command, 0);
    assert!(session.wait_for(answer, 0).ok);
    began.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let (mut glances, mut reviews, mut long_reviews) = (Vec::new(), Vec::new(), Vec::new());
    for deal in DEALS.filter_map(Deal::kpat) {
        let moves = yukon_coach::follow_hints(&deal.layout().start());
        let written = Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ");
        let text = Some(format!("Deal: {deal}\nMoves: {written}"));
        let mut session = Session::new(Box::new(MemoryStorage::default()), "en", 1);
        time(&mut session, Command::New(NewGame { text, ..NewGame::default() }));
        glances.push(time(&mut session, Command::Glance { game: None, line: None, ask: None }));
        let review = time(&mut session, Command::Review { game: None });
        reviews.push(review);
        long_reviews.extend((moves.len() >= 100).then_some(review));
    }
    let rows = [
        ("The turning point", glances),
        ("The whole review", reviews),
        ("The same, for 100 moves or more", long_reviews),
    ];
    for (name, mut times) in rows {
        times.sort_by(f64::total_cmp);
        let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!("{name}: median {median:.1} ms, worst {worst:.1} ms of {count}");
    }
}
