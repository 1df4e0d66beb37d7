//! The review: a game's earlier tables and what is said of each, over a graph of its chances.

mod graph;
mod moments;
mod place;

use ratatui::layout::{Margin, Rect};
use yukon_session::GameId;
use yukon_session::protocol::{Command, Reply, Review, Why};
use yukon_session::{Words, say};

use super::frame::{moved, note};
use super::{Context, Panel, Scene};
use crate::terminal::screen::action::{Action, Binding, GUIDE, Page, PanelInput};
use crate::terminal::screen::event::Key;
use crate::terminal::screen::paint::{Canvas, Hotspot};
use moments::{Moments, Target};
use place::Place;

const WHY: Key = Key::Char('x');
const MOMENTS: Key = Key::Char('m');
const FACE_UP: Key = Key::Char('f');

#[derive(Default)]
pub struct Replay {
    /// The id and title of the game, unless it is the one in play.
    past: Option<(GameId, String)>,
    /// Whether this is a line that was taken back.
    is_undone: bool,
    is_face_up: bool,
    review: Option<Review>,
    /// Where the review opened, which is where its summary is told.
    opening: usize,
    place: Option<Place>,
    /// The list, while it is open.
    moments: Option<Moments>,
}

impl Replay {
    pub fn new(past: Option<(GameId, String)>) -> Replay {
        Replay { past, ..Replay::default() }
    }

    fn game(&self) -> Option<GameId> {
        self.past.as_ref().map(|(id, _)| id.clone())
    }

    fn look_at(&self, at: usize) -> Command {
        match self.is_face_up {
            true => Command::FaceUp { game: self.game(), at },
            false => Command::Preview { game: self.game(), at },
        }
    }

    fn shown(&self) -> Option<(&Review, &Place)> {
        self.review.as_ref().zip(self.place.as_ref())
    }

    fn why(&self) -> Option<&Why> {
        self.review.as_ref()?.why.as_ref()
    }

    /// The moment after this place or before it, going round at the ends.
    fn next_moment(&self, is_forward: bool) -> Option<usize> {
        let (review, place) = self.shown()?;
        let (all, now) = (review.moments.iter().map(|moment| moment.at), place.cursor.at);
        match is_forward {
            true => all.clone().find(|&at| at > now).or(all.min()),
            false => all.clone().rfind(|&at| at < now).or(all.max()),
        }
    }

    fn follow(&mut self, target: Target) -> Option<Command> {
        self.moments = None;
        let line = match target {
            Target::Place(at) => return Some(self.look_at(at)),
            Target::Undone(command) => Some(command),
            Target::Standing => None,
        };
        *self = Replay { is_undone: line.is_some(), ..Replay::new(self.past.take()) };
        line.or_else(|| self.request())
    }

    fn press(&mut self, key: Key, words: &Words) -> Option<Command> {
        let (review, place) = self.review.as_ref().zip(self.place.as_mut())?;
        let (now, last) = (place.cursor.at, place.cursor.last);
        let at = match key {
            MOMENTS => {
                self.moments = Some(Moments::new(words, review, self.is_undone, now));
                return None;
            }
            WHY if review.why.as_ref()?.at == now => {
                place.part += 1;
                return None;
            }
            WHY => self.why()?.at,
            FACE_UP => {
                self.is_face_up = !self.is_face_up;
                now
            }
            Key::Tab | Key::BackTab => self.next_moment(key == Key::Tab)?,
            _ => moved(now, key, last),
        };
        Some(self.look_at(at))
    }
}

impl Panel for Replay {
    fn request(&self) -> Option<Command> {
        match &self.review {
            Some(review) => review.rest.clone(),
            None => Some(Command::Glance { game: self.game(), line: None, ask: Some(true) }),
        }
    }

    fn receive(&mut self, reply: &Reply) {
        if let Some(review) = reply.review() {
            self.review = Some(review.clone());
            self.opening = reply.preview().map_or(0, |preview| preview.cursor.at);
        }
        // The rest of a review leaves the player where they are.
        if reply.review().is_none() || self.place.is_none() {
            self.place = Place::of(reply);
        }
    }

