//! Sets one kind of object on its feet: what it is, where it is solid, what of it is above the player, and its door.

use std::collections::BTreeSet;

use super::super::looks::LookId;
use super::super::pixels::{brightness, mean, pixel, share, share_of};
use super::super::tile::ArtTile;
use super::cutouts::Cutouts;
use super::links::is_firm;
use super::parts::{Part, SMALLEST_BUILDING};
use crate::format::Image;
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::placing::candidates::rim;

/// A door lies no more rows above the lowest wall of its column.
const MOST_STEPS: i32 = 1;
/// What covers a smaller share of a cell, such as the tip of an eave, would be an unseen wall there. The second is for buildings.
const FAINT: [f32; 2] = [0.04, 0.2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) enum Sort {
    Building,
    Tree,
    /// Anything else that is solid.
    Prop,
    Decor,
    /// It stands in the gap of a fence.
    Gate,
    /// It reaches over water.
    Span,
}

impl Sort {
    pub fn name(self) -> &'static str {
        ["building", "tree", "prop", "decor", "gate", "span"][self as usize]
    }
}

/// The layers of an element, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) enum Role {
    Base,
    Solid,
    Door,
    SolidOver,
    Over,
}

pub(in super::super) struct Stamp {
    pub name: String,
    pub sort: Sort,
    pub size: Size,
    /// By their cells, and then from the bottom up; each with its opacity in percent.
    pub tiles: Vec<(Cell, Role, ArtTile, u8)>,
    pub solid: Mask,
    pub door: Option<Rect>,
    /// The sample does not say what of it is solid.
    pub is_guessed: bool,
    /// Where the sample has it.
    pub copies: Vec<Rect>,
    pub picture: Image,
}

pub(super) struct Stamper<'a, 'b, 'c> {
    things: &'a Cutouts<'b, 'c>,
    /// Those that lie on top in a door of any building.
    door_looks: BTreeSet<LookId>,
}

