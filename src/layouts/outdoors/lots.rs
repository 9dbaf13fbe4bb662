//! Gardens, yards and fields, with their fences.

use super::art::Art;
use crate::config::LotKind;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::placing::candidates::rim;
use crate::random::Random;

/// All lots of one map.
pub(super) struct Lots {
    /// Each with its fence.
    pub areas: Vec<Rect>,
    pub gardens: Mask,
    pub yards: Mask,
    /// For each crop of the art, and one if it has none.
    pub fields: Vec<Mask>,
    /// Likewise, the beds in gardens.
    pub beds: Vec<Mask>,
    /// For each fence of the art.
    pub fences: Vec<Mask>,
    /// The gaps of one cell in the fences of gardens.
    pub gates: Vec<Cell>,
}

/// How far a lot reaches from its house, with its fence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Margins {
    left: i32,
    right: i32,
    front: i32,
    /// From the top of the house down to the fence. Above 0, the fence ends at the house's sides.
    back: i32,
}

impl Margins {
    /// A roomy lot, its mirror image, and a narrow one.
    pub fn choices(house: Size, random: &mut Random) -> [Self; 3] {
        let (wide, narrow) = (random.between(4, 7), [1, 2, 2, 3][random.below(4)]);
        let (left, right) = if random.chance(0.5) { (wide, narrow) } else { (narrow, wide) };
        let (front, back) = match random.below(5) {
            // The fence goes round the back too; or the house stands at the front of a deep lot.
            0 => (random.between(2, 3), -1),
            1 => (2, -random.between(2, 3)),
            _ => (random.between(2, 4), random.between(house.height / 4, house.height / 2)),
        };
        [
            Self { left, right, front, back },
            Self { left: right, right: left, front, back },
            Self { left: 2, right: 2, front: 2, back: house.height / 2 },
        ]
    }

    pub fn around(self, house: Rect) -> Rect {
        Rect::new(
            house.x - self.left,
            house.y + self.back,
            house.width + self.left + self.right,
            house.height - self.back + self.front,
        )
    }
}

impl Lots {
    pub fn new(size: Size, art: &Art) -> Self {
        let none = Mask::new(size);
        let (fields, fences) = (vec![none.clone(); art.fields.len().max(1)], vec![none.clone(); art.fences.len()]);
        Self {
            areas: Vec::new(),
            gardens: none.clone(),
            yards: none,
            beds: fields.clone(),
            fields,
            fences,
            gates: Vec::new(),
        }
    }

    /// The lot `area` of `house`. Its fence leaves the rectangles `open` free.
    pub fn add(&mut self, kind: LotKind, (area, house): (Rect, Rect), open: &[Rect], random: &mut Random) {
        let ground = if kind == LotKind::Garden { &mut self.gardens } else { &mut self.yards };
        ground.insert_rect(area.grown(-1));
        let beside = if house.x - area.x > area.right() - house.right() {
            (area.x + 1, house.x - 1)
        } else {
            (house.right() + 1, area.right() - 1)
        };
        let bed = Rect::new(beside.0, area.y + 1, beside.1 - beside.0, area.height - 2);
        if kind == LotKind::Garden && bed.width >= 3 && random.chance(0.45) {
            let crop = [0, self.beds.len() - 1, self.beds.len() - 1][random.below(3)];
            ground.remove_rect(bed);
            self.beds[crop].insert_rect(bed);
        }
        // Yards get the first kind of fence, and gardens any.
        let fence = if kind == LotKind::Garden { random.below(self.fences.len()) } else { 0 };
        let is_open = |cell: Cell| open.iter().any(|open| open.contains(cell));
        self.fences
            .get_mut(fence)
            .into_iter()
            .for_each(|fence| fence.extend(rim(area).filter(|&cell| !house.contains(cell) && !is_open(cell))));
        let gaps: Vec<Cell> = rim(area).filter(|&cell| cell.y == area.bottom() - 1 && is_open(cell)).collect();
        if let (&[gap], LotKind::Garden, false) = (&gaps[..], kind, self.fences.is_empty()) {
            self.gates.push(gap);
        }
        self.areas.push(area);
    }

    /// A field whose gate faces `farm`. It gives the gate's cells.
    pub fn add_field(&mut self, area: Rect, farm: Cell, random: &mut Random) -> Rect {
        let crop = random.below(self.fields.len());
        self.fields[crop].insert_rect(area.grown(-1));
        let sides = [
            Rect::new(area.centre().x, area.bottom() - 1, 2, 1),
            Rect::new(area.centre().x, area.y, 2, 1),
            Rect::new(area.x, area.centre().y, 1, 2),
            Rect::new(area.right() - 1, area.centre().y, 1, 2),
        ];
        let gate = sides.into_iter().min_by_key(|side| side.origin().distance(farm)).unwrap_or(sides[0]);
        let fence = if random.chance(0.7) { 0 } else { random.below(self.fences.len()) };
        self.fences
            .get_mut(fence)
            .into_iter()
            .for_each(|fence| fence.extend(rim(area).filter(|&cell| !gate.contains(cell))));
        self.areas.push(area);
        gate
    }

    pub fn all_fences(&self) -> Mask {
        self.fences.iter().fold(Mask::new(self.gardens.size()), |all, fence| all | fence)
    }
}

/// `line` without the cells that join no other, for which edge sets have no tile.
pub(super) fn without_lone_posts(line: &Mask) -> Mask {
    (line.shifted(1, 0) | &line.shifted(-1, 0) | &line.shifted(0, 1) | &line.shifted(0, -1)) & line
}
