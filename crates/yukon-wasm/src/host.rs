//! The Worker's calls: a player, and the requests that it is still thinking about.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yukon_game::protocol::Reply;
use yukon_game::{Answer, Player, Thought};

use crate::mirror::{Changes, Mirror};

/// `stored` is what other tabs have written, and a `ticket` names one request.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Call {
    /// `locale` and `seed` matter only to the first.
    Request {
        ticket: u32,
        line: String,
        now: u64,
        stored: Changes,
        locale: String,
        seed: u64,
    },
    Think {
        ticket: u32,
    },
    Conclude {
        ticket: u32,
        now: u64,
        stored: Changes,
    },
}

#[derive(Default, Serialize)]
struct Outcome {
    reply: Option<Reply>,
    /// Whether to call `think` again before `conclude`.
    thinking: bool,
    written: Changes,
}

#[derive(Default)]
pub struct Host {
    mirror: Mirror,
    player: Option<Player>,
    thoughts: BTreeMap<u32, Box<Thought>>,
}

impl Host {
    /// An outcome as JSON, or `null` for a call that makes no sense.
    pub fn answer(&mut self, call: &[u8]) -> String {
        let outcome = serde_json::from_slice(call).ok().and_then(|call| self.run(call));
        serde_json::to_string(&outcome).unwrap_or_default()
    }

    fn run(&mut self, call: Call) -> Option<Outcome> {
        let (reply, thinking) = match call {
            Call::Request { ticket, line, now, stored, locale, seed } => {
                self.mirror.catch_up(stored);
                let seat = || Player::new(Box::new(self.mirror.clone()), &locale, seed);
                match self.player.get_or_insert_with(seat).handle_json(&line, now) {
                    Answer::Now(reply) => (Some(*reply), false),
                    Answer::Later(thought) => {
                        self.thoughts.insert(ticket, thought);
                        (None, true)
                    }
                }
            }
            Call::Think { ticket } => {
                let thought = self.thoughts.get_mut(&ticket)?;
                (None, self.player.as_ref()?.still_wants(thought) && !thought.advance())
            }
            Call::Conclude { ticket, now, stored } => {
                self.mirror.catch_up(stored);
                (Some(self.player.as_mut()?.conclude(self.thoughts.remove(&ticket)?, now)), false)
            }
        };
        Some(Outcome { reply, thinking, written: self.mirror.take_written() })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn call(host: &mut Host, call: Value) -> Value {
        serde_json::from_str(&host.answer(call.to_string().as_bytes())).unwrap()
    }

    fn request(host: &mut Host, ticket: u32, request: Value, stored: &Value) -> Value {
        let line = request.to_string();
        let fields = json!({"ticket": ticket, "line": line, "now": 1, "stored": stored, "locale": "en", "seed": 1});
        call(host, json!({ "request": fields }))
    }

    #[test]
    fn another_tab_resumes_from_what_one_wrote() {
        let dealt =
            request(&mut Host::default(), 1, json!({"command": "new", "deal": "172"}), &json!({}));
        let resumed =
            request(&mut Host::default(), 1, json!({"command": "resume"}), &dealt["written"]);
        assert_eq!(resumed["reply"]["view"]["deal"], "172");
    }

    #[test]
    fn a_move_overtakes_a_thought_and_outdates_it() {
        let (host, nothing) = (&mut Host::default(), &json!({}));
        request(host, 1, json!({"command": "new", "deal": "1"}), nothing);
        assert_eq!(request(host, 2, json!({"command": "verdict"}), nothing)["thinking"], true);
        let moved = request(host, 3, json!({"command": "move", "move": "5C-6H"}), nothing);
        assert_eq!(moved["reply"]["ok"], true);
        assert_eq!(call(host, json!({"think": {"ticket": 2}}))["thinking"], false);
        let end = call(host, json!({"conclude": {"ticket": 2, "now": 2, "stored": {}}}));
        assert_eq!(end["reply"]["error"]["code"], "outdated");
    }
}
