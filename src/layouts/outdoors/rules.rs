//! The settings of the outdoors, held against the art: what is asked for, and what of it can be.

use super::art::Art;
use super::pinned::Pinned;
use super::scatter_rules::{Plant, Scatter};
use super::structures::Structure;
use crate::config::{Edge, Plan, Plans, Resolved, Side, Wish};
use crate::error::{Code, Error, Result, Warning};
use crate::layouts::Pin;
use crate::limits::{Limits, within};
use crate::pack::{ElementId, Pack};
use crate::random::Random;

/// A district of an endless world has no room for more buildings.
pub(super) const MOST_IN_A_DISTRICT: u32 = 40;

/// What holds for all maps of one config.
pub(crate) struct OutdoorRules<'a> {
    pub(super) art: Art,
    pub(super) land: LandShares,
    /// None leaves them to the seed, here and below.
    pub(super) exits: Option<&'a [Side]>,
    pub(super) waters: Option<Waters>,
    /// Empty without a settlement.
    pub(super) plans: Vec<Plan>,
    pub(super) buildings: Vec<Structure>,
    pub(super) landmarks: Vec<Structure>,
    pub(super) pins: Vec<Pinned>,
    pub(super) centrepieces: Vec<Plant>,
    pub(super) on_green: Vec<Plant>,
    pub(super) scatter: Vec<Scatter<'a>>,
    pub(super) is_endless: bool,
    /// The percentage of open ground that gets a ground variation.
    pub(super) specks: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LandShares {
    pub brooks: f64,
    pub lakes: f64,
    pub cliffs: f64,
    /// None if nothing plants a forest.
    pub forest: Option<f64>,
    pub scale: i32,
    pub edge: Edge,
}

/// What a world can know of a map before it is laid out.
pub(crate) struct Outlook {
    /// The sides that the config's river crosses, perhaps none. If none, the seed decides.
    pub river: Option<Vec<Side>>,
    /// The most copies that each entry makes of an element.
    pub copies: Vec<(ElementId, u32)>,
}

/// The large waters of a map.
#[derive(Clone, Debug, Default)]
pub(super) struct Waters {
    pub coast: Vec<Side>,
    /// From where, and to where.
    pub river: Option<[Side; 2]>,
}

impl Waters {
    pub fn is_none(&self) -> bool {
        self.coast.is_empty() && self.river.is_none()
    }
}

