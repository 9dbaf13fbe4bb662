//! Measures how much of everything the sample has, and says that as the keys of a config.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::notes::Notes;
use super::pixels::{share, share_of};
use super::sample::Sample;
use super::terrain::{Purpose, Surfaces, Terrains};
use super::things::{Sort, Stamp, Things};
use crate::config::Side;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Mask, Rect};
use crate::placing::candidates::rim;

/// What counts as near, in cells.
const NEAR: i32 = 2;
/// Scenery is said to stand near something if this share of its copies does, and less than the second of the ground is.
const MOSTLY: [f32; 2] = [0.75, 0.6];
/// A side of a map with this share of water is a coast.
const COAST: f32 = 0.7;
const CLUMPING: f32 = 0.6;
/// In trees.
const SMALLEST_FOREST: usize = 5;
const MOST_CELLS_A_TREE: usize = 10;
/// A kind of which a forest has fewer than one in so many has strayed into it.
const STRAY: usize = 40;

/// What scenery is, what it stands near, and whether it floats.
type Habit<'a> = (Sort, Option<&'a str>, bool);
/// Elements by their names, each with its copies.
type Members<'a> = Vec<(&'a str, Vec<Rect>)>;

pub(super) struct Mix<'a, 'b> {
    pub sample: &'a Sample<'b>,
    pub terrains: &'a Terrains,
    pub surfaces: &'a Surfaces,
    pub things: &'a Things,
}

/// The cells that `stamps` of `sort` cover.
pub(super) fn covered_by(stamps: &[Stamp], sort: Sort, sample: &Sample<'_>) -> Mask {
    let mut cells = Mask::new(sample.size());
    stamps.iter().filter(|own| own.sort == sort).flat_map(|own| &own.copies).for_each(|&copy| cells.insert_rect(copy));
    cells
}

fn rounded(value: f32, most: f32) -> f64 {
    (f64::from(value.min(most)) * 1000.0).round() / 1000.0
}

fn foot(copy: &Rect) -> Cell {
    Cell::new(copy.centre().x, copy.bottom() - 1)
}

impl Mix<'_, '_> {
    /// In the order in which they are best read. `road` is the name of the terrain for roads.
    pub fn keys(&self, road: &str, notes: &mut Notes) -> Result<Vec<(&'static str, Value)>> {
        let forest = self.forest();
        let trees = self.forest_trees(&forest, notes)?;
        // Narrow trees on every place of the forest's lattice would stand in columns.
        let is_narrow = |own: &Stamp| own.size.width < 3 && trees.iter().any(|all| all.contains_key(own.name.as_str()));
        let density = if self.things.stamps.iter().any(is_narrow) { 0.7 } else { 1.0 };
        let mut scatter = self.scatter(&forest, notes);
        scatter.extend(
            trees
                .iter()
                .map(|own| ("forest".to_owned(), json!({"elements": own, "density": density, "biomes": ["forest"]}))),
        );
        let mut land = self.waters();
        let dry = self.sample.inside.count() - self.surfaces.wet.count();
        land.extend(trees.map(|_| ("forest".to_owned(), rounded(0.8 * share(forest.count(), dry), 0.9).into())));
        let patch = |class: usize| {
            (
                self.surfaces.names[class].clone(),
                rounded(2.0 * share(self.surfaces.cells[class].count(), dry), 0.4).into(),
            )
        };
        let patches: Map<String, Value> = self.surfaces.having(Purpose::Patch).map(patch).collect();
        land.extend((!patches.is_empty()).then(|| ("patches".to_owned(), patches.into())));
        let terrain = json!({"ground": self.names(Purpose::Ground).first(), "path": road});
        let keys = [("terrain", terrain), ("surfaces", self.surface_names()), ("land", land.into())];
        Ok(keys
            .into_iter()
            .chain(self.settlement().map(|own| ("settlement", own)))
            .chain([("scatter", scatter.into())])
            .collect())
    }

