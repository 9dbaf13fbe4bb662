//! Gives every slice a cell of the sheet, and describes that sheet as a tileset.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::given;
use super::library::{Library, Slice, TileId};
use super::picture::Cut;
use super::sheet::{Sheet, SheetGeometry};
use super::tile_data::TAG;
use crate::error::{Error, Result};
use crate::format::{Extra, Frame, Gid, ImageRef, Properties, Tile, Tileset, Transformations, WangSet};
use crate::gather::Gather;
use crate::grid::Size;
use crate::limits::{Limits, within};
use crate::random::Seed;

/// A texture of 16,384 pixels a side holds this many tiles of 16.
const MOST_TILES: u64 = 1 << 20;

pub(super) struct Packer<'a> {
    library: &'a Library<'a>,
    /// The size of a tile in the sheet.
    pub tile_size: Size,
    cells: Vec<Option<Slice>>,
    gids: BTreeMap<Slice, Gid>,
}

/// What the tileset says besides its tiles.
pub(super) struct Terrains {
    pub sets: Vec<WangSet>,
    pub transformations: Transformations,
}

impl<'a> Packer<'a> {
    /// Packs `needed`, and the frames of their animations, after the cells `fixed`.
    pub fn new(
        library: &'a Library<'a>,
        fixed: Vec<Option<TileId>>,
        needed: BTreeSet<Slice>,
        factor: f64,
    ) -> Result<Self> {
        let enlarge = |side: i32| (f64::from(side) * factor.max(1.0)).round() as i32;
        let tile_size = Size::new(enlarge(library.grid.width), enlarge(library.grid.height));
        let cells: Vec<_> = fixed.into_iter().map(|tile| tile.map(Slice::Whole)).collect();
        let gids = cells.iter().zip(1..).filter_map(|(slice, gid)| Some(((*slice)?, Gid(gid)))).collect();
        let mut packer = Self { library, tile_size, cells, gids };
        packer.append(with_frames(library, needed)?);
        Ok(packer)
    }

    /// Keeps the gids of the given sheet. A slice of another tileset gets the gid of a tile that looks the same, or else
    /// a cell after the last.
    pub fn beside_given(library: &'a Library<'a>, needed: BTreeSet<Slice>) -> Result<Self> {
        let count = library.sources[given::SOURCE].shape().unwrap_or_default().area();
        within("tiles in the sheet", count as u64, MOST_TILES)?;
        let own = (0..count as u32).map(|id| Some(TileId { source: given::SOURCE, id })).collect();
        let mut packer = Self::new(library, own, BTreeSet::new(), 1.0)?;
        let mut foreign = with_frames(library, needed)?;
        foreign.retain(|slice| !packer.gids.contains_key(slice));
        if !foreign.is_empty() {
            let look = |slice: Slice| library.cut(slice)?.draw(library.grid, library.control);
            let mut alike: HashMap<_, Vec<Gid>> = HashMap::new();
            for (&slice, &gid) in &packer.gids {
                alike.entry(look(slice)?).or_default().push(gid);
            }
            for &slice in &foreign {
                let Some(gids) = alike.get(&look(slice)?) else { continue };
                let same_id = gids.iter().find(|gid| gid.0 == slice.tile().id + 1);
                packer.gids.insert(slice, *same_id.unwrap_or(&gids[0]));
            }
            packer.append(foreign);
        }
        Ok(packer)
    }

    fn append(&mut self, slices: BTreeSet<Slice>) {
        for slice in slices {
            self.gids.entry(slice).or_insert_with(|| {
                self.cells.push(Some(slice));
                Gid(self.cells.len() as u32)
            });
        }
    }

    pub fn grid(&self) -> Size {
        self.library.grid
    }

    /// Empty for a slice that was not packed.
    pub fn gid(&self, slice: Slice) -> Gid {
        self.gids.get(&slice).copied().unwrap_or_default()
    }

    /// What is said of the tile in the cell that `slice` was given, which may be another that looks the same.
    pub fn data_in_place_of(&self, slice: Slice) -> Option<&Tile> {
        let host = (*self.cells.get((self.gid(slice).0 as usize).checked_sub(1)?)?)?;
        self.library.data(host.tile())
    }

