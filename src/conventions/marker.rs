//! The places on a map that matter to a game.

use std::fmt;

use crate::format::{Object, Properties};
use crate::grid::{Direction, Rect, Size};

/// A place on a map that matters to a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// What is there.
    pub kind: MarkerKind,
    /// In cells.
    pub area: Rect,
}

/// What a [`Marker`] stands for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum MarkerKind {
    /// Where play starts.
    #[non_exhaustive]
    Spawn {
        /// The way that the player faces.
        facing: Direction,
    },
    /// A door, a gate or stairs.
    #[non_exhaustive]
    Door {
        /// The map behind it; none if it leads nowhere.
        map: Option<String>,
    },
    /// Where a player appears who comes from another map.
    #[non_exhaustive]
    Arrival {
        /// That map.
        from: String,
        /// The way that the player faces.
        facing: Direction,
    },
    /// One copy of an element.
    #[non_exhaustive]
    Element {
        /// The element's name.
        name: String,
        /// Its number among the copies.
        index: u32,
    },
    /// One copy of a spot, or a zone of a layout of your own.
    #[non_exhaustive]
    Spot {
        /// The spot's key, or the zone's role.
        name: String,
        /// Its number among the copies.
        index: u32,
    },
    /// A room of a dungeon.
    #[non_exhaustive]
    Room {
        /// `start`, `treasure`, `boss` or `ordinary`.
        role: String,
        /// The rooms on the way from the start.
        distance: u32,
    },
    /// A key.
    #[non_exhaustive]
    Key {
        /// The lock that it opens.
        lock: String,
    },
    /// Cells that are shut until their key is held.
    #[non_exhaustive]
    Lock {
        /// The name that it shares with its key.
        lock: String,
    },
    /// Where a dungeon is won.
    Goal,
    /// On a word board, the tile that carries the last play's score.
    #[non_exhaustive]
    Badge {
        /// That score.
        score: i64,
        /// `top-right` or `bottom-left`.
        corner: String,
    },
}

/// A marker in words, such as `the door to "inn"`.
impl fmt::Display for MarkerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spawn { .. } => write!(f, "the spawn"),
            Self::Door { map: Some(map) } => write!(f, "the door to \"{map}\""),
            Self::Door { map: None } => write!(f, "a door"),
            Self::Arrival { from, .. } => write!(f, "the arrival from \"{from}\""),
            Self::Element { name, index } => write!(f, "copy {index} of \"{name}\""),
            Self::Spot { name, index } => write!(f, "copy {index} of the spot \"{name}\""),
            Self::Room { role, .. } => write!(f, "a room of the role \"{role}\""),
            Self::Key { lock } => write!(f, "the key of the lock \"{lock}\""),
            Self::Lock { lock } => write!(f, "the lock \"{lock}\""),
            Self::Goal => write!(f, "the goal"),
            Self::Badge { .. } => write!(f, "a badge"),
        }
    }
}

impl Marker {
    pub(crate) fn new(kind: MarkerKind, area: impl Into<Rect>) -> Self {
        Self { kind, area: area.into() }
    }

    /// The rectangle that stands for this marker on the `markers` layer.
    pub(crate) fn to_object(&self, tile_size: Size) -> Object {
        let none = Properties::default();
        let (class, name, properties) = match &self.kind {
            MarkerKind::Spawn { facing } => ("spawn", None, none.with("facing", facing.name())),
            MarkerKind::Door { map: Some(map) } => ("door", None, none.with("map", map.as_str())),
            MarkerKind::Door { map: None } => ("door", None, none),
            MarkerKind::Arrival { from, facing } => {
                ("arrival", None, none.with("facing", facing.name()).with("from", from.as_str()))
            }
            MarkerKind::Element { name, index } => ("element", Some(name), none.with("index", i64::from(*index))),
            MarkerKind::Spot { name, index } => ("spot", Some(name), none.with("index", i64::from(*index))),
            MarkerKind::Room { role, distance } => {
                ("room", None, none.with("distance", i64::from(*distance)).with("role", role.as_str()))
            }
            MarkerKind::Key { lock } => ("key", None, none.with("lock", lock.as_str())),
            MarkerKind::Lock { lock } => ("lock", None, none.with("lock", lock.as_str())),
            MarkerKind::Goal => ("goal", None, none),
            MarkerKind::Badge { score, corner } => {
                ("badge", None, none.with("corner", corner.as_str()).with("score", *score))
            }
        };
        let (cell_width, cell_height) = (f64::from(tile_size.width), f64::from(tile_size.height));
        Object {
            name: name.map_or(class, String::as_str).to_owned(),
            class: class.to_owned(),
            x: f64::from(self.area.x) * cell_width,
            y: f64::from(self.area.y) * cell_height,
            width: f64::from(self.area.width) * cell_width,
            height: f64::from(self.area.height) * cell_height,
            properties,
            ..Object::default()
        }
    }
}