impl<'a, 'b, 'c> Stamper<'a, 'b, 'c> {
    pub fn new<'p>(things: &'a Cutouts<'b, 'c>, parts: impl Iterator<Item = &'p Part>) -> Self {
        let mut stamper = Self { things, door_looks: BTreeSet::new() };
        for part in parts {
            let cells = stamper.marked_door(part).into_iter().flat_map(Rect::cells);
            let tops = cells.filter_map(|cell| stamper.top(part, cell));
            // A wall that has a door drawn nowhere would make every wall a door.
            let own: Vec<LookId> =
                tops.filter(|&look| part.signature.iter().filter(|own| own.1 == look).count() == 1).collect();
            stamper.door_looks.extend(own);
        }
        stamper
    }

    /// `copies` are alike, and not empty. Their sort may be `known` by where they stand.
    pub fn stamp(&self, copies: &[Part], known: Option<Sort>) -> Stamp {
        let (part, picture) = (&copies[0], copies[0].picture(self.things));
        let (size, cover) = (part.bounds.size(), self.cover(part, &picture));
        let filled = Mask::of_values(size, cover.values(), |own| {
            own > FAINT[usize::from(part.cells >= SMALLEST_BUILDING && part.is_a_block())]
        });
        let foot_row =
            size.rect().cells().filter(|&cell| cover[cell] > 0.08).map(|cell| cell.y).max().unwrap_or(size.height - 1);
        let told = self.told_solid(copies).map(|solid| solid & &filled);
        // Some games have ways of their own to stop a player at what is plainly in the way.
        let is_bulky = part.cells > 1 && cover.values().iter().sum::<f32>() > 0.9;
        let told = told.filter(|solid| !solid.is_empty() || !is_bulky || green_share(&picture) > 0.45);
        let is_walked = told.as_ref().is_some_and(Mask::is_empty);
        let shape = shape_of(&picture, part, self.is_repeated(part));
        let doors: Vec<Rect> = copies.iter().filter_map(|own| self.marked_door(own)).collect();
        // A crown that hangs over a door makes no houses of all such trees.
        let door = doors.first().copied().filter(|_| shape != Sort::Tree || 2 * doors.len() > copies.len());
        let sort = match shape {
            _ if door.is_some() => Sort::Building,
            Sort::Building if is_walked => Sort::Decor,
            Sort::Building if part.is_of_one_stuff(self.things) => Sort::Prop,
            Sort::Tree if is_walked && part.cells < 4 => Sort::Decor,
            own @ (Sort::Building | Sort::Tree) => own,
            own => told.as_ref().map_or(own, |solid| if solid.is_empty() { Sort::Decor } else { Sort::Prop }),
        };
        let sort = known.filter(|_| door.is_none()).unwrap_or(sort);
        let told = told.filter(|solid| sort >= Sort::Decor || !solid.is_empty());
        let (is_guessed, mut solid) = (told.is_none(), told.unwrap_or_else(|| guessed_solid(sort, &cover, foot_row)));
        if sort == Sort::Building {
            solid = as_one_body(solid, guessed_solid(sort, &cover, foot_row));
        }
        let by_looks =
            || part.signature.iter().rev().find(|own| self.door_looks.contains(&own.1)).map(|own| own.0.into());
        let door: Option<Rect> = door.or_else(by_looks).filter(|_| sort == Sort::Building);
        let door = door.filter(|own| {
            !solid.any_in(Rect { y: own.bottom() + MOST_STEPS, height: size.height, ..*own }.intersection(size.rect()))
        });
        door.into_iter().for_each(|own| solid.remove_rect(Rect { height: size.height - own.y, ..own }));

        let (sample, mut tiles) = (self.things.sample, Vec::<(Cell, Role, ArtTile, u8)>::new());
        let tells_over = part.pieces.iter().any(|&own| sample.pieces[own].is_over);
        let lowest_solid = solid.cells().map(|cell| cell.y).max();
        for piece in part.pieces.iter().map(|&own| &sample.pieces[own]) {
            let cell = piece.cell - part.bounds.origin();
            let is_low = cell.y >= lowest_solid.unwrap_or(foot_row).min(foot_row)
                || door.is_some_and(|own| cell.y >= own.y && (own.x..own.right()).contains(&cell.x));
            let is_high = !solid.contains(cell) && lowest_solid.is_some() && solid.cells().all(|own| own.y > cell.y);
            let lies_on_over = tiles.last().is_some_and(|last| last.0 == cell && last.1 >= Role::SolidOver);
            let role = match (
                lies_on_over || !is_low && if tells_over { piece.is_over } else { is_high },
                solid.contains(cell),
            ) {
                (true, true) => Role::SolidOver,
                (true, false) => Role::Over,
                (false, true) => Role::Solid,
                (false, false) => Role::Base,
            };
            tiles.push((cell, role, self.things.tile(piece.look), piece.opacity));
        }
        for cell in door.into_iter().flat_map(Rect::cells) {
            tiles.iter_mut().rfind(|own| own.0 == cell).into_iter().for_each(|own| own.1 = Role::Door);
        }
        let copies = copies.iter().map(|own| own.bounds).collect();
        Stamp { name: String::new(), sort, size, tiles, solid, door, is_guessed, copies, picture }
    }

    /// For each cell of `part`, the share of its pixels that are more than a shadow.
    fn cover(&self, part: &Part, picture: &Image) -> Grid<f32> {
        let (cell, mut cover) = (self.things.sample.looks.cell(), Grid::new(part.bounds.size(), 0.0));
        for &(own, _) in &part.signature {
            let pixels =
                Rect::at(Cell::new(own.x * cell.width, own.y * cell.height), cell).intersection(picture.size.rect());
            cover[own] = share_of(pixels.cells(), |at| is_firm(&pixel(picture, at)));
        }
        cover
    }

    /// Whether the sample has one of its tiles more than once, flipped or not.
    fn is_repeated(&self, part: &Part) -> bool {
        let (looks, middle) = (&self.things.sample.looks, part.signature[part.signature.len() / 2].1);
        let is_alike = |look: LookId| {
            (looks[look].gid.number(), looks[look].offset) == (looks[middle].gid.number(), looks[middle].offset)
        };
        self.things.sample.pieces.iter().filter(|piece| is_alike(piece.look)).nth(1).is_some()
    }

    /// The look on top in `cell` of `part`, which counts from its top left.
    fn top(&self, part: &Part, cell: Cell) -> Option<LookId> {
        let mut all = self.things.sample.at(cell + part.bounds.origin());
        all.rfind(|own| part.pieces.binary_search(own).is_ok()).map(|own| self.things.sample.pieces[own].look)
    }

    /// The lowest row of the lowest door that the sample has on `part`, from its top left.
    fn marked_door(&self, part: &Part) -> Option<Rect> {
        let is_large = part.bounds.width > 2 && part.bounds.height > 1;
        // Some games have it on the doorstep.
        let raised = |door: &Rect| {
            if door.y == part.bounds.bottom() && part.cells >= SMALLEST_BUILDING {
                door.moved(Cell::new(0, -1))
            } else {
                *door
            }
        };
        let sample = self.things.sample;
        let leaves_the_map = |door: &Rect| door.grown(1).cells().any(|cell| !sample.inside.contains(cell));
        let doors = sample
            .doors
            .iter()
            .filter(|door| !leaves_the_map(door))
            .map(raised)
            .filter(|door| is_large && door.width < part.bounds.width && part.bounds.overlaps(*door));
        let doors = doors.map(|door| door.intersection(part.bounds).moved(Cell::default() - part.bounds.origin()));
        let rows = doors.map(|door| Rect { y: door.bottom() - 1, height: 1, ..door });
        rows.filter(|row| row.y > 0 && row.cells().all(|cell| self.top(part, cell).is_some())).max_by_key(|row| row.y)
    }

    /// The cells that are solid under nearly all `copies` that a player can walk up to; none if there is no such one.
    fn told_solid(&self, copies: &[Part]) -> Option<Mask> {
        let sample = self.things.sample;
        let open_around = |own: &Part| share_of(rim(own.bounds.grown(1)), |cell| sample.walked.contains(cell));
        let most = copies.iter().map(open_around).fold(0.0, f32::max);
        let telling: Vec<Cell> = copies
            .iter()
            .filter(|own| most > 0.15 && open_around(own) >= 0.6 * most)
            .map(|own| own.bounds.origin())
            .collect();
        let size = copies[0].bounds.size();
        let is_solid = |&cell: &Cell| share_of(&telling, |&origin| sample.solid.contains(origin + cell)) > 0.7;
        (!telling.is_empty()).then(|| Mask::of_cells(size, size.rect().cells().filter(is_solid)))
    }
}

