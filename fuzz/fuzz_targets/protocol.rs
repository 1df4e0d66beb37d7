//! Lines of the JSON protocol. A line of one character stands for a legal move, to reach deep games.
#![no_main]

use yukon_session::protocol::Reply;
use yukon_session::{Answer, MemoryStorage, Session};

/// Longer jobs are dropped, as a host may drop them.
const SLICES: usize = 2;
const MAX_LINES: usize = 60;

fn ask(session: &mut Session, line: &str, now: u64) -> Option<Reply> {
    match session.handle_json(line, now) {
        Answer::Now(reply) => Some(*reply),
        Answer::Later(mut job) => {
            (0..SLICES).any(|_| job.advance()).then(|| session.conclude(job, now))
        }
    }
}

fn legal_move(session: &Session, line: &str) -> Option<String> {
    let &[choice] = line.as_bytes() else { return None };
    let moves = session.position()?.table().legal_moves();
    let step = moves.get(usize::from(choice / 2) % moves.len().max(1))?;
    Some(format!(r#"{{"command":"move","move":"{step}","auto":{}}}"#, choice % 2 == 1))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut session = Session::new(Box::new(MemoryStorage::default()), "en", 1);
    for (line, second) in text.lines().take(MAX_LINES).zip(1_800_000_000..) {
        let before = session.position().cloned();
        let request = legal_move(&session, line).unwrap_or_else(|| line.to_owned());
        let Some(reply) = ask(&mut session, &request, second * 1000) else { continue };
        serde_json::to_string(&reply).unwrap();
        assert_eq!(reply.ok, reply.error.is_none());
        if reply.error.as_ref().is_some_and(|error| error.code != "stale") && before.is_some() {
            assert_eq!(session.position(), before.as_ref(), "a refusal changed the game");
        }
        reply.error.iter().chain(&reply.notices).for_each(yukon_fuzz::check_message);
        if let (Some(view), Some(position)) = (&reply.view, session.position()) {
            let shown = view.columns.iter().flat_map(|column| &column.cards);
            for card in shown.chain(view.picks.keys()) {
                assert!(!position.table().unseen().contains(*card));
            }
        }
    }
});
