//! Puts the map of a new scene into the base map, and sees that it has cut nothing off.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Order, is_for_bridges};
use super::clearing::Clearing;
use super::layering::Layering;
use super::legend::Sort;
use super::objects;
use super::site::Site;
use crate::config::Keep;
use crate::control::Control;
use crate::conventions::{Dialect, layer};
use crate::edit::{LinkProperty, is_link, leaves_mut, relink};
use crate::error::Result;
use crate::format::{Gid, LayerContent, Map, Shape, TilesetRef};
use crate::grid::{Cell, Mask};
use crate::scene::Surround;

/// The unseen layers of our own that make terrain solid.
const OUR_MASKS: [&str; 2] = ["collisions-terrain", "terrain-collisions"];

/// Where a map says what is solid, apart from its art.
#[derive(Clone, Copy)]
enum Solidity {
    Tiles(Order),
    /// The position of an object layer.
    Shapes(usize),
}

impl Site<'_> {
    /// The base map with `new`, the map of the scene that fills `clearing`, and whether it has gained the pack's sheet.
    pub fn graft(&self, clearing: &Clearing, mut new: Map, control: &Control) -> Result<(Map, bool)> {
        let (surround, gone, solidity) = (&*clearing.surround, &clearing.gone, self.solidity());
        let mut layering = Layering::new(self, surround, clearing.canvas.clone(), solidity.is_some());
        for (layer, cells) in new.tile_layers().filter(|(layer, _)| layer.name != layer::PATHFINDER) {
            control.check()?;
            layering.add(layer, cells);
        }
        self.restore(&mut layering.canvas, surround);
        open_decks(&mut layering.canvas, &new, surround);
        let ground = new.tile_layers().find(|(own, _)| own.name == layer::GROUND);
        ground.into_iter().for_each(|(own, _)| layering.underlay(own));
        let Layering { mut canvas, mut solid, .. } = layering;

        let (mut map, origin) = (self.map.clone(), surround.origin);
        objects::remove(&mut map, &gone.objects);
        match solidity {
            Some(Solidity::Tiles(order)) => self.mark_solid(&mut canvas, order, &solid),
            Some(Solidity::Shapes(position)) => {
                solid -= &surround.solid;
                solid.extend(gone.still_solid.iter().copied());
                objects::add_solid(&mut map, position, &solid, origin);
            }
            None => {}
        }
        canvas.paste(&self.canvas, &mut map);
        objects::add(&mut map, &new, origin, &self.lexicon);

        let size = map.size;
        relink(&mut map, size, |link, cell| match link {
            LinkProperty::Door => {
                Some(cell).filter(|&cell| gone.buildings.iter().all(|own| !own.contains(cell - origin)))
            }
            LinkProperty::Arrival(from) => Some(cell).filter(|_| !gone.maps.contains(from)),
            LinkProperty::Spawn => Some(cell),
        });
        relink(&mut new, size, |_, cell| Some(cell + origin));
        add_link_properties(&mut map, &new);

        let needs_sheet = self.uses_the_sheet(&canvas, &new);
        let sheet =
            TilesetRef { first_gid: self.lexicon.first_new, source: None, tileset: self.pack.sheet.tileset.clone() };
        map.tilesets.extend(needs_sheet.then_some(sheet));
        self.check_ways(&map, surround, control).map(|()| (map, needs_sheet))
    }

    fn solidity(&self) -> Option<Solidity> {
        let mut masks = self.canvas.layers.iter().filter(|(_, own)| own.role.is_mask && own.role.is_solid);
        let mask = masks.find(|(_, own)| !self.dialect.is_ours && !OUR_MASKS.contains(&&*own.head.name));
        let mut layers = self.map.leaves().zip(&self.dialect.roles);
        let shapes = layers.position(|(own, role)| role.is_solid && matches!(own.content, LayerContent::Objects(_)));
        mask.map(|(&order, _)| Solidity::Tiles(order)).or(shapes.map(Solidity::Shapes))
    }

    /// Gives `cells` the tile that the map's own layer of collisions has most.
    fn mark_solid(&self, canvas: &mut Canvas, order: Order, cells: &Mask) {
        let mut counts: BTreeMap<Gid, usize> = BTreeMap::new();
        let own = self.map.leaves().nth(order.0).and_then(|layer| layer.cells());
        own.into_iter()
            .flat_map(|own| own.indexed().take(4096))
            .for_each(|(_, gid)| *counts.entry(gid).or_default() += 1);
        let tile = counts.into_iter().max_by_key(|&(_, count)| count).map_or(Gid(1), |(gid, _)| gid);
        if let Some(layer) = canvas.layers.get_mut(&order) {
            cells.cells().for_each(|cell| {
                layer.tiles[cell] = Some(layer.tiles[cell]).filter(|own| !own.is_empty()).unwrap_or(tile)
            });
        }
    }

    /// Where what is drawn is to be kept, gives each cell whose terrain is as it was its very tiles back.
    fn restore(&self, canvas: &mut Canvas, surround: &Surround) {
        let cells =
            if self.keep == Keep::All { surround.paveable.clone() } else { surround.paveable.clone() - &surround.free };
        let mut changed = Mask::new(cells.size());
        for (order, layer) in canvas.layers.iter_mut().filter(|(_, layer)| !layer.role.is_mask) {
            let Some(old) = self.canvas.layers.get(order) else {
                changed |= &layer.occupied();
                continue;
            };
            for cell in cells.cells() {
                let (before, now) = (old.tiles[cell], layer.tiles[cell]);
                let sorts = [before, now].map(|gid| (!gid.is_empty()).then(|| self.sort(gid, old)));
                match sorts {
                    [Some(one), Some(other)] if one == other && one.kind().is_some() => layer.tiles[cell] = before,
                    [Some(Sort::Bare), None] => {}
                    _ => changed.extend((before != now).then_some(cell)),
                }
            }
        }
        // Tufts and flowers stay on ground that has.
        for (layer, old) in
            canvas.layers.iter_mut().filter_map(|(order, layer)| Some((layer, self.canvas.layers.get(order)?)))
        {
            for cell in ((cells.clone() - &changed) & &old.occupied()).cells().filter(|_| !old.role.is_mask) {
                if layer.tiles[cell].is_empty() && self.sort(old.tiles[cell], old) == Sort::Bare {
                    layer.tiles[cell] = old.tiles[cell];
                }
            }
        }
    }

    fn uses_the_sheet(&self, canvas: &Canvas, new: &Map) -> bool {
        let of_objects = new
            .leaves()
            .flat_map(|own| if let LayerContent::Objects(objects) = &own.content { &objects[..] } else { &[] });
        let of_objects = of_objects.filter_map(|object| {
            if let Shape::Tile(gid) = object.shape { Some(self.lexicon.in_base(gid)) } else { None }
        });
        let of_layers = canvas.layers.values().flat_map(|layer| layer.tiles.values().iter().copied());
        of_layers.chain(of_objects).any(|gid| gid.number() >= self.lexicon.first_new)
    }

    /// All that could be walked between before, outside the area or on what stays for a purpose, still can on `map`.
    fn check_ways(&self, map: &Map, surround: &Surround, control: &Control) -> Result<()> {
        let [solid, void] = Dialect::of(map, &self.pack.words).solid_and_void(map, control)?;
        let open = (!(solid | &void)).cropped(self.canvas.window) - &(self.forbidding.clone() - &surround.free);
        let mut left = self.was_open.clone() & &(!self.area.clone() | &surround.anchors | &surround.drawn.roads);
        while let Some(first) = left.first() {
            let joined = self.was_open.flood([first]) & &left;
            let lost: Option<Cell> = (joined.clone() - &open.flood([first])).first();
            lost.into_iter().try_for_each(|cell| Err(surround.no_way("a player", cell)))?;
            left -= &joined;
        }
        Ok(())
    }
}

/// Takes the marks of solid water from under the bridges of `new`. Their rails are solid by themselves.
fn open_decks(canvas: &mut Canvas, new: &Map, surround: &Surround) {
    for (_, cells) in new.tile_layers().filter(|(layer, _)| is_for_bridges(layer)) {
        let decks = cells.occupied() & &surround.bridgeable;
        for layer in canvas.layers.values_mut().filter(|layer| layer.role.is_mask && layer.role.is_solid) {
            decks.cells().for_each(|cell| layer.tiles[cell] = Gid::EMPTY);
        }
    }
}

/// Gives each of Reldens' link properties on `new` to the layer of `map` that has its holder's name, or else to the first.
fn add_link_properties(map: &mut Map, new: &Map) {
    for source in new.leaves() {
        let mut layers: Vec<_> = leaves_mut(&mut map.layers).into_iter().filter(|own| own.cells().is_some()).collect();
        let position = layers.iter().position(|own| own.name == source.name).unwrap_or(0);
        let links = source.properties.0.iter().filter(|property| is_link(&property.name)).cloned();
        layers.get_mut(position).into_iter().for_each(|holder| holder.properties.0.extend(links.clone()));
    }
}
