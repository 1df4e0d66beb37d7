//! Which feature answers each command.

use yukon_core::Rules;
use yukon_library::GameId;
use yukon_library::Reading;
use yukon_library::puzzles::{PuzzleId, PuzzleRequest};

use super::Session;
use super::job::{Answer, Job};
use super::reply::Reply;
use crate::context::{Context, Done, OrRefusal};
use crate::deal::Dealing;
use crate::deal::fair::Preparation;
use crate::deal::rating::DealRating;
use crate::hint::Stage;
use crate::messages::{Command, NewGame};
use crate::par::{self, Aids};
use crate::puzzle::Token;
use crate::review::{Opening, accuracy};
use crate::solve::messages::Solved;
use crate::statistics::{Listed, read_history, read_statistics};
use crate::transfer::Exports;
use crate::work::{Soon, Work};
use crate::{
    challenge, course, daily, deal, handover, hint, pause, play, puzzle, real_table, review,
    second_thought, solve, transfer, why,
};

impl Session {
    #[allow(clippy::unit_arg, reason = "a command that finds nothing answers with `()`")]
    pub(super) fn route(&mut self, command: Command) -> OrRefusal<Answer> {
        let Session { cx, hints, solver, reasons, reviews, puzzles, imports, exports, .. } = self;
        match command {
            Command::View => now(cx.current_game().map(drop)?),
            Command::Clock { running } => now(cx.set_clock(running)),
            Command::Pause { paused } => now(pause::switch(cx, paused)?),
            Command::Elapsed { game, ms } => now(cx.raise_time(&game, ms)),
            Command::Settings { change } => now(cx.change_settings(change)?),
            Command::Words => now(cx.words.phrasebook()),
            Command::Dismiss => now(self.dismiss()),

            Command::Move { step, auto, turned } => {
                let check = second_thought::check(cx, &step)?;
                let (auto, turned) = (auto == Some(true), turned.unwrap_or_default());
                let play = move |it: &mut Session| {
                    it.hints.following_plan(&mut it.cx, |cx| play::play(cx, step, auto, &turned))
                };
                match check {
                    None => now(play(self)?),
                    Some(check) => self.here(check, |it, _, blunder| match blunder {
                        Some(blunder) => it.guard.speak(&mut it.cx, blunder),
                        None => play(it),
                    }),
                }
            }
            Command::Redo => now(hints.following_plan(cx, play::redo)?),
            Command::Finish => now(play::finish(cx)?),
            Command::Undo => now(play::undo(cx)?),
            Command::Restart => now(play::restart(cx)?),
            Command::Pick { card } => now(play::pick(cx, card)?),
            Command::Lines { game, skip, limit } => now(play::lines::list(cx, game, skip, limit)?),
            Command::GoToLine { line } => now(play::lines::go_to(cx, &line)?),

            Command::New(source) => self.start(source, false),
            Command::Visit(source) => self.start(source, true),
            Command::Resume => dealing(deal::resume(cx), cx),
            Command::Open { game } => match game.as_deref().and_then(|it| Token::read(it).puzzle())
            {
                Some(id) => self.set_puzzle(id, game.unwrap_or_default()),
                None => now(deal::open(cx, game.as_deref().map(GameId::from))?),
            },
            Command::Afresh => match cx.in_play.game().and_then(|game| game.puzzle()) {
                Some(id) => self.set_puzzle(id, String::new()),
                None => now(deal::afresh(cx)?),
            },
            Command::OpenWin { game } => now(deal::open_win(cx, &game)?),
            Command::GiveUp { game } => now(deal::give_up(cx, game)?),
            Command::LookUp { deal, rules } => now(deal::look_up(cx, deal.trim(), rules)?),
            Command::Study => {
                later(DealRating::new(cx)?, |it, rating, start| Ok(rating.keep(&mut it.cx, start)))
            }
            Command::Prepare => match Preparation::new(cx) {
                Some(search) => later(search, |it, search, deal| Ok(search.keep(&mut it.cx, deal))),
                None => now(()),
            },

            Command::Hint => self.hint(Stage::Move),
            Command::Plan { step } => self.hint(Stage::Plan(step)),
            Command::Nudge if puzzles.is_unsolved(cx) => now(puzzles.nudge(cx)?),
            Command::Nudge => hints.next_stage(cx).and_then(|stage| self.hint(stage)),
            Command::Coach { on } => now(hint::switch_coach(cx, on)?),
            Command::Advise => match cx.current_game()? {
                game if !hints.needs_coaching(&game) => now(()),
                game => match hints.advice(&game) {
                    Soon::Now(advice) => now(hints.coach(cx, advice)?),
                    Soon::After(search) => {
                        self.here(search, |it, _, advice| it.hints.coach(&mut it.cx, advice))
                    }
                },
            },

            Command::AskVerdict | Command::Verdict => {
                let warning = (command == Command::AskVerdict).then(|| solve::warn_of_peek(cx));
                if let Some(warning) = warning.transpose()?.flatten() {
                    return now(warning);
                }
                let search = solve::search(cx)?;
                self.here(search, |it, _, proved| match it.cx.current_game()?.puzzle() {
                    Some(_) => it.puzzles.answer_verdict(&mut it.cx, (&proved.now).into()),
                    None => it.solver.tell_verdict(&mut it.cx, &proved),
                })
            }
            Command::ShowMe if puzzles.is_unsolved(cx) => {
                now(puzzles.give_away(cx, &mut solver.showing)?)
            }
            Command::Solution | Command::ShowMe => {
                let (search, shows_it) = (solve::search(cx)?, command == Command::ShowMe);
                self.here(search, move |it, _, proved| {
                    it.solver.tell_solution(&mut it.cx, proved, shows_it)
                })
            }
            Command::Sign => {
                let search = solve::live_search(cx)?;
                self.here(search, |it, _, proved| {
                    Ok(Solved::from(it.solver.keep_verdict(&mut it.cx, &proved)?.1))
                })
            }
            Command::ShowNext => now(solver.showing.play_next(cx)?),
            Command::ShowPause { paused } => now(solver.showing.pause(cx, paused)),
            Command::Rewind if puzzles.is_unsolved(cx) => now(puzzles.rewind(cx)?),
            Command::Rewind => {
                let search = solve::rewind_search(cx)?;
                self.here(search, |it, _, finding| {
                    solve::rewind(&mut it.cx, finding).inspect(|_| it.hints.forget_plan())
                })
            }

            Command::Why { game, at } => {
                let is_past = game.is_some();
                let (game, at) = reviews.place(cx, game, at)?;
                self.about(is_past, why::search(&game, at), move |it, _, found| {
                    Ok(it.reasons.tell(&mut it.cx, &game, at, found))
                })
            }
            Command::WhyPart { part } => now(reasons.go_to_part(cx, part)?),

            Command::Glance { game, line, ask } => self.review(game, line, ask, Opening::Glance),
            Command::Review { game } => self.review(game, None, None, Opening::Lesson),
            Command::ReviewLine { game, line, ask, why } => {
                let opening = if why == Some(true) { Opening::Proof } else { Opening::Lesson };
                self.review(game, line, ask, opening)
            }
            Command::Walk { game, to } => {
                let search = reviews.walk(cx, game.as_ref(), to)?;
                self.about(game.is_some(), search, |it, _, found| {
                    it.reviews.arrive(&mut it.cx, found)
                })
            }
            Command::Preview { game, at } => now(reviews.preview(cx, game, at)?),
            Command::FaceUp { game, at } => now(reviews.face_up(cx, game, at)?),
            Command::PlayOn { game, at } => {
                now(reviews.play_on(cx, game, at).inspect(|_| hints.forget_plan())?)
            }
            Command::Grade { game } => {
                later(accuracy::search(cx, &game)?, move |it, _, account| {
                    accuracy::keep(&mut it.cx, &account);
                    Ok(it.cx.library.set_ungraded(&game, false))
                })
            }

            Command::Par => later(par::search(cx)?, |it, search, score| {
                Ok(it.par.keep(&mut it.cx, search, score))
            }),
            Command::Challenge { game, name, address } => self.challenge(game, name, address),
            Command::Compare { game } => match challenge::compare(cx, game.as_ref())? {
                Soon::Now(comparison) => now(comparison),
                Soon::After(work) => {
                    later(work, |it, work, grades| Ok(work.conclude(&mut it.cx, &grades)))
                }
            },
            Command::HandOver { address } => now(handover::send(cx, address.as_deref())?),

            Command::Calendar { at } => later(daily::read(cx, at)?, |it, reading, ()| {
                Ok(daily::calendar(&mut it.cx, reading))
            }),

            Command::Stats => statistics(cx, Rules::Yukon),
            Command::StatsOf { rules } => statistics(cx, cx.rules(rules)?),
            Command::History { skip, limit } => reading(read_history(cx, Listed::All, skip, limit)),
            Command::HistoryOf { rules, skip, limit } => {
                reading(read_history(cx, Listed::Of(cx.rules(rules)?), skip, limit))
            }
            Command::Unfinished { skip, limit } => {
                reading(read_history(cx, Listed::Unfinished, skip, limit))
            }
            Command::Unwon { skip, limit } => reading(read_history(cx, Listed::Unwon, skip, limit)),

            Command::TryAgain => now(puzzles.try_again(cx)?),
            Command::Course { rules } => now(course::list(cx, rules)?),
            Command::Puzzles { rules } => now(puzzle::progress(cx, rules)?),

            Command::Correct { card, turned } => {
                now(real_table::correct(cx, card, &turned.unwrap_or_default())?)
            }
            Command::Mend { step, turned } => {
                now(real_table::mend(cx, step, &turned.unwrap_or_default())?)
            }
            Command::Amend { text } => now(real_table::amend(cx, &text)?),

            Command::Read { data } => now(transfer::preview_table(cx, &data.0)?),
            Command::Import { data } => dealing(imports.take_part(cx, &data.0, true, true)?, cx),
            Command::ImportPart { data, first, last } => {
                dealing(imports.take_part(cx, &data.0, first, last)?, cx)
            }
            Command::Export { format, game } => now(Exports::whole(cx, format, game)?),
            Command::ExportPart { first } => now(exports.next_part(cx, first)?),
        }
    }

