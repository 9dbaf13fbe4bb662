//! Makes the palette from Wang sets, tags, pools and the gids of the config.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::composite::PaletteLayers;
use super::library::{Slice, TileId};
use super::packer::Packer;
use super::settings::{PackSettings, SpotArtSettings};
use super::tags::{self, CONCAVE, FILL, SIDES, Tags, TerrainPart};
use super::wang::{INNER_WALLS, OUTER_WALLS};
use super::{Brush, Choice, Colour, FaceTiles, FrameTiles, Palette, SpotArt, TerrainSet};
use crate::control::Control;
use crate::conventions::layer::PATH;
use crate::error::{Code, Error, Result, Warning, nearest, pointer_to};
use crate::format::Gid;

const FRAME_SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
const FRAME_CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

type Tiles = BTreeMap<[Colour; 4], Choice>;

pub(super) struct PaletteBuilder<'a> {
    pub settings: &'a PackSettings,
    pub packer: &'a Packer<'a>,
    pub tags: &'a Tags,
    pub palettes: &'a PaletteLayers,
    /// The tile that each gid of the config stands for.
    pub config_tiles: &'a BTreeMap<u32, TileId>,
    /// The file of each source.
    pub files: Vec<&'a str>,
    pub control: &'a Control,
    pub warnings: &'a mut Vec<Warning>,
    /// The sets in use that no Wang set stands for.
    pub made: Vec<Arc<TerrainSet>>,
}

