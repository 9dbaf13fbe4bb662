//! Finds a building or a landmark its place, its lot and its way to the roads.

use std::collections::BTreeMap;

use super::art::Art;
use super::geography::{Geography, Rank};
use super::land::Land;
use super::lots::{Lots, Margins};
use super::pinned::Pinned;
use super::roadworks::{Goal, Roadworks, Trip};
use super::structures::{Form, Structure};
use crate::config::{LotKind, Wish};
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect};
use crate::order_by::OrderBy;
use crate::pack::ElementId;
use crate::placing::candidates::rim;
use crate::random::Seed;
use crate::scene::{FACE_ROWS, Placed, Stance};

/// How many rings beyond the first that has a place are searched for a better one.
const FURTHER_RINGS: i32 = 11;
/// How many of the best places are tried for a way to the roads, before the search goes on.
const WAYS_TRIED: usize = 5;
/// A door is no farther than this from a planned street, if it is to line one.
const FRONTAGE: i32 = 9;

/// What stands on one map.
pub(super) struct Built {
    pub copies: Vec<(Placed, Option<Stance>)>,
    /// The rectangles of buildings, of docks, and of landmarks.
    pub buildings: Mask,
    pub docks: Mask,
    pub landmarks: Mask,
    /// What of them a player cannot cross.
    pub solid: Mask,
    /// What must stay free of anything solid: doorsteps and gateways.
    pub kept_free: Mask,
    pub lots: Lots,
    /// For each copy, the first cell of its way that lies outside it and its lot.
    pub gates: Vec<Cell>,
}

/// One copy that is looking for a place.
#[derive(Clone, Copy)]
pub(super) struct Seeker<'a> {
    pub structure: &'a Structure,
    pub number: u32,
    /// It stands as near to this as it can.
    pub target: Cell,
    /// It is left out if there is no place this near. Without it, it must be built.
    pub reach: Option<i32>,
    /// It lines a street and is drawn toward this, the settlement's middle.
    pub middle: Option<Cell>,
    pub is_landmark: bool,
    /// Houses stand wall to wall, and few have lots.
    pub is_dense: bool,
    /// Its own, whatever else is built.
    pub seed: Seed,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    form: &'a Form,
    area: Rect,
    lot: Option<Rect>,
    /// Less is better.
    score: i32,
}

pub(super) struct Siting<'a, 'b> {
    pub land: &'a Land,
    pub art: &'a Art,
    pub works: &'a mut Roadworks<'b>,
    pub built: Built,
    pub inner: Rect,
    /// In an area of a base map, the only cells that can be built on.
    pub room: Option<Mask>,
    /// Where nothing more may stand, besides on and beside the roads.
    pub taken: Mask,
    /// The planned roads and the cells of their edge tiles.
    pub roadside: Mask,
    /// The cells ever farther from the planned streets.
    frontage: [Mask; 3],
    water: Mask,
    shore: Mask,
    woods: Mask,
    /// For each element, its copies so far.
    numbers: BTreeMap<ElementId, u32>,
    /// For each element, the cells so near to a copy that another would be its twin.
    twins: BTreeMap<ElementId, Mask>,
}

impl<'a, 'b> Siting<'a, 'b> {
    pub fn new(land: &'a Land, geography: &Geography, art: &'a Art, works: &'a mut Roadworks<'b>) -> Self {
        let (size, none) = (land.wet.size(), Mask::new(land.wet.size()));
        let mut taken = works.closed.clone() | &!Mask::of_rect(size, geography.inner);
        works.crossings.iter().for_each(|crossing| taken.insert_rect(crossing.way.union(crossing.area)));
        let [buildings, docks, landmarks, solid] = [(); 4].map(|()| none.clone());
        let kept_free = geography.surround().map_or(none, |surround| surround.anchors.clone());
        let room =
            geography.surround().map(|own| own.free.shrunk(1) - &own.outskirts() - &own.things - &own.anchors.grown(1));
        room.iter().for_each(|room| taken |= &!room.clone());
        Self {
            built: Built {
                copies: Vec::new(),
                buildings,
                docks,
                landmarks,
                solid,
                kept_free,
                lots: Lots::new(size, art),
                gates: Vec::new(),
            },
            taken,
            inner: geography.inner,
            room,
            roadside: works.planned.grown(1),
            frontage: [FRONTAGE / 3, FRONTAGE * 2 / 3, FRONTAGE].map(|reach| works.planned.grown(reach)),
            water: land.water.half_covered(),
            shore: land.large_water.touched(),
            woods: land.woods.covered(),
            numbers: BTreeMap::new(),
            twins: BTreeMap::new(),
            land,
            art,
            works,
        }
    }

