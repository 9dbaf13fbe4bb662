//! The kinds of map. Each is a recipe over the stages, and writes scenes.

pub(crate) mod battle_grid;
mod board;
mod board_record;
mod board_symbols;
pub(crate) mod custom;
pub(crate) mod dungeon;
pub(crate) mod entities;
mod gate;
mod indoors;
pub(crate) mod outdoors;
pub(crate) mod overworld;
mod pins;
mod play;
mod recipe;
pub(crate) mod word_board;
pub(crate) mod world;

pub(crate) use board::BoardJob;
pub(crate) use gate::{Along, Gate};
pub(crate) use indoors::{Indoors, WAY_OUT, entitle_floor, storey_name};
pub(crate) use pins::Pin;
pub(crate) use recipe::{ENTRANCE, EXIT, InfillOrder, InfillRecipe, LayoutRecipe, MapOrder, room_port};