    /// The cells under trees that touch each other, where there are several.
    fn forest(&self) -> Mask {
        let trees = self.things.stamps.iter().filter(|own| own.sort == Sort::Tree).flat_map(|own| &own.copies);
        let (feet, mut forest) = (Mask::of_cells(self.sample.size(), trees.map(foot)), Mask::new(self.sample.size()));
        for runs in covered_by(&self.things.stamps, Sort::Tree, self.sample).regions() {
            let (count, cells) = runs
                .iter()
                .fold((0, 0), |(count, cells), &run| (count + feet.cells_in(run).count(), cells + run.width as usize));
            let is_dense = count >= SMALLEST_FOREST && cells < MOST_CELLS_A_TREE * count;
            runs.into_iter().filter(|_| is_dense).for_each(|run| forest.insert_rect(run));
        }
        forest
    }

    fn names(&self, purpose: Purpose) -> Vec<&str> {
        self.surfaces.having(purpose).map(|class| self.surfaces.names[class].as_str()).collect()
    }

    fn cells(&self, purpose: Purpose) -> Mask {
        self.surfaces
            .having(purpose)
            .fold(Mask::new(self.sample.size()), |all, class| all | &self.surfaces.cells[class])
    }

    fn surface_names(&self) -> Value {
        let singles = [
            ("water", Purpose::Water),
            ("deepWater", Purpose::DeepWater),
            ("beach", Purpose::Beach),
            ("paving", Purpose::Paving),
            ("thicket", Purpose::Thicket),
            ("forestFloor", Purpose::ForestFloor),
        ];
        let lines = &self.things.lines;
        let fences: Vec<&str> = lines.fences.iter().take(8).map(|set| set.name.as_str()).collect();
        let singles = singles.map(|(key, purpose)| (key, self.names(purpose).first().map(|&name| name.into())));
        let lists =
            [("patches", self.names(Purpose::Patch)), ("fields", self.names(Purpose::Field)), ("fences", fences)];
        let lists = lists.map(|(key, names)| (key, (!names.is_empty()).then(|| names.into())));
        let gate = self.things.stamps.iter().find(|own| own.sort == Sort::Gate).map(|own| own.name.as_str().into());
        let trail = [("trail", lines.trail.as_ref().map(|set| set.name.as_str().into())), ("gate", gate)];
        let mut keys: Map<String, Value> = singles
            .into_iter()
            .chain(lists)
            .chain(trail)
            .filter_map(|(key, own)| Some((key.to_owned(), own?)))
            .collect();
        // A given colour may have a usual name, and no tiles to meet the ground with.
        let given =
            || self.terrains.all.iter().enumerate().filter_map(|(class, own)| Some((class, &own.given.as_ref()?.name)));
        for (key, usual) in [("water", "water"), ("yard", "dirt"), ("beach", "sand")] {
            if given().any(|(class, name)| {
                name.eq_ignore_ascii_case(usual)
                    && self.surfaces.purposes.get(&class).is_none_or(|&own| own == Purpose::Road)
            }) {
                keys.entry(key).or_insert("".into());
            }
        }
        keys.into()
    }

    fn waters(&self) -> Map<String, Value> {
        if self.names(Purpose::Water).is_empty() {
            return Map::new();
        }
        let (wet, map) = (
            &self.surfaces.wet,
            self.sample
                .sources
                .iter()
                .map(|own| own.area)
                .max_by_key(|own| self.surfaces.wet.cells_in(*own).count())
                .unwrap_or_default(),
        );
        let along = |side: Side| rim(map).filter(move |cell| !map.contains(cell.step(side.outward())));
        let coast: Vec<Side> =
            Side::ALL.into_iter().filter(|&side| share_of(along(side), |cell| wet.contains(cell)) >= COAST).collect();
        let sea = wet.flood(coast.iter().flat_map(|&side| along(side)));
        let (mut river, mut lakes) = (Vec::new(), 0);
        for runs in (wet.clone() - &sea).regions() {
            let (bounds, count) = (
                runs.iter().copied().reduce(Rect::union).unwrap_or_default(),
                runs.iter().map(|run| run.width).sum::<i32>(),
            );
            let reach = bounds.width.max(bounds.height);
            if river.is_empty()
                && 2 * reach > map.width.min(map.height)
                && count < 7 * reach
                && !map.grown(-1).encloses(bounds)
            {
                river = if bounds.height >= bounds.width { vec!["north", "south"] } else { vec!["west", "east"] };
            } else {
                lakes += count as usize;
            }
        }
        let lakes = rounded(share(lakes, self.sample.inside.count() - sea.count()), 0.3);
        let coast: Vec<&str> = coast.into_iter().map(Side::name).collect();
        [("coast", coast.into()), ("river", river.into()), ("lakes", lakes.into()), ("brooks", 0.into())]
            .into_iter()
            .map(|(key, own)| (key.to_owned(), own))
            .collect()
    }

