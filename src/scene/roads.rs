//! Roads, with their edges or their walls.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{FACE_ROWS, SolidParts, Spot, WALL_THICKNESS, WallLook, Walls};
use crate::config::PathSettings;
use crate::format::Gid;
use crate::grid::{Cell, Mask};
use crate::pack::{Brush, Element};

/// The art of roads, and what beside them is solid.
#[derive(Debug)]
pub(crate) struct RoadLook {
    /// Its ring is the road's own terrain.
    pub walls: WallLook,
    pub solid: SolidParts,
    pub has_edges: bool,
    /// How far walls reach from the cells on which one walks; 0 if the roads have none.
    pub wall_reach: i32,
    /// The roads form one network.
    pub is_joined: bool,
    /// The road's cells show the map's ground.
    pub shows_ground: bool,
    /// The edge tiles have a layer of their own.
    pub is_split: bool,
    /// What the names of the layers of edges and walls end in.
    pub suffix: String,
    /// The tiles on an element's `path` layer that are painted anew with the road.
    repainted: BTreeSet<Gid>,
}

impl RoadLook {
    /// Whether the config and the art call for edge tiles.
    pub fn draws_edges(settings: &PathSettings, brush: &Brush) -> bool {
        settings.apply_surrounding_path_tiles && settings.generate_elements_path && brush.has_edges()
    }

    /// `rooms` are the walls of the spots that may open onto the roads. Walled roads get faces if any of those has.
    pub fn new(settings: &PathSettings, walls: WallLook, rooms: &[&WallLook]) -> Self {
        let (has_edges, suffix) = (Self::draws_edges(settings, &walls.ring), &settings.split_borders_layer_suffix);
        let (is_split, is_solid) = (settings.split_borders_in_layers, SolidParts::is_asked_by(suffix));
        let solid = SolidParts { ring: is_split && is_solid, inner: is_solid, outer: is_solid };
        let is_walled = solid.ring && has_edges || walls.inner_face.or(walls.outer_face).is_some();
        let any = |has: fn(&WallLook) -> bool| has(&walls) || rooms.iter().any(|room| has(room));
        let wall_reach = match is_walled {
            false => 0,
            true if any(|look| look.outer_face.is_some()) => WALL_THICKNESS + FACE_ROWS,
            true if any(|look| look.inner_face.is_some()) => 1 + FACE_ROWS,
            true => 1,
        };
        let shapes =
            walls.ring.set.tiles.iter().filter(|(corners, _)| has_edges || **corners == [walls.ring.inside; 4]);
        Self {
            repainted: shapes.flat_map(|(_, choice)| choice.gids()).collect(),
            walls,
            solid,
            has_edges,
            wall_reach,
            is_joined: settings.generate_elements_path,
            shows_ground: settings.apply_ground_as_path_tile_post_process,
            is_split,
            suffix: suffix.clone(),
        }
    }

    pub fn brush(&self) -> &Brush {
        &self.walls.ring
    }

    /// What `element` has on its `path` layer, but for what roads of this look paint anew.
    pub fn kept_of<'a>(look: Option<&'a Self>, element: &'a Element) -> impl Iterator<Item = (Cell, Gid)> + 'a {
        element.path_tiles.iter().copied().filter(move |(_, gid)| look.is_none_or(|look| !look.repainted.contains(gid)))
    }
}

/// The roads of one map.
#[derive(Debug)]
pub(crate) struct Roads {
    pub look: Arc<RoadLook>,
    pub cells: Mask,
    /// The cells that the roads were to join.
    pub stops: Vec<Cell>,
    pub border: RoadBorder,
}

#[derive(Debug)]
pub(crate) enum RoadBorder {
    /// The cells that get an edge tile. Unless it `is_whole`, some beside the road go without.
    Edges {
        cells: Mask,
        is_whole: bool,
    },
    Walls(WalledRoads),
}

/// Roads, yards and rooms that are walled in as one floor.
#[derive(Debug)]
pub(crate) struct WalledRoads {
    pub walls: Walls,
    /// The floor that is neither road nor room: under wall faces and around elements.
    pub backdrop: Mask,
    /// The spots that open onto the roads. The walls inside a room's rectangle have its look.
    pub rooms: Vec<Spot>,
}
