//! Terrain sets: tiles looked up by the colours at their four corners.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::error::{Code, Error, Result};
use crate::format::Gid;
use crate::gather::Gather;
use crate::random::scale;

/// A terrain of one set, from 1. 0 is the absence of any: whatever lies beneath shows.
pub(crate) type Colour = u8;

/// The tiles of a Wang set, or of the tile tags or config keys that stand for one.
#[derive(Clone, Debug, Default)]
pub(crate) struct TerrainSet {
    pub name: String,
    /// The asset path of the file that defines it; empty if the config does.
    pub file: String,
    /// The names of the colours 1, 2, and so on.
    pub colours: Vec<String>,
    /// By the colours at the top left, top right, bottom left and bottom right. Permitted flips are among them.
    pub tiles: BTreeMap<[Colour; 4], Choice>,
    /// The tiles of an edge or mixed set, by their whole Wang ids. Permitted flips are among them.
    pub by_id: BTreeMap<[Colour; 8], Choice>,
    /// It is a Wang set that has tiles, but none that its corners tell.
    pub marks_only_edges: bool,
}

impl TerrainSet {
    pub fn colour(&self, name: &str) -> Option<Colour> {
        self.colours.iter().position(|colour| colour == name).map(|index| index as Colour + 1)
    }

    pub fn colour_name(&self, colour: Colour) -> &str {
        colour.checked_sub(1).and_then(|index| self.colours.get(usize::from(index))).map_or("nothing", String::as_str)
    }

    /// The error for a set that is no use because it marks only edges.
    pub fn edge_set_fault(&self) -> Option<Error> {
        self.marks_only_edges.then(|| {
            let message = format!("the Wang set \"{}\" marks only edges, and this terrain is drawn by corners", self.name);
            let hint = "make it a corner set in Tiled; edge sets serve for the trails, fences and walls of the layout outdoors";
            Error::invalid(Code::MissingTerrainTile, message).in_file(&self.file).with_hint(hint)
        })
    }

    /// The error for a tile that is needed and not there.
    pub fn lacks(&self, corners @ [a, b, c, d]: [Colour; 4]) -> Error {
        if let Some(error) = self.edge_set_fault() {
            return error;
        }
        let name = |colour| match self.colour_name(colour) {
            "" => format!("colour {colour}"),
            name => name.to_owned(),
        };
        let [top_left, top_right, bottom_left, bottom_right] = corners.map(name);
        let message = format!(
            "the terrain set \"{}\" has no tile with {top_left} at the top left, {top_right} at the top right, \
             {bottom_left} at the bottom left and {bottom_right} at the bottom right (Wang id 0,{b},0,{d},0,{c},0,{a})",
            self.name
        );
        let hint = "add that tile to the Wang set, the tile tags, or surroundingTiles and corners";
        Error::invalid(Code::MissingTerrainTile, message).in_file(&self.file).with_hint(hint)
    }
}

/// Tiles that can stand for each other, each as likely as its weight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice {
    /// Each tile with the sum of the weights up to and including its own.
    tiles: Vec<(Gid, u64)>,
    /// With several tiles: the one that each value of the top byte of the bits selects, or none if the rest decides.
    by_top_byte: Vec<Gid>,
}

impl Choice {
    /// From tiles and their probabilities as Tiled gives them.
    pub fn weighted(tiles: impl IntoIterator<Item = (Gid, f64)>) -> Self {
        let mut total = 0;
        let running = |(gid, probability): (Gid, f64)| {
            total += (probability.clamp(0.0, 1e6) * 1e6) as u64;
            (gid, total)
        };
        let choice = Self { tiles: tiles.into_iter().map(running).collect(), by_top_byte: Vec::new() };
        let settled = |byte: u64| {
            let (first, last) = (choice.position(byte << 56), choice.position(byte << 56 | u64::MAX >> 8));
            if first == last { choice.tiles[first].0 } else { Gid::EMPTY }
        };
        Self { by_top_byte: (0..256).take_while(|_| choice.tiles.len() > 1).map(settled).collect(), ..choice }
    }

    pub fn even(tiles: impl IntoIterator<Item = Gid>) -> Self {
        Self::weighted(tiles.into_iter().map(|gid| (gid, 1.0)))
    }

