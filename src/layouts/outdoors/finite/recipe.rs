//! Lays out one map with edges.

use super::super::geography::Geography;
use super::super::land::Relief;
use super::super::recipe::Steps;
use super::super::structures::Structure;
use super::bounds::{Bounds, RIM};
use super::relief::relief;
use crate::error::{Code, Error, Result};
use crate::grid::Size;
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::limits::Limits;
use crate::retry::{Retry, rounds_for};
use crate::scene::{Scene, SceneSet};
use crate::stages::{Contents, MapGridBuilder, SizeRequest};

/// Less leaves no room inside the forest at the map's edge.
const SMALLEST_SIDE: i32 = 32;
/// The cells of an automatic size besides those for what is built.
const OPEN_CELLS: f64 = 2800.0;
/// How many times their own cells that size gives to buildings and landmarks.
const SLACK: f64 = 1.9;

pub(crate) struct Outdoors<'a> {
    pub steps: Steps<'a>,
    /// `mapSize`, if it is given.
    pub size: Option<Size>,

    pub grid: &'a dyn MapGridBuilder,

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
        let Steps { rules, style, control, .. } = &self.steps;
        if let Some(pinned) = rules.pins.iter().find(|pinned| !size.rect().grown(-RIM).encloses(pinned.ground())) {
            let edge = format!("the end of the map, which has {size} cells and keeps the outer {RIM} free,");
            pinned.pin.iter().try_for_each(|pin| Err(pin.refusal(&edge)))?;
        }
        let plan = rules.draw_plan(&mut order.seed.stream("plan"));
        let attempt = |number: u32| {
            let (seed, mut scene) = (order.seed.numbered(number.into()), Scene::new(order.name, size, style));
            order.entitle(&mut scene);
            let bounds = Bounds::new(rules, (size, order.linked.map(|_| order.gates)), plan, seed.branch("geography"));
            let geography = bounds.geography(rules, seed.branch("geography"));
            let relief = relief(rules, &bounds, &geography, seed.branch("land"));
            check_pins(&geography, &relief)?;
            self.steps.country(geography, relief.into(), seed, seed)?.write(&mut scene, rules, seed, control)?;
            Ok(scene.into())
        };
        let rounds = rounds_for(4 * size.area() as u64).max(4);
        let outcome = self.retry.until_done(0, |number, _| Ok(Some(number + 1).filter(|&next| next < rounds)), attempt);
        outcome.map_err(|error| if error.setback().is_some() { self.advised(error).given_up() } else { error })
    }
}

impl Outdoors<'_> {
    fn built_cells(&self) -> f64 {
        self.steps.rules.structures().filter(|structure| !structure.is_optional).map(Structure::cells).sum()
    }

    fn sized(&self, given: Option<Size>) -> Result<Size> {
        let contents = Contents::Rooms {
            cells: OPEN_CELLS + SLACK * self.built_cells(),
            unit: Size::new(8, 8),
            rim: Size::default(),
        };
        let size = SizeRequest { given, too_small: None, contents, limits: self.limits }.put_to(self.grid)?;
        let of_pins =
            self.steps.rules.pins.iter().filter(|_| given.is_none()).map(|pinned| pinned.ground().grown(2 * RIM));
        let size =
            of_pins.fold(size, |size, area| Size::new(size.width.max(area.right()), size.height.max(area.bottom())));
        self.limits.check_map(size.width as u64, size.height as u64).map(|()| size).map_err(|error| error.at("/pins"))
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

/// Lakes and plateaus make way for a pin, but the sea, the river and the exits must lie elsewhere.
fn check_pins(geography: &Geography, relief: &Relief) -> Result<()> {
    for (pin, ground) in geography.pins.iter().filter_map(|pinned| Some((pinned.pin.as_ref()?, pinned.ground()))) {
        let exit = geography.exits.iter().find(|exit| exit.way.iter().any(|&cell| ground.grown(2).contains(cell)));
        let obstacle = match exit {
            _ if relief.sea.any_in(ground.grown(2)) => "the sea".to_owned(),
            _ if relief.large_water.any_in(ground.grown(4)) => "the river".to_owned(),
            Some(exit) => format!("the exit to the {}", exit.side.name()),
            None => continue,
        };
        return Err(pin.refusal(&obstacle).try_again());
    }
    Ok(())
}
