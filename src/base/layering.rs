//! Finds each new tile its layer: one of its name or its role in the base map, or a new one in the right order.

use std::collections::BTreeMap;

use super::canvas::{AT_THE_BOTTOM, Canvas, CanvasLayer, ON_TOP, Order, head_of, holds_only_things, is_for_roads};
use super::legend::{Kind, Sort};
use super::site::Site;
use crate::conventions::{LayerRole, Names, layer};
use crate::edit::is_link;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Grid, Mask};
use crate::scene::Surround;

pub(super) struct Layering<'a> {
    site: &'a Site<'a>,
    surround: &'a Surround,
    pub canvas: Canvas,
    /// The cells that new tiles make solid.
    pub solid: Mask,
    /// The map says what is solid apart from its art, so any layer can take a solid tile.
    has_own_solidity: bool,
    /// For each cell, the highest layer that has terrain or a new tile in it, and that terrain.
    tops: Grid<Option<(Order, Option<Kind>)>>,
    /// The highest layer so far of those under the player, and of those over them.
    cursors: [Option<Order>; 2],
    names: Names,
}

impl<'a> Layering<'a> {
    pub fn new(site: &'a Site<'a>, surround: &'a Surround, canvas: Canvas, has_own_solidity: bool) -> Self {
        let mut tops = Grid::new(surround.size(), None);
        for (&order, layer) in canvas.layers.iter().filter(|(_, layer)| !layer.role.is_mask) {
            for cell in (layer.occupied() & &surround.area).cells() {
                tops[cell] = site.sort(layer.tiles[cell], layer).kind().map(|_| (order, None)).or(tops[cell]);
            }
        }
        let names = Names::reserving(site.map.leaves().map(|layer| layer.name.as_str()));
        Self {
            site,
            surround,
            canvas,
            solid: Mask::new(surround.size()),
            has_own_solidity,
            tops,
            cursors: [None; 2],
            names,
        }
    }

    /// Adds the part of a layer of the new scene that lies in the area.
    pub fn add(&mut self, source: &Layer, cells: &Cells) {
        let Self { site, surround, .. } = *self;
        let role = LayerRole {
            is_solid: source.name.contains(layer::COLLISIONS),
            is_mask: source.opacity == 0.0,
            is_over: source.name.contains(layer::OVER_PLAYER),
            is_aside: false,
            is_plain: source.opacity == 1.0,
        };
        let (is_of_things, is_for_roads) = (holds_only_things(source) || role.is_mask, is_for_roads(source));
        let mut choices: BTreeMap<Option<Kind>, Vec<Order>> = BTreeMap::new();
        for (cell, gid) in cells.tiles() {
            let sort = if is_of_things { Sort::Known } else { site.legend().sort(gid, is_for_roads, &site.lexicon) };
            let allowed = match sort.kind() {
                _ if role.is_mask && role.is_solid => &surround.free,
                Some(_) if sort.is_a_way() => &surround.paveable,
                Some(_) => &surround.free,
                None => &surround.area,
            };
            if !allowed.contains(cell) {
                continue;
            }
            self.solid.extend(role.is_solid.then_some(cell));
            if role.is_mask && role.is_solid && self.has_own_solidity {
                continue;
            }
            let choices = choices.entry(sort.kind()).or_insert_with(|| self.choices(source, role, sort.kind()));
            // A footpath runs on under the edge of the road that it joins.
            let terrain = sort.kind().filter(|_| !matches!(sort, Sort::Trail(_)));
            self.put((cell, site.lexicon.in_base(gid)), terrain, (source, role), choices);
        }
    }

    /// Lays ground under what stays and was drawn on none. `source` is the new ground. Nothing may be added afterwards.
    pub fn underlay(&mut self, source: &Layer) {
        let Self { site, surround, .. } = *self;
        let groundless = surround.area.clone() - &surround.free - &site.reading.grounded;
        if groundless.is_empty() || site.terrains.is_indoors {
            return;
        }
        let seen = || site.canvas.layers.iter().filter(|(_, layer)| !layer.role.is_mask);
        let is_ground = |gid, layer: &CanvasLayer| matches!(site.sort(gid, layer), Sort::Ground(_) | Sort::Bare);
        let has_ground = |(_, own): &(&Order, &CanvasLayer)| own.tiles().any(|(_, gid)| is_ground(gid, own));
        let home =
            self.canvas.layers.iter().filter(|(_, own)| !own.role.is_mask).find(has_ground).map(|(&order, _)| order);
        let mut bottom = None;
        for (cell, gid) in
            groundless.cells().filter_map(|cell| Some((cell, site.reading.ground_for(cell, &site.terrains)?)))
        {
            let Some((&lowest, layer)) = seen().find(|(_, layer)| !layer.tiles[cell].is_empty()) else { continue };
            let order = match home.filter(|&home| home < lowest) {
                Some(home) => home,
                // That is ground of the user's own.
                None if site.sort(layer.tiles[cell], layer) == Sort::Unknown => continue,
                None => *bottom.get_or_insert_with(|| {
                    let mut head = Layer { name: self.names.take(&source.name), ..head_of(source) };
                    head.properties.0.retain(|property| !is_link(&property.name));
                    self.canvas.insert((AT_THE_BOTTOM, 0), head, LayerRole { is_plain: true, ..LayerRole::default() })
                }),
            };
            self.canvas.layers.entry(order).and_modify(|layer| layer.tiles[cell] = site.lexicon.in_base(gid));
        }
    }