    fn settlement(&self) -> Option<Value> {
        let fenced = self.things.lines.fenced.grown(3);
        let has_fields = !self.names(Purpose::Field).is_empty();
        let fields = self.cells(Purpose::Field).grown(6);
        let entry = |stamp: &Stamp| {
            let is_near = |cells: &Mask| share_of(&stamp.copies, |&own| cells.any_in(own)) > 0.5;
            let lot = if has_fields && is_near(&fields) { Some("field") } else { is_near(&fenced).then_some("garden") };
            let keys = [("count".to_owned(), Value::from(stamp.copies.len()))]
                .into_iter()
                .chain(lot.map(|own| ("lot".to_owned(), own.into())));
            (stamp.name.clone(), Value::Object(keys.collect()))
        };
        let buildings: Map<String, Value> =
            self.things.stamps.iter().filter(|own| own.sort == Sort::Building).map(entry).collect();
        let centrepieces: Vec<&str> =
            self.things.stamps.iter().filter(|own| is_a_centrepiece(own)).map(|own| own.name.as_str()).collect();
        (!buildings.is_empty()).then(|| json!({"buildings": buildings, "centerpiece": centrepieces}))
    }

    /// The weights of what a forest is made of; none if the map is to end in water.
    fn forest_trees(&self, forest: &Mask, notes: &mut Notes) -> Result<Option<BTreeMap<&str, usize>>> {
        let on_land = |own: &&Stamp| !self.is_afloat(own);
        let of = |sort: Sort| self.things.stamps.iter().filter(move |own| own.sort == sort).filter(on_land);
        let inside = |stamp: &Stamp| stamp.copies.iter().filter(|own| forest.contains(foot(own))).count();
        let in_forests = of(Sort::Tree).map(inside).sum::<usize>();
        let weight = |own: &Stamp| if in_forests > 0 { inside(own) } else { own.copies.len() };
        let most = of(Sort::Tree).map(weight).max().unwrap_or(0);
        let common = of(Sort::Tree).filter(|own| weight(own) > 0 && STRAY * weight(own) >= most);
        let trees: BTreeMap<&str, usize> =
            common.map(|own| (own.name.as_str(), (weight(own) * 1000 / most.max(1000)).max(1))).collect();
        if !trees.is_empty() || !self.names(Purpose::Water).is_empty() {
            return Ok(Some(trees).filter(|own| !own.is_empty()));
        }
        let prop = of(Sort::Prop).max_by_key(|own| own.copies.len() * own.size.area()).ok_or_else(|| {
            let message = "the sample has nothing that a map could end in: no whole tree, nothing else that is solid, and no water with its shore";
            Error::invalid(Code::TooLittleToLearn, message).with_hint("draw a tree that stands free, or give a second map that has one")
        })?;
        notes.doubt(
            format!("The element \"{}\"", prop.name),
            "no tree and no water was found, so the map ends in copies of it",
        );
        Ok(Some(BTreeMap::from([(prop.name.as_str(), 1)])))
    }

    fn is_afloat(&self, stamp: &Stamp) -> bool {
        share_of(&stamp.copies, |own| self.surfaces.wet.contains(foot(own))) > 0.6
    }

