//! The overworld: ground, elements, spots and roads. Towns, landscapes and interiors are all laid out by it.
//!
//! A map is opened as a [`Draft`], on which pieces are placed and roads routed, and is then painted into a plan.

mod building;
mod draft;
mod finish;
mod footing;
mod region;
mod town;

use std::sync::Arc;

pub(crate) use building::{Building, Floors, Stairs};
pub(crate) use region::Region;
pub(crate) use town::TownPlanner;

use self::draft::Draft;
use self::finish::Finished;
use crate::config::{ElementLayers, GroundSettings, OutputSettings, PathSettings, PlacementSettings};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Rect, Size};
use crate::limits::Limits;
use crate::pack::Pack;
use crate::pipeline::{
    Bounds, EntranceBuilder, FACE_ROWS, FrameBuilder, Gate, LandGenerator, MapGridBuilder, Piece, RoadPainter, Source,
    SpotGenerator, WALL_THICKNESS,
};
use crate::random::Seed;

/// The cells of the smallest automatic landscape: fewer leave no room for its bands.
const SMALLEST_LANDSCAPE: f64 = 62.0 * 62.0;

/// The stages for the maps of one config.
pub(crate) struct Overworld<'a> {
    pub pack: &'a Arc<Pack>,
    pub pieces: Vec<Piece>,
    pub grid: MapGridBuilder<'a>,
    pub frame: FrameBuilder<'a>,
    pub entrances: EntranceBuilder<'a>,
    /// None without `terrain.bands`.
    pub land: Option<LandGenerator<'a>>,
    pub spots: Vec<SpotGenerator<'a>>,
    /// None if the art has no road tile.
    pub roads: Option<RoadPainter<'a>>,
    pub town: TownPlanner<'a>,
    pub distance_from_borders: i32,
    pub placement: &'a PlacementSettings,
    pub paths: &'a PathSettings,
    pub ground: &'a GroundSettings,
    pub output: &'a OutputSettings,
    pub limits: &'a Limits,
    pub control: &'a Control,
}

impl Overworld<'_> {
    /// One map with `gates` in its edge.
    fn lay_out(&self, name: &str, gates: &[Gate], seed: Seed) -> Result<Finished> {
        let draft =
            self.grid.build(|| self.estimate(&[]), |attempt| Draft::open(self, attempt, gates, seed)?.furnish())?;
        draft.finish(name, None)
    }

    /// The automatic size of a map with `more` pieces than the config's.
    fn estimate(&self, more: &[Piece]) -> Result<Size> {
        let zones = self.spots.iter().filter(|spot| !spot.settings.is_element && !spot.collides());
        let zone_cells: f64 = zones.map(|zone| zone.size.area() as f64 * f64::from(zone.settings.quantity)).sum();
        let other_cells = zone_cells + self.town.street_cells(&self.pieces);
        let size = self.grid.estimate(self.pieces.iter().chain(more), other_cells)?;
        if let Some(land) = &self.land {
            // Shores and slopes leave about half of the walkable land fit to build on.
            let cells = (2.0 * size.area() as f64 / land.walkable_share().max(0.05)).max(SMALLEST_LANDSCAPE);
            return self.grid.estimate([].iter(), cells);
        }
        // A room is as wide as its back wall needs, and only as deep as it then has to be.
        let wall = self.pieces.iter().filter(|piece| piece.back_wall.is_some());
        let wall: u64 = wall.map(|piece| u64::from(piece.copies) * piece.size.width as u64).sum();
        let stairs: u64 = more.iter().map(|piece| piece.size.width as u64).sum();
        if wall == 0 { Ok(size) } else { self.grid.widened(size, wall + stairs + 3) }
    }

    /// Refuses a map of `size` at once if the layers that single copies get would already be too many.
    fn check_layers(&self, size: Size) -> Result<()> {
        let is_per_copy =
            self.output.element_layers == ElementLayers::PerCopy && self.output.auto_merge_layers_by_keys.is_empty();
        let of_elements = self.pieces.iter().filter(|piece| is_per_copy && matches!(piece.source, Source::Element(_)));
        let copies = of_elements.map(|piece| piece.copies).chain(self.spots.iter().map(|spot| spot.settings.quantity));
        self.limits.check_layers(size, copies.map(u64::from).sum())
    }

    fn wall_reach(&self) -> i32 {
        self.roads.as_ref().map_or(0, RoadPainter::wall_reach)
    }

    fn bounds(&self, size: Size) -> Bounds {
        let inside = self.frame.inside(size);
        // Walls must be whole, and without ground nothing that can be walked on may reach the map's edge.
        let (aside, upright) = match self.wall_reach() {
            0 => (2 * i32::from(self.ground.remove_ground_layer), 0),
            reach if reach > WALL_THICKNESS + 1 => (WALL_THICKNESS + 1, FACE_ROWS),
            reach => (1, reach - 1),
        };
        let roads = inside.grown(-aside);
        Bounds { size, inside, roads: Rect { y: roads.y + upright, height: roads.height - 2 * upright, ..roads } }
    }
}
