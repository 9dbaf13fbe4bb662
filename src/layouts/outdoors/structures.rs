//! The kinds of building and landmark, looked up in the art and checked.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::config::{LotKind, StructureSettings, Wish};
use crate::error::{Code, Error, Result, pointer_to};
use crate::format::Gid;
use crate::grid::{Cell, Direction};
use crate::pack::{Brush, Choice, ElementId, Pack};
use crate::placing::{Approach, Piece, RoadRules, Spacing, StandingRoom};

/// A hint names no more elements than this.
const MOST_CHOICES: usize = 20;

/// One entry of `settlement.buildings` or `landmarks`.
pub(super) struct Structure {
    pub name: String,
    pub pointer: String,
    pub count: u32,
    pub wish: Wish,
    pub lot: LotKind,
    pub is_optional: bool,
    /// Never empty.
    pub forms: Vec<Form>,
}

/// An element, with the way by which a road leaves it.
pub(super) struct Form {
    pub element: ElementId,
    pub piece: Piece,
    pub approach: Approach,
}

impl Structure {
    pub fn all(entries: &BTreeMap<String, StructureSettings>, parent: &str, pack: &Pack) -> Result<Vec<Self>> {
        let structure = |(name, entry): (&String, &StructureSettings)| {
            let pointer = pointer_to(parent, name);
            let form = |name: &String| {
                let id = pack.require_element(name, &pointer).map_err(|error| with_choices(error, pack))?;
                Form::new(id, entry.wish, pack).map_err(|error| error.at(&pointer))
            };
            let forms = entry.element_names(name).iter().map(form).collect::<Result<_>>()?;
            Ok(Self {
                name: name.clone(),
                pointer,
                count: entry.count,
                wish: entry.wish,
                lot: entry.lot,
                is_optional: entry.optional,
                forms,
            })
        };
        entries.iter().filter(|(_, entry)| entry.count > 0).map(structure).collect()
    }

    /// One copy of `element`, whose place is settled.
    pub fn of_one(element: ElementId, lot: LotKind, pack: &Pack) -> Result<Self> {
        let (name, wish) = (pack.element(element).name.clone(), Wish::Anywhere);
        let forms = vec![Form::new(element, wish, pack).map_err(|error| error.at("/pins"))?];
        Ok(Self { name, pointer: "/pins".to_owned(), count: 1, wish, lot, is_optional: false, forms })
    }

    /// Each copy with its number, if there are `counts` of `kinds`.
    pub fn copies<'a>(kinds: &'a [Self], counts: &[u32]) -> Vec<(&'a Self, u32)> {
        kinds.iter().zip(counts).flat_map(|(kind, &count)| (0..count).map(move |number| (kind, number))).collect()
    }

    /// The counts that make `total` copies of the `kinds` that are not optional, in about the mix of their own counts.
    /// A larger total lowers none of them.
    pub fn counts_for(total: u32, kinds: &[Self]) -> Vec<u32> {
        let claim = |kind: &Self, count: u32| {
            // What a village has one of, such as a chapel, stays rare in a town.
            let rarity = if kind.count == 1 && count > 0 { 4 } else { 1 };
            (u64::from(kind.count) << 32) / (rarity * u64::from(2 * count + 1))
        };
        let needed = kinds.iter().enumerate().filter(|(_, kind)| !kind.is_optional);
        let mut claims: BinaryHeap<_> = needed.map(|(index, kind)| (claim(kind, 0), Reverse(index))).collect();
        let mut counts: Vec<u32> = kinds.iter().map(|kind| if kind.is_optional { kind.count } else { 0 }).collect();
        for _ in 0..total {
            let Some((_, Reverse(index))) = claims.pop() else { break };
            counts[index] += 1;
            claims.push((claim(&kinds[index], counts[index]), Reverse(index)));
        }
        counts
    }

    /// About the cells that all its copies take, with their lots and their share of the streets.
    pub fn cells(&self) -> f64 {
        let size = self.forms[0].piece.size;
        let (wider, field) = match self.lot {
            LotKind::None => (4, 0),
            LotKind::Garden | LotKind::Yard => (9, 0),
            LotKind::Field => (9, 260),
        };
        f64::from(self.count) * (f64::from(size.width + wider) * f64::from(size.height + 9) + f64::from(field))
    }
}

/// Adds the elements that have a door to the hint for an unknown one.
fn with_choices(error: Error, pack: &Pack) -> Error {
    let houses = pack.elements.iter().filter(|element| element.door.is_some());
    let names: Vec<&str> = houses.map(|element| element.name.as_str()).take(MOST_CHOICES).collect();
    if names.is_empty() {
        return error;
    }
    let hint = error.hint().unwrap_or_default();
    let hint = format!("{hint}; those with a door include {}, and layerElementsFiles adds more", names.join(", "));
    error.with_hint(hint)
}

impl Form {
    fn new(id: ElementId, wish: Wish, pack: &Pack) -> Result<Self> {
        let (element, room) = (pack.element(id), StandingRoom::on_tiles_of(pack.sheet.tileset.tile_size));
        let mut fill: Vec<Gid> = pack.palette.path.iter().filter_map(Brush::fill).flat_map(Choice::gids).collect();
        if pack.palette.path.is_none() {
            fill.extend(element.path_tiles.iter().map(|&(_, gid)| gid));
        }
        let roads = RoadRules { fill: &fill, joins: true, ..RoadRules::default() };
        let mut piece = Piece::of_element(id, element, Spacing::default(), roads, room)?;
        piece.make_room_for_body(room);
        let (whole, flaw) = (element.size.rect(), |what: &str, hint: &str| {
            Error::invalid(Code::BadElement, format!("the element \"{}\" {what}", element.name))
                .in_file(&element.file)
                .with_hint(hint)
        });
        let approach = match (wish, piece.anchors.first(), &piece.approaches[..]) {
            (Wish::Water, Some(&anchor), _) => {
                let is_wide = whole.width > whole.height;
                let ashore = match (is_wide, 2 * anchor.x < whole.width, 2 * anchor.y < whole.height) {
                    (true, true, _) => Direction::Left,
                    (true, false, _) => Direction::Right,
                    (false, _, true) => Direction::Up,
                    (false, _, false) => Direction::Down,
                };
                let mut approach = Approach::straight(anchor, ashore, 2);
                approach.cells.extend(&piece.anchors);
                approach
            }
            (Wish::Water, None, _) => {
                return Err(flaw("has no path anchor", "mark the end of the dock that lies on land"));
            }
            (.., [approach]) => approach.clone(),
            (.., [_, _, ..]) => {
                return Err(flaw("has path anchors that do not touch", "keep one, or join them with road tiles"));
            }
            // Without an anchor, the road starts below the door, or else below the middle.
            (.., []) => {
                let x = piece.arrival.map_or(whole.centre().x, |(cell, _)| cell.x.clamp(0, whole.width - 1));
                Approach::straight(Cell::new(x, whole.bottom() - 1), Direction::Down, 1)
            }
        };
        Ok(Self { element: id, piece, approach })
    }
}
