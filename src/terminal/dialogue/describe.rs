//! The table and the reports in sentences, with no drawing that a screen reader would spell out.

use yukon_core::{Card, Rank, Rules, Suit};
use yukon_session::protocol::{
    Action, Event, HiddenCard, Offer, Preview, Prompt, PromptKind, Reply, Slide, SlideKind,
    Statistics, View,
};
use yukon_session::{Words, say};

use super::input::{OFFER_WORDS, REVIEW_WORDS, Reading};
use super::review;
use super::state::{State, Told};
use crate::report::{
    self, challenge, comparison, games_in, other_games, past_game, puzzle_progress,
};
use crate::terminal::wording::numbered;

/// All that is new in a reply to someone who was last told `before`.
pub fn reply(words: &Words, reply: &Reply, before: Option<&Told>) -> Vec<String> {
    let mut lines = Vec::from_iter(reply.notices.iter().map(|notice| notice.message.clone()));
    let now = Told::of(reply);
    let warning = |told: Option<&Told>| Some(told?.situation.warning.clone()?.message);
    let warning = warning(now.as_ref()).filter(|it| Some(it) != warning(before).as_ref());
    lines.extend(warning.filter(|warning| !lines.contains(warning)));
    lines.extend(reply.error.iter().map(|error| error.message.clone()));
    lines.extend(reply.say.clone());
    lines.extend(reply.exported().into_iter().flat_map(|it| it.text.lines()).map(str::to_owned));
    match reply.preview() {
        Some(Preview { review: Some(told), cursor, .. }) => {
            lines.extend([slide(words, cursor), review::more(words, told, cursor.at)].concat())
        }
        Some(Preview { face_down: Some(columns), .. }) => {
            let cards = review::face_down(words, columns);
            lines.extend(cards.is_empty().then(|| say!(words, "plain-none-face-down")));
            lines.extend(cards);
        }
        Some(Preview { preview, cursor, .. }) => {
            if matches!(cursor.kind, SlideKind::Place | SlideKind::Moment) {
                lines.extend(board(words, preview));
            }
            lines.extend(slide(words, cursor));
        }
        None => {}
    }
    lines.extend(reply.comparison().into_iter().flat_map(comparison));
    lines.extend(reply.challenge().map(challenge));
    lines.extend(reply.stats().iter().flat_map(|stats| statistics(words, stats)));
    if let Some(progress) = &reply.puzzles() {
        lines.extend(puzzle_progress(progress).into_iter().chain([say!(words, "plain-puzzles")]));
    }
    lines.extend(
        reply
            .course()
            .into_iter()
            .flat_map(|it| [report::course(it), vec![say!(words, "plain-course")]].concat()),
    );
    let Some(now) = now else { return lines };
    let is_dealt = reply.events.contains(&Event::Dealt);
    if is_dealt {
        lines.extend(board(words, &now.view));
    }
    lines.extend(standing(words, &now, before.filter(|_| !is_dealt), reply));
    lines.extend(contest(words, &now, before.filter(|_| !is_dealt)));
    lines
}

/// The marks, the live verdict and the prompt, each when it first stands.
fn standing(words: &Words, now: &Told, before: Option<&Told>, reply: &Reply) -> Vec<String> {
    let was = before.map(|before| &before.situation);
    let has_moved = before.is_none_or(|before| before.game.stamp != now.game.stamp);
    let badges = now.situation.badges.iter();
    let badges = badges.filter(|badge| was.is_none_or(|was| !was.badges.contains(badge)));
    let mut lines = Vec::from_iter(badges.map(|it| say!(words, "plain-mark", mark = &it.message)));
    let had_verdict = !has_moved
        && was.is_some_and(|was| was.sign.as_ref().is_some_and(|it| it.verdict.is_some()));
    let sign = now.situation.sign.iter().filter(|sign| sign.verdict.is_some() && !had_verdict);
    lines.extend(sign.map(|sign| format!("{}.", sign.text)));
    let is_new = has_moved || was.is_some_and(|was| was.real_moves != now.situation.real_moves);
    lines.extend(now.situation.real_moves.clone().filter(|_| is_new));
    let Some(prompt) = &now.situation.prompt else { return lines };
    let is_said = reply.say.as_ref().is_some_and(|say| say.ends_with(&prompt.text));
    let goes_on = |old: &Prompt| match prompt.kind {
        // These hold for move after move, and are not worth hearing each time.
        PromptKind::Showing | PromptKind::CanFinish => old.kind == prompt.kind,
        _ => !has_moved && !is_said && old.text == prompt.text,
    };
    if !was.and_then(|was| was.prompt.as_ref()).is_some_and(goes_on) {
        lines.extend((!is_said).then(|| prompt.text.clone()));
        lines.extend(offers(words, prompt));
    }
    lines
}

fn offers(words: &Words, prompt: &Prompt) -> Option<String> {
    if prompt.kind == PromptKind::Showing {
        return Some(say!(words, "plain-showing"));
    }
    offered(words, &prompt.offers, OFFER_WORDS)
}

/// What is said of one table, and what can be typed there.
fn slide(words: &Words, slide: &Slide) -> Vec<String> {
    let place = |it: &HiddenCard| {
        say!(words, "plain-face-down", column = it.column, cards = words.card(it.card))
    };
    let ways_on = match slide.attempt {
        Some(_) => Some(say!(words, "plain-trying")),
        None => offered(words, &slide.offers, REVIEW_WORDS),
    };
    slide.text.iter().cloned().chain(slide.hidden.iter().map(place)).chain(ways_on).collect()
}

