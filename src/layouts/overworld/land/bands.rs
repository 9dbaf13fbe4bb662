//! The terrains of a landscape in one order, in which each shares tiles with the next.
//!
//! That order is what makes any Wang set usable. Where no tile has a cell's corners, some of them step down that order
//! until one has. Steps go one way and end at the lowest terrain, so mending always ends, and it leaves no seam.

use std::collections::BTreeMap;
use std::sync::Arc;

use pathfinding::prelude::dijkstra;

use crate::config::Band;
use crate::control::Control;
use crate::error::{Code, Error, Result, nearest};
use crate::grid::{Cell, Rect};
use crate::pack::{Brush, Choice, Colour, Palette, TerrainSet};
use crate::tiling::{AutoTiler, Corners, TerrainIndex, Variants};

/// The mixed tiles of two colours without the diagonals: enough to draw any outline.
const USUAL_TILES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BandTerrain {
    pub colour: Colour,
    /// 0 for a terrain that only joins two bands.
    pub share: f64,
    pub is_walkable: bool,
}

/// A corner holds a position in `terrains`.
pub(super) struct Bands<'a> {
    pub set: &'a Arc<TerrainSet>,
    pub terrains: Vec<BandTerrain>,
}

impl<'a> Bands<'a> {
    pub fn new(bands: &[Band], palette: &'a Palette) -> Result<Self> {
        let set = set_of(bands, palette)?;
        let total: f64 = bands.iter().map(|band| band.share).sum();
        if total <= 0.0 {
            return Err(Error::invalid(Code::BadValue, "no band has a share above 0").at("/terrain/bands"));
        }
        let of_band = |band: &Band| BandTerrain {
            colour: set.colour(&band.name).unwrap_or(0),
            share: band.share / total,
            is_walkable: band.walkable,
        };
        let bands: Vec<BandTerrain> = bands.iter().map(of_band).collect();
        let mut terrains = vec![bands[0]];
        for pair in bands.windows(2) {
            let way = joining(set, pair[0].colour, pair[1].colour)
                .ok_or_else(|| unjoined(set, pair[0].colour, pair[1].colour))?;
            let between = way.iter().skip(1).take(way.len().saturating_sub(2)).map(|&colour| {
                let as_band = bands.iter().find(|band| band.colour == colour).map(|band| band.is_walkable);
                BandTerrain {
                    colour,
                    share: 0.0,
                    is_walkable: as_band.unwrap_or(pair[0].is_walkable || pair[1].is_walkable),
                }
            });
            terrains.extend(between.chain([pair[1]]));
        }
        crate::limits::within(
            "terrains, with those that join the bands,",
            terrains.len() as u64,
            TerrainIndex::MAX.into(),
        )?;
        let order = Self { set, terrains };
        let tiler = AutoTiler::new(set, &order.colours(), Variants::default());
        let is_band = |&terrain: &TerrainIndex| terrain == 0 || order.terrains[usize::from(terrain)].share > 0.0;
        (0..order.terrains.len() as TerrainIndex)
            .filter(is_band)
            .try_for_each(|terrain| tiler.tile([terrain; 4], Cell::default()).map(drop))?;
        Ok(order)
    }

    pub fn colours(&self) -> Vec<Colour> {
        self.terrains.iter().map(|terrain| terrain.colour).collect()
    }

    pub fn is_walkable(&self, terrain: TerrainIndex) -> bool {
        self.terrains[usize::from(terrain)].is_walkable
    }

    pub fn name(&self, terrain: TerrainIndex) -> &str {
        self.set.colour_name(self.terrains[usize::from(terrain)].colour)
    }

