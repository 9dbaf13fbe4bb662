//! An area of a base map: the usual steps, on land and among roads that go on from what is drawn around it.

mod joins;
mod land;
pub(super) mod passages;
mod recipe;
mod rivers;
pub(super) mod seams;

pub(super) use land::unnamed_terrains;
pub(crate) use recipe::Infill;