    fn request_after(&self, reply: &Reply) -> Option<Command> {
        let rest = reply.review()?.rest.clone();
        rest.or_else(|| Some(self.look_at(self.place.as_ref()?.cursor.at)))
    }

    fn keys(&self, Context { words, .. }: Context) -> Vec<Binding> {
        let Some((review, place)) = self.shown() else { return vec![Binding::close(words)] };
        let own = |key, label, is_enabled| Binding {
            is_enabled,
            ..Binding::new(words, key, label, Action::InPanel(PanelInput::Key(key, 0)))
        };
        if let Some(moments) = &self.moments {
            return vec![
                own(Key::Enter, "key-choose", moments.selected().is_some()),
                Binding::new(words, GUIDE, "guide-title", Action::Open(Page::Guide)),
                own(Key::Esc, "key-close", true),
            ];
        }
        let cursor = &place.cursor;
        let step = |key, label, to: Option<usize>| Binding {
            is_enabled: to.is_some(),
            ..Binding::new(words, key, label, Action::Ask(self.look_at(to.unwrap_or(cursor.at))))
        };
        let why = self.why().map(|why| match why.at == cursor.at {
            true => own(WHY, "offer-why-next", place::parts(why).len() > 1),
            false => own(WHY, "offer-why", true),
        });
        let face = if self.is_face_up { "key-face-down" } else { "review-face-up" };
        let play_on = Action::Send(cursor.play_on.clone()).after_closing();
        let moving = [
            step(Key::Left, "key-earlier", cursor.earlier),
            step(Key::Right, "key-later", cursor.later),
            own(Key::Tab, "key-next-moment", !review.moments.is_empty()),
            own(MOMENTS, "key-moments", review.complete),
        ];
        let others = [
            own(FACE_UP, face, true),
            Binding::new(words, Key::Enter, "key-play-on", play_on),
            Binding::close(words),
        ];
        moving.into_iter().chain(why).chain(others).collect()
    }

    fn handle(&mut self, input: PanelInput, Context { words, .. }: Context) -> Option<Action> {
        let is_complete = self.review.as_ref().is_some_and(|review| review.complete);
        let command = match (input, &mut self.moments) {
            (PanelInput::Key(Key::Char('v'), _), _) => return Some(Action::Close),
            (PanelInput::Key(Key::Esc | MOMENTS, _), Some(_)) => {
                self.moments = None;
                None
            }
            (input, Some(moments)) => moments.handle(input).and_then(|it| self.follow(it)),
            (PanelInput::Key(MOMENTS, _), None) if !is_complete => None,
            (PanelInput::Key(key, _), None) => self.press(key, words),
            (PanelInput::Click(at), None) => Some(self.look_at(at)),
            (PanelInput::Paste(_), None) => None,
        };
        command.map(Action::Ask)
    }

    fn scene(&self, words: &Words) -> Option<Scene<'_>> {
        let (review, place) = self.shown()?;
        let (marks, text) = place.told(words, review, place.cursor.at == self.opening);
        let accuracy = review.accuracy_text.clone();
        let undone = self.is_undone.then(|| say!(words, "screen-undone-line"));
        Some(Scene {
            title: self.past.as_ref().map(|(_, title)| title.as_str()),
            badges: undone.into_iter().chain(accuracy).collect(),
            view: &place.view,
            marks,
            text: if self.moments.is_some() { Vec::new() } else { text },
        })
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect, _: Context) {
        let Some((review, place)) = self.shown() else {
            return note(canvas, room, "review-title", "screen-thinking");
        };
        graph::draw(canvas, room.inner(Margin::new(1, 0)), review, place.cursor.at);
        if let Some(moments) = &self.moments {
            canvas.shown.hotspots.push((room, Hotspot::Inert));
            moments.draw(canvas, Rect { y: 1, height: room.y - 1, ..room });
        }
    }
}