impl PaletteBuilder<'_> {
    pub fn build(&mut self, wang_sets: Vec<TerrainSet>) -> Result<Palette> {
        // Tags win over a Wang set of their name if they give a side and a concave corner.
        let has_any = |set: &TerrainSet, parts: &[TerrainPart]| {
            parts.iter().any(|part| part.corners != FILL && set.tiles.contains_key(&part.corners))
        };
        let (full, partial): (Vec<_>, Vec<_>) =
            self.tagged_sets().partition(|set| has_any(set, &SIDES) && has_any(set, &CONCAVE));
        let of_wang_sets = full.len()..full.len() + wang_sets.len();
        let terrains: Vec<_> = full.into_iter().chain(wang_sets).chain(partial).map(Arc::new).collect();
        let is_wang = |brush: &Brush| terrains[of_wang_sets.clone()].iter().any(|set| Arc::ptr_eq(set, &brush.set));

        let mut palette = Palette { terrains: terrains.clone(), ..Palette::default() };
        palette.grounds = self.grounds(&palette)?;
        palette.ground_variations = self.ground_variations();
        palette.frame = self.frame();
        palette.wall_top = self.tagged(tags::WALL_TOP);
        palette.path = self.path(&palette)?;
        for spot in &self.settings.spots {
            self.control.check()?;
            let own = palette.find_brush(spot.terrain(), self.settings.ground_colour.as_deref());
            let art = self.spot(spot, own.as_ref().map(|brush| (brush, is_wang(brush))), &palette)?;
            palette.spots.insert(spot.key.clone(), art);
        }
        let in_use = palette.path.iter().chain(palette.spots.values().filter_map(|spot| spot.ring.as_ref()));
        self.made =
            in_use.filter(|brush| !is_wang(brush) && brush.has_edges()).map(|brush| Arc::clone(&brush.set)).collect();
        Ok(palette)
    }

    fn gid(&self, tile: TileId) -> Gid {
        self.packer.gid(Slice::Whole(tile))
    }

    fn tagged(&self, tag: &str) -> Option<Gid> {
        self.tags.one(tag).map(|tile| self.gid(tile))
    }

    /// None for 0.
    fn configured(&self, gid: u32) -> Option<Gid> {
        self.config_tiles.get(&gid).map(|&tile| Gid(gid).renumbered(self.gid(tile).0))
    }

    fn all_configured(&self, gids: &[u32]) -> Vec<Gid> {
        gids.iter().filter_map(|&gid| self.configured(gid)).collect()
    }

    fn pool(&self, tiles: &BTreeSet<(TileId, u32)>) -> Vec<Gid> {
        tiles.iter().map(|&(tile, flips)| Gid(self.gid(tile).0 | flips)).collect()
    }

    fn tagged_sets(&self) -> impl Iterator<Item = TerrainSet> + use<> {
        let mut sets = BTreeMap::new();
        for (tag, tile) in self.tags.iter() {
            let Some((name, part)) = TerrainPart::of_tag(tag) else { continue };
            let set = sets.entry(name.to_owned()).or_insert_with(|| TerrainSet {
                file: self.files[tile.source].to_owned(),
                ..one_colour(name, Tiles::new())
            });
            set.tiles.insert(part.corners, Choice::even([self.gid(tile)]));
        }
        sets.into_values()
    }

    fn grounds(&self, palette: &Palette) -> Result<Vec<Choice>> {
        if let Some(name) = &self.settings.ground_colour {
            let brush = palette.brush(name, None, "/terrain/ground")?;
            return Ok(vec![brush.require_fill().map_err(|error| error.at("/terrain/ground"))?.clone()]);
        }
        let keys = &self.settings.art.gids;
        let mut gids = self.all_configured(&keys.ground_tiles);
        if let Some(gid) = self.configured(keys.ground_tile).filter(|_| gids.len() < 2) {
            gids = vec![gid];
        }
        if gids.is_empty() {
            gids = self.tags.all(tags::GROUND).iter().map(|&tile| self.gid(tile)).collect();
        }
        Ok(gids.into_iter().map(|gid| Choice::even([gid])).collect())
    }

    fn ground_variations(&self) -> Vec<Gid> {
        let tagged = self.tags.all(tags::GROUND_VARIATION).iter().map(|&tile| self.gid(tile)).collect();
        let pools = [
            self.all_configured(&self.settings.art.gids.random_ground_tiles),
            self.pool(&self.palettes.ground_pool),
            tagged,
        ];
        pools.into_iter().find(|pool| !pool.is_empty()).unwrap_or_default()
    }

    fn frame(&mut self) -> FrameTiles {
        let keys = &self.settings.art.gids;
        self.warn_of_unknown(&keys.borders_tiles, "/bordersTiles", &[FRAME_SIDES, FRAME_CORNERS].concat());
        self.warn_of_unknown(&keys.border_inner_corners_tiles, "/borderInnerCornersTiles", &FRAME_CORNERS);
        let tile = |gids: &BTreeMap<String, u32>, prefix: &str, name: &str| {
            gids.get(name).and_then(|&gid| self.configured(gid)).or_else(|| self.tagged(&format!("{prefix}{name}")))
        };
        let side = |name| {
            tile(&keys.borders_tiles, tags::FRAME, name).or(self.configured(keys.border_tile)).unwrap_or_default()
        };
        let [top, right, bottom, left] = FRAME_SIDES.map(side);
        let corners = FRAME_CORNERS.map(|name| tile(&keys.borders_tiles, tags::FRAME, name).unwrap_or_default());
        let cap = |name| tile(&keys.border_inner_corners_tiles, tags::FRAME_CAP, name).unwrap_or_default();
        let corners = (!corners.contains(&Gid::EMPTY)).then_some(corners);
        FrameTiles { top, right, bottom, left, corners, inner_corners: FRAME_CORNERS.map(cap) }
    }

    fn warn_of_unknown(&mut self, gids: &BTreeMap<String, u32>, pointer: &str, known: &[&str]) {
        for key in gids.keys().filter(|key| !known.contains(&key.as_str())) {
            self.warn_of_key(key, pointer, known.iter().copied());
        }
    }

    fn warn_of_key<'k>(&mut self, key: &str, pointer: &str, known: impl Iterator<Item = &'k str>) {
        let nearest = nearest(key, known).unwrap_or_default();
        self.warnings.push(Warning::unknown_key(nearest).at(pointer_to(pointer, key)));
    }

    fn warn_of_edge_set(&mut self, brush: Option<&Brush>, pointer: Option<String>) {
        let warning = brush.and_then(|brush| brush.set.edge_set_fault()).map(Error::into_warning);
        self.warnings.extend(warning.map(|warning| Warning { pointer, ..warning }));
    }

    /// The tiles that the keys `surroundingTiles` and `corners` of the object at `parent` give.
    fn keyed_tiles(&mut self, sides: &BTreeMap<String, u32>, corners: &BTreeMap<String, u32>, parent: &str) -> Tiles {
        let mut tiles = Tiles::new();
        for (name, gids, parts) in [("surroundingTiles", sides, &SIDES[..]), ("corners", corners, &CONCAVE[..])] {
            for (key, &gid) in gids {
                match TerrainPart::of_key(parts, key) {
                    Some(part) => tiles.extend(self.configured(gid).map(|gid| (part.corners, Choice::even([gid])))),
                    None => self.warn_of_key(key, &pointer_to(parent, name), parts.iter().map(|part| part.position)),
                }
            }
        }
        tiles
    }

    fn path(&mut self, palette: &Palette) -> Result<Option<Brush>> {
        let (keys, ground) = (&self.settings.art.gids, self.settings.ground_colour.as_deref());
        if let Some(name) = &self.settings.path_colour {
            let brush = palette.brush(name, ground, "/terrain/path")?;
            brush.require_fill().map_err(|error| error.at("/terrain/path"))?;
            return Ok(Some(brush));
        }
        let keyed = self.keyed_tiles(&keys.surrounding_tiles, &keys.corners, "");
        let tagged = self.tagged(tags::PATH);
        let brush = if keyed.is_empty() {
            palette.find_brush(PATH, ground).or_else(|| palette.brush_filled_with(tagged?, ground))
        } else {
            Some(brush_of(one_colour(PATH, keyed)))
        };
        self.warn_of_edge_set(brush.as_ref(), None);
        // The anchor tile of elements from other art must not pave a road that has a fill of its own.
        let tagged_in = self.tags.one(tags::PATH).map(|tile| self.files[tile.source]);
        let is_of_other_art = |brush: &Brush| brush.fill().is_some() && Some(brush.set.file.as_str()) != tagged_in;
        let tagged = tagged.filter(|_| !brush.as_ref().is_some_and(is_of_other_art));
        Ok(match (brush, self.configured(keys.path_tile).or(tagged)) {
            (Some(brush), Some(gid)) if brush.fill().is_some_and(|fill| fill.gids().any(|own| own == gid)) => {
                Some(brush)
            }
            (Some(brush), Some(gid)) => Some(refilled(&brush, &brush.set.name, Choice::even([gid]))),
            (None, Some(gid)) => Some(brush_of(one_colour(PATH, Tiles::from([(FILL, Choice::even([gid]))])))),
            (brush, None) => brush.filter(|brush| brush.fill().is_some()),
        })
    }

    /// `own` is the terrain that the spot names, and whether that is a Wang set.
    fn spot(&mut self, spot: &SpotArtSettings, own: Option<(&Brush, bool)>, palette: &Palette) -> Result<SpotArt> {
        let name = spot.terrain();
        let keyed = self.keyed_tiles(&spot.sides, &spot.corners, &pointer_to("/groundSpots", &spot.key));
        self.warn_of_edge_set(own.map(|(brush, _)| brush), Some(pointer_to("/groundSpots", &spot.key)));
        let given = spot.fill.and_then(|gid| self.configured(gid)).map(|gid| Choice::even([gid]));
        let fill = match own {
            Some((brush, true)) => brush.fill().cloned().or(given),
            Some((brush, false)) if spot.fill == Some(0) => brush.fill().cloned(),
            _ => given.or_else(|| keyed.get(&FILL).cloned()),
        };
        let mut variations = self.all_configured(&spot.variations);
        if variations.is_empty() {
            variations.extend(
                self.settings
                    .art
                    .gids
                    .elements_variations
                    .get(name)
                    .into_iter()
                    .flat_map(|gids| self.all_configured(gids)),
            );
            variations.extend(self.palettes.spot_pools.get(name).into_iter().flat_map(|tiles| self.pool(tiles)));
        }
        if own.is_none()
            && spot.tiles_key.is_some()
            && fill.is_none()
            && keyed.is_empty()
            && variations.is_empty()
            && !self.settings.is_interior
        {
            let message = format!(
                "no Wang set or tags are named \"{name}\", so the spot shows the ground; {}",
                palette.hint_for(name)
            );
            self.warnings.push(Warning::new(Code::UnknownTerrain, message).at(spot.pointer("tilesKey")));
        }

        let mut art = SpotArt { fill, ring: None, inner_face: None, outer_face: None, variations };
        if spot.has_ring {
            let keyed = brush_of(one_colour(name, keyed));
            let edges = [own.map(|(brush, _)| brush), Some(&keyed), palette.path.as_ref()]
                .into_iter()
                .flatten()
                .find(|brush| brush.has_edges());
            let fill = art.fill.as_ref().or(palette.grounds.first());
            art.ring = edges.map(|brush| match fill {
                Some(fill) if brush.fill() != Some(fill) => refilled(brush, name, fill.clone()),
                _ => brush.clone(),
            });
        }
        let face = |is_wanted: bool, ending: &str| -> Result<Option<FaceTiles>> {
            if is_wanted { palette.face(&format!("{name}{ending}")) } else { Ok(None) }
        };
        (art.inner_face, art.outer_face) =
            (face(spot.has_inner_walls, INNER_WALLS)?, face(spot.has_outer_walls, OUTER_WALLS)?);
        let needs = [
            (spot.has_ring && art.ring.is_none(), "applyCornersTiles", ""),
            (spot.has_inner_walls && art.inner_face.is_none(), "borderInnerWalls", INNER_WALLS),
            (spot.has_outer_walls && art.outer_face.is_none(), "borderOuterWalls", OUTER_WALLS),
        ];
        for (_, key, ending) in needs.into_iter().filter(|&(is_unmet, ..)| is_unmet) {
            let edge_set = own.filter(|_| ending.is_empty()).and_then(|(brush, _)| brush.set.edge_set_fault());
            if let Some(error) = edge_set.filter(|_| !self.settings.is_interior) {
                return Err(error.with_code(Code::UnknownTerrain).at(spot.pointer(key)));
            }
            let message =
                format!("the spot \"{}\" needs the Wang set \"{name}{ending}\", which the art lacks", spot.key);
            if !self.settings.is_interior {
                let hint = palette.hint_for(&format!("{name}{ending}"));
                return Err(Error::invalid(Code::UnknownTerrain, message).at(spot.pointer(key)).with_hint(hint));
            }
            let message = format!("in an interior, {message}; set groundSpots to null in associationsProperties");
            self.warnings.push(Warning::new(Code::UnknownTerrain, message).at(spot.pointer(key)));
        }
        Ok(art)
    }
}

fn one_colour(name: &str, tiles: Tiles) -> TerrainSet {
    TerrainSet { name: name.to_owned(), colours: vec![name.to_owned()], tiles, ..TerrainSet::default() }
}

fn brush_of(set: TerrainSet) -> Brush {
    Brush { set: Arc::new(set), inside: 1, outside: 0 }
}

/// The edges of `brush` around another fill.
fn refilled(brush: &Brush, name: &str, fill: Choice) -> Brush {
    let mut set = TerrainSet { name: name.to_owned(), marks_only_edges: false, ..TerrainSet::clone(&brush.set) };
    set.tiles.insert([brush.inside; 4], fill);
    Brush { set: Arc::new(set), ..*brush }
}
