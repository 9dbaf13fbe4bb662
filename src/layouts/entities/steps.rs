//! Counts the steps from the start to every cell, across floors and with all locks open.

use std::collections::BTreeMap;

use super::ground::Ground;
use crate::control::Control;
use crate::error::Result;
use crate::gather::Gather;
use crate::grid::{Cell, Grid, Mask};
use crate::scene::{SceneSet, Surround};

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

/// The same for an area of a base map, on which a player starts wherever its spawn is. None if it has none.
pub(super) fn measure_within(surround: &Surround, ground: &mut Ground, control: &Control) -> Result<Option<u32>> {
    let (origin, size) = (surround.origin, surround.map.open.size());
    ground.open = ((ground.open.clone() & &surround.free) | &!surround.free.clone()) - &surround.solid;
    ground.free &= &(surround.free.clone() - &surround.things - &surround.anchors.grown(2));
    let Some(start) = surround.map.spawn.or(ground.spawn.map(|cell| cell + origin)) else { return Ok(None) };
    let mut unvisited = Mask::clone(&surround.map.open);
    surround.area.runs().for_each(|run| unvisited.remove_rect(run.moved(origin)));
    (ground.open.clone() & &surround.area).runs().for_each(|run| unvisited.insert_rect(run.moved(origin)));
    let (mut steps, mut reached) = (Grid::new(surround.size(), 0), Mask::new(surround.size()));
    let (mut front, mut count) = (Vec::from_iter(Some(start).filter(|&cell| size.contains(cell))), 0);
    unvisited.remove(start);
    while !front.is_empty() {
        control.check()?;
        count += 1;
        for cell in std::mem::take(&mut front).into_iter().flat_map(Cell::neighbours) {
            if unvisited.contains(cell) {
                unvisited.remove(cell);
                front.push(cell);
                if surround.size().contains(cell - origin) {
                    steps[cell - origin] = count;
                    reached.insert(cell - origin);
                }
            }
        }
    }
    ground.free &= &reached;
    ground.steps = Some(steps);
    Ok(Some(count.saturating_sub(1).max(1)))
}
