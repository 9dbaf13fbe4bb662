//! The stages that layouts are made from, each a trait with its built-in implementation.
//!
//! Layouts call a stage through its request, which holds any stage, a library user's too, to its contract.

mod map_grid_builder;
mod path_connector;
mod position_finder;
mod spot_generator;
mod standard;
mod walls_generator;
mod wayfinder;

pub(crate) use map_grid_builder::{Contents, Pieces};
pub use map_grid_builder::{MapGridBuilder, SizeRequest};
pub use path_connector::{PathConnector, RoadRequest};
pub(crate) use position_finder::Preference;
pub use position_finder::{PlaceRequest, Places, PositionFinder};
pub use spot_generator::{SpotGenerator, SpotRequest};
pub use standard::Standard;
pub use walls_generator::{WallKind, WallsGenerator};
pub(crate) use walls_generator::{land_outside, walls_around};
pub(crate) use wayfinder::Wayfinder;
