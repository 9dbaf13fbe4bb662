//! The solid ring around a map, its openings, and the wall face under its top.

use super::{FACE_ROWS, SolidParts};
use crate::config::FrameSettings;
use crate::grid::{Mask, Rect, Size};
use crate::pack::{FaceTiles, FrameTiles};

/// The art of a frame.
#[derive(Clone, Debug)]
pub(crate) struct FrameLook {
    pub tiles: FrameTiles,
    /// Present if the frame has a wall face.
    pub face: Option<FaceTiles>,
    pub has_solid_face: bool,
    /// What the name of the face's layer ends in.
    pub face_suffix: String,
}

impl FrameLook {
    pub fn new(settings: &FrameSettings, tiles: FrameTiles, face: Option<FaceTiles>) -> Self {
        let face_suffix = settings.map_border_walls_layer_suffix.clone();
        Self { tiles, face, has_solid_face: SolidParts::is_asked_by(&face_suffix), face_suffix }
    }

    /// The cells within the frame and below its face.
    pub fn inside(&self, size: Size) -> Rect {
        let (inside, face_rows) = (size.rect().grown(-1), if self.face.is_some() { FACE_ROWS } else { 0 });
        Rect { y: inside.y + face_rows, height: inside.height - face_rows, ..inside }
    }

    /// Whether the art has no tile for any side, so that the frame shows the ground.
    pub fn is_plain(&self) -> bool {
        let FrameTiles { top, right, bottom, left, .. } = self.tiles;
        [top, right, bottom, left].iter().all(|side| side.is_empty())
    }
}

#[derive(Debug)]
pub(crate) struct Frame {
    pub look: FrameLook,
    pub openings: Vec<Rect>,
    pub is_seen: bool,
}

impl Frame {
    pub fn ring(&self, size: Size) -> Mask {
        let mut ring = !Mask::of_rect(size, size.rect().grown(-1));
        self.openings.iter().for_each(|&opening| ring.remove_rect(opening));
        ring
    }

    /// The floor over whose top the face hangs.
    pub fn floor(&self, size: Size) -> Mask {
        let mut floor = Mask::of_rect(size, size.rect().grown(-1));
        self.openings.iter().filter(|opening| opening.y == 0).for_each(|&opening| floor.insert_rect(opening));
        floor
    }
}
