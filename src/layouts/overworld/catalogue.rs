//! What a map is to hold: how many copies of which pieces, with what room around them, in which order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::SpotKind;
use crate::config::{ElementLayers, OutputSettings, PlacementSettings};
use crate::error::{Error, Result, pointer_to};
use crate::gather::Gather;
use crate::order_by::OrderBy;
use crate::pack::{ElementId, Pack};
use crate::placing::{Piece, RoadRules, Source, Spacing, StandingRoom};
use crate::promises::ElementPromise;
use crate::random::Random;

/// The hint for each takes a look at every element.
const MOST_UNKNOWN_NAMES: usize = 100;

/// What each map of one config is to hold.
pub(crate) struct Catalogue<'a> {
    /// The elements, and then the spots that are no zones.
    pub pieces: Vec<Piece>,
    pub spots: Vec<SpotKind<'a>>,
}

impl Catalogue<'_> {
    /// The cells of all zones together.
    pub fn zone_cells(&self) -> f64 {
        let zones = self.spots.iter().filter(|spot| spot.is_zone());
        zones.map(|zone| zone.size.area() as f64 * f64::from(zone.look.settings.quantity)).sum()
    }

    /// The fewest layers that single copies get: those of elements, and those of spots.
    pub fn least_layers(&self, output: &OutputSettings) -> [u64; 2] {
        let is_per_copy =
            output.element_layers == ElementLayers::PerCopy && output.auto_merge_layers_by_keys.is_empty();
        let of_elements = self.pieces.iter().filter(|piece| is_per_copy && matches!(piece.source, Source::Element(_)));
        let of_spots = self.spots.iter().filter(|_| output.spot_layers == ElementLayers::PerCopy);
        [
            of_elements.map(|piece| u64::from(piece.copies)).sum(),
            of_spots.map(|spot| u64::from(spot.look.settings.quantity)).sum(),
        ]
    }
}

/// Turns elements and spots into pieces.
pub(crate) struct PieceMaker<'a> {
    pub settings: &'a PlacementSettings,
    pub pack: &'a Pack,
    pub roads: RoadRules<'a>,
    pub path_size: u16,
    /// How far the walls of roads reach; 0 without.
    pub wall_reach: i32,
    pub room: StandingRoom,
    /// The target's player is stuck where its body touches something solid.
    pub moves_arrivals: bool,
}

