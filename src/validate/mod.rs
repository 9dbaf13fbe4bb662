//! Checks finished maps, with code that did not build them.

mod census;
mod change;
mod copies;
mod entities;
mod evidence;
mod expected;
mod fault;
mod folders;
mod form;
mod inspection;
mod jobs;
mod likeness;
mod links;
mod locks;
mod looks;
mod one_ways;
mod passages;
mod patches;
mod playthrough;
mod reach;
mod regions;
mod report;
mod roads;
mod seams;
mod subject;
mod survey;
#[cfg(test)]
mod tests;
mod tiles;
mod tour;
mod validator;
mod walls;
mod window;

pub(crate) use change::{faults_with_base, introduced, without};
pub use fault::Fault;
pub(crate) use inspection::check;
pub use report::Report;
pub(crate) use subject::{Claims, Subject};
pub use validator::Validator;
