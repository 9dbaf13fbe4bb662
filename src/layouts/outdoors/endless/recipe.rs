//! Lays out one district.

use super::super::geography::{Exit, Geography, Rank, levelled};
use super::super::land::{Cutting, Land};
use super::super::recipe::Steps;
use super::super::structures::Structure;
use super::super::writer::SPAWNS;
use super::atlas::{Atlas, Shares};
use super::district::{BAND, District, MARGIN, SIDE};
use super::passes::Pass;
use super::relief::Surroundings;
use super::sites::{SWAY, Site};
use super::waterways::Waterways;
use crate::config::{EndlessSettings, Plan};
use crate::error::Result;
use crate::grid::{Cell, Rect};
use crate::order_by::OrderBy;
use crate::random::Seed;
use crate::retry::Retry;
use crate::scene::Scene;

/// Lakes, plateaus and their mending look this far, so that much more land is made than the map has. With the map's own
/// margin it is a multiple of four, as the blocks of plateaus need.
const LAND_MARGIN: i32 = 30;

/// A district has no more landmarks of one kind.
const MOST_OF_A_KIND: u32 = 16;

/// What a district resorts to if its roads find no way, in this order. The last cannot fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Resort {
    None,
    OtherChances,
    Cuttings,
    Causeways,
    NoVillage,
}

const RESORTS: [Resort; 5] =
    [Resort::None, Resort::OtherChances, Resort::Cuttings, Resort::Causeways, Resort::NoVillage];

pub(crate) struct Endless<'a> {
    pub steps: Steps<'a>,
    pub settings: &'a EndlessSettings,
    /// The world's.
    pub seed: Seed,
}

