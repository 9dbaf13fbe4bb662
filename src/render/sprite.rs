//! Each tile that a map uses, cut out, flipped and scaled once.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::blend;
use super::resample::Resampler;
use super::zoom::Zoom;
use crate::error::{Code, Error, Result};
use crate::format::{Gid, Image, ImageRef, Map, Tileset, flipped, unflipped};
use crate::grid::{Cell, Rect, Size};
use crate::limits::{Limits, within};

/// Finds the picture that a tileset names.
pub(crate) type LoadImage<'a> = &'a dyn Fn(&Tileset, &ImageRef) -> Result<Arc<Image>>;

pub(super) struct Sprite {
    /// With premultiplied alpha.
    pub picture: Image,
    pub opaque: bool,
    /// From the top left of its cell to its own.
    pub offset: Cell,
}

pub(super) struct Sprites<'a> {
    map: &'a Map,
    load: LoadImage<'a>,
    zoom: Zoom,
    limits: &'a Limits,
    /// By tileset and by the path that it gives.
    pictures: BTreeMap<(usize, &'a str), Arc<Image>>,
    made: HashMap<Gid, Sprite>,
    pixels_cut: u64,
}

impl<'a> Sprites<'a> {
    pub fn new(map: &'a Map, load: LoadImage<'a>, zoom: Zoom, limits: &'a Limits) -> Self {
        Self { map, load, zoom, limits, pictures: BTreeMap::new(), made: HashMap::new(), pixels_cut: 0 }
    }

    pub fn prepare(&mut self, gid: Gid) -> Result<&Sprite> {
        if !self.made.contains_key(&gid) {
            let sprite = self.make(gid)?;
            self.made.insert(gid, sprite);
        }
        Ok(&self.made[&gid])
    }

    /// The sprite of a gid that was prepared.
    pub fn get(&self, gid: Gid) -> &Sprite {
        &self.made[&gid]
    }

    fn make(&mut self, gid: Gid) -> Result<Sprite> {
        let unknown = || {
            Error::invalid(Code::UnknownTile, format!("no tileset has the tile {}", gid.number()))
                .with_hint("erase it in Tiled, or restore the tileset or the part of its picture that it came from")
        };
        let (owner, id) = self.map.locate(gid).ok_or_else(unknown)?;
        let tileset: &'a Tileset = &self.map.tilesets[owner].tileset;
        if let Some(cause) = &tileset.missing {
            return Err(cause.clone());
        }
        // An animation shows its first frame, stretched to the size of the animated tile.
        let (_, own_area, _) = self.locate(owner, id)?.ok_or_else(unknown)?;
        let frame = tileset.tiles.get(&id).and_then(|tile| tile.animation.first()).map_or(id, |frame| frame.tile);
        let (picture, area, reference) = self.locate(owner, frame)?.ok_or_else(unknown)?;

        let room = tileset.room_on_layer(own_area.size(), self.map.tile_size);
        let place = tileset.place(area.size(), room, gid.flips()).moved(Cell::new(0, self.map.tile_size.height));
        let size = self.zoom.size(place.size());
        self.pixels_cut += area.size().area().max(size.area()) as u64;
        within("pixels in the different tiles", self.pixels_cut, self.limits.image_pixels.saturating_mul(2))?;
        let picture = cut(&picture, area, gid, reference.transparent_colour, size);
        let bottom_left = self.zoom.point(place.x.into(), place.bottom().into());
        let opaque = picture.pixels.iter().all(|pixel| pixel[3] == 255);
        Ok(Sprite { picture, opaque, offset: bottom_left.offset(0, -size.height) })
    }

    /// The picture of a tile and its place there, if the tileset has it.
    fn locate(&mut self, owner: usize, id: u32) -> Result<Option<(Arc<Image>, Rect, &'a ImageRef)>> {
        let tileset: &'a Tileset = &self.map.tilesets[owner].tileset;
        let entry = tileset.tiles.get(&id);
        let own = entry.and_then(|tile| tile.image.as_ref());
        let Some(reference) = tileset.image.as_ref().or(own) else { return Ok(None) };
        let picture = self.picture(owner, reference)?;
        let whole = picture.size.rect();
        let area = match tileset.image {
            Some(_) => tileset.area_on(picture.size, id),
            None => Some(entry.and_then(|tile| tile.image_area).unwrap_or(whole).intersection(whole)),
        };
        Ok(area.filter(|area| !area.is_empty()).map(|area| (picture, area, reference)))
    }

    fn picture(&mut self, owner: usize, reference: &'a ImageRef) -> Result<Arc<Image>> {
        let key = (owner, reference.source.as_str());
        if !self.pictures.contains_key(&key) {
            self.pictures.insert(key, (self.load)(&self.map.tilesets[owner].tileset, reference)?);
        }
        Ok(Arc::clone(&self.pictures[&key]))
    }
}

/// The picture of `gid` at its own size, with premultiplied alpha, and the way from the top left of its cell to its own.
pub(crate) fn sprite_of(map: &Map, gid: Gid, load: LoadImage<'_>, limits: &Limits) -> Result<(Image, Cell)> {
    Sprites::new(map, load, Zoom(1.0, 1.0), limits).make(gid).map(|sprite| (sprite.picture, sprite.offset))
}

/// `area` of `picture` with the flips of `gid`, at `size`.
fn cut(picture: &Image, area: Rect, gid: Gid, transparent: Option<[u8; 3]>, size: Size) -> Image {
    let turned = flipped(area.size(), gid.flips());
    let mut resampler = Resampler::new(turned, size);
    let mut row = Image::transparent(Size::new(turned.width, 1));
    for y in 0..turned.height {
        for (x, pixel) in (0..).zip(&mut row.pixels) {
            let from = unflipped(Cell::new(x, y), turned, gid.flips());
            *pixel = blend::premultiply(picture.pixels[picture.size.index(area.origin() + from)]);
        }
        transparent.into_iter().for_each(|colour| row.key_out(colour));
        resampler.push(&row.pixels);
    }
    resampler.finish()
}