    /// It gives the copy's rectangle with its lot; none for an optional one that found no place.
    pub fn place(&mut self, seeker: Seeker<'_>) -> Result<Option<Rect>> {
        let (structure, mut random) = (seeker.structure, seeker.seed.stream("form"));
        // Any dock will do that fits the bank; of houses, each copy is of one kind.
        let forms = match structure.wish {
            Wish::Water => &structure.forms[..],
            _ => std::slice::from_ref(&structure.forms[random.below(structure.forms.len())]),
        };
        let has_lot = structure.lot != LotKind::None
            && forms[0].approach.heading == Direction::Down
            && structure.wish != Wish::Water;
        let margins = Margins::choices(forms[0].piece.size, &mut random);
        let margins = if has_lot && (!seeker.is_dense || random.chance(0.25)) { &margins[..] } else { &[] };
        let gap = if seeker.is_dense { i32::from(random.chance(0.35)) } else { random.between(1, 2) };
        let is_hopeless = matches!(structure.wish, Wish::Water | Wish::Shore) && self.shore.is_empty()
            || structure.wish == Wish::Cliff && self.land.faces.is_empty();

        let (mut places, mut last_ring, whole) = (Vec::new(), None, self.inner.grown(1));
        for ring in (0..=seeker.reach.unwrap_or(i32::MAX))
            .take_while(|&ring| !is_hopeless && !Rect::from(seeker.target).grown(ring - 1).encloses(whole))
        {
            for door in rim(Rect::from(seeker.target).grown(ring)).filter(|&door| whole.contains(door)) {
                places.extend(forms.iter().filter_map(|form| self.consider(&seeker, form, door, margins)));
            }
            last_ring =
                last_ring.or((!places.is_empty()).then_some(ring + if seeker.is_landmark { 1 } else { FURTHER_RINGS }));
            let is_last = last_ring.take_if(|last| ring >= *last).is_some() || Some(ring) == seeker.reach;
            if is_last && let Some(area) = self.take_the_best(&seeker, &mut places, gap)? {
                return Ok(Some(area));
            }
        }
        match self.take_the_best(&seeker, &mut places, gap)? {
            None if seeker.reach.is_none() => Err(no_place(structure, seeker.number)),
            area => Ok(area),
        }
    }

    /// Builds `pinned`, with a lot if there is room for one.
    pub fn pin(&mut self, pinned: &Pinned, seed: Seed) -> Result<()> {
        let Pinned { ref structure, area, is_landmark, .. } = *pinned;
        let (form, seed) = (&structure.forms[0], seed.numbered(seed.at(area.x, area.y)));
        let target = area.centre();
        let seeker =
            Seeker { structure, number: 0, target, reach: None, middle: None, is_landmark, is_dense: false, seed };
        let bare = Place { form, area, lot: None, score: 1 };
        let Some(pin) = pinned.pin.as_ref().filter(|_| pinned.has_road) else {
            self.build(&seeker, bare, (&[], 0), 0);
            return Ok(());
        };
        self.taken.remove_rect(area);
        let has_lot = structure.lot != LotKind::None && form.approach.heading == Direction::Down;
        let lots = Margins::choices(area.size(), &mut seed.stream("form")).map(|margins| margins.around(area));
        let lot = lots.into_iter().find(|&lot| has_lot && self.is_free(lot));
        match self.take_the_best(&seeker, &mut vec![Place { lot, score: 0, ..bare }, bare], 1)? {
            Some(_) => Ok(()),
            None => Err(pin.refusal("what lies between it and the roads").try_again()),
        }
    }

    fn is_free(&self, area: Rect) -> bool {
        self.taken.size().rect().encloses(area) && !self.taken.any_in(area) && !self.roadside.any_in(area)
    }