impl<'a> OutdoorRules<'a> {
    pub fn new(config: &'a Resolved, pack: &Pack, limits: &Limits, warnings: &mut Vec<Warning>) -> Result<Self> {
        let settings = &config.settings;
        if pack.palette.grounds.is_empty() {
            let hint = match config.is_infill {
                true => "give the preset or config that made the map, or name its ground with terrain.ground",
                false => "set terrain.ground, or give a tile the property key = groundTile",
            };
            return Err(Error::invalid(Code::MissingTile, "the art has no ground tile")
                .at("/terrain/ground")
                .with_hint(hint));
        }
        let mut art = Art::new(&settings.surfaces, settings.terrain.ground.as_deref(), pack, warnings)?;
        art.share_patches(&settings.land.patches, warnings);
        let builds = !settings.built_outdoors().is_empty();
        if art.road.is_none() && art.trail.is_none() && (builds || !config.is_infill) {
            let hint = "name a Wang colour with terrain.path, an edge set with surfaces.trail, or tag a tile pathTile";
            return Err(Error::invalid(Code::MissingTile, "the art has no road").at("/terrain/path").with_hint(hint));
        }
        let scatter = Scatter::all(&settings.scatter, pack)?;
        let (land, waters) = land(config, &art, scatter.iter().any(Scatter::plants_forest))?;
        let (settlement, exits) = (&settings.settlement, settings.exits.as_deref());
        exits.iter().try_for_each(|sides| distinct(sides, "/exits"))?;
        let props = |names: &[String], pointer: &str| {
            let prop = |name: &String| {
                pack.require_element(name, pointer).and_then(|id| Plant::new(id, pack.element(id), 1.0))
            };
            names.iter().map(prop).collect::<Result<Vec<_>>>().map_err(|error| error.at(pointer))
        };
        let mut rules = Self {
            land,
            exits,
            plans: Vec::new(),
            buildings: Structure::all(&settlement.buildings, "/settlement/buildings", pack)?,
            landmarks: Structure::all(&settings.landmarks, "/landmarks", pack)?,
            pins: Vec::new(),
            centrepieces: props(&settlement.centerpiece, "/settlement/centerpiece")?,
            on_green: props(&settlement.on_green, "/settlement/onGreen")?,
            scatter,
            is_endless: settings.endless.is_some(),
            specks: settings.ground.variable_tiles_percentage,
            waters,
            art,
        };
        if let Some(total) = settlement.total {
            rules.scale_to(total, warnings);
        }
        if let Some(most) = rules.structures().max_by_key(|structure| structure.count) {
            within("copies", rules.structures().map(|structure| u64::from(structure.count)).sum(), limits.copies)
                .map_err(|error| error.at(format!("{}/count", most.pointer)))?;
        }
        if rules.is_endless && rules.needed_buildings() > MOST_IN_A_DISTRICT {
            let message = format!("no village of an endless world has more than {MOST_IN_A_DISTRICT} buildings");
            let key = if settlement.total.is_some() { "/settlement/total" } else { "/settlement/buildings" };
            warnings.push(Warning::new(Code::IgnoredKey, message).at(key));
        }
        rules.plans = rules.possible_plans(settlement.plan.as_ref(), warnings)?;
        rules.drop_vain_wishes(config, warnings)?;
        // A base map may have places that the config does not.
        warnings.extend(rules.scenery_without_a_place(config).into_iter().filter(|_| !config.is_infill));
        let pins = Pin::all(&settings.placement.pins, pack)?;
        rules.pins = Pinned::all(pins, [&mut rules.buildings, &mut rules.landmarks], pack)?;
        Ok(rules)
    }

    /// Those that are not optional.
    pub(super) fn needed_buildings(&self) -> u32 {
        self.buildings.iter().filter(|kind| !kind.is_optional).map(|kind| kind.count).sum()
    }

    /// The plan of a map with edges. One that the settlement is too small for gives way to another, if there is one.
    pub(super) fn draw_plan(&self, random: &mut Random) -> Option<Plan> {
        let suits = |plan: &Plan| self.needed_buildings() >= plan.fewest_buildings();
        let (first, suitable) = (*random.pick(&self.plans)?, self.plans.iter().copied().filter(suits));
        Some(if suits(&first) { first } else { random.pick(&suitable.collect::<Vec<_>>()).copied().unwrap_or(first) })
    }

    pub(super) fn structures(&self) -> impl Iterator<Item = &Structure> {
        self.buildings.iter().chain(&self.landmarks)
    }

    fn scale_to(&mut self, total: u32, warnings: &mut Vec<Warning>) {
        if self.buildings.iter().all(|kind| kind.is_optional) {
            let message = "ignored, because there are no buildings but optional ones";
            warnings.push(Warning::new(Code::IgnoredKey, message).at("/settlement/total"));
        }
        let counts = Structure::counts_for(total, &self.buildings);
        self.buildings.iter_mut().zip(counts).for_each(|(kind, count)| kind.count = count);
        self.buildings.retain(|kind| kind.count > 0);
    }

    pub fn outlook(&self) -> Outlook {
        let copies = self.structures().flat_map(|kind| kind.forms.iter().map(|form| (form.element, kind.count)));
        let copies = copies.chain(self.pins.iter().map(|pinned| (pinned.structure.forms[0].element, 1)));
        Outlook {
            river: self.waters.as_ref().map(|waters| waters.river.into_iter().flatten().collect()),
            copies: copies.collect(),
        }
    }

