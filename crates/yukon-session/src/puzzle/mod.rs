//! Puzzles: the numbered ones, the player's own mistakes, and the positions of the course. On the table
//! a puzzle is a game that is never stored, and the logbook keeps how each first attempt went.

pub(crate) mod messages;
mod offers;
mod progress;
mod prompt;
mod search;
mod standing;
mod token;

use yukon_core::{Rules, excerpt};
use yukon_library::game::Game;
use yukon_library::puzzles::{Entries, Outcome, PuzzleId, PuzzleRequest, ratings};
use yukon_library::{GameId, Help, Lesson};

use crate::context::{AtPosition, Context, Done, OrRefusal};
use crate::messages::{Message, Prompt, PuzzleState, Typed, Verdict};
use crate::solve::Showing;
use crate::solve::messages::Solved;
use crate::work::Work;
use crate::{course, play, say};
use messages::PuzzleProgress;
use prompt::{Attempt, Misses, Nudge};
pub(crate) use search::setup;
use standing::{Goal, Standing};
pub(crate) use token::Token;

#[derive(Default)]
pub(crate) struct Puzzles {
    /// The game that was on the table before them.
    left: Option<GameId>,
    /// Those that were set here, which "next" does not set again before they have a result.
    passed_over: Vec<PuzzleId>,
    /// The habit whose drills the player last asked for, unless they have asked for other puzzles since.
    drilling: Option<Lesson>,
    /// Whether another of their mistakes is due.
    has_more_mistakes: bool,
    goal: Option<Goal>,
    attempt: Attempt,
    /// Which of the window's attempts that is.
    attempt_number: u64,
}

pub(crate) fn progress(cx: &mut Context, rules: Option<Typed<Rules>>) -> OrRefusal<PuzzleProgress> {
    let rules = cx.rules(rules)?;
    Ok(progress::puzzle_progress(&cx.words, &cx.library.logbook(), rules, cx.now.ms))
}

impl Puzzles {
    /// The puzzle that a deal's name asks for.
    pub fn choose(
        &mut self,
        cx: &mut Context,
        request: PuzzleRequest,
        name: &str,
    ) -> OrRefusal<PuzzleId> {
        let (now, usual) = (cx.now.ms, cx.rules_in_play());
        self.drilling = if let PuzzleRequest::Drill(habit) = request { Some(habit) } else { None };
        let longest_left = |ids: Vec<PuzzleId>| {
            ids.into_iter().min_by_key(|id| self.passed_over.iter().rposition(|it| it == id))
        };
        let found = match request {
            PuzzleRequest::Numbered(number) => Some(PuzzleId::Numbered(number)),
            PuzzleRequest::Next(rules) => {
                cx.library.logbook().next(rules.unwrap_or(usual), &self.passed_over)
            }
            PuzzleRequest::Mistake(rules) => {
                longest_left(cx.library.logbook().mistakes_due(rules.unwrap_or(usual), now))
            }
            PuzzleRequest::Learn(rules, lesson) => {
                Some(PuzzleId::Exercise(course::resume(cx, rules.unwrap_or(usual), &lesson)?))
            }
            PuzzleRequest::Exercise(exercise) => Some(PuzzleId::Exercise(exercise)),
            PuzzleRequest::Drill(habit) => longest_left(course::drills(cx, habit)),
            PuzzleRequest::Mistyped => {
                let message = say!(cx.words, "no-such-puzzle", text = excerpt(name));
                return Err(Message { code: "no-such-puzzle", message });
            }
        };
        found.ok_or_else(|| cx.words.message("no-mistake-due"))
    }

    /// Puts a puzzle on the table, as far on as `token` says.
    pub fn set(
        &mut self,
        cx: &mut Context,
        (game, goal): (Game, Option<Goal>),
        token: &str,
    ) -> Done {
        let token = Token::read(token);
        let mut game = token.replay(game);
        self.goal = goal;
        let due = cx.library.logbook().mistakes_due(game.rules(), cx.now.ms);
        self.has_more_mistakes = due.into_iter().any(|id| Some(id) != game.puzzle());
        self.passed_over.extend(game.puzzle());
        if game.puzzle().is_some_and(|id| cx.library.logbook().has_had_help(id)) {
            game.facts.help.entry(Help::Hint.name().to_owned()).or_default();
        }
        let done = cx.begin(game);
        let outcome = token.outcome();
        self.attempt = Attempt { outcome, misses: Misses::after(outcome), ..Attempt::default() };
        self.attempt_number = cx.in_play.attempts;
        done
    }

