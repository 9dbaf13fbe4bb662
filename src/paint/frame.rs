//! Paints the frame, and its wall face.

use super::painting::{Painting, layer_of, unseen};
use crate::conventions::layer;
use crate::format::{Gid, Layer};
use crate::grid::{Cell, Rect, Size};
use crate::pack::FrameTiles;
use crate::scene::{Face, Frame, Scene, face_tops};

pub(super) fn paint(frame: Frame, scene: &Scene, painting: &mut Painting) {
    painting.below.extend(layers(&frame, scene.size, scene.ground.pick(0)));
    painting.promises.frame = Some(frame.openings);
}

/// Sides without a tile of their own take `ground`.
fn layers(frame: &Frame, size: Size, ground: Gid) -> Vec<Layer> {
    let (look, ring) = (&frame.look, frame.ring(size));
    let sides = ring.cells().map(|cell| (cell, ring_tile(&look.tiles, size, cell)));
    let sides = sides.map(|(cell, gid)| (cell, if gid.is_empty() { ground } else { gid }));
    let caps = frame.openings.iter().flat_map(|&opening| caps(&look.tiles, size, opening));
    let layer = layer_of(layer::FRAME, size, sides.chain(caps.filter(|&(cell, _)| ring.contains(cell))));
    let mut layers = vec![if frame.is_seen { layer } else { unseen(layer) }];
    if let Some(face) = &look.face {
        let floor = frame.floor(size);
        let column = |top: Cell| {
            let column = Face::at(top, &floor);
            column.cells().into_iter().zip(match top.x {
                1 => face.left_end,
                x if x == size.width - 2 => face.right_end,
                _ => column.slot(face),
            })
        };
        let name = format!("{}{}", layer::FRAME_WALLS, look.face_suffix);
        layers.push(layer_of(name, size, face_tops(&floor).cells().flat_map(column)));
    }
    layers
}

fn ring_tile(tiles: &FrameTiles, size: Size, cell: Cell) -> Gid {
    let (is_right, is_bottom) = (cell.x == size.width - 1, cell.y == size.height - 1);
    match (cell.x == 0 || is_right, cell.y == 0 || is_bottom, tiles.corners) {
        (true, true, Some(corners)) => corners[2 * usize::from(is_bottom) + usize::from(is_right)],
        (true, ..) => [tiles.left, tiles.right][usize::from(is_right)],
        (false, ..) => [tiles.top, tiles.bottom][usize::from(is_bottom)],
    }
}

/// The tiles that end the top or bottom of the frame on both sides of an opening. Each faces the gap.
fn caps(tiles: &FrameTiles, size: Size, opening: Rect) -> Vec<(Cell, Gid)> {
    let is_bottom = opening.y == size.height - 1;
    let cap = |x: i32, faces_right: bool| {
        let (own_row, other_row) = if is_bottom { (2, 0) } else { (0, 2) };
        let inner = tiles.inner_corners[other_row + usize::from(faces_right)];
        let outer = tiles.corners.map(|corners| corners[own_row + usize::from(faces_right)]);
        let is_map_corner = x == 0 || x == size.width - 1;
        Some((Cell::new(x, opening.y), if inner.is_empty() || is_map_corner { outer? } else { inner }))
    };
    let sides = [(opening.x - 1, true), (opening.right(), false)];
    sides.into_iter().filter(|_| opening.y == 0 || is_bottom).filter_map(|(x, faces)| cap(x, faces)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::FrameSettings;
    use crate::pack::FaceTiles;
    use crate::scene::FrameLook;

    fn rows(layer: &Layer) -> Vec<String> {
        let cells = layer.cells().unwrap();
        let row = |y| (0..cells.size().width).map(|x| char::from(cells.get(Cell::new(x, y)).0.max(32) as u8)).collect();
        (0..cells.size().height).map(row).collect()
    }

    #[test]
    fn an_opening_gets_caps_and_parts_the_face() {
        let gid = |letter: u8| Gid(letter.into());
        let tiles = FrameTiles {
            top: gid(b't'),
            left: gid(b'l'),
            corners: Some(b"1234".map(gid)),
            inner_corners: b"abcd".map(gid),
            ..FrameTiles::default()
        };
        let face = FaceTiles { left_end: b"[(".map(gid), middle: b"=-".map(gid), right_end: b"])".map(gid) };
        let look = FrameLook::new(&FrameSettings::default(), tiles, Some(face));
        let frame = Frame { look, openings: vec![Rect::new(4, 0, 1, 1), Rect::new(3, 4, 2, 1)], is_seen: true };
        let layers = layers(&frame, Size::new(9, 5), gid(b'g'));
        assert_eq!(rows(&layers[0]), ["1ttd ctt2", "l       g", "l       g", "l       g", "3gb  agg4"]);
        assert_eq!(rows(&layers[1])[1..3], [" [=] [=] ", " (-) (-) "]);
    }
}
