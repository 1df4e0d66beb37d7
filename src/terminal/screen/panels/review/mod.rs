//! The review: one of a game's tables and what is said of it, over a bar of its moves.

mod moments;
mod timeline;

use ratatui::layout::{Margin, Rect};
use yukon_core::{Card, Move};
use yukon_session::protocol::{
    self, Command, Detour, Offer, Preview, Reply, Review, Slide, SlideKind, View,
};
use yukon_session::{GameId, Words, say};

use super::frame::{moved, note};
use super::{Context, Panel, Scene};
use crate::terminal::screen::action::{Action, Binding, COURSE, Page, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot, Marks};
use moments::Moments;

const WHY: Key = Key::Char('x');
const MOMENTS: Key = Key::Char('m');
const FACE_UP: Key = Key::Char('f');

pub struct Replay {
    /// The game, unless it is the one in play.
    game: Option<GameId>,
    starts_with_proof: bool,
    shown: Option<Shown>,
    /// The list, while it is open.
    moments: Option<Moments>,
}

struct Shown {
    review: Review,
    slide: Slide,
    view: View,
    /// The cards that `view` shows although they lie face down, if it is turned face up.
    face_down: Option<Vec<Card>>,
    /// Which of the legal moves the player is about to try.
    choice: usize,
}

impl Shown {
    fn new(
        review: Review,
        Preview { cursor: slide, preview: mut view, face_down, .. }: Preview,
    ) -> Shown {
        let turn = |(column, names): (&mut protocol::ColumnView, Vec<String>)| {
            // An unknown card keeps its back, and so do those under it.
            let known = Vec::from_iter(names.iter().rev().map_while(|it| it.parse::<Card>().ok()));
            column.hidden -= known.len();
            column.cards.splice(..0, known.iter().rev().copied());
            known
        };
        let face_down =
            face_down.map(|names| view.columns.iter_mut().zip(names).flat_map(turn).collect());
        Shown { review, slide, view, face_down, choice: 0 }
    }

    fn chosen(&self) -> Option<Move> {
        self.slide.attempt.as_ref().and(self.view.legal.get(self.choice).copied())
    }

    /// The moment after this place or before it, going round at the ends.
    fn next_moment(&self, is_forward: bool) -> Option<usize> {
        let (all, now) = (self.review.moments.iter().map(|moment| moment.at), self.slide.at);
        match is_forward {
            true => all.clone().find(|&at| at > now).or(all.min()),
            false => all.clone().rfind(|&at| at < now).or(all.max()),
        }
    }
}

impl Replay {
    pub fn new(game: Option<GameId>, starts_with_proof: bool) -> Replay {
        Replay { game, starts_with_proof, shown: None, moments: None }
    }

    fn look_at(&self, at: usize, is_face_up: bool) -> Command {
        let game = self.game.clone();
        if is_face_up { Command::FaceUp { game, at } } else { Command::Preview { game, at } }
    }

    fn press(&mut self, key: Key) -> Option<Command> {
        let shown = self.shown.as_mut()?;
        let (now, is_face_up, count) =
            (shown.slide.at, shown.face_down.is_some(), shown.view.legal.len());
        let at = match key {
            MOMENTS => {
                self.moments = Some(Moments::default());
                return None;
            }
            Key::Up | Key::Down if shown.slide.attempt.is_some() => {
                shown.choice = (shown.choice + if key == Key::Up { count - 1 } else { 1 })
                    .checked_rem(count)?;
                return None;
            }
            WHY if shown.slide.kind == SlideKind::Proof => return shown.slide.later.clone(),
            WHY => {
                shown.review.why.as_ref().filter(|why| why.cases.len() + why.links.len() > 0)?;
                return Some(Command::Walk {
                    game: self.game.clone(),
                    to: Detour::Proof { step: 1 },
                });
            }
            FACE_UP => return Some(self.look_at(now, !is_face_up)),
            Key::Tab | Key::BackTab => shown.next_moment(key == Key::Tab)?,
            _ => Some(moved(now, key, shown.review.steps.len() - 1)).filter(|&at| at != now)?,
        };
        Some(self.look_at(at, is_face_up))
    }
}

impl Panel for Replay {
    fn request(&self) -> Option<Command> {
        let (game, why) = (self.game.clone(), Some(self.starts_with_proof));
        self.shown.is_none().then_some(Command::ReviewLine {
            game,
            line: None,
            ask: Some(true),
            why,
        })
    }

