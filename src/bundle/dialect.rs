//! Rewrites a proven map with the layers of the user's game.

use std::sync::Arc;

use crate::config::SolidAs;
use crate::conventions::{self, MarkerKind, Names, layer};
use crate::format::{Cells, Gid, Layer, LayerContent, Map, Object, Properties, TilesetRef};
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::map::TileMap;
use crate::pack::Voice;

/// Every cell shows what it did, and is as solid as it was.
pub(super) fn speak(map: &mut TileMap) {
    let pack = Arc::clone(&map.pack);
    let Some(voice @ Voice { output, .. }) = &pack.voice else { return };
    let (solid, doors) = (map.blocked().clone(), door_objects(map, voice));
    let document = &mut map.document;
    document.tilesets[0].tileset = Arc::clone(&voice.sheet);

    let special = [Some(&output.solid_layer), output.door_layer.as_ref()];
    let unlisted = special.into_iter().flatten().filter(|name| !output.layers.contains(name));
    let mut names: Vec<&String> = output.layers.iter().chain(unlisted).collect();
    names.dedup();
    let mut layers: Vec<Layer> = names.iter().map(|&name| Layer::of_tiles(name, Cells::empty(document.size))).collect();
    let mut taken = Names::reserving(names.iter().map(|name| name.as_str()));
    for is_over in [false, true] {
        let holds_them =
            |own: &Layer| !special.contains(&Some(&own.name)) && pack.words.above_layers.contains(&own.name) == is_over;
        let places: Vec<usize> = (0..layers.len()).filter(|&place| holds_them(&layers[place])).collect();
        let mut piles = piled(document, voice, is_over).into_iter();
        places.iter().zip(&mut piles).for_each(|(&place, cells)| layers[place].content = LayerContent::Tiles(cells));
        let (last, end) = match places.last() {
            Some(&place) => (layers[place].name.clone(), place + 1),
            None if is_over => (layer::OVER_PLAYER.to_owned(), layers.len()),
            None => (layer::GROUND.to_owned(), 0),
        };
        layers.splice(end..end, piles.map(|cells| Layer::of_tiles(taken.take(&last), cells)));
    }
    for own in &mut layers {
        let door_objects = doors.iter().filter(|_| output.door_layer.as_ref() == Some(&own.name)).cloned();
        let door_objects: Vec<Object> = door_objects.collect();
        if own.name == output.solid_layer {
            mark_solid(own, &solid, voice, document);
        }
        match &mut own.content {
            LayerContent::Objects(objects) => objects.extend(door_objects),
            content if output.door_layer.as_ref() == Some(&own.name) => *content = LayerContent::Objects(door_objects),
            _ => {}
        }
    }
    let mut others: Vec<Layer> = std::mem::take(&mut document.layers);
    others.retain(|own| own.cells().is_none());
    others.iter_mut().filter(|own| names.contains(&&own.name)).for_each(|own| own.name = taken.take(&own.name));
    number_objects(&mut layers, &mut others);
    document.layers = layers.into_iter().chain(others).zip(1..).map(|(own, id)| Layer { id, ..own }).collect();
    document.properties.push(conventions::SOLID_LAYER, output.solid_layer.as_str());
}

/// The tiles that can be seen under the player, or over them, on as few layers as they take.
fn piled(map: &Map, voice: &Voice, is_over: bool) -> Vec<Cells> {
    let (mut heights, mut piles) = (Grid::new(map.size, 0_usize), Vec::<Vec<Gid>>::new());
    let is_own = |own: &Layer| own.opacity > 0.0 && own.name.contains(layer::OVER_PLAYER) == is_over;
    for (index, gid) in map.tile_layers().filter(|(own, _)| is_own(own)).flat_map(|(_, cells)| cells.indexed()) {
        let Some(covers) = voice.covers.get(gid.number() as usize - 1).copied().flatten() else { continue };
        let height = &mut heights.values_mut()[index];
        if covers {
            piles[..*height].iter_mut().for_each(|pile| pile[index] = Gid::EMPTY);
            *height = 0;
        }
        if *height == piles.len() {
            piles.push(vec![Gid::EMPTY; map.size.area()]);
        }
        piles[*height][index] = gid;
        *height += 1;
    }
    piles.into_iter().map(|pile| Cells::compact(map.size, pile)).filter(|cells| !cells.is_empty()).collect()
}

fn mark_solid(own: &mut Layer, solid: &Mask, voice: &Voice, map: &mut Map) {
    let Some((tileset, id)) = &voice.mark else {
        let object = |area| Object { class: voice.output.solid_class.clone(), ..rectangle(area, map.tile_size) };
        own.content = LayerContent::Objects(rectangles(solid).into_iter().map(object).collect());
        return;
    };
    let first_gid = map.tilesets.last().map_or(1, |used| used.first_gid + used.tileset.span());
    map.tilesets.push(TilesetRef { first_gid, source: None, tileset: Arc::clone(tileset) });
    own.content = LayerContent::Tiles(Cells::sparse(map.size, solid.cells().map(|cell| (cell, Gid(first_gid + id)))));
    own.visible = voice.output.solid_as != SolidAs::Tiles;
}

/// They cover `cells`, and do not overlap.
fn rectangles(cells: &Mask) -> Vec<Rect> {
    let (mut left, mut all) = (cells.clone(), Vec::new());
    for start in cells.cells() {
        if left.contains(start) {
            let row = Rect::new(start.x, start.y, left.next_in_row(start, false) - start.x, 1);
            let rows =
                (1..cells.size().height - start.y).take_while(|&down| left.all_in(row.moved(Cell::new(0, down))));
            let area = Rect { height: 1 + rows.count() as i32, ..row };
            left.remove_rect(area);
            all.push(area);
        }
    }
    all
}

fn rectangle(area: Rect, cell: Size) -> Object {
    let [x, width] = [area.x, area.width].map(|cells| f64::from(cells) * f64::from(cell.width));
    let [y, height] = [area.y, area.height].map(|cells| f64::from(cells) * f64::from(cell.height));
    Object { x, y, width, height, ..Object::default() }
}

fn door_objects(map: &TileMap, Voice { output, .. }: &Voice) -> Vec<Object> {
    let object = |marker: &conventions::Marker| {
        let MarkerKind::Door { map: behind, .. } = &marker.kind else { return None };
        let key = output.door_property.as_deref().unwrap_or("map");
        let properties = behind.iter().fold(Properties::default(), |own, name| own.with(key, name.as_str()));
        let (name, class) = ("door".to_owned(), output.door_class.clone());
        Some(Object { name, class, properties, ..rectangle(marker.area, map.tile_size()) })
    };
    map.marks.iter().filter_map(object).collect()
}

/// Gives the objects of the `new` layers ids that none of the `old` ones has.
fn number_objects(new: &mut [Layer], old: &mut [Layer]) {
    fn objects(layers: &mut [Layer]) -> impl Iterator<Item = &mut Object> {
        layers.iter_mut().flat_map(|own| match &mut own.content {
            LayerContent::Objects(objects) => &mut objects[..],
            _ => &mut [],
        })
    }
    let last = objects(old).map(|object| object.id).max().unwrap_or(0);
    objects(new).zip(last + 1..).for_each(|(object, id)| object.id = id);
}
