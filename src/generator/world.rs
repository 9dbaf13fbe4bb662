//! A job of the layout `world`: prepares each map by its own config, links them, and proves them together.

use std::sync::Arc;

use super::group::{Group, Member, each};
use super::layouts;
use super::parts::Parts;
use super::proof::{Proven, Prover};
use super::wiring::Wiring;
use crate::assets::Files;
use crate::bundle::WorldPlan;
use crate::config::{LayoutKind, MapInformation, Resolved, Target, WorldMap};
use crate::error::{Code, Error, Result, Warning};
use crate::layouts::world::{Chart, Drawn, Linked, Offer};
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::limits::within;
use crate::pack::{Drawing, Interiors, Pack, PackCache};
use crate::random::Seed;

pub(super) struct WorldJob<'a> {
    pub config: &'a Resolved,
    pub files: Files<'a>,
    pub packs: &'a PackCache,
    pub parts: &'a Parts,
    pub prover: &'a Prover<'a>,
    pub seed: Seed,
}

/// What one map is made from.
enum Makings {
    Generated(Box<Resolved>, Arc<Pack>, Box<Interiors>),
    Drawn(Drawn),
}

impl WorldJob<'_> {
    /// `warnings` gets those of the configs.
    pub fn make(&self, name: String, warnings: &mut Vec<Warning>) -> Result<(Proven, WorldPlan)> {
        let (entries, world): (Vec<WorldMap<'_>>, _) =
            (self.config.world_maps().collect(), &self.config.settings.world);
        within("maps", entries.len() as u64, self.files.limits.maps).map_err(|error| error.at("/world/maps"))?;
        let (makings, of_configs): (Vec<Makings>, Vec<_>) =
            each(entries.len(), |map| self.prepare(entries[map]))?.into_iter().unzip();
        let wired = each(entries.len(), |map| self.wire(entries[map], &makings[map]))?;
        warnings.extend(of_configs.into_iter().flatten().chain(wired.iter().flat_map(|(.., own)| own.clone())));

        let chart = &Chart::new(world, wired.iter().map(|(_, offer, _)| offer), self.config.target != Target::Reldens)?;
        let (passage, retry) = (&chart.play(&self.prover.retry.control)?, self.prover.retry);
        let gates = chart.gates(self.seed.branch("links"), warnings);
        let linked: Vec<Linked<'_>> = wired
            .iter()
            .enumerate()
            .map(|(map, (layout, ..))| Linked { layout: &**layout, chart, passage, map, retry })
            .collect();
        let information = |(entry, makings): (&WorldMap<'_>, &Makings)| match makings {
            Makings::Generated(config, ..) => (config.maps[0].clone(), config.seed),
            Makings::Drawn(_) => (MapInformation { map_name: entry.name.to_owned(), map_title: None }, None),
        };
        let information: Vec<_> = entries.iter().zip(&makings).map(information).collect();
        let member = |(map, gates): (usize, _)| {
            let seed = information[map].1.unwrap_or(self.seed.branch(entries[map].name)).numbered(0);
            Member { layout: &linked[map], map: &information[map].0, gates, seed }
        };
        let mut members: Vec<Member<'_>> = gates.into_iter().enumerate().map(member).collect();
        members[..=chart.start].rotate_right(1);
        let proven = self.prover.prove(&Group { members, links: Vec::new(), is_world: true })?;

        let links = chart.links.iter().map(|link| (link.name.clone(), link.settings.clone())).collect();
        let maps = entries.iter().map(|entry| entry.name.to_owned()).collect();
        Ok((proven, WorldPlan { name, maps, links }))
    }

    fn prepare(&self, entry: WorldMap<'_>) -> Result<(Makings, Vec<Warning>)> {
        let (&Self { files, packs, .. }, control, mut warnings) = (self, &self.prover.retry.control, Vec::new());
        if let Some(file) = entry.file(&mut warnings)? {
            let at_the_file = |error: Error| error.in_file(file).at(format!("{}/file", entry.pointer()));
            let drawing = Drawing::read(file, files, control).map_err(at_the_file)?;
            warnings.extend(drawing.pack.warnings.iter().cloned());
            let drawn = Drawn::new(drawing, &mut warnings).map_err(at_the_file)?;
            return Ok((Makings::Drawn(drawn), warnings));
        }
        let own_layouts: Vec<&str> = self.parts.layouts.iter().map(|(name, _)| name.as_str()).collect();
        let mut config = entry.config(files, &own_layouts)?;
        if config.settings.layout == LayoutKind::Overworld {
            // A side that is linked gets a road.
            let paths = &mut config.settings.paths;
            paths.main_path_size =
                paths.main_path_size.max(self.config.settings.world.links_a_side_of(entry.name).into());
        }
        let overruled = ["/exits", "/entryPosition", "/previousMapName", "/nextMapName"]
            .into_iter()
            .filter(|key| entry.gives(&key[1..]));
        config.warnings.extend(
            overruled.map(|key| {
                Warning::new(Code::IgnoredKey, "ignored, because the links of a world make its exits").at(key)
            }),
        );
        let pack = packs.pack(&config, files, control).map_err(|error| entry.blame(error))?;
        let interiors = Interiors::load(&config, &pack, files, packs, control).map_err(|error| entry.blame(error))?;
        Ok((Makings::Generated(Box::new(config), pack, Box::new(interiors)), warnings))
    }

    /// Its layout, which names the map's place in the config in all that it says.
    fn wire<'m>(
        &'m self,
        entry: WorldMap<'m>,
        makings: &'m Makings,
    ) -> Result<(Box<dyn LayoutRecipe + 'm>, Offer, Vec<Warning>)> {
        let (config, pack, interiors) = match makings {
            Makings::Drawn(drawn) => {
                return Ok((Box::new(|order: &MapOrder<'_>| drawn.lay_out(order)), drawn.offer(), Vec::new()));
            }
            Makings::Generated(config, pack, interiors) => (&**config, pack, &**interiors),
        };
        let warnings = [&config.warnings[..], &pack.warnings].concat();
        let mut wiring = Wiring { parts: self.parts, limits: self.files.limits, retry: self.prover.retry, warnings };
        let layouts::Wired { layout, outlook } =
            layouts::wire(&mut wiring, config, pack, interiors).map_err(|error| entry.blame(error))?;
        wiring.warnings.iter_mut().for_each(|warning| entry.blame_warning(warning));
        let blaming = move |order: &MapOrder<'_>| {
            let mut set = layout.lay_out(order).map_err(|error| entry.blame(error))?;
            let of_scenes = set.scenes.iter_mut().flat_map(|scene| &mut scene.warnings);
            of_scenes.chain(&mut set.warnings).for_each(|warning| entry.blame_warning(warning));
            Ok(set)
        };
        Ok((Box::new(blaming), Offer::of(config, pack, outlook), wiring.warnings))
    }
}