    fn receive(&mut self, reply: &Reply) {
        let Some(preview) = reply.preview() else { return };
        let review = preview.review.clone().or(self.shown.take().map(|shown| shown.review));
        self.shown = review.map(|review| Shown::new(review, preview.clone()));
        self.moments = None;
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let Some(shown @ Shown { slide, review, .. }) = &self.shown else {
            return vec![Binding::close(words)];
        };
        let own =
            |key, label| Binding::new(words, key, label, Action::InPanel(PanelInput::Key(key, 0)));
        if self.moments.is_some() {
            return vec![
                Binding { is_enabled: !review.rows.is_empty(), ..own(Key::Enter, "key-choose") },
                Binding::new(words, COURSE, "course-title", Action::Open(Page::Course)),
                own(Key::Esc, "key-close"),
            ];
        }
        let offered = |offer: &Offer| {
            let mut binding = Binding::of_offer(offer)?;
            binding.action = match offer.action {
                protocol::Action::PlayOn if shown.chosen().is_some() => return None,
                protocol::Action::PlayOn => binding.action.after_closing(),
                _ => Action::Ask(offer.command.clone()),
            };
            Some(binding)
        };
        let mut keys = Vec::from_iter(slide.offers.iter().filter_map(offered));
        if let Some((step, attempt)) = shown.chosen().zip(slide.attempt.clone()) {
            let (label, action) = (
                say!(words, "key-try", step = words.step(step)),
                Action::Ask(attempt.trying(step.into())),
            );
            keys.splice(
                ..0,
                [
                    Binding { key: Key::Enter, label, action, is_enabled: true },
                    own(Key::Down, "key-other-move"),
                ],
            );
        }
        if matches!(slide.kind, SlideKind::Place | SlideKind::Moment) {
            let step = |key, label, to: &Option<Command>| match to {
                Some(command) => Binding::new(words, key, label, Action::Ask(command.clone())),
                None => Binding { is_enabled: false, ..own(key, label) },
            };
            keys.extend([
                step(Key::Left, "key-earlier", &slide.earlier),
                step(Key::Right, "key-later", &slide.later),
            ]);
            keys.extend([own(MOMENTS, "key-moments"), Binding::close(words)]);
        }
        keys
    }

    fn handle(&mut self, input: PanelInput, _: Context) -> Option<Action> {
        let command = match (input, &mut self.moments) {
            (PanelInput::Key(Key::Char('v'), _), _) => return Some(Action::Close),
            (PanelInput::Key(Key::Esc | MOMENTS, _), Some(_)) => {
                self.moments = None;
                None
            }
            (input, Some(moments)) => moments.handle(&self.shown.as_ref()?.review, input),
            (PanelInput::Key(key, _), None) => self.press(key),
            (PanelInput::Click(at), None) => {
                Some(self.look_at(at, self.shown.as_ref()?.face_down.is_some()))
            }
            (PanelInput::Paste(_), None) => None,
        };
        command.map(Action::Ask)
    }

    fn scene(&self, words: &Words) -> Option<Scene<'_>> {
        let shown @ Shown { review, slide, view, .. } = self.shown.as_ref()?;
        let step = shown.chosen().or(slide
            .arrow
            .as_ref()
            .or(slide.poor.as_ref())
            .map(protocol::Arrow::step));
        let marks = Marks {
            named: slide.cards.clone(),
            revealed: if shown.face_down.is_some() { Vec::new() } else { slide.hidden.clone() },
            face_down: shown.face_down.clone().unwrap_or_default(),
            ..step.and_then(|step| Marks::of_move(view, step)).unwrap_or_default()
        };
        let earlier_try = review.is_earlier_try.then(|| say!(words, "review-is-try"));
        let meaning = review.accuracy.map(|_| say!(words, "review-accuracy"));
        Some(Scene {
            title: Some(&review.title),
            badges: earlier_try.into_iter().chain(review.accuracy_text.clone()).collect(),
            view,
            marks,
            text: if self.moments.is_some() { Vec::from_iter(meaning) } else { slide.text.clone() },
        })
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let Some(Shown { review, slide, .. }) = &self.shown else {
            return note(canvas, room, "review-title", "screen-thinking");
        };
        timeline::draw(canvas, room.inner(Margin::new(1, 0)), review, slide.at);
        if let Some(moments) = &self.moments {
            canvas.shown.hotspots.push((room, Hotspot::Inert));
            let felt = canvas.shown.felt;
            moments.draw(canvas, felt, review);
        }
    }
}
