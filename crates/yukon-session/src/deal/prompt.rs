//! What stands when no help does: that the game has ended, or the other games that the player may want.

use yukon_library::game::Game;

use crate::context::{Arrival, Choice, Context, MOST_OFFERS};
use crate::messages::{Action, Command, Message, Prompt, PromptKind};
use crate::play::wording::ending;
use crate::say;

/// The game that is in play on another device, while it is on offer.
pub(crate) fn offered_game(cx: &mut Context) -> Option<Game> {
    cx.in_play.game()?;
    let id = cx.library.offered().filter(|id| !cx.in_play.is(id))?;
    cx.library.game(&id).filter(Game::is_worth_continuing)
}

pub(crate) fn prompt(cx: &Context, game: &Game, offered: Option<&Game>) -> Option<Prompt> {
    let (sentences, others) = other_games(cx, game, offered);
    let (kind, text, mut choices) = match ending(&cx.words, game) {
        Some(text) if game.table().is_won() => {
            (PromptKind::Won, text, vec![cx.offer_new_deal(), cx.offer_review()])
        }
        Some(text) => (PromptKind::Stuck, text, cx.ways_back(game)),
        None if game.table().formality().is_some() => {
            let finish = (Action::Finish, Command::Finish);
            (PromptKind::CanFinish, say!(cx.words, "can-finish"), vec![finish])
        }
        None if others.is_empty() => return None,
        None => {
            let mut prompt = cx.prompt(PromptKind::Arrived, cx.words.sentences(sentences), others);
            // Playing on is the main thing to do here.
            prompt
                .offers
                .iter_mut()
                .for_each(|offer| offer.main = offer.action == Action::Continue);
            return Some(Prompt { dismissible: true, ..prompt });
        }
    };
    // A new deal stays on offer, however many other games there are to go to.
    while choices.len() + others.len() > MOST_OFFERS {
        let Some(last) = choices.iter().rposition(|choice| choice.0 != Action::New) else { break };
        choices.remove(last);
    }
    Some(cx.prompt(kind, text, [choices, others].concat()))
}

pub(crate) fn badges(cx: &Context, game: &Game) -> Vec<Message> {
    let (facts, today) = (&game.facts, cx.now.today());
    let is_replay = cx.starts.get(&game.id).and_then(|start| start.is_replay);
    let badges = [
        ("not-counted", facts.uncounted && game.id.is_stored()),
        ("replay", is_replay == Some(true) && !facts.uncounted),
        ("past-day", facts.won.is_none() && game.daily.is_some_and(|day| day < today)),
        ("future-day", game.daily.is_some_and(|day| day > today)),
        ("given-up", facts.is_lost()),
    ];
    let badge = |(code, _)| Message { code, message: say!(cx.words, &format!("badge-{code}")) };
    badges.into_iter().filter(|&(_, applies)| applies).map(badge).collect()
}

/// A sentence and an offer for each.
fn other_games(cx: &Context, game: &Game, offered: Option<&Game>) -> (Vec<String>, Vec<Choice>) {
    let (words, arrival) = (&cx.words, cx.arrival.get(game));
    let elsewhere = offered.map(|other| {
        let (title, count) = (words.game_title(other), other.moves().len());
        let text = say!(words, "arrived-elsewhere", title = title, count = count);
        (text, (Action::Continue, Command::open(&other.id)))
    });
    let resumed = arrival.filter(|arrival| arrival.visited.is_some()).map(|arrival| {
        let id = if arrival.is_won_daily { "daily-won-before" } else { "arrived-resumed" };
        (say!(words, id), (Action::Afresh, Command::Afresh))
    });
    let left = arrival.and_then(|Arrival { left, is_loss, .. }| {
        let id = if *is_loss { "arrived-gave-up" } else { "arrived-left" };
        Some((say!(words, id), (Action::Back, Command::open(left.as_ref()?))))
    });
    let (sentences, mut choices): (_, Vec<_>) =
        [elsewhere, resumed, left].into_iter().flatten().unzip();
    let lost =
        arrival.filter(|it| it.is_loss && !game.table().is_stuck()).and_then(|it| it.left.clone());
    choices.extend(lost.map(|game| (Action::ReviewLast, Command::Review { game: Some(game) })));
    (sentences, choices)
}
