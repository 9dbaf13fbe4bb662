//! A job in an endless world: it lays out the districts that it needs, and cuts its chunks from them.

mod cache;
mod district_map;
mod request;
mod world;

pub(super) use cache::DistrictCache;
pub(super) use request::{check_config, identity, refuse_part};
pub(super) use world::World;
