//! Makes Wang sets of the terrains that the tilesets have none for.

use std::collections::BTreeMap;

use super::super::looks::Looks;
use super::super::pixels::Pixel;
use super::super::tile::ArtTile;
use super::classes::{Class, Terrains};
use super::outline::{Form, Outline, Shape};
use crate::format::{WangKind, WangTile};

pub(in super::super) struct FoundSet {
    pub name: String,
    pub kind: WangKind,
    pub colours: Vec<(String, Pixel)>,
    /// The tileset that has all its tiles; none if they are to be baked.
    pub home: Option<usize>,
    pub tiles: Vec<SetTile>,
}

pub(in super::super) struct SetTile {
    pub tile: ArtTile,
    /// Its Wang id.
    pub id: [u8; 8],
    pub probability: f64,
}

/// All that was found, by the terrain inside and the one outside.
pub(super) struct Outlines {
    pub ground: Class,
    /// The fills of the ground, unless a given set has it.
    pub fills: Option<Outline>,
    pub all: BTreeMap<(Class, Class), Outline>,
}

impl Outlines {
    /// Whether that of `pair` can be a part of the ground's own set.
    pub fn is_inlaid(&self, pair: (Class, Class), looks: &Looks<'_>) -> bool {
        let home = self.fills.as_ref().and_then(|fills| fills.home(looks));
        self.all.get(&pair).is_some_and(|own| own.form == Form::Opaque && home.is_some() && own.home(looks) == home)
    }

    /// The ground's own set, and one for each terrain that lies over it. `names` has that of each terrain.
    pub fn sets(&self, terrains: &Terrains, names: &[String], looks: &Looks<'_>) -> Vec<FoundSet> {
        let apart = self.all.iter().filter(|(pair, _)| pair.1 == self.ground && !self.is_inlaid(**pair, looks));
        let apart: BTreeMap<Class, &Outline> = apart.map(|(pair, own)| (pair.0, own)).collect();
        let overlay = |(&class, outline): (&Class, &&Outline)| {
            let mut set = FoundSet::new(&names[class], outline.home(looks));
            set.colours.push((names[class].clone(), terrains.all[class].mean));
            outline
                .tiles
                .iter()
                .for_each(|(shape, tile, probability)| set.add(tile, corners(*shape, [1, 0]), *probability, looks));
            set
        };
        let is_inlaid = |class: &Class| !apart.contains_key(class) && terrains.all[*class].given.is_none();
        self.land(terrains, names, is_inlaid, looks).into_iter().chain(apart.iter().map(overlay)).collect()
    }

    fn land(
        &self,
        terrains: &Terrains,
        names: &[String],
        is_inlaid: impl Fn(&Class) -> bool,
        looks: &Looks<'_>,
    ) -> Option<FoundSet> {
        let fills = self.fills.as_ref()?;
        let (mut set, mut classes) = (FoundSet::new("land", fills.home(looks)), Vec::new());
        let mut add = |tile: &ArtTile, corners: [Class; 4], probability: f64| {
            if corners.iter().all(&is_inlaid) && set.can_have(tile, probability, looks) {
                let colours = corners.map(|class| {
                    classes.extend((!classes.contains(&class)).then_some(class));
                    classes.iter().position(|&own| own == class).unwrap_or(0) as u8 + 1
                });
                set.add(tile, colours, probability, looks);
            }
        };
        let inlaid = self.all.iter().filter(|(pair, _)| self.is_inlaid(**pair, looks));
        for (&(inside, outside), outline) in [(&(self.ground, self.ground), fills)].into_iter().chain(inlaid) {
            outline
                .tiles
                .iter()
                .for_each(|(shape, tile, probability)| add(tile, corners(*shape, [inside, outside]), *probability));
        }
        for (&look, own) in terrains.corners.iter().filter(|(look, _)| looks[**look].is_opaque()) {
            if let [Some(one), Some(two), Some(three), Some(four)] = *own {
                add(&ArtTile::Look(look), [one, two, three, four], 0.0);
            }
        }
        set.colours = classes.into_iter().map(|class| (names[class].clone(), terrains.all[class].mean)).collect();
        Some(set)
    }
}

impl FoundSet {
    fn new(name: &str, home: Option<usize>) -> Self {
        Self { name: name.to_owned(), kind: WangKind::Corner, colours: Vec::new(), home, tiles: Vec::new() }
    }

    fn can_have(&self, tile: &ArtTile, probability: f64, looks: &Looks<'_>) -> bool {
        let is_at_home = |home| tile.plain(looks).is_some_and(|place| place.0 == home);
        self.home.map_or(probability > 0.0, is_at_home) && self.tiles.iter().all(|own| own.tile != *tile)
    }

    fn add(&mut self, tile: &ArtTile, corners: [u8; 4], probability: f64, looks: &Looks<'_>) {
        if self.can_have(tile, probability, looks) {
            let id = WangTile::of_corners(0, corners).id;
            // The brush needs one for each shape.
            let probability =
                if self.tiles.iter().any(|own| own.id == id) || probability > 0.0 { probability } else { 1.0 };
            self.tiles.push(SetTile { tile: tile.clone(), id, probability });
        }
    }
}

fn corners<T: Copy>(shape: Shape, [inside, outside]: [T; 2]) -> [T; 4] {
    [0, 1, 2, 3].map(|at| if shape >> at & 1 == 1 { inside } else { outside })
}
