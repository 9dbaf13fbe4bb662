//! Maps as meanings: what lies where, what is solid, and what leads to what. No tile is chosen here.
//!
//! Layouts write scenes, and painting reads them once, afterwards. A *look* says which art a surface is to be drawn with.

mod board;
mod bridges;
mod country;
mod entity;
mod footing;
mod frame;
mod model;
mod placed;
mod places;
mod roads;
mod set;
mod spot;
mod surface;
mod surround;
mod walls;

pub(crate) use board::{SymbolLayer, board_tiles};
pub(crate) use bridges::{BridgeLook, Bridges};
pub(crate) use country::{Cliffs, Fence, Overlay, Span, Ways};
pub(crate) use entity::{Entity, EntityKind};
pub(crate) use footing::Footing;
pub(crate) use frame::{Frame, FrameLook};
pub(crate) use model::{Scene, Style};
pub(crate) use placed::Placed;
pub use places::Link;
pub(crate) use places::{Port, PortId, Stance, Zone, ZoneKind};
pub(crate) use roads::{RoadBorder, RoadLook, Roads, WalledRoads};
pub(crate) use set::{SceneSet, link_name};
pub(crate) use spot::{Spot, SpotLook};
pub(crate) use surface::{Cavern, Landscape, Patch, Surface, Variations};
pub(crate) use surround::{Drawn, Spare, Surround, Tally, Terrains, Whole};
pub(crate) use walls::{FACE_ROWS, Face, SolidParts, WALL_THICKNESS, WallLook, Walls, face_tops};
