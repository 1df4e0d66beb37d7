//! Starting a game, returning to one, and giving one up.

pub(crate) mod fair;
pub(crate) mod prompt;
pub(crate) mod rating;
mod search;
mod starters;
mod visit;

use yukon_core::{Deal, Rules, excerpt};
use yukon_library::daily::Daily;
use yukon_library::game::Game;
use yukon_library::ledger::Entry;
use yukon_library::puzzles::{PuzzleId, PuzzleRequest};
use yukon_library::{GameId, Reading};

use crate::context::{Arrival, Context, Done, OrRefusal};
use crate::messages::{Action, Command, Offer, Typed};
use crate::say;
use crate::words::Words;
use crate::work::{Soon, Work};
pub(crate) use search::DealSearch;

/// Where a game comes from.
pub(crate) enum Source {
    /// A fresh deal of the game that was named, or else of the chosen one.
    Fresh(Option<Rules>),
    Daily(Daily),
    Number(Deal),
    /// What a file or a text holds.
    Read(Box<Game>),
    /// A game of the player's own, which a link has brought from another device.
    Stored(Box<Game>),
}

impl Source {
    pub fn named(cx: &Context, name: &str) -> OrRefusal<Source> {
        if let Ok(rules) = name.parse() {
            Ok(Source::Fresh(Some(rules)))
        } else if let Some(daily) = Daily::named(name, cx.now.today()) {
            Ok(Source::Daily(daily))
        } else {
            let number = without_title(&cx.words, name.trim());
            number.parse().map(Source::Number).map_err(|fault| cx.words.read_error(fault))
        }
    }
}

/// Finds a deal, or the player's earlier tries of it, or both.
pub(crate) struct Dealing {
    wanted: Wanted,
    /// For a visit, which returns to one of them if it can.
    tries: Option<Reading<Vec<Entry>>>,
    /// The stamp of the game that the new one replaces, as the player saw it.
    gives_up: Option<String>,
}

enum Wanted {
    Known(Box<Game>),
    Winnable(Box<DealSearch>),
    Fair(fair::Awaited),
}

impl Work for Dealing {
    type Found = Game;

    fn advance(&mut self) -> Option<Game> {
        self.tries.as_mut().map_or(Some(()), Work::advance)?;
        match &mut self.wanted {
            Wanted::Known(game) => Some(Game::clone(game)),
            Wanted::Winnable(search) => Some(Game::dealt(search.advance()?, search.day)),
            Wanted::Fair(search) => search.advance(),
        }
    }
}

impl Dealing {
    fn of(search: DealSearch, gives_up: Option<String>) -> Soon<Done, Dealing> {
        Soon::After(Dealing { wanted: Wanted::Winnable(search.into()), tries: None, gives_up })
    }

    /// Whether the player has time to do something else first, and then wants the deal no more.
    pub fn is_slow(&self) -> bool {
        matches!(self.wanted, Wanted::Fair(_))
    }

    pub fn conclude(self, cx: &mut Context, game: Game) -> Done {
        match self.tries {
            Some(tries) => {
                let tries = tries.conclude(&mut cx.library);
                visit::conclude(cx, game, tries)
            }
            None if game.daily.is_some() => cx.begin(game),
            None => begin_fresh(cx, game, self.gives_up),
        }
    }
}

pub(crate) fn new_game(cx: &mut Context, source: Source, is_practice: bool) -> Soon<Done, Dealing> {
    // The player was warned about the game that they saw, and about no other.
    let seen = cx.in_play.seen();
    let (mut game, gives_up) = match source {
        Source::Fresh(rules) => {
            choose_rules(cx, rules);
            return fresh_deal(cx, seen);
        }
        Source::Daily(daily) => return Dealing::of(DealSearch::daily(daily), None),
        Source::Number(deal) => (Game::dealt(deal, None), seen.filter(|_| !is_practice)),
        // A challenge is to the player's one game of those cards, however it is opened.
        Source::Read(game) if game.facts.challenge.is_some() && !is_practice => {
            return visit(cx, Source::Read(game));
        }
        Source::Stored(game) => return Soon::Now(cx.arrive_at(*game, None)),
        Source::Read(game) => (*game, None),
    };
    if is_practice {
        (game.id, game.facts.uncounted) = (GameId::Practice, true);
    }
    Soon::Now(replace(cx, game, gives_up))
}

