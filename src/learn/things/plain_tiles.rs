//! Settles which plain tiles are a building's. Its flat roof or dark doorway may look like terrain, and the lawn that its
//! sheet has at its corner like a part of it.

use std::collections::BTreeSet;

use super::super::pixels::{distance, mean};
use super::super::sample::Piece;
use super::super::terrain::Terrains;
use super::cutouts::Cutouts;

use super::parts::{ONE_STUFF, Part, SMALLEST_BUILDING};
use crate::grid::{Cell, Mask};
use crate::placing::candidates::rim;

pub(super) fn settle(part: &mut Part, things: &Cutouts<'_, '_>, terrains: &Terrains) {
    if part.cells >= SMALLEST_BUILDING && part.is_a_block() && !part.is_sprawling() {
        shed_ground(part, things, terrains);
        fill_holes(part, things);
    }
}

fn shed_ground(part: &mut Part, things: &Cutouts<'_, '_>, terrains: &Terrains) {
    let sample = things.sample;
    let cells: BTreeSet<Cell> = part.pieces.iter().map(|&own| sample.pieces[own].cell).collect();
    let is_ground = |&position: &usize| {
        let Piece { cell, look, .. } = sample.pieces[position];
        let free: Vec<Cell> = cell.neighbours().into_iter().filter(|other| !cells.contains(other)).collect();
        let around = free.iter().flat_map(|&other| sample.at(other));
        let mut around = around.filter_map(|other| terrains.filled_with(sample.pieces[other].look));
        let pixels = &things.picture(look).pixels;
        free.len() > 1
            && pixels.iter().all(|own| own[3] == u8::MAX)
            && around.any(|class| distance(terrains.all[class].mean, mean(pixels.iter().copied())) <= ONE_STUFF)
    };
    let kept: Vec<usize> = part.pieces.iter().copied().filter(|own| !is_ground(own)).collect();
    if kept.len() < part.pieces.len() && kept.len() >= SMALLEST_BUILDING {
        *part = Part::new(kept, things);
    }
}

fn fill_holes(part: &mut Part, things: &Cutouts<'_, '_>) {
    let (sample, frame) = (things.sample, part.bounds.grown(1));
    let cells = part.pieces.iter().map(|&own| sample.pieces[own].cell - frame.origin());
    let own = Mask::of_cells(frame.size(), cells);
    let outside = (!own.clone()).flood(rim(frame.size().rect()));
    let layers: BTreeSet<usize> = part.pieces.iter().map(|&own| sample.pieces[own].layer).collect();
    let is_a_doorway = |at: Cell| {
        let mut doors = sample.doors.iter().map(|door| door.moved(Cell::default() - frame.origin()));
        let is_framed =
            |left: i32, right: i32| own.contains(Cell::new(left, at.y)) && own.contains(Cell::new(right, at.y));
        !own.contains(at) && doors.any(|door| door.contains(at) && is_framed(door.x - 1, door.right()))
    };
    let mut added = Vec::new();
    for at in part.bounds.cells().map(|cell| cell - frame.origin()) {
        let pile = sample.at(at + frame.origin());
        // The lowest is the ground.
        let mut raised = pile.clone().skip(1);
        let is_within = at.neighbours().into_iter().chain([at]).all(|cell| !outside.contains(cell));
        if is_a_doorway(at) {
            added.extend(raised.next_back());
        } else if is_within && own.contains(at) {
            added.extend(
                raised.filter(|&piece| !things.is_thing[piece] && layers.contains(&sample.pieces[piece].layer)),
            );
        } else if is_within {
            let lowest_seen = pile.clone().rfind(|&piece| sample.looks[sample.pieces[piece].look].is_opaque());
            added.extend(lowest_seen.unwrap_or(pile.start)..pile.end);
        }
    }
    if !added.is_empty() {
        *part = Part::new([&part.pieces[..], &added].concat(), things);
    }
}
