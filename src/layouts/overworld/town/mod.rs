//! Makes a map look planned: a square, houses on streets, props where they belong, trees in groves.
//!
//! It only suggests places. A copy for which it has none goes wherever it fits.

mod groves;
mod plan;
mod rules;
mod streets;

pub(super) use plan::Town;
pub(crate) use rules::TownRules;
