//! Setting a puzzle, helping with it, and noting how it went.

use yukon_coach::Grades;
use yukon_core::{Move, Rules, excerpt};
use yukon_puzzles::PuzzleSearch;

use super::memory::{Given, Nudge, Showing};
use super::{Answer, OrRefusal, Player};
use crate::game::{Game, Help};
use crate::library::is_unstored;
use crate::protocol::{Command, Message, NewGame, Reply};
use crate::puzzles::{
    Answers, Entries, Keepsake, Mistake, Outcome, Standing, Which, Wish, ratings,
};
use crate::thought::{Loss, Posing, Task, finish};
use crate::{Thought, say};

impl Player {
    /// The answer to a command that sets a puzzle, or that means something else in one.
    pub(super) fn run_for_puzzle(&mut self, command: &Command) -> Option<OrRefusal<Answer>> {
        let is_unsolved = |player: &Player| {
            let standing = player.in_play.game().and_then(|game| player.standing(game));
            standing.is_some_and(|standing| standing != Standing::Solved)
        };
        let mut keepsake = String::new();
        let which = match command {
            Command::New(source) | Command::Visit(source) => {
                let NewGame { deal: Some(name), text: None, data: None, .. } = source else {
                    return None;
                };
                self.grant(Wish::of(name)?, name)
            }
            Command::Open { game: Some(id) } => {
                keepsake.clone_from(id);
                Ok(Keepsake::read(id).which()?)
            }
            Command::Afresh => Ok(self.in_play.game()?.puzzle()?),
            Command::Nudge if is_unsolved(self) => return Some(self.nudge().map(Answer::from)),
            Command::ShowMe if is_unsolved(self) => {
                return Some(self.give_away().map(Answer::from));
            }
            _ => return None,
        };
        let posing = which.and_then(|which| self.posing(which));
        Some(posing.map(|posing| Thought::new(Task::Pose(posing, keepsake)).into()))
    }

    pub(super) fn set_puzzle(&mut self, mut posing: Posing, keepsake: &str) -> Reply {
        let ((game, answers), keepsake) = (finish(|| posing.advance()), Keepsake::read(keepsake));
        self.memory.puzzling.answers = answers;
        self.memory.puzzling.passed_over.extend(game.puzzle());
        let mut game = keepsake.replay(game);
        if game.puzzle().is_some_and(|which| self.library.logbook().has_had_help(which)) {
            game.facts.help.entry(Help::Hint.name().to_owned()).or_default();
        }
        let reply = self.begin(game, None);
        self.memory.puzzling.attempt.outcome = keepsake.outcome();
        reply
    }

    /// A player that has started again takes up the asker's puzzle. It gives the asker's stamp.
    pub(super) fn recall_puzzle(&mut self, seen: &str) -> String {
        let keepsake = Keepsake::read(seen);
        let which = keepsake.which().filter(|_| self.in_play.game().is_none());
        if let Some(Ok(posing)) = which.map(|which| self.posing(which)) {
            self.set_puzzle(posing, seen);
        }
        keepsake.stamp.to_owned()
    }

    /// How the game stands as a puzzle, if it is one.
    pub(super) fn standing(&self, game: &Game) -> Option<Standing> {
        match game.puzzle()? {
            Which::Numbered(number) => Some(Standing::of_turn_up(game, number.length())),
            own => {
                let answers = self.memory.puzzling.answers.as_ref().filter(|it| it.which == own);
                Some(Standing::of_choice(game, answers?))
            }
        }
    }

    /// Takes back the wrong move, and any after it.
    pub(super) fn try_again(&mut self) -> OrRefusal {
        let game = self.draft()?;
        let standing = self.standing(&game).ok_or_else(|| self.words.message("no-puzzle"))?;
        Ok(match standing.way_back() {
            Some(moves) => self.take_back(game, moves, say!(self.words, "puzzle-taken-back")),
            None => Reply::default(),
        })
    }

    pub(super) fn puzzle_progress(&mut self, rules: Option<&str>) -> OrRefusal {
        let rules = if rules.is_some() { self.rules_named(rules)? } else { self.puzzle_rules() };
        let progress = self.words.puzzle_progress(&self.library.logbook(), rules, self.now);
        Ok(Reply { puzzles: Some(progress), ..Reply::default() })
    }

    /// Keeps the mistakes that a review found.
    pub(super) fn keep_mistakes(
        &mut self,
        game: &Game,
        grades: &Grades,
        loss: Option<Loss>,
        remedy: &[Move],
    ) {
        if !is_unstored(&game.id) {
            let mistakes = Mistake::all_in(game, grades, loss, remedy);
            self.library
                .add_to_logbook(mistakes.iter().flat_map(|it| it.entries(self.now)).collect());
        }
    }

