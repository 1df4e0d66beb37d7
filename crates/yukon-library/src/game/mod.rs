//! One game: its start, every line tried, a cursor among them, and the facts.

mod amending;
mod correcting;
mod facts;
mod first_choices;
mod losses;
mod order;
mod real_cards;
mod reopening;
mod replay;
mod tree;

use serde_json::{Map, Value};
use yukon_core::{Card, Deal, Event, Move, Position, Record, Refusal, Rules, Start, Table};

use crate::date::Day;
use crate::digest::digest;
use crate::id::{GameId, PuzzleId};
pub use correcting::Uncorrected;
pub use facts::Help;
pub use facts::{Facts, FirstRelease, Measure, Moment, earliest};
pub use order::Order;
pub use replay::Replay;
pub use tree::{Branch, Choice, Step, Tree, line_key, written};

/// Where the player is. Of two copies' cursors the greater stands: the one that knew more moves,
/// and then the one that more changes led to, whatever the clocks say.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    /// How many moves had been tried when it was set.
    pub explored: usize,
    /// Counts the changes of position.
    pub revision: u64,
    /// How many steps of `line` are in effect. The rest can be redone.
    pub moves: usize,
    pub line: Vec<Step>,
    /// A board that began with `<??>`, with the cards named since.
    pub named_board: Option<String>,
    /// The key of the moves in the link or file that was last opened.
    pub opened: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub daily: Option<Day>,
    pub facts: Facts,
    /// Fields of its file that this release does not know.
    pub unknown: Map<String, Value>,
    first_start: Start,
    tree: Tree,
    cursor: Cursor,
    /// The position at the cursor.
    here: Replay,
}

impl Game {
    /// It gets its id when it is begun.
    pub fn new(start: Start) -> Game {
        let start = match start {
            // Text has one order for the stand-ins of unknown cards, so that copies compare equal.
            Start::Board(layout) => layout.to_string().parse().unwrap_or(*layout).into(),
            deal => deal,
        };
        let here = Replay::new(start.layout());
        let (id, daily, facts, unknown, tree, cursor) = Default::default();
        Game { id, daily, facts, unknown, first_start: start, tree, cursor, here }
    }

    /// A numbered deal.
    pub fn dealt(deal: Deal, daily: Option<Day>) -> Game {
        Game { daily, ..Game::new(deal.into()) }
    }

    /// A game that takes over moves made elsewhere, a turn each.
    pub fn inheriting(record: &Record, undone: &[Move]) -> Game {
        let mut game = Game::new(record.start().clone());
        let (mut replay, moves) = (game.here.clone(), record.moves().iter().chain(undone));
        let line = Vec::from_iter(moves.map_while(|&step| Some(replay.play(step).ok()?.0)));
        game.tree.add(&line, |_| true);
        game.point_at(line, record.moves().len());
        game.as_new()
    }

    /// A copy with the same lines, and none of this game's past.
    pub fn as_new(&self) -> Game {
        let (inherited, uncounted) = (!self.tree.is_empty(), self.table().is_won());
        let facts = Facts { inherited, uncounted, ..Facts::default() };
        Game {
            id: GameId::default(),
            facts,
            cursor: Cursor { revision: 0, ..self.cursor.clone() },
            ..self.clone()
        }
    }

    /// This game as an attempt at a puzzle that starts where it does.
    pub fn as_puzzle(mut self, id: PuzzleId) -> Game {
        (self.id, self.facts.uncounted) = (GameId::Puzzle(id), true);
        self
    }

    /// Takes on the stored lines that the rules accept. It is false if they refuse any.
    pub fn restore(&mut self, tree: &Tree, cursor: Cursor) -> bool {
        self.tree = self.here.clone().legal_part(tree);
        self.cursor = cursor.clone();
        self.cursor.line.truncate(self.tree.reach_of(&cursor.line));
        self.cursor.moves = cursor.moves.min(self.cursor.line.len());
        self.locate();
        self.tree == *tree && self.cursor == cursor
    }

    /// Adds all that another copy of this game holds. It is false, and nothing changes, if the
    /// other starts from different cards.
    pub fn merge(&mut self, other: &Game) -> bool {
        if self.first_start != other.first_start {
            return false;
        }
        self.tree.merge(&other.tree);
        self.facts.merge(&other.facts);
        facts::merge_unknown(&mut self.unknown, &other.unknown);
        self.daily = self.daily.max(other.daily);
        if other.cursor > self.cursor {
            self.cursor = other.cursor.clone();
        }
        self.locate();
        true
    }

    /// Whether it has moves, and no result.
    pub fn is_worth_continuing(&self) -> bool {
        !self.tree.is_empty() && self.facts.first_result().is_none()
    }

    /// Whether every line of the other game was tried in this one.
    pub fn has_lines_of(&self, other: &Game) -> bool {
        let is_tried = |line: Vec<Step>| self.tree.reach_of(&line) == line.len();
        self.first_start == other.first_start && other.tree.lines().all(is_tried)
    }

    /// The start as it was dealt or written.
    pub fn first_start(&self) -> &Start {
        &self.first_start
    }

