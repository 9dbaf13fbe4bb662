//! The composition root: the one place that builds the stages, hands them to layouts, and runs a job.

mod dungeon;
mod gates;
mod group;
mod idle_keys;
mod job;
mod overworld;
mod parts;
mod proof;
mod root;
mod wiring;

pub use root::Generator;
