//! The solid ring around a map, its openings, and the wall face under its top.

use super::{FACE_ROWS, WallsGenerator};
use crate::config::FrameSettings;
use crate::conventions::layer;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Rect, Size};
use crate::pack::{FaceTiles, FrameTiles};
use crate::pipeline::candidates::rim;

pub(crate) struct FrameBuilder<'a> {
    pub settings: &'a FrameSettings,
    pub tiles: FrameTiles,
    /// Present if the frame has a wall face.
    pub face: Option<FaceTiles>,
}

impl FrameBuilder<'_> {
    pub fn is_on(&self) -> bool {
        self.settings.block_map_border
    }

    /// The cells within the frame and below its face.
    pub fn inside(&self, size: Size) -> Rect {
        let inside = size.rect().grown(-i32::from(self.is_on()));
        let face_rows = if self.face.is_some() { FACE_ROWS } else { 0 };
        Rect { y: inside.y + face_rows, height: inside.height - face_rows, ..inside }
    }

    /// The cells on which elements may stand.
    pub fn buildable(&self, size: Size) -> Rect {
        if self.settings.is_border_walkable && self.face.is_none() { size.rect() } else { self.inside(size) }
    }

    /// The frame, open at `openings`, and its face. Sides without a tile of their own take `ground`.
    pub fn paint(&self, size: Size, openings: &[Rect], ground: Gid) -> Vec<Layer> {
        if !self.is_on() {
            return Vec::new();
        }
        let is_open = |cell: Cell| openings.iter().any(|opening| opening.contains(cell));
        let ring = rim(size.rect()).filter(|&cell| !is_open(cell)).map(|cell| (cell, self.ring_tile(size, cell)));
        let caps = openings.iter().flat_map(|&opening| self.caps(size, opening)).filter(|&(cell, _)| !is_open(cell));
        let ring = ring.map(|(cell, gid)| (cell, if gid.is_empty() { ground } else { gid })).chain(caps);
        let mut layers = vec![Layer::of_tiles(layer::FRAME, Cells::sparse(size, ring))];
        if let Some(face) = &self.face {
            let mut floor = Mask::of_rect(size, size.rect().grown(-1));
            openings.iter().filter(|opening| opening.y == 0).for_each(|&opening| floor.insert_rect(opening));
            let last = size.width - 2;
            let tiles = WallsGenerator::faces(&floor).into_iter().flat_map(|column| match column.cell.x {
                1 => column.with(face.left_end),
                x if x == last => column.with(face.right_end),
                _ => column.tiles(face),
            });
            let name = format!("{}{}", layer::FRAME_WALLS, self.settings.map_border_walls_layer_suffix);
            layers.push(Layer::of_tiles(name, Cells::sparse(size, tiles)));
        }
        layers
    }

    /// Whether the art has no tile for any side.
    pub fn is_plain(&self) -> bool {
        let FrameTiles { top, right, bottom, left, .. } = self.tiles;
        [top, right, bottom, left].iter().all(|side| side.is_empty())
    }

    fn ring_tile(&self, size: Size, cell: Cell) -> Gid {
        let (is_right, is_bottom) = (cell.x == size.width - 1, cell.y == size.height - 1);
        match (cell.x == 0 || is_right, cell.y == 0 || is_bottom, self.tiles.corners) {
            (true, true, Some(corners)) => corners[2 * usize::from(is_bottom) + usize::from(is_right)],
            (true, ..) => [self.tiles.left, self.tiles.right][usize::from(is_right)],
            (false, ..) => [self.tiles.top, self.tiles.bottom][usize::from(is_bottom)],
        }
    }

    /// The tiles that end the top or bottom of the frame on both sides of an opening. Each faces the gap.
    fn caps(&self, size: Size, opening: Rect) -> Vec<(Cell, Gid)> {
        let is_bottom = opening.y == size.height - 1;
        let cap = |x: i32, faces_right: bool| {
            let (own_row, other_row) = if is_bottom { (2, 0) } else { (0, 2) };
            let inner = self.tiles.inner_corners[other_row + usize::from(faces_right)];
            let outer = self.tiles.corners.map(|corners| corners[own_row + usize::from(faces_right)]);
            let is_map_corner = x == 0 || x == size.width - 1;
            Some((Cell::new(x, opening.y), if inner.is_empty() || is_map_corner { outer? } else { inner }))
        };
        let sides = [(opening.x - 1, true), (opening.right(), false)];
        sides.into_iter().filter(|_| opening.y == 0 || is_bottom).filter_map(|(x, faces)| cap(x, faces)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(layer: &Layer) -> Vec<String> {
        let cells = layer.cells().unwrap();
        let row = |y| (0..cells.size().width).map(|x| char::from(cells.get(Cell::new(x, y)).0.max(32) as u8)).collect();
        (0..cells.size().height).map(row).collect()
    }

    #[test]
    fn an_opening_gets_caps_and_parts_the_face() {
        let gid = |letter: u8| Gid(letter.into());
        let settings = FrameSettings { block_map_border: true, ..FrameSettings::default() };
        let tiles = FrameTiles {
            top: gid(b't'),
            left: gid(b'l'),
            corners: Some(b"1234".map(gid)),
            inner_corners: b"abcd".map(gid),
            ..FrameTiles::default()
        };
        let face = FaceTiles { left_end: b"[(".map(gid), middle: b"=-".map(gid), right_end: b"])".map(gid) };
        let frame = FrameBuilder { settings: &settings, tiles, face: Some(face) };
        let layers = frame.paint(Size::new(9, 5), &[Rect::new(4, 0, 1, 1), Rect::new(3, 4, 2, 1)], gid(b'g'));
        assert_eq!(rows(&layers[0]), ["1ttd ctt2", "l       g", "l       g", "l       g", "3gb  agg4"]);
        assert_eq!(rows(&layers[1])[1..3], [" [=] [=] ", " (-) (-) "]);
    }
}
