//! From a config with a `baseMap` to its bundle.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use super::super::endless::refuse_part;
use super::super::job::{any_seed, bundle};
use super::super::parts::Parts;
use super::handing_out::hand_out;
use super::maps::Maps;
use super::round::Round;
use crate::assets::{Assets, Files, path};
use crate::base::{Area, BaseMap, Linked, MapFile, drawn_areas, rename};
use crate::bundle::{Bundle, JobOutput};
use crate::config::{BaseOrder, BasePaths, BaseSource, Config, PinSettings, Target, check_map_name};
use crate::conventions::{MarkerKind, Marks};
use crate::error::{Code, Error, Result, Warning};
use crate::format::{Map, Reader};
use crate::grid::{Cell, Rect};
use crate::options::Options;
use crate::pack::PackCache;
use crate::retry::Retry;

pub(in super::super) struct BaseJob<'a> {
    pub order: &'a BaseOrder<'a>,
    pub files: Files<'a>,
    pub packs: &'a PackCache,
    pub parts: &'a Parts,
    pub options: &'a Options,
}

#[derive(Default)]
struct Pins {
    /// The cells of the copies that stand there already.
    standing: Vec<Rect>,
    /// The others, by the position of the last area that has their top left.
    by_area: BTreeMap<usize, Vec<PinSettings>>,
}

/// The files of a job that is the base of another.
struct Inner(Bundle);

impl Assets for Inner {
    fn read(&self, path: &str, _most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        self.0.file(path).map_err(|_| io::ErrorKind::NotFound.into())
    }
}