    /// The slices that were given the cell of another.
    pub fn lodgers(&self) -> impl Iterator<Item = Slice> {
        self.gids.iter().filter(|&(&slice, gid)| self.cells[gid.0 as usize - 1] != Some(slice)).map(|(&slice, _)| slice)
    }

    /// The tilesets that have a tile in the sheet.
    pub fn tilesets(&self) -> impl Iterator<Item = &Tileset> {
        let sources: BTreeSet<usize> = self.cells.iter().flatten().map(|slice| slice.tile().source).gather();
        sources.into_iter().map(|source| &*self.library.sources[source].tileset)
    }

    /// Whether the given sheet's file can be handed out as it is.
    pub fn can_copy(&self) -> bool {
        let source = &self.library.sources[given::SOURCE];
        let has_colour_key = source.tileset.image.as_ref().is_some_and(|image| image.transparent_colour.is_some());
        let is_png = matches!(&source.sheet, Some(Ok(picture)) if picture.bytes.starts_with(b"\x89PNG"));
        is_png && !has_colour_key && source.shape().is_some_and(|shape| shape.area() == self.cells.len())
    }

    /// The given sheet, unchanged, under the file name `name`.
    pub fn copy(&self, name: &str, terrains: Terrains) -> Result<Sheet> {
        let source = &self.library.sources[given::SOURCE];
        let picture = self.library.cut(Slice::Whole(TileId { source: given::SOURCE, id: 0 }))?.picture;
        let tileset = Tileset {
            name: source.tileset.name.clone(),
            margin: source.tileset.margin,
            spacing: source.tileset.spacing,
            image: Some(ImageRef { source: name.to_owned(), size: picture.size, transparent_colour: None }),
            ..self.tileset(source.shape().unwrap_or_default(), terrains)
        };
        Ok(Sheet::copied(tileset, picture))
    }

    /// A new sheet. With the file name of a given one, it keeps that name and those columns.
    pub fn pack(
        &self,
        given_name: Option<&str>,
        is_extruded: bool,
        terrains: Terrains,
        limits: &Limits,
    ) -> Result<Sheet> {
        let count = self.cells.len().max(1);
        within("tiles in the sheet", count as u64, MOST_TILES)?;
        let given_shape = given_name.and_then(|_| self.library.sources[given::SOURCE].shape());
        let columns = given_shape.map_or((count - 1).isqrt() + 1, |shape| shape.width as usize);
        let shape = Size::new(columns as i32, count.div_ceil(columns) as i32);
        let rim = i32::from(is_extruded);
        let side = |cells: i32, tile: i32| cells as u64 * (tile as u64 + 2 * rim as u64);
        let (width, height) = (side(shape.width, self.tile_size.width), side(shape.height, self.tile_size.height));
        within("pixels in the packed sheet", width.saturating_mul(height), limits.image_pixels.min(i32::MAX as u64))?;

        let cuts = self.cells.iter().map(|slice| slice.map(|slice| self.library.cut(slice)).transpose());
        let cuts = cuts.collect::<Result<Vec<_>>>()?;
        let geometry = SheetGeometry { grid: self.grid(), tile_size: self.tile_size, shape, rim };
        let name = match given_name {
            Some(_) => self.library.sources[given::SOURCE].tileset.name.clone(),
            None => format!("{}-{:08x}", self.first_source_name(), fingerprint(&cuts, geometry) >> 32),
        };
        let source = given_name.map_or_else(|| format!("{name}.png"), str::to_owned);
        let image = Some(ImageRef { source, size: geometry.size(), transparent_colour: None });
        let tileset = Tileset { name, margin: rim, spacing: 2 * rim, image, ..self.tileset(shape, terrains) };
        Ok(Sheet::packed(tileset, geometry, cuts))
    }

    /// In a form that is safe in any file name and URL.
    fn first_source_name(&self) -> String {
        let name =
            self.cells.iter().flatten().next().map(|slice| &self.library.sources[slice.tile().source].tileset.name);
        let words = name.into_iter().flat_map(|name| name.split(|letter: char| !letter.is_ascii_alphanumeric()));
        let name: String =
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").chars().take(40).collect();
        if name.is_empty() { "tiles".to_owned() } else { name }
    }

