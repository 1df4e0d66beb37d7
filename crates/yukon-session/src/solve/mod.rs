//! Help from the solver, which sees the face-down cards: "Can I win?", the live verdict, a win
//! shown move by move, and "Take me back".

pub(crate) mod messages;
mod search;
mod showing;

use yukon_core::Position;
use yukon_library::game::Game;
use yukon_library::{GameId, Help};

use crate::context::{Context, Done, OrRefusal, Shown};
use crate::messages::{Action, Command, FollowUp, LiveVerdict, Prompt, PromptKind, Verdict};
use crate::work::{Finding, TurningPoint};
use crate::{play, say};
use messages::Solved;
use search::{Proved, VerdictSearch};
pub(crate) use showing::Showing;

#[derive(Default)]
pub(crate) struct Solver {
    /// The latest verdict, which stands as the live one for as long as its position does.
    latest: Option<(GameId, Position, Verdict)>,
    pub showing: Showing,
}

/// For a verdict that the player has asked for, which also says if the game could ever be won.
pub(crate) fn search(cx: &mut Context) -> OrRefusal<VerdictSearch> {
    let game = cx.attend_to_game()?;
    let start = cx.known_start(&game).is_none().then(|| game.start_position());
    Ok(VerdictSearch::new(game.position(), start))
}

/// Says once, beforehand, that a verdict is help.
pub(crate) fn warn_of_peek(cx: &mut Context) -> OrRefusal<Option<Done>> {
    let game = cx.attend_to_game()?;
    if !is_peek_a_surprise(cx, &game) {
        return Ok(None);
    }
    cx.warned_of_peek.push(game.id.clone());
    cx.shown.set(&game, Shown::VerdictWarning);
    Ok(Some(Done::saying(say!(cx.words, "would-peek"))))
}

pub(crate) fn peek_prompt(cx: &Context) -> Prompt {
    let peek = (Action::Peek, Command::Verdict);
    cx.prompt(PromptKind::WouldPeek, say!(cx.words, "would-peek"), vec![peek])
}

/// Says afterwards that it was help, to a player who was not warned.
fn tell_of_peek(cx: &mut Context, game: &Game) {
    if is_peek_a_surprise(cx, game) {
        cx.notices.push(cx.words.message("peeked"));
    }
}

/// A puzzle is not played to be won.
fn is_peek_a_surprise(cx: &Context, game: &Game) -> bool {
    cx.would_peek_unannounced(game) && game.puzzle().is_none()
}

pub(crate) fn live_search(cx: &mut Context) -> OrRefusal<VerdictSearch> {
    Ok(VerdictSearch::new(cx.current_game()?.position(), None))
}

impl Solver {
    pub fn keep_verdict(
        &mut self,
        cx: &mut Context,
        proved: &Proved,
    ) -> OrRefusal<(Game, Verdict)> {
        let (game, verdict) = (cx.current_game()?, Verdict::from(&proved.now));
        self.latest = Some((game.id.clone(), game.position().clone(), verdict));
        proved.start.iter().for_each(|start| cx.learn_start(&game, start.into()));
        if verdict != Verdict::Unknown {
            cx.note_help(&game, Help::Verdict);
        }
        Ok((game, verdict))
    }

    pub fn tell_verdict(&mut self, cx: &mut Context, proved: &Proved) -> OrRefusal<Done<Solved>> {
        if Verdict::from(&proved.now) != Verdict::Unknown {
            let game = cx.current_game()?;
            tell_of_peek(cx, &game);
        }
        let (game, verdict) = self.keep_verdict(cx, proved)?;
        match verdict {
            Verdict::Unknown => drop(cx.shown.take(&game)),
            _ => cx.shown.set(&game, Shown::Verdict(verdict)),
        }
        Ok(Done::saying(verdict_text(cx, &game, verdict)).with(verdict.into()))
    }