pub(super) fn green_share(picture: &Image) -> f32 {
    let is_green = |&[red, green, blue, _]: &[u8; 4]| green > red.max(blue).saturating_add(6);
    share_of(picture.pixels.iter().filter(|own| is_firm(own)), is_green)
}

/// Whether it has no dark side, as what stands up has.
pub(super) fn is_flat(picture: &Image) -> bool {
    let firm = || picture.pixels.iter().copied().filter(is_firm);
    let usual = brightness(mean(firm()));
    share_of(firm(), |own| 10 * brightness(own) < 6 * usual) < 0.08
}

/// What `part` is by its `picture` alone.
fn shape_of(picture: &Image, part: &Part, is_repeated: bool) -> Sort {
    let rows =
        picture.pixels.chunks(picture.size.width as usize).map(|row| row.iter().filter(|own| is_firm(own)).count());
    let widths: Vec<usize> = rows.filter(|&width| width > 0).collect();
    let (widest, firm) = (widths.iter().copied().max().unwrap_or(0), widths.iter().sum::<usize>());
    // Below that there may be only a doorstep.
    let foot = widths.get(widths.len() * 5 / 6).map_or(0.0, |&width| share(width, widest));
    let (stem, green) = (&widths[widths.len() * 6 / 7..], green_share(picture));
    let has_a_stem = share(stem.iter().sum(), stem.len() * widest) < if is_repeated { 0.55 } else { 0.35 };
    let (Size { width, height }, cell) = (part.bounds.size(), picture.size.area() / part.bounds.size().area().max(1));
    let is_tall = widths.len() * part.bounds.height as usize > 3 * picture.size.height as usize / 2;
    match () {
        () if part.cells >= SMALLEST_BUILDING
            && width.min(height) > 2
            && foot > 0.55
            && !has_a_stem
            && green < 0.6
            && firm > 8 * cell =>
        {
            Sort::Building
        }
        () if is_tall
            && firm > cell
            && (green > 0.45 || has_a_stem && part.cells >= 6 && 10 * widths.len() >= 9 * widest) =>
        {
            Sort::Tree
        }
        () if 10 * firm > 3 * cell && (green < 0.6 || 2 * firm > cell) => Sort::Prop,
        () => Sort::Decor,
    }
}

/// `told` without what lies beyond an open row, which is a neighbour's. A game that blocks only the front of a house hems
/// it in with other things, so then it gets the `guessed` cells too.
fn as_one_body(mut told: Mask, mut guessed: Mask) -> Mask {
    let Size { width, height } = told.size();
    let Some(lowest) = told.cells().map(|cell| cell.y).max() else { return told };
    if let Some(gap) = (0..lowest).rfind(|&y| !told.any_in(Rect::new(0, y, width, 1))) {
        told.remove_rect(Rect::new(0, 0, width, gap));
    }
    guessed.remove_rect(Rect::new(0, lowest + 1, width, height - lowest - 1));
    if 2 * told.count() < guessed.count() { told | &guessed } else { told }
}

fn guessed_solid(sort: Sort, cover: &Grid<f32>, foot_row: i32) -> Mask {
    let size = cover.size();
    // A row with little in it has only a doorstep or a shadow.
    let row = |y: i32| Rect::new(0, y, size.width, 1).cells();
    let most = |y: i32| row(y).map(|cell| cover[cell]).fold(0.0, f32::max);
    let is_solid = |cell: &Cell| match sort {
        Sort::Decor | Sort::Gate | Sort::Span => false,
        Sort::Tree => cell.y == foot_row && cover[*cell] >= 0.6 * most(foot_row),
        Sort::Prop => {
            cell.y > foot_row - (size.height / 2 + size.height % 2).min(size.width)
                && cover[*cell] >= (0.6 * most(cell.y)).min(0.25)
                && cell.y <= foot_row
        }
        Sort::Building => cell.y >= size.height / 3 && cover[*cell] >= 0.3,
    };
    Mask::of_cells(size, size.rect().cells().filter(is_solid))
}
