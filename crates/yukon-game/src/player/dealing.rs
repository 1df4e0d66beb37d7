//! Starting a game, returning to one, and giving one up.

use yukon_core::{Deal, Rules};

use super::memory::Arrival;
use super::{Answer, OrRefusal, Player, saying};
use crate::daily::Daily;
use crate::date::Day;
use crate::game::Game;
use crate::library::{PRACTICE, is_unstored};
use crate::protocol::{Event, NewGame, Reply};
use crate::thought::{Dealer, Task};
use crate::{Level, Thought, say};

enum Source {
    Fresh,
    /// A fresh deal of the game that was named.
    FreshOf(Rules),
    Daily(Daily),
    Number(Game),
    Other(Game),
}

impl Player {
    pub(super) fn new_game(&mut self, source: NewGame) -> OrRefusal<Answer> {
        let is_practice = source.practice == Some(true);
        // The player was warned about the game that they saw, and about no other.
        let gives_up = self.in_play.seen();
        Ok(match self.source(source, self.today())? {
            Source::Fresh => self.fresh_deal(gives_up),
            Source::FreshOf(rules) => {
                self.choose_rules(rules);
                self.fresh_deal(gives_up)
            }
            Source::Daily(daily) => dealing(Dealer::daily(daily), None),
            Source::Number(mut game) | Source::Other(mut game) if is_practice => {
                (game.id, game.facts.uncounted) = (PRACTICE.to_owned(), true);
                self.begin(game, None).into()
            }
            Source::Number(game) => self.begin(game, gives_up).into(),
            Source::Other(game) => self.begin(game, None).into(),
        })
    }

    pub(super) fn visit(&mut self, source: NewGame) -> OrRefusal<Answer> {
        Ok(match self.source(source, self.today())? {
            Source::Fresh => return self.resume(),
            Source::FreshOf(rules) => {
                self.choose_rules(rules);
                match self.library.current_game() {
                    Some(game) if game.table().rules() != rules => self.fresh_deal(None),
                    _ => return self.resume(),
                }
            }
            Source::Daily(daily) => self.visit_daily(daily),
            Source::Number(game) | Source::Other(game) => self.visit_game(game),
        })
    }

    pub(super) fn resume(&mut self) -> OrRefusal<Answer> {
        self.library.forget_conflicts();
        match self.library.current_game() {
            Some(game) if !game.table().is_won() => Ok(self.return_to(game).into()),
            _ => Ok(self.fresh_deal(None)),
        }
    }

    pub(super) fn open(&mut self, id: Option<String>) -> OrRefusal {
        self.library.forget_conflicts();
        let id = id.or_else(|| {
            let bookmark = self.library.bookmark();
            let is_ours =
                self.in_play.game().is_none_or(|game| Some(&game.id) == bookmark.current.as_ref());
            if is_ours { bookmark.previous } else { bookmark.current }
        });
        let id = id.ok_or_else(|| self.words.message("no-earlier-game"))?;
        let game = self.stored_game(&id)?;
        Ok(self.return_to(game))
    }

    pub(super) fn open_win(&mut self, id: &str) -> OrRefusal {
        let mut game = self.stored_game(id)?;
        if game.facts.won.is_none() {
            return Err(self.words.message("no-such-game"));
        }
        if !game.table().is_won() {
            game = game.remembered();
            self.library.save(&game);
        }
        // As after a visit, another try is on offer.
        let fresh = Game::new(String::new(), game.first_start().clone());
        Ok(self.arrive_at(game, Some(fresh)))
    }

    pub(super) fn afresh(&mut self) -> OrRefusal {
        let ours = self.take_up_game()?.clone();
        if ours.facts.begun.is_none() {
            return Ok(self.arrive_at(ours, None));
        }
        let visited = self.memory.arrival.get(&ours).and_then(|arrival| arrival.visited.clone());
        let mut game =
            visited.unwrap_or_else(|| Game::new(String::new(), ours.first_start().clone()));
        (game.id, game.daily) = (String::new(), ours.daily);
        Ok(self.begin(game, None))
    }

    pub(super) fn give_up(&mut self, id: Option<String>) -> OrRefusal {
        let game = match id {
            Some(id) => self.stored_game(&id)?,
            None => Game::clone(&*self.draft()?),
        };
        if game.facts.is_unfinished() {
            self.record_loss(&game);
        } else if !game.facts.is_lost() {
            return Err(self.words.message("nothing-to-give-up"));
        }
        Ok(saying(say!(self.words, "given-up", title = self.words.game_title(&game))))
    }

    pub(super) fn take_deal(
        &mut self,
        deal: Deal,
        daily: Option<Day>,
        gives_up: Option<String>,
    ) -> Reply {
        let reply = self.begin(Game::dealt(deal, daily), gives_up);
        let dealt = self.in_play.game().filter(|_| daily.is_none());
        self.memory.dealt_at_random = dealt.map(|game| game.id.clone());
        reply
    }

