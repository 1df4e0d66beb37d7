//! What became of a file that was imported.

use yukon_core::Rules;
use yukon_library::backup::{BackupFault, Tally};
use yukon_library::ledger::{CarriedOver, Program};

use crate::messages::Message;
use crate::say;
use crate::words::Words;

pub(crate) fn backup_fault(words: &Words, fault: BackupFault) -> Message {
    let (code, message) = match fault {
        BackupFault::Damaged { line } => ("bad-file", say!(words, "fault-json", line = line)),
        BackupFault::NotOurs => ("bad-file", words.with_form(say!(words, "fault-not-ours"))),
        BackupFault::FromLaterRelease => ("bad-file", say!(words, "fault-later-release")),
        BackupFault::TooLarge => ("too-large", say!(words, "fault-history-too-large")),
        BackupFault::NotOneGame => return words.message("not-one-game"),
    };
    Message { code, message }
}

/// What came in, or as an error what could not be stored.
pub(crate) fn imported(words: &Words, tally: &Tally) -> Result<String, Message> {
    let &Tally { total, new, updated, unsaved, .. } = tally;
    if tally.is_logbook {
        return Ok(say!(words, "imported-puzzles", count = tally.puzzles));
    }
    let is_complete = tally.damaged + tally.from_later_release + unsaved == 0;
    let mut sentences = vec![say!(words, "imported-history", count = new, total = total)];
    sentences.extend((updated > 0).then(|| say!(words, "imported-merged", count = updated)));
    sentences.extend((is_complete && new + updated < total).then(|| say!(words, "imported-known")));
    let puzzles = Some(tally.puzzles).filter(|&count| count > 0);
    sentences.extend(puzzles.map(|count| say!(words, "imported-puzzles", count = count)));
    let Some(failure) = &tally.failure else { return Ok(words.sentences(sentences)) };
    sentences.extend((unsaved > 0).then(|| say!(words, "imported-unsaved", count = unsaved)));
    sentences.push(words.failure("import-cannot-save", failure).message);
    Err(Message { code: "cannot-save", message: words.sentences(sentences) })
}

/// What was wrong with the file.
pub(crate) fn import_losses(words: &Words, tally: &Tally) -> Vec<Message> {
    let damaged = tally.first_damaged.as_ref();
    let later = Some(tally.from_later_release).filter(|&count| count > 0);
    let sentences = [
        damaged.map(|id| say!(words, "imported-damaged", count = tally.damaged, id = id)),
        later.map(|count| say!(words, "imported-later", count = count)),
        tally.lacks_puzzles.then(|| say!(words, "imported-no-puzzles")),
        tally.broken_at.map(|line| say!(words, "imported-broken", line = line)),
    ];
    let warning = |message| Message { code: "import-warning", message };
    sentences.into_iter().flatten().map(warning).collect()
}

pub(crate) fn imported_totals(words: &Words, added: &[(Program, CarriedOver)]) -> String {
    let sentence = |&(program, CarriedOver { played, won, .. }): &(Program, CarriedOver)| {
        let (program, rules) = match program {
            Program::Kpat => ("KPat", Rules::Yukon),
            Program::Pysol(rules) => ("PySolFC", rules),
        };
        let game = words.game_name(rules);
        say!(words, "imported-totals", program = program, game = game, played = played, won = won)
    };
    match added {
        [] => say!(words, "imported-nothing"),
        _ => words.sentences(added.iter().map(sentence)),
    }
}
