//! The [`Rules`] of Yukon Solitaire and its relatives, with numbered deals and text formats. No input
//! or output.
//!
//! A [`Deal`] or board text gives a [`Layout`], which starts a [`Position`]. What a player can see
//! of a position is its [`Table`], and that alone decides which [`Move`]s are legal. A [`Record`]
//! is a start and the moves played from it.
//!
//! ```
//! use yukon_core::{Deal, Record, Refusal, Rules};
//!
//! let deal: Deal = "1".parse()?;
//! let mut position = deal.layout().start();
//! position.play("TS-JD".parse()?)?;
//!
//! let refusal = position.play("8D-6H".parse()?).unwrap_err();
//! assert_eq!(refusal, Refusal::DoesNotFit("8D".parse()?, Rules::Yukon));
//!
//! let record: Record = "Deal: 1\nMoves: TS-JD".parse()?;
//! assert_eq!(record.position(), &position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod building;
mod card;
mod card_set;
mod column;
mod deal;
mod event;
mod fault;
mod foundation;
mod json;
mod layout;
mod legality;
mod moves;
mod position;
mod progress;
mod record;
mod refusal;
mod rules;
mod signs;
mod table;
mod text;

pub use card::{Card, Colour, Rank, Suit};
pub use card_set::CardSet;
pub use column::Column;
pub use deal::{Deal, DealRange};
pub use event::Event;
pub use fault::{Fault, ReadError};
pub use foundation::Foundations;
pub use layout::{Layout, Pile};
pub use moves::{ColumnMove, Move, Target, TypedMove};
pub use position::Position;
pub use record::{Record, Start};
pub use refusal::Refusal;
pub use rules::Rules;
pub use signs::{evened, excerpt, plain, printable};
pub use table::{Place, Table};
pub use text::{
    MAX_INPUT_BYTES, MAX_MOVES, WrittenBoard, WrittenCard, WrittenColumn, is_known_format,
};