    pub fn fill(&self, terrain: TerrainIndex) -> Option<&'a Choice> {
        self.set.tiles.get(&[self.terrains[usize::from(terrain)].colour; 4])
    }

    /// The terrain of the band that the config key at `pointer` names.
    pub fn named(&self, name: &str, pointer: &str) -> Result<TerrainIndex> {
        self.widest(|terrain| self.set.colour_name(terrain.colour) == name).ok_or_else(|| {
            let names: Vec<&str> = self.terrains.iter().map(|terrain| self.set.colour_name(terrain.colour)).collect();
            Error::invalid(Code::UnknownTerrain, format!("\"{name}\" is no band"))
                .at(pointer)
                .with_hint(format!("use one of {}", names.join(", ")))
        })
    }

    pub fn widest_walkable(&self) -> Result<TerrainIndex> {
        let none = || {
            Error::invalid(Code::BadValue, "no band is walkable, so a player has nowhere to start").at("/terrain/bands")
        };
        self.widest(|terrain| terrain.is_walkable).ok_or_else(none)
    }

    /// The highest of the unwalkable terrains at the low end.
    pub fn shallows(&self) -> Option<TerrainIndex> {
        self.terrains
            .iter()
            .take_while(|terrain| !terrain.is_walkable)
            .count()
            .checked_sub(1)
            .map(|terrain| terrain as TerrainIndex)
    }

    /// The terrain that the edge tiles of `road` show beside it.
    pub fn roadside_of(&self, road: &Brush) -> Result<TerrainIndex> {
        let (own, beside) = (road.set.colour_name(road.inside), road.set.colour_name(road.outside));
        self.widest(|terrain| terrain.is_walkable && self.set.colour_name(terrain.colour) == beside).ok_or_else(|| {
            Error::invalid(
                Code::UnjoinedTerrains,
                format!("the road \"{own}\" has tiles that meet \"{beside}\", which is no walkable band"),
            )
            .at("/terrain/path")
            .with_hint(format!("add \"{beside}\" to the bands, or name a band that the road meets as terrain.ground"))
        })
    }

    /// Lowers corners until the set has a tile for every cell.
    pub fn mend(&self, corners: &mut Corners, control: &Control) -> Result<()> {
        let (tiler, size) = (AutoTiler::new(self.set, &self.colours(), Variants::default()), corners.cells());
        let mut repairs: BTreeMap<[TerrainIndex; 4], [TerrainIndex; 4]> = BTreeMap::new();
        let mut pending = Vec::new();
        for y in 0..size.height {
            control.check()?;
            let row = Rect::new(0, y, size.width, 1).cells();
            pending.extend(row.filter(|&cell| tiler.choice(corners.of(cell)).is_none()));
            while let Some(cell) = pending.pop() {
                let terrains = corners.of(cell);
                if tiler.choice(terrains).is_some() {
                    continue;
                }
                let repaired = *repairs.entry(terrains).or_insert_with(|| self.repair(terrains));
                for (corner, terrain) in Rect::new(cell.x, cell.y, 2, 2).cells().zip(repaired) {
                    if std::mem::replace(&mut corners.0[corner], terrain) != terrain {
                        // Later rows have their turn anyway.
                        let sharing = Rect::new(corner.x - 1, corner.y - 1, 2, 2).cells();
                        pending.extend(sharing.filter(|&other| size.contains(other) && other.y <= y));
                    }
                }
            }
        }
        Ok(())
    }

    /// The corners of a tile that lie at or below `terrains`. The highest corners give way first: spreading the lowest
    /// terrain instead would bring the same clash to the next cell, and so on along a whole border.
    fn repair(&self, terrains: [TerrainIndex; 4]) -> [TerrainIndex; 4] {
        let lowered = |colours: &[Colour; 4]| {
            let terrain_at = |corner: usize| {
                self.terrains[..=usize::from(terrains[corner])]
                    .iter()
                    .rposition(|terrain| terrain.colour == colours[corner])
            };
            Some(
                [terrain_at(0)?, terrain_at(1)?, terrain_at(2)?, terrain_at(3)?].map(|terrain| terrain as TerrainIndex),
            )
        };
        let height = |&terrains: &[TerrainIndex; 4]| {
            let mut ascending = terrains;
            ascending.sort_unstable();
            ascending
        };
        self.set.tiles.keys().filter_map(lowered).max_by_key(height).unwrap_or([0; 4])
    }

    fn widest(&self, test: impl Fn(&BandTerrain) -> bool) -> Option<TerrainIndex> {
        let passing = (0..).zip(&self.terrains).filter(|(_, terrain)| test(terrain));
        passing.max_by(|a, b| a.1.share.total_cmp(&b.1.share)).map(|(terrain, _)| terrain)
    }
}

/// The Wang set that has the colours of all `bands`.
fn set_of<'a>(bands: &[Band], palette: &'a Palette) -> Result<&'a Arc<TerrainSet>> {
    let knows = |set: &TerrainSet, band: &Band| set.colour(&band.name).is_some();
    if let Some((index, band)) =
        bands.iter().enumerate().find(|(_, band)| !palette.terrains.iter().any(|set| knows(set, band)))
    {
        let known = palette.terrains.iter().flat_map(|set| &set.colours).map(String::as_str);
        let hint = nearest(&band.name, known)
            .map_or("list a tileset with a corner Wang set under tilesets".to_owned(), |name| {
                format!("the nearest name is \"{name}\"")
            });
        let error = Error::invalid(Code::UnknownTerrain, format!("no Wang set has the colour \"{}\"", band.name));
        return Err(error.at(format!("/terrain/bands/{index}/name")).with_hint(hint));
    }
    let known_from_the_start = |set: &&Arc<TerrainSet>| bands.iter().take_while(|band| knows(set, band)).count();
    let best = palette.terrains.iter().rev().max_by_key(known_from_the_start);
    match best.map(|set| (set, known_from_the_start(&set))) {
        Some((set, known)) if known == bands.len() => Ok(set),
        other => {
            let stranger = other.map_or(0, |(_, known)| known);
            let message = format!(
                "\"{}\" and \"{}\" are in different Wang sets, so nothing joins them",
                bands[0].name, bands[stranger].name
            );
            Err(Error::invalid(Code::UnjoinedTerrains, message)
                .at("/terrain/bands")
                .with_hint("take all bands from one set"))
        }
    }
}

