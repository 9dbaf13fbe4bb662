//! The places of a scene that matter to a game: zones, and the ports through which a player comes and goes.

use std::fmt;

use crate::conventions::{Marker, MarkerKind};
use crate::grid::{Cell, Direction, Rect};

/// Where a player appears, and the way they face.
pub(crate) type Stance = (Cell, Direction);

/// A part of the map with a role.
#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub kind: ZoneKind,
    pub area: Rect,
}

#[derive(Clone, Debug)]
pub(crate) enum ZoneKind {
    /// `distance` counts the rooms on the way from the start.
    Room {
        role: String,
        distance: u32,
        name: Option<String>,
        theme: Option<String>,
    },
    Spot {
        name: String,
        index: u32,
    },
    /// A town's square.
    Square,
    /// A garden, a yard or a field.
    Lot,
}

impl Zone {
    pub fn role(&self) -> &str {
        match &self.kind {
            ZoneKind::Room { role, .. } | ZoneKind::Spot { name: role, .. } => role,
            ZoneKind::Square => "square",
            ZoneKind::Lot => "lot",
        }
    }

    /// Its name in a graph, or else its role.
    pub fn name(&self) -> &str {
        if let ZoneKind::Room { name: Some(name), .. } = &self.kind { name } else { self.role() }
    }

    pub fn theme(&self) -> Option<&str> {
        if let ZoneKind::Room { theme, .. } = &self.kind { theme.as_deref() } else { None }
    }
    pub(super) fn marker(&self) -> Option<Marker> {
        let kind = match &self.kind {
            ZoneKind::Room { role, distance, name, theme } => {
                MarkerKind::Room { role: role.clone(), distance: *distance, name: name.clone(), theme: theme.clone() }
            }
            ZoneKind::Spot { name, index } => MarkerKind::Spot { name: name.clone(), index: *index },
            ZoneKind::Square | ZoneKind::Lot => return None,
        };
        Some(Marker::new(kind, self.area))
    }
}

/// A door, a gate or stairs. It leads nowhere until it is linked.
#[derive(Clone, Debug)]
pub(crate) struct Port {
    /// No other port of its scene has it.
    pub name: String,
    /// The cells that take a player away.
    pub door: Rect,
    /// Where those appear who come in; none if the door is walled in.
    pub arrival: Option<Stance>,
    /// The map that it leads to where a config names only that, and no port of it.
    pub beyond: Option<String>,
    /// The name of its link, if markers are to state it. Both ends have the same.
    pub link: Option<String>,
    /// Players arrive by it, but cannot leave.
    pub is_shut: bool,
}

impl Port {
    pub fn new(name: impl Into<String>, door: Rect, arrival: Option<Stance>) -> Self {
        Self { name: name.into(), door, arrival, beyond: None, link: None, is_shut: false }
    }
}

/// One port among all those of a job.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PortId {
    pub map: String,
    pub port: String,
}

impl PortId {
    pub fn new(map: &str, port: &str) -> Self {
        Self { map: map.to_owned(), port: port.to_owned() }
    }
}

impl fmt::Display for PortId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.map, self.port)
    }
}

/// A way from one map into another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The name of the door, gate or stairs, such as `inn-0`, `exit` or `stairs-down`. No other on its map has it.
    pub port: String,
    /// The cells that take a player away.
    pub door: Rect,
    /// The map that it leads to.
    pub to: String,
    /// Where on that map the player appears, and the way they face; none if the config only names the map.
    pub arrival: Option<(Cell, Direction)>,
    /// In a dungeon from a graph: the text that both its ends have as their `link`.
    pub name: Option<String>,
}
