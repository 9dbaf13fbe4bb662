//! Fills one area: settles what it is to hold, and hands it to the usual steps.

use super::super::finite::{Bounds, relief};
use super::super::geography::{Contact, Exit, Geography, Infilling, Rank};
use super::super::pinned::Pinned;
use super::super::recipe::Steps;
use super::super::rules::Waters;
use super::super::structures::{Form, Structure};
use super::{joins, land};
use crate::config::{LotKind, Plan, Side};
use crate::error::{Code, Error, Result, Warning};
use crate::format::Gid;
use crate::grid::{Cell, Mask, Rect};
use crate::layouts::{InfillOrder, InfillRecipe};
use crate::pack::{Brush, Choice};
use crate::random::Random;
use crate::scene::{Scene, Surround, Terrains};

/// With fewer houses, or on fewer cells, an area gets no square or green of its own.
const FEWEST_WITH_A_HEART: u32 = 5;
const SMALLEST_WITH_A_HEART: usize = 1200;
/// So many tries insist on a place for each building, and on a way for each road.
const STRICT_TRIES: u32 = 7;
/// And so many give each its lot.
const ROOMY_TRIES: u32 = 3;
/// The cells from the edge of the map to where the roads take over from an exit.
const EXIT_LENGTH: i32 = 6;

pub(crate) struct Infill<'a>(pub Steps<'a>);

impl InfillRecipe for Infill<'_> {
    fn terrains(&self) -> Terrains {
        let (rules, palette) = (&self.0.rules, &self.0.style.pack.palette);
        let art = &rules.art;
        let coats = [&art.water, &art.forest_floor, &art.highland, &art.yard].into_iter().flatten().chain(&art.patches);
        let is_over_the_ground = |brush: &&Brush| {
            !(art.is_inlaid(brush) || art.beach.is_some() && art.water.iter().any(|own| own.is(brush)))
        };
        let cliffs = art.cliff.iter().flat_map(|look| {
            let faces = look.inner_face.iter().flat_map(|face| [face.left_end, face.middle, face.right_end]).flatten();
            look.ring.set.tiles.values().flat_map(Choice::gids).chain(faces)
        });
        let forms =
            rules.structures().chain(rules.pins.iter().map(|pinned| &*pinned.structure)).flat_map(|kind| &kind.forms);
        Terrains {
            ground: art.ground.clone(),
            overlays: coats.filter(is_over_the_ground).chain(&art.thicket).chain(&art.paving).cloned().collect(),
            waters: art.water.iter().chain(&art.deep_water).cloned().collect(),
            road: art.road.clone(),
            paving: art.paving.clone(),
            trail: art.trail.clone(),
            bare: palette
                .grounds
                .iter()
                .flat_map(Choice::gids)
                .chain(palette.ground_variations.iter().copied())
                .collect(),
            faces: Vec::new(),
            ramparts: cliffs.chain(art.wall.iter().flat_map(|wall| wall.gids())).collect(),
            fences: art.fences.iter().flat_map(|fence| fence.gids()).collect::<Vec<Gid>>(),
            other_sets: art.fields.iter().map(|field| field.set.name.clone()).collect(),
            structures: forms.map(|form| form.element).collect(),
            is_indoors: false,
        }
    }

    fn fill(&self, order: &InfillOrder<'_>) -> Result<Scene> {
        let (Steps { rules, style, control, .. }, surround, seed) = (&self.0, order.surround, order.seed);
        let mut wanted = [&rules.buildings, &rules.landmarks].map(|kinds| wanted(kinds, order));
        let mut pins = self.pins(surround)?;
        pins.extend(self.lodgers(surround, &mut wanted[0], &mut seed.stream("lodgers"))?);
        let geography = self.geography(order, wanted.clone(), pins);

        let waters = rules.waters.clone().filter(|_| order.has_own_land).unwrap_or(Waters::default());
        let bounds = Bounds::of_part(waters, surround.size(), surround.bounds(), seed.branch("geography"));
        let relief = relief(rules, &bounds, &geography, seed.branch("land"));
        let land = land::joined(relief, rules, &geography, seed.branch("land"))?;
        let country = self.0.country(geography, land, seed, seed)?;

        let mut scene = Scene::new(order.name, surround.size(), style);
        let is_new = |copy: Rect| country.geography.pins.iter().all(|pinned| pinned.area != copy);
        let built: Vec<_> =
            country.built.copies.iter().map(|(copy, _)| copy).filter(|copy| is_new(copy.area)).collect();
        let mut lacking = Vec::new();
        for (kind, wanted) in rules.structures().zip(wanted.concat()) {
            let placed = built.iter().filter(|copy| kind.forms.iter().any(|form| form.element == copy.element)).count();
            let (placed, gone) = (placed as u32, tally(kind, surround).1);
            // What is optional is missed only if it was there.
            let wanted = if kind.is_optional { wanted.min(gone) } else { wanted };
            if placed < wanted {
                lacking.push(format!("{} of {wanted} \"{}\"", wanted - placed, kind.name));
                if order.number < STRICT_TRIES && gone > placed {
                    return Err(Error::no_room(format!("the area has no place for {}", lacking.join(", "))));
                }
            }
        }
        if !lacking.is_empty() {
            let advice = "make it larger, let it reach a road, or ask for fewer";
            let message = format!("the area has no place for {}; {advice}", lacking.join(", "));
            scene.warnings.push(Warning::new(Code::BuildingsLeftOut, message));
        }
        scene.warnings.extend(country.works.dead_ends.iter().map(|&cell| {
            Warning::new(Code::NoJoin, format!("no new road could be joined to the one at {}", cell + surround.origin))
        }));
        country.write(&mut scene, rules, seed, control)?;
        scene.surround = Some(surround.clone());
        Ok(scene)
    }
}

