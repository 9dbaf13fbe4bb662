//! The stages from which layouts are made. Each does one job, and is given only what that job needs.

mod auto_tiler;
pub(crate) mod candidates;
mod catalogue;
mod composer;
mod enclosure;
mod entrance;
mod frame;
pub(crate) mod ground;
mod land;
mod map_grid_builder;
pub(crate) mod mending;
mod path_connector;
mod piece;
mod position_finder;
mod road_painter;
mod site;
mod spot_generator;
mod spot_shape;
mod walls_generator;

pub(crate) use auto_tiler::{AutoTiler, Corners, Shade};
pub(crate) use catalogue::{Catalogue, element_promises, placing_order};
pub(crate) use composer::{Composed, MapLayersComposer};
pub(crate) use enclosure::{Enclosure, WallArt, WallTiles};
pub(crate) use entrance::{Along, Bounds, Entrance, EntranceBuilder, Gate};
pub(crate) use frame::FrameBuilder;
pub(crate) use land::{Land, LandGenerator};
pub(crate) use map_grid_builder::{MapGridBuilder, Packing, Try};
pub(crate) use path_connector::{NO_ROUTE, PathConnector};
pub(crate) use piece::{Lane, Piece, RoadRules, Source, Spacing};
pub(crate) use position_finder::{NO_ROOM, PositionFinder, Preference, Search, no_room, origins};
pub(crate) use road_painter::{RoadPainter, Roads};
pub(crate) use site::Site;
pub(crate) use spot_generator::{Spot, SpotGenerator};
pub(crate) use walls_generator::{FACE_ROWS, WALL_THICKNESS, WallsGenerator};