impl PieceMaker<'_> {
    /// The elements that have copies, in listed order.
    pub fn elements(&self) -> Result<Vec<Piece>> {
        let ids = (0..self.pack.elements.len()).map(ElementId);
        ids.filter(|&id| self.copies(id) > 0).map(|id| self.element(id)).collect()
    }

    pub fn element(&self, id: ElementId) -> Result<Piece> {
        let (element, settings) = (self.pack.element(id), self.settings);
        let (name, rules) = (&element.name, element.rules);
        let clearance = rules.free_space_around.or(settings.elements_free_space_around.get(name).copied());
        let allowed =
            settings.allow_paths_in_free_space.get(name).or(settings.elements_allow_paths_in_free_space.get(name));
        let spacing = self.spacing(clearance, rules.allow_paths_in_free_space.or(allowed.copied()), self.wall_reach);
        let mut piece = Piece::of_element(id, element, spacing, self.roads, self.room)?;
        piece.copies = self.copies(id);
        piece.centre_rank =
            rules.map_centered.filter(|&rank| rank > 0).or(settings.map_centered_elements.get(name).copied());
        if self.moves_arrivals {
            piece.make_room_for_body(self.room);
        }
        Ok(piece)
    }

    /// The piece of the spot number `index`, unless it is a zone that may lie anywhere.
    pub fn spot(&self, index: usize, spot: &SpotKind<'_>) -> Option<Piece> {
        let settings = &spot.look.settings;
        // Walls that become one need less room than two sets of walls.
        let shared = if spot.joins_walled_roads() { spot.padding() - 1 } else { 0 };
        let wall_margin = if self.wall_reach > 0 { (self.wall_reach + 1 - shared).max(1) } else { 0 };
        let spacing = self.spacing(settings.free_space_around, settings.allow_paths_in_free_space, wall_margin);
        (!spot.is_zone()).then(|| spot.piece(index, spacing))
    }

    /// An error for each key that names an element which the art lacks, and whether it asks for copies of it.
    pub fn unknown_names(&self) -> Vec<(Error, bool)> {
        let settings = self.settings;
        let quantities =
            settings.elements_quantity.iter().map(|(name, &copies)| ("/elementsQuantity", name, copies > 0));
        let others = (settings.elements_free_space_around.keys().map(|name| ("/elementsFreeSpaceAround", name)))
            .chain(
                settings.elements_allow_paths_in_free_space.keys().map(|name| ("/elementsAllowPathsInFreeSpace", name)),
            )
            .chain(settings.allow_paths_in_free_space.keys().map(|name| ("/allowPathsInFreeSpace", name)))
            .chain(settings.map_centered_elements.keys().map(|name| ("/mapCenteredElements", name)));
        let named = quantities.chain(others.map(|(key, name)| (key, name, false)));
        let known: BTreeSet<&str> = self.pack.elements.iter().map(|element| element.name.as_str()).gather();
        let mut unknown: Vec<_> = named.filter(|(_, name, _)| !known.contains(name.as_str())).collect();
        if unknown.len() > MOST_UNKNOWN_NAMES {
            unknown.order_by(|&(.., is_wanted)| !is_wanted);
        }
        let unknown = unknown.into_iter().take(MOST_UNKNOWN_NAMES);
        let error = |key, name| self.pack.require_element(name, &pointer_to(key, name)).err();
        unknown.filter_map(|(key, name, is_wanted)| Some((error(key, name)?, is_wanted))).collect()
    }

    fn copies(&self, id: ElementId) -> u32 {
        self.pack.element(id).quantity(self.settings).unwrap_or(0)
    }

    fn spacing(&self, clearance: Option<u16>, roads_in_clearance: Option<bool>, wall_margin: i32) -> Spacing {
        let least =
            self.settings.minimum_elements_free_space_around.max(if self.path_size > 1 { self.path_size } else { 0 });
        Spacing {
            clearance: clearance.unwrap_or(least).into(),
            roads_in_clearance: roads_in_clearance.unwrap_or(self.settings.default_elements_allow_paths_in_free_space),
            wall_margin,
        }
    }
}

/// For each copy in turn, the position of its piece in `pieces`.
pub(crate) fn placing_order(pieces: &[Piece], settings: &PlacementSettings, mut random: Random) -> Vec<usize> {
    let mut kinds: Vec<usize> = (0..pieces.len()).collect();
    if settings.order_elements_by_size {
        kinds.order_by(|&kind| Reverse(pieces[kind].size.area()));
    }
    let copies = kinds.into_iter().flat_map(|kind| std::iter::repeat_n(kind, pieces[kind].copies as usize));
    let mut order: Vec<usize> = copies.collect();
    if settings.randomize_quantities {
        random.shuffle(&mut order);
    }
    // The back wall is short, so what needs it goes before whatever could stand anywhere.
    order.order_by(|&kind| {
        (pieces[kind].centre_rank.is_none(), pieces[kind].centre_rank, pieces[kind].back_wall.is_none())
    });
    order
}

/// What the validators are to find of the elements among `pieces`.
pub(crate) fn element_promises(pieces: &[Piece]) -> BTreeMap<ElementId, ElementPromise> {
    let promise = |piece: &Piece| {
        let Source::Element(id) = piece.source else { return None };
        let Spacing { clearance, roads_in_clearance, .. } = piece.spacing;
        Some((id, ElementPromise { copies: piece.copies, clearance, roads_in_clearance }))
    };
    pieces.iter().filter_map(promise).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    #[test]
    fn centred_pieces_go_first_and_then_the_largest() {
        let piece = |picture, copies, centre_rank| Piece { copies, centre_rank, ..Piece::parse(picture, 0) };
        let pieces = [piece("#", 2, None), piece("###", 1, None), piece("#", 1, Some(2)), piece("#", 1, Some(1))];
        let mut settings = PlacementSettings::default();
        assert_eq!(placing_order(&pieces, &settings, Seed(0).stream("order")), [3, 2, 1, 0, 0]);
        settings.order_elements_by_size = false;
        assert_eq!(placing_order(&pieces, &settings, Seed(0).stream("order")), [3, 2, 0, 0, 1]);
    }
}
