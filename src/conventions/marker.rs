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
        /// What tells it from other ways between the same maps. The arrival at its other end has the same.
        link: Option<String>,
    },
    /// Where a player appears who comes from another map.
    #[non_exhaustive]
    Arrival {
        /// That map.
        from: String,
        /// The way that the player faces.
        facing: Direction,
        /// That of the door which leads here, if it has one.
        link: Option<String>,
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
        /// `start`, `treasure`, `boss`, `ordinary`, or what a graph gives.
        role: String,
        /// The rooms on the way from the start.
        distance: u32,
        /// Its name in the graph, if there is one.
        name: Option<String>,
        /// What it is furnished as.
        theme: Option<String>,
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
        /// The goal can be reached without it.
        optional: bool,
    },
    /// A door that looks like a wall until it is found.
    Secret,
    /// Cells that can be crossed in one direction only.
    #[non_exhaustive]
    OneWay {
        /// That direction.
        toward: Direction,
    },
    /// An enemy, a person or loot. In a file it is on the layer `entities`.
    #[non_exhaustive]
    Entity {
        /// The name of its entry in the config.
        name: String,
        /// The room, spot or biome that it stands in; empty if there is none.
        zone: String,
        /// The steps from the start.
        distance: u32,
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
            Self::Door { map: Some(map), .. } => write!(f, "the door to \"{map}\""),
            Self::Door { map: None, .. } => write!(f, "a door"),
            Self::Arrival { from, .. } => write!(f, "the arrival from \"{from}\""),
            Self::Element { name, index } => write!(f, "copy {index} of \"{name}\""),
            Self::Spot { name, index } => write!(f, "copy {index} of the spot \"{name}\""),
            Self::Room { name: Some(name), .. } => write!(f, "the room \"{name}\""),
            Self::Room { role, .. } => write!(f, "a room of the role \"{role}\""),
            Self::Key { lock } => write!(f, "the key of the lock \"{lock}\""),
            Self::Lock { lock, .. } => write!(f, "the lock \"{lock}\""),
            Self::Secret => write!(f, "a secret door"),
            Self::OneWay { .. } => write!(f, "a one-way door"),
            Self::Entity { name, .. } => write!(f, "the entity \"{name}\""),
            Self::Goal => write!(f, "the goal"),
            Self::Badge { .. } => write!(f, "a badge"),
        }
    }
}

impl MarkerKind {
    /// A door that is the only one to `map`.
    pub(crate) fn door(map: Option<String>) -> Self {
        Self::Door { map, link: None }
    }

    /// The only arrival from the map `from`.
    pub(crate) fn arrival(from: String, facing: Direction) -> Self {
        Self::Arrival { from, facing, link: None }
    }
}

impl Marker {
    pub(crate) fn is_entity(&self) -> bool {
        matches!(self.kind, MarkerKind::Entity { .. })
    }
    pub(crate) fn new(kind: MarkerKind, area: impl Into<Rect>) -> Self {
        Self { kind, area: area.into() }
    }

    /// The rectangle that stands for this marker on the `markers` layer.
    pub(crate) fn to_object(&self, tile_size: Size) -> Object {
        let none = Properties::default();
        let (class, name, properties) = match &self.kind {
            MarkerKind::Spawn { facing } => ("spawn", None, none.with("facing", facing.name())),
            MarkerKind::Door { map, link } => ("door", None, with_any(with_any(none, "link", link), "map", map)),
            MarkerKind::Arrival { from, facing, link } => (
                "arrival",
                None,
                with_any(none.with("facing", facing.name()).with("from", from.as_str()), "link", link),
            ),
            MarkerKind::Element { name, index } => ("element", Some(name), none.with("index", i64::from(*index))),
            MarkerKind::Spot { name, index } => ("spot", Some(name), none.with("index", i64::from(*index))),
            MarkerKind::Room { role, distance, name, theme } => {
                let properties = none.with("distance", i64::from(*distance)).with("role", role.as_str());
                ("room", name.as_ref(), with_any(properties, "theme", theme))
            }
            MarkerKind::Key { lock } => ("key", None, none.with("lock", lock.as_str())),
            MarkerKind::Lock { lock, optional: false } => ("lock", None, none.with("lock", lock.as_str())),
            MarkerKind::Lock { lock, .. } => ("lock", None, none.with("lock", lock.as_str()).with("optional", true)),
            MarkerKind::Secret => ("secret", None, none),
            MarkerKind::OneWay { toward } => ("one-way", None, none.with("toward", toward.name())),
            MarkerKind::Entity { name, zone, distance } => {
                ("entity", Some(name), none.with("distance", i64::from(*distance)).with("zone", zone.as_str()))
            }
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

fn with_any(mut properties: Properties, name: &str, text: &Option<String>) -> Properties {
    text.iter().for_each(|text| properties.push(name, text.as_str()));
    properties
}
