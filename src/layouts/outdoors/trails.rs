//! The trails of open country: between the exits, and to each landmark.

use super::geography::{Exit, Geography, Rank};
use super::roadworks::{Goal, Roadworks, Trip};
use super::rules::OutdoorRules;
use super::siting::{Seeker, Siting, crow_flight};

use super::structures::Structure;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::grid::{Cell, Rect};
use crate::order_by::OrderBy;
use crate::placing::candidates;
use crate::random::Seed;

/// Each landmark aims at the loneliest of this many places.
const PLACES_TRIED: usize = 10;
/// Two landmarks no farther apart than this may get a trail of their own, which makes a loop.
const LONGEST_LINK: i32 = 56;

/// Joins the exits at the map's centre, on a map without a settlement.
pub(super) fn between_exits(works: &mut Roadworks<'_>, geography: &Geography) -> Result<()> {
    if geography.is_endless() && geography.exits.is_empty() {
        return Ok(());
    }
    let is_roomy = |cell: &Cell| !works.closed.any_in(Rect::from(*cell).grown(2));
    let hub = candidates::outward(geography.inner, geography.centre).find(is_roomy);
    let hub = hub.ok_or_else(|| {
        Error::no_room("the land has no level ground").at("/land").with_hint("lower land.lakes or land.cliffs")
    })?;
    works.build(&[hub], geography.exits.first().map_or(Rank::Footpath, |exit| exit.rank));
    geography.exits.iter().try_for_each(|exit| works.lead_out(exit, &works.built.clone()))?;
    // A trail that leads nowhere else ends here. In an endless world, it goes on to a landmark.
    if geography.exits.len() < 2 && !geography.is_endless() {
        works.build(&[hub.offset(0, 1)], Rank::Footpath);
        works.fixed.insert_rect(Rect::new(hub.x, hub.y, 1, 2));
    }
    if geography.exits.len() != 1 {
        works.prune();
    }
    Ok(())
}

/// Places the landmarks far from each other, from the exits and from the centre.
pub(super) fn to_landmarks(
    siting: &mut Siting<'_, '_>,
    rules: &OutdoorRules<'_>,
    geography: &Geography,
    seed: Seed,
    control: &Control,
) -> Result<()> {
    let mut copies = Structure::copies(&rules.landmarks, &geography.landmarks);
    copies.order_by(|&(kind, number)| (number, kind.wish));
    let mut known: Vec<Cell> = geography.exits.iter().map(Exit::outer_end).chain([geography.centre]).collect();
    let (inland, mut fronts) = (geography.inland, Vec::<Cell>::new());
    for (structure, number) in copies {
        control.check()?;
        let seed = seed.branch(&structure.name).numbered(number.into());
        let mut random = seed.stream("target");
        let places = [(); PLACES_TRIED]
            .map(|()| Cell::new(random.between(inland.x, inland.right()), random.between(inland.y, inland.bottom())));
        let loneliness =
            |place: &Cell| known.iter().map(|&other| crow_flight(*place, other)).min().map(|cells| cells.min(48));
        let target = places.into_iter().max_by_key(loneliness).unwrap_or(geography.centre);
        let reach = geography.reach(structure.is_optional, if geography.is_endless() { 30 } else { 48 });
        let seeker =
            Seeker { structure, number, target, reach, middle: None, is_landmark: true, is_dense: false, seed };
        let Some(area) = siting.place(seeker)? else { continue };
        known.push(area.centre());

        let works = &mut *siting.works;
        let Some(front) = works
            .built
            .nearest(Cell::new(area.centre().x, area.bottom() + 2))
            .filter(|&cell| !works.closed.contains(cell))
        else {
            continue;
        };
        let neighbour = fronts.iter().copied().min_by_key(|&other| crow_flight(front, other));
        if let Some(other) = neighbour.filter(|&other| crow_flight(front, other) <= LONGEST_LINK && random.chance(0.7))
        {
            let link = works.route(Trip::winding(front, Goal::Cell(other), 12))?.unwrap_or_default();
            works.build(&link, Rank::Footpath);
            siting.roadside.extend(link);
        }
        fronts.push(front);
    }
    Ok(())
}
