//! From finished maps to art and a config that make more like them.
//!
//! The maps become one [`sample`] of pieces. Of those, [`terrain`] takes the ground and what is painted on it, and
//! [`things`] makes objects of the rest. [`mix`] measures both, and [`output`] writes the files.

mod dialect;
mod groups;
mod guidance;
mod hints;
mod learned;
mod learner;
mod looks;
mod mix;
mod notes;
mod output;
mod pixels;
#[cfg(any(feature = "server", feature = "javascript"))]
mod request;
mod sample;
mod terrain;
mod things;
mod tile;

pub use learned::Learned;
pub use learner::Learner;
#[cfg(any(feature = "server", feature = "javascript"))]
pub(crate) use request::LearnRequest;
