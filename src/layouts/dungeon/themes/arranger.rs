//! Stands the pieces of a theme in one room. A way as wide as a corridor stays open between all that matters in it.

use pathfinding::prelude::bfs;

use super::super::furnisher::Furnisher;
use super::super::props::{Placement, Prop};
use super::super::sketch::{Doorway, square};
use super::places::{Batch, Places, Shell};
use super::theme::{Companion, Piece};
use crate::config::Place;
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Direction, Mask, Rect};
use crate::placing::FloorSpace;
use crate::random::{Random, Seed};

/// A group in the middle moves to one of this many cells if more of it fits there.
const MOST_SHIFTS: usize = 25;

pub(in super::super) struct Arranger<'a> {
    places: Places<'a>,
    /// For each thing that must stay in reach, the top lefts of the squares of corridor that get there. These and
    /// `elbow_room` count from the room's top left.
    aims: Vec<Rect>,
    /// Where nothing solid may stand any more, so that what stands there can be seen and used.
    elbow_room: Mask,
    random: Random,
}

impl<'a> Arranger<'a> {
    pub fn new(shell: &'a Shell<'a>, room: Rect, doorways: &'a [Doorway], seed: Seed) -> Self {
        let aims = doorways.iter().map(|doorway| Rect::from(doorway.inside(shell.width) - room.origin())).collect();
        Self {
            places: Places { shell, room, doorways },
            aims,
            elbow_room: Mask::new(room.size()),
            random: seed.stream("theme"),
        }
    }

    pub fn keep_in_reach(&mut self, cell: Cell) {
        let width = self.places.shell.width;
        self.aims.push(square((cell - self.places.room.origin()).offset(1 - width, 1 - width), width));
    }

    /// Keeps other things than those of a theme off the shortest ways through the room.
    pub fn reserve_ways(&self, furnisher: &mut Furnisher<'_>) {
        let (squares, Places { shell, room, .. }) = (self.squares(&furnisher.floor, &[]), &self.places);
        let onward = |cell: &Cell| cell.neighbours().into_iter().filter(|&next| squares.contains(next));
        for aim in self.aims.iter().skip(1) {
            let way = bfs(&self.aims[0].origin(), onward, |&cell| aim.contains(cell)).unwrap_or_default();
            way.into_iter()
                .for_each(|cell| furnisher.floor.taken.insert_rect(square(cell + room.origin(), shell.width)));
        }
    }

    /// Places the main feature, if need be elsewhere than it asks. False if there is no place at all.
    pub fn place_feature(&mut self, piece: &Piece, furnisher: &mut Furnisher<'_>) -> bool {
        let count = piece.count.draw(&mut self.random);
        count == 0
            || [piece.place, Place::Back, Place::Middle]
                .into_iter()
                .filter(|&place| place != Place::Back || piece.kinds[0].placement == Placement::Hung)
                .any(|place| self.place_copies(piece, (place, count, true), furnisher) > 0)
    }

    pub fn place(&mut self, piece: &Piece, furnisher: &mut Furnisher<'_>, control: &Control) -> Result<()> {
        let count = piece.count.draw(&mut self.random);
        self.place_copies(piece, (piece.place, count, false), furnisher);
        control.check()
    }

    /// It gives how many found a place.
    fn place_copies(
        &mut self,
        piece: &Piece,
        (place, count, is_feature): (Place, u32, bool),
        furnisher: &mut Furnisher<'_>,
    ) -> u32 {
        let mut kind = self.draw(&piece.kinds);
        let foot = kind.foot.size();
        let companions = piece.companions.iter().flat_map(|own| own.sides.iter().map(move |&side| (own, side)));
        let group = companions.fold(foot.rect(), |group, (own, side)| {
            group.union(beside(foot.rect(), &own.kinds[0], (side, own.gap), (0, 1)))
        });
        let batch = Batch {
            place,
            count: count.min(self.places.room.size().area() as u32) as i32,
            gap: piece.gap,
            foot,
            group,
            is_feature,
            flanks_an_aisle: piece.flanks_an_aisle,
        };
        let (mut lists, mut placed) = (self.places.for_batch(batch, &mut self.random), Vec::<Rect>::new());
        if let ([list], Place::Middle, true) = (&mut lists[..], place, group != foot.rect()) {
            let holds_all = |&cell: &Cell| self.holds(group.moved(cell), &furnisher.floor);
            list.iter()
                .take(MOST_SHIFTS)
                .position(holds_all)
                .into_iter()
                .for_each(|best| list[..=best].rotate_right(1));
        }
        let most = if lists.len() == 1 { count as usize } else { 1 };
        for list in lists {
            let before = placed.len();
            for cell in list {
                // Kinds of other sizes keep to the same wall.
                let flush = |at: i32, end: i32, spare: i32| if at == end { at + spare } else { at };
                let x = flush(cell.x, self.places.room.right() - foot.width, foot.width - kind.foot.width);
                let y = flush(cell.y, self.places.room.bottom() - foot.height, foot.height - kind.foot.height);
                let own = Rect::at(Cell::new(x, y), kind.foot.size());
                let is_crowded = |last: &Rect| {
                    piece.gap.is_some_and(|gap| {
                        place == Place::Back && own.x < last.right() + gap && last.x < own.right() + gap
                    })
                };
                if placed.len() - before >= most {
                    break;
                } else if !placed.last().is_some_and(is_crowded) && self.stand(kind, own, furnisher) {
                    placed.push(own);
                    self.accompany(own, kind, (piece, place), furnisher);
                    kind = self.draw(&piece.kinds);
                }
            }
        }
        placed.len() as u32
    }

