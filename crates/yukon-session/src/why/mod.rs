//! "Why?": the reason that a game is lost, and stepping through it.

pub(crate) mod messages;
mod search;
mod teller;
mod waits;
pub(crate) mod wording;

use yukon_library::Help;
use yukon_library::game::Game;

use crate::context::{Context, Done, MOST_OFFERS, OrRefusal, Shown};
use crate::messages::{Action, Command, Prompt, PromptKind, Verdict};
use crate::say;
use messages::{Why, WhyPart};
pub(crate) use search::{Explanation, ExplanationSearch, WhySearch};

/// The reason for the position in play, and the part of it that is shown: 0 for the whole in short.
#[derive(Default)]
pub(crate) struct Reasons {
    explanation: Option<Explanation>,
    part: usize,
}

impl Reasons {
    pub fn tell(
        &mut self,
        cx: &mut Context,
        WhySearch { game, at, .. }: WhySearch,
        found: Result<Explanation, Verdict>,
    ) -> Done<Why> {
        let why = match &found {
            Ok(explanation) => wording::why(&cx.words, explanation),
            Err(verdict) => wording::why_not(&cx.words, &game, at, *verdict),
        };
        if why.verdict != Verdict::Unknown {
            cx.note_help(&game, Help::Verdict);
        }
        let is_on_table = cx.in_play.stamp() == Some(game.stamp()) && at == game.moves().len();
        if let Some(explanation) = found.ok().filter(|_| is_on_table) {
            let start = explanation.losing.map_or(Verdict::Unwinnable, |_| Verdict::Winnable);
            cx.learn_start(&game, start);
            cx.shown.set(&game, Shown::Why);
            *self = Reasons { explanation: Some(explanation), part: 0 };
        }
        Done::saying(why.text.clone()).with(why)
    }

    pub fn go_to_part(&mut self, cx: &mut Context, part: usize) -> OrRefusal {
        let game = cx.attend_to_game()?;
        if !cx.shows(&game, Shown::Why) {
            return cx.refuse("outdated");
        }
        let Some(shown) = self.parts(cx).into_iter().nth(part) else {
            return cx.refuse("no-such-part");
        };
        self.part = part;
        Ok(Done::saying(shown.text))
    }

    pub fn prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let (mut parts, mut choices) = (self.parts(cx), cx.ways_back(game));
        let could_be_won = self.explanation.as_ref()?.losing.is_some();
        choices.retain(|(action, _)| match action {
            Action::Why => false,
            Action::Restart => could_be_won,
            _ => true,
        });
        if self.part + 1 < parts.len() {
            choices.insert(0, (Action::WhyNext, Command::WhyPart { part: self.part + 1 }));
        }
        choices.truncate(MOST_OFFERS);
        let WhyPart { cards, text, hidden } = parts.swap_remove(self.part);
        let mut prompt = cx.prompt(PromptKind::Why, text, choices);
        let next = prompt.offers.first_mut().filter(|offer| offer.action == Action::WhyNext);
        if let Some(offer) = next.filter(|_| self.part == 0) {
            offer.label = say!(cx.words, "offer-why-begin");
        }
        Some(Prompt { cards, hidden, ..prompt })
    }

    /// The whole reason in short, and then what there is to step through.
    fn parts(&self, cx: &Context) -> Vec<WhyPart> {
        let Some(explanation) = &self.explanation else { return Vec::new() };
        let Why { cards, text, hidden, cases, links, .. } = wording::why(&cx.words, explanation);
        [vec![WhyPart { cards, text, hidden }], cases, links].concat()
    }
}
