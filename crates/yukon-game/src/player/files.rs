//! Files in and out. A file is known by its content, never by its name.

use yukon_core::{Record, decode};
use yukon_import::Imported;

use super::{Outcome, Player, saying};
use crate::daily::named_day;
use crate::date::Day;
use crate::game::Game;
use crate::library::Backup;
use crate::protocol::{ExportFormat, Reply};
use crate::saved_game::SavedGame;
use crate::say;
use crate::statistics::CarriedOver;
use crate::thought::{Dealer, finish};

enum Content {
    Game(Box<Game>),
    History(Vec<(String, SavedGame)>, CarriedOver),
    KpatStatistics(CarriedOver),
}

impl Player {
    pub(super) fn read_game(&mut self, bytes: &[u8]) -> Outcome<Game> {
        match self.read(bytes)? {
            Content::Game(game) => Ok(*game),
            _ => Err(self.words.message("not-one-game")),
        }
    }

    pub(super) fn import(&mut self, bytes: &[u8]) -> Outcome {
        let say = match self.read(bytes)? {
            Content::Game(game) => return Ok(self.begin(*game)),
            Content::History(games, kpat) => {
                let total = games.len();
                self.library.add_kpat_statistics(kpat);
                say!(
                    self.words,
                    "imported-history",
                    count = self.library.add_games(games),
                    total = total
                )
            }
            Content::KpatStatistics(kpat) => match self.library.add_kpat_statistics(kpat) {
                true => say!(self.words, "imported-kpat", played = kpat.played, won = kpat.won),
                false => say!(self.words, "imported-nothing"),
            },
        };
        Ok(saying(say))
    }

    pub(super) fn export(&mut self, format: ExportFormat, id: Option<String>) -> Outcome {
        let record =
            |player: &mut Player| player.game_named(id).map(|game| game.record_of(game.moves()));
        let text = match format {
            ExportFormat::History => self.library.export_history(),
            ExportFormat::Record => record(self)?.to_string(),
            ExportFormat::Board => record(self)?.position().to_string(),
            ExportFormat::Kpat => {
                let record = record(self)?;
                if !record.position().unknown().is_empty() {
                    return Err(self.words.message("needs-every-card"));
                }
                yukon_import::write_kpat(&record)
            }
        };
        Ok(Reply { text: Some(text), ..Reply::default() })
    }

    fn read(&mut self, bytes: &[u8]) -> Outcome<Content> {
        if let Some(imported) = yukon_import::read(bytes) {
            return self.adapt(imported.map_err(|error| self.words.import_error(error))?);
        }
        let text = decode(bytes).map_err(|fault| self.words.read_error(fault))?;
        let game = if text.trim_start().starts_with('{') {
            match Backup::read(&text).map_err(|fault| self.words.backup_fault(fault))? {
                Backup::History(games, kpat) => return Ok(Content::History(games, kpat)),
                Backup::Game(game) => {
                    let undone = game.turns()[game.cursor()..].concat();
                    self.inheriting(&game.record_of(game.moves()), &undone)
                }
            }
        } else {
            let daily = |name: &str| {
                let mut dealer = Dealer::daily(named_day(name, Day::at(self.now))?);
                Some(finish(|| dealer.advance()))
            };
            let record =
                Record::read(&text, &daily).map_err(|error| self.words.read_error(error))?;
            self.inheriting(&record, &[])
        };
        Ok(Content::Game(Box::new(game)))
    }

    fn adapt(&mut self, imported: Imported) -> Outcome<Content> {
        Ok(match imported {
            Imported::Game(saved) => {
                self.notices.extend(
                    saved.warnings.into_iter().map(|warning| self.words.import_warning(warning)),
                );
                Content::Game(Box::new(self.inheriting(&saved.record, &saved.undone)))
            }
            Imported::Statistics(counts) => Content::KpatStatistics(CarriedOver {
                played: counts.played,
                won: counts.won,
                best_streak: counts.longest_win_streak,
                fewest_moves: counts.fewest_moves,
            }),
        })
    }
}
