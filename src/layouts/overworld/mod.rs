//! The overworld: ground, elements, spots and roads. Towns, landscapes and interiors are all laid out by it.
//!
//! `recipe.rs` has the steps in their order.

mod building;
mod catalogue;
mod entrance;
mod footholds;
mod groundwork;
mod land;
mod placer;
mod recipe;
mod region;
mod road_border;
mod road_planner;
mod sizer;
mod spots;
mod town;
mod writer;

pub(crate) use building::{Building, Storeys};
pub(crate) use catalogue::{Catalogue, PieceMaker};
pub(crate) use entrance::EntranceBuilder;
pub(crate) use groundwork::{Groundwork, Margins};
pub(crate) use land::LandRules;
pub(crate) use placer::Placer;
pub(crate) use recipe::Overworld;
pub(crate) use region::{Buildings, Region, interior_title, middle_name, walled_in_door};
pub(crate) use road_border::RoadLiner;
pub(crate) use road_planner::RoadPlanner;
pub(crate) use sizer::Sizer;
pub(crate) use spots::SpotKind;
pub(crate) use town::TownRules;
pub(crate) use writer::SceneWriter;
