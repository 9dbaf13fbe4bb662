//! What is drawn in and around an area of a base map, as meanings. A layout fills the area so that it joins them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Placed;
use crate::error::{Code, Error, Result};
use crate::format::Gid;
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::pack::{Brush, Colour, ElementId, LineBrush};
use crate::random::Seed;
use crate::tiling::{Outline, Rim, Stitcher};

/// The art that a layout can continue across the rim of an area. All else that lies across it stays whole.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terrains {
    /// With all colours of its set.
    pub ground: Option<Brush>,
    /// Those that lie over the ground. Indoors, the first is the floor.
    pub overlays: Vec<Brush>,
    /// All that cannot be walked for being water.
    pub waters: Vec<Brush>,
    pub road: Option<Brush>,
    /// One of the overlays. Where it is wide it is a square, which stays whole or goes whole.
    pub paving: Option<Brush>,
    pub trail: Option<Arc<LineBrush>>,
    /// Tiles that are bare ground, or bare rock, without being in a set.
    pub bare: Vec<Gid>,
    /// The tiles of wall faces, which hang over the floor.
    pub faces: Vec<Gid>,
    /// The tiles of cliffs and town walls, whose gaps belong to them.
    pub ramparts: Vec<Gid>,
    /// The tiles of fences, to which all that they enclose belongs.
    pub fences: Vec<Gid>,
    /// The names of the other Wang sets that it draws with.
    pub other_sets: Vec<String>,
    /// The elements that are counted, and so are no scenery.
    pub structures: BTreeSet<ElementId>,
    pub is_indoors: bool,
}

/// What else stays if no try has joined a whole new area to its surroundings, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spare {
    Nothing,
    Water,
    Ways,
}

/// The copies of one element.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub staying: u32,
    pub gone: u32,
    /// The numbers that new ones cannot have.
    pub numbers: BTreeSet<u32>,
}

/// Its masks are of a window that has the area and a margin, and may reach past the map.
#[derive(Debug)]
pub(crate) struct Surround {
    /// The cell of the map at its top left.
    pub origin: Cell,
    /// The cells whose tiles may change.
    pub area: Mask,
    /// Those whose ground may change too.
    pub free: Mask,
    /// With `free`, those on which a road may be laid.
    pub paveable: Mask,
    /// The part of those that is water which stays, and on which only a bridge may be.
    pub bridgeable: Mask,
    /// The cells that have no tile, and will get none.
    pub beyond: Mask,
    /// The free cells at the end of the map that must not be walked on.
    pub sealed: Mask,
    /// What stays and cannot be walked.
    pub solid: Mask,
    /// What stays and is not to be hidden or stood on.
    pub things: Mask,
    /// The cells on which any scenery stands that stays.
    pub feet: Mask,
    /// The part of that scenery which is to be drawn anew, in its order among the new.
    pub scenery: Vec<Placed>,
    /// The cells that must stay dry, level and free, such as the spawn.
    pub anchors: Mask,
    /// Groups of cells that a player could walk between, and still must.
    pub ties: Vec<Vec<Cell>>,
    /// For each door without a road, the cells from it to the first that is free.
    pub doorsteps: Vec<Vec<Cell>>,
    /// Indoors: the floor that locks or one-way doors part from the area's, and that nothing new may be joined to.
    pub elsewhere: Mask,
    /// The places of houses that are gone, in lots that stay.
    pub vacancies: Vec<Placed>,
    /// The middle of the buildings that are gone.
    pub former_middle: Option<Cell>,
    pub drawn: Drawn,
    pub spare: Spare,
    pub map: Whole,
    pub rim: Rim,
}

/// The terrain as it was, in the area too.
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    /// At each corner, a colour of the ground's set, or 0.
    pub ground: Grid<Colour>,
    pub ground_brush: Option<Brush>,
    /// Each with its corners.
    pub overlays: Vec<(Brush, Mask)>,
    /// The cells of all roads and trails.
    pub networks: Mask,
    /// Those that stay, with the free cells into which they lead.
    pub roads: Mask,
    pub trails: Mask,
    /// Roads are a colour of the ground, and have no layer of their own.
    pub has_roads_in_the_ground: bool,
}

