//! Dungeons and houses whose rooms and links are those of a graph.
//!
//! The graph is given or made from `cycles`, read into a `room_graph`, and played (`quest`). Each of its `storeys` becomes
//! a brief for the floor planner. The plan is then dug (`digging`) and fitted out (`fitting`).

mod cycles;
mod digging;
mod fitting;
mod house;
mod kit;
mod plain;
mod quest;
mod recipe;
mod room_graph;
mod storeys;

pub(crate) use house::House;
pub(crate) use kit::{Planned, Source};