    /// The start, with any cards that the player has named since.
    pub fn start(&self) -> Start {
        match self.first_start {
            Start::Deal(deal) => deal.into(),
            Start::Board(_) => self.here.layout.clone().into(),
        }
    }

    pub fn start_position(&self) -> Position {
        self.here.layout.start()
    }

    pub fn rules(&self) -> Rules {
        self.table().rules()
    }

    /// Whether every face-down card is known, as the solver needs.
    pub fn knows_every_card(&self) -> bool {
        self.position().unknown().is_empty()
    }

    pub fn position(&self) -> &Position {
        &self.here.position
    }

    pub fn table(&self) -> &Table {
        self.position().table()
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The moves in effect.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.steps().iter().map(|step| step.played)
    }

    /// The line that the cursor is on, to its end.
    pub fn line_in_play(&self) -> Vec<Step> {
        let branches = self.tree.line_through(&self.cursor.line);
        branches.into_iter().map(|branch| branch.step.clone()).collect()
    }

    /// The turn that an undo would take back.
    pub fn last_turn(&self) -> Vec<Move> {
        let line = self.tree.line_through(self.steps());
        let from = line.iter().take(self.cursor.moves).rposition(|branch| branch.starts_turn);
        self.moves().skip(from.unwrap_or(0)).collect()
    }

    /// The turn that a redo would play.
    pub fn next_turn(&self) -> Vec<Move> {
        let ahead = self.tree.line_through(&self.cursor.line).into_iter().skip(self.cursor.moves);
        let turn = ahead.enumerate().take_while(|(index, next)| *index == 0 || !next.starts_turn);
        turn.map(|(_, branch)| branch.step.played).collect()
    }

    /// Changes with the position, even when two copies have made as many changes. A puzzle's
    /// holds its moves, which are stored nowhere else.
    pub fn stamp(&self) -> String {
        let (id, revision, way) = (&self.id, self.cursor.revision, written(self.steps()));
        match self.puzzle() {
            Some(_) => format!("{id}:{revision}:{way}"),
            None => format!("{id}:{revision}-{:x}", digest(&way) >> 32),
        }
    }

    /// The game as if so many changes had led to its position.
    pub fn at_revision(mut self, revision: u64) -> Game {
        self.cursor.revision = revision;
        self
    }

    pub fn puzzle(&self) -> Option<PuzzleId> {
        self.id.puzzle()
    }

    /// The deal's number and the date whose daily deal it is, if it has them.
    pub fn names(&self) -> (Option<String>, Option<String>) {
        let deal = self.first_start.deal();
        let puzzle = self.puzzle().and_then(PuzzleId::number).map(|number| number.to_string());
        (deal.map(|deal| deal.to_string()).or(puzzle), self.daily.map(|day| day.to_string()))
    }

    /// The game that these moves make, as far as they are legal.
    pub fn record_of(&self, moves: impl IntoIterator<Item = Move>) -> Record {
        let mut record = Record::new(self.start());
        let _ = moves.into_iter().try_for_each(|step| record.push(step));
        record
    }

    /// The game as history remembers it: at its win, whatever was undone later.
    pub fn remembered(mut self) -> Game {
        if self.facts.won.is_some() {
            let steps = self.facts.winning_line.split(' ').map_while(|step| step.parse().ok());
            self.go_to_end_of(steps.collect());
        }
        self
    }

    /// A copy with the line in play and the win, and no other try. It merges like any other.
    pub fn without_other_lines(&self) -> Game {
        let mut copy = Game { tree: Tree::default(), ..self.clone() };
        for line in [self.cursor.line.clone(), self.clone().remembered().cursor.line] {
            copy.tree.graft(self.tree.line_through(&line).into_iter().cloned());
        }
        copy
    }

    /// Plays moves as one turn, followed by every safe move home if `auto_home`. A refusal
    /// changes nothing.
    pub fn play(
        &mut self,
        moves: &[Move],
        auto_home: bool,
        is_advised: bool,
    ) -> Result<Vec<Event>, Refusal> {
        let mut replay = self.here.clone();
        let mut turn: Vec<_> =
            moves.iter().map(|&step| replay.play(step)).collect::<Result<_, _>>()?;
        while let Some(step) = replay.position.table().safe_home_move().filter(|_| auto_home) {
            // A card that lies on an unknown one waits for the player, who can name that.
            let Ok(played) = replay.play(step) else { break };
            turn.push(played);
        }
        let (steps, events): (Vec<_>, Vec<_>) = turn.into_iter().unzip();
        let (before, way) = (self.cursor.moves, [self.steps(), &steps].concat());
        let (tried, has_tried_another) = (self.tree.reach_of(&way), !self.next_turn().is_empty());
        let choice = |depth| match () {
            // A move that was tried before keeps its mark.
            () if depth < tried => Choice::First,
            () if is_advised => Choice::Advised,
            () if self.facts.won.is_some() || depth == before && has_tried_another => {
                Choice::Second
            }
            () => Choice::First,
        };
        self.tree.add_marked(&way, |depth| (depth == before, choice(depth)));
        // Playing an undone turn again keeps the ones after it for redo.
        let (moves, old_line) = (way.len(), self.line_in_play());
        self.point_at(if old_line.starts_with(&way) { old_line } else { way }, moves);
        Ok(events.concat())
    }

