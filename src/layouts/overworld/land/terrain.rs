//! The terrain of one map, and how it meets the roads.

use super::LandRules;
use crate::control::Control;
use crate::error::{Code, Error, Result, Warning};
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::pack::Choice;
use crate::placing::FloorSpace;
use crate::random::Seed;
use crate::scene::{BridgeLook, Bridges, Landscape, Patch, Surface};
use crate::tiling::mending::mended;
use crate::tiling::{Corners, TerrainIndex};

/// What a cell of road costs extra: off the easiest band, right by a shore or cliff, and over a river.
const ROAD_COSTS: [u8; 3] = [14, 25, 90];

pub(crate) struct Land<'a> {
    pub(super) rules: &'a LandRules<'a>,
    pub(super) seed: Seed,
    pub(super) corners: Corners,
    /// The cells that touch a river or its bank.
    pub(super) crossings: Mask,
}

impl<'a> Land<'a> {
    /// Adds what the ground costs a road to `costs`.
    pub fn add_road_costs(&self, costs: &mut Grid<u8>) {
        let bridged = self.wet().grown(self.rules.shore());
        for (zone, more) in [!self.plain_ground(), bridged.grown(1), bridged].iter().zip(ROAD_COSTS) {
            zone.runs()
                .for_each(|run| costs.row_mut(run).iter_mut().for_each(|cost| *cost = cost.saturating_add(more)));
        }
    }

    /// Lays the ground that the edge tiles of `roads` show around them.
    pub fn make_way(&mut self, roads: &Mask, floor: &mut FloorSpace, control: &Control) -> Result<()> {
        let (bands, Some(roadside)) = (&self.rules.bands, self.rules.roadside) else { return Ok(()) };
        // One more cell than the edge tiles need, for mending to take back.
        self.level(roads.grown(2), roadside, |terrain| bands.is_walkable(terrain));
        bands.mend(&mut self.corners, control)?;
        floor.taken |= &self.wet();
        floor.impassable |= &self.solid();
        Ok(())
    }

    /// The fill of the easiest band.
    pub fn ground(&self) -> Option<&'a Choice> {
        self.rules.ground_fill()
    }

    /// The cells on which ground variations may lie.
    pub fn plain_ground(&self) -> Mask {
        !self.touching(|terrain| terrain != self.rules.ground)
    }

    /// The land itself, on which `road` is never solid.
    pub fn surface(&self, road: &Mask) -> (Surface, Seed) {
        let (bands, corners) = (&self.rules.bands, self.corners.clone());
        let landscape =
            Landscape { set: bands.set.clone(), colours: bands.colours(), corners, solid: self.solid() - road };
        (Surface::Landscape(landscape), self.seed.branch("tiles"))
    }

    /// The cells beside `road` where its edge tiles would show the wrong ground. A bridge takes their place.
    pub fn without_edges(&self, road: &Mask) -> Mask {
        let wrong = self.rules.roadside.map(|roadside| self.touching(|terrain| terrain != roadside));
        wrong.map_or_else(|| Mask::new(road.size()), |wrong| (road.grown(1) - road) & &wrong)
    }

    /// The bridges that carry `road` over water, if it needs any.
    pub fn bridges(&self, road: &Mask) -> Result<Option<(Surface, Seed)>> {
        let deck = (self.without_edges(road).grown(1) | &(self.wet() & &self.crossings)) & road;
        let surface = match (&self.rules.bridge, deck.first()) {
            (_, None) => return Ok(None),
            (Some(BridgeLook::Element(element)), _) => {
                Surface::Bridges(Bridges { element: *element, deck, road: road.clone() })
            }
            (Some(BridgeLook::Terrain(brush)), _) => Surface::Patch(Patch {
                name: "bridge".to_owned(),
                brush: brush.clone(),
                cells: mended(&deck),
                has_edges: brush.has_edges(),
                is_solid: false,
            }),
            (None, Some(cell)) => {
                let message = format!("the road near {cell} comes too near to terrain that its tiles do not meet");
                return Err(Error::no_route(message)
                    .at("/terrain")
                    .with_hint("set terrain.bridge, or raise terrain.scale"));
            }
        };
        Ok(Some((surface, self.seed.branch("bridges"))))
    }

    /// A warning for each band that was asked for and that the set's tiles could not keep.
    pub fn lost_bands(&self) -> Vec<Warning> {
        let mut present = [false; 256];
        self.corners.0.values().iter().for_each(|&terrain| present[usize::from(terrain)] = true);
        let (bands, cells) = (&self.rules.bands, self.corners.cells().area() as f64);
        let lost =
            bands.terrains.iter().zip(present).filter(|(band, is_present)| !is_present && band.share * cells >= 16.0);
        let warning = |name| {
            let message = format!(
                "nothing is left of the band \"{name}\" once it is reshaped for the Wang set's tiles; raise its share or terrain.scale"
            );
            Warning::new(Code::LostBand, message).at("/terrain/bands")
        };
        lost.map(|(band, _)| warning(bands.set.colour_name(band.colour))).collect()
    }

    /// Gives the corners of `cells` the terrain `level`, and slopes those around toward it, one terrain for each cell.
    /// Only corners whose terrain `may_change` do.
    pub(super) fn level(&mut self, mut cells: Mask, level: TerrainIndex, may_change: impl Fn(TerrainIndex) -> bool) {
        let mut ring = cells.clone();
        for slope in 0..self.rules.bands.terrains.len() as TerrainIndex {
            for corner in ring.cells().flat_map(|cell| Rect::new(cell.x, cell.y, 2, 2).cells()) {
                let terrain = &mut self.corners.0[corner];
                if may_change(*terrain) {
                    *terrain = (*terrain).clamp(level.saturating_sub(slope), level.saturating_add(slope));
                }
            }
            ring = cells.grown(1) - &cells;
            cells |= &ring;
        }
    }

    /// The cells with an unwalkable corner.
    pub(super) fn wet(&self) -> Mask {
        self.touching(|terrain| !self.rules.bands.is_walkable(terrain))
    }

    /// The cells with at least two unwalkable corners.
    pub(super) fn solid(&self) -> Mask {
        let [a, b, c, d] = self.planes(|terrain| !self.rules.bands.is_walkable(terrain));
        (a.clone() & &b) | &(c.clone() & &d) | &((a | &b) & &(c | &d))
    }

    pub(super) fn touching(&self, test: impl Fn(TerrainIndex) -> bool) -> Mask {
        let [a, b, c, d] = self.planes(test);
        a | &b | &c | &d
    }

    /// For each of a cell's four corners, the cells where it passes `test`.
    fn planes(&self, test: impl Fn(TerrainIndex) -> bool) -> [Mask; 4] {
        let (lattice, size): (&Grid<TerrainIndex>, Size) = (&self.corners.0, self.corners.cells());
        let passes: [bool; 256] =
            std::array::from_fn(|terrain| terrain < self.rules.bands.terrains.len() && test(terrain as TerrainIndex));
        let passing = Mask::of_values(lattice.size(), lattice.values(), |terrain| passes[usize::from(terrain)]);
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| passing.cropped(Rect::at(Cell::new(x, y), size)))
    }
}
