//! A map while things are placed on it: what is taken, and whether one more piece fits.

use super::{Lane, Piece};
use crate::grid::{Cell, Mask, Rect, Size};

/// The state of one map during placement.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    /// Where pieces may stand.
    pub buildable: Rect,
    /// The floor inside the frame and its wall face. Pieces for the back wall stand along its top.
    pub inside: Rect,
    /// Where no further piece may stand: clearances, roads, doorsteps, bad ground.
    pub taken: Mask,
    /// Where streets are planned. It is given up once the roads are laid.
    pub planned: Mask,
    /// For each habitat, the cells that are foreign to it.
    pub habitats: Vec<Mask>,
    /// The rectangles of the placed pieces.
    pub bodies: Mask,
    /// What a player cannot cross.
    pub impassable: Mask,
    /// Where no road may run.
    pub off_road: Mask,
    /// No piece may cut in two the cells where roads can run. That costs room, so it is off until it is needed.
    pub guards_roads: bool,
    /// Where roads run only if they must.
    pub covered: Mask,
    /// The roads so far, and the lanes that will become roads.
    pub roads: Mask,
}

impl Site {
    /// An empty map that is open everywhere.
    pub fn new(size: Size) -> Self {
        let none = Mask::new(size);
        Self {
            buildable: size.rect(),
            inside: size.rect(),
            taken: none.clone(),
            planned: none.clone(),
            habitats: Vec::new(),
            bodies: none.clone(),
            impassable: none.clone(),
            off_road: none.clone(),
            guards_roads: false,
            covered: none.clone(),
            roads: none,
        }
    }

    pub fn size(&self) -> Size {
        self.taken.size()
    }

    /// Whether `piece` can stand with its top left at `origin`, and leave every open cell as reachable as before.
    pub fn fits(&self, piece: &Piece, origin: Cell) -> bool {
        let area = Rect::at(origin, piece.size);
        let bounds = if piece.back_wall.is_some() { self.size().rect() } else { self.buildable };
        let is_clear = |cells: Rect| self.size().rect().encloses(cells) && !self.impassable.any_in(cells);
        bounds.encloses(area)
            && !self.taken.any_in(area)
            && !self.planned.any_in(area)
            && piece.habitat.is_none_or(|habitat| !self.habitats[habitat].any_in(piece.footing.moved(origin)))
            && !self.bodies.any_in(area.grown(piece.spacing.apart()))
            && piece.spacing.off_road().is_none_or(|margin| !self.roads.any_in(area.grown(margin)))
            && piece.lanes.iter().all(|lane| self.has_room_for(lane, origin))
            && piece.standing.is_none_or(|cells| is_clear(cells.moved(origin)))
            && stays_open(&self.impassable, &piece.impassable, origin)
            && (!self.guards_roads || stays_open(&self.off_road, &piece.stops_roads, origin))
    }

    /// Whether a road can run along `lane`, moved by `origin`.
    pub fn has_room_for(&self, lane: &Lane, origin: Cell) -> bool {
        let is_free = |cell| self.size().contains(cell) && !self.off_road.contains(cell) && !self.bodies.contains(cell);
        lane.cells.iter().all(|&cell| is_free(cell + origin))
    }

    pub fn place(&mut self, piece: &Piece, origin: Cell) {
        let area = Rect::at(origin, piece.size);
        self.bodies.insert_rect(area);
        self.taken.insert_rect(area.grown(piece.spacing.apart()));
        piece.standing.iter().for_each(|cells| self.taken.insert_rect(cells.moved(origin)));
        piece.impassable.iter().for_each(|run| self.impassable.insert_rect(run.moved(origin)));
        piece.stops_roads.iter().for_each(|run| self.off_road.insert_rect(run.moved(origin)));
        piece.covers.iter().for_each(|run| self.covered.insert_rect(run.moved(origin)));
        piece.lanes.iter().flat_map(|lane| &lane.cells).for_each(|&cell| self.keep_for_road((cell + origin).into()));
    }

    /// Keeps `cells` for a road, and the cells around them for its edge tiles.
    pub fn keep_for_road(&mut self, cells: Rect) {
        self.roads.insert_rect(cells);
        self.taken.insert_rect(cells.grown(1));
    }
}

/// Whether the cells outside `shut` stay as joined as they are when `runs`, moved by `origin`, are shut too.
///
/// Any walk that crossed their place can go round it if the open cells right around it stay joined. So this local test
/// keeps the whole map in one piece.
fn stays_open(shut: &Mask, runs: &[Rect], origin: Cell) -> bool {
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
            let mut site = Site::new(Size::new(9, 9));
            site.place(first, Cell::new(2, 4));
            assert!(!site.fits(second, Cell::new(4, 4)));
            assert!(site.fits(second, Cell::new(5, 4)));
        }
    }

    #[test]
    fn no_piece_shuts_off_a_corner_or_its_own_doorway() {
        let mut site = Site::new(Size::new(6, 6));
        let crate_ = Piece::parse("#", 0);
        site.place(&crate_, Cell::new(1, 0));
        assert!(!site.fits(&crate_, Cell::new(0, 1)));
        assert!(site.fits(&crate_, Cell::new(0, 0)));

        let room = Piece::parse("### #.# #.#", 0);
        assert!(!site.fits(&room, Cell::new(3, 3)));
        assert!(site.fits(&room, Cell::new(3, 2)));
    }

    #[test]
    fn a_house_needs_room_for_its_road_and_keeps_it() {
        let (mut site, house) = (Site::new(Size::new(9, 6)), Piece::parse("#D# .A.", 0));
        assert!(!site.fits(&house, Cell::new(1, 4)));
        site.place(&house, Cell::new(1, 1));
        assert!(!site.fits(&Piece::parse("o", 0), Cell::new(2, 3)));
    }
}
