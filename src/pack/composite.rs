//! Composites: one map whose layer names say which element or palette each layer belongs to.

use std::collections::{BTreeMap, BTreeSet};

use super::ElementRules;
use super::drawn::DrawnElement;
use super::flat::{FlatLayer, flat_layers};
use super::library::{Library, Numbering, TileId};
use super::reading::ElementReader;
use crate::conventions::STAIRS;
use crate::conventions::layer::{GROUND, GROUND_VARIATIONS, PATH, PATHFINDER};
use crate::error::{Code, Result, Warning};
use crate::format::{Cells, Gid};
use crate::gather::Gather;

const PALETTES: [&str; 4] = [GROUND, PATH, "borders", "tileset-ref"];
const SPOT_POOL: &str = "spot-layer-ground-variations-";
/// Longer endings stand before those that they end in.
const ROLES: [&str; 10] = [
    "-collisions-over-player",
    "-collisions",
    "-over-player",
    "-below-player",
    "-change-points",
    "-return-point",
    "-background",
    "-shadow",
    "-path",
    "-base",
];

#[derive(Debug, PartialEq, Eq)]
enum Meaning<'a> {
    Palette,
    GroundPool,
    SpotPool(&'a str),
    Element(&'a str),
    Unknown,
}

fn meaning(layer: &str) -> Meaning<'_> {
    match layer.strip_prefix(SPOT_POOL) {
        Some(key) => Meaning::SpotPool(key),
        None if layer == GROUND_VARIATIONS => Meaning::GroundPool,
        None if PALETTES.contains(&layer) => Meaning::Palette,
        None => element_of(layer).map_or(Meaning::Unknown, Meaning::Element),
    }
}

fn is_number(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
}

fn element_of(layer: &str) -> Option<&str> {
    let mut starts = layer.match_indices('-').map(|(dash, _)| &layer[..dash]);
    let without_role = |name| ROLES.iter().find_map(|role| str::strip_suffix(name, role));
    // Roles combine, as in `side-stairs-background-collisions`, but `stone-path-base` belongs to `stone-path`.
    let before_roles = || {
        std::iter::successors(without_role(layer), |name| without_role(name).filter(|rest| rest.contains('-'))).last()
    };
    (starts.clone().find(|start| STAIRS.contains(start)))
        .or_else(|| starts.clone().find(|start| start.rsplit_once('-').is_some_and(|(_, last)| is_number(last))))
        .or_else(before_roles)
        .or_else(|| starts.nth(1))
}

/// A group named like an element, such as `house-01`, lends that name to layers that have none of their own.
fn full_name(flat: &FlatLayer<'_>) -> String {
    let is_element =
        |name: &str| STAIRS.contains(&name) || name.rsplit_once('-').is_some_and(|(_, last)| is_number(last));
    let has_own = |group: &str| flat.name.starts_with(group) || element_of(&flat.name).is_some_and(is_element);
    match flat.groups.last().map(|group| group.name.as_str()).filter(|group| is_element(group) && !has_own(group)) {
        Some(group) => format!("{group}-{}", flat.name),
        None => flat.name.clone(),
    }
}

/// What a composite holds besides its elements. A tile of a pool comes with its flips.
#[derive(Default)]
pub(super) struct PaletteLayers {
    pub painted: BTreeSet<TileId>,
    pub ground_pool: BTreeSet<(TileId, u32)>,
    pub spot_pools: BTreeMap<String, BTreeSet<(TileId, u32)>>,
}

