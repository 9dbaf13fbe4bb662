//! A map before anything stands on it: its frame, its entrances and its land.

use super::entrance::{Entrance, EntranceBuilder, MapAreas};
use super::land::{self, Land, LandRules};
use super::sizer::Try;
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Mask, Rect, Size};
use crate::layouts::Gate;
use crate::placing::Site;
use crate::random::Seed;
use crate::scene::{FACE_ROWS, FrameLook, WALL_THICKNESS};

pub(crate) struct Groundwork<'a> {
    pub margins: Margins,
    pub entrances: EntranceBuilder<'a>,
    /// None without `terrain.bands`.
    pub land: Option<LandRules<'a>>,
    pub control: &'a Control,
}

/// What keeps things and roads away from the map's edge.
pub(crate) struct Margins {
    pub frame: Option<FrameLook>,
    pub may_build_on_frame: bool,
    pub distance_from_borders: i32,
    pub has_ground: bool,
    /// How far the walls of roads reach; 0 without.
    pub wall_reach: i32,
}

/// What one try has to build on.
pub(super) struct BareMap<'a> {
    pub seed: Seed,
    pub site: Site,
    pub entrances: Vec<Entrance>,
    pub land: Option<Land<'a>>,
}

impl<'a> Groundwork<'a> {
    /// The cells of the entrances are set aside before anything else can take them.
    pub(super) fn prepare(&'a self, attempt: Try, gates: &[Gate], seed: Seed) -> Result<BareMap<'a>> {
        let (seed, size) = (seed.numbered(attempt.number.into()), attempt.size);
        let areas = self.margins.areas(size);
        let entrances = self.entrances.build(gates, areas, seed.stream("entrance"))?;
        let mut site = Site::new(size);
        (site.floor.inside, site.floor.buildable) = (areas.inside, self.margins.buildable(areas));
        site.floor.impassable = !Mask::of_rect(size, areas.inside);
        site.roads.closed = !Mask::of_rect(size, areas.roads);
        site.roads.must_stay_joined = attempt.guards_roads;
        for entrance in &entrances {
            entrance.road.iter().for_each(|&road| site.keep_for_road(road));
            for &cells in &entrance.clear {
                site.floor.taken.insert_rect(cells.grown(1 + self.margins.wall_reach));
                site.floor.impassable.remove_rect(cells);
            }
            entrance.gate.iter().for_each(|gate| site.floor.impassable.insert_rect(gate.door));
        }
        let arrivals: Vec<_> = entrances.iter().map(|entrance| entrance.arrival).collect();
        let generate = |rules| land::generate(rules, &mut site, &arrivals, seed.branch("land"), self.control);
        let land = self.land.as_ref().map(generate).transpose()?;
        Ok(BareMap { seed, site, entrances, land })
    }
}

impl Margins {
    fn areas(&self, size: Size) -> MapAreas {
        let inside = self.frame.as_ref().map_or(size.rect(), |frame| frame.inside(size));
        // Walls must be whole, and without ground nothing that can be walked on may reach the map's edge.
        let (aside, upright) = match self.wall_reach {
            0 => (2 * i32::from(!self.has_ground), 0),
            reach if reach > WALL_THICKNESS + 1 => (WALL_THICKNESS + 1, FACE_ROWS),
            reach => (1, reach - 1),
        };
        let roads = inside.grown(-aside);
        MapAreas { size, inside, roads: Rect { y: roads.y + upright, height: roads.height - 2 * upright, ..roads } }
    }

    /// The cells on which elements may stand.
    fn buildable(&self, MapAreas { size, inside, roads }: MapAreas) -> Rect {
        let within_frame = if self.may_build_on_frame { size.rect() } else { inside };
        let margin = self.distance_from_borders.max((!self.has_ground).into());
        let buildable = within_frame.intersection(size.rect().grown(-margin));
        if self.wall_reach > 0 { buildable.intersection(roads.grown(-1)) } else { buildable }
    }
}