impl BaseJob<'_> {
    /// `generate` makes the base, if that is a config.
    pub fn run(&self, generate: &dyn Fn(&Config, &Options) -> Result<Bundle>) -> Result<Bundle> {
        refuse_part(&self.options.part)?;
        let mut warnings: Vec<Warning> = self.order.warnings().collect();
        match &self.order.source {
            BaseSource::File(file) => self.fill(file, self.files, warnings),
            BaseSource::Config(keys) => {
                let options = Options {
                    control: self.options.control.clone(),
                    spare_seed: self.options.spare_seed,
                    ..Options::new()
                };
                let inner = Inner(generate(&keys.clone().into(), &options).map_err(|error| error.under("/baseMap"))?);
                // Those of its own base will come again.
                let of_inner = inner.0.warnings().iter().filter(|warning| warning.code != Code::BaseFault.name());
                warnings.extend(of_inner.cloned().map(|mut warning| {
                    warning.move_under("/baseMap");
                    warning
                }));
                let file = inner.0.file_names().next().unwrap_or_default();
                self.fill(file, Files { assets: &inner, ..self.files }, warnings)
            }
        }
    }

    /// The base is `file` among `source`.
    fn fill(&self, file: &str, source: Files<'_>, mut warnings: Vec<Warning>) -> Result<Bundle> {
        let (&Self { order, files, packs, parts, options }, control) = (self, &self.options.control);
        let (mut maps, retry) =
            (self.read(file, source, &mut warnings).map_err(|error| error.at("/baseMap"))?, &Retry::new(control));
        let (areas, marks) = (self.areas(&maps.base.file, &mut warnings)?, Marks::of(&maps.base.file.map));
        let own_target = if marks.has_properties && !marks.has_objects { Target::Reldens } else { Target::Tiled };
        let (target, seed) =
            (order.target().unwrap_or(own_target), order.whole.seed.unwrap_or_else(|| any_seed(self.options)));
        let mut pins = self.sort_pins(&areas, &marks)?;
        let last_with_shared_counts = areas.iter().rposition(|area| !area.has_own_counts() && !area.is_only_land());
        let mut faults = Vec::new();
        for (position, area) in areas.iter().enumerate() {
            let own_pins = pins.by_area.remove(&position).unwrap_or_default();
            let config =
                order.area_config(&area.keys, own_pins, (file, target), files).map_err(|error| area.blame(error))?;
            let round = Round {
                area,
                config: &config,
                seed: config.seed.unwrap_or(seed.numbered(position as u64)).branch("area"),
                has_own_counts: area.has_own_counts(),
                pinned: &pins.standing,
                pinned_later: pins.by_area.values().flatten().map(|pin| pin.element.as_str()).collect(),
                files,
                packs,
                parts,
                retry,
            };
            let mut own = Vec::new();
            faults = round.run(&mut maps, &mut own).map_err(|error| area.blame(error))?;
            // What finds no place in one area may in the next.
            let is_final = round.has_own_counts || Some(position) == last_with_shared_counts;
            own.retain(|warning| is_final || warning.code != Code::BuildingsLeftOut.name());
            warnings.extend(own.into_iter().map(|warning| area.blame_warning(warning)));
            control.report(position + 1, areas.len());
        }
        warnings.extend(faults.iter().map(|fault| Warning::new(Code::BaseFault, fault.to_string()).at("/baseMap")));

        let format = options.format.unwrap_or(maps.base.file.format);
        let keeps_paths = order.whole.settings.base.base_paths == BasePaths::Keep;
        let maps = hand_out(maps, (options.format, keeps_paths), (source, control), &mut warnings)?;
        let output = JobOutput {
            target,
            seed: Some(seed),
            maps,
            starts: vec![0],
            first_name: None,
            game: None,
            window: None,
            world: None,
            tries: retry.tries(),
            warnings: [warnings, Vec::new()],
        };
        bundle(output, &options.clone().format(format), files.limits)
    }

    fn read<'s>(&self, file: &str, source: Files<'s>, warnings: &mut Vec<Warning>) -> Result<Maps<'s>> {
        let (control, former) = (&self.options.control, path::file_stem(file));
        let reader = Reader::new(source).until(control);
        let (mut base, name) = (MapFile::read(file, &reader, source)?, self.order.name.unwrap_or(former));
        check_map_name(name).map_err(|error| error.with_hint("give the result another name with mapName"))?;
        if let Some(origin) = base.map.infinite_origin {
            let message =
                format!("{file} is infinite, and the result is not: it has {} cells from {origin}", base.map.size);
            warnings.push(Warning::new(Code::InfiniteMap, message).at("/baseMap"));
        }
        let linked = Linked::read(&base, name, &reader, source, control)?;
        rename(&mut base.map, former, name);
        Ok(Maps { name: name.to_owned(), base: BaseMap::new(base, source), linked, made: BTreeMap::new() })
    }

    /// Those of the config, or else those that are drawn, or else the whole map.
    fn areas(&self, MapFile { map, path, .. }: &MapFile, warnings: &mut Vec<Warning>) -> Result<Vec<Area>> {
        if self.order.changes_nothing {
            return Ok(Vec::new());
        }
        let listed = self
            .order
            .areas
            .iter()
            .enumerate()
            .map(|(position, (cells, keys))| Area::listed(position, *cells, keys.clone(), map));
        let mut areas = listed.collect::<Result<Vec<_>>>()?;
        for (area, (cells, _)) in areas
            .iter()
            .zip(&self.order.areas)
            .filter(|(area, own)| 4 * area.bounds().size().area() < own.0.size().area())
        {
            let (inside, all) = (area.bounds().size(), cells.size());
            let message =
                format!("only {inside} of its {all} cells lie on the map; an area counts in cells, not in pixels");
            warnings.push(area.blame_warning(Warning::new(Code::BadArea, message)));
        }
        if areas.is_empty() {
            areas = drawn_areas(map, path, &self.options.control)?;
        }
        if areas.is_empty() {
            areas.push(Area::whole(map));
        }
        check_size(&areas, map, self.files).map(|()| areas)
    }

    fn sort_pins(&self, areas: &[Area], marks: &Marks) -> Result<Pins> {
        let mut pins = Pins::default();
        for (position, pin) in self.order.whole.settings.placement.pins.iter().enumerate() {
            let cell = Cell::new(pin.x, pin.y);
            let standing = marks.markers.iter().find(|marker| {
                marker.area.origin() == cell
                    && matches!(&marker.kind, MarkerKind::Element { name, .. } if *name == pin.element)
            });
            match (standing, areas.iter().rposition(|area| area.runs.iter().any(|run| run.contains(cell)))) {
                (Some(marker), _) => pins.standing.push(marker.area),
                (None, Some(area)) => {
                    pins.by_area.entry(area).or_default().push(PinSettings { position: Some(position), ..pin.clone() })
                }
                (None, None) => {
                    let message =
                        format!("the pin of \"{}\" at {cell} lies in no area, and only those may change", pin.element);
                    let error = Error::invalid(Code::BadPin, message).at(format!("/pins/{position}"));
                    return Err(error.with_hint("move it, or add an area around it"));
                }
            }
        }
        Ok(pins)
    }
}

/// Each area is validated with the whole map, and so counts as that.
fn check_size(areas: &[Area], map: &Map, files: Files<'_>) -> Result<()> {
    let cells = (areas.len() as u64).saturating_mul(map.size.area() as u64);
    crate::limits::within("cells times areas", cells, files.limits.cells).map_err(|error| error.at("/areas"))
}
