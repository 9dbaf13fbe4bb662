//! Landscapes: bands of terrain from a height field, rivers, and what they mean for placing and routing.

mod bands;
mod generator;
mod heights;
mod rivers;
mod rules;
mod terrain;

pub(crate) use generator::generate;
pub(crate) use rules::LandRules;
pub(crate) use terrain::Land;
