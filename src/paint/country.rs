//! Paints the surfaces of open country.

use super::bridges::transposed;
use super::painting::{Painting, Tiles};
use super::walls;
use crate::conventions::layer;
use crate::error::Result;
use crate::format::Cells;
use crate::grid::Mask;
use crate::noise::unit;
use crate::pack::Choice;
use crate::promises::{RoadPromise, TerrainPromise};
use crate::scene::{Cliffs, Fence, Overlay, Scene, Span, Variations, Ways};
use crate::tiling::{AutoTiler, Corners, LineTiler, Variants};

const CLIFFS: &str = "cliffs-collisions";
const FENCES: &str = "fences-collisions";
const BRIDGES: &str = "bridges";

/// If there are `only` some cells to paint, it leaves out the others.
pub(super) fn overlay(
    Overlay { layer, brush, outline }: &Overlay,
    only: Option<&Mask>,
    variants: Variants,
    painting: &mut Painting,
) -> Result<()> {
    let (tiler, cells) =
        (AutoTiler::for_brush(brush, variants), only.into_iter().fold(outline.touched(), |cells, only| cells & only));
    let corners = |cell: crate::grid::Cell| {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| outline.0.contains(cell.offset(x, y)).into())
    };
    let (mut tiles, within) = (Tiles::with_capacity(cells.count()), outline.covered());
    for cell in cells.cells() {
        tiles.push((cell, tiler.tile(if within.contains(cell) { [1; 4] } else { corners(cell) }, cell)?));
    }
    painting.add_to(layer, cells.size(), tiles);
    match painting.promises.terrains.iter_mut().find(|promise| promise.layers == [*layer]) {
        Some(promise) => promise.sets.push(brush.outline()),
        None => painting.promises.terrains.push(TerrainPromise::of(vec![(*layer).to_owned()], vec![brush.outline()])),
    }
    Ok(())
}

pub(super) fn specks(
    Variations { area, percentage }: &Variations,
    scene: &Scene,
    variants: Variants,
    painting: &mut Painting,
) {
    let (pool, chance) =
        (Choice::even(scene.pack().palette.ground_variations.iter().copied()), variants.seed.branch("where"));
    let has_one = |cell: &crate::grid::Cell| {
        100.0 * f64::from(unit(chance.at(scene.origin.x + cell.x, scene.origin.y + cell.y))) < *percentage
    };
    let tiles = area.cells().filter(has_one).map(|cell| (cell, variants.pick(&pool, cell)));
    painting.add_to(layer::GROUND_VARIATIONS, scene.size, tiles);
}

pub(super) fn cliffs(
    Cliffs { look, plateau, gaps }: &Cliffs,
    variants: Variants,
    painting: &mut Painting,
) -> Result<()> {
    let mut tiles = Tiles::new();
    walls::paint(&Cliffs::walls(plateau), &[look], |_| 0, variants, |_, _, cell, gid| tiles.push((cell, gid)))?;
    painting.add_to(CLIFFS, plateau.size(), tiles.into_iter().filter(|&(cell, _)| !gaps.contains(cell)));
    if painting.promises.terrains.iter().all(|promise| promise.layers != [CLIFFS]) {
        painting.promises.terrains.push(TerrainPromise::of(vec![CLIFFS.to_owned()], vec![look.ring.set.clone()]));
    }
    Ok(())
}

pub(super) fn fence(Fence { brush, cells }: &Fence, variants: Variants, painting: &mut Painting) {
    painting.add_to(FENCES, cells.size(), LineTiler::new(brush, variants).paint(cells, cells, false));
}

/// The layer `path` gets exactly the cells that are walked, and the roads' edge tiles a layer above it.
pub(super) fn ways(ways: Ways, variants: Variants, painting: &mut Painting) -> Result<()> {
    let (size, network) = (ways.roads.size(), ways.roads.clone() | &ways.trails);
    let (mut path, mut edges, mut fill) = (Tiles::new(), Tiles::new(), Vec::new());
    if let Some(brush) = &ways.trail {
        path = LineTiler::new(brush, variants).paint(&ways.trails, &network, true);
        fill.extend(brush.gids());
    }
    if let Some((brush, shape)) = &ways.road {
        let choice = brush.require_fill()?;
        path.extend(ways.roads.cells().map(|cell| (cell, variants.pick(choice, cell))));
        fill.extend(choice.gids());
        if brush.has_edges() && (!shape.is_empty() || ways.outline.is_some()) {
            let (corners, touched) = match &ways.outline {
                Some(outline) => (Corners::of_outline(outline), outline.touched()),
                None => (Corners::around(shape), shape.grown(1)),
            };
            edges = AutoTiler::for_brush(brush, variants)
                .paint(&corners, &(touched - &ways.roads - &ways.without_edges))?;
            let layers = vec![layer::PATH_BORDERS.to_owned()];
            painting.promises.terrains.push(TerrainPromise::of(layers, vec![brush.set.clone()]));
        }
    }
    painting.add_to(layer::PATH, size, path);
    painting.add_to(layer::PATH_BORDERS, size, edges);
    painting.promises.road = Some(RoadPromise { fill, through: ways.stops, is_joined: true });
    Ok(())
}

pub(super) fn spans(spans: &[Span], scene: &Scene, painting: &mut Painting) {
    for &span in spans {
        let element = scene.pack().element(span.element);
        for source in &element.layers {
            let stamp = Cells::sparse(element.size, source.tiles.iter().copied());
            let turned = |gid| if span.is_transposed { transposed(gid) } else { gid };
            let tiles = span.parts(element.size).map(|(cell, part)| (cell, turned(stamp.get(part))));
            painting.add_to(&format!("{BRIDGES}-{}", source.name), scene.size, tiles);
        }
    }
}