    /// The place at which the way out of `form` ends on `door`.
    fn consider<'f>(&self, seeker: &Seeker<'_>, form: &'f Form, door: Cell, margins: &[Margins]) -> Option<Place<'f>> {
        let (area, land) = (Rect::at(door - form.approach.end, form.piece.size), self.land);
        if self.works.closed.contains(door) || seeker.middle.is_some() && !self.frontage[2].contains(door) {
            return None;
        }
        if self.room.iter().any(|room| !room.all_in(area)) {
            return None;
        }
        let suits = match seeker.structure.wish {
            Wish::Water => {
                return self.suits_a_dock(form, area).then_some(Place {
                    form,
                    area,
                    lot: None,
                    score: door.distance(seeker.target),
                });
            }
            Wish::Cliff => {
                let (back, rest) = (
                    Rect { height: FACE_ROWS, ..area },
                    Rect { y: area.y + FACE_ROWS + 1, height: area.height - FACE_ROWS - 1, ..area },
                );
                let is_clear = || {
                    !land.cliffs.any_in(Rect { y: area.y + FACE_ROWS, height: 1, ..area })
                        && !self.built.landmarks.any_in(area)
                        && !self.built.buildings.any_in(area)
                };
                let spares_ramps = || !self.works.crossings.iter().any(|crossing| crossing.area.overlaps(area));
                let suits = area.height > FACE_ROWS + 1
                    && land.faces.all_in(back)
                    && self.is_free(rest)
                    && is_clear()
                    && spares_ramps();
                return suits.then_some(Place { form, area, lot: None, score: door.distance(seeker.target) });
            }
            Wish::Shore => self.shore.any_in(area.grown(3)),
            Wish::Plateau => land.plateaus.first().is_some_and(|plateau| plateau.contains(door)),
            Wish::Forest => self.woods.all_in(area),
            Wish::Square | Wish::Outskirts | Wish::Anywhere => {
                !land.sand.0.any_in(area.grown(3))
                    || seeker.is_landmark && land.dunes.0.all_in(area) && !self.shore.any_in(area.grown(6))
            }
        };
        let standing = form.piece.standing.map(|cells| cells.moved(area.origin()));
        if !suits
            || !self.is_free(area)
            || standing.is_some_and(|cells| {
                self.built.solid.any_in(cells) || land.cliffs.any_in(cells) || land.wet.any_in(cells)
            })
        {
            return None;
        }
        let lot =
            (0..).zip(margins).map(|(rank, margins)| (rank, margins.around(area))).find(|&(_, lot)| self.is_free(lot));
        let without_lot = lot.map_or(if margins.is_empty() { 0 } else { 36 }, |(rank, _)| [0, 1, 16][rank]);
        let gate = lot.map_or(door, |(_, lot)| Cell::new(door.x, lot.bottom()));
        let of_street = seeker.middle.map_or(0, |middle| {
            let ahead = (0..5).find(|&steps| self.works.planned.contains(gate.moved(form.approach.heading, steps)));
            let round_the_side = || 52 + 8 * self.frontage.iter().filter(|near| !near.contains(gate)).count() as i32;
            let is_twin = self.twins.get(&form.element).is_some_and(|twins| twins.contains(door));
            ahead.map_or_else(round_the_side, |steps| 5 * steps)
                + 30 * i32::from(is_twin)
                + crow_flight(door, middle) * if seeker.is_dense { 4 } else { 1 }
        });
        Some(Place {
            form,
            area,
            lot: lot.map(|(_, lot)| lot),
            score: 2 * crow_flight(door, seeker.target) + of_street + without_lot,
        })
    }

    /// It starts on the bank, and ends in open water.
    fn suits_a_dock(&self, form: &Form, area: Rect) -> bool {
        let (anchor, seaward) = (form.piece.anchors[0] + area.origin(), form.approach.heading.opposite());
        let length = area.width.max(area.height);
        !self.water.contains(anchor)
            && self.shore.contains(anchor.moved(seaward, 2))
            && (2..length + 8)
                .all(|steps| self.water.all_in(Rect::from(anchor.moved(seaward, steps)).grown(i32::from(steps > 2))))
            && form.approach.cells.iter().all(|&cell| {
                !self.water.contains(cell + area.origin()) && !self.land.cliffs.contains(cell + area.origin())
            })
            && self.inner.encloses(area)
            && !self.built.docks.any_in(area.grown(4))
            && !(self.works.planned.cells_in(area.grown(8).intersection(self.water.size().rect())))
                .any(|cell| self.water.contains(cell))
            && !self.built.buildings.any_in(area.grown(2))
            && !self.works.crossings.iter().any(|crossing| crossing.area.grown(2).overlaps(area))
    }

    fn take_the_best(&mut self, seeker: &Seeker<'_>, places: &mut Vec<Place<'_>>, gap: i32) -> Result<Option<Rect>> {
        places.order_by(|place| place.score);
        for place in places.drain(..).take(WAYS_TRIED) {
            let approach = place.form.approach.moved(place.area.origin());
            let (whole, mut way) = (place.lot.map_or(place.area, |lot| lot.union(place.area)), approach.cells);
            let gate = place.lot.map_or(approach.end, |lot| Cell::new(approach.end.x, lot.bottom()));
            way.extend(Rect::from(approach.end).union(gate.into()).cells());
            let lines_a_street = seeker.middle.is_some();
            let trip = Trip {
                from: gate,
                to: Goal::Any(&self.works.planned),
                is_winding: !lines_a_street,
                margin: if lines_a_street { 10 } else { 20 },
                avoiding: whole,
            };
            let Some(onward) = self.works.route(trip)?.filter(|_| !self.works.closed.contains(gate)) else { continue };
            if lines_a_street
                && onward.iter().any(|&cell| self.land.wet.contains(cell) || self.land.cliffs.contains(cell))
            {
                continue;
            }
            let own_cells = way.len();
            way.extend(onward);
            self.build(seeker, place, (&way, own_cells), gap);
            return Ok(Some(whole));
        }
        Ok(None)
    }

