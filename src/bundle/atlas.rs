//! Where the maps of a world lie: side by side where their sides join, and else in rows below.

use std::collections::BTreeMap;

use super::Bundle;
use crate::config::{Side, WorldLinkSettings};
use crate::conventions::MarkerKind;
use crate::grid::{Cell, Direction, Rect, Size};
use crate::map::TileMap;

/// The pixels between maps that do not join.
const GAP: i32 = 96;

#[derive(Debug)]
pub(crate) struct WorldPlan {
    pub name: String,
    /// Those of the config, in the order of their names.
    pub maps: Vec<String>,
    /// Each with its name.
    pub links: Vec<(String, WorldLinkSettings)>,
}

impl WorldPlan {
    /// Whether `map` is one of the config or a floor of one, and no interior.
    pub(super) fn is_main(&self, map: &str) -> bool {
        let floor = map.rsplit_once("-floor-").filter(|(_, number)| number.parse::<u32>().is_ok());
        [Some(map), floor.map(|floor| floor.0)]
            .into_iter()
            .flatten()
            .any(|name| self.maps.binary_search_by(|own| own.as_str().cmp(name)).is_ok())
    }
}

/// One end of a link: the position of its map, and a pixel in that.
pub(super) type End = (usize, Cell);

fn pixels(map: &TileMap) -> Size {
    let (cells, tile) = (map.size(), map.tile_size());
    Size::new(cells.width.saturating_mul(tile.width), cells.height.saturating_mul(tile.height))
}

fn side_of(place: &str) -> Option<Direction> {
    Side::ALL
        .into_iter()
        .find(|side| place.split_once(':').is_some_and(|(_, port)| port == side.name()))
        .map(Side::outward)
}

impl Bundle {
    /// For each link that has a name, the middles of the cells on which players arrive.
    pub(super) fn link_ends(&self) -> BTreeMap<&str, Vec<End>> {
        let mut ends = BTreeMap::<_, Vec<_>>::new();
        for (position, map) in self.maps.iter().enumerate() {
            for marker in &map.marks {
                let (MarkerKind::Arrival { link: Some(link), .. }, tile) = (&marker.kind, map.tile_size()) else {
                    continue;
                };
                let middle = |cell: i32, side: i32| cell.saturating_mul(side).saturating_add(side / 2);
                ends.entry(&**link)
                    .or_default()
                    .push((position, Cell::new(middle(marker.area.x, tile.width), middle(marker.area.y, tile.height))));
            }
        }
        ends
    }

    /// The pixels of each map.
    pub(super) fn places(&self, plan: &WorldPlan) -> Vec<Rect> {
        let (ends, mut joins) = (self.link_ends(), vec![Vec::new(); self.maps.len()]);
        for (name, link) in &plan.links {
            let (Some(side), Some(&[one, other])) = (side_of(&link.from), ends.get(&**name).map(|ends| &ends[..]))
            else {
                continue;
            };
            let is_from = link.from.split_once(':').is_some_and(|(map, _)| map == self.maps[one.0].name);
            let [from, to] = if is_from { [one, other] } else { [other, one] };
            if side_of(&link.to) == Some(side.opposite()) {
                joins[from.0].push((side, from.1, to));
                joins[to.0].push((side.opposite(), to.1, from));
            }
        }
        let mut places: Vec<Option<Rect>> = vec![None; self.maps.len()];
        let (main, interiors): (Vec<usize>, Vec<usize>) =
            (0..self.maps.len()).partition(|&map| plan.is_main(&self.maps[map].name));
        let area: usize = main.iter().map(|&map| pixels(&self.maps[map]).area()).sum();
        let (mut next, mut taken) = (Cell::default(), Rect::default());
        for (number, &first) in main.iter().chain(&interiors).enumerate() {
            if places[first].is_some() {
                continue;
            }
            let cluster = self.cluster(first, &joins, &places);
            let whole = cluster.iter().map(|own| own.1).reduce(Rect::union).unwrap_or_default();
            if number == main.len()
                || next.x > 0 && next.x + whole.width > taken.width.max((2 * area).isqrt().min(1 << 28) as i32)
            {
                next = Cell::new(0, taken.bottom().saturating_add(GAP).min(1 << 29));
            }
            cluster.into_iter().for_each(|(map, place)| places[map] = Some(place.moved(next - whole.origin())));
            taken = Size::new(taken.width.max(next.x + whole.width), taken.height.max(next.y + whole.height)).rect();
            next.x += whole.width + GAP;
        }
        places.into_iter().flatten().collect()
    }

    /// `first`, and the maps that can lie flush against it or each other, as far as they have no place yet.
    fn cluster(
        &self,
        first: usize,
        joins: &[Vec<(Direction, Cell, End)>],
        places: &[Option<Rect>],
    ) -> Vec<(usize, Rect)> {
        let (mut cluster, mut next) = (vec![(first, pixels(&self.maps[first]).rect())], 0);
        while let Some(&(map, here)) = cluster.get(next) {
            for &(side, gate, (other, its_gate)) in &joins[map] {
                let (size, level) = (pixels(&self.maps[other]), here.origin() + gate - its_gate);
                let origin = match side {
                    Direction::Up => Cell::new(level.x, here.y - size.height),
                    Direction::Down => Cell::new(level.x, here.bottom()),
                    Direction::Left => Cell::new(here.x - size.width, level.y),
                    Direction::Right => Cell::new(here.right(), level.y),
                };
                let place = Rect::at(origin, size);
                let is_in_range = origin.x.abs().max(origin.y.abs()).max(size.width).max(size.height) < 1 << 26;
                if is_in_range
                    && places[other].is_none()
                    && cluster.iter().all(|own| own.0 != other && !own.1.overlaps(place))
                {
                    cluster.push((other, place));
                }
            }
            next += 1;
        }
        cluster
    }
}
