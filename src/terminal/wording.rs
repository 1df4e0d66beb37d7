//! What both terminal games make of a reply's words.

use yukon_core::Move;
use yukon_session::Words;
use yukon_session::protocol::{Arrow, Reply};

/// A step of a plan, after its number.
pub fn numbered(words: &Words, number: usize, step: Move) -> String {
    format!("({number}) {}.", words.step(step))
}

pub fn numbered_steps(words: &Words, arrows: &[Arrow]) -> Vec<String> {
    arrows.iter().map(|arrow| numbered(words, arrow.number, arrow.step())).collect()
}

/// What a reply says in passing, apart from what its prompt says anyway.
pub fn without_prompt(reply: &Reply) -> Option<String> {
    let prompt = reply.situation.as_ref().and_then(|situation| situation.prompt.as_ref());
    let say = reply.say.as_deref()?;
    let rest = prompt.and_then(|prompt| say.strip_suffix(&prompt.text));
    Some(rest.unwrap_or(say).trim_end().to_owned())
}
