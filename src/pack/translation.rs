//! Puts an element that is drawn in a game's dialect into the keywords.

use crate::control::Control;
use crate::conventions::{Dialect, LayerRole, Words, cells_inside, layer};
use crate::error::Result;
use crate::format::{Cells, Gid, Layer, LayerContent, Map};
use crate::grid::{Cell, Mask};

/// Unless `can_hide`, no layer may have an opacity, and a mark then repeats the tile that is there.
pub(super) fn translate(map: &mut Map, words: &Words, can_hide: bool, control: &Control) -> Result<()> {
    if *words == Words::default() {
        return Ok(());
    }
    let (dialect, original) = (Dialect::told(map, words.clone()), map.clone());
    let [mut solid, _] = dialect.solid_and_void(map, control)?;
    let mut door = Mask::new(map.size);
    rewrite(&mut map.layers, &mut dialect.roles.iter().copied(), &mut |own, role| {
        let says_solid = own.name.contains(layer::COLLISIONS) && own.cells().is_some() && own.visible;
        match &mut own.content {
            LayerContent::Tiles(cells) if says_solid && !words.solid_layers.contains(&own.name) => {
                solid -= &cells.occupied()
            }
            _ if role.is_solid && role.is_mask => return false,
            LayerContent::Objects(_) if role.is_solid => return false,
            LayerContent::Objects(objects) => {
                for object in objects.extract_if(.., |object| words.is_door(object)) {
                    let runs = cells_inside(&object, original.tile_size, original.size.rect());
                    runs.into_iter().for_each(|run| door.insert_rect(run));
                }
            }
            LayerContent::Tiles(cells) if role.is_solid => {
                solid -= &cells.occupied();
                add_keyword(&mut own.name, layer::COLLISIONS);
            }
            _ => {}
        }
        if role.is_over && own.cells().is_some() {
            add_keyword(&mut own.name, layer::OVER_PLAYER);
        }
        true
    });
    let seen = original.leaves().zip(&dialect.roles).filter(|(_, role)| !role.is_mask && !role.is_aside);
    let seen: Vec<&Cells> = seen.filter_map(|(own, _)| own.cells()).collect();
    let fits = |gid: &Gid| {
        original.locate(*gid).is_some_and(|(owner, _)| original.tilesets[owner].tileset.tile_size == original.tile_size)
    };
    let any = seen.iter().flat_map(|cells| cells.tiles()).map(|(_, gid)| gid).find(fits);
    let any = any.or_else(|| original.tilesets.iter().map(|used| Gid(used.first_gid)).find(fits));
    let mark = |cell: Cell| Some((cell, seen.iter().rev().map(|cells| cells.get(cell)).find(fits).or(any)?));
    for (name, cells) in [(layer::COLLISIONS, solid - &door), (layer::CHANGE_POINTS, door)] {
        let marks = Layer::of_tiles(name, Cells::sparse(map.size, cells.cells().filter_map(mark)));
        map.layers.push(Layer { opacity: if can_hide { 0.0 } else { 1.0 }, ..marks });
    }
    Ok(())
}

/// Keeps the layers that are no groups, each with the next of `roles`, for which `keeps` says so.
fn rewrite(
    layers: &mut Vec<Layer>,
    roles: &mut dyn Iterator<Item = LayerRole>,
    keeps: &mut dyn FnMut(&mut Layer, LayerRole) -> bool,
) {
    layers.retain_mut(|own| match &mut own.content {
        LayerContent::Group(children) => {
            rewrite(children, roles, keeps);
            // Its name has had its effect.
            own.name.clear();
            true
        }
        _ => keeps(own, roles.next().unwrap_or_default()),
    });
}

fn add_keyword(name: &mut String, keyword: &str) {
    if !name.contains(keyword) {
        *name = format!("{name}-{keyword}");
    }
}
