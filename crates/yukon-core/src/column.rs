//! The names of the seven columns.

use std::fmt;

/// One of the seven columns. It displays as its number, from 1 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The columns from left to right.
    pub const ALL: [Column; 7] =
        [Column(0), Column(1), Column(2), Column(3), Column(4), Column(5), Column(6)];

    /// The column that players know by this number, from 1 to 7.
    pub fn from_number(number: usize) -> Option<Column> {
        Column::ALL.get(number.checked_sub(1)?).copied()
    }

    /// The number that players know the column by, from 1 to 7.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// The column's place in an array, from 0 to 6.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
