//! What a config asks of a map that may have been made from it, by this program or by another.

use std::collections::{BTreeMap, BTreeSet};

use super::census::copies_on;
use super::evidence::{self, RoadArt, Sets};
use super::fault::Findings;
use super::likeness::Likeness;
use super::looks::Looks;
use super::survey::Survey;
use super::{Claims, Subject, copies, roads, walls};
use crate::assets::Files;
use crate::config::{Config, LayoutKind, Settings, resolve};
use crate::control::Control;
use crate::conventions::{MarkerKind, layer};
use crate::error::{ErrorKind, Result};
use crate::format::Gid;
use crate::gather::Gather;
use crate::pack::{Element, ElementId, Interiors, Pack, PackCache};
use crate::promises::{ElementPromise, Promises};
use crate::scene::Placed;

/// What a config expects: first of its top-level maps, then of each kind of interior.
pub(super) struct Expected {
    kinds: Vec<Expectation>,
    top_level_names: BTreeSet<String>,
    looks: Looks,
}

struct Expectation {
    settings: Settings,
    likeness: Likeness,
    /// In the numbers of `likeness`.
    pack: Pack,
    promises: Promises,
}

impl Expected {
    pub fn of(config: &Config, files: Files<'_>) -> Result<Self> {
        let (top, packs) = (resolve(config, files, false)?, PackCache::new(usize::MAX));
        if top.settings.layout == LayoutKind::World {
            return Ok(Self { kinds: Vec::new(), top_level_names: BTreeSet::new(), looks: Looks::default() });
        }
        let pack = packs.pack(&top, files, &Control::default())?;
        let interiors = Interiors::load(&top, &pack, files, &packs, &Control::default())?.drawn;
        let all = [(&top, &pack)].into_iter().chain(interiors.iter().map(|inside| (&inside.config, &inside.pack)));
        let mut looks = Looks::default();
        let kinds =
            all.map(|(config, pack)| Expectation::new(&config.settings, pack, &mut looks)).collect::<Result<_>>()?;
        Ok(Self { kinds, top_level_names: top.maps.iter().map(|map| map.map_name.clone()).collect(), looks })
    }

    /// `files` hold the map's own tilesets.
    pub fn check(&self, survey: &Survey<'_>, files: Files<'_>, findings: &mut Findings) -> Result<()> {
        if self.kinds.first().is_none_or(|kind| kind.settings.layout != LayoutKind::Overworld) {
            findings.not_checked("the config, which only says more about overworld maps");
            return evidence::check(survey, findings);
        }
        let kinds = if self.top_level_names.contains(survey.name) { &self.kinds[..1] } else { &self.kinds };
        // A door draws its interior from several, so the map is held to the one that explains the most of its tiles.
        let mut best = None;
        for kind in kinds {
            match kind.judge(survey, &self.looks, files) {
                Ok((tiles, found)) => {
                    let rank = (tiles, std::cmp::Reverse(found.faults.len()));
                    if best.as_ref().is_none_or(|(best, _)| rank > *best) {
                        best = Some((rank, found));
                    }
                }
                Err(error) if error.kind() == ErrorKind::Stopped => return Err(error),
                Err(error) => {
                    findings.not_checked(format!("the config, as the map's tiles cannot be seen ({error})"));
                    return evidence::check(survey, findings);
                }
            }
        }
        best.into_iter().flat_map(|(_, found)| found.faults).for_each(|fault| findings.add(fault));
        evidence::check_terrain(survey, &Sets::of(survey.map), findings)
    }
}

impl Expectation {
    fn new(settings: &Settings, pack: &Pack, looks: &mut Looks) -> Result<Self> {
        let likeness = Likeness::of(pack, looks)?;
        Ok(Self { settings: settings.clone(), pack: likeness.pack(pack), promises: promises(settings, pack), likeness })
    }

