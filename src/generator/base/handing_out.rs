//! Turns the base map and those behind its doors into the maps of a bundle, each in the form that it came in.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::maps::Maps;
use crate::assets::{Files, path};
use crate::base::{Luggage, MapFile, links_of};
use crate::control::Control;
use crate::conventions::Marks;
use crate::error::{Code, Error, ErrorKind, Result, Warning};
use crate::format::{Map, write_json, write_tmx};
use crate::map::{Form, TileMap};
use crate::options::Format;
use crate::output::MANIFEST;

/// A map that was read, on its way out.
struct Outgoing {
    name: String,
    file: MapFile,
    form: Form,
    is_changed: bool,
}

/// With a `format`, all are written in that. With `keeps_paths`, they name their files as they did, and none is copied.
pub(super) fn hand_out(
    mut maps: Maps<'_>,
    (format, keeps_paths): (Option<Format>, bool),
    (files, control): (Files<'_>, &Control),
    warnings: &mut Vec<Warning>,
) -> Result<Vec<TileMap>> {
    let names = maps.behind(&maps.base.file.map, &[]);
    let (base_path, packs) = (maps.base.file.path.clone(), std::mem::take(&mut maps.base.packs));
    let (mut read, mut lost) = (vec![Outgoing::new(&maps.name, (maps.base.file, true), format)], Vec::new());
    for name in names.iter().filter(|&name| !maps.made.contains_key(name)) {
        match maps.linked.0.remove(name) {
            Some(Ok(file)) => read.push(Outgoing::new(name, file, format)),
            Some(Err(error)) => lost.push((name, error)),
            None => {}
        }
    }
    warnings.extend(missing(&lost));

    let taken = read.iter().map(|own| format!("{}.{}", own.name, own.form.extension)).chain([MANIFEST.to_owned()]);
    let mut luggage = Luggage::new(files, control, keeps_paths, taken);
    for Outgoing { file, form, is_changed, .. } in &mut read {
        let as_it_was = keeps_paths.then(|| written(&file.map, form.format)).transpose()?;
        let has_new_paths = luggage.take(file)? && !keeps_paths;
        let is_unchanged = !*is_changed
            && !has_new_paths
            && form.format == file.format
            && files.assets.may_hand_out(&file.path, &base_path);
        form.bytes = if is_unchanged { Some(files.read(&file.path)?.into_owned()) } else { as_it_was };
    }
    packs.iter().try_for_each(|pack| luggage.add_sheet(pack))?;

    let pack = Arc::new(luggage.into_pack());
    let mut all: BTreeMap<String, TileMap> = maps.made.into_iter().map(|(name, made)| (name, made.map)).collect();
    for Outgoing { name, file, form, .. } in read {
        let map = TileMap {
            name: name.clone(),
            marks: Marks::of(&file.map).markers,
            document: file.map,
            pack: Arc::clone(&pack),
            copies: Vec::new(),
            links: Vec::new(),
            graph: None,
            blocked: OnceLock::new(),
            form: Some(form.into()),
        };
        all.insert(name, map);
    }
    let mut all: Vec<TileMap> = [maps.name].iter().chain(&names).filter_map(|name| all.remove(name)).collect();
    let marks: BTreeMap<String, Marks> = all.iter().map(|map| (map.name.clone(), Marks::of(&map.document))).collect();
    all.iter_mut().for_each(|map| map.links = links_of(&map.name, &marks[&map.name], |name| marks.get(name)));
    Ok(all)
}

impl Outgoing {
    fn new(name: &str, (file, is_changed): (MapFile, bool), format: Option<Format>) -> Self {
        let own = path::file_name(&file.path).rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase());
        let own = own.filter(|ending| format.is_none() && ["json", "tmj", "tmx", "xml"].contains(&ending.as_str()));
        let format = format.unwrap_or(file.format);
        let form = Form { format, extension: own.unwrap_or_else(|| format.extension().to_owned()), bytes: None };
        Self { name: name.to_owned(), file, form, is_changed }
    }
}

fn written(map: &Map, format: Format) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = if format == Format::Tmx { write_tmx(map, &mut bytes) } else { write_json(map, &mut bytes) };
    outcome.map(|()| bytes).map_err(|cause| Error::new(ErrorKind::Io, Code::UnwritableFile, cause.to_string()))
}

/// One for all that are not there, and one for each that cannot be read.
fn missing(lost: &[(&String, Error)]) -> Vec<Warning> {
    let is_absent = |(name, error): &&(&String, Error)| {
        error.is(Code::MissingFile) && error.file().is_none_or(|file| path::file_stem(file) == *name)
    };
    let (absent, unreadable): (Vec<_>, Vec<_>) = lost.iter().partition(is_absent);
    let names: Vec<String> = absent.iter().map(|(name, _)| format!("\"{name}\"")).collect();
    let of_absent = (!names.is_empty()).then(|| {
        format!(
            "doors lead to maps that do not lie beside the base, and so are not in the result: {}",
            names.join(", ")
        )
    });
    let of_unreadable = unreadable
        .iter()
        .map(|(name, error)| format!("a door leads to \"{name}\", which is not in the result: {error}"));
    of_absent
        .into_iter()
        .chain(of_unreadable)
        .map(|message| Warning::new(Code::MissingInterior, message).at("/baseMap"))
        .collect()
}
