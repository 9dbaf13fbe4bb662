//! The kinds of map. Each is a recipe over the stages of the pipeline.

pub(crate) mod overworld;
