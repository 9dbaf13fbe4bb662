//! The kinds of map. Each is a recipe over the stages of the pipeline.

pub(crate) mod battle_grid;
mod board;
mod board_painter;
pub(crate) mod dungeon;
pub(crate) mod overworld;
pub(crate) mod word_board;

pub(crate) use board::Board;