    pub fn gids(&self) -> impl Iterator<Item = Gid> + '_ {
        self.tiles.iter().map(|&(gid, _)| gid)
    }

    /// The tile that 64 random bits select. If no tile has any weight, it is the first.
    #[inline]
    pub fn pick(&self, bits: u64) -> Gid {
        match self.by_top_byte.get((bits >> 56) as usize) {
            Some(gid) if !gid.is_empty() => *gid,
            Some(_) => self.tiles[self.position(bits)].0,
            None => self.tiles.first().map_or(Gid::EMPTY, |&(gid, _)| gid),
        }
    }

    fn position(&self, bits: u64) -> usize {
        let point = scale(bits, self.tiles.last().map_or(0, |&(_, total)| total));
        self.tiles.partition_point(|&(_, sum)| sum <= point) % self.tiles.len()
    }
}

/// One terrain of a set and the colour around it: what a road, a spot or a dungeon floor is drawn with.
#[derive(Clone, Debug)]
pub(crate) struct Brush {
    pub set: Arc<TerrainSet>,
    pub inside: Colour,
    pub outside: Colour,
}

impl Brush {
    /// Around `inside` lies the colour named `beside` if they share tiles, else nothing if the set draws that, else the
    /// colour with which it shares the most.
    pub(super) fn new(set: &Arc<TerrainSet>, inside: Colour, beside: Option<&str>) -> Self {
        let shared = |other: Colour| {
            let is_pair = |corners: &[Colour; 4]| corners.iter().all(|colour| [inside, other].contains(colour));
            let is_edge = |corners: &[Colour; 4]| corners.contains(&inside) && corners.contains(&other);
            set.tiles.keys().filter(|corners| other != inside && is_pair(corners) && is_edge(corners)).count()
        };
        let preferred =
            beside.and_then(|name| set.colour(name)).into_iter().chain([0]).find(|&other| shared(other) > 0);
        // Of equals the later wins: colours run from low to high, so a lake gets a shore and not a deep rim.
        let closest =
            || (1..=set.colours.len() as Colour).filter(|&other| shared(other) > 0).max_by_key(|&other| shared(other));
        Self { set: Arc::clone(set), inside, outside: preferred.or_else(closest).unwrap_or(0) }
    }

    /// Whether `other` is the same terrain, whatever lies around it.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.set, &other.set) && self.inside == other.inside
    }

    pub fn require_fill(&self) -> Result<&Choice> {
        self.fill().ok_or_else(|| self.set.lacks([self.inside; 4]))
    }

    /// The tiles that are terrain at all four corners.
    pub fn fill(&self) -> Option<&Choice> {
        self.set.tiles.get(&[self.inside; 4])
    }

    /// Its tiles as a set in which 1 is the terrain and 0 what lies around it, so that brushes can be compared.
    pub fn outline(&self) -> Arc<TerrainSet> {
        let is_own = |corners: &[Colour; 4]| corners.iter().all(|colour| [self.inside, self.outside].contains(colour));
        let own = self.set.tiles.iter().filter(|(corners, _)| is_own(corners));
        let tiles = own.map(|(corners, choice)| (corners.map(|colour| (colour == self.inside).into()), choice.clone()));
        let colours = vec![self.set.colour_name(self.inside).to_owned()];
        Arc::new(TerrainSet {
            name: self.set.name.clone(),
            file: self.set.file.clone(),
            colours,
            tiles: tiles.gather(),
            marks_only_edges: self.set.marks_only_edges,
            by_id: BTreeMap::new(),
        })
    }

    /// Whether the set has any tile for the terrain's edge.
    pub fn has_edges(&self) -> bool {
        self.set.tiles.keys().any(|corners| corners.contains(&self.inside) && corners.contains(&self.outside))
    }
}

#[cfg(test)]
impl Brush {
    /// The usual 13 tiles, which lack the diagonals. A tile's gid is 100 plus its corners as bits, top left lowest.
    pub fn sample() -> Self {
        let tile =
            |bits: u8| ([0, 1, 2, 3].map(|corner| bits >> corner & 1), Choice::even([Gid(100 + u32::from(bits))]));
        let tiles = (1..16).filter(|bits| ![0b1001, 0b0110].contains(bits)).map(tile).gather();
        let set = TerrainSet {
            name: "path".into(),
            file: "sample.tsj".into(),
            colours: vec!["path".into()],
            tiles,
            ..TerrainSet::default()
        };
        Self { set: Arc::new(set), inside: 1, outside: 0 }
    }
}
