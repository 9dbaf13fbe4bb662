//! The composition root: the one place that builds the stages, hands them to layouts, and runs a job.

mod base;
mod dungeon;
mod endless;
mod gates;
mod group;
mod idle_keys;
mod job;
mod layouts;
mod outdoors;
mod overworld;
mod parts;
mod proof;
mod root;
#[cfg(test)]
mod tests;
mod wiring;
mod world;

pub use root::Generator;