/// What a layout must know of the map outside the window.
#[derive(Clone, Debug)]
pub(crate) struct Whole {
    /// The cells that could be walked, counted from the map's top left.
    pub open: Arc<Mask>,
    pub spawn: Option<Cell>,
    pub has_roads: bool,
    /// Without markers, only the copies in the window are known.
    pub is_counted: bool,
    pub copies: BTreeMap<ElementId, Tally>,
    /// How many of each name stay.
    pub entities: BTreeMap<String, usize>,
}

impl Drawn {
    /// The corners that had the terrain `brush`.
    pub fn corners(&self, brush: &Brush) -> Mask {
        let overlay = self.overlays.iter().find(|(own, _)| own.is(brush)).map(|(_, corners)| corners.clone());
        let is_of_the_ground = self.ground_brush.iter().any(|ground| Arc::ptr_eq(&ground.set, &brush.set));
        overlay.unwrap_or_else(|| {
            Mask::of_values(self.ground.size(), self.ground.values(), |own| is_of_the_ground && own == brush.inside)
        })
    }
}

impl Surround {
    pub fn size(&self) -> Size {
        self.area.size()
    }

    /// The corners of the cells that stay as they are, if only `changing` change.
    pub fn fixed_around(&self, changing: &Mask) -> Mask {
        Outline::around(&(!changing.clone() - &self.beyond)).0
    }

    /// The corners `own` of the terrain `brush`, which give way to what is drawn as they near it.
    pub fn blend(&self, brush: &Brush, own: &Mask, seed: Seed) -> Mask {
        let seed = seed.branch(&brush.set.name).numbered(brush.inside.into());
        self.rim.blend(own, &self.drawn.corners(brush), seed)
    }

    /// The corners `own` of the overlay `brush`, so changed that on `cells` it can be drawn, and meets what is drawn.
    pub fn settle(&self, brush: &Brush, own: &Mask, cells: &Mask) -> Result<Outline> {
        let (fixed, set) = (self.fixed_around(cells), brush.outline());
        let mut field = Grid::new(own.size(), 0);
        ((own.clone() - &fixed) | &(self.drawn.corners(brush) & &fixed)).runs().for_each(|run| field.fill(run, 1));
        let touched = Outline(Mask::of_values(field.size(), field.values(), |colour| colour == 1)).touched().grown(2);
        let outcome = Stitcher::new(&set, &(touched & cells), &fixed).stitch(&mut field);
        outcome.map_err(|cell| self.no_tile(&set.name, cell))?;
        Ok(Outline(Mask::of_values(field.size(), field.values(), |colour| colour == 1)))
    }

    /// The setback for a `cell` of the window that the Wang set `name` cannot draw.
    pub fn no_tile(&self, name: &str, cell: Cell) -> Error {
        let message = format!("no tile of the Wang set \"{name}\" joins what is drawn at {}", cell + self.origin);
        let hint = "add tiles for the terrains that meet there to the set, or let the area end elsewhere";
        Error::invalid(Code::NoJoin, message).with_hint(hint).try_again()
    }

    /// The setback for something at `cell` of the window, such as "the road", that found no way on.
    pub fn no_way(&self, what: &str, cell: Cell) -> Error {
        let message = format!("{what} at {} finds no way through the area", cell + self.origin);
        Error::invalid(Code::NoJoin, message).with_hint("make the area larger, or let it end elsewhere").try_again()
    }

    /// The cells along the end of the map, on which nothing is built.
    pub fn outskirts(&self) -> Mask {
        self.beyond.grown(4)
    }

    /// The smallest rectangle that holds the free cells.
    pub fn bounds(&self) -> Rect {
        self.free.runs().reduce(Rect::union).unwrap_or_default()
    }

    /// Gives each of `copies` the least number that no other of its element has.
    pub fn renumber<'a>(&self, copies: impl Iterator<Item = &'a mut Placed>) {
        let mut next: BTreeMap<ElementId, u32> = BTreeMap::new();
        for copy in copies {
            let (next, tally) = (next.entry(copy.element).or_default(), self.map.copies.get(&copy.element));
            copy.number = (*next..).find(|number| tally.is_none_or(|own| !own.numbers.contains(number))).unwrap_or(0);
            *next = copy.number + 1;
        }
    }
}
