//! The wall around a town, with a gateway wherever a road passes.

use super::lots::without_lone_posts;
use super::siting::Siting;
use crate::grid::{Cell, Mask, Rect};

/// The wall runs along the lines of a lattice this many cells apart, so that it has long straight stretches.
const STRETCH: i32 = 5;
/// Houses no more than twice this far apart lie inside one wall. Any others are a suburb.
const GATHERING: i32 = 8;

/// A longer gap is no gateway, but a street that runs along the wall.
const WIDEST_GATEWAY: i32 = 7;

/// The wall around the houses and the square in `town`, and the cells inside it.
pub(super) fn around(town: &Mask, middle: Cell, siting: &Siting<'_, '_>) -> (Mask, Mask) {
    let (size, works) = (siting.taken.size(), &*siting.works);
    let mut standing =
        siting.built.buildings.clone() | &siting.built.landmarks | &siting.built.docks | &siting.built.kept_free;
    siting.built.lots.areas.iter().for_each(|&lot| standing.insert_rect(lot));
    let room = Mask::of_rect(size, siting.inner.grown(1));
    let gateways = works.roads.grown(1) | &works.built;

    let town = &((town.grown(6) & &works.roads) | town);
    let gathered = (town.grown(GATHERING) - &siting.land.large_water.covered()).flood([middle]);
    let core = (town.clone() & &gathered).grown(2);
    let blocks = Rect::new(0, 0, size.width / STRETCH + 1, size.height / STRETCH + 1);
    let on_lattice = |shift: Cell| {
        let cells = blocks
            .cells()
            .map(|block| Rect::new(block.x * STRETCH - shift.x, block.y * STRETCH - shift.y, STRETCH, STRETCH));
        let mut inside = Mask::new(size);
        cells.filter(|&cells| core.any_in(cells)).for_each(|cells| inside.insert_rect(cells));
        // The wall bulges round whatever stands on its line.
        let inside = inside.grown(STRETCH).shrunk(STRETCH);
        let inside = standing.flood((inside.clone() & &standing).runs().map(Rect::origin)).grown(2) | &inside;
        inside.grown(4).shrunk(4) & &room
    };
    // A short wall with few gaps is the best.
    let flaws = |inside: &Mask| {
        let line = inside.clone() - &inside.shrunk(1);
        line.count() + 3 * (line & &gateways).count()
    };
    let shifts = [0, 2, 4].into_iter().flat_map(|x| [0, 1, 2, 3, 4].map(|y| Cell::new(x, y)));
    let inside = shifts.map(on_lattice).min_by_key(flaws).unwrap_or(core.clone());
    let inside = (0..3).fold(inside, |inside, _| beyond_streets(inside, &gateways, &standing) & &room);
    let mut wall = inside.clone() - &inside.shrunk(1) - &gateways - &standing - &siting.land.wet - &siting.land.cliffs;
    works.crossings.iter().for_each(|crossing| {
        wall.remove_rect(if crossing.is_on(&works.built) { crossing.area } else { Rect::default() })
    });
    (without_lone_posts(&wall), inside)
}

/// `inside`, pushed out past each street that runs along its rim.
fn beyond_streets(mut inside: Mask, gateways: &Mask, standing: &Mask) -> Mask {
    let gaps = (inside.clone() - &inside.shrunk(1)) & &(gateways.clone() | standing);
    for runs in gaps.regions().into_iter().filter(|runs| runs.iter().map(|run| run.width).sum::<i32>() > WIDEST_GATEWAY)
    {
        runs.into_iter().reduce(Rect::union).into_iter().for_each(|gap| inside.insert_rect(gap.grown(3)));
    }
    inside.grown(3).shrunk(3)
}