    fn start(&mut self, wanted: NewGame, is_visit: bool) -> OrRefusal<Answer> {
        let cx = &mut self.cx;
        if let NewGame { deal: Some(name), text: None, data: None, .. } = &wanted
            && let Some(request) = PuzzleRequest::of(name)
        {
            let id = self.puzzles.choose(cx, request, name)?;
            return self.set_puzzle(id, String::new());
        }
        let is_practice = wanted.practice == Some(true);
        let source = transfer::source(cx, wanted)?;
        let soon = match is_visit {
            true => deal::visit(cx, source),
            false => deal::new_game(cx, source, is_practice),
        };
        dealing(soon, cx)
    }

    fn challenge(
        &mut self,
        game: Option<GameId>,
        name: Option<String>,
        address: Option<String>,
    ) -> OrRefusal<Answer> {
        let cx = &mut self.cx;
        let game = challenge::finished(cx, game.as_ref())?;
        match self.par.aids(&game) {
            Some(aids) => {
                now(challenge::send(cx, &game, aids, name.as_deref(), address.as_deref()))
            }
            None => later(cx.library.read_tries_of(&game), move |it, tries, ()| {
                let aids = Aids::among(&tries.conclude(&mut it.cx.library), &game);
                Ok(challenge::send(&mut it.cx, &game, aids, name.as_deref(), address.as_deref()))
            }),
        }
    }