    /// Goes back to the position after `moves` moves, splitting a turn if that lies within one.
    pub fn go_back_to(&mut self, moves: usize) {
        self.facts.undone |= moves < self.cursor.moves && self.facts.won.is_none();
        let line = self.line_in_play();
        self.tree.add(&line, |depth| depth == moves);
        self.point_at(line, moves.min(self.cursor.moves));
    }

    /// Goes to the end of a line, or of the part of it that was tried.
    pub fn go_to_end_of(&mut self, mut line: Vec<Step>) {
        line.truncate(self.tree.reach_of(&line));
        self.facts.undone |= !line.starts_with(self.steps()) && self.facts.won.is_none();
        self.point_at(line, usize::MAX);
    }

    /// Goes to the position of a link or file, unless that was the last one opened and the player
    /// has played on from it. It is true if this is then that position.
    pub fn open_at(&mut self, source: &Game) -> bool {
        let (steps, key) = (source.steps(), Some(line_key(source.steps())));
        if self.cursor.opened != key || !self.steps().starts_with(steps) {
            self.facts.undone |= !steps.starts_with(self.steps()) && self.facts.won.is_none();
            let (ours, theirs) = (self.line_in_play(), source.line_in_play());
            let line = if ours.starts_with(&theirs) { ours } else { theirs };
            self.tree.add(&line, |depth| depth == steps.len());
            self.cursor.opened = key;
            self.point_at(line, steps.len());
        }
        self.steps() == steps
    }

    pub fn line_with_key(&self, key: &str) -> Option<Vec<Step>> {
        self.tree.lines().find(|line| line_key(line) == key)
    }

    /// The position at the end of one of the game's lines.
    pub fn end_of(&self, line: &[Step]) -> Option<Position> {
        Some(Replay::new(self.first_start.layout()).after(line)?.position)
    }

    /// Learns the cards that `step` turns up, in order. The error is one that cannot turn up.
    pub fn name_turned_cards(&mut self, step: Move, cards: &[Card]) -> Result<(), Card> {
        let learn = |mut replay: Replay| match cards.iter().find(|&&card| !replay.learn(step, card))
        {
            Some(&card) => Err(card),
            None => Ok(replay),
        };
        // A name that was mistyped and then undone must not stand in the way of the right one.
        self.here = learn(self.here.clone()).or_else(|card| {
            learn(Replay::new(self.first_start.layout()).after(self.steps()).ok_or(card)?)
        })?;
        Ok(())
    }

    /// Notes that the moves in effect are the game's win.
    pub fn note_win(&mut self, moment: Moment) {
        (self.facts.won, self.facts.winning_line) = (Some(moment), written(self.steps()));
    }

    /// Finds the win again in a game whose file lost it.
    pub fn note_win_in_any_line(&mut self, moment: Moment) {
        let wins = |line: &Vec<Step>| self.end_of(line).is_some_and(|end| end.table().is_won());
        let winning_line = self.tree.lines().find(wins);
        if let Some(line) = winning_line {
            (self.facts.won, self.facts.winning_line) = (Some(moment), written(&line));
        }
    }

    /// The steps in effect.
    pub fn steps(&self) -> &[Step] {
        &self.cursor.line[..self.cursor.moves]
    }

    fn point_at(&mut self, line: Vec<Step>, moves: usize) {
        let is_named = self.start() != self.first_start;
        self.cursor = Cursor {
            explored: self.tree.len().max(self.cursor.explored),
            opened: self.cursor.opened.take(),
            revision: self.cursor.revision.saturating_add(1),
            moves: moves.min(line.len()),
            line,
            named_board: is_named.then(|| self.here.layout.to_string()),
        };
        self.locate();
    }

    /// Works out the position from the cursor. Names from other lines stay known if they fit.
    fn locate(&mut self) {
        let mut start = Replay::new(self.first_start.layout());
        if !start.position.unknown().is_empty() {
            let named = self.cursor.named_board.as_ref().and_then(|board| board.parse().ok());
            let bases = named.map(|named| start.clone().knowing(&named)).into_iter();
            let line = self.line_in_play();
            if let Some(end) = bases.chain([start.clone()]).find_map(|base| base.after(&line)) {
                start = start.knowing(&end.layout);
            }
        }
        if let Some(here) = start.after(self.steps()) {
            self.here = here;
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (&self.id, self.daily, &self.facts, &self.unknown, &self.first_start, &self.cursor)
            == (
                &other.id,
                other.daily,
                &other.facts,
                &other.unknown,
                &other.first_start,
                &other.cursor,
            )
            && self.tree == other.tree
    }
}

/// The same for two games that start from the same cards, whether by number or from a board.
pub fn cards_digest(start: &Start) -> u64 {
    digest(&start.layout().to_string())
}