    /// Whether something that must be built needs a sea or a river.
    pub(super) fn needs_water(&self) -> bool {
        self.structures().any(|structure| !structure.is_optional && matches!(structure.wish, Wish::Water | Wish::Shore))
    }

    pub(super) fn can_have_water(&self) -> bool {
        self.waters.as_ref().is_none_or(|waters| !waters.is_none())
    }

    fn possible_plans(&self, asked: Option<&Plans>, warnings: &mut Vec<Warning>) -> Result<Vec<Plan>> {
        let obstacle = |plan: &Plan| match plan {
            Plan::Waterside if !self.can_have_water() => {
                Some(("a sea or a river", "give land.coast or land.river, with art for surfaces.water"))
            }
            Plan::Walled if self.art.wall.is_none() => {
                Some(("an edge Wang set for its wall", "name one with surfaces.wall"))
            }
            _ => None,
        };
        let plans = match asked {
            Some(_) if self.buildings.is_empty() => {
                warnings.push(
                    Warning::new(Code::IgnoredKey, "ignored, because there are no buildings").at("/settlement/plan"),
                );
                return Ok(Vec::new());
            }
            None => {
                return Ok(Plan::ALL
                    .into_iter()
                    .filter(|plan| !self.buildings.is_empty() && obstacle(plan).is_none())
                    .collect());
            }
            Some(Plans::One(plan)) => vec![*plan],
            Some(Plans::AnyOf(plans)) => plans.clone(),
        };
        match plans.iter().find_map(|plan| Some((plan.name(), obstacle(plan)?))) {
            Some((name, (need, hint))) => Err(Error::invalid(Code::UnmetWish, format!("the plan {name} needs {need}"))
                .at("/settlement/plan")
                .with_hint(hint)),
            None => Ok(plans),
        }
    }

    /// A wish for something that no seed will have is given up, or the structure with it if that is optional.
    fn drop_vain_wishes(&mut self, config: &Resolved, warnings: &mut Vec<Warning>) -> Result<()> {
        let (has_water, land) = (self.can_have_water(), self.land);
        for structure in self.buildings.iter_mut().chain(&mut self.landmarks) {
            let (need, key) = match structure.wish {
                Wish::Water | Wish::Shore if !has_water => {
                    ("sea or river", "land.coast or land.river, with land.water not false")
                }
                Wish::Cliff | Wish::Plateau if land.cliffs <= 0.0 => ("cliffs", "land.cliffs"),
                Wish::Forest if land.forest.is_none_or(|share| share <= 0.0) => ("forest", "land.forest"),
                _ => continue,
            };
            let error = Error::invalid(Code::UnmetWish, format!("the land has no {need} for \"{}\"", structure.name));
            let error = error.at(format!("{}/where", structure.pointer));
            match structure.wish {
                _ if structure.is_optional => {
                    // Whoever changes a preset's entry wants it built, and may not know that it is optional.
                    if config.gives(&structure.pointer) && !config.gives(&format!("{}/optional", structure.pointer)) {
                        warnings.push(error.with_hint(format!("it is left out, unless you set {key}")).into_warning());
                    }
                    structure.count = 0;
                }
                Wish::Water => return Err(error.with_hint(format!("set {key}, or make it optional"))),
                _ => {
                    warnings.push(error.with_hint(format!("it stands elsewhere, unless you set {key}")).into_warning())
                }
            }
            structure.wish = Wish::Anywhere;
        }
        Ok(())
    }
}