impl Endless<'_> {
    /// The map of `district`, with its margin. `chances` decide only what its neighbours do not see.
    pub fn lay_out(&self, district: District, name: &str, chances: Seed) -> Result<Scene> {
        let Steps { rules, style, control, .. } = &self.steps;
        let (surroundings, exits, site) = self.survey(district);
        let (map, wide) = (district.with_margin(), district.with_margin().grown(LAND_MARGIN));
        let attempt = |number: usize| {
            let (resort, seed) = (RESORTS[number], chances.numbered(number as u64));
            let geography = self.geography(district, (&exits, site), resort, seed);
            let mut relief = surroundings.relief(wide, rules);
            relief.cutting = (resort >= Resort::Cuttings).then(|| Cutting {
                cells: levelled(
                    wide.size(),
                    straight_roads(&geography).map(|cell| cell.offset(LAND_MARGIN, LAND_MARGIN)),
                ),
                drains: resort >= Resort::Causeways,
            });
            let land = Land::from(relief).cropped(map.moved(Cell::default() - wide.origin()));
            let mut scene = Scene::new(name, map.size(), style);
            self.steps.country(geography, land, seed, self.seed)?.write(&mut scene, rules, self.seed, control)?;
            Ok(scene)
        };
        // These tries are not the job's, which would else count them only when it finds no district in its cache.
        Retry::new(control).until_done(
            0,
            |number, _| Ok(Some(number + 1).filter(|&next| next < RESORTS.len())),
            attempt,
        )
    }

    /// What shapes its land, its exits with the roads first, and its village.
    fn survey(&self, district: District) -> (Surroundings, Vec<Exit>, Option<Site>) {
        let rules = &self.steps.rules;
        let shares = Shares {
            sea: if rules.can_have_water() { self.settings.sea.unwrap_or(0.3) } else { 0.0 },
            springs: 0.36 * rules.land.brooks,
            villages: if rules.plans.is_empty() { 0.0 } else { self.settings.villages },
        };
        let atlas = Atlas::around(district, shares, self.seed.branch("atlas"));
        let all: Vec<District> = [district].into_iter().chain(district.neighbours()).collect();
        let rivers: Vec<Waterways> = all.iter().map(|&one| Waterways::of(one, &atlas)).collect();
        let sites: Vec<_> =
            all.iter().zip(&rivers).map(|(&one, rivers)| Site::of(one, &atlas, rivers, rules)).collect();
        let pass =
            |one: usize, other: usize| Pass::between([one, other].map(|index| (all[index], &rivers[index])), &atlas);
        let (mut passes, mut exits) = (Vec::new(), Vec::new());
        for (other, next) in (1..=6).map(|other| (other, other % 6 + 1)) {
            if let Some(rank) = atlas.rank(district, all[other]) {
                let own = pass(0, other);
                exits.push(own.exit(district, all[other], rank));
                passes.push(own);
            }
            passes.extend(atlas.tie(all[other], all[next]).map(|_| pass(other, next)));
        }
        exits.order_by(|exit| exit.rank == Rank::Footpath);
        (Surroundings { sites: sites.iter().flatten().copied().collect(), atlas, rivers, passes }, exits, sites[0])
    }

    fn geography(
        &self,
        district: District,
        (exits, site): (&[Exit], Option<Site>),
        resort: Resort,
        seed: Seed,
    ) -> Geography {
        let (rules, map, mut random) = (&self.steps.rules, district.with_margin(), seed.stream("geography"));
        let local = |area: Rect| area.moved(Cell::default() - map.origin());
        let (inner, site) = (local(district.area().grown(-BAND)), site.filter(|_| resort < Resort::NoVillage));
        let anywhere = district.middle().offset(random.between(-SWAY, SWAY), random.between(-SWAY, SWAY));
        let centre =
            site.map_or(if district == District::HOME { SPAWNS.centre() } else { anywhere }, |site| site.centre);
        let spread = site.map_or(0, |site| site.reach.width + 2);

        let mut draw = |kind: &Structure| {
            (0..kind.count.min(MOST_OF_A_KIND)).filter(|_| random.chance(self.settings.landmarks)).count() as u32
        };
        let is_wild = site.is_none() && !exits.is_empty();
        let mut landmarks: Vec<u32> = rules.landmarks.iter().map(|kind| if is_wild { draw(kind) } else { 0 }).collect();
        // A trail that ends here leads to something.
        if is_wild && exits.len() == 1 {
            landmarks.iter_mut().for_each(|count| *count = (*count).max(u32::from(self.settings.landmarks > 0.0)));
        }
        Geography {
            size: map.size(),
            origin: map.origin(),
            inner,
            // A shore that had no room for a street will have none in the next try either.
            plan: site.map(|site| {
                if site.plan == Plan::Waterside && resort > Resort::None { Plan::Street } else { site.plan }
            }),
            centre: centre - map.origin(),
            settled: local(Rect::from(centre).grown(spread)).intersection(inner),
            inland: inner.grown(-4),
            exits: exits.to_vec(),
            main_rank: Rank::Street,
            buildings: site.map_or(Vec::new(), |site| Structure::counts_for(site.buildings, &rules.buildings)),
            landmarks,
            districts: [district].into_iter().chain(district.neighbours()).map(|one| local(one.area())).collect(),
            pins: Vec::new(),
            infill: None,
        }
    }
}

/// The cells of straight roads from each exit to the centre, and of room for a settlement's heart there. They first
/// make for the part of the district that is far from all its borders.
fn straight_roads(geography: &Geography) -> impl Iterator<Item = Cell> {
    let line = |from: Cell, to: Cell| {
        let steps = from.distance(to).max(1);
        (0..=steps).map(move |step| from.offset((to.x - from.x) * step / steps, (to.y - from.y) * step / steps))
    };
    let deep = |at: i32| at.clamp(MARGIN + SIDE / 2 - SWAY, MARGIN + SIDE / 2 + SWAY);
    let roads = geography.exits.iter().map(Exit::inner_end).flat_map(move |end| {
        let turn = Cell::new(deep(end.x), deep(end.y));
        line(end, turn).chain(line(turn, geography.centre))
    });
    roads.chain(Rect::new(-11, -6, 23, 13).moved(geography.centre).cells())
}
