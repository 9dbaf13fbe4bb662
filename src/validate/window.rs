//! Joins the chunks of an endless world that touch, and checks them as one map.

use std::collections::BTreeMap;

use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::edge_of;
use super::{Subject, evidence, reach};
use crate::conventions::{self, Marker, chunk, layer};
use crate::error::{Code, Result};
use crate::format::{Cells, Gid, Layer, LayerContent, Map, Properties};
use crate::grid::{Cell, Mask, Rect, Size};

/// Chunks that fill less than one in so many of the rectangle around them are checked one by one.
const SPARSEST: usize = 16;

/// The positions among the surveys of chunks, by their column and row.
type Chunks = BTreeMap<Cell, usize>;

pub(super) fn check(surveys: &[Survey<'_>], findings: &mut [Findings]) -> Result<()> {
    let mut worlds: BTreeMap<&str, Chunks> = BTreeMap::new();
    for (position, survey) in surveys.iter().enumerate() {
        let Some(chunk) = chunk::of(survey.map) else { continue };
        let world = survey.name.strip_suffix(&chunk::name("", chunk));
        if world.is_none() && chunk::is_name(survey.name) {
            let message = format!("by its properties it is the chunk {}, {}, which its name denies", chunk.x, chunk.y);
            findings[position].add(Fault::new(Code::Seam, message));
        }
        let chunks = worlds.entry(world.unwrap_or(survey.name)).or_default();
        match chunks
            .values()
            .next()
            .map(|&first| &surveys[first])
            .filter(|first| !are_of_one_world(first.map, survey.map))
        {
            Some(first) => {
                let message =
                    format!("this chunk has another seed, size or sheet than \"{}\"; generate them again", first.name);
                findings[position].add(Fault::new(Code::MixedJobs, message));
            }
            None => drop(chunks.insert(chunk, position)),
        }
    }
    for mut rest in worlds.into_values() {
        while let Some(window) = take_touching(&mut rest) {
            let bounds = Rect::around(window.keys().copied()).unwrap_or_default();
            if bounds.size().area() <= SPARSEST * window.len() {
                check_joined(&window, bounds, surveys, findings)?;
                continue;
            }
            for (chunk, position) in window {
                findings[position]
                    .not_checked("its borders, as the chunks that it touches lie too thinly to be joined");
                check_joined(&[(chunk, position)].into(), chunk.into(), surveys, findings)?;
            }
        }
    }
    Ok(())
}

fn are_of_one_world(one: &Map, other: &Map) -> bool {
    let sheet =
        |map: &Map| map.tilesets.first().and_then(|used| used.tileset.image.as_ref()).map(|image| image.source.clone());
    one.size == other.size
        && sheet(one) == sheet(other)
        && one.properties.get(conventions::SEED) == other.properties.get(conventions::SEED)
}

fn take_touching(rest: &mut Chunks) -> Option<Chunks> {
    let (mut window, mut pending) = (Chunks::new(), vec![rest.pop_first()?]);
    while let Some((chunk, position)) = pending.pop() {
        window.insert(chunk, position);
        pending.extend(chunk.neighbours().iter().filter_map(|next| rest.remove_entry(next)));
    }
    Some(window)
}

/// Each fault goes to the chunk that has its cell.
fn check_joined(window: &Chunks, bounds: Rect, surveys: &[Survey<'_>], findings: &mut [Findings]) -> Result<()> {
    let Some(&first) = window.values().next() else { return Ok(()) };
    let Size { width, height } = surveys[first].map.size;
    let place = |chunk: Cell| Rect::new((chunk.x - bounds.x) * width, (chunk.y - bounds.y) * height, width, height);
    let parts: Vec<_> = window.iter().map(|(&chunk, &position)| (&surveys[position], place(chunk))).collect();
    let map = joined(&parts, Size::new(bounds.width * width, bounds.height * height));
    let mut given = Mask::new(map.size);
    parts.iter().for_each(|&(_, area)| given.insert_rect(area));

    let mut found = Findings::new("");
    let mut survey = Survey::new(Subject { name: "", map: &map, claims: None }, surveys[first].control, &mut found)?;
    survey.rim = Some((edge_of(&given) | &(!given.clone()).grown(1)) & &given);
    reach::check_window(&survey, &given, &mut found);
    evidence::check(&survey, &mut found)?;
    for fault in found.faults {
        let cell = fault.cell.map(|(x, y)| Cell::new(x as i32, y as i32));
        let chunk = cell.map(|cell| bounds.origin().offset(cell.x / width, cell.y / height));
        let position = chunk.and_then(|chunk| window.get(&chunk)).unwrap_or(&first);
        findings[*position]
            .add(Fault { cell: fault.cell.map(|(x, y)| (x % width as u32, y % height as u32)), ..fault });
    }
    findings[first].unchecked.extend(found.unchecked);
    Ok(())
}

fn joined(parts: &[(&Survey<'_>, Rect)], size: Size) -> Map {
    let (mut layers, mut objects) = (BTreeMap::<&str, (&Layer, Vec<(Cell, Gid)>)>::new(), [Vec::new(), Vec::new()]);
    for &(survey, area) in parts {
        for (layer, cells) in survey.map.tile_layers() {
            let (_, tiles) = layers.entry(&layer.name).or_insert((layer, Vec::new()));
            tiles.extend(cells.tiles().map(|(cell, gid)| (cell + area.origin(), gid)));
        }
        let moved = survey.markers().map(|marker| Marker::new(marker.kind.clone(), marker.area.moved(area.origin())));
        moved.for_each(|marker| objects[usize::from(marker.is_entity())].push(marker.to_object(survey.map.tile_size)));
    }
    let layers = layers.into_values().map(|(layer, tiles)| Layer {
        properties: layer.properties.clone(),
        ..Layer::of_tiles(layer.name.as_str(), Cells::sparse(size, tiles))
    });
    let first = parts[0].0.map;
    let mut properties = Properties::default().with(conventions::REVISION, i64::from(crate::REVISION));
    let solid = first.properties.get(conventions::SOLID_LAYER).map(|_| {
        properties.push(conventions::SOLID_LAYER, layer::COLLISIONS);
        let cells =
            parts.iter().flat_map(|(survey, area)| survey.blocked.cells().map(|cell| (cell + area.origin(), Gid(1))));
        Layer { opacity: 0.0, ..Layer::of_tiles(layer::COLLISIONS, Cells::sparse(size, cells)) }
    });
    Map {
        size,
        tile_size: first.tile_size,
        properties,
        tilesets: first.tilesets.clone(),
        layers: layers
            .chain(solid)
            .chain(
                [layer::MARKERS, layer::ENTITIES]
                    .into_iter()
                    .zip(objects)
                    .map(|(name, own)| Layer::new(name, LayerContent::Objects(own))),
            )
            .collect(),
        ..Map::default()
    }
}
