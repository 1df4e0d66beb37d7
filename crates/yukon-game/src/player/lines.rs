//! The lines that were tried in a game, and returning to one.

use super::{OrRefusal, PAGE_LENGTH, Player, saying};

use crate::game::{Game, Step, line_key};
use crate::protocol::{Event, Line, Reply};
use crate::say;

impl Player {
    pub(super) fn lines(
        &mut self,
        id: Option<String>,
        skip: Option<usize>,
        limit: Option<usize>,
    ) -> OrRefusal {
        let game = match id {
            Some(id) => self.stored_game(&id)?,
            None => self.take_up_game()?.clone(),
        };
        let in_play = game.line_in_play();
        let others = game.tree().lines().filter(|line| *line != in_play);
        let all = Some(in_play.clone()).filter(|line| !line.is_empty()).into_iter().chain(others);
        let page = all.skip(skip.unwrap_or(0)).take(limit.unwrap_or(PAGE_LENGTH));
        let lines = page.map(|line| self.describe(&game, &line, &in_play)).collect();
        Ok(Reply { lines: Some(lines), ..Reply::default() })
    }

    pub(super) fn go_to_line(&mut self, key: &str) -> OrRefusal {
        let mut game = self.draft()?;
        let line = game.line_with_key(key).ok_or_else(|| self.words.message("no-such-line"))?;
        let kept = game.moves().zip(&line).take_while(|(ours, step)| *ours == step.played).count();
        let events = vec![Event::Undone { moves: game.moves().len() - kept }];
        let mut say = say!(self.words, "went-to-line", count = line.len());
        if line.len() > kept {
            self.note_first_move(&mut game);
        }
        let earlier = game.start().layout();
        game.go_to_end_of(line);
        for (card, other) in game.renamed_since(&earlier) {
            let (card, other) = (self.words.card(card), self.words.card(other));
            say += &format!(" {}", say!(self.words, "line-renames", card = card, other = other));
        }
        self.commit(game);
        self.tell_to_copy_table();
        Ok(Reply { events, ..saying(say) })
    }

    fn describe(&self, game: &Game, line: &[Step], in_play: &[Step]) -> Line {
        let end = game.end_of(line);
        let won = end.as_ref().is_some_and(|end| end.table().is_won());
        let hidden = end.map_or(0, |end| end.table().unseen().len());
        let moves = say!(self.words, "move-count", count = line.len());
        let mut reach = match won {
            true => say!(self.words, "line-won", moves = moves),
            false => say!(self.words, "line-reach", moves = moves, hidden = hidden),
        };
        for (number, card) in game.disputed_cards(line).into_iter().rev() {
            let card = self.words.card(card);
            reach = say!(self.words, "line-named", card = card, number = number, reach = reach);
        }
        let text = match line.iter().zip(in_play).position(|(step, ours)| step != ours) {
            Some(index) => {
                let step = self.words.step(line[index].played);
                say!(self.words, "line-branch", number = index + 1, step = step, reach = reach)
            }
            None => say!(self.words, "line-in-play", reach = reach),
        };
        let moves = line.iter().map(|step| step.played.to_string()).collect();
        Line { key: line_key(line), moves, in_play: line == in_play, won, text }
    }
}
