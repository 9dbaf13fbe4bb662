//! Layouts that a library user writes.

mod brief;
mod builder;
mod means;

pub(crate) use brief::Custom;
pub use brief::{Brief, Layout};
pub use builder::SceneBuilder;
pub(crate) use means::Means;
