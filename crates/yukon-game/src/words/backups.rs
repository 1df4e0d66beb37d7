//! What became of a history that was imported.

use super::Words;
use crate::backup::{BackupFault, Tally};
use crate::protocol::Message;
use crate::say;

impl Words {
    pub(crate) fn backup_fault(&self, fault: BackupFault) -> Message {
        let (code, message) = match fault {
            BackupFault::Damaged { line } => ("bad-file", say!(self, "fault-json", line = line)),
            BackupFault::NotOurs => ("bad-file", self.with_form(say!(self, "fault-not-ours"))),
            BackupFault::FromLaterRelease => ("bad-file", say!(self, "fault-later-release")),
            BackupFault::TooLarge => ("too-large", say!(self, "fault-history-too-large")),
            BackupFault::NotOneGame => return self.message("not-one-game"),
        };
        Message { code, message }
    }

    /// What came in, or as an error what could not be stored.
    pub(crate) fn imported(&self, tally: &Tally) -> Result<String, Message> {
        let &Tally { total, new, updated, unsaved, .. } = tally;
        if tally.is_logbook {
            return Ok(say!(self, "imported-puzzles", count = tally.puzzles));
        }
        let is_complete = tally.damaged + tally.from_later_release + unsaved == 0;
        let mut sentences = vec![say!(self, "imported-history", count = new, total = total)];
        sentences.extend((updated > 0).then(|| say!(self, "imported-merged", count = updated)));
        sentences
            .extend((is_complete && new + updated < total).then(|| say!(self, "imported-known")));
        let puzzles = Some(tally.puzzles).filter(|&count| count > 0);
        sentences.extend(puzzles.map(|count| say!(self, "imported-puzzles", count = count)));
        let Some(failure) = &tally.failure else { return Ok(sentences.join(" ")) };
        sentences.extend((unsaved > 0).then(|| say!(self, "imported-unsaved", count = unsaved)));
        sentences.push(self.failure("import-cannot-save", failure).message);
        Err(Message { code: "cannot-save", message: sentences.join(" ") })
    }

    /// What was wrong with the file.
    pub(crate) fn import_losses(&self, tally: &Tally) -> Vec<Message> {
        let damaged = tally.first_damaged.as_ref();
        let later = Some(tally.from_later_release).filter(|&count| count > 0);
        let sentences = [
            damaged.map(|id| say!(self, "imported-damaged", count = tally.damaged, id = id)),
            later.map(|count| say!(self, "imported-later", count = count)),
            tally.lacks_puzzles.then(|| say!(self, "imported-no-puzzles")),
            tally.broken_at.map(|line| say!(self, "imported-broken", line = line)),
        ];
        let warning = |message| Message { code: "import-warning", message };
        sentences.into_iter().flatten().map(warning).collect()
    }
}
