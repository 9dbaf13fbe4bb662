//! Takes off a building what only stands at its side, such as a sign that all its copies have.

use std::collections::BTreeSet;

use super::super::pixels::share_of;
use super::cutouts::Cutouts;
use super::links::{LEFT, Links, RIGHT, Side, is_firm, opposite};
use super::parts::{Part, SMALLEST_BUILDING};
use crate::grid::Direction;

/// Those that have a name were outlined by the user, and stay as they are.
pub(super) fn send_away(objects: &mut Vec<(Part, Option<String>)>, things: &Cutouts<'_, '_>, links: &Links) {
    let mut taken = Vec::new();
    for (part, _) in objects.iter_mut().filter(|own| own.1.is_none() && !own.0.is_sprawling()) {
        for side in [LEFT, RIGHT] {
            if let Some([bystanders, rest]) = split(part, side, things, links) {
                taken.extend(Part::all(&bystanders, links, &|_, _| false, things));
                *part = Part::new(rest, things);
            }
        }
    }
    objects.extend(taken.into_iter().map(|part| (part, None)));
}

/// The pieces in the outermost column on `side` and the others, if the former are low, and no drawing runs on between them.
fn split(part: &Part, side: Side, things: &Cutouts<'_, '_>, links: &Links) -> Option<[Vec<usize>; 2]> {
    let (pieces, bounds, inward) = (&things.sample.pieces, part.bounds, opposite(side));
    let column = if side == LEFT { bounds.x } else { bounds.right() - 1 };
    let (outer, rest): (Vec<usize>, Vec<usize>) = part.pieces.iter().partition(|&&own| pieces[own].cell.x == column);
    let rows: BTreeSet<i32> = outer.iter().map(|&own| pieces[own].cell.y).collect();
    let is_low = rows.iter().all(|&y| y > bounds.y) && 2 * rows.len() <= bounds.height as usize;
    let stands = |&own: &usize| share_of(&things.picture_at(own).pixels, is_firm) > 0.1;
    let ends = |&own: &usize| {
        let (look, beside) = (pieces[own].look, pieces[own].cell.step(Direction::ALL[inward]));
        let mut others = things.at(beside).filter(|other| rest.contains(other)).map(|other| pieces[other].look);
        others.all(|other| {
            let borders = [links.border(look, inward), links.border(other, side)];
            !links.follows_on_its_sheet(look, inward, other)
                && borders.iter().any(|own| own.is_outline || own.is_closed() || own.firm < 0.9)
        })
    };
    let is_a_building = rest.len() >= SMALLEST_BUILDING && bounds.width > 3 && bounds.height > 2;
    (is_a_building && is_low && outer.iter().any(stands) && outer.iter().all(ends)).then_some([outer, rest])
}
