//! All that can cover a map besides the copies of elements.

use std::sync::Arc;

use super::{Bridges, Cliffs, Fence, Frame, Overlay, RoadLook, Roads, Span, Spot, SymbolLayer, WallLook, Walls, Ways};
use crate::grid::{Cell, Mask};
use crate::pack::{Brush, Colour, ElementId, TerrainSet};
use crate::tiling::Corners;

/// A new kind needs an arm in `footing.rs`, which says what of it is solid, and one in `paint/painter.rs`.
#[derive(Debug)]
pub(crate) enum Surface {
    /// The scene's ground, everywhere.
    Ground,
    Landscape(Landscape),
    Frame(Frame),
    Variations(Variations),
    Roads(Roads),
    /// What the copies have on their `path` layers, but for what roads of this look paint anew.
    PathsOfCopies(Option<Arc<RoadLook>>),
    Bridges(Bridges),
    Patch(Patch),
    Spot(Spot),
    Cavern(Cavern),
    /// Cells that block a player and show nothing.
    Barrier {
        name: String,
        cells: Mask,
    },
    /// Elements that lie over copies and so are none themselves, each with its top left.
    Fixtures(Vec<(ElementId, Cell)>),
    Board(Vec<SymbolLayer>),
    Overlay(Overlay),
    /// Ground variations by place alone, each cell of `area` having one by this percentage.
    Specks(Variations),
    Cliffs(Cliffs),
    Fence(Fence),
    Ways(Ways),
    Spans(Vec<Span>),
    /// The scene's `scenery`.
    Scenery,
}

/// Several terrains that meet.
#[derive(Debug)]
pub(crate) struct Landscape {
    pub set: Arc<TerrainSet>,
    /// The colours that the values of `corners` stand for.
    pub colours: Vec<Colour>,
    pub corners: Corners,
    pub solid: Mask,
}

/// Tufts and flowers on a share of the ground.
#[derive(Debug)]
pub(crate) struct Variations {
    pub area: Mask,
    pub percentage: f64,
}

/// One terrain over whatever lies below, such as paving.
#[derive(Debug)]
pub(crate) struct Patch {
    pub name: String,
    pub brush: Brush,
    pub cells: Mask,
    /// Edge tiles lie beside `cells`, and belong to it.
    pub has_edges: bool,
    pub is_solid: bool,
}

impl Patch {
    pub fn with_edges(&self) -> Mask {
        self.cells.grown(self.has_edges.into())
    }
}

/// A floor that is dug out of solid rock.
#[derive(Debug)]
pub(crate) struct Cavern {
    pub look: Arc<WallLook>,
    pub walls: Walls,
    /// What lies on the floor, and under the walls.
    pub covers: Vec<Overlay>,
    /// The config key that names its look, if one does.
    pub pointer: Option<&'static str>,
}
