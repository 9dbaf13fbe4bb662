//! The image files that tiles are cut from.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::Result;
use crate::format::{Image, Tint, UNTINTED, flipped, tinted, unflipped};
use crate::grid::{Rect, Size};
use crate::limits::Limits;
use crate::once::Once;

/// An image file, which is decoded when its pixels are first needed.
pub(super) struct Picture {
    pub file: String,
    pub bytes: Vec<u8>,
    /// From its header.
    pub size: Size,
    pub checksum: u32,
    limits: Limits,
    decoded: Once<Result<Image>>,
}

impl Picture {
    pub fn image(&self, control: &Control) -> Result<&Image> {
        let decode = |control: &Control| {
            Image::decode(&self.bytes, &self.limits, control).map_err(|error| error.in_file(&self.file))
        };
        self.decoded.get_or_make(control, decode)?.as_ref().map_err(Clone::clone)
    }

    pub fn is_decoded(&self) -> bool {
        self.decoded.get().is_some()
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.checksum == other.checksum && self.bytes == other.bytes
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Picture").field(&self.file).finish()
    }
}

/// The pictures that some pack still uses, so that packs which share one decode it once.
#[derive(Default)]
pub(super) struct SharedPictures(Mutex<OpenPictures>);

#[derive(Default)]
struct OpenPictures {
    by_file_and_checksum: HashMap<(String, u32), Weak<Picture>>,
    /// How many there may be before those that nobody uses are swept out.
    room: usize,
}

impl SharedPictures {
    pub fn open(&self, files: Files<'_>, file: &str, control: &Control) -> Result<Arc<Picture>> {
        control.check()?;
        let bytes = files.read(file)?.into_owned();
        let file = path::shown(file);
        let size = Image::measure(&bytes, files.limits, control).map_err(|error| error.in_file(file))?;
        let mut crc = flate2::Crc::new();
        crc.update(&bytes);
        let (file, limits) = (file.to_owned(), *files.limits);
        let picture = Picture { file, bytes, size, checksum: crc.sum(), limits, decoded: Once::new() };

        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if open.by_file_and_checksum.len() >= open.room {
            open.by_file_and_checksum.retain(|_, other| other.strong_count() > 0);
            open.room = 2 * open.by_file_and_checksum.len() + 64;
        }
        let known = open.by_file_and_checksum.entry((picture.file.clone(), picture.checksum)).or_default();
        Ok(known.upgrade().filter(|other| other.looks_like(&picture)).unwrap_or_else(|| {
            let picture = Arc::new(picture);
            *known = Arc::downgrade(&picture);
            picture
        }))
    }
}

/// How to draw one cell from a picture.
#[derive(Clone, Debug)]
pub(super) struct Cut {
    pub picture: Arc<Picture>,
    /// The tile in the picture.
    pub area: Rect,
    pub transparent_colour: Option<[u8; 3]>,
    pub flips: u32,
    /// The pixels that the flipped tile covers, from the top left of the cell. It is stretched to fill them.
    pub place: Rect,
    pub tint: Tint,
}

impl Cut {
    pub fn is_stretched(&self) -> bool {
        flipped(self.area.size(), self.flips) != self.place.size()
    }

    /// The pixels of a cell of `grid` pixels. Those that cannot be seen are all zero, so equal looks give equal bytes.
    pub fn draw(&self, grid: Size, control: &Control) -> Result<Vec<[u8; 4]>> {
        control.check()?;
        let image = self.picture.image(control)?;
        let (size, mut pixels) = (self.place.size(), vec![[0; 4]; grid.area()]);
        let (upright, is_stretched) = (flipped(size, self.flips), self.is_stretched());
        let nearest =
            |at: i32, of: i32, to: i32| ((2 * i64::from(at) + 1) * i64::from(to) / (2 * i64::from(of))) as i32;
        for at in grid.rect().intersection(self.place).cells().filter(|_| !self.area.is_empty()) {
            let mut from = unflipped(at - self.place.origin(), size, self.flips);
            if is_stretched {
                from.x = nearest(from.x, upright.width, self.area.width);
                from.y = nearest(from.y, upright.height, self.area.height);
            }
            let pixel @ [red, green, blue, alpha] = image.pixels[image.size.index(self.area.origin() + from)];
            let is_keyed_out = alpha == u8::MAX && self.transparent_colour == Some([red, green, blue]);
            let pixel = if self.tint == UNTINTED { pixel } else { tinted(pixel, self.tint) };
            if pixel[3] != 0 && !is_keyed_out {
                pixels[grid.index(at)] = pixel;
            }
        }
        Ok(pixels)
    }
}