    /// How many tiles of the map are in whole copies of the expected elements, and the map's faults.
    fn judge(&self, original: &Survey<'_>, looks: &Looks, files: Files<'_>) -> Result<(usize, Findings)> {
        let (map, mut findings) = (self.likeness.map(original.map, looks, files)?, Findings::new(original.name));
        let survey = Survey::new(
            Subject { name: original.name, map: &map, claims: None },
            original.control,
            &mut Findings::new(""),
        )?;
        let (pack, promises) = (&self.pack, &self.promises);
        let copies = if survey.marks.has_objects { self.marked(&survey) } else { copies_on(&map, pack, promises) };
        let claims = Claims { pack, copies: &copies, markers: &[], promises, renamed: &BTreeMap::new() };
        copies::check(&survey, claims, &mut findings)?;

        if let Some(art) = self.road_art().filter(|_| survey.layer(layer::PATH).is_some()) {
            roads::check_copies(&survey, claims, &roads::road_of(&survey, &art.fill), &mut findings);
            evidence::check_road(&survey, &art, &mut findings);
        }
        if self.settings.frame.block_map_border {
            let doors = survey.markers().filter(|marker| matches!(marker.kind, MarkerKind::Door { .. }));
            let openings: Vec<_> = doors.map(|door| door.area).collect();
            let is_unmarked =
                !self.settings.frame.entry_position.is_empty() && self.settings.frame.entry_position_from.is_empty();
            if !is_unmarked || survey.doors().next().is_some() {
                walls::check_frame(&survey, &openings, &mut findings);
            }
        }
        let tiles =
            |copy: &Placed| pack.element(copy.element).layers.iter().map(|layer| layer.tiles.len()).sum::<usize>();
        Ok((copies.iter().map(tiles).sum(), findings))
    }

    /// The copies that `element` markers claim.
    fn marked(&self, survey: &Survey<'_>) -> Vec<Placed> {
        let ids: BTreeMap<&str, usize> =
            self.pack.elements.iter().map(|element| element.name.as_str()).zip(0..).gather();
        let copies = survey.markers().filter_map(|marker| match &marker.kind {
            MarkerKind::Element { name, index } => {
                Some(Placed { element: ElementId(*ids.get(name.as_str())?), area: marker.area, number: *index })
            }
            _ => None,
        });
        copies.collect()
    }

    fn road_art(&self) -> Option<RoadArt> {
        let (paths, palette) = (&self.settings.paths, &self.pack.palette);
        let brush = palette.path.as_ref()?;
        let shown = if paths.apply_ground_as_path_tile_post_process { &palette.grounds[..] } else { &[] };
        let fill: Vec<Gid> = shown.iter().chain(brush.fill()).flat_map(|choice| choice.gids()).collect();
        let shapes = brush.set.tiles.iter().flat_map(|(&corners, tiles)| tiles.gids().map(move |gid| (gid, corners)));
        let has_edges = paths.generate_elements_path && paths.apply_surrounding_path_tiles && brush.has_edges();
        let colours = has_edges.then_some((brush.inside, brush.outside));
        Some(RoadArt {
            trails: Vec::new(),
            fill,
            shapes: shapes.collect(),
            colours,
            is_joined: paths.generate_elements_path,
        })
    }
}

/// The counts and distances that `settings` and the art's own rules ask for.
fn promises(settings: &Settings, pack: &Pack) -> Promises {
    let placement = &settings.placement;
    let promise = |(index, element): (usize, &Element)| {
        let (name, rules) = (&element.name, element.rules);
        // How many stairs a floor has depends on the floors around it, and an element without tiles cannot be found.
        let is_countable = !name.starts_with("stairs-") && !element.layers.is_empty();
        let copies = element.quantity(placement).filter(|_| is_countable)?;
        let clearance = rules.free_space_around.or(placement.elements_free_space_around.get(name).copied());
        let clearance = clearance.unwrap_or(placement.minimum_elements_free_space_around).into();
        Some((ElementId(index), ElementPromise { copies, clearance, roads_in_clearance: true }))
    };
    Promises {
        elements: pack.elements.iter().enumerate().filter_map(promise).gather(),
        distance_from_borders: settings.size.minimum_distance_from_borders.into(),
        ..Promises::default()
    }
}