/// Whom there is to beat, or how the player did against them, when that is news.
fn contest(words: &Words, now: &Told, before: Option<&Told>) -> Vec<String> {
    let is_new = before.is_none_or(|before| before.situation.contest != now.situation.contest);
    let contest = now.situation.contest.iter().filter(|contest| is_new && !contest.is_pending);
    let lines = contest
        .flat_map(|it| [Some(it.text.clone()), offered(words, it.offer.as_slice(), OFFER_WORDS)]);
    lines.flatten().collect()
}

/// The words that take those of the offers that have one.
fn offered(words: &Words, offers: &[Offer], names: &[(Action, &str)]) -> Option<String> {
    let typed = |offer: &Offer| {
        let (_, word) = names.iter().find(|(kind, _)| *kind == offer.action && offer.enabled)?;
        let is_plain = offer.label.trim_end_matches('?').eq_ignore_ascii_case(word);
        Some(if is_plain { word.to_string() } else { format!("{word} ({})", offer.label) })
    };
    let mut choices = Vec::from_iter(offers.iter().filter_map(typed));
    let last = choices.pop()?;
    Some(say!(
        words,
        "plain-offers",
        count = choices.len(),
        others = choices.join(", "),
        last = last
    ))
}

pub fn reading(state: &State, reading: Reading) -> Vec<String> {
    let (words, view) = (state.words(), state.view());
    match reading {
        Reading::Board => board(words, view),
        Reading::Column(number) => vec![column(words, view, number)],
        Reading::Home => vec![home(words, view)],
        Reading::Moves => moves(words, view),
        Reading::Choices => {
            let cards = state.question.iter().flat_map(|question| question.choices.clone());
            vec![say!(words, "plain-may-be", cards = words.cards(cards))]
        }
        Reading::Status => status(words, &state.told),
        Reading::Rules => words.rules(view.rules),
    }
}

/// Every step of a hint's plan, if it has several.
pub fn plan(words: &Words, reply: &Reply) -> Vec<String> {
    let steps =
        reply.hint().into_iter().filter(|hint| hint.plan.len() > 1).flat_map(|hint| &hint.plan);
    steps.zip(1..).map(|(&step, number)| numbered(words, number, step)).collect()
}

/// Which game this is, and all that stands in it.
fn status(words: &Words, told: &Told) -> Vec<String> {
    let Told { view, game, situation } = told;
    let title =
        Vec::from_iter([&game.title].into_iter().chain(&game.level_text).cloned()).join(", ");
    let figures = say!(words, "plain-status", title = title, count = view.moves, time = &game.time);
    let warning = situation.warning.iter().map(|warning| warning.message.clone());
    [figures]
        .into_iter()
        .chain(warning)
        .chain(standing(words, told, None, &Reply::default()))
        .chain(contest(words, told, None))
        .collect()
}

/// The id and the words of each row of a reply's list.
pub fn rows(reply: &Reply) -> Vec<(String, String)> {
    let games =
        reply.history().into_iter().flatten().map(|game| (game.id.to_string(), past_game(game)));
    let lines =
        reply.lines().into_iter().flatten().map(|line| (line.key.clone(), line.text.clone()));
    games.chain(lines).collect()
}

fn board(words: &Words, view: &View) -> Vec<String> {
    let columns = (1..=view.columns.len()).map(|number| column(words, view, number));
    [home(words, view)].into_iter().chain(columns).collect()
}

fn home(words: &Words, view: &View) -> String {
    let top =
        |suit: Suit| Some(Card::new(Rank::new(*view.foundations.get(&suit.letter())?)?, suit));
    match words.cards(Suit::ALL.into_iter().filter_map(top)) {
        cards if cards.is_empty() => say!(words, "plain-nothing-home"),
        cards => say!(words, "plain-home", cards = cards),
    }
}

/// The column with this number, from 1.
fn column(words: &Words, view: &View, number: usize) -> String {
    let column = &view.columns[number - 1];
    match words.cards(column.cards.iter().copied()) {
        cards if cards.is_empty() => say!(words, "plain-empty-column", column = number),
        cards => say!(words, "plain-column", column = number, count = column.hidden, cards = cards),
    }
}

fn moves(words: &Words, view: &View) -> Vec<String> {
    let moves = view.legal.iter().copied();
    let count = say!(words, "plain-move-count", count = view.legal.len());
    [count].into_iter().chain(moves.map(|step| format!("{}: {step}", words.step(step)))).collect()
}

fn statistics(words: &Words, stats: &Statistics) -> Vec<String> {
    let rules = stats.rules;
    let needs_name = rules != Rules::Yukon || other_games(stats).next().is_some();
    let name = needs_name.then(|| format!("{}.", words.game_name(rules)));
    let figures = stats.figures.iter().map(|figure| format!("{}: {}", figure.label, figure.value));
    let periods = stats.timeline.iter().filter(|period| games_in(period) > 0);
    let drill = stats.focus.iter().map(|it| say!(words, "plain-drill", name = it.habit.name()));
    name.into_iter()
        .chain(report::standing(stats))
        .chain(drill)
        .chain(figures)
        .chain(periods.map(|period| period.text.clone()))
        .collect()
}
