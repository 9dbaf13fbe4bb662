//! A place for a key.

use super::ground::Ground;
use super::steps::measure;
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Rect};
use crate::scene::{Scene, SceneSet};

/// The free cell that is farthest from the start among those in the `areas` of each scene, with its scene's position.
pub(crate) fn hiding_place(
    set: &SceneSet,
    areas: impl Fn(&Scene) -> Vec<Rect>,
    control: &Control,
) -> Result<Option<(usize, Cell)>> {
    let mut grounds: Vec<Ground> = set.scenes.iter().map(|scene| Ground::of(scene, None)).collect();
    measure(set, &mut grounds, control)?;
    let places = set.scenes.iter().zip(&grounds).enumerate().flat_map(|(number, (scene, ground))| {
        let cells =
            areas(scene).into_iter().flat_map(|area| ground.free.cells_in(area.intersection(scene.size.rect())));
        // One in the open is seen, and is reached by a player of any size.
        cells.map(move |cell| {
            (
                ground.open.all_in(Rect::from(cell).grown(1)),
                ground.steps.as_ref().map(|steps| steps[cell]),
                number,
                cell,
            )
        })
    });
    Ok(places.max().map(|(.., scene, cell)| (scene, cell)))
}
