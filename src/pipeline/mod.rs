//! The stages from which layouts are made. Each does one job, and is given only what that job needs.

mod auto_tiler;
pub(crate) mod candidates;
pub(crate) mod ground;
mod map_grid_builder;
pub(crate) mod mending;
mod path_connector;
mod piece;
mod position_finder;
mod site;
mod walls_generator;

pub(crate) use auto_tiler::{AutoTiler, Corners, Shade};
pub(crate) use map_grid_builder::{MapGridBuilder, Packing, Try};
pub(crate) use path_connector::{NO_ROUTE, PathConnector};
pub(crate) use piece::{Lane, Piece, RoadRules, Source, Spacing};
pub(crate) use position_finder::{NO_ROOM, PositionFinder, Preference, Search, no_room, origins};
pub(crate) use site::Site;
pub(crate) use walls_generator::{FACE_ROWS, Face, WALL_THICKNESS, WallsGenerator};
