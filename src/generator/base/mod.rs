//! A job with a `baseMap`: reads it, fills its areas one after another, and hands it out with the maps that it leads to.

mod handing_out;
mod job;
mod maps;
mod round;

pub(super) use job::BaseJob;
