//! Hands each surface of a scene to what paints it.

use super::painting::{Painting, join_by_name};
use super::{board, bridges, cavern, country, frame, ground, roads, scenery, spots};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::scene::{Scene, Surface};
use crate::tiling::Variants;

/// Takes the surfaces and the promises out of `scene`, and gives the layers with the promises about them.
pub(crate) fn paint(scene: &mut Scene, control: &Control) -> Result<Painting> {
    let mut painting = Painting { promises: std::mem::take(&mut scene.promises), ..Painting::default() };
    for (surface, seed) in std::mem::take(&mut scene.surfaces) {
        control.check()?;
        let (scene, painting, variants) = (&*scene, &mut painting, Variants { seed, origin: scene.origin });
        let only = scene.surround.as_ref().map(|surround| &surround.free);
        match surface {
            Surface::Ground => ground::everywhere(scene, variants, painting),
            Surface::Landscape(landscape) => ground::landscape(landscape, only, variants, painting)?,
            Surface::Variations(variations) => ground::variations(variations, scene, seed, painting),
            Surface::Patch(patch) => ground::patch(&patch, variants, painting)?,
            Surface::Barrier { name, cells } => ground::barrier(name, &cells, scene, painting),
            Surface::Frame(frame) => frame::paint(frame, scene, painting),
            Surface::Roads(roads) => roads::paint(roads, scene, variants, painting)?,
            Surface::PathsOfCopies(look) => roads::of_copies(look.as_deref(), scene, painting),
            Surface::Bridges(bridges) => {
                painting.below.extend(bridges::layers(&bridges, scene.pack().element(bridges.element)));
            }
            Surface::Spot(spot) => spots::alone(&spot, scene, painting)?,
            Surface::Cavern(cavern) => cavern::paint(&cavern, variants, painting)
                .map_err(|error| cavern.pointer.into_iter().fold(error, Error::at))?,
            Surface::Fixtures(fixtures) => cavern::fixtures(&fixtures, scene, painting),
            Surface::Overlay(overlay) => country::overlay(&overlay, only, variants, painting)?,
            Surface::Specks(specks) => country::specks(&specks, scene, variants, painting),
            Surface::Cliffs(cliffs) => country::cliffs(&cliffs, variants, painting)?,
            Surface::Fence(fence) => country::fence(&fence, variants, painting),
            Surface::Ways(ways) => country::ways(ways, variants, painting)?,
            Surface::Spans(spans) => country::spans(&spans, scene, painting),
            Surface::Scenery => scenery::paint(scene, painting),
            Surface::Board(layers) => board::paint(layers, scene, painting),
        }
    }
    if painting.shares_names {
        [&mut painting.below, &mut painting.above].into_iter().for_each(|layers| join_by_name(layers, scene.size));
    }
    Ok(painting)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Rect, Size};
    use crate::random::Seed;
    use crate::scene::Style;

    #[test]
    fn a_scene_is_painted_like_its_part_of_a_larger_one() {
        let ground_of = |area: Rect| {
            let mut scene = Scene::new("part", area.size(), &Style::sample(Vec::new()));
            (scene.origin, scene.ground) = (area.origin(), scene.pack().palette.grounds[0].clone());
            scene.lay(Surface::Ground, Seed(3));
            paint(&mut scene, &Control::default()).unwrap().below.remove(0).cells().unwrap().clone()
        };
        let (whole, part) = (ground_of(Rect::new(-8, -8, 16, 16)), ground_of(Rect::new(-3, 1, 6, 5)));
        assert!(Size::new(6, 5).rect().cells().all(|cell| part.get(cell) == whole.get(cell + Cell::new(5, 9))));
        assert!(Size::new(6, 5).rect().cells().any(|cell| part.get(cell) != whole.get(cell)));
    }
}
