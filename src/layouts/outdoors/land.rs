//! The land of one map, in shapes that tiles can draw.

use super::plateaus::Uplands;
use crate::config::Climate;
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::pack::Colour;
use crate::scene::Cliffs;
use crate::tiling::Outline;

/// The land as its heights give it. The masks hold corners, unless they say otherwise.
pub(super) struct Relief {
    pub water: Mask,
    /// The sea and the rivers, without lakes and brooks.
    pub large_water: Mask,
    pub sea: Mask,
    pub deep_water: Mask,
    /// With the sea beside it.
    pub beach: Mask,
    pub dunes: Mask,
    pub woods: Mask,
    /// High enough for each level of plateaus.
    pub high: [Mask; 2],
    /// The blocks of the cliffs that the map ends in.
    pub rim: Option<Mask>,
    /// The cells that stay level and dry.
    pub ways: Mask,
    pub cutting: Option<Cutting>,
    /// The cells of each climate but the mild one.
    pub climates: Vec<(Climate, Mask)>,
    /// How much each corner was evened out, from 0 to 1.
    pub calm: Grid<f32>,
}

/// Cells that are levelled for a road that found no other way.
pub(super) struct Cutting {
    pub cells: Mask,
    /// Water is filled in too.
    pub drains: bool,
}

pub(super) struct Land {
    pub water: Outline,
    pub large_water: Outline,
    pub sea: Outline,
    pub deep_water: Outline,
    /// Beaches, with the sea beside them, and dunes.
    pub sand: Outline,
    pub dunes: Outline,
    /// From the lowest; each lies within the one before.
    pub plateaus: Vec<Mask>,
    /// The rims and faces of them all.
    pub cliffs: Mask,
    pub faces: Mask,
    /// Where forest grows unless something is cleared.
    pub woods: Outline,
    /// The cells that touch water.
    pub wet: Mask,
    pub climates: Vec<(Climate, Mask)>,
    pub calm: Grid<f32>,
    /// In an area of a base map: the colours of the water and of all that touches it, joined to what is drawn.
    pub shores: Option<Grid<Colour>>,
}

impl From<Relief> for Land {
    fn from(relief: Relief) -> Self {
        let (size, cutting) = (relief.ways.size(), relief.cutting.as_ref());
        let mut water =
            drawable(&!without_spikes(&!without_spikes(&(relief.water - &Outline::around(&relief.ways).0))));
        let low = water.touched().grown(3) | &Outline(relief.beach.clone()).touched();
        let (high, rim, ways) = (&relief.high, relief.rim.as_ref(), &relief.ways);
        let plateaus =
            Uplands { high, rim, ways, low: &low, cutting: cutting.map(|cutting| &cutting.cells) }.plateaus();
        if let Some(cutting) = cutting.filter(|cutting| cutting.drains) {
            water = drawable(&(water.0 - &Outline::around(&cutting.cells).0));
        }
        let (mut cliffs, mut faces) = (Mask::new(size), Mask::new(size));
        for [rim, face] in plateaus.iter().map(Cliffs::rim_and_faces) {
            cliffs = cliffs | &rim | &face;
            faces |= &face;
        }
        // Rivers and lakes keep a green bank.
        let dunes = rounded(&(relief.dunes - &(water.0.clone() - &relief.sea).grown(3)));
        Self {
            large_water: Outline(relief.large_water & &water.0),
            sea: Outline(relief.sea & &water.0),
            deep_water: drawable(&(rounded(&relief.deep_water) & &water.0.shrunk(2))),
            woods: Outline(relief.woods - &dunes.grown(3)),
            sand: Outline(relief.beach | &dunes),
            dunes: Outline(dunes),
            wet: water.touched(),
            water,
            plateaus,
            cliffs,
            faces,
            climates: relief.climates,
            calm: relief.calm,
            shores: None,
        }
    }
}

impl Land {
    /// The part of it that has the cells of `area`.
    pub fn cropped(&self, area: Rect) -> Self {
        let corners = Outline::lattice(area.size()).moved(area.origin());
        let outline = |outline: &Outline| Outline(outline.0.cropped(corners));
        Self {
            water: outline(&self.water),
            large_water: outline(&self.large_water),
            sea: outline(&self.sea),
            deep_water: outline(&self.deep_water),
            sand: outline(&self.sand),
            dunes: outline(&self.dunes),
            plateaus: self.plateaus.iter().map(|plateau| plateau.cropped(area)).collect(),
            cliffs: self.cliffs.cropped(area),
            faces: self.faces.cropped(area),
            woods: outline(&self.woods),
            wet: self.wet.cropped(area),
            climates: self.climates.iter().map(|(climate, cells)| (*climate, cells.cropped(area))).collect(),
            calm: self.calm.cropped(corners),
            shores: None,
        }
    }
}

/// Every map's origin is even, so all mend their shapes alike.
pub(super) fn drawable(corners: &Mask) -> Outline {
    Outline::drawable(corners, Cell::default())
}

/// Without specks and slivers, and with its square corners cut off.
pub(super) fn rounded(points: &Mask) -> Mask {
    let core = points.shrunk(1);
    let core = core.shifted(1, 0) | &core.shifted(-1, 0) | &core.shifted(0, 1) | &core.shifted(0, -1) | &core;
    core & points
}

/// Without the single points that stick out of a straight edge.
fn without_spikes(points: &Mask) -> Mask {
    let others = !points.clone();
    let [a, b, c, d] = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| others.shifted(dx, dy));
    points.clone() - &(a.clone() & &b & &(c.clone() | &d)) - &(c & &d & &(a | &b))
}

/// The corners of a map whose value in `field` passes `test`.
pub(super) fn corners_where(field: &Grid<f32>, test: impl Fn(f32) -> bool) -> Mask {
    Mask::of_values(field.size(), field.values(), test)
}

/// Without the lakes that are too small to be one.
pub(super) fn without_puddles(lakes: &Mask) -> Mask {
    lakes.shrunk(2).grown(3) & lakes
}

/// How much each corner of a map of `size` is evened out, from 0 to 1, by `ellipses`: their middles and their radii.
pub(super) fn calm(size: Size, ellipses: impl IntoIterator<Item = (Cell, Size)>) -> Grid<f32> {
    let lattice = Outline::lattice(size);
    let mut calm = Grid::new(lattice.size(), 0.0_f32);
    for (middle, reach) in ellipses {
        let area = Rect::new(middle.x - reach.width, middle.y - reach.height, 2 * reach.width, 2 * reach.height);
        let area = area.intersection(lattice);
        for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            for (x, calm) in (area.x..).zip(calm.row_mut(Rect { y, ..area })) {
                *calm = calm.max(nearness(Cell::new(x, y) - middle, reach));
            }
        }
    }
    calm
}

/// 1 around the middle of an ellipse, and 0 at its rim.
pub(super) fn nearness(from_middle: Cell, reach: Size) -> f32 {
    let (x, y) = (from_middle.x as f32 / reach.width as f32, from_middle.y as f32 / reach.height as f32);
    (1.5 * (1.0 - x * x - y * y)).clamp(0.0, 1.0)
}
