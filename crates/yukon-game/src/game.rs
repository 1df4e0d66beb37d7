//! One game: its start, the turns played and undone, and its single result.

use yukon_core::{Event, Move, Position, Record, Refusal, Start, Table};

use crate::date::Day;
use crate::protocol::View;
use crate::saved_game::{Facts, Win, written};

/// What one undo takes back: a move, and those that followed it by themselves.
pub(crate) type Turn = Vec<Move>;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub id: String,
    pub daily: Option<Day>,
    pub facts: Facts,
    start: Start,
    turns: Vec<Turn>,
    /// How many turns are in effect. The rest can be redone.
    cursor: usize,
    position: Position,
}

impl Game {
    pub fn new(id: String, start: Start) -> Game {
        let position = start.layout().start();
        Game {
            id,
            daily: None,
            facts: Facts::default(),
            start,
            turns: Vec::new(),
            cursor: 0,
            position,
        }
    }

    /// A game that takes over moves made elsewhere, a turn each.
    pub fn inheriting(id: String, record: &Record, undone: &[Move]) -> Game {
        let mut game = Game::new(id, record.start().clone());
        game.turns = record.moves().iter().chain(undone).map(|&step| vec![step]).collect();
        game.cursor = record.moves().len();
        game.position = record.position().clone();
        game.facts.inherited = !game.turns.is_empty();
        game.facts.uncounted = game.table().is_won();
        game
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn table(&self) -> &Table {
        self.position.table()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves in effect.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.turns[..self.cursor].iter().flatten().copied()
    }

    pub fn stamp(&self) -> String {
        format!("{}:{}", self.id, self.facts.revision)
    }

    pub fn view(&self) -> View {
        self.view_of(self.table(), self.moves().count())
    }

    pub fn view_of(&self, table: &Table, moves: usize) -> View {
        let (deal, daily) = self.names();
        View::of(table, deal, daily, moves)
    }

    /// The deal's number and the date whose daily deal it is, if it has them.
    pub fn names(&self) -> (Option<String>, Option<String>) {
        (self.start.deal().map(|deal| deal.to_string()), self.daily.map(|day| day.to_string()))
    }

    /// The game that these moves make, as far as they are legal.
    pub fn record_of(&self, moves: impl IntoIterator<Item = Move>) -> Record {
        let mut record = Record::new(self.start.clone());
        let _ = moves.into_iter().try_for_each(|step| record.push(step));
        record
    }

    /// The game as history remembers it: at its win, whatever was undone later.
    pub fn remembered(self) -> Game {
        let Some(win) = &self.facts.win else { return self };
        let record = self.record_of(win.moves.split(' ').map_while(|step| step.parse().ok()));
        Game { daily: self.daily, facts: self.facts, ..Game::inheriting(self.id, &record, &[]) }
    }

    /// Plays moves as one turn, followed by every safe move home if `auto_home`. A refusal
    /// changes nothing.
    pub fn play(&mut self, moves: &[Move], auto_home: bool) -> Result<Vec<Event>, Refusal> {
        let mut position = self.position.clone();
        let (mut turn, mut events) = (Turn::new(), Vec::new());
        for &step in moves {
            turn.push(position.table().check(step)?);
            events.extend(position.play(step)?);
        }
        while let Some(step) = position.table().safe_home_move().filter(|_| auto_home) {
            // A card that lies on an unknown one waits for the player, who can name that.
            let Ok(more) = position.play(step) else { break };
            turn.push(step);
            events.extend(more);
        }
        // Playing the undone turn again keeps the ones after it.
        if self.turns.get(self.cursor) != Some(&turn) {
            self.turns.truncate(self.cursor);
            self.turns.push(turn);
        }
        self.cursor += 1;
        self.position = position;
        Ok(events)
    }

    /// Goes back to the position after `cursor` turns.
    pub fn go_back_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.cursor);
        self.position = self.record_of(self.moves()).position().clone();
    }

    /// Goes back to the position after `moves` moves, splitting a turn if that lies within one.
    pub fn go_back_to_move(&mut self, mut moves: usize) {
        let mut cursor = 0;
        while let Some(turn) = self.turns[..self.cursor].get_mut(cursor).filter(|_| moves > 0) {
            let rest = turn.split_off(moves.min(turn.len()));
            moves -= turn.len();
            cursor += 1;
            if !rest.is_empty() {
                self.turns.insert(cursor, rest);
            }
        }
        self.go_back_to(cursor);
    }

    /// Takes another start from which the moves in effect are legal too.
    pub fn restart_from(&mut self, start: Start) {
        self.start = start;
        self.turns.truncate(self.cursor);
        self.go_back_to(self.cursor);
    }

    /// Notes the game's first win. Later ones, after an undo, change nothing.
    pub fn note_any_win(&mut self, at: u64) {
        if self.table().is_won() && self.facts.win.is_none() {
            self.facts.win = Some(Win { at, moves: written(self.moves()) });
        }
    }
}