    fn tileset(&self, shape: Size, terrains: Terrains) -> Tileset {
        let tiles = self.cells.iter().zip(0..).filter_map(|(slice, id)| Some((id, self.tile((*slice)?)?)));
        let mut tileset = Tileset {
            tile_size: self.tile_size,
            columns: shape.width as u32,
            tile_count: shape.area() as u32,
            tiles: tiles.collect(),
            wang_sets: terrains.sets,
            transformations: terrains.transformations,
            ..Tileset::default()
        };
        let properties = self.tilesets().flat_map(|source| &source.properties).cloned();
        tileset.properties.add_missing(&Properties(properties.collect()));
        if let Some(class) = self.tilesets().find_map(|source| source.extras.stated("class")) {
            tileset.extras.set("class", Extra::Text(class.to_owned()));
        }
        tileset
    }

    /// The extra data of a slice, if it has any.
    fn tile(&self, slice: Slice) -> Option<Tile> {
        let mut tile = Tile { image: None, image_area: None, ..self.library.data(slice.tile())?.clone() };
        let frame = |frame: &Frame| {
            Some(Frame { tile: self.gid(self.library.frame(slice, frame.tile)).0.checked_sub(1)?, ..*frame })
        };
        tile.animation = tile.animation.iter().filter_map(frame).collect();
        if let Slice::Part { is_bare, .. } = slice {
            tile.properties.0.retain(|property| !is_bare && property.name != TAG);
            tile.class.retain(|_| !is_bare);
            tile.shapes.retain(|_| slice.keeps_shapes());
        }
        for shape in &mut tile.shapes {
            let Cut { area, place, .. } = self.library.cut(slice).ok().filter(|cut| !cut.area.is_empty())?;
            shape.rescale(area.size(), place.size());
            (shape.x, shape.y) = (shape.x + f64::from(place.x), shape.y + f64::from(place.y));
        }
        tile.shapes.iter_mut().for_each(|shape| shape.rescale(self.grid(), self.tile_size));
        (tile != Tile::default()).then_some(tile)
    }
}

fn with_frames(library: &Library<'_>, mut slices: BTreeSet<Slice>) -> Result<BTreeSet<Slice>> {
    let mut waiting: Vec<Slice> = slices.iter().copied().collect();
    while let Some(slice) = waiting.pop() {
        let tile = slice.tile();
        for frame in library.data(tile).into_iter().flat_map(|data| &data.animation) {
            let frame = library.frame(slice, frame.tile);
            if slices.insert(frame) {
                let file = &library.sources[tile.source].tileset.file;
                let blame = |error: Error| error.in_part(format!("the animation of tile {}", tile.id)).in_file(file);
                library.size_of(frame.tile()).map_err(blame)?;
                within("tiles in the sheet", slices.len() as u64, MOST_TILES)?;
                waiting.push(frame);
            }
        }
    }
    Ok(slices)
}

/// A number that differs when the sheet's pixels do, and does not depend on where the art is stored.
fn fingerprint(cuts: &[Option<Cut>], SheetGeometry { tile_size, shape, rim, .. }: SheetGeometry) -> u64 {
    let of_cut = |cut: &Cut| {
        let Cut { picture, area, transparent_colour, flips, place, tint } = cut;
        let stretched = if cut.is_stretched() { place.size() } else { Size::default() };
        let key = transparent_colour.map_or(0, |[red, green, blue]| i32::from_be_bytes([1, red, green, blue]));
        let look = [picture.checksum as i32, key, *flips as i32, i32::from_be_bytes(*tint)];
        [look, [area.x, area.y, area.width, area.height], [place.x, place.y, stretched.width, stretched.height]]
    };
    let numbers = cuts.iter().flat_map(|cut| cut.as_ref().map(of_cut).unwrap_or_default()).flatten();
    let numbers = numbers.chain([tile_size.width, tile_size.height, shape.width, rim]);
    numbers.fold(Seed(0), |hash, number| hash.numbered(u64::from(number as u32))).0
}
