//! The maps that lie beside a base map, and that its doors lead to.

use std::collections::BTreeMap;

use super::source::MapFile;
use crate::assets::{Files, path};
use crate::config::check_map_name;
use crate::control::Control;
use crate::conventions::{self, MarkerKind, Marks};
use crate::edit::{is_link, leaves_mut};
use crate::error::{Error, ErrorKind, Result};
use crate::format::{LayerContent, Map, Reader, Value};
use crate::limits::within;
use crate::scene::Link;

const ENDINGS: [&str; 3] = ["json", "tmx", "tmj"];

/// By name: each that was read, with whether it had to be changed, or why it could not be.
pub(crate) struct Linked(pub BTreeMap<String, Result<(MapFile, bool)>>);

impl Linked {
    /// All that doors lead to from `base`, over any number of maps. They know the base by `name` from now on.
    pub fn read(base: &MapFile, name: &str, reader: &Reader<'_>, files: Files<'_>, control: &Control) -> Result<Self> {
        let (former, own_ending) = (path::file_stem(&base.path), base.path.rsplit('.').next().unwrap_or_default());
        let (mut maps, mut pending, mut cells) = (BTreeMap::new(), doors_of(&base.map), 0);
        while let Some(next) = pending.pop() {
            if next == former || maps.contains_key(&next) {
                continue;
            }
            control.check()?;
            let read =
                |ending: &&str| MapFile::read(&path::beside(&base.path, &format!("{next}.{ending}")), reader, files);
            let is_there = |read: &Result<MapFile>| !read.as_ref().is_err_and(|error| is_lost(error, &next));
            let endings =
                [own_ending].into_iter().filter(|own| ENDINGS.contains(own)).chain(ENDINGS).collect::<Vec<_>>();
            let found = check_map_name(&next)
                .and_then(|()| endings.iter().map(read).find(is_there).unwrap_or_else(|| read(&endings[0])));
            if let Err(error) = found.as_ref().map_err(|error| (error.kind(), error))
                && matches!(error.0, ErrorKind::Limit | ErrorKind::Stopped)
            {
                return Err(error.1.clone());
            }
            let found = found.map(|mut file| {
                cells += file.map.layer_cells();
                pending.extend(doors_of(&file.map));
                let is_changed = former != name && rename(&mut file.map, former, name);
                (file, is_changed)
            });
            maps.insert(next, found);
            within("maps", maps.len() as u64, files.limits.maps)?;
            within("cells times layers", cells, files.limits.layer_cells)?;
        }
        Ok(Self(maps))
    }
}

/// Whether it is the map `name` itself that is not there, and not its tileset.
fn is_lost(error: &Error, name: &str) -> bool {
    error.kind() == ErrorKind::NotFound && error.file().is_none_or(|file| path::file_stem(file) == name)
}

/// The maps that the doors of `map` lead to.
pub(crate) fn doors_of(map: &Map) -> Vec<String> {
    let target = |kind| if let MarkerKind::Door { map, .. } = kind { map } else { None };
    Marks::of(map).markers.into_iter().filter_map(|marker| target(marker.kind)).collect()
}

/// The links of the map `name`, whose `marks` say where they lead. `marks_of` gives those of other maps.
pub(crate) fn links_of<'a>(name: &str, marks: &Marks, marks_of: impl Fn(&str) -> Option<&'a Marks>) -> Vec<Link> {
    let link = |(number, marker): (usize, &conventions::Marker)| {
        let MarkerKind::Door { map: Some(to), link } = &marker.kind else { return None };
        let arrival = marks_of(to).into_iter().flat_map(|own| &own.markers).find_map(|other| match &other.kind {
            MarkerKind::Arrival { from, facing, link: own } if from == name && own == link => {
                Some((other.area.origin(), *facing))
            }
            _ => None,
        });
        // The name of a link is made of its two ends.
        let ends =
            link.iter().flat_map(|link| link.split('>')).filter_map(|end| end.strip_prefix(name)?.strip_prefix(':'));
        let port = ends.map(str::to_owned).next().unwrap_or_else(|| format!("door-{number}"));
        Some(Link { port, door: marker.area, to: to.clone(), arrival, name: link.clone() })
    };
    let doors = marks.markers.iter().filter(|marker| matches!(marker.kind, MarkerKind::Door { .. }));
    doors.enumerate().filter_map(link).collect()
}

/// Makes all on `map` that names the map `former` name it `name`. It gives whether anything did.
pub(crate) fn rename(map: &mut Map, former: &str, name: &str) -> bool {
    let mut is_changed = false;
    let mut change = |text: &mut String, start: usize| {
        text.replace_range(start.., name);
        is_changed = true;
    };
    let mut texts = Vec::from_iter(map.properties.0.iter_mut().filter(|own| own.name == conventions::WORLD_START));
    for layer in leaves_mut(&mut map.layers) {
        for own in
            layer.properties.0.iter_mut().filter(|own| is_link(&own.name) && own.name.ends_with(&format!("-{former}")))
        {
            let start = own.name.len() - former.len();
            change(&mut own.name, start);
        }
        if let LayerContent::Objects(objects) = &mut layer.content {
            let ends = objects.iter_mut().filter(|object| ["door", "arrival"].contains(&&*object.class));
            texts
                .extend(ends.flat_map(|end| &mut end.properties.0).filter(|own| ["map", "from"].contains(&&*own.name)));
        }
    }
    for property in texts {
        if let Value::String(text) = &mut property.value
            && text == former
        {
            change(text, 0);
        }
    }
    is_changed
}
