//! The Worker's calls: a session, and the requests that it is still thinking about.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yukon_session::protocol::Reply;
use yukon_session::{Answer, Job, Session};

use crate::mirror::{Changes, Mirror};

/// A `ticket` names one request. The last four calls are the [`Mirror`]'s.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Call {
    /// `seed` matters only to the first.
    Request {
        ticket: u32,
        line: String,
        now: u64,
        seed: u64,
    },
    Think {
        ticket: u32,
    },
    Conclude {
        ticket: u32,
        now: u64,
    },
    /// The file of the language that an output said was `lacking`.
    Language {
        code: String,
        source: String,
    },
    CatchUp(Vec<(String, Option<String>)>),
    DoubtEverything,
    Unsaved,
    Settle {
        failure: Option<String>,
    },
}

#[derive(Default, Serialize)]
struct Output {
    reply: Option<Reply>,
    /// Whether to call `think` again before `conclude`.
    thinking: bool,
    unsaved: Changes,
    /// The player's language, while the engine speaks English for want of its file.
    lacking: Option<&'static str>,
}

#[derive(Default)]
pub struct Engine {
    mirror: Mirror,
    session: Option<Session>,
    jobs: BTreeMap<u32, Job>,
}

impl Engine {
    /// The output as JSON, or `null` for a call that makes no sense.
    pub fn answer(&mut self, call: &[u8]) -> String {
        let output = serde_json::from_slice(call).ok().and_then(|call| self.run(call));
        serde_json::to_string(&output).unwrap_or_default()
    }

    fn run(&mut self, call: Call) -> Option<Output> {
        let mut output = Output::default();
        match call {
            Call::Request { ticket, line, now, seed } => {
                // Requests name the browser's languages.
                let first = || Session::new(Box::new(self.mirror.clone()), "", seed);
                match self.session.get_or_insert_with(first).handle_json(&line, now) {
                    Answer::Now(reply) => output.reply = Some(*reply),
                    Answer::Later(job) => {
                        self.jobs.insert(ticket, job);
                        output.thinking = true;
                    }
                }
            }
            Call::Think { ticket } => {
                let job = self.jobs.get_mut(&ticket)?;
                output.thinking = self.session.as_ref()?.still_wants(job) && !job.advance();
            }
            Call::Conclude { ticket, now } => {
                let job = self.jobs.remove(&ticket)?;
                output.reply = Some(self.session.as_mut()?.conclude(job, now));
            }
            Call::Language { code, source } => {
                let session = self.session.as_mut()?;
                // The player may have chosen another while it was fetched.
                if session.words().lacking() == Some(&code) {
                    session.learn_language(source);
                }
            }
            Call::CatchUp(stored) => self.mirror.catch_up(stored),
            Call::DoubtEverything => self.mirror.doubt_everything(),
            Call::Unsaved => output.unsaved = self.mirror.unsaved(),
            Call::Settle { failure } => self.mirror.settle(failure),
        }
        output.lacking = self.session.as_ref().and_then(|session| session.words().lacking());
        Some(output)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn call(engine: &mut Engine, call: Value) -> Value {
        serde_json::from_str(&engine.answer(call.to_string().as_bytes())).unwrap()
    }

    fn request(engine: &mut Engine, ticket: u32, request: Value) -> Value {
        let fields = json!({"ticket": ticket, "line": request.to_string(), "now": 1, "seed": 1});
        call(engine, json!({ "request": fields }))
    }

    /// Stores what one tab has written, and shows it to another.
    fn pass_on(from: &mut Engine, to: &mut Engine) {
        to.mirror.catch_up(Vec::from_iter(from.mirror.unsaved()));
        from.mirror.settle(None);
    }

    fn two_tabs_at_deal_one() -> [Engine; 2] {
        let [mut first, mut second] = [Engine::default(), Engine::default()];
        request(&mut first, 1, json!({"command": "new", "deal": "1"}));
        pass_on(&mut first, &mut second);
        let resumed = request(&mut second, 1, json!({"command": "resume"}));
        assert_eq!(resumed["reply"]["view"]["deal"], "1");
        [first, second]
    }

    #[test]
    fn moves_that_another_tab_overtook_are_kept_after_their_game_was_left() {
        let [mut failing, mut other] = two_tabs_at_deal_one();
        request(&mut failing, 2, json!({"command": "move", "move": "5C-6H"}));
        request(&mut failing, 3, json!({"command": "visit", "deal": "2"}));
        failing.mirror.settle(Some("full".to_owned()));
        request(&mut other, 2, json!({"command": "move", "move": "TS-JD"}));
        pass_on(&mut other, &mut failing);
        pass_on(&mut failing, &mut other);
        let reply = &request(&mut other, 3, json!({"command": "lines"}))["reply"];
        let lines = reply["lines"].as_array().unwrap();
        let mut firsts = Vec::from_iter(lines.iter().map(|line| line["moves"][0].as_str()));
        firsts.sort_unstable();
        assert_eq!(firsts, [Some("5C-6H"), Some("TS-JD")]);
    }

    #[test]
    fn a_move_overtakes_a_job_and_outdates_it() {
        let [engine, _] = &mut two_tabs_at_deal_one();
        assert_eq!(request(engine, 2, json!({"command": "verdict"}))["thinking"], true);
        let moved = request(engine, 3, json!({"command": "move", "move": "5C-6H"}));
        assert_eq!(moved["reply"]["ok"], true);
        assert_eq!(call(engine, json!({"think": {"ticket": 2}}))["thinking"], false);
        let end = call(engine, json!({"conclude": {"ticket": 2, "now": 2}}));
        assert_eq!(end["reply"]["error"]["code"], "outdated");
    }
}