impl Infill<'_> {
    fn pins(&self, surround: &Surround) -> Result<Vec<Pinned>> {
        let pins: Vec<Pinned> =
            self.0.rules.pins.iter().map(|own| own.moved(Cell::default() - surround.origin)).collect();
        let room = surround.free.clone() - &surround.things - &surround.anchors - &surround.sealed.grown(2);
        for (pin, ground) in pins.iter().filter_map(|pinned| Some((pinned.pin.as_ref()?, pinned.ground()))) {
            let Some(cell) = ground.cells().find(|&cell| !room.contains(cell)) else { continue };
            let what = match () {
                () if !surround.area.contains(cell) => "the rim of the area",
                () if surround.anchors.contains(cell) => "an object",
                () if surround.sealed.grown(2).contains(cell) => "the edge of the map",
                () if surround.feet.contains(cell) => "a house or a tree that stays",
                () if surround.drawn.networks.contains(cell) => "a road that stays",
                () => "water, a cliff, a fence or another drawn thing that stays",
            };
            return Err(pin.refusal(&format!("{what}, at {},", cell + surround.origin)));
        }
        Ok(pins)
    }

    /// For each lot that has lost its house, one of those that are `wanted`, if any fits between its fence and its path.
    fn lodgers(&self, surround: &Surround, wanted: &mut [u32], random: &mut Random) -> Result<Vec<Pinned>> {
        let (kinds, pack, mut lodgers) = (&self.0.rules.buildings, &self.0.style.pack, Vec::new());
        for vacancy in &surround.vacancies {
            let Ok(former) = Structure::of_one(vacancy.element, LotKind::None, pack) else { continue };
            let fits = |form: &&Form| {
                form.piece.size == vacancy.area.size() && form.approach.end == former.forms[0].approach.end
            };
            let forms = kinds.iter().enumerate().filter(|&(kind, _)| wanted[kind] > 0);
            let forms =
                forms.flat_map(|(kind, own)| own.forms.iter().filter(fits).map(move |form| (kind, form.element)));
            let Some(&(kind, element)) = random.pick(&forms.collect::<Vec<_>>()) else { continue };
            wanted[kind] -= 1;
            let structure = Structure::of_one(element, LotKind::None, pack)?.into();
            lodgers.push(Pinned { structure, area: vacancy.area, is_landmark: false, has_road: false, pin: None });
        }
        Ok(lodgers)
    }

    fn geography(&self, order: &InfillOrder<'_>, wanted: [Vec<u32>; 2], pins: Vec<Pinned>) -> Geography {
        let (rules, surround, mut random) = (&self.0.rules, order.surround, order.seed.stream("geography"));
        let (bounds, contacts) = (surround.bounds(), joins::contacts(surround));
        // What no road reaches is built only where the config asks for it in so many words.
        let may_build = !contacts.is_empty() || order.has_own_counts || !surround.map.has_roads;
        let [buildings, landmarks] =
            wanted.map(|counts| counts.into_iter().map(|count| count * u32::from(may_build)).collect::<Vec<_>>());
        let needed =
            rules.buildings.iter().zip(&buildings).filter(|(kind, _)| !kind.is_optional).map(|(_, count)| count);
        let (needed, staying): (u32, u32) =
            (needed.sum(), rules.buildings.iter().map(|kind| tally(kind, surround).0).sum());
        let has_heart = needed >= FEWEST_WITH_A_HEART
            && (order.has_own_counts || needed >= staying)
            && surround.free.count() >= SMALLEST_WITH_A_HEART
            && order.number <= STRICT_TRIES;
        let plan = match rules.draw_plan(&mut random).filter(|_| buildings.iter().any(|&count| count > 0)) {
            Some(_) if !has_heart => Some(Plan::Street),
            plan => plan,
        };
        // More houses for a settlement go where its last ones stood.
        let middle = surround.former_middle.filter(|_| !has_heart).unwrap_or(bounds.centre());
        let depths = if has_heart { [8, 4, 0] } else { [2, 1, 0] };
        let deep = depths.into_iter().find_map(|depth| surround.free.shrunk(depth).nearest(middle));
        let main_rank = if plan.is_some() { Rank::Street } else { Rank::Footpath };
        let builds = plan.is_some() || landmarks.iter().any(|&count| count > 0);
        Geography {
            size: surround.size(),
            origin: surround.origin,
            inner: bounds.grown(2),
            plan,
            centre: deep.unwrap_or_default(),
            settled: bounds,
            inland: bounds.grown(-(bounds.width.min(bounds.height) / 6).min(12)),
            exits: self.exits(surround, &contacts, (builds, main_rank), &mut random),
            main_rank,
            buildings,
            landmarks,
            districts: Vec::new(),
            pins,
            infill: Some(Infilling {
                surround: surround.clone(),
                contacts,
                is_annex: !has_heart,
                has_own_land: order.has_own_land,
                is_cramped: order.number >= ROOMY_TRIES,
                is_strict: order.number < STRICT_TRIES,
            }),
        }
    }

    /// Where the area has the map's edge: one for a lone road to go on to, or on a map without roads, those of the config.
    fn exits(
        &self,
        surround: &Surround,
        contacts: &[Contact],
        (builds, rank): (bool, Rank),
        random: &mut Random,
    ) -> Vec<Exit> {
        let (map, room) = (
            Rect::at(Cell::default() - surround.origin, surround.map.open.size()),
            surround.free.clone() | &surround.beyond,
        );
        let mut exit = |side: Side, rank: Rank| {
            let (outward, inward) = (side.outward(), side.outward().opposite());
            let has_room = |&cell: &Cell| {
                let way = Rect::from(cell).union(cell.moved(inward, EXIT_LENGTH).into());
                !map.contains(cell.step(outward))
                    && map.encloses(Rect::from(cell.moved(inward, 8)).grown(8))
                    && room.all_in(way.grown(4))
            };
            let edge: Mask = surround.free.clone() & &surround.beyond.grown(1);
            let end = *random.pick(&edge.cells().filter(has_room).collect::<Vec<_>>())?;
            Some(Exit { side, rank, way: (0..=EXIT_LENGTH).map(|steps| end.moved(inward, steps)).collect() })
        };
        match (contacts, self.0.rules.exits) {
            ([lone], _) if joins::is_an_end(lone) => {
                let all = Side::ALL.into_iter().filter_map(|side| exit(side, lone.rank));
                all.max_by_key(|exit| exit.outer_end().distance(lone.cells[0])).into_iter().collect()
            }
            (_, Some(sides)) if !surround.map.has_roads => sides.iter().filter_map(|&side| exit(side, rank)).collect(),
            (_, None) if !surround.map.has_roads && builds => {
                Side::ALL.into_iter().filter_map(|side| exit(side, rank)).step_by(2).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The copies of `kind` that stay, and those that are gone.
fn tally(kind: &Structure, surround: &Surround) -> (u32, u32) {
    let tallies = kind.forms.iter().filter_map(|form| surround.map.copies.get(&form.element));
    tallies.fold((0, 0), |(staying, gone), tally| (staying + tally.staying, gone + tally.gone))
}

/// For each of `kinds`, the copies that the map lacks.
fn wanted(kinds: &[Structure], order: &InfillOrder<'_>) -> Vec<u32> {
    let lacking = |kind: &Structure| match tally(kind, order.surround) {
        _ if order.has_own_counts => kind.count,
        _ if order.is_only_land => 0,
        (staying, _) if order.surround.map.is_counted => kind.count.saturating_sub(staying),
        (_, gone) => kind.count.min(gone),
    };
    kinds.iter().map(lacking).collect()
}