/// The elements of a composite, in layer order, and its palettes.
pub(super) fn read(padding: u8, element_reader: &mut ElementReader<'_>) -> Result<(Vec<DrawnElement>, PaletteLayers)> {
    let (file, mut palettes) = (element_reader.file, PaletteLayers::default());
    let mut elements: Vec<(String, Vec<FlatLayer<'_>>)> = Vec::new();
    element_reader.warn_of_map_losses();
    let mut positions = BTreeMap::new();
    for mut flat in flat_layers(element_reader.map) {
        let name = full_name(&flat);
        let tiles = distinct_tiles(flat.layer.cells(), element_reader.numbering, element_reader.library)
            .map_err(|error| error.in_part(format!("layer \"{}\"", flat.name)).in_file(file))?;
        palettes.painted.extend(tiles.iter().map(|&(tile, _)| tile));
        match meaning(&name) {
            Meaning::Palette => {}
            Meaning::GroundPool => palettes.ground_pool.extend(tiles),
            Meaning::SpotPool(key) => palettes.spot_pools.entry(key.to_owned()).or_default().extend(tiles),
            Meaning::Element(element) => {
                let is_path = name[element.len()..].replace(PATHFINDER, "").contains(PATH);
                flat.name = if is_path { PATH.to_owned() } else { name.clone() };
                let position = *positions.entry(element.to_owned()).or_insert_with(|| {
                    elements.push((element.to_owned(), Vec::new()));
                    elements.len() - 1
                });
                elements[position].1.push(flat);
            }
            Meaning::Unknown if flat.layer.cells().is_some_and(Cells::is_empty) => {}
            Meaning::Unknown => element_reader.warnings.push(Warning::new(
                Code::IgnoredLayer,
                format!("the composite's layer \"{name}\" belongs to no element; name it like \"house-01-collisions\""),
            )),
        }
    }

    let mut drawn_elements = Vec::new();
    for (name, layers) in &elements {
        let earlier_warnings = element_reader.warnings.len();
        let mut drawn = element_reader.element(name, layers)?;
        drawn.rules = ElementRules::read(layers, name, file, true)?;
        if drawn.rules.quantity == Some(0) {
            element_reader.warnings.truncate(earlier_warnings);
        }
        drawn.padding = padding.into();
        if drawn.has_tiles() {
            drawn_elements.push(drawn);
        } else if drawn.rules.quantity.is_some_and(|quantity| quantity > 0)
            || layers.iter().any(|flat| flat.layer.cells().is_none())
        {
            let message = format!("the composite's element \"{name}\" shows no tile, so it was left out");
            element_reader.warnings.push(Warning::new(Code::EmptyElement, message));
        }
    }
    Ok((drawn_elements, palettes))
}

fn distinct_tiles(cells: Option<&Cells>, numbering: &Numbering, library: &Library<'_>) -> Result<Vec<(TileId, u32)>> {
    let mut seen = BTreeSet::<Gid>::new();
    let firsts = cells.into_iter().flat_map(Cells::tiles).filter(|&(_, gid)| seen.insert(gid));
    let tiles = firsts.map(|(cell, gid)| {
        let tile = numbering.tile(gid).and_then(|tile| library.size_of(tile).map(|_| (tile, gid.flips())));
        tile.map_err(|error| error.in_part(format!("gid {} at column {}, row {}", gid.number(), cell.x, cell.y)))
    });
    tiles.collect()
}

/// The cells of the sheet that the Reldens generator packs, to which a config's gids refer: a blank one, then every
/// tile that is painted or takes part in an animation, in the composite's order.
pub(super) fn reldens_order(
    painted: &BTreeSet<TileId>,
    numbering: &Numbering,
    library: &Library<'_>,
) -> Vec<Option<TileId>> {
    let mut order = vec![None];
    for source in numbering.0.iter().map(|range| range.first_tile.source) {
        let animated = library.sources[source].tileset.tiles.iter().filter(|(_, tile)| !tile.animation.is_empty());
        let own = painted.range(TileId { source, id: 0 }..=TileId { source, id: u32::MAX });
        let mut ids: BTreeSet<u32> = own.map(|tile| tile.id).gather();
        ids.extend(animated.flat_map(|(&id, tile)| tile.animation.iter().map(|frame| frame.tile).chain([id])));
        order.extend(ids.into_iter().map(|id| Some(TileId { source, id })));
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layer_names_give_their_element() {
        for (layer, element) in [
            ("house-01-collisions", "house-01"),
            ("house-clean-005-base", "house-clean-005"),
            ("house-01-change-points-merge-houses", "house-01"),
            ("tree-01-collisions-merge-level-1", "tree-01"),
            ("bed-side-01-variation-03-collisions", "bed-side-01"),
            ("stairs-up-collisions-over-player", "stairs-up"),
            ("stairs-down-01-base", "stairs-down"),
            ("side-stairs-down-change-points", "side-stairs-down"),
            ("side-stairs-down-background-collisions", "side-stairs-down"),
            ("stone-path-base", "stone-path"),
            ("tree-over-player", "tree"),
            ("big-rock-moss", "big-rock"),
        ] {
            assert_eq!(meaning(layer), Meaning::Element(element), "{layer}");
        }
        assert_eq!(meaning("spot-layer-ground-variations-deep-water"), Meaning::SpotPool("deep-water"));
        assert_eq!(meaning("path"), Meaning::Palette);
        assert_eq!(meaning("house-01"), Meaning::Unknown);
    }
}
