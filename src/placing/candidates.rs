//! Orders in which to try the cells of a rectangle. Each yields every cell once, and does no work ahead of need.

use crate::grid::{Cell, Rect};
use crate::random::{Random, mix};

/// In an order that looks random.
pub(crate) fn scattered(area: Rect, random: &mut Random) -> impl Iterator<Item = Cell> + use<> {
    let size = area.size();
    let half_bits = size.area().next_power_of_two().trailing_zeros().div_ceil(2);
    let (key, low) = (random.raw(), (1u64 << half_bits) - 1);
    // A Feistel network shuffles the indexes below a power of four without storing them.
    let shuffled = move |index: u64| {
        let round = |(left, right): (u64, u64), number: u64| (right, left ^ mix(key ^ number << 32 ^ right) & low);
        let (left, right) = (0..3).fold((index >> half_bits, index & low), round);
        (left << half_bits | right) as usize
    };
    let indexes = (0..1u64 << (2 * half_bits)).map(shuffled).filter(move |&index| index < size.area());
    indexes.map(move |index| size.cell(index) + area.origin())
}

/// The corners, then the edges, and so on inward.
pub(crate) fn from_the_borders(area: Rect, mut random: Random) -> impl Iterator<Item = Cell> {
    (0..).map(move |depth| area.grown(-depth)).take_while(|ring| !ring.is_empty()).flat_map(move |ring| {
        let mut cells: Vec<Cell> = rim(ring).collect();
        random.shuffle(&mut cells);
        let is_corner =
            |cell: &Cell| [ring.x, ring.right() - 1].contains(&cell.x) && [ring.y, ring.bottom() - 1].contains(&cell.y);
        cells.sort_by_key(|cell| !is_corner(cell));
        cells
    })
}

/// `centre`, then ring after ring around it, each from the middles of its sides.
pub(crate) fn outward(area: Rect, centre: Cell) -> impl Iterator<Item = Cell> {
    let reach = (centre.x - area.x).max(area.right() - centre.x).max((centre.y - area.y).max(area.bottom() - centre.y));
    (0..=reach).flat_map(move |radius| {
        let mut cells: Vec<Cell> = rim(Rect::from(centre).grown(radius)).filter(|&cell| area.contains(cell)).collect();
        cells.sort_by_key(|cell| cell.distance(centre));
        cells
    })
}

/// The outermost cells of `area`, in reading order.
pub(crate) fn rim(area: Rect) -> impl Iterator<Item = Cell> {
    (area.y..area.bottom()).flat_map(move |y| {
        let step = if y == area.y || y == area.bottom() - 1 { 1 } else { (area.width - 1).max(1) };
        (area.x..area.right()).step_by(step as usize).map(move |x| Cell::new(x, y))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    #[test]
    fn every_order_yields_each_cell_once() {
        for area in [Rect::new(2, 3, 7, 5), Rect::new(0, 0, 1, 9), Rect::new(4, 4, 1, 1), Rect::new(0, 0, -2, 4)] {
            let mut random = Seed(3).stream("order");
            let orders: [Vec<Cell>; 3] = [
                scattered(area, &mut random).collect(),
                from_the_borders(area, random).collect(),
                outward(area, area.centre()).collect(),
            ];
            for mut cells in orders {
                cells.sort();
                assert_eq!(cells, area.cells().collect::<Vec<_>>());
            }
        }
    }
}