/// Opens a link, a file or the daily: the game that the player has from there, or a new one.
pub(crate) fn visit(cx: &mut Context, source: Source) -> Soon<Done, Dealing> {
    let game = match source {
        Source::Fresh(rules) => {
            choose_rules(cx, rules);
            return match rules.zip(cx.library.current_game()) {
                Some((rules, game)) if game.rules() != rules => fresh_deal(cx, None),
                _ => resume(cx),
            };
        }
        Source::Daily(daily) => {
            let tries = Some(cx.library.read_where(move |game| game.daily == Some(daily.day)));
            let wanted = Wanted::Winnable(DealSearch::daily(daily).into());
            return Soon::After(Dealing { wanted, tries, gives_up: None });
        }
        Source::Stored(game) => return Soon::Now(cx.arrive_at(*game, None)),
        Source::Read(game) if game.puzzle().is_some() => return Soon::Now(cx.begin(*game)),
        Source::Read(game) => game,
        Source::Number(deal) => Game::dealt(deal, None).into(),
    };
    let tries = Some(cx.library.read_tries_of(&game));
    Soon::After(Dealing { wanted: Wanted::Known(game), tries, gives_up: None })
}

pub(crate) fn resume(cx: &mut Context) -> Soon<Done, Dealing> {
    cx.library.forget_conflicts();
    match cx.library.current_game() {
        Some(game) if !game.table().is_won() => Soon::Now(return_to(cx, game)),
        _ => fresh_deal(cx, None),
    }
}

pub(crate) fn open(cx: &mut Context, id: Option<GameId>) -> OrRefusal {
    cx.library.forget_conflicts();
    let id = id.or_else(|| {
        let bookmark = cx.library.bookmark();
        let is_ours = cx.in_play.game().is_none_or(|it| Some(&it.id) == bookmark.current.as_ref());
        if is_ours { bookmark.previous } else { bookmark.current }
    });
    let Some(id) = id else { return cx.refuse("no-earlier-game") };
    let game = cx.game(&id)?;
    Ok(return_to(cx, game))
}

pub(crate) fn open_win(cx: &mut Context, id: &GameId) -> OrRefusal {
    let mut game = cx.game(id)?;
    if game.facts.won.is_none() {
        return cx.refuse("no-such-game");
    }
    if !game.table().is_won() {
        game = game.remembered();
        cx.save(&game);
    }
    // As after a visit, another try is on offer.
    let fresh = Game::new(game.first_start().clone());
    Ok(cx.arrive_at(game, Some(fresh)))
}

pub(crate) fn afresh(cx: &mut Context) -> OrRefusal {
    let ours = cx.current_game()?;
    if ours.facts.begun.is_none() {
        return Ok(cx.arrive_at(ours, None));
    }
    let visited = cx.arrival.get(&ours).and_then(|arrival| arrival.visited.clone());
    let mut game = visited.unwrap_or_else(|| Game::new(ours.first_start().clone()));
    (game.id, game.daily) = (GameId::default(), ours.daily);
    game.facts.challenge = ours.facts.challenge;
    Ok(cx.begin(game))
}

pub(crate) fn give_up(cx: &mut Context, id: Option<GameId>) -> OrRefusal {
    let game = match id {
        Some(id) => cx.game(&id)?,
        None => Game::clone(&*cx.draft()?),
    };
    if game.facts.is_unfinished() {
        record_loss(cx, &game);
    } else if !game.facts.is_lost() {
        return cx.refuse("nothing-to-give-up");
    }
    Ok(Done::saying(say!(cx.words, "given-up", title = cx.words.game_title(&game))))
}

