//! The one thing that the player should attend to, and what is offered for it.

use yukon_core::Move;

use super::Player;
use super::memory::{Arrival, Given, Showing};
use crate::daily::Daily;
use crate::game::Game;
use crate::library::is_unstored;
use crate::protocol::{Action, Command, Prompt, PromptKind, Status, Verdict};
use crate::say;

pub(super) const MOST_OFFERS: usize = 4;

pub(super) type Choice = (Action, Command);

impl Player {
    pub(super) fn prompt(&self, game: &Game, offered: Option<&Game>) -> Option<Prompt> {
        let (sentences, ways_out) = self.arrival(game, offered);
        let help = self.memory.help.get(game).filter(|_| !game.table().is_won());
        if let Some(prompt) = help.and_then(|given| self.about_help(game, given)) {
            return Some(Prompt { dismissible: true, ..prompt });
        }
        if let Some(prompt) = self.about_puzzle(game).or_else(|| self.about_coaching(game)) {
            return Some(prompt);
        }
        let (kind, text, mut choices) = match (Status::of(game.table()), self.words.ending(game)) {
            (Status::Won, Some(text)) => (PromptKind::Won, text, vec![self.new_deal(), review()]),
            (_, Some(text)) => (PromptKind::Stuck, text, self.ways_back(game)),
            _ if game.table().formality().is_some() => (
                PromptKind::CanFinish,
                say!(self.words, "can-finish"),
                vec![(Action::Finish, Command::Finish)],
            ),
            _ if ways_out.is_empty() => return None,
            _ => {
                let mut prompt =
                    self.prompting(PromptKind::Arrived, sentences.join(" "), None, ways_out);
                // Playing on is the main thing to do here.
                prompt
                    .offers
                    .iter_mut()
                    .for_each(|offer| offer.main = offer.action == Action::Continue);
                return Some(Prompt { dismissible: true, ..prompt });
            }
        };
        // A new deal stays on offer, however many other games there are to go to.
        while choices.len() + ways_out.len() > MOST_OFFERS {
            let Some(last) = choices.iter().rposition(|choice| choice.0 != Action::New) else {
                break;
            };
            choices.remove(last);
        }
        choices.extend(ways_out);
        Some(self.prompting(kind, text, None, choices))
    }

    fn about_help(&self, game: &Game, given: &Given) -> Option<Prompt> {
        Some(match given {
            Given::Showing(showing) => self.about_showing(showing)?,
            Given::Hint(advice, stage) => self.about_hint(game, advice, *stage)?,
            Given::Why(explanation, part) => self.about_why(game, explanation, *part),
            Given::WouldPeek => {
                let text = say!(self.words, "would-peek");
                self.prompting(PromptKind::WouldPeek, text, None, vec![review()])
            }
            Given::Verdict(Verdict::Unknown) => return None,
            // What is offered for a verdict is about winning, which is not a puzzle's goal.
            Given::Verdict(_) if game.puzzle().is_some() => return None,
            &Given::Verdict(verdict) => {
                let (kind, choices) = match verdict {
                    Verdict::Winnable => {
                        (PromptKind::Winnable, vec![(Action::ShowMe, Command::ShowMe)])
                    }
                    _ if self.start_verdict(game) == Some(Verdict::Unwinnable) => {
                        (PromptKind::Unwinnable, vec![self.new_deal(), why()])
                    }
                    _ => (PromptKind::Unwinnable, self.ways_back(game)),
                };
                self.prompting(kind, self.verdict_text(game, verdict), None, choices)
            }
        })
    }

    fn about_showing(&self, Showing { line, played, is_paused, .. }: &Showing) -> Option<Prompt> {
        let &step = line.get(*played)?;
        let text = say!(
            self.words,
            "showing",
            number = played + 1,
            count = line.len(),
            step = self.words.step(step)
        );
        let toggle = if *is_paused { Action::GoOn } else { Action::Pause };
        let choices = vec![
            (toggle, Command::ShowPause { paused: !is_paused }),
            (Action::NextMove, Command::ShowNext),
            (Action::Stop, Command::Dismiss),
        ];
        Some(self.prompting(PromptKind::Showing, text, Some(step), choices))
    }

    /// What can be done about a game that has gone wrong.
    pub(super) fn ways_back(&self, game: &Game) -> Vec<Choice> {
        let knows_every_card = game.position().unknown().is_empty();
        if game.moves().len() == 0 {
            return [self.new_deal()].into_iter().chain(knows_every_card.then(why)).collect();
        }
        if game.follows_real_cards() && !knows_every_card {
            return vec![self.new_deal(), (Action::Undo, Command::Undo), review()];
        }
        let restart = (Action::Restart, Command::Restart);
        // Undo is always at hand, so it gives up its room.
        match self.start_verdict(game) {
            _ if !knows_every_card => {
                vec![(Action::Undo, Command::Undo), restart, self.new_deal(), review()]
            }
            None | Some(Verdict::Unwinnable) => vec![why(), restart, self.new_deal(), review()],
            Some(_) => vec![(Action::Rewind, Command::Rewind), why(), restart, self.new_deal()],
        }
    }

    /// The other games that the player may want, and a sentence for each.
    fn arrival(&self, game: &Game, offered: Option<&Game>) -> (Vec<String>, Vec<Choice>) {
        let arrival = self.memory.arrival.get(game).filter(|_| !is_unstored(&game.id));
        let open = |id: &str| Command::Open { game: Some(id.to_owned()) };
        let elsewhere = offered.map(|other| {
            let (title, count) = (self.words.game_title(other), other.moves().len());
            (
                say!(self.words, "arrived-elsewhere", title = title, count = count),
                (Action::Continue, open(&other.id)),
            )
        });
        let resumed = arrival.and_then(|arrival| arrival.visited.as_ref());
        let is_won = self.memory.won_daily.is_some_and(|daily| Some(daily) == Daily::of(game));
        let id = if is_won { "daily-won-before" } else { "arrived-resumed" };
        let resumed = resumed.map(|_| (say!(self.words, id), (Action::Afresh, Command::Afresh)));
        let left = arrival.and_then(|Arrival { left, is_loss, .. }| {
            let id = if *is_loss { "arrived-gave-up" } else { "arrived-left" };
            Some((say!(self.words, id), (Action::Back, open(left.as_ref()?))))
        });
        [elsewhere, resumed, left].into_iter().flatten().unzip()
    }

    fn new_deal(&self) -> Choice {
        (Action::New, self.next_deal())
    }

    pub(super) fn prompting(
        &self,
        kind: PromptKind,
        text: String,
        step: Option<Move>,
        choices: Vec<Choice>,
    ) -> Prompt {
        let offer = |(action, command)| self.words.offer(action, command);
        let mut offers = Vec::from_iter(choices.into_iter().map(offer));
        // A win that is shown unasked would spoil the game, so that button does not stand out.
        if let Some(first) = offers.first_mut() {
            first.main =
                !matches!(kind, PromptKind::Showing | PromptKind::Winnable | PromptKind::WouldPeek);
        }
        Prompt {
            kind,
            text,
            step: step.map(|step| step.to_string()),
            offers,
            dismissible: false,
            goal: None,
            plan: None,
            cards: Vec::new(),
            hidden: Vec::new(),
        }
    }
}

fn why() -> Choice {
    (Action::Why, Command::Why { game: None, at: None })
}

fn review() -> Choice {
    (Action::Review, Command::Review { game: None })
}
