//! Outdoors: a landscape with a settlement, landmarks and scenery. `recipe.rs` has the steps in their order.
//!
//! Each step reads only those before it, and draws its chance from its own name and from a place. So a change to one
//! thing leaves the unrelated things where they were.

mod art;
mod borders;
mod crossings;
mod endless;
mod finite;
mod geography;
mod ground;
mod idle_scenery;
mod infill;
mod land;
mod lots;
mod network;
mod pinned;
mod plateaus;
mod recipe;
mod rivers;
mod roadworks;
mod rules;
mod scatter;
mod scatter_rules;
mod settlement;
mod siting;
mod streets;
mod structures;
mod town_wall;
mod trails;
mod woods;
mod writer;

pub(crate) use endless::{District, Endless};
pub(crate) use finite::Outdoors;
pub(crate) use infill::Infill;
pub(crate) use recipe::Steps;
pub(crate) use roadworks::Routers;
pub(crate) use rules::{OutdoorRules, Outlook};
