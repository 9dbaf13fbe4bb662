//! Fills one area, and tries again until the whole map has no fault that it did not have before.

use std::cell::{OnceCell, RefCell};
use std::sync::{Arc, OnceLock};

use super::super::parts::Parts;
use super::super::proof::{failed, unplayable};
use super::super::wiring::Wiring;
use super::super::{dungeon, outdoors, overworld};
use super::maps::Maps;
use crate::assets::Files;
use crate::base::{Area, Clearing, Site};
use crate::compose::{Composed, Composer};
use crate::config::{Keep, LayoutKind, Resolved};
use crate::conventions::{self, Marks};
use crate::error::{Code, Error, Result, Warning};
use crate::format::Map;
use crate::grid::{Cell, Rect};
use crate::layouts::entities::Peopled;
use crate::layouts::outdoors::Infill;
use crate::layouts::{InfillOrder, InfillRecipe, LayoutRecipe, MapOrder};
use crate::map::TileMap;
use crate::pack::{Interiors, Pack, PackCache};
use crate::random::Seed;
use crate::retry::Retry;
use crate::scene::{SceneSet, Spare, Surround};
use crate::validate::{Fault, without};

/// What stays in each try, besides what must.
const TRIES: [(Spare, u32); 3] = [(Spare::Nothing, 12), (Spare::Water, 6), (Spare::Ways, 6)];

pub(super) struct Round<'a> {
    pub area: &'a Area,
    pub config: &'a Resolved,
    pub seed: Seed,
    pub has_own_counts: bool,
    /// The cells of the pinned copies that the base has.
    pub pinned: &'a [Rect],
    /// The elements of the pins that lie in later areas. They count already.
    pub pinned_later: Vec<&'a str>,
    pub files: Files<'a>,
    pub packs: &'a PackCache,
    pub parts: &'a Parts,
    pub retry: &'a Retry,
}

/// One try that came through.
struct Filled {
    map: Map,
    has_gained_the_sheet: bool,
    interiors: Vec<Composed>,
    /// Those that the base had.
    faults: Vec<Fault>,
    warnings: Vec<Warning>,
}