    fn put(
        &mut self,
        (cell, gid): (Cell, Gid),
        kind: Option<Kind>,
        (source, role): (&Layer, LayerRole),
        choices: &mut Vec<Order>,
    ) {
        let (top, below) = self.tops[cell].map_or((None, None), |(order, kind)| (Some(order), kind));
        let takes_it = |&order: &Order| match Some(order) {
            _ if role.is_mask => true,
            // An edge tile may take the place of the fill under it.
            own if own == top => kind.zip(below).is_some_and(|(own, other)| own.0 == other.0),
            own => own > top && self.canvas.layers[&order].tiles[cell].is_empty(),
        };
        let order = choices.iter().copied().find(takes_it).unwrap_or_else(|| {
            let mut head = Layer { name: self.names.take(&source.name), ..head_of(source) };
            head.properties.0.retain(|property| !is_link(&property.name));
            let order = self.canvas.insert(
                self.anchor(role).max(top).max(choices.last().copied()).unwrap_or((ON_TOP, 0)),
                head,
                role,
            );
            choices.push(order);
            order
        });
        self.canvas.layers.entry(order).and_modify(|layer| layer.tiles[cell] = gid);
        if !role.is_mask {
            self.tops[cell] = Some((order, kind));
            let cursor = &mut self.cursors[usize::from(self.canvas.layers[&order].role.is_over)];
            *cursor = (*cursor).max(Some(order));
        }
    }

    /// The layer that a new one with `role` is to follow, at least.
    fn anchor(&self, role: LayerRole) -> Option<Order> {
        let seen = || self.canvas.layers.iter().filter(|(_, layer)| !layer.role.is_mask);
        let first_over = seen().find(|(_, layer)| layer.role.is_over).map(|(&order, _)| order);
        match (role.is_over, first_over) {
            (true, None) => Some((ON_TOP, 0)),
            (true, Some(over)) => seen().map(|(&order, _)| order).rfind(|&order| order < over).max(self.cursors[1]),
            (false, _) => self.cursors[0].or_else(|| seen().map(|(&order, _)| order).next()),
        }
    }

    /// The layers that can take the tiles of `source` which are of `kind`, in the order in which they are tried.
    fn choices(&self, source: &Layer, role: LayerRole, kind: Option<Kind>) -> Vec<Order> {
        let those = |test: &dyn Fn(&Layer, LayerRole) -> bool| -> Vec<Order> {
            let layers = self
                .canvas
                .layers
                .iter()
                .filter(|(_, own)| own.role.is_mask == role.is_mask && test(&own.head, own.role));
            layers.map(|(&order, _)| order).collect()
        };
        let named =
            those(&|own, _| own.name == source.name || !role.is_mask && family(&own.name) == family(&source.name));
        let by_role = || {
            let says_the_same =
                |own: LayerRole| own.is_solid == role.is_solid || self.has_own_solidity && !own.is_solid;
            those(&|head, own| {
                own.is_plain
                    && own.is_over == role.is_over
                    && says_the_same(own)
                    && !holds_only_things(head)
                    && !is_for_roads(head)
            })
        };
        let home = |kinds: &[Kind]| {
            let homes = self.site.reading.homes.iter().filter(|((own, _), _)| kinds.contains(own));
            homes.max_by_key(|&(_, count)| count).map(|(&(_, order), _)| order)
        };
        match kind {
            _ if self.site.dialect.is_ours || role.is_mask => named,
            None => {
                let mut all = [by_role(), named].concat();
                all.sort_unstable();
                all
            }
            Some(own) => match home(&[own]).or_else(|| home(&[(own.0, !own.1)])) {
                Some(home) if !named.contains(&home) && source.name != layer::GROUND_VARIATIONS => vec![home],
                _ if named.is_empty()
                    && [layer::GROUND, layer::GROUND_VARIATIONS, "floor"].contains(&&*source.name) =>
                {
                    by_role()
                }
                _ => named,
            },
        }
    }
}

/// `scenery` for `scenery-2`.
fn family(name: &str) -> &str {
    name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(start, _)| start)
}
