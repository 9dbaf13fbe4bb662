//! The floor of a map while things are placed on it: what is taken, and whether one more piece fits.

use super::Piece;
use crate::grid::{Cell, Mask, Rect, Size};

#[derive(Clone, Debug)]
pub(crate) struct FloorSpace {
    /// Where pieces may stand.
    pub buildable: Rect,
    /// The floor inside the frame and its wall face. Pieces for the back wall stand along its top.
    pub inside: Rect,
    /// Where no further piece may stand: clearances, roads, doorsteps, bad ground.
    pub taken: Mask,
    /// The rectangles of the placed pieces.
    pub bodies: Mask,
    /// What a player cannot cross.
    pub impassable: Mask,
}

impl FloorSpace {
    /// An empty map that is open everywhere.
    pub fn new(size: Size) -> Self {
        let (whole, none) = (size.rect(), Mask::new(size));
        Self { buildable: whole, inside: whole, taken: none.clone(), bodies: none.clone(), impassable: none }
    }

    pub fn size(&self) -> Size {
        self.taken.size()
    }

    /// Every top left that keeps `piece` where it may stand.
    pub fn origins(&self, piece: &Piece) -> Rect {
        let Size { width, height } = piece.size;
        let within = |area: Rect| Rect::new(area.x, area.y, area.width - width + 1, area.height - height + 1);
        match piece.back_wall {
            // Row 0 is the frame, which nothing covers.
            Some(rows) => {
                Rect { y: (self.inside.y - rows).max(self.inside.y.min(1)), height: 1, ..within(self.inside) }
            }
            None => within(self.buildable),
        }
    }

    /// Whether `piece` can stand with its top left at `origin`, and leave every open cell as reachable as before.
    pub fn fits(&self, piece: &Piece, origin: Cell) -> bool {
        self.has_room(piece, origin) && self.stays_open(piece, origin)
    }

    /// The cheap half of [`FloorSpace::fits`].
    pub fn has_room(&self, piece: &Piece, origin: Cell) -> bool {
        let area = Rect::at(origin, piece.size);
        let bounds = if piece.back_wall.is_some() { self.size().rect() } else { self.buildable };
        let is_clear = |cells: Rect| self.size().rect().encloses(cells) && !self.impassable.any_in(cells);
        bounds.encloses(area)
            && !self.taken.any_in(area)
            && !self.bodies.any_in(area.grown(piece.spacing.apart()))
            && piece.standing.is_none_or(|cells| is_clear(cells.moved(origin)))
    }

    pub fn stays_open(&self, piece: &Piece, origin: Cell) -> bool {
        stays_open(&self.impassable, &piece.impassable, origin)
    }

    pub fn place(&mut self, piece: &Piece, origin: Cell) {
        let area = Rect::at(origin, piece.size);
        self.bodies.insert_rect(area);
        self.taken.insert_rect(area.grown(piece.spacing.apart()));
        piece.standing.iter().for_each(|cells| self.taken.insert_rect(cells.moved(origin)));
        piece.impassable.iter().for_each(|run| self.impassable.insert_rect(run.moved(origin)));
    }

    /// What is solid of the placed pieces.
    pub fn obstacles(&self) -> Mask {
        self.impassable.clone() & &self.bodies
    }
}

/// Whether the cells outside `shut` stay as joined as they are when `runs`, moved by `origin`, are shut too.
///
/// Any walk that crossed their place can go round it if the open cells right around it stay joined. So this local test
/// keeps the whole map in one piece.
pub(crate) fn stays_open(shut: &Mask, runs: &[Rect], origin: Cell) -> bool {
    let Some(around) = runs.iter().copied().reduce(Rect::union) else { return true };
    let (window, map) = (around.moved(origin).grown(1), shut.size().rect());
    if map.encloses(window) && !shut.any_in(window) {
        return true;
    }
    let window = window.intersection(map);
    let mut open = !shut.cropped(window);
    runs.iter().for_each(|run| open.remove_rect(run.moved(origin - window.origin())));
    open.drain(open.first(), |_| ());
    open.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_larger_of_two_clearances_keeps_pieces_apart() {
        let (wide, narrow) = (Piece::parse("#", 2), Piece::parse("#", 0));
        for (first, second) in [(&wide, &narrow), (&narrow, &wide)] {
            let mut floor = FloorSpace::new(Size::new(9, 9));
            floor.place(first, Cell::new(2, 4));
            assert!(!floor.fits(second, Cell::new(4, 4)));
            assert!(floor.fits(second, Cell::new(5, 4)));
        }
    }

    #[test]
    fn no_piece_shuts_off_a_corner_or_its_own_doorway() {
        let mut floor = FloorSpace::new(Size::new(6, 6));
        let crate_ = Piece::parse("#", 0);
        floor.place(&crate_, Cell::new(1, 0));
        assert!(!floor.fits(&crate_, Cell::new(0, 1)));
        assert!(floor.fits(&crate_, Cell::new(0, 0)));

        let room = Piece::parse("### #.# #.#", 0);
        assert!(!floor.fits(&room, Cell::new(3, 3)));
        assert!(floor.fits(&room, Cell::new(3, 2)));
    }
}
