//! Which tile of a base map is which of a pack. They are told by their pixels, since either may have been packed anew.

use std::collections::HashMap;

use super::source::BaseMap;
use crate::control::Control;
use crate::error::Result;
use crate::format::{Gid, Image, Tileset};
use crate::grid::Rect;
use crate::pack::Pack;

/// The tiles of a pack that look alike, named by the first of them.
pub(super) type Look = u32;

pub(super) struct Lexicon {
    /// For each tile of the pack, its look, and the number of the base's tile for it.
    tiles: Vec<(Look, u32)>,
    /// By the number of a tile of the base: the likest of the pack.
    known: HashMap<u32, u32>,
    /// Where the pack's sheet starts, if it is added to the base's tilesets for the tiles that those lack.
    pub first_new: u32,
}

impl Lexicon {
    pub fn new(base: &BaseMap<'_>, pack: &Pack, control: &Control) -> Result<Self> {
        let (sheet, tilesets) = (&*pack.sheet.tileset, &base.file.map.tilesets);
        let first_new = tilesets.last().map_or(1, |used| used.first_gid.saturating_add(used.tileset.span()));
        // The name of a packed sheet has a checksum in it.
        let is_the_sheet =
            |own: &Tileset| !pack.sheet.is_copied && (&own.name, own.tile_count) == (&sheet.name, sheet.tile_count);
        let twin = tilesets.iter().find(|used| is_the_sheet(&used.tileset)).map(|used| used.first_gid);
        let tiles = (0..sheet.tile_count).map(|id| (id + 1, twin.unwrap_or(first_new).saturating_add(id))).collect();
        let mut lexicon = Self { tiles, known: HashMap::new(), first_new };
        lexicon.known.extend(lexicon.tiles.iter().map(|&(own, number)| (number, own)));
        let mut others = tilesets.iter().filter(|used| !is_the_sheet(&used.tileset)).peekable();
        if others.peek().is_none() {
            return Ok(lexicon);
        }

        let (picture, mut alike) = (pack.sheet.image(control)?, HashMap::<_, (Vec<u32>, Vec<(u32, Notes<'_>)>)>::new());
        for id in 0..sheet.tile_count {
            let Some(area) = sheet.area_on(picture.size, id) else { continue };
            let (own, _) = alike.entry(pixels(&picture, area, None)).or_default();
            own.push(id);
            lexicon.tiles[id as usize].0 = own[0] + 1;
        }
        for (used, tileset) in others.map(|used| (used, &*used.tileset)).filter(|(_, own)| own.tile_offset == (0, 0)) {
            let whole = tileset.image.as_ref().map(|image| base.picture(tileset, image, control)).transpose()?;
            let ids: Vec<u32> = match &whole {
                Some(picture) => (0..tileset.grid_on(picture.size).area() as u32).collect(),
                None => tileset.tiles.keys().copied().collect(),
            };
            for id in ids {
                control.check()?;
                let own = tileset.tiles.get(&id).and_then(|tile| Some((tile.image.as_ref()?, tile.image_area)));
                let (picture, area, image) = match (&whole, &tileset.image, own) {
                    (Some(picture), Some(image), _) => (picture.clone(), tileset.area_on(picture.size, id), image),
                    (.., Some((image, area))) => {
                        let picture = base.picture(tileset, image, control)?;
                        let area = area.unwrap_or(picture.size.rect()).intersection(picture.size.rect());
                        (picture, Some(area), image)
                    }
                    _ => continue,
                };
                let area = area.filter(|area| area.size() == sheet.tile_size);
                if let Some((_, theirs)) =
                    area.and_then(|area| alike.get_mut(&pixels(&picture, area, image.transparent_colour)))
                {
                    theirs.push((used.first_gid.saturating_add(id), Notes { tileset, id }));
                }
            }
        }
        alike.values().for_each(|(own, theirs)| lexicon.pair(sheet, own, theirs, twin));
        Ok(lexicon)
    }

    /// Pairs tiles that all look alike: by what their tilesets say of them, and then in their order.
    fn pair(&mut self, sheet: &Tileset, own: &[u32], theirs: &[(u32, Notes<'_>)], twin: Option<u32>) {
        /// Blank tiles come by the thousand, and any will do.
        const MOST_COMPARED: usize = 16;
        let likest = |place: usize, count: usize, is_alike: &dyn Fn(usize) -> bool| {
            (0..count.min(MOST_COMPARED)).min_by_key(|&other| (!is_alike(other), other.abs_diff(place)))
        };
        let agree = |one: usize, other: usize| Notes { tileset: sheet, id: own[one] }.agree_with(theirs[other].1);
        for (place, (number, _)) in theirs.iter().enumerate() {
            let found = likest(place, own.len(), &|one| place < MOST_COMPARED && agree(one, place));
            self.known.extend(found.map(|one| (*number, own[one] + 1)));
        }
        // The tilesets that a map had before it gained the sheet stay those to draw with.
        let comes_first = twin.is_none_or(|first_gid| theirs.iter().all(|own| own.0 < first_gid));
        for (place, &id) in own.iter().enumerate().filter(|_| comes_first) {
            if let Some(other) = likest(place, theirs.len(), &|other| place < MOST_COMPARED && agree(place, other)) {
                self.tiles[id as usize].1 = theirs[other].0;
            }
        }
    }

    /// The pack's tile for `gid` of the base, if it has one.
    pub fn in_pack(&self, gid: Gid) -> Option<Gid> {
        self.known.get(&gid.number()).map(|&number| gid.renumbered(number))
    }

    /// The base's tile for `gid` of the pack.
    pub fn in_base(&self, gid: Gid) -> Gid {
        self.tile(gid).map_or(Gid::EMPTY, |(_, number)| gid.renumbered(number))
    }

    /// The first tile of the pack that looks like its tile `gid`, flipped as that is.
    pub fn look(&self, gid: Gid) -> Gid {
        self.tile(gid).map_or(Gid::EMPTY, |(look, _)| gid.renumbered(look))
    }

    fn tile(&self, gid: Gid) -> Option<(Look, u32)> {
        self.tiles.get((gid.number() as usize).checked_sub(1)?).copied()
    }
}

/// What a tileset says of one tile.
#[derive(Clone, Copy)]
struct Notes<'a> {
    tileset: &'a Tileset,
    id: u32,
}

impl Notes<'_> {
    fn agree_with(self, other: Notes<'_>) -> bool {
        let sets = |own: Notes<'_>| -> Vec<String> {
            let having = own.tileset.wang_sets.iter().filter(|set| set.tiles.iter().any(|tile| tile.tile == own.id));
            having.map(|set| set.name.clone()).collect()
        };
        let data = |own: Notes<'_>| {
            let tile = own.tileset.tiles.get(&own.id).cloned().unwrap_or_default();
            (tile.class, tile.properties, tile.animation.len(), tile.shapes.len())
        };
        sets(self) == sets(other) && data(self) == data(other)
    }
}

/// Those that cannot be seen are all zero.
fn pixels(picture: &Image, area: Rect, key: Option<[u8; 3]>) -> Vec<[u8; 4]> {
    let seen = |pixel @ [red, green, blue, alpha]: [u8; 4]| {
        if alpha == 0 || alpha == u8::MAX && key == Some([red, green, blue]) { [0; 4] } else { pixel }
    };
    area.cells().map(|cell| seen(picture.pixels[picture.size.index(cell)])).collect()
}