    /// A session that has started again takes up the asker's puzzle. It gives the asker's stamp.
    pub fn recall(&mut self, cx: &mut Context, seen: &str) -> String {
        let token = Token::read(seen);
        let id = token.puzzle().filter(|_| cx.in_play.game().is_none());
        if let Some(Ok(mut setup)) = id.map(|id| setup(cx, id)) {
            self.set(cx, setup.finish(), seen);
        }
        token.stamp.to_owned()
    }

    pub fn is_unsolved(&self, cx: &Context) -> bool {
        let standing = cx.in_play.game().and_then(|game| self.standing(game));
        standing.is_some_and(|standing| standing != Standing::Solved)
    }

    /// Takes back the wrong move, and any after it.
    pub fn try_again(&self, cx: &mut Context) -> OrRefusal {
        let game = cx.draft()?;
        let Some(standing) = self.standing(&game) else { return cx.refuse("no-puzzle") };
        let say = say!(cx.words, "puzzle-taken-back");
        Ok(standing
            .way_back()
            .map(|moves| play::take_back(cx, game, moves, say))
            .unwrap_or_default())
    }

    pub fn nudge(&mut self, cx: &mut Context) -> OrRefusal {
        let done = self.try_again(cx)?;
        let game = cx.attend_to_game()?;
        let has_column = self.length_of(&game).is_some_and(|length| length > 1);
        let nudge = match self.attempt.nudge.get(&game) {
            None if has_column && game.facts.would_note(Help::Hint) => Nudge::Column,
            None | Some(Nudge::Column) => Nudge::Card,
            Some(_) => Nudge::Move,
        };
        cx.shown = AtPosition::default();
        self.attempt.nudge.set(&game, nudge);
        cx.note_help(&game, Help::Hint);
        Ok(Done { say: self.prompt(cx, &game).map(|prompt| prompt.text), ..done })
    }

    /// Plays the solution out, from the last move that was right.
    pub fn give_away(
        &self,
        cx: &mut Context,
        showing: &mut Showing,
    ) -> OrRefusal<Done<Option<Solved>>> {
        let done = self.try_again(cx)?;
        let game = cx.attend_to_game()?;
        let Some(Standing::Open(line)) = self.standing(&game) else { return Ok(done.with(None)) };
        let steps = cx.words.list(line.iter().map(|&step| cx.words.step(step)));
        cx.note_help(&game, Help::Solution);
        showing.begin(cx, &game, line.clone());
        let say = Some(say!(cx.words, "puzzle-solution", steps = steps));
        Ok(Done { say, ..done }.with(Some(Solved { verdict: None, solution: Some(line) })))
    }

    /// "Take me back" goes to where the puzzle can still be solved, which is no secret.
    pub fn rewind(&self, cx: &mut Context) -> OrRefusal {
        let (done, game) = (self.try_again(cx)?, cx.current_game()?);
        Ok(Done { say: done.say.or(self.prompt(cx, &game).map(|prompt| prompt.text)), ..done })
    }

    /// A puzzle's goal is not to win, so the verdict tells it nothing, and is no help.
    pub fn answer_verdict(&self, cx: &mut Context, verdict: Verdict) -> OrRefusal<Done<Solved>> {
        let game = cx.current_game()?;
        let goal = self.prompt(cx, &game).map(|prompt| prompt.text).unwrap_or_default();
        let say = cx.words.sentences([say!(cx.words, "puzzle-no-verdict"), goal]);
        Ok(Done::saying(say).with(verdict.into()))
    }

