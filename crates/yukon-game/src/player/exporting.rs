//! Files that go out.

use yukon_core::Rules;

use super::dailies::dated_record;
use super::{OrRefusal, Player};
use crate::backup::{BackupFault, Export};
use crate::protocol::{ExportFormat, Message, Reply};
use crate::say;

impl Player {
    pub(super) fn export(&mut self, format: ExportFormat, id: Option<String>) -> OrRefusal {
        let record = |player: &mut Player| {
            player.game_named(id.clone()).map(|game| game.record_of(game.moves()))
        };
        let text = match format {
            ExportFormat::History => self.whole_history()?,
            ExportFormat::Record => dated_record(&self.game_named(id)?),
            ExportFormat::Board => record(self)?.position().to_string(),
            ExportFormat::Kpat => {
                let record = record(self)?;
                let rules = record.start().rules();
                if rules != Rules::Yukon {
                    let message =
                        say!(self.words, "not-in-kpat", game = self.words.game_name(rules));
                    return Err(Message { code: "not-in-kpat", message });
                }
                if !record.position().unknown().is_empty() {
                    let message = say!(self.words, "kpat-needs-every-card");
                    return Err(Message { code: "needs-every-card", message });
                }
                yukon_import::write_kpat(&record)
            }
        };
        Ok(Reply { text: Some(text), ..Reply::default() })
    }

    pub(super) fn export_part(&mut self, is_first: bool) -> OrRefusal {
        let mut export = match self.export.take() {
            _ if is_first => self.begin_export()?,
            earlier => earlier.ok_or_else(|| self.words.message("no-first-part"))?,
        };
        let (text, more) = self.next_part(&mut export)?;
        self.export = more.then_some(export);
        Ok(Reply { text: Some(text), more, ..Reply::default() })
    }

    fn whole_history(&mut self) -> OrRefusal<String> {
        let (mut export, mut whole) = (self.begin_export()?, String::new());
        loop {
            let (part, has_more) = self.next_part(&mut export)?;
            whole += &part;
            if !has_more {
                return Ok(whole);
            }
        }
    }

    fn begin_export(&mut self) -> OrRefusal<Export> {
        Export::begin(&mut self.library).ok_or_else(|| self.words.message("cannot-export"))
    }

    fn next_part(&mut self, export: &mut Export) -> OrRefusal<(String, bool)> {
        let (part, has_more) = export.next_part(&mut self.library);
        if export.is_too_large() {
            return Err(self.words.backup_fault(BackupFault::TooLarge));
        }
        if !has_more && export.left_out > 0 {
            let message = say!(self.words, "export-incomplete", count = export.left_out);
            self.notices.push(Message { code: "export-incomplete", message });
        }
        Ok((part, has_more))
    }
}
