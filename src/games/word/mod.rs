//! A crossword game: two to four players lay words from their racks on a board with premium squares.
//!
//! ```
//! use tilewright::games::word::{Move, Setup};
//!
//! let mut game = Setup::new(7).players(["Ada", "Ben"]).bag("JEARVINENVO?NILLEWBKONU").start()?;
//! assert_eq!(game.play(&Move::word("8H", "RAVINE")?)?.score, 20);
//! assert_eq!(game.play(&Move::word("L8", ".OVEl")?)?.score, 14);
//!
//! let refusal = game.play(&Move::word("1A", "JOB")?).unwrap_err();
//! assert_eq!(refusal.code(), "does-not-connect-with-word");
//! assert_eq!(game.scores(), [20, 14]);
//! # Ok::<(), tilewright::Error>(())
//! ```

mod board;
mod game;
pub(crate) mod gcg;
mod geometry;
mod letters;
mod moves;
mod opponent;
mod placement;
mod premiums;
mod search;
#[cfg(test)]
mod tests;

pub use board::{Board, Play, Word};
pub use game::{Game, Setup};
pub use geometry::{Corner, Geometry, Run};
pub use letters::{Letters, Tile};
pub use moves::{Action, Move, Turn};
pub use premiums::{Premium, Premiums};

pub use super::Player;

pub(crate) use letters::spell;
pub(crate) use moves::next_tile;

/// The tiles on a full rack. Placing them all is a bingo.
const RACK_SIZE: usize = 7;
/// What that adds to the score.
const BINGO: i64 = 50;