    /// Stores a new game and puts it on the table. The one there is lost if it has this stamp.
    pub(super) fn begin(&mut self, mut game: Game, gives_up: Option<String>) -> Reply {
        let replaced = self.in_play.game().filter(|ours| ours.facts.is_unfinished());
        let lost = replaced.filter(|ours| Some(ours.stamp()) == gives_up).cloned();
        if game.id.is_empty() {
            game.id = format!("{}-{:06}", self.now, self.dice.roll() % 1_000_000);
        }
        self.date_change(&mut game);
        let reply = self.arrive_at(game.clone(), None);
        self.library.save(&game);
        if let Some(lost) = lost {
            self.record_loss(&lost);
            let arrival = Arrival { visited: None, left: Some(lost.id), is_loss: true };
            self.memory.arrival.set(&game, arrival);
        }
        reply
    }

    pub(super) fn today(&self) -> Day {
        Day::local(self.now, self.utc_offset.unwrap_or(0))
    }

    pub(super) fn arrive_at(&mut self, game: Game, visited: Option<Game>) -> Reply {
        let leaving = |left| Arrival { visited: visited.clone(), left, is_loss: false };
        let ours = self.in_play.game().filter(|ours| ours.puzzle().is_none());
        let earlier = ours.map(|ours| (ours, self.memory.arrival.take(ours)));
        let arrival = match earlier {
            Some((ours, arrival)) if ours.id == game.id => {
                let arrival = arrival.unwrap_or_default();
                Arrival { visited: visited.clone().or(arrival.visited), ..arrival }
            }
            Some((ours, _)) if ours.facts.is_unfinished() => leaving(Some(ours.id.clone())),
            // Passing through a game that was not played keeps the way back.
            Some((_, Some(Arrival { left, is_loss, .. }))) => {
                Arrival { is_loss, ..leaving(left.filter(|id| *id != game.id)) }
            }
            Some(_) => leaving(None),
            // A window that opens on another game, or comes from a puzzle, has left the one that
            // was played last.
            None => {
                let last = self.library.bookmark().current.filter(|id| *id != game.id);
                let last = last.and_then(|id| self.library.game(&id));
                leaving(last.filter(|it| it.facts.is_unfinished()).map(|it| it.id))
            }
        };
        if is_unstored(&game.id) {
            self.memory.help = Default::default();
            self.memory.sign = Default::default();
            self.memory.puzzling.attempt = Default::default();
        } else {
            self.memory.arrival.set(&game, arrival);
        }
        self.memory.chose_rules = false;
        let say = self.words.introduction(&game);
        self.put_on_table(game);
        Reply { events: vec![Event::Dealt], ..saying(say) }
    }

    /// A window that starts by coming back to a game, as after a reload, has left no other.
    fn return_to(&mut self, game: Game) -> Reply {
        if self.in_play.game().is_none() {
            self.put_on_table(game.clone());
        }
        self.arrive_at(game, None)
    }

    fn record_loss(&mut self, game: &Game) {
        let moment = self.result_moment(game);
        self.change_facts(&game.id, |facts| facts.given_up = facts.given_up.or(Some(moment)));
    }

    fn source(
        &mut self,
        NewGame { deal, text, data, .. }: NewGame,
        today: Day,
    ) -> OrRefusal<Source> {
        let named_rules = deal.as_ref().and_then(|name| name.parse::<Rules>().ok());
        Ok(match (deal, text, data) {
            (None, None, None) => Source::Fresh,
            (Some(_), None, None) if named_rules.is_some() => {
                Source::FreshOf(named_rules.unwrap_or_default())
            }
            (Some(deal), None, None) => match Daily::named(&deal, today) {
                Some(daily) => Source::Daily(daily),
                None => {
                    let deal: Deal = deal.parse().map_err(|fault| self.words.read_error(fault))?;
                    Source::Number(Game::dealt(deal, None))
                }
            },
            (None, Some(text), None) => Source::Other(self.read_game(text.as_bytes(), today)?),
            (None, None, Some(data)) => Source::Other(self.read_game(&data.0, today)?),
            _ => return Err(self.words.message("one-source")),
        })
    }

    fn fresh_deal(&mut self, gives_up: Option<String>) -> Answer {
        let (rules, level) = (self.chosen_rules(), self.settings.difficulty);
        if self.settings.winnable_only || level != Level::Any {
            return dealing(Dealer::fresh(rules, self.dice.roll(), level), gives_up);
        }
        let deal = self.dice.deal().under(rules);
        self.take_deal(deal, None, gives_up).into()
    }
}

fn dealing(dealer: Dealer, gives_up: Option<String>) -> Answer {
    Thought::new(Task::Deal { dealer, gives_up }).into()
}
