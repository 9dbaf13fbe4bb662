//! Peoples a street plan with buildings.
//!
//! Each copy has a place of its own that it is drawn to, from its name and number alone, and later numbers lie farther
//! out. So one more house displaces few others, if any.

use super::geography::{Exit, Geography, Rank};
use super::rules::OutdoorRules;
use super::siting::{Seeker, Siting};
use super::streets::Heart;
use super::structures::Structure;
use super::town_wall;
use crate::config::{LotKind, Plan, Wish};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Mask, Rect};
use crate::noise::unit;
use crate::order_by::OrderBy;
use crate::random::Seed;

/// The cells that the targets leave for each house: fewer than it takes, so that the houses close up.
const CELLS_PER_HOUSE: f32 = 120.0;
/// A lane of which no more than this is left to build is finished, which makes a loop.
const LONGEST_LINK: usize = 22;

/// The wall of a walled town, and the cells inside it.
pub(super) struct Walled {
    pub wall: Mask,
    pub inside: Mask,
}

pub(super) fn build(
    siting: &mut Siting<'_, '_>,
    (rules, geography): (&OutdoorRules<'_>, &Geography),
    (plan, heart): (Plan, &Heart),
    seed: Seed,
    control: &Control,
) -> Result<Option<Walled>> {
    let mut copies = Structure::copies(&rules.buildings, &geography.buildings);
    copies.order_by(|&(kind, number)| (kind.wish, number));
    let kinds = rules.buildings.iter().filter(|kind| kind.wish == Wish::Anywhere).count();
    let (mut town, mut farms) = (Mask::of_rect(geography.size, heart.square.unwrap_or_default()), Vec::new());
    let reach = geography.settled.width.max(geography.settled.height) * 2 / 5;
    for (structure, number) in copies {
        control.check()?;
        let seed = seed.branch(&structure.name).numbered(number.into());
        let lines_a_street = matches!(structure.wish, Wish::Square | Wish::Outskirts | Wish::Anywhere);
        let is_in_town = matches!(structure.wish, Wish::Square | Wish::Anywhere);
        let target = target(structure.wish, number as usize * kinds, (plan, heart), geography, seed);
        let seeker = Seeker {
            structure,
            number,
            target,
            reach: geography.reach(structure.is_optional, reach),
            middle: lines_a_street.then_some(if is_in_town { heart.middle } else { target }),
            is_landmark: false,
            is_dense: (plan == Plan::Walled || geography.infill.iter().any(|infill| infill.is_cramped)) && is_in_town,
            seed,
        };
        let area = match siting.place(seeker)? {
            // A small area has few streets to line.
            None if lines_a_street && geography.infill.is_some() => siting.place(Seeker { middle: None, ..seeker })?,
            area => area,
        };
        let Some(area) = area else { continue };
        town.insert_rect(if is_in_town { area } else { Rect::default() });
        farms.extend((structure.lot == LotKind::Field).then_some((area, seed)));
    }

    close_loops(siting, heart);
    siting.works.prune();
    siting.works.add_short_cuts(&siting.built.gates)?;
    siting.works.prune();
    let mut kept = siting.built.buildings.grown(i32::from(plan == Plan::Walled) * 3);
    kept.extend(geography.exits.iter().map(Exit::outer_end));
    geography.surround().into_iter().for_each(|surround| kept |= &surround.drawn.roads);
    siting.works.narrow_dead_ends(&kept);
    siting.works.widen_at_crossings();
    siting.works.planned = siting.works.built.clone();
    siting.roadside = siting.works.built.grown(1);
    let walled = (plan == Plan::Walled)
        .then(|| town_wall::around(&town, heart.middle, siting))
        .map(|(wall, inside)| Walled { wall: siting.room.iter().fold(wall, |wall, room| wall & room), inside });
    if let Some(Walled { wall, inside }) = &walled {
        siting.taken |= &(inside.grown(1) | wall);
        wall.runs().for_each(|run| siting.works.occupy(run));
    }
    for (number, &(farm, seed)) in (0..2).flat_map(|number| farms.iter().map(move |farm| (number, farm))) {
        siting.add_field(farm, seed.numbered(number));
    }
    Ok(walled)
}

/// Where a copy would like its door, if about `before` houses are nearer to the middle.
fn target(wish: Wish, before: usize, (plan, heart): (Plan, &Heart), geography: &Geography, seed: Seed) -> Cell {
    let mut random = seed.stream("target");
    let mut square = || (2.0 * unit(random.raw()) - 1.0, 2.0 * unit(random.raw()) - 1.0);
    let (x, y) = std::iter::repeat_with(&mut square)
        .take(32)
        .find(|(x, y)| (0.1..1.0).contains(&(x * x + y * y)))
        .unwrap_or((1.0, 0.0));
    let (x, y) = (x / (x * x + y * y).sqrt(), y / (x * x + y * y).sqrt());
    let scaled = |from: Cell, width: f32, height: f32| from.offset((x * width) as i32, (y * height) as i32);
    let cell = match wish {
        Wish::Square => {
            let around =
                heart.square.or(Rect::around(heart.green.cells())).unwrap_or(Rect::from(heart.middle).grown(1));
            // Doors face south, so the north side is the one that looks onto it.
            Cell::new(scaled(heart.middle, around.width as f32 * 0.7, 0.0).x, around.y - 1)
        }
        Wish::Anywhere => {
            let (room, stretch) =
                (if plan == Plan::Walled { 0.4 } else { 1.0 }, if plan == Plan::Street { 1.9 } else { 1.15 });
            let radius = ((before as f32 + 2.0) * CELLS_PER_HOUSE * room / std::f32::consts::PI).sqrt();
            scaled(heart.middle, radius * stretch, radius / stretch)
        }
        Wish::Water | Wish::Shore | Wish::Cliff | Wish::Plateau | Wish::Forest => scaled(heart.middle, 14.0, 14.0),
        Wish::Outskirts => {
            let land = geography.settled;
            scaled(land.centre(), land.width as f32 * 0.38, land.height as f32 * 0.38)
        }
    };
    Cell::new(cell.x.clamp(0, geography.size.width - 1), cell.y.clamp(0, geography.size.height - 1))
}

/// Finishes each lane whose ends are both built, if it runs past houses.
fn close_loops(siting: &mut Siting<'_, '_>, heart: &Heart) {
    let among_houses = siting.built.buildings.grown(7);
    for lane in &heart.lanes {
        let built = &siting.works.built;
        let left: Vec<Cell> = lane.iter().copied().filter(|&cell| !built.contains(cell)).collect();
        let has_both_ends = lane[lane.len().saturating_sub(2)..].iter().all(|&end| built.any_in(Rect::from(end)));
        if has_both_ends
            && left.len() <= LONGEST_LINK
            && 3 * left.iter().filter(|&&cell| among_houses.contains(cell)).count() >= 2 * left.len()
        {
            siting.works.build(&left, Rank::Street);
        }
    }
}
