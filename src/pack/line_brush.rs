//! Terrains that are looked up by how a cell joins its neighbours: those of edge and mixed Wang sets.

use std::collections::BTreeMap;

use super::terrain::{Choice, Colour, TerrainSet};
use crate::gather::Gather;

/// The bits of a shape that stand for the four sides.
const SIDES: u8 = 0b0101_0101;

/// What a fence, a wall, a footpath or a blob is drawn with.
#[derive(Clone, Debug)]
pub(crate) struct LineBrush {
    pub name: String,
    /// By the parts of a Wang id that have the terrain's colour, as bits from the top edge clockwise.
    pub shapes: BTreeMap<u8, Choice>,
}

impl LineBrush {
    /// The colour `inside` of `set`, against nothing if the set draws that, else against the colour that it meets most.
    pub(super) fn new(set: &TerrainSet, inside: Colour) -> Option<Self> {
        let against = |outside: Colour| {
            let own =
                set.by_id.iter().filter(move |(id, _)| id.iter().all(|colour| [0, inside, outside].contains(colour)));
            let shape =
                move |id: &[Colour; 8]| id.iter().rev().fold(0, |bits, &colour| bits << 1 | u8::from(colour == inside));
            own.map(move |(id, choice)| (shape(id), choice)).filter(|&(shape, _)| shape != 0)
        };
        let outside = (0..=set.colours.len() as Colour).rev().max_by_key(|&outside| against(outside).count())?;
        let shapes: BTreeMap<u8, Choice> = against(outside).map(|(shape, choice)| (shape, choice.clone())).gather();
        (shapes.len() > 1).then(|| Self { name: set.colour_name(inside).to_owned(), shapes })
    }

    /// The tiles for a cell with these `neighbours`. Where the set lacks the shape, the likest that joins them all.
    pub fn nearest(&self, neighbours: u8) -> Option<&Choice> {
        let sides = neighbours & SIDES;
        // A corner counts only between two sides that join.
        let wanted = sides | neighbours & sides.rotate_left(1) & sides.rotate_right(1);
        let unlikeness = |shape: u8| {
            let (broken, loose) = (sides & !shape, shape & SIDES & !sides);
            let is_bent = shape & SIDES != (shape & SIDES).rotate_left(4);
            (broken.count_ones(), loose.count_ones(), (shape ^ wanted).count_ones(), is_bent)
        };
        self.shapes.iter().min_by_key(|&(&shape, _)| unlikeness(shape)).map(|(_, choice)| choice)
    }

    /// How many of the 15 ways to join sides it has no tile for.
    pub fn missing_shapes(&self) -> usize {
        let ways = (1..=SIDES).filter(|sides| sides & !SIDES == 0);
        ways.filter(|&sides| self.shapes.keys().all(|shape| shape & SIDES != sides)).count()
    }

    pub fn gids(&self) -> impl Iterator<Item = crate::format::Gid> {
        self.shapes.values().flat_map(Choice::gids)
    }
}
