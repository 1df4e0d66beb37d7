//! The habits of the strategy guide.

/// A habit of the strategy guide that a move broke, and that the better plan keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Habit {
    /// "Make no move without a purpose: a move that no turn-up needs can wait." Neither the
    /// player's next turn-up needed it, nor any plan that the coach found.
    MoveWithPurpose,
    /// "Plan all the way to a turn-up: the nearest one is not always the best." The move turned up
    /// a card at once, and the better plan prepares its turn-up.
    PlanAhead,
    /// "Dig where the pile is deepest." The move served a turn-up in a column with fewer face-down
    /// cards than the better plan's.
    DigDeepest,
    /// "Think of the twin: don't take the last free host from a card that still needs one."
    ThinkOfTheTwin,
    /// "Don't rush cards home: another card may still need this one as its host."
    KeepHosts,
    /// "Let an empty column wait until a plan needs it." A King took it for no purpose.
    LetColumnWait,
}

impl Habit {
    /// In the guide's order.
    pub const ALL: [Habit; 6] = [
        Habit::MoveWithPurpose,
        Habit::PlanAhead,
        Habit::DigDeepest,
        Habit::ThinkOfTheTwin,
        Habit::KeepHosts,
        Habit::LetColumnWait,
    ];
}