    fn set_puzzle(&mut self, id: PuzzleId, token: String) -> OrRefusal<Answer> {
        later(puzzle::setup(&mut self.cx, id)?, move |it, _, puzzle| {
            Ok(it.puzzles.set(&mut it.cx, puzzle, &token))
        })
    }

    fn hint(&mut self, stage: Stage) -> OrRefusal<Answer> {
        match self.hints.advice(&self.cx.attend_to_game()?) {
            Soon::Now(advice) => now(self.hints.give(&mut self.cx, advice, stage)?),
            Soon::After(search) => {
                self.here(search, move |it, _, advice| it.hints.give(&mut it.cx, advice, stage))
            }
        }
    }

    fn review(
        &mut self,
        game: Option<GameId>,
        line: Option<String>,
        ask: Option<bool>,
        opening: Opening,
    ) -> OrRefusal<Answer> {
        let cx = &mut self.cx;
        if ask == Some(true)
            && let Some(warning) = self.reviews.warn_of_peek(cx, game.as_ref())?
        {
            return now(warning);
        }
        let (subject, search) = review::search(cx, game, line, opening)?;
        self.about(subject.game.is_some(), search, move |it, _, account| {
            it.reviews.tell(&mut it.cx, subject, account, opening)
        })
    }

    /// Work on the position in play, which is dropped if that changes.
    fn here<W: Work, R: Into<Reply>>(&self, work: W, end: impl End<W, R>) -> OrRefusal<Answer> {
        self.about(false, work, end)
    }

    fn about<W: Work, R: Into<Reply>>(
        &self,
        is_past: bool,
        work: W,
        end: impl End<W, R>,
    ) -> OrRefusal<Answer> {
        Ok(Answer::Later(Job::new(self.cx.in_play.stamp().filter(|_| !is_past), work, end)))
    }
}

/// Makes a reply from some work and what it found.
trait End<W: Work, R>: FnOnce(&mut Session, W, W::Found) -> OrRefusal<R> + Send + 'static {}

impl<W: Work, R, F> End<W, R> for F where
    F: FnOnce(&mut Session, W, W::Found) -> OrRefusal<R> + Send + 'static
{
}

fn now(reply: impl Into<Reply>) -> OrRefusal<Answer> {
    Ok(reply.into().into())
}

fn later<W: Work, R: Into<Reply>>(work: W, end: impl End<W, R>) -> OrRefusal<Answer> {
    Ok(Answer::Later(Job::new(None, work, end)))
}

fn dealing(soon: Soon<Done, Dealing>, cx: &Context) -> OrRefusal<Answer> {
    match soon {
        Soon::Now(done) => now(done),
        Soon::After(work) => {
            let stamp = cx.in_play.stamp().filter(|_| work.is_slow());
            let end = |it: &mut Session, work: Dealing, game| Ok(work.conclude(&mut it.cx, game));
            Ok(Answer::Later(Job::new(stamp, work, end)))
        }
    }
}

fn statistics(cx: &mut Context, rules: Rules) -> OrRefusal<Answer> {
    later(read_statistics(cx, rules), |it, reading, ()| {
        let (statistics, unmeasured) = reading.conclude(&mut it.cx.library);
        unmeasured.iter().for_each(|id| it.cx.library.set_ungraded(id, true));
        Ok(statistics)
    })
}

fn reading<T: Into<Reply> + Send + 'static>(reading: Reading<T>) -> OrRefusal<Answer> {
    later(reading, |it, reading, ()| Ok(reading.conclude(&mut it.cx.library)))
}
