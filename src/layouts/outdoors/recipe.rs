//! The steps that build on the land of one map, be it a map with edges or a district of an endless world.

use super::geography::Geography;
use super::land::Land;
use super::roadworks::{Roadworks, Routers};
use super::rules::OutdoorRules;
use super::siting::Siting;
use super::streets::StreetPlanner;
use super::woods::Forester;
use super::writer::Country;
use super::{settlement, trails};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Mask};
use crate::random::Seed;
use crate::scene::Style;

pub(crate) struct Steps<'a> {
    pub rules: OutdoorRules<'a>,
    pub style: Style,
    pub routers: Routers<'a>,
    pub control: &'a Control,
}

impl Steps<'_> {
    /// `seed` is for what this map decides alone, and `shared` for what it must agree on with its neighbours.
    pub(super) fn country(&self, geography: Geography, land: Land, seed: Seed, shared: Seed) -> Result<Country<'_>> {
        let (rules, control, size, plan) = (&self.rules, self.control, geography.size, geography.plan);
        control.check()?;
        let mut works = Roadworks::new(&land, &geography, &rules.art, self.routers, seed.branch("roads"), control);
        geography.pins.iter().for_each(|pinned| works.occupy(pinned.area));
        let heart = match plan {
            Some(plan) => Some(
                StreetPlanner {
                    rules,
                    geography: &geography,
                    land: &land,
                    works: &mut works,
                    seed: seed.branch("streets"),
                }
                .lay_out(plan)?,
            ),
            None if geography.infill.is_some() => {
                works.join_drawn(&geography)?;
                geography.exits.iter().try_for_each(|exit| works.lead_out(exit, &works.built.clone())).map(|()| None)?
            }
            None => trails::between_exits(&mut works, &geography).map(|()| None)?,
        };

        let mut siting = Siting::new(&land, &geography, &rules.art, &mut works);
        // The square's north side is kept for stalls.
        let square = heart.as_ref().and_then(|heart| heart.square);
        square.into_iter().for_each(|square| siting.taken.insert_rect(square.moved(Cell::new(0, -3))));
        geography.pins.iter().try_for_each(|pinned| siting.pin(pinned, seed.branch("pins")))?;
        let build = |town| settlement::build(&mut siting, (rules, &geography), town, seed.branch("buildings"), control);
        let walled = plan.zip(heart.as_ref()).map(build).transpose()?.flatten();
        trails::to_landmarks(&mut siting, rules, &geography, seed.branch("landmarks"), control)?;
        let mut built = siting.built;
        works.prune();
        works.widen_at_crossings();
        works.widen_short_links();
        if let Some(infill) = &geography.infill {
            works.confine(infill)?;
            infill.surround.renumber(built.copies.iter_mut().map(|(copy, _)| copy));
        }

        let (mut obstacles, mut open) = (built.solid.clone() | &built.lots.all_fences(), Mask::new(size));
        if let Some(heart) = &heart {
            open |= &heart.green;
            for copy in heart.centrepiece.iter() {
                obstacles
                    .extend(self.style.pack.element(copy.element).solid.cells().map(|cell| cell + copy.area.origin()));
            }
        }
        if let Some(walled) = &walled {
            obstacles |= &walled.wall;
            open |= &(walled.inside.clone() - &land.wet - &land.cliffs);
        }
        let (share, seed) = (rules.land.forest, shared.branch("woods"));
        let forester = Forester {
            geography: &geography,
            land: &land,
            built: &built,
            obstacles: &obstacles,
            open: &open,
            share,
            seed,
            thicket: rules.art.thicket.as_ref(),
            water: rules.art.water.as_ref(),
            control,
        };
        let woods = forester.grow(&mut works)?;
        Ok(Country { geography, land, works, heart, walled, built, woods })
    }
}
