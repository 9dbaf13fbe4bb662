//! Turns a graph of rooms into rectangles and corridors that do not cross. It knows no art.
//!
//! `planarity` finds an order of the links around each room in which none cross. A `shape` says on which side each link
//! leaves, and where it bends. Every shape can be drawn: its `skeleton` orders the lines, and `compaction` gives them
//! their places. `search` only looks for a shape that is smaller than the first, so nothing here can run out of tries.

mod blocks;
mod brief;
mod compaction;
mod embedding;
mod flow;
mod order;
mod planarity;
mod planner;
mod search;
mod shape;
mod skeleton;
mod slots;
mod yards;

pub(crate) use brief::{Brief, Door, FloorPlan, LinkNeeds, RoomNeeds, Unmet};
pub(crate) use planner::Planner;