    /// Gives the winning line if there is one, and else the verdict.
    pub fn tell_solution(
        &mut self,
        cx: &mut Context,
        proved: Proved,
        shows_it: bool,
    ) -> OrRefusal<Done<Solved>> {
        let yukon_solver::Verdict::Winnable(line) = proved.now else {
            return self.tell_verdict(cx, &proved);
        };
        let game = cx.current_game()?;
        self.latest = Some((game.id.clone(), game.position().clone(), Verdict::Winnable));
        tell_of_peek(cx, &game);
        cx.note_help(&game, Help::Solution);
        cx.advise(&game, &line);
        if shows_it {
            self.showing.begin(cx, &game, line.clone());
        }
        let say = say!(cx.words, "solution", count = line.len());
        Ok(Done::saying(say)
            .with(Solved { verdict: Some(Verdict::Winnable), solution: Some(line) }))
    }

    pub fn live_verdict(&self, cx: &Context, game: &Game) -> Option<LiveVerdict> {
        let latest =
            self.latest.as_ref().filter(|it| (&it.0, &it.1) == (&game.id, game.position()));
        let verdict = latest.map(|&(.., verdict)| verdict);
        let id = match verdict {
            Some(Verdict::Winnable) => "sign-winnable",
            Some(Verdict::Unwinnable) => "sign-unwinnable",
            Some(Verdict::Unknown) => "sign-unknown",
            None => "sign-thinking",
        };
        let is_wanted =
            cx.settings.live_verdict && game.puzzle().is_none() && !game.table().is_won();
        is_wanted.then(|| LiveVerdict { verdict, text: say!(cx.words, id) })
    }

    pub fn follow_up(&self, cx: &Context, game: &Game) -> Option<FollowUp> {
        self.live_verdict(cx, game).filter(|live| live.verdict.is_none())?;
        Some(FollowUp {
            key: format!("sign {}", game.stamp()),
            command: Command::Sign,
            after_ms: 0,
        })
    }
}

pub(crate) fn verdict_prompt(cx: &Context, game: &Game, verdict: Verdict) -> Option<Prompt> {
    let (kind, choices) = match verdict {
        // What is offered is about winning, which is not a puzzle's goal.
        _ if game.puzzle().is_some() => return None,
        Verdict::Winnable => (PromptKind::Winnable, vec![(Action::ShowMe, Command::ShowMe)]),
        _ if cx.was_never_winnable(game) => {
            (PromptKind::Unwinnable, vec![cx.offer_new_deal(), cx.offer_why(), cx.offer_review()])
        }
        _ => (PromptKind::Unwinnable, cx.ways_back(game)),
    };
    Some(cx.prompt(kind, verdict_text(cx, game, verdict), choices))
}

fn verdict_text(cx: &Context, game: &Game, verdict: Verdict) -> String {
    let words = &cx.words;
    match verdict {
        Verdict::Winnable if game.table().is_won() => say!(words, "hint-won"),
        Verdict::Winnable => say!(words, "verdict-winnable"),
        Verdict::Unwinnable if cx.was_never_winnable(game) => say!(words, "verdict-never"),
        Verdict::Unwinnable => say!(words, "verdict-unwinnable"),
        Verdict::Unknown => words.no_verdict(game.position()).message,
    }
}

pub(crate) fn rewind_search(cx: &mut Context) -> OrRefusal<TurningPoint> {
    let game = cx.draft()?;
    Ok(TurningPoint::new(game.start_position(), game.moves().collect()))
}

pub(crate) fn rewind(cx: &mut Context, finding: Finding) -> OrRefusal<Done<Solved>> {
    let game = cx.draft()?;
    let done = match finding {
        Finding::Unknown => return Err(cx.words.no_verdict(game.position())),
        Finding::NeverWinnable => {
            cx.learn_start(&game, Verdict::Unwinnable);
            return cx.refuse("never-winnable");
        }
        Finding::Winnable => {
            tell_of_peek(cx, &game);
            cx.note_help(&game, Help::Verdict);
            Done::saying(say!(cx.words, "rewind-not-needed"))
        }
        Finding::LostAfter { moves, .. } => {
            tell_of_peek(cx, &game);
            cx.note_help(&game, Help::Verdict);
            let mut game = cx.draft()?;
            let count = game.moves().len() - moves;
            let step = game.moves().nth(moves).map(|step| cx.words.step(step)).unwrap_or_default();
            let say = say!(cx.words, "rewound", count = count, step = step);
            game.note_losing_move(moves);
            play::take_back(cx, game, moves, say)
        }
    };
    Ok(done.with(Verdict::Winnable.into()))
}
