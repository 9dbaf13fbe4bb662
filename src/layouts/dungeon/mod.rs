//! Dungeons: rooms, caves and mazes, over several floors, with locks and keys.
//!
//! Every style goes the same way. A floor is cut into one plot for each room (`partition`). The style sketches its
//! rooms and every corridor that could be dug (`rooms`, `caves`, `maze`). A `route` picks the corridors and the locks.
//! Only then are cells dug, walled and furnished. Each step leaves the next a task that it can always do.
//!
//! A dungeon from a graph, and the inside of a house, goes another way to its rooms (`planned`), and has `themes`.

mod art;
mod caves;
mod corridors;
mod decorator;
mod designer;
mod furnisher;
mod graph;
mod infill;
mod landing;
mod maze;
mod measures;
mod outline;
mod partition;
mod planned;
mod props;
mod recipe;
mod rooms;
mod route;
mod sizing;
mod sketch;
mod template;
mod themes;
mod tree;
mod wall_rules;

pub(crate) use art::DungeonArt;
pub(crate) use planned::{House, Planned, Source};
pub(crate) use recipe::Dungeon;
