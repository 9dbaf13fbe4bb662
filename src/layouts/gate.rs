//! The openings that a job asks for in the edge of a map.

use crate::grid::Direction;

/// Where on its side a gate lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Along {
    Start,
    Middle,
    End,
    /// This share of the way, out of 2^64, so that the gates of two maps of any sizes face each other.
    Share(u64),
}

/// An opening in the map's edge, as it is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gate {
    pub side: Direction,
    pub along: Along,
    pub width: i32,
    /// The name of its port.
    pub port: &'static str,
    /// The map behind it, if that is not in the job.
    pub beyond: Option<String>,
    /// In the outdoors: how many cells further along the side a river crosses it.
    pub river: Option<i32>,
}

impl Gate {
    /// The gate at `position`, such as `down-left`, if that names one.
    pub fn at_entry(position: &str, width: u16, port: &'static str) -> Option<Self> {
        let (side, along) = position.split_once('-')?;
        let side = [("top", Direction::Up), ("down", Direction::Down)].into_iter().find(|known| known.0 == side)?.1;
        let places = [("left", Along::Start), ("middle", Along::Middle), ("right", Along::End)];
        let along = places.into_iter().find(|known| known.0 == along)?.1;
        (width > 0).then(|| Self { side, along, width: width.into(), port, beyond: None, river: None })
    }
}
