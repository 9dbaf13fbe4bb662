//! The seas and the river of a map with edges, and the geography that follows from them.

use super::super::geography::{Exit, Geography, Rank};
use super::super::rivers::{Course, main_river};
use super::super::rules::{OutdoorRules, Waters};
use crate::config::{Edge, Plan, Side};
use crate::grid::{Cell, Rect, Size};
use crate::layouts::{Along, Gate};
use crate::order_by::OrderBy;
use crate::random::{Random, Seed, scale};

/// The cells along the map's edge in which nothing is built.
pub(super) const RIM: i32 = 5;
/// How far the sea reaches in where it is only there to end the map.
const MOAT: i32 = 6;
/// On a map of fewer cells, a hamlet's, the main roads are no wider than streets.
const SMALLEST_WITH_HIGHWAYS: usize = 6000;

pub(in super::super) struct Bounds<'a> {
    /// In a world, the sides that are linked.
    gates: Option<&'a [Gate]>,
    size: Size,
    plan: Option<Plan>,
    waters: Waters,
    /// Each with how far the sea reaches in, on average.
    pub coasts: Vec<(Side, i32)>,
    /// What the map ends in; none for a part of a map.
    pub edge: Option<Edge>,
    /// Empty without one.
    pub river: Course,
}

impl<'a> Bounds<'a> {
    pub fn new(
        rules: &OutdoorRules<'_>,
        (size, gates): (Size, Option<&'a [Gate]>),
        plan: Option<Plan>,
        seed: Seed,
    ) -> Self {
        let needs_water = plan == Some(Plan::Waterside) || rules.needs_water();
        let waters = match (rules.waters.clone(), gates) {
            (Some(given), _) => given,
            (None, Some(gates)) => draw_waters_between(gates, needs_water, seed.stream("waters")),
            (None, None) => draw_waters(rules.exits, needs_water, seed.stream("waters")),
        };
        let reach = |side: Side| if side.outward().is_vertical() { size.height } else { size.width } * 2 / 11;
        let coast = |side| match waters.coast.contains(&side) {
            true => Some((side, reach(side).clamp(MOAT, 48))),
            false => (rules.land.edge == Edge::Water).then_some((side, MOAT)),
        };
        let coasts: Vec<(Side, i32)> = Side::ALL.into_iter().filter_map(coast).collect();
        // A river that nobody asked for does not cut a walled town in two.
        let spares = plan == Some(Plan::Walled) && rules.waters.is_none();
        let end = |side: Side| {
            let gate = gates.into_iter().flatten().find(|gate| gate.side == side.outward());
            (side, gate.and_then(|gate| Some(along(gate, size) + gate.river?)))
        };
        let river = waters
            .river
            .map(|sides| main_river(sides.map(end), size, spares, seed.branch("river")))
            .unwrap_or_default();
        Self { gates, size, plan, waters, coasts, edge: Some(rules.land.edge), river }
    }

    /// For the cells `part` of a window of `size`.
    pub fn of_part(waters: Waters, size: Size, part: Rect, seed: Seed) -> Self {
        let coast = |&side: &Side| {
            let (margin, length) = match side {
                Side::North => (part.y, part.height),
                Side::South => (size.height - part.bottom(), part.height),
                Side::West => (part.x, part.width),
                Side::East => (size.width - part.right(), part.width),
            };
            (side, margin + (length * 2 / 11).clamp(MOAT, 48))
        };
        let river =
            waters.river.map(|sides| main_river(sides.map(|side| (side, None)), size, false, seed.branch("river")));
        let coasts = waters.coast.iter().map(coast).collect();
        Self { gates: None, size, plan: None, waters, coasts, edge: None, river: river.unwrap_or_default() }
    }

    pub fn geography(&self, rules: &OutdoorRules<'_>, seed: Seed) -> Geography {
        let Self { size, plan, ref waters, .. } = *self;
        // It goes by the map's size, so that one more house widens no road.
        let main_rank = match plan {
            None => Rank::Footpath,
            Some(_) if size.area() < SMALLEST_WITH_HIGHWAYS => Rank::Street,
            Some(_) => Rank::Highway,
        };
        let sides = self.gates.map(|gates| gates.iter().map(side_of).collect()).or(rules.exits.map(<[Side]>::to_vec));
        let sides = sides.unwrap_or_else(|| draw_exits(plan, waters, seed.stream("exits")));
        let exit = |side: Side| self.exit(side, main_rank, seed.branch("exits").stream(side.name()));
        Geography {
            size,
            origin: Cell::default(),
            inner: size.rect().grown(-RIM),
            plan,
            centre: self.find_centre(seed.stream("centre")),
            settled: self.mainland(),
            inland: self.mainland().grown(-12),
            exits: sides.into_iter().map(exit).collect(),
            main_rank,
            buildings: rules.buildings.iter().map(|kind| kind.count).collect(),
            landmarks: rules.landmarks.iter().map(|kind| kind.count).collect(),
            districts: Vec::new(),
            pins: rules.pins.clone(),
            infill: None,
        }
    }

    /// The part of the map that is mostly no sea.
    fn mainland(&self) -> Rect {
        let sea = |side| self.coasts.iter().find(|coast| coast.0 == side).map_or(0, |coast| coast.1);
        let (west, north) = (sea(Side::West), sea(Side::North));
        Rect::new(west, north, self.size.width - west - sea(Side::East), self.size.height - north - sea(Side::South))
    }

    /// How many cells `cell` lies in from `side`.
    pub fn depth(&self, cell: Cell, side: Side) -> i32 {
        match side {
            Side::North => cell.y,
            Side::South => self.size.height - cell.y,
            Side::West => cell.x,
            Side::East => self.size.width - cell.x,
        }
    }

    fn to_river(&self, cell: Cell) -> i32 {
        self.river.iter().map(|bend| bend.cell().distance(cell)).min().unwrap_or(i32::MAX)
    }

    fn find_centre(&self, mut random: Random) -> Cell {
        let (land, waters) = (self.mainland(), &self.waters);
        let mut near_the_middle = |share: i32| {
            let (across, down) = (land.width / share, land.height / share);
            land.centre().offset(random.between(-across, across), random.between(-down, down))
        };
        match (self.plan, waters.coast.first()) {
            (Some(Plan::Waterside), Some(&side)) if waters.river.is_none() => {
                let (middle, sea) =
                    (near_the_middle(8), self.coasts.iter().find(|coast| coast.0 == side).map_or(0, |coast| coast.1));
                middle.moved(side.outward(), (self.depth(middle, side) - sea - 13).max(0))
            }
            (Some(Plan::Waterside), _) => [(); 12]
                .map(|()| near_the_middle(7))
                .into_iter()
                .min_by_key(|&cell| (self.to_river(cell) - 8).abs())
                .unwrap_or_default(),
            _ => [(); 12]
                .map(|()| near_the_middle(7))
                .into_iter()
                .min_by_key(|&cell| -self.to_river(cell).min(if self.plan == Some(Plan::Walled) { 40 } else { 26 }))
                .unwrap_or_default(),
        }
    }

    fn exit(&self, side: Side, rank: Rank, mut random: Random) -> Exit {
        let (land, Size { width, height }) = (self.mainland(), self.size);
        let given = self
            .gates
            .into_iter()
            .flatten()
            .find(|gate| gate.side == side.outward())
            .map(|gate| along(gate, self.size));
        let place = |()| {
            let x = land.x + random.between(land.width / 5, land.width * 4 / 5);
            let y = land.y + random.between(land.height / 5, land.height * 4 / 5);
            let (x, y) = given.map_or((x, y), |along| (along, along));
            match side {
                Side::North => Cell::new(x, 0),
                Side::South => Cell::new(x, height - 1),
                Side::West => Cell::new(0, y),
                Side::East => Cell::new(width - 1, y),
            }
        };
        let sea = self.coasts.iter().find(|coast| coast.0 == side).map_or(0, |coast| coast.1 + 3);
        let (inward, length) = (side.outward().opposite(), sea.max(RIM) + 1);
        let clearance = |&cell: &Cell| -self.to_river(cell).min(self.to_river(cell.moved(inward, length))).min(16);
        let cell = [(); 8].map(place).into_iter().min_by_key(clearance).unwrap_or_default();
        Exit { side, rank, way: (0..=length).map(|steps| cell.moved(inward, steps)).collect() }
    }
}

fn opposite(side: Side) -> Side {
    Side::ALL.into_iter().find(|other| other.outward() == side.outward().opposite()).unwrap_or(side)
}

fn side_of(gate: &Gate) -> Side {
    Side::ALL.into_iter().find(|side| side.outward() == gate.side).unwrap_or(Side::North)
}

/// The column or the row of `gate` on a map of `size`.
fn along(gate: &Gate, size: Size) -> i32 {
    let length = if gate.side.is_vertical() { size.width } else { size.height };
    if let Along::Share(share) = gate.along { scale(share, length as u64) as i32 } else { length / 2 }
}

/// In a world, a river crosses a linked side only where the map beyond has it too.
fn draw_waters_between(gates: &[Gate], needs_water: bool, mut random: Random) -> Waters {
    let linked: Vec<Side> = gates.iter().map(side_of).collect();
    let mut free: Vec<Side> = Side::ALL.into_iter().filter(|side| !linked.contains(side)).collect();
    random.shuffle(&mut free);
    let crossed: Vec<Side> = gates.iter().filter(|gate| gate.river.is_some()).map(side_of).collect();
    let ends: Vec<Side> = crossed.iter().chain(&free).copied().collect();
    let drawn = draw_waters(Some(&linked), needs_water, random);
    match (drawn.river, &ends[..]) {
        (None, _) if crossed.is_empty() => drawn,
        (_, &[from, to, ..]) => {
            Waters { coast: drawn.coast.into_iter().filter(|&side| side == to).collect(), river: Some([from, to]) }
        }
        (_, &[side]) if crossed.is_empty() => Waters { coast: vec![side], river: None },
        _ if needs_water => drawn,
        _ => Waters::default(),
    }
}

/// A sea keeps to the sides that have no exit.
fn draw_waters(exits: Option<&[Side]>, needs_water: bool, mut random: Random) -> Waters {
    let free: Vec<Side> = Side::ALL.into_iter().filter(|side| !exits.unwrap_or_default().contains(side)).collect();
    let (kind, shore, from) =
        (random.below(if needs_water { 75 } else { 100 }), random.pick(&free), Side::ALL[random.below(4)]);
    let others: Vec<Side> = Side::ALL.into_iter().filter(|&side| side != from).chain([opposite(from); 3]).collect();
    match (kind, shore) {
        (75.., _) => Waters::default(),
        (..22, Some(&side)) => Waters { coast: vec![side], river: None },
        (..36, Some(&side)) => Waters { coast: vec![side], river: Some([opposite(side), side]) },
        _ => Waters { coast: Vec::new(), river: Some([from, others[random.below(others.len())]]) },
    }
}

fn draw_exits(plan: Option<Plan>, waters: &Waters, mut random: Random) -> Vec<Side> {
    let mut sides: Vec<Side> = Side::ALL.into_iter().filter(|side| !waters.coast.contains(side)).collect();
    random.shuffle(&mut sides);
    let count = match plan {
        Some(Plan::Crossroads) => 4,
        Some(Plan::Street) => {
            sides.order_by(|side| side.outward().is_vertical());
            2
        }
        _ => 2 + random.below(2),
    };
    sides.truncate(count);
    sides
}