    /// Whether a whole group could stand on `area`.
    fn holds(&self, area: Rect, floor: &FloorSpace) -> bool {
        self.places.room.encloses(area)
            && !floor.taken.any_in(area)
            && !floor.impassable.any_in(area)
            && self.stays_wide(floor, &[area], Cell::default())
    }

    fn draw<'p>(&mut self, kinds: &'p [Prop]) -> &'p Prop {
        &kinds[self.random.below(kinds.len())]
    }

    /// Adds the companions of the copy on `foot`, and keeps room to use it.
    fn accompany(&mut self, foot: Rect, kind: &Prop, (piece, place): (&Piece, Place), furnisher: &mut Furnisher<'_>) {
        let mut group = foot;
        for Companion { kinds, sides, count, gap } in &piece.companions {
            let count = count.draw(&mut self.random).min(foot.width.max(foot.height) as u32) as i32;
            for (&side, number) in sides.iter().flat_map(|side| (0..count).map(move |number| (side, number))) {
                let kind = self.draw(kinds);
                let own = beside(foot, kind, (side, *gap), (number, count));
                group = if self.stand(kind, own, furnisher) { group.union(own) } else { group };
            }
        }
        let room = match place {
            _ if kind.piece.impassable.is_empty() => return,
            Place::Middle | Place::Anywhere => group.grown(1),
            _ if kind.placement == Placement::Hung && group.height > foot.height => group.grown(1),
            _ if kind.placement == Placement::Hung => Rect { y: foot.bottom(), height: 1, ..foot },
            _ => return,
        };
        self.elbow_room.insert_rect(room.moved(Cell::default() - self.places.room.origin()));
    }

    fn stand(&mut self, prop: &Prop, foot: Rect, furnisher: &mut Furnisher<'_>) -> bool {
        let (Places { shell, room, .. }, floor) = (&self.places, &furnisher.floor);
        let (origin, is_solid) = (foot.origin() - prop.foot.origin(), !prop.piece.impassable.is_empty());
        let hangs = || {
            let (above, below) = (Rect { y: foot.y - 1, height: 1, ..foot }, Rect { height: 1, ..foot });
            let is_walled = if prop.needs_face() { shell.faces.all_in(above) } else { !shell.walkable.any_in(above) };
            is_walled && room.encloses(below) && shell.walkable.all_in(below)
        };
        let fits = (foot.is_empty() || room.encloses(foot) && !floor.impassable.any_in(foot))
            && (prop.placement != Placement::Hung || hangs())
            && !(is_solid
                && prop.placement != Placement::Hung
                && self.elbow_room.any_in(foot.moved(Cell::default() - room.origin())))
            && floor.fits(&prop.piece, origin)
            && (!is_solid || self.stays_wide(floor, &prop.piece.impassable, origin));
        if fits {
            furnisher.floor.place(&prop.piece, origin);
            furnisher.decorate(prop.element, origin);
        }
        fits
    }

    /// The top lefts of the free squares of corridor in the room, if the cells `more` of the map were solid too.
    fn squares(&self, floor: &FloorSpace, more: &[Rect]) -> Mask {
        let Places { shell, room, .. } = self.places;
        let mut open = !floor.impassable.cropped(room);
        more.iter().for_each(|run| open.remove_rect(run.moved(Cell::default() - room.origin())));
        let wide = (1..shell.width).fold(open.clone(), |wide, step| wide & &open.shifted(-step, 0));
        (1..shell.width).fold(wide.clone(), |squares, step| squares & &wide.shifted(0, -step))
    }

    /// Whether as many aims stay in reach when `runs`, moved by `origin`, are solid too.
    fn stays_wide(&self, floor: &FloorSpace, runs: &[Rect], origin: Cell) -> bool {
        let in_reach = |more: &[Rect]| {
            let reached = self.squares(floor, more).flood(self.aims.first().into_iter().flat_map(|aim| aim.cells()));
            self.aims.iter().filter(|&&aim| reached.any_in(aim)).count()
        };
        let runs: Vec<Rect> = runs.iter().map(|run| run.moved(origin)).collect();
        self.aims.len() < 2 || matches!(in_reach(&runs), left if left == self.aims.len() || left == in_reach(&[]))
    }
}

/// The foot of `prop` as that `number` of `count` along one `side` of `foot`.
fn beside(foot: Rect, prop: &Prop, (side, gap): (Direction, i32), (number, count): (i32, i32)) -> Rect {
    let size = prop.foot.size();
    let along = |start: i32, length: i32, own: i32| {
        start
            + ((2 * number + 1) * length / count - own)
                .div_euclid(2)
                .max(number * own)
                .min((length - own).max(number * own))
    };
    // What stands against the back wall has its companions there too.
    let y = if prop.placement == Placement::Hung || foot.height == 0 {
        foot.y
    } else {
        along(foot.y, foot.height, size.height)
    };
    let origin = match side {
        Direction::Up => Cell::new(along(foot.x, foot.width, size.width), foot.y - gap - size.height),
        Direction::Down => Cell::new(along(foot.x, foot.width, size.width), foot.bottom() + gap),
        Direction::Left => Cell::new(foot.x - gap - size.width, y),
        Direction::Right => Cell::new(foot.right() + gap, y),
    };
    Rect::at(origin, size)
}