    /// One entry for all of a sort that stand in the same kind of place.
    fn scatter(&self, forest: &Mask, notes: &mut Notes) -> Map<String, Value> {
        let (sample, wet, built) =
            (self.sample, &self.surfaces.wet, covered_by(&self.things.stamps, Sort::Building, self.sample));
        let roads = self.cells(Purpose::Road) | &self.cells(Purpose::Paving);
        let open = sample.inside.clone() - wet - forest - &built - &roads;
        let features = [("building", &built), ("water", wet), ("forest", forest), ("road", &roads)]
            .map(|(name, cells)| (name, cells.grown(NEAR)));
        let has_a_settlement = self.settlement().is_some();
        let mut groups: BTreeMap<Habit<'_>, Members<'_>> = BTreeMap::new();
        for stamp in self.things.stamps.iter().filter(|own| {
            (Sort::Tree..=Sort::Decor).contains(&own.sort) && !(has_a_settlement && is_a_centrepiece(own))
        }) {
            let is_afloat = self.is_afloat(stamp);
            if is_afloat && self.names(Purpose::Water).is_empty() {
                notes.doubt(
                    format!("The element \"{}\"", stamp.name),
                    "it stands in water that cannot be drawn, so the config does not place it",
                );
                continue;
            }
            let is_free = |own: &&Rect| stamp.sort != Sort::Tree || !forest.contains(foot(own));
            let copies: Vec<Rect> = stamp.copies.iter().filter(is_free).copied().collect();
            let tells = |(_, near): &&(&str, Mask)| {
                share_of(&copies, |own| near.contains(foot(own))) >= MOSTLY[0]
                    && share((open.clone() & near).count(), open.count()) < MOSTLY[1]
            };
            let near = features
                .iter()
                .find(tells)
                .map(|own| own.0)
                .filter(|&own| !is_afloat && (own != "water" || !self.names(Purpose::Water).is_empty()));
            if !copies.is_empty() {
                groups.entry((stamp.sort, near, is_afloat)).or_default().push((&stamp.name, copies));
            }
        }
        let entry = |((sort, near, is_afloat), members): (Habit<'_>, Members<'_>)| {
            let ground = features
                .iter()
                .filter(|own| Some(own.0) == near)
                .fold(if is_afloat { wet.clone() } else { open.clone() }, |ground, own| ground & &own.1);
            let copies: Vec<Rect> = members.iter().flat_map(|own| own.1.clone()).collect();
            let density = share(copies.iter().map(|own| own.size().area()).sum(), ground.count());
            let weights: BTreeMap<&str, usize> = members.iter().map(|own| (own.0, own.1.len().min(1000))).collect();
            let clumping = if near.is_none() && is_clumped(&copies, &ground) { CLUMPING } else { 0.0 };
            let mut entry =
                json!({"elements": weights, "density": rounded(density / (1.0 - 0.95 * clumping), 0.6).max(0.001)});
            near.into_iter().for_each(|own| entry["near"] = json!([own]));
            [
                ("biomes", is_afloat.then(|| json!(["water", "sea"]))),
                ("clumping", (clumping > 0.0).then(|| rounded(clumping, 1.0).into())),
            ]
            .into_iter()
            .filter_map(|(key, own)| Some((key, own?)))
            .for_each(|(key, own)| entry[key] = own);
            let place = near
                .map(|own| format!("-by-{own}"))
                .unwrap_or_else(|| if is_afloat { "-in-water" } else { "" }.to_owned());
            (format!("{}{place}", ["", "trees", "props", "decor"][sort as usize]), entry)
        };
        groups.into_iter().map(entry).collect()
    }
}

/// A large thing that the sample has once, such as a fountain.
fn is_a_centrepiece(stamp: &Stamp) -> bool {
    let is_square =
        (3..=5).contains(&stamp.size.width.min(stamp.size.height)) && stamp.size.width.abs_diff(stamp.size.height) <= 1;
    stamp.sort == Sort::Prop
        && stamp.copies.len() == 1
        && is_square
        && share_of(&stamp.picture.pixels, |own| own[3] > 0) > 0.45
}

/// Whether `copies` have a neighbour far more often than they would by chance.
fn is_clumped(copies: &[Rect], ground: &Mask) -> bool {
    let feet = Mask::of_cells(ground.size(), copies.iter().map(foot));
    let around = |own: &Rect| own.grown(1).intersection(ground.size().rect());
    let by_chance = share(
        copies.len() * copies.iter().map(|own| around(own).size().area()).sum::<usize>() / copies.len().max(1),
        ground.count(),
    );
    copies.len() > 7 && share_of(copies, |own| feet.cells_in(around(own)).nth(1).is_some()) > (2.0 * by_chance).max(0.3)
}