    /// Notes the attempt's outcome as soon as it has one. Every request ends with this.
    pub(super) fn watch_puzzle(&mut self) {
        let Some(game) = self.in_play.game() else { return };
        if !is_unstored(&game.id) {
            self.memory.puzzling.left = Some(game.id.clone());
        }
        let undecided = game.puzzle().filter(|_| self.memory.puzzling.attempt.outcome.is_none());
        let Some(which) = undecided else { return };
        let logbook = self.library.logbook();
        let (is_helped, was_helped) = (game.facts.is_helped(), logbook.has_had_help(which));
        // Help outlasts the attempt, so that leaving and coming back does not wipe it out.
        if is_helped && !was_helped && logbook.is_due(which, self.now) {
            self.library.add_to_logbook(Entries::from_iter([logbook.help_entry(which, self.now)]));
        }
        let outcome = match self.standing(game) {
            _ if game.facts.help.contains_key(Help::Solution.name()) => Outcome::Missed,
            Some(Standing::Wrong { .. }) => Outcome::Missed,
            Some(Standing::Solved) if !is_helped && !was_helped => Outcome::Solved,
            Some(Standing::Solved) => Outcome::Helped,
            _ => return,
        };
        self.memory.puzzling.attempt.outcome = Some(outcome);
        self.memory.puzzling.passed_over.retain(|other| *other != which);
        // Moves that came in a record may be anyone's.
        if !game.facts.inherited {
            self.log(which, outcome);
        }
    }

    fn log(&mut self, which: Which, outcome: Outcome) {
        let logbook = self.library.logbook();
        if !logbook.is_due(which, self.now) {
            return;
        }
        self.library.add_to_logbook(Entries::from_iter([logbook.entry(which, outcome, self.now)]));
        self.memory.puzzling.attempt.rated = which.number().and_then(|number| {
            let mut results = logbook.results(number.rules());
            results.push((number, outcome));
            ratings(&results).last_chunk().copied()
        });
    }

    fn grant(&mut self, wish: Wish, name: &str) -> OrRefusal<Which> {
        let (now, usual) = (self.now, self.puzzle_rules());
        let passed_over = &self.memory.puzzling.passed_over;
        let found = match wish {
            Wish::Numbered(number) => Some(Which::Numbered(number)),
            Wish::Next(rules) => {
                self.library.logbook().next(rules.unwrap_or(usual), now, passed_over)
            }
            Wish::Own(rules) => {
                let due = self.library.logbook().mistakes_due(rules.unwrap_or(usual), now);
                let set_at = |which: &Which| passed_over.iter().rposition(|other| other == which);
                due.into_iter().min_by_key(set_at)
            }
            Wish::Mistyped => {
                let message = say!(self.words, "no-such-puzzle", text = excerpt(name));
                return Err(Message { code: "no-such-puzzle", message });
            }
        };
        found.ok_or_else(|| self.words.message("no-mistake-due"))
    }

    /// The game on the table, or else the chosen one.
    fn puzzle_rules(&self) -> Rules {
        self.rules_named(None).unwrap_or_default()
    }

    fn posing(&mut self, which: Which) -> OrRefusal<Posing> {
        match which {
            Which::Numbered(number) => Ok(Posing::Numbered(PuzzleSearch::new(number))),
            Which::Own(digest) => match self.library.logbook().mistake_to_set(digest) {
                Some(mistake) => Ok(Posing::own(Answers::new(which, mistake))),
                None => Err(self.words.message("no-such-game")),
            },
        }
    }

    fn nudge(&mut self) -> OrRefusal {
        let reply = self.try_again()?;
        let game = self.attend_to_game()?;
        let has_column = game.puzzle().and_then(Which::number).is_some();
        let nudge = match self.memory.puzzling.attempt.nudge.get(&game) {
            None if has_column && game.facts.would_note(Help::Hint) => Nudge::Column,
            None | Some(Nudge::Column) => Nudge::Card,
            Some(_) => Nudge::Move,
        };
        self.memory.help.take(&game);
        self.memory.puzzling.attempt.nudge.set(&game, nudge);
        self.note_help(&game, Help::Hint);
        Ok(Reply { say: self.about_puzzle(&game).map(|prompt| prompt.text), ..reply })
    }

    /// Plays the solution out, from the last move that was right.
    fn give_away(&mut self) -> OrRefusal {
        let reply = self.try_again()?;
        let game = self.attend_to_game()?;
        let Some(Standing::Open(line)) = self.standing(&game) else { return Ok(reply) };
        let steps = Vec::from_iter(line.iter().map(|&step| self.words.step(step))).join(", ");
        let solution = Some(line.iter().map(ToString::to_string).collect());
        self.note_help(&game, Help::Solution);
        let showing = Showing { line, played: 0, is_paused: false, pauses: 0 };
        self.memory.help.set(&game, Given::Showing(showing));
        Ok(Reply {
            say: Some(say!(self.words, "puzzle-solution", steps = steps)),
            solution,
            ..reply
        })
    }
}
