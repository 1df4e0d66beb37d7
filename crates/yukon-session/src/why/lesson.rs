//! A lost game in 25 words or fewer. "Why?" and the review both open with it.

use yukon_core::Target;
use yukon_reasons::{Lesson, Reason, Remedy};

use super::teller::{Teller, Told, tell};
use super::truth::{Loss, Proof, Truth};
use crate::words::Words;

/// There is none unless the game is proved lost.
pub(crate) fn lesson(words: &Words, truth: &Truth, proof: Option<&Proof>) -> Option<Told> {
    let mut teller = Teller::new(words);
    match truth {
        Truth::Lost(loss) => {
            tell!(teller, "lesson-lost-by", number = loss.at + 1, step = loss.played);
            teller = loss.remedy.iter().fold(teller, |teller, remedy| mend(teller, loss, remedy));
        }
        Truth::NeverWinnable => {
            tell!(teller, "lesson-never");
            let mut victims = match proof.map(|proof| &proof.reason) {
                Some(Reason::Circle(circle)) => vec![circle.waits[0].card],
                Some(Reason::Cases(cases)) => {
                    cases.iter().map(|it| it.circle.waits[0].card).collect()
                }
                _ => Vec::new(),
            };
            victims.sort();
            victims.dedup();
            match victims[..] {
                [] => {}
                [card] => tell!(teller, "lesson-never-one", card = card),
                _ => tell!(teller, "lesson-never-some", cards = victims),
            }
        }
        Truth::Winnable | Truth::Unknown => return None,
    }
    Some(teller.finish())
}

/// A card is said to need a place only if it is proved that every win puts it there.
fn mend<'a>(mut teller: Teller<'a>, loss: &Loss, remedy: &Remedy) -> Teller<'a> {
    let (key, card) = (remedy.key, remedy.key.card);
    let is_face_down = loss.before.table().unseen().contains(card);
    let by_proof = |[needed, hidden, better]: [&'static str; 3]| match remedy.is_in_every_win {
        true if is_face_down => hidden,
        true => needed,
        false => better,
    };
    match (remedy.lesson, key.target) {
        (Lesson::Keeps, Target::Card(host)) => {
            let id = by_proof(match loss.played.target {
                Target::Foundation => {
                    ["lesson-in-play", "lesson-in-play-hidden", "lesson-in-play-better"]
                }
                _ => ["lesson-needed", "lesson-needed-hidden", "lesson-needed-better"],
            });
            tell!(teller, id, card = card, target = host);
        }
        (Lesson::Keeps, _) => {
            let id = by_proof(["lesson-column", "lesson-column-hidden", "lesson-column-better"]);
            tell!(teller, id, card = card);
        }
        (Lesson::Elsewhere, Target::Card(host)) => {
            tell!(teller, "lesson-elsewhere", card = card, target = host);
        }
        (Lesson::Elsewhere, Target::Foundation) => tell!(teller, "lesson-foundation", card = card),
        (Lesson::Elsewhere, _) => tell!(teller, "lesson-own-column", card = card),
        (Lesson::HostHome, _) if remedy.plan.len() == 1 => {
            tell!(teller, "lesson-covered", card = card)
        }
        (Lesson::HostHome, _) => tell!(teller, "lesson-free", card = card, step = remedy.plan[0]),
        (Lesson::First, _) if remedy.plan.len() == 1 => {
            tell!(teller, "lesson-too-soon", step = key)
        }
        (Lesson::First, _) => tell!(teller, "lesson-plan-first", step = key),
    }
    if remedy.lesson == Lesson::Keeps && is_face_down && !remedy.is_in_every_win {
        tell!(teller, "lesson-was-hidden", card = card);
    }
    teller
}
