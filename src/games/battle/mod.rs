//! A duel on two hidden grids. Hits harvest the enemy's letters, and words spelled from them are fired as bombs.
//!
//! ```
//! use tilewright::games::battle::{Move, Player, Setup};
//!
//! let mut game = Setup::new(7).players([Player::Human, Player::Hard]).start();
//! game.play(&Move::Strike("C4".parse()?))?;
//! while game.play_computer().is_some() {}
//!
//! assert_eq!(game.to_move(), Some(0));
//! println!("{}", game.view(0));
//! # Ok::<(), tilewright::Error>(())
//! ```

mod bank;
mod deployment;
mod game;
mod moves;
mod opponent;
mod side;
#[cfg(test)]
mod tests;
mod unit;
mod victory;
mod view;

pub use deployment::Deployment;
pub use game::{Game, Setup};
pub use moves::{Bomb, Move, Target, Turn};
pub use side::{Damage, Mark};
pub use unit::{Special, Unit, WILDCARD};
pub use victory::Victory;
pub use view::View;

pub use super::Player;

pub(crate) use unit::Tier;

use crate::games::Square;
use crate::grid::Size;

/// The size of each grid.
pub(crate) const GRID: Size = Size::new(10, 10);

/// The units on each side.
const UNITS: usize = 15;

/// Every square of a grid, in reading order.
pub(crate) fn squares() -> impl Iterator<Item = Square> {
    GRID.rect().cells().map(Square)
}