    /// Notes the attempt's outcome as soon as it has one. Every request ends with this.
    pub fn watch(&mut self, cx: &mut Context) {
        if self.attempt_number != cx.in_play.attempts {
            (self.attempt, self.attempt_number) = (Attempt::default(), cx.in_play.attempts);
        }
        let Some(game) = cx.in_play.game() else { return };
        let standing = self.standing(game);
        self.attempt.misses.watch(matches!(standing, Some(Standing::Wrong { .. })));
        let id = match game.id {
            GameId::Stored(_) => return self.left = Some(game.id.clone()),
            // A lesson is done however many tries it took, and touches no figure.
            GameId::Puzzle(id @ PuzzleId::Exercise(_)) if standing == Some(Standing::Solved) => {
                let entry = cx.library.logbook().entry(id, Outcome::Solved, cx.now.ms);
                cx.library.add_to_logbook(Entries::from_iter([entry]));
                return;
            }
            GameId::Puzzle(id) if self.attempt.outcome.is_none() && id.exercise().is_none() => id,
            GameId::Puzzle(_) | GameId::Practice => return,
        };
        let (logbook, now) = (cx.library.logbook(), cx.now.ms);
        let (is_helped, was_helped) = (game.facts.is_helped(), logbook.has_had_help(id));
        // Help outlasts the attempt, so that leaving and coming back does not wipe it out.
        if is_helped && !was_helped && logbook.is_due(id, now) {
            cx.library.add_to_logbook(Entries::from_iter([logbook.help_entry(id, now)]));
        }
        let outcome = match standing {
            _ if game.facts.help.contains_key(Help::Solution.name()) => Outcome::Missed,
            Some(Standing::Wrong { .. }) => Outcome::Missed,
            Some(Standing::Solved) if is_helped || was_helped => Outcome::Helped,
            Some(Standing::Solved) => Outcome::Solved,
            _ => return,
        };
        self.attempt.outcome = Some(outcome);
        // A drill goes on to fresh positions, even if the same ones keep being missed.
        self.passed_over.retain(|other| *other != id || self.drilling.is_some());
        // Moves that came in a record may be anyone's.
        if !game.facts.inherited && logbook.is_due(id, now) {
            cx.library.add_to_logbook(Entries::from_iter([logbook.entry(id, outcome, now)]));
            self.attempt.rated = id.number().and_then(|number| {
                let results = [logbook.results(number.rules()), vec![(number, outcome)]].concat();
                ratings(&results).last_chunk().copied()
            });
        }
    }

    pub fn token(&self, game: &Game, elapsed_ms: u64) -> Option<String> {
        game.puzzle().map(|_| Token::write(game, elapsed_ms, self.attempt.outcome))
    }

    pub fn state(&self, game: &Game) -> Option<PuzzleState> {
        let moves_left = match self.standing(game)? {
            Standing::Open(way) => Some(way.len()),
            Standing::Solved => Some(0),
            Standing::Wrong { .. } | Standing::Idle => None,
        };
        let is_lesson = game.puzzle()?.exercise().is_some_and(|it| !it.is_a_drill());
        Some(PuzzleState { length: self.length_of(game), moves_left, is_lesson })
    }

    pub fn prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let standing = self.standing(game)?;
        let prompt = prompt::of(
            cx,
            game,
            &standing,
            &self.attempt,
            self.goal_of(game),
            self.length_of(game),
        )?;
        let ways_on = offers::WaysOn {
            left: self.left.as_ref(),
            drilling: self.drilling,
            has_more_mistakes: self.has_more_mistakes,
        };
        // A drill of the player's own position names its habit, as the others do.
        let is_own = matches!(game.puzzle(), Some(PuzzleId::Mistake(_))) && game.moves().len() == 0;
        let habit = self.drilling.filter(|_| is_own);
        let teaching = habit.map(|habit| course::teaching(&cx.words, game.rules(), habit));
        let text = cx.words.sentences(teaching.into_iter().chain([prompt.text.clone()]));
        Some(Prompt { text, offers: ways_on.offers(cx, game, &standing), ..prompt })
    }

    fn goal_of(&self, game: &Game) -> Option<&Goal> {
        self.goal.as_ref().filter(|goal| Some(goal.id) == game.puzzle())
    }

    /// The fewest moves that turn up a card, if that is what is asked.
    fn length_of(&self, game: &Game) -> Option<usize> {
        match self.goal_of(game) {
            Some(Goal { taught: Some(taught), answers: None, .. }) => Some(taught.plan.len()),
            _ => game.puzzle()?.number().map(|number| number.length()),
        }
    }

    /// How the game stands as a puzzle, if it is one.
    fn standing(&self, game: &Game) -> Option<Standing> {
        match self.length_of(game) {
            Some(length) => Some(Standing::of_turn_up(game, length)),
            None => Some(Standing::of_choice(game, self.goal_of(game)?.answers.as_ref()?)),
        }
    }
}