    /// The first `own_cells` of `way` lie in the copy and its lot.
    fn build(
        &mut self,
        seeker: &Seeker<'_>,
        Place { form, area, lot, .. }: Place<'_>,
        (way, own_cells): (&[Cell], usize),
        gap: i32,
    ) {
        let (structure, origin, whole) = (seeker.structure, area.origin(), lot.map_or(area, |lot| lot.union(area)));
        let is_grand = lot.is_none() && !seeker.is_landmark && (seeker.is_dense || structure.wish == Wish::Square);
        self.works.build_up_to(&way[own_cells..], Rank::Street);
        self.works.build(way, if is_grand { Rank::Street } else { Rank::Footpath });
        self.works.fixed.extend(way[..own_cells].iter().copied());
        self.works.occupy(whole);
        self.built.gates.extend(way[..own_cells].last());
        way.iter().for_each(|&cell| self.roadside.insert_rect(Rect::from(cell).grown(is_grand.into())));
        self.taken.insert_rect(Rect::new(whole.x - gap, whole.y - 1, whole.width + 2 * gap, whole.height + 2));

        let built = &mut self.built;
        match structure.wish {
            Wish::Water => &mut built.docks,
            _ if seeker.is_landmark => &mut built.landmarks,
            _ => &mut built.buildings,
        }
        .insert_rect(area);
        form.piece.impassable.iter().for_each(|run| built.solid.insert_rect(run.moved(origin)));
        let standing = form.piece.standing.map(|cells| cells.moved(origin));
        standing.iter().for_each(|&cells| built.kept_free.insert_rect(cells));
        standing.iter().for_each(|&cells| self.taken.insert_rect(cells));
        if let Some(lot) = lot {
            let path_width = i32::from(self.art.trail.is_none());
            let open: Vec<Rect> = way[..own_cells]
                .iter()
                .map(|&cell| Rect::new(cell.x - path_width, cell.y, 1 + 2 * path_width, 1))
                .chain(standing)
                .collect();
            let walls =
                form.piece.impassable.iter().copied().reduce(Rect::union).map_or(area, |walls| walls.moved(origin));
            built.lots.add(structure.lot, (lot, walls), &open, &mut seeker.seed.stream("lot"));
        }
        if seeker.middle.is_some() {
            let twins = self.twins.entry(form.element).or_insert_with(|| Mask::new(built.solid.size()));
            twins.insert_rect(Rect::new(whole.x - whole.width, whole.y, 3 * whole.width, whole.height).grown(2));
        }
        let number = *self.numbers.entry(form.element).and_modify(|number| *number += 1).or_default();
        built.copies.push((Placed { element: form.element, area, number }, form.piece.arrival));
    }

    /// Puts a field as near to `farm` as it fits, if there is room near enough.
    pub fn add_field(&mut self, farm: Rect, seed: Seed) {
        let mut random = seed.stream("field");
        let (width, height) = (random.between(9, 16), random.between(7, 10));
        let around = |cell: Cell| Rect::new(cell.x - width / 2, cell.y - height / 2, width, height);
        let is_level_with_it = |area: &Rect| {
            self.land.plateaus.iter().all(|plateau| plateau.contains(area.origin()) == plateau.contains(farm.centre()))
        };
        let mut places = (4..20).flat_map(|ring| rim(Rect::from(farm.centre()).grown(ring))).map(around);
        let Some(area) = places
            .find(|area| self.is_free(*area) && !self.land.sand.0.any_in(area.grown(1)) && is_level_with_it(area))
        else {
            return;
        };
        let gate = self.built.lots.add_field(area, farm.centre(), &mut random);
        self.built.kept_free.insert_rect(gate.grown(1));
        self.taken.insert_rect(area.grown(1));
        self.works.occupy(area);
    }
}

/// About the straight distance.
pub(super) fn crow_flight(from: Cell, to: Cell) -> i32 {
    let (dx, dy) = ((from.x - to.x).abs(), (from.y - to.y).abs());
    dx.max(dy) + dx.min(dy) * 2 / 5
}

fn no_place(structure: &Structure, number: u32) -> Error {
    let message =
        format!("the land has no place for copy {} of {} of \"{}\"", number + 1, structure.count, structure.name);
    let error = Error::no_room(message).at(&structure.pointer);
    match structure.wish {
        Wish::Water | Wish::Shore => error.with_hint("set land.coast, ask for fewer, or make it optional"),
        Wish::Cliff | Wish::Plateau => {
            error.with_hint("raise land.cliffs or mapSize, ask for fewer, or make it optional")
        }
        Wish::Forest => error.with_hint("raise land.forest or mapSize, ask for fewer, or make it optional"),
        Wish::Square | Wish::Outskirts | Wish::Anywhere => error,
    }
}
