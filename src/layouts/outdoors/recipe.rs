//! The steps that make one map of the outdoors.

use super::geography::Geography;
use super::land::Land;
use super::roadworks::{Roadworks, Routers};
use super::rules::OutdoorRules;
use super::siting::Siting;
use super::streets::StreetPlanner;
use super::structures::Structure;
use super::woods::Forester;
use super::writer::Country;
use super::{settlement, trails};
use crate::config::Plan;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Mask, Size};
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::limits::Limits;
use crate::random::Seed;
use crate::retry::{Retry, rounds_for};
use crate::scene::{Scene, SceneSet, Style};
use crate::stages::{Contents, MapGridBuilder, SizeRequest};

/// Less leaves no room inside the forest at the map's edge.
const SMALLEST_SIDE: i32 = 32;
/// The cells of an automatic size besides those for what is built.
const OPEN_CELLS: f64 = 2800.0;
/// How many times their own cells that size gives to buildings and landmarks.
const SLACK: f64 = 1.9;

pub(crate) struct Outdoors<'a> {
    pub rules: OutdoorRules<'a>,
    /// `mapSize`, if it is given.
    pub size: Option<Size>,
    pub style: Style,
    pub grid: &'a dyn MapGridBuilder,
    pub routers: Routers<'a>,
    pub limits: &'a Limits,
    pub retry: &'a Retry,
}

impl LayoutRecipe for Outdoors<'_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let size = self.sized(self.size)?;
        if size.width.min(size.height) < SMALLEST_SIDE || self.built_cells() > size.area() as f64 {
            let error =
                Error::invalid(Code::MapTooSmall, format!("a map of {size} cells is too small for what it is to hold"));
            return Err(self.advised(error));
        }
        let plan = order.seed.stream("plan").pick(&self.rules.plans).copied();
        let attempt = |number: u32| {
            let (seed, mut scene) = (order.seed.numbered(number.into()), Scene::new(order.name, size, &self.style));
            order.entitle(&mut scene);
            self.country(size, plan, seed)?
                .write(&mut scene, &self.rules, seed, &self.retry.control)
                .map(|()| scene.into())
        };
        let rounds = rounds_for(4 * size.area() as u64).max(4);
        let outcome = self.retry.until_done(0, |number, _| Ok(Some(number + 1).filter(|&next| next < rounds)), attempt);
        outcome.map_err(|error| if error.setback().is_some() { self.advised(error).given_up() } else { error })
    }
}

impl Outdoors<'_> {
    fn country(&self, size: Size, plan: Option<Plan>, seed: Seed) -> Result<Country<'_>> {
        let (rules, control) = (&self.rules, &self.retry.control);
        let geography = Geography::new(rules, size, plan, seed.branch("geography"));
        let land = Land::new(rules, &geography, seed.branch("land"), control)?;
        let mut works = Roadworks::new(&land, &geography, &rules.art, self.routers, seed.branch("roads"), control);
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
            None => trails::between_exits(&mut works, &geography).map(|()| None)?,
        };

        let mut siting = Siting::new(&land, &rules.art, &mut works);
        // The square's north side is kept for stalls.
        let square = heart.as_ref().and_then(|heart| heart.square);
        square.into_iter().for_each(|square| siting.taken.insert_rect(square.moved(Cell::new(0, -3))));
        let build = |town| settlement::build(&mut siting, (rules, &geography), town, seed.branch("buildings"), control);
        let walled = plan.zip(heart.as_ref()).map(build).transpose()?.flatten();
        trails::to_landmarks(&mut siting, rules, &geography, seed.branch("landmarks"), control)?;
        let built = siting.built;
        works.prune();
        works.widen_at_crossings();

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
        let (share, seed) = (rules.land.forest, seed.branch("woods"));
        let forester = Forester {
            geography: &geography,
            land: &land,
            built: &built,
            obstacles: &obstacles,
            open: &open,
            share,
            seed,
            control,
        };
        let woods = forester.grow(&mut works)?;
        Ok(Country { geography, land, works, heart, walled, built, woods })
    }

    fn built_cells(&self) -> f64 {
        self.rules.structures().filter(|structure| !structure.is_optional).map(Structure::cells).sum()
    }

    fn sized(&self, given: Option<Size>) -> Result<Size> {
        let contents = Contents::Rooms {
            cells: OPEN_CELLS + SLACK * self.built_cells(),
            unit: Size::new(8, 8),
            rim: Size::default(),
        };
        SizeRequest { given, too_small: None, contents, limits: self.limits }.put_to(self.grid)
    }

    /// Says which size would do, unless the error has advice of its own.
    fn advised(&self, error: Error) -> Error {
        match (error.hint(), self.sized(None)) {
            (None, Ok(size)) if self.size.is_some_and(|given| given.area() < size.area()) => {
                error.at("/mapSize").with_hint(format!("a mapSize of {size} holds it, and is what null gives"))
            }
            (None, _) => error.at("/mapSize").with_hint("give a larger mapSize, or lower land.lakes and land.cliffs"),
            _ => error,
        }
    }
}