/// What a typed deal means to a player who has these rules in mind.
pub(crate) fn look_up(cx: &Context, typed: &str, rules: Option<Typed<Rules>>) -> OrRefusal<Offer> {
    let in_mind = cx.rules(rules.or(Some(Rules::default().into())))?;
    let (words, (prefixed, rest)) = (&cx.words, Rules::split_prefix(typed));
    let rest = without_title(words, rest);
    let (name, rules, title) = match typed.parse() {
        Ok(rules) => (typed.to_owned(), rules, say!(words, "offer-new")),
        Err(_) => {
            let rules = prefixed.unwrap_or(in_mind);
            (format!("{}{rest}", rules.prefix()), rules, words.title(Some(&excerpt(rest)), None))
        }
    };
    let (action, title) = match (Daily::named(&name, cx.now.today()), PuzzleRequest::of(&name)) {
        (Some(daily), _) => (Action::Continue, words.daily_title(daily.day)),
        (_, Some(PuzzleRequest::Numbered(number))) => {
            (Action::Continue, words.puzzle_title(PuzzleId::Numbered(number)))
        }
        (_, Some(PuzzleRequest::Learn(..))) => (Action::Continue, say!(words, "course-title")),
        (_, Some(_)) => (Action::Continue, say!(words, "offer-next-puzzle")),
        (None, None) => (Action::New, title),
    };
    Ok(Offer { label: words.titled(rules, title), ..words.offer(action, Command::for_deal(&name)) })
}

/// `172`, of the title `Deal 172` in the player's language or in English.
fn without_title<'a>(words: &Words, typed: &'a str) -> &'a str {
    let after = |word: &str| {
        let (start, rest) = typed.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then(|| rest.trim_start_matches([' ', ':', '#']))
    };
    let number = after(words.title(Some(""), None).trim()).or_else(|| after("deal"));
    number.filter(|number| !number.is_empty()).unwrap_or(typed)
}

fn choose_rules(cx: &mut Context, rules: Option<Rules>) {
    let change = rules.map(|rules| ("rules".to_owned(), rules.key().into()));
    let _ = cx.change_settings(change.into_iter().collect());
}

fn fresh_deal(cx: &mut Context, gives_up: Option<String>) -> Soon<Done, Dealing> {
    let (rules, level) = (cx.settings.rules, cx.settings.difficulty);
    if cx.settings.deals_fairly() {
        return match fair::next(cx) {
            Soon::Now(game) => Soon::Now(begin_fresh(cx, *game, gives_up)),
            Soon::After(search) => {
                Soon::After(Dealing { wanted: Wanted::Fair(search), tries: None, gives_up })
            }
        };
    }
    if cx.settings.deals_winnably() {
        return Dealing::of(DealSearch::fresh(rules, cx.random.next(), level), gives_up);
    }
    let game = Game::dealt(cx.random.deal().under(rules), None);
    Soon::Now(begin_fresh(cx, game, gives_up))
}

fn begin_fresh(cx: &mut Context, game: Game, gives_up: Option<String>) -> Done {
    // The player may have met a starter before, on another device.
    let is_new = !game.first_start().deal().is_some_and(starters::includes);
    let done = replace(cx, game, gives_up);
    cx.in_play.dealt_at_random = cx.in_play.game().filter(|_| is_new).map(|game| game.id.clone());
    done
}

/// Begins a game. The one on the table is lost if it has this stamp.
fn replace(cx: &mut Context, game: Game, gives_up: Option<String>) -> Done {
    let replaced = cx.in_play.game().filter(|ours| ours.facts.is_unfinished());
    let lost = replaced.filter(|ours| Some(ours.stamp()) == gives_up).cloned();
    // While it is on the table, the loss is kept even if its file cannot be read.
    lost.iter().for_each(|lost| record_loss(cx, lost));
    let done = cx.begin(game);
    if let Some((lost, game)) = lost.zip(cx.in_play.game().cloned()) {
        cx.arrival.set(&game, Arrival { left: Some(lost.id), is_loss: true, ..Arrival::default() });
    }
    done
}

/// A window that starts by coming back to a game, as after a reload, has left no other.
fn return_to(cx: &mut Context, game: Game) -> Done {
    if cx.in_play.game().is_none() {
        cx.put_on_table(game.clone());
    }
    cx.arrive_at(game, None)
}

fn record_loss(cx: &mut Context, game: &Game) {
    let moment = cx.result_moment(game);
    cx.change_facts(&game.id, |facts| facts.given_up = facts.given_up.or(Some(moment)));
}
