//! The image files that tiles are cut from.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use crate::assets::Files;
use crate::error::Result;
use crate::format::{Image, Tint, UNTINTED, flipped, tinted, unflipped};
use crate::grid::{Cell, Rect, Size};
use crate::limits::Limits;

/// An image file, which is decoded when its pixels are first needed.
pub(super) struct Picture {
    pub file: String,
    pub bytes: Vec<u8>,
    /// From its header.
    pub size: Size,
    pub checksum: u32,
    limits: Limits,
    decoded: OnceLock<Result<Image>>,
}

impl Picture {
    pub fn image(&self) -> Result<&Image> {
        let decode = || Image::decode(&self.bytes, &self.limits).map_err(|error| error.in_file(&self.file));
        self.decoded.get_or_init(decode).as_ref().map_err(Clone::clone)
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
pub(super) struct SharedPictures(Mutex<Vec<Weak<Picture>>>);

impl SharedPictures {
    pub fn open(&self, files: Files<'_>, file: &str) -> Result<Arc<Picture>> {
        let bytes = files.read(file)?.into_owned();
        let size = Image::measure(&bytes, files.limits).map_err(|error| error.in_file(file))?;
        let mut crc = flate2::Crc::new();
        crc.update(&bytes);
        let (file, limits) = (file.to_owned(), *files.limits);
        let picture = Picture { file, bytes, size, checksum: crc.sum(), limits, decoded: OnceLock::new() };

        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|other| other.strong_count() > 0);
        let same = open
            .iter()
            .filter_map(Weak::upgrade)
            .find(|other| other.file == picture.file && other.looks_like(&picture));
        Ok(same.unwrap_or_else(|| {
            let picture = Arc::new(picture);
            open.push(Arc::downgrade(&picture));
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
    /// Where the top left of the flipped tile lies, from that of the cell.
    pub origin: Cell,
    pub tint: Tint,
}

impl Cut {
    /// The pixels of a cell of `grid` pixels. Those that cannot be seen are all zero, so equal looks give equal bytes.
    pub fn draw(&self, grid: Size) -> Result<Vec<[u8; 4]>> {
        let image = self.picture.image()?;
        let size = flipped(self.area.size(), self.flips);
        let mut pixels = vec![[0; 4]; grid.area()];
        for at in grid.rect().intersection(Rect::at(self.origin, size)).cells() {
            let from = self.area.origin() + unflipped(at - self.origin, size, self.flips);
            let pixel @ [red, green, blue, alpha] = image.pixels[image.size.index(from)];
            let is_keyed_out = alpha == u8::MAX && self.transparent_colour == Some([red, green, blue]);
            let pixel = if self.tint == UNTINTED { pixel } else { tinted(pixel, self.tint) };
            if pixel[3] != 0 && !is_keyed_out {
                pixels[grid.index(at)] = pixel;
            }
        }
        Ok(pixels)
    }
}
