//! Counts the steps from the start to every cell, across floors and with all locks open.

use std::collections::BTreeMap;

use super::ground::Ground;
use crate::control::Control;
use crate::error::Result;
use crate::gather::Gather;
use crate::grid::{Cell, Grid, Mask};
use crate::scene::SceneSet;

/// The cells near the doors of a scene, and for those beside one, the scene and the cell to which it leads.
type Stairs = (Mask, BTreeMap<Cell, (usize, Cell)>);

/// Gives each of `grounds` its steps, and takes from it the cells that cannot be reached. It returns the most steps.
pub(super) fn measure(set: &SceneSet, grounds: &mut [Ground], control: &Control) -> Result<u32> {
    let positions: BTreeMap<&str, usize> = set.scenes.iter().map(|scene| &*scene.name).zip(0..).gather();
    let mut stairs: Vec<Stairs> = set.scenes.iter().map(|scene| (Mask::new(scene.size), BTreeMap::new())).collect();
    for (links, (beside, ends)) in set.links_by_scene()?.into_iter().zip(&mut stairs) {
        for (door, end) in
            links.iter().filter_map(|link| Some((link.door, (*positions.get(&*link.to)?, link.arrival?.0))))
        {
            beside.insert_rect(door.grown(1));
            ends.extend(door.cells().flat_map(Cell::neighbours).map(|cell| (cell, end)));
        }
    }
    let mut unvisited: Vec<Mask> = grounds.iter().map(|ground| ground.open.clone()).collect();
    let mut steps: Vec<Grid<u32>> = set.scenes.iter().map(|scene| Grid::new(scene.size, 0)).collect();
    let (mut front, mut next, mut count) = (Vec::from_iter(grounds[0].spawn.map(|cell| (0, cell))), Vec::new(), 0);
    front.iter().for_each(|&(_, cell)| unvisited[0].remove(cell));
    while !front.is_empty() {
        control.check()?;
        count += 1;
        for (scene, cell) in front.drain(..) {
            let mut visit = |scene: usize, cell: Cell| {
                if unvisited[scene].contains(cell) {
                    unvisited[scene].remove(cell);
                    steps[scene][cell] = count;
                    next.push((scene, cell));
                }
            };
            cell.neighbours().into_iter().for_each(|neighbour| visit(scene, neighbour));
            if stairs[scene].0.contains(cell) {
                stairs[scene].1.get(&cell).into_iter().for_each(|&(scene, cell)| visit(scene, cell));
            }
        }
        std::mem::swap(&mut front, &mut next);
    }
    for ((ground, steps), unvisited) in grounds.iter_mut().zip(steps).zip(&unvisited) {
        ground.open -= unvisited;
        ground.free -= unvisited;
        ground.steps = Some(steps);
    }
    Ok(count.saturating_sub(1).max(1))
}