fn land(config: &Resolved, art: &Art, has_trees: bool) -> Result<(LandShares, Option<Waters>)> {
    let (settings, land) = (&config.settings, &config.settings.land);
    let is_positive = |share: Option<f64>| share.is_some_and(|share| share > 0.0);
    let is_listed = |sides: &Option<Vec<Side>>| sides.as_ref().is_some_and(|sides| !sides.is_empty());
    let has_water = art.water.is_some() && land.water != Some(false);
    let no_water = match land.water {
        Some(false) => ("land.water is false", "leave one of the two out"),
        _ => ("the art has no Wang colour \"water\"", "name its water with surfaces.water"),
    };
    let no_cliffs =
        ("the art has no Wang sets \"cliff\" and \"cliff-outer-walls\"", "name its cliffs with surfaces.cliff");
    let no_trees = ("no entry of scatter has the biome \"forest\"", "add one with your trees");
    let has_sea = settings.endless.as_ref().is_some_and(|endless| is_positive(endless.sea));
    let needs = [
        ("/endless/sea", has_sea, has_water, no_water),
        ("/land/water", land.water == Some(true), has_water, no_water),
        ("/land/coast", is_listed(&land.coast), has_water, no_water),
        ("/land/river", is_listed(&land.river), has_water, no_water),
        ("/land/brooks", is_positive(land.brooks), has_water, no_water),
        ("/land/lakes", is_positive(land.lakes), has_water, no_water),
        ("/land/edge", land.edge == Some(Edge::Water), has_water, no_water),
        ("/land/cliffs", is_positive(land.cliffs), art.cliff.is_some(), no_cliffs),
        ("/land/edge", land.edge == Some(Edge::Cliff), art.cliff.is_some(), no_cliffs),
        ("/land/forest", is_positive(land.forest), has_trees, no_trees),
        ("/land/edge", land.edge == Some(Edge::Forest), has_trees, no_trees),
    ];
    if let Some((key, .., (cause, hint))) = needs.into_iter().find(|&(_, is_asked, is_there, _)| is_asked && !is_there)
    {
        return Err(Error::invalid(Code::UnmetWish, format!("this cannot be, because {cause}"))
            .at(key)
            .with_hint(hint));
    }
    let edges = [(Edge::Forest, has_trees), (Edge::Water, has_water), (Edge::Cliff, art.cliff.is_some())];
    let edge = land.edge.or(edges.into_iter().find(|edge| edge.1).map(|edge| edge.0));
    let edge = edge.or((settings.endless.is_some() || config.is_infill).then_some(Edge::Forest)).ok_or_else(|| {
        Error::invalid(Code::UnmetWish, "the map has nothing to end in: no forest, no water and no cliffs")
            .at("/land/edge")
            .with_hint("add an entry to scatter with your trees and the biome \"forest\"")
    })?;
    let share = |given: Option<f64>, usual: f64, is_there: bool| if is_there { given.unwrap_or(usual) } else { 0.0 };
    let shares = LandShares {
        brooks: share(land.brooks, 0.5, has_water),
        lakes: share(land.lakes, 0.06, has_water),
        cliffs: share(land.cliffs, 0.24, art.cliff.is_some()),
        forest: has_trees.then(|| land.forest.unwrap_or(0.4)),
        scale: land.scale.map_or(40, i32::from),
        edge,
    };

    let coast = land.coast.clone().unwrap_or_default();
    distinct(&coast, "/land/coast")?;
    let river = match land.river.as_deref().unwrap_or_default() {
        [] => None,
        &[from, to] if from != to => Some([from, to]),
        _ => {
            let error = Error::invalid(Code::BadValue, "a river runs between two different sides");
            return Err(error.at("/land/river").with_hint("write it as [\"north\", \"south\"]"));
        }
    };
    if settings.endless.is_some() {
        return Ok((shares, (!has_water).then(Waters::default)));
    }
    let is_given = !has_water || land.coast.is_some() || land.river.is_some();
    Ok((shares, is_given.then_some(Waters { coast, river })))
}

fn distinct(sides: &[Side], pointer: &str) -> Result<()> {
    match (1..sides.len()).find(|&index| sides[..index].contains(&sides[index])) {
        Some(index) => {
            Err(Error::invalid(Code::BadValue, format!("the side {} is listed twice", sides[index].name())).at(pointer))
        }
        None => Ok(()),
    }
}