/// The colours from `from` to `to`, both included, of which each shares tiles with the next.
fn joining(set: &TerrainSet, from: Colour, to: Colour) -> Option<Vec<Colour>> {
    let meeting = |&colour: &Colour| {
        let mut tiles: BTreeMap<Colour, usize> = BTreeMap::new();
        for corners in set.tiles.keys().filter(|corners| corners.contains(&colour) && !corners.contains(&0)) {
            let mut others = corners.iter().filter(|&&other| other != colour);
            if let Some(&other) = others.next().filter(|&other| others.all(|third| third == other)) {
                *tiles.entry(other).or_default() += 1;
            }
        }
        // A detour through whole sets of tiles keeps more of an outline than a pair that has only a few.
        tiles.into_iter().map(|(other, count)| (other, 1 + USUAL_TILES.saturating_sub(count)))
    };
    dijkstra(&from, meeting, |&colour| colour == to).map(|(way, _)| way)
}

fn unjoined(set: &TerrainSet, low: Colour, high: Colour) -> Error {
    if let Some(error) = set.edge_set_fault() {
        return error.with_code(Code::UnjoinedTerrains).at("/terrain/bands");
    }
    let (low, high) = (set.colour_name(low), set.colour_name(high));
    Error::invalid(
        Code::UnjoinedTerrains,
        format!("no tiles of the Wang set \"{}\" lead from \"{low}\" to \"{high}\"", set.name),
    )
    .at("/terrain/bands")
    .in_file(&set.file)
    .with_hint("mark tiles that have both, or that join each to a third terrain")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Gid;
    use crate::grid::Size;
    use crate::random::Seed;

    /// The colours a to d. Each of `pairs` has the usual tiles, which lack the diagonals.
    fn palette(pairs: &[(Colour, Colour)]) -> Palette {
        let shapes = |&(low, high): &(Colour, Colour)| {
            let usual = (0..16).filter(|bits| ![0b1001, 0b0110].contains(bits));
            usual.map(move |bits| [0, 1, 2, 3].map(|corner| if bits >> corner & 1 == 1 { high } else { low }))
        };
        let corners = pairs.iter().flat_map(shapes).chain((1..=4).map(|colour| [colour; 4]));
        let tiles = corners.map(|corners| (corners, Choice::even([Gid(1)]))).collect();
        let set = TerrainSet { colours: ["a", "b", "c", "d"].map(String::from).into(), tiles, ..TerrainSet::default() };
        Palette { terrains: vec![Arc::new(set)], ..Palette::default() }
    }

    fn bands(names: &str) -> Vec<Band> {
        names.chars().map(|name| Band { name: name.into(), share: 0.2, walkable: true }).collect()
    }

    #[test]
    fn the_terrain_that_joins_two_bands_goes_between_them() {
        let star = palette(&[(4, 1), (4, 2), (4, 3)]);
        assert_eq!(Bands::new(&bands("abcd"), &star).unwrap().colours(), [1, 4, 2, 4, 3, 4]);
    }

    #[test]
    fn bands_that_nothing_joins_are_named() {
        let error = Bands::new(&bands("abc"), &palette(&[(1, 2), (3, 4)])).err().unwrap();
        assert!(error.message().contains("from \"b\" to \"c\""), "{error}");
    }

    #[test]
    fn where_three_terrains_meet_the_lowest_does_not_spread() {
        let triangle = palette(&[(1, 2), (2, 3), (1, 3)]);
        let mut corners = Corners::new(Size::new(20, 20), 2);
        corners.0.fill(Rect::new(0, 0, 21, 8), 1);
        corners.0.fill(Rect::new(9, 0, 2, 21), 0);
        Bands::new(&bands("abc"), &triangle).unwrap().mend(&mut corners, &Control::default()).unwrap();
        assert_eq!(corners.0.values().iter().filter(|&&terrain| terrain == 0).count(), 2 * 21);
    }

    #[test]
    fn mending_makes_any_corners_drawable() {
        let star = palette(&[(4, 1), (4, 2), (4, 3)]);
        let order = Bands::new(&bands("abcd"), &star).unwrap();
        for seed in (0..20).map(Seed) {
            let mut corners = Corners::new(Size::new(24, 24), 5);
            let mut random = seed.stream("corners");
            corners
                .0
                .values_mut()
                .iter_mut()
                .for_each(|terrain| *terrain -= if random.chance(0.03) { random.below(6) as TerrainIndex } else { 0 });
            order.mend(&mut corners, &Control::default()).unwrap();
            assert!(AutoTiler::new(order.set, &order.colours(), Variants::default()).paint_all(&corners).is_ok());
            assert!(corners.0.values().iter().any(|&terrain| terrain > 1), "the high ground was worn away");
        }
    }
}
