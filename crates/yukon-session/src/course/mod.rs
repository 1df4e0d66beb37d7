//! The course: which position comes next, and what a lesson says. On the table each position is a puzzle.

pub(crate) mod messages;
pub(crate) mod positions;

use yukon_core::{Rules, Target, excerpt};
use yukon_library::puzzles::{Entries, Logbook, PuzzleId, drill_entry};
use yukon_library::{Exercise, Lesson};

use crate::context::{Context, OrRefusal};
use crate::messages::{Action, Command, Message, Offer, Prompt, Typed};
use crate::say;
use crate::words::Words;
use messages::{Course, CourseLesson};
use positions::Taught;

/// Drills that are taken up again within this long are the same spell of practice.
const SPELL_MS: u64 = 14 * 86_400_000;

pub(crate) fn list(cx: &mut Context, rules: Option<Typed<Rules>>) -> OrRefusal<Course> {
    let (rules, logbook, words) = (cx.rules(rules)?, cx.library.logbook(), &cx.words);
    let next = first_to_do(&logbook, rules, Lesson::of(rules)).map(|it| it.lesson);
    let row = |&name: &Lesson| {
        let positions = name.length();
        let done = name.exercises(rules).filter(|&it| logbook.has_learnt(it)).count();
        let progress = match done {
            0 => None,
            _ if done == positions => Some(say!(words, "course-done")),
            _ => Some(say!(words, "won-of-played", won = done, played = positions)),
        };
        let offer = words.offer(Action::Next, Command::lesson(rules, name));
        let offer = Offer { label: words.lesson_name(name), main: next == Some(name), ..offer };
        CourseLesson { name, text: teaching(words, rules, name), positions, done, progress, offer }
    };
    let lessons = Vec::from_iter(Lesson::of(rules).iter().map(row));
    let text = say!(words, if next.is_some() { "course-intro" } else { "course-complete" });
    Ok(Course { rules, text, lessons })
}

/// Where to go on in the lesson with this name, or with none in the whole course.
pub(crate) fn resume(cx: &mut Context, rules: Rules, name: &str) -> OrRefusal<Exercise> {
    let lessons = match Lesson::named(rules, name) {
        Some(lesson) => vec![lesson],
        None if name.is_empty() => Lesson::of(rules).to_vec(),
        None => {
            let names = cx.words.list(Lesson::of(rules).iter().map(|it| it.name().to_owned()));
            let message = say!(cx.words, "no-such-lesson", text = excerpt(name), names = names);
            return Err(Message { code: "no-such-lesson", message });
        }
    };
    let first = Exercise { rules, lesson: lessons[0], number: 1 };
    Ok(first_to_do(&cx.library.logbook(), rules, &lessons).unwrap_or(first))
}

fn first_to_do(logbook: &Logbook, rules: Rules, lessons: &[Lesson]) -> Option<Exercise> {
    lessons.iter().flat_map(|it| it.exercises(rules)).find(|&it| !logbook.has_learnt(it))
}

/// The positions in which to practise a habit: the player's own, then fresh ones, then the rest.
pub(crate) fn drills(cx: &mut Context, habit: Lesson) -> Vec<PuzzleId> {
    let (logbook, now) = (cx.library.logbook(), cx.now.ms);
    if logbook.latest_drill().is_none_or(|(at, last)| last != habit || now.abs_diff(at) > SPELL_MS)
    {
        cx.library.add_to_logbook(Entries::from_iter([drill_entry(habit, now)]));
    }
    let drills = positions::with_drills(Rules::Yukon, habit).filter(|it| it.is_a_drill());
    let mut drills = Vec::from_iter(drills);
    drills.sort_by_key(|&it| logbook.has_learnt(it));
    logbook
        .lapses_due(habit, now)
        .into_iter()
        .chain(drills.into_iter().map(PuzzleId::Exercise))
        .collect()
}

/// The position after this one in the course.
pub(crate) fn after(exercise: Exercise) -> Option<Exercise> {
    let rules = exercise.rules;
    Lesson::of(rules).iter().flat_map(|it| it.exercises(rules)).find(|&it| it > exercise)
}

pub(crate) fn teaching(words: &Words, rules: Rules, lesson: Lesson) -> String {
    words.under(rules, &format!("learn-{}", lesson.name()))
}

/// Gives a prompt the words of a position, before its first move. A newcomer is shown what to touch.
pub(crate) fn introduce(
    words: &Words,
    exercise: Exercise,
    taught: &Taught,
    prompt: Prompt,
) -> Prompt {
    let (Exercise { rules, lesson, number }, step) = (exercise, taught.plan[0]);
    if !lesson.is_basic() {
        let task = match lesson.is_a_habit() {
            true => say!(words, "learn-choose"),
            false => say!(words, "puzzle-goal", count = taught.plan.len()),
        };
        return Prompt { text: words.sentences([teaching(words, rules, lesson), task]), ..prompt };
    }
    let target =
        if let Target::Card(host) = step.target { words.card(host) } else { String::new() };
    let id = words.id_under(rules, &format!("learn-{}-{number}", lesson.name()));
    let text = say!(words, &id, card = words.card(step.card), target = target);
    match (lesson, number) {
        (_, 1) => Prompt { text, step: Some(step), ..prompt },
        (Lesson::Building, 3) | (Lesson::Kings, 2) => {
            Prompt { text, cards: vec![step.card], ..prompt }
        }
        _ => Prompt { text, ..prompt },
    }
}
