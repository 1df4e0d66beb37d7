//! "Why?": the reason that a game is lost, and stepping through it.

use super::memory::Given;
use super::prompts::MOST_OFFERS;
use super::{Answer, OrRefusal, Player, saying};
use crate::game::{Game, Help};
use crate::protocol::{Action, Command, Prompt, PromptKind, Reply, Verdict, WhyPart};
use crate::thought::{Because, Explanation, Inquiry, Task};
use crate::{Thought, say};

impl Player {
    pub(super) fn ask_why(&mut self, id: Option<String>, at: Option<usize>) -> OrRefusal<Answer> {
        let is_in_play = id.is_none();
        let game =
            if at.is_some() { self.line_under_review(id)? } else { self.game_to_look_at(id)? };
        let at = self.record_until(&game, at.unwrap_or(game.moves().len()))?.moves().len();
        let stamp = self.in_play.stamp().filter(|_| is_in_play);
        Ok(Thought { stamp, ..Thought::new(Task::Why(Inquiry::new(game, at))) }.into())
    }

    pub(super) fn tell_why(
        &mut self,
        Inquiry { game, at, .. }: &Inquiry,
        because: Because,
    ) -> Reply {
        let why = match &because {
            Ok(explanation) => self.words.why(explanation),
            Err(verdict) => self.words.why_not(game, *at, *verdict),
        };
        if why.verdict != Verdict::Unknown {
            self.note_help(game, Help::Verdict);
        }
        let is_on_table = self.in_play.stamp() == Some(game.stamp()) && *at == game.moves().len();
        if let Some(explanation) = because.ok().filter(|_| is_on_table) {
            let could_be_won = explanation.losing.is_some();
            self.learn_start(
                game,
                if could_be_won { Verdict::Winnable } else { Verdict::Unwinnable },
            );
            self.memory.help.set(game, Given::Why(Box::new(explanation), 0));
        }
        Reply { say: Some(why.text.clone()), why: Some(why), ..Reply::default() }
    }

    pub(super) fn go_to_part(&mut self, part: usize) -> OrRefusal {
        let game = self.attend_to_game()?;
        let Some(Given::Why(explanation, _)) = self.memory.help.get(&game) else {
            return Err(self.words.message("outdated"));
        };
        let Some(shown) = self.parts_of(explanation).into_iter().nth(part) else {
            return Err(self.words.message("no-such-part"));
        };
        self.memory.help.set(&game, Given::Why(explanation.clone(), part));
        Ok(saying(shown.text))
    }

    pub(super) fn about_why(&self, game: &Game, explanation: &Explanation, part: usize) -> Prompt {
        let mut parts = self.parts_of(explanation);
        let mut choices = self.ways_back(game);
        choices.retain(|(action, _)| match action {
            Action::Why => false,
            Action::Restart => explanation.losing.is_some(),
            _ => true,
        });
        if part + 1 < parts.len() {
            choices.insert(0, (Action::WhyNext, Command::WhyPart { part: part + 1 }));
        }
        choices.truncate(MOST_OFFERS);
        let WhyPart { cards, text, hidden } = parts.swap_remove(part);
        let mut prompt = self.prompting(PromptKind::Why, text, None, choices);
        let next = prompt.offers.first_mut().filter(|offer| offer.action == Action::WhyNext);
        if let Some(offer) = next.filter(|_| part == 0) {
            offer.label = say!(self.words, "offer-why-begin");
        }
        Prompt { cards, hidden, ..prompt }
    }

    /// The whole reason in short, and then what there is to step through.
    fn parts_of(&self, explanation: &Explanation) -> Vec<WhyPart> {
        let why = self.words.why(explanation);
        let whole = WhyPart { cards: why.cards, text: why.text, hidden: why.hidden };
        [vec![whole], why.cases, why.links].concat()
    }
}
