//! Tells what each terrain is for, by where the sample has it.

use std::collections::BTreeMap;

use super::super::hints::HintKind;
use super::super::notes::{Note, Notes};
use super::super::pixels::{share, share_of};
use super::super::sample::Sample;
use super::super::tile::ArtTile;
use super::classes::{Class, Terrains};
use super::given;
use super::outline::{FILL, Form, Outline, Outliner};
use super::sets::{FoundSet, Outlines};
use crate::conventions::Names;
use crate::error::{Code, Error, Result};
use crate::grid::{Mask, Rect};

/// A terrain on a smaller share of the sample is no patch of open ground.
const RAREST_PATCH: f32 = 0.002;
/// A config takes no more patches or fields.
const MOST_OF_A_KIND: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) enum Purpose {
    Ground,
    Road,
    Water,
    DeepWater,
    Beach,
    Paving,
    Thicket,
    ForestFloor,
    Field,
    Patch,
}

impl Purpose {
    const NAMES: [(Self, &str); 10] = [
        (Self::Ground, "ground"),
        (Self::Road, "road"),
        (Self::Water, "water"),
        (Self::DeepWater, "deep-water"),
        (Self::Beach, "beach"),
        (Self::Paving, "paving"),
        (Self::Thicket, "thicket"),
        (Self::ForestFloor, "forest-floor"),
        (Self::Field, "field"),
        (Self::Patch, "patch"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

pub(in super::super) struct Surfaces {
    /// For each terrain.
    pub names: Vec<String>,
    pub cells: Vec<Mask>,
    /// Of those that can be drawn and have one.
    pub purposes: BTreeMap<Class, Purpose>,
    pub sets: Vec<FoundSet>,
    /// The cells of all water, also of that which cannot be drawn.
    pub wet: Mask,
}

impl Surfaces {
    /// `fronts` are the cells before the buildings, and `wooded` those under trees.
    pub fn new(
        sample: &mut Sample<'_>,
        terrains: &Terrains,
        [fronts, wooded]: [&Mask; 2],
        notes: &mut Notes,
    ) -> Result<Self> {
        let cells = terrains.cells(sample);
        let hinted = hinted(sample, &cells, notes);
        let ground = ground(sample, terrains, &cells, &hinted)?;
        let is_wet = |class: Class| match hinted.get(&class) {
            Some(&purpose) => matches!(purpose, Some(Purpose::Water | Purpose::DeepWater)),
            None => class != ground && terrains.all[class].is_blue(),
        };
        let waters: Vec<Class> = (0..cells.len()).filter(|&class| is_wet(class) && !cells[class].is_empty()).collect();
        let outlines = outlines(sample, terrains, ground, &waters)?;
        let mut judge = Judge {
            sample,
            terrains,
            cells: &cells,
            outlines: &outlines,
            purposes: BTreeMap::from([(ground, Purpose::Ground)]),
        };
        judge.purposes.extend(
            hinted
                .iter()
                .filter_map(|(&class, &purpose)| Some((class, purpose?)))
                .filter(|own| own.1 != Purpose::Ground),
        );
        let lost: Vec<Class> =
            judge.purposes.keys().copied().filter(|&class| class != ground && !judge.meets(class, ground)).collect();
        lost.iter().for_each(|class| _ = judge.purposes.remove(class));
        judge.waters(&waters, ground);
        let wet = waters.iter().fold(Mask::new(sample.size()), |all, &class| all | &cells[class]);
        let shore = wet.grown(2);
        let is_a_deck = |class: Class| {
            cells[class].count() < sample.inside.count() / 30
                && share_of(cells[class].cells(), |cell| shore.contains(cell)) > 0.5
        };
        let is_dry = |class: &Class| {
            !waters.contains(class) && !hinted.contains_key(class) && !cells[*class].is_empty() && !is_a_deck(*class)
        };
        let dry: Vec<Class> = (0..cells.len()).filter(is_dry).filter(|&class| judge.meets(class, ground)).collect();
        judge.dry_land(dry, fronts, wooded);

        let (purposes, mut taken) = (judge.purposes, Names::reserving(given_names(sample)));
        let name = |class: Class| match &terrains.all[class].given {
            Some(given) => given.name.clone(),
            None => taken.take(purposes.get(&class).map_or("unused", |purpose| purpose.name())),
        };
        let names: Vec<String> = (0..cells.len()).map(name).collect();
        let surfaces = Self { sets: outlines.sets(terrains, &names, &sample.looks), names, cells, purposes, wet };
        surfaces.report(sample, terrains, &outlines, notes);
        Ok(surfaces)
    }

    pub fn having(&self, purpose: Purpose) -> impl Iterator<Item = Class> {
        self.purposes.iter().filter(move |own| *own.1 == purpose).map(|own| *own.0)
    }

    fn report(&self, sample: &Sample<'_>, terrains: &Terrains, outlines: &Outlines, notes: &mut Notes) {
        for (class, first) in self.cells.iter().enumerate().filter_map(|(class, own)| Some((class, own.first()?))) {
            let what = format!("The terrain \"{}\" at {}", self.names[class], sample.place(first));
            let outline = outlines.all.get(&(class, outlines.ground));
            if !self.purposes.contains_key(&class) {
                let why = match outline.is_some() || terrains.all[class].given.is_some() {
                    true => "no purpose was found for it; give it one with an object of the class `terrain`",
                    false => "the sample has no straight edges between it and the ground",
                };
                let picture = terrains.all[class]
                    .main
                    .map(|look| (sample.looks[look].picture.clone(), self.names[class].clone()));
                notes.left_out.push(Note { what, why: why.to_owned(), picture });
            } else if let Some(count @ 1..) = outline.map(|own| own.pieced_together) {
                notes.doubt(
                    what,
                    format!("{count} of its 12 edge tiles were not found, and are pieced together from others"),
                );
            }
        }
    }
}

fn given_names<'a>(sample: &'a Sample<'_>) -> impl Iterator<Item = &'a str> {
    let sets = sample.looks.tilesets.iter().flat_map(|tileset| &tileset.wang_sets);
    sets.flat_map(|set| set.colours.iter().map(|colour| colour.name.as_str()).chain([set.name.as_str()]))
}

/// 0 where the sample does not say.
fn walked_share(sample: &Sample<'_>, cells: &Mask) -> f32 {
    share(((cells.clone() & &sample.told) - &sample.solid).count(), cells.count())
}

/// What the objects of the class `terrain` say; none for one that is not to be used.
fn hinted(sample: &Sample<'_>, cells: &[Mask], notes: &mut Notes) -> BTreeMap<Class, Option<Purpose>> {
    let mut purposes = BTreeMap::new();
    for hint in sample.hints.iter().filter(|hint| hint.kind == HintKind::Terrain) {
        let class = (0..cells.len())
            .filter(|&own| cells[own].any_in(hint.area))
            .max_by_key(|&own| cells[own].cells_in(hint.area).count());
        let purpose = Purpose::NAMES.iter().find(|own| hint.name.eq_ignore_ascii_case(own.1)).map(|own| own.0);
        let what = format!("The object \"{}\" at {}", hint.name, sample.place(hint.area.origin()));
        match class {
            Some(class) if purpose.is_some() || hint.name.eq_ignore_ascii_case("unused") => {
                _ = purposes.insert(class, purpose)
            }
            Some(_) => notes
                .leave_out(what, format!("its name is none of unused, {}", Purpose::NAMES.map(|own| own.1).join(", "))),
            None => notes.leave_out(
                what,
                "no terrain was found there; paint a stretch of it, at least 3x3 cells inside its edge",
            ),
        }
    }
    purposes
}

fn ground(
    sample: &Sample<'_>,
    terrains: &Terrains,
    cells: &[Mask],
    hinted: &BTreeMap<Class, Option<Purpose>>,
) -> Result<Class> {
    let can_be = |class: &Class| {
        terrains.all[*class].main.is_some_and(|look| sample.looks[look].is_opaque()) && !cells[*class].is_empty()
    };
    let worth = |&class: &Class| {
        let walked = 2 * cells[class].count() + (cells[class].clone() & &sample.walked).count();
        (
            hinted.get(&class) == Some(&Some(Purpose::Ground)),
            !hinted.contains_key(&class),
            !terrains.all[class].is_blue(),
            walked,
        )
    };
    (0..cells.len()).filter(can_be).max_by_key(worth).ok_or_else(|| {
        Error::invalid(
            Code::TooLittleToLearn,
            "the sample has no ground: no opaque tile of the size of a cell covers a stretch of it",
        )
        .with_hint("give a finished outdoor map, with ground on a tile layer that is shown")
    })
}

fn outlines(sample: &mut Sample<'_>, terrains: &Terrains, ground: Class, waters: &[Class]) -> Result<Outlines> {
    let mut outliner = Outliner { uses: sample.uses(), sample, terrains };
    let found = || (0..terrains.all.len()).filter(|&class| terrains.all[class].given.is_none() && class != ground);
    let shores =
        found().filter(|class| waters.contains(class)).flat_map(|water| found().map(move |other| (water, other)));
    let mut all = BTreeMap::new();
    for pair in found().map(|class| (class, ground)).chain(shores.filter(|pair| pair.0 != pair.1)) {
        all.extend(outliner.outline(pair.0, pair.1)?.map(|outline| (pair, outline)));
    }
    let main = terrains.all[ground].main.filter(|_| terrains.all[ground].given.is_none());
    let is_an_edge =
        |tile: &ArtTile| all.values().flat_map(|own: &Outline| &own.tiles).any(|own| own.0 != FILL && own.1 == *tile);
    let tiles = |main| outliner.fills(ground, main).into_iter().filter(|own| !is_an_edge(&own.1)).collect();
    let fills = main.map(|main| Outline { form: Form::Opaque, tiles: tiles(main), pieced_together: 0 });
    Ok(Outlines { ground, fills, all })
}

struct Judge<'a, 'b> {
    sample: &'a Sample<'b>,
    terrains: &'a Terrains,
    cells: &'a [Mask],
    outlines: &'a Outlines,
    purposes: BTreeMap<Class, Purpose>,
}

impl Judge<'_, '_> {
    /// Whether there are all tiles for `inside` on `outside`.
    fn meets(&self, inside: Class, outside: Class) -> bool {
        let given = |class: Class| self.terrains.all[class].given.as_ref();
        match given(inside) {
            Some(own) => inside != outside && given::is_whole(own, given(outside), &self.sample.looks),
            None => self.outlines.all.contains_key(&(inside, outside)),
        }
    }

    /// And whether those are in the ground's own set.
    fn is_inlaid(&self, inside: Class, outside: Class) -> bool {
        let set = |class: Class| self.terrains.all[class].given.as_ref().map(|own| own.set);
        match set(inside) {
            Some(own) => {
                [outside, self.outlines.ground].into_iter().all(|other| set(other) == Some(own))
                    && self.meets(inside, outside)
            }
            None => self.outlines.is_inlaid((inside, outside), &self.sample.looks),
        }
    }

    fn has(&self, purpose: Purpose) -> Option<Class> {
        self.purposes.iter().find(|own| *own.1 == purpose).map(|own| *own.0)
    }

    fn give(&mut self, class: Option<Class>, purpose: Purpose) {
        if let Some(class) = class.filter(|own| self.has(purpose).is_none() && !self.purposes.contains_key(own)) {
            self.purposes.insert(class, purpose);
        }
    }

    /// The cells of `one` beside those of `other`.
    fn contact(&self, one: Class, other: Class) -> usize {
        (self.cells[other].grown(1) & &self.cells[one]).count()
    }

    fn waters(&mut self, waters: &[Class], ground: Class) {
        let beach = |water: Class| {
            let is_between =
                |&own: &Class| !waters.contains(&own) && self.is_inlaid(own, ground) && self.is_inlaid(water, own);
            (0..self.cells.len()).filter(is_between).max_by_key(|&own| self.contact(water, own))
        };
        let usable = waters.iter().copied().filter(|&own| self.meets(own, ground) || beach(own).is_some());
        let Some(water) =
            self.has(Purpose::Water).or(usable.max_by_key(|&own| (self.contact(own, ground), self.cells[own].count())))
        else {
            return;
        };
        let is_needed = |&own: &Class| {
            !self.meets(water, ground)
                || self.is_inlaid(water, ground) && self.contact(water, own) > self.contact(water, ground)
        };
        let beach = beach(water).filter(is_needed);
        let is_in_the_set = beach.is_some() || self.is_inlaid(water, ground);
        let deep = waters.iter().copied().find(|&own| own != water && is_in_the_set && self.is_inlaid(own, water));
        [(Some(water), Purpose::Water), (beach, Purpose::Beach), (deep, Purpose::DeepWater)]
            .into_iter()
            .for_each(|(class, purpose)| self.give(class, purpose));
    }

    fn dry_land(&mut self, mut left: Vec<Class>, fronts: &Mask, wooded: &Mask) {
        let (sample, cells, terrains) = (self.sample, self.cells, self.terrains);
        left.sort_by_key(|&class| usize::MAX - cells[class].count());
        let under_trees = |class: Class| share((cells[class].clone() & wooded).count(), cells[class].count());
        let is_opaque = |class: Class| terrains.all[class].mean[3] > 200;
        let is_open = |&class: &Class| {
            (cells[class].clone() & &sample.walked.grown(2)).is_empty() || walked_share(sample, &cells[class]) > 0.03
        };
        self.give(
            left.iter()
                .copied()
                .find(|&own| is_opaque(own) && under_trees(own) > 0.85 && walked_share(sample, &cells[own]) < 0.2),
            Purpose::Thicket,
        );
        left.retain(|class| is_open(class) && !self.purposes.contains_key(class));
        self.give(left.iter().copied().find(|&own| under_trees(own) > 0.5), Purpose::ForestFloor);

        left.retain(|class| !self.purposes.contains_key(class));
        let is_green = |class: Class| matches!(terrains.all[class].mean.map(i32::from), [red, green, blue, _] if green > red.max(blue) + 12);
        let ways = || left.iter().copied().filter(|&own| is_opaque(own) && !is_green(own));
        let served = |class: Class| (cells[class].clone() & fronts).count();
        self.give(ways().max_by_key(|&own| 5 * served(own) + reach(&cells[own])), Purpose::Road);
        let is_grey = |&class: &Class| {
            let colours = &terrains.all[class].mean[..3];
            colours
                .iter()
                .max()
                .zip(colours.iter().min())
                .is_some_and(|(most, least)| most - least < if *least > 90 { 52 } else { 16 })
        };
        let paving = ways().find(|own| !self.purposes.contains_key(own) && is_grey(own));
        self.give(paving, Purpose::Paving);

        left.retain(|class| !self.purposes.contains_key(class));
        for class in left {
            let purpose = if is_in_plots(&cells[class]) { Purpose::Field } else { Purpose::Patch };
            let is_common =
                purpose == Purpose::Field || share(cells[class].count(), sample.inside.count()) >= RAREST_PATCH;
            if is_common && self.purposes.values().filter(|&&own| own == purpose).count() < MOST_OF_A_KIND {
                self.purposes.insert(class, purpose);
            }
        }
    }
}

/// Each region of `cells` as its bounds and the share of those that it covers.
fn regions(cells: &Mask) -> impl Iterator<Item = (Rect, f32)> {
    cells.regions().into_iter().filter_map(|runs| {
        let bounds = runs.iter().copied().reduce(Rect::union)?;
        Some((bounds, share(runs.iter().map(|run| run.width as usize).sum(), bounds.size().area())))
    })
}

/// How far its longest and thinnest region leads.
fn reach(cells: &Mask) -> usize {
    let length = |(bounds, filled): (Rect, f32)| {
        let is_thin = filled < 0.5 || bounds.width.max(bounds.height) > 4 * bounds.width.min(bounds.height);
        (bounds.width + bounds.height) as usize / if is_thin { 1 } else { 3 }
    };
    regions(cells).map(length).max().unwrap_or(0)
}

fn is_in_plots(cells: &Mask) -> bool {
    share_of(regions(cells).filter(|(bounds, _)| bounds.width.min(bounds.height) >= 3), |(_, filled)| filled > 0.88)
        > 0.6
}