impl Round<'_> {
    /// It gives the faults that `maps` have, all of which they had before.
    pub fn run(&self, maps: &mut Maps<'_>, warnings: &mut Vec<Warning>) -> Result<Vec<Fault>> {
        let (&Self { config, files, packs, parts, retry, .. }, control) = (self, &self.retry.control);
        let pack = &packs.pack(config, files, control)?;
        let interiors = Interiors::load(config, pack, files, packs, control)?;
        let mut wiring =
            Wiring { parts, limits: files.limits, retry, warnings: [&config.warnings[..], &pack.warnings].concat() };
        let recipe: Box<dyn InfillRecipe> = match config.settings.layout {
            LayoutKind::Dungeon => Box::new(dungeon::for_an_area(&mut wiring, config, pack)?),
            _ => Box::new(Infill(outdoors::steps(&mut wiring, config, pack)?)),
        };
        let population = wiring.population(config, "", pack)?;
        let mut region = overworld::with_interiors(&mut wiring, (), &interiors)?;
        region.buildings.0.retain(|_, _| config.interiors);

        let keep =
            config.settings.base.keep.unwrap_or(if self.area.is_whole_map() { Keep::All } else { Keep::Unknown });
        let site = Site::new(
            &maps.base,
            (self.area, keep, &config.settings.entities),
            (pack, recipe.terrains()),
            (files.limits, control),
        )?
        .sparing(self.pinned);
        let (clearing, old_faults) = (RefCell::new(None::<Clearing>), OnceCell::new());
        let tries: Vec<Spare> = TRIES.iter().flat_map(|&(spare, count)| (0..count).map(move |_| spare)).collect();
        let attempt = |number: usize| {
            let mut clearing = clearing.borrow_mut();
            let clearing = match clearing.take().filter(|own| own.surround.spare == tries[number]) {
                Some(own) => clearing.insert(own),
                None => clearing.insert(self.clear(&site, tries[number], pack)?),
            };
            let order = InfillOrder {
                name: &maps.name,
                seed: self.seed.numbered(number as u64),
                surround: &clearing.surround,
                number: number as u32,
                has_own_counts: self.has_own_counts,
                is_only_land: self.area.is_only_land(),
                has_own_land: self.area.keys.contains_key("land") || self.area.is_whole_map(),
            };
            let empty = |_: &MapOrder<'_>| Ok(SceneSet::from(recipe.fill(&order)?));
            let title = maps.base.file.map.properties.text(conventions::TITLE);
            let order = MapOrder { name: order.name, title, seed: order.seed, gates: &[], linked: None };
            let mut set = Peopled { empty, population: Arc::clone(&population) }.lay_out(&order)?;
            set.append(region.interiors(&set.scenes[0], &order)?);
            self.prove(self.graft(set, &site, clearing)?, maps, &clearing.surround, &old_faults)
        };
        let outcome = retry.until_done(0, |number, _| Ok(Some(number + 1).filter(|&next| next < tries.len())), attempt);
        let filled = outcome.map_err(Error::given_up)?;

        warnings.extend(site.unjoined_terrains());
        drop(site);
        if filled.map.tile_layers().map(|own| own.1).eq(maps.base.file.map.tile_layers().map(|own| own.1)) {
            let message = "no tile has changed, because all in the area stays or is not of the config's art; \
                make it larger, or give the preset or config that has the map's art";
            warnings.push(Warning::new(Code::BadArea, message));
        }
        maps.base.file.map = filled.map;
        maps.base.packs.extend(filled.has_gained_the_sheet.then(|| Arc::clone(pack)));
        maps.made.extend(filled.interiors.into_iter().map(|made| (made.map.name.clone(), made)));
        warnings.extend(wiring.warnings.into_iter().chain(filled.warnings));
        Ok(filled.faults)
    }

    fn clear(&self, site: &Site<'_>, spare: Spare, pack: &Pack) -> Result<Clearing> {
        let mut clearing = site.clear(spare, self.config.settings.land.edge.is_some())?;
        if let Some(Surround { map, .. }) = Arc::get_mut(&mut clearing.surround) {
            let pinned = self.pinned_later.iter().filter_map(|name| pack.find_element(name));
            pinned.for_each(|element| map.copies.entry(element).or_default().staying += 1);
            map.entities.retain(|_, _| !["preset", "entities"].iter().any(|key| self.area.keys.contains_key(*key)));
        }
        Ok(clearing)
    }

    /// Composes `set`, and puts its first map into the base.
    fn graft(&self, mut set: SceneSet, site: &Site<'_>, clearing: &Clearing) -> Result<Filled> {
        let (limits, control) = (self.files.limits, &self.retry.control);
        let composer =
            Composer { stage: &*self.parts.composer, target: self.config.target, seed: None, limits, control };
        let (links, mut warnings) = (set.links_by_scene()?, std::mem::take(&mut set.warnings));
        let composed = set.scenes.into_iter().zip(links).map(|(scene, links)| composer.compose(scene, links));
        let mut interiors = composed.collect::<Result<Vec<_>>>()?;
        warnings.extend(interiors.iter_mut().flat_map(|made| std::mem::take(&mut made.warnings)));
        let (map, has_gained_the_sheet) = site.graft(clearing, interiors.remove(0).map.document, control)?;
        limits.check_layers(map.size, map.tile_layers().count() as u64)?;
        Ok(Filled { map, has_gained_the_sheet, interiors, faults: Vec::new(), warnings })
    }

    fn prove(
        &self,
        mut filled: Filled,
        maps: &Maps<'_>,
        surround: &Surround,
        old: &OnceCell<Vec<Fault>>,
    ) -> Result<Filled> {
        let control = &self.retry.control;
        filled.faults = maps.faults(&filled.map, &filled.interiors, control)?;
        if !filled.faults.is_empty() && old.get().is_none() {
            let faults = maps.faults(&maps.base.file.map, &[], control)?;
            old.get_or_init(|| faults);
        }
        let mut new = without(filled.faults.clone(), old.get().cloned().unwrap_or_default());
        new.retain(|fault| fault.map != maps.name || !is_of_the_base(fault, surround));
        // Roads that no drawn one reaches cannot be joined to those, since no cell between them may change.
        let ways = surround.drawn.roads.clone() | &surround.drawn.trails;
        let is_split = |fault: &Fault| fault.code == Code::RoadSplit.name();
        if new.iter().any(is_split) && (ways & &surround.paveable.grown(1)).is_empty() {
            filled.faults.retain(|fault| !is_split(fault) || !new.contains(fault));
            new.retain(|fault| !is_split(fault));
            let message = "no drawn road reaches the area, so its own roads stand apart; let it reach one";
            filled.warnings.push(Warning::new(Code::NoJoin, message));
        }
        if !new.is_empty() {
            return Err(unplayable(&new).with_hint("let the area end elsewhere, or try another seed").try_again());
        }
        self.check(&filled, &maps.name).map(|()| filled)
    }

    /// Runs the user's own checks.
    fn check(&self, filled: &Filled, name: &str) -> Result<()> {
        if self.parts.checks.is_empty() {
            return Ok(());
        }
        let base = TileMap {
            name: name.to_owned(),
            document: filled.map.clone(),
            pack: Arc::new(Pack::blank()),
            copies: Vec::new(),
            marks: Marks::of(&filled.map).markers,
            links: Vec::new(),
            graph: None,
            blocked: OnceLock::new(),
            form: None,
        };
        let mut maps = [&base].into_iter().chain(filled.interiors.iter().map(|made| &made.map));
        maps.try_for_each(|map| {
            self.parts
                .checks
                .iter()
                .try_for_each(|check| (check.test)(map).map_err(|why| failed(check, map, why).try_again()))
        })
    }
}

/// Whether `fault` is one of tiles that have not changed, or of an edge that was open. A map shows some only once it has
/// a spawn or a road.
fn is_of_the_base(fault: &Fault, surround: &Surround) -> bool {
    let cell = fault.cell.map(|(x, y)| Cell::new(x as i32, y as i32) - surround.origin);
    let is_far = cell.is_some_and(|cell| !surround.area.any_in(crate::grid::Rect::from(cell).grown(1)));
    [Code::Seam, Code::RoadBlocked].iter().any(|code| code.name() == fault.code) && is_far
        || [Code::VoidReachable, Code::FloorAtEdge].iter().any(|code| code.name() == fault.code)
            && (is_far || surround.map.spawn.is_none() || surround.sealed.is_empty())
}
