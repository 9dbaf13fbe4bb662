//! Is the frame closed, and does every wall have its face?

use std::collections::BTreeSet;

use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::{TileTable, add_holding, each_tile, edge_of};
use crate::conventions::layer;
use crate::error::Code;
use crate::format::Gid;
use crate::grid::{Mask, Rect};
use crate::pack::Brush;
use crate::promises::WallPromise;

pub(super) fn check_frame(survey: &Survey<'_>, openings: &[Rect], findings: &mut Findings) {
    let mut open = Mask::new(survey.map.size);
    openings.iter().for_each(|&opening| open.insert_rect(opening));
    findings.add_patches(edge_of(&open) - &open - &survey.blocked, |_| {
        Fault::new(Code::FrameGap, "the frame has a gap").on(survey.name_of(layer::FRAME))
    });
    findings.add_patches(open & &survey.blocked, |cell| {
        Fault::new(Code::FrameShut, "the opening in the frame is blocked").on(survey.blocker(cell))
    });
}

pub(super) fn check_faces(survey: &Survey<'_>, promise: &WallPromise, findings: &mut Findings) {
    let size = survey.map.size;
    let top_tiles: TileTable<()> = promise.ring.iter().flat_map(tiles_over_floor).collect();
    let mut tops = Mask::new(size);
    survey.layers(&promise.ring_layers).for_each(|(_, cells)| add_holding(&mut tops, cells, &top_tiles));
    let under_tops = tops.shifted(0, 1);

    let columns: BTreeSet<[Gid; 2]> =
        promise.faces.iter().flat_map(|face| [face.left_end, face.middle, face.right_end]).collect();
    let face_tiles: TileTable<()> = columns.iter().flatten().copied().collect();
    let mut drawn = Vec::new();
    for (_, cells) in survey.layers(&promise.face_layers) {
        each_tile(cells, |cell, gid| drawn.extend(face_tiles.has(gid).then_some((cell, gid))));
    }
    let holding = |wanted: Gid| Mask::of_cells(size, drawn.iter().filter(|tile| tile.1 == wanted).map(|tile| tile.0));
    // The upper cell of each whole face. The map's edge may cut off the lower one.
    let (mut whole, last_row) = (Mask::new(size), Mask::of_rect(size, Rect::new(0, size.height - 1, size.width, 1)));
    for &[upper, lower] in &columns {
        whole |= &(holding(upper) & &(holding(lower).shifted(0, -1) | &last_row));
    }
    whole &= &under_tops;

    let name = promise.face_layers.first().map_or("", |former| survey.name_of(former));
    // On a merged layer, the tops and faces of other walls lie among those of this one.
    let (tops_are_own, faces_are_own) =
        (!survey.is_mixed(&promise.ring_layers), !survey.is_mixed(&promise.face_layers));
    if faces_are_own {
        let stray = Mask::of_cells(size, drawn.iter().map(|tile| tile.0)) - &whole - &whole.shifted(0, 1);
        findings.add_patches(stray, |_| Fault::new(Code::StrayWall, "this piece of wall is part of no face").on(name));
    }
    if tops_are_own {
        findings.add_patches(under_tops - &whole, |_| {
            Fault::new(Code::WallFace, "the wall above this cell lacks its whole face").on(name)
        });
    }
}

/// The tiles of a ring that have floor at both lower corners, and wall above.
fn tiles_over_floor(brush: &Brush) -> impl Iterator<Item = Gid> {
    let floor = [brush.inside; 2];
    let shapes = brush.set.tiles.iter().filter(move |(corners, _)| corners[2..] == floor && corners[..2] != floor);
    shapes.flat_map(|(_, choice)| choice.gids())
}
