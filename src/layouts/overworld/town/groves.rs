//! Trees that grow next to each other, mostly on the outskirts.

use std::collections::BTreeMap;

use crate::grid::{Cell, Rect};
use crate::pipeline::{Piece, Site, origins};
use crate::random::Random;

/// The places tried beside a grove's trees, and for a new grove, before giving up.
const TRIES: usize = 14;
/// The fewest and the most trees that a grove is meant to have.
const GROVE_SIZE: (i32, i32) = (6, 22);

/// The grove that each kind of tree is growing now.
#[derive(Default)]
pub(super) struct Groves(BTreeMap<usize, Grove>);

#[derive(Default)]
struct Grove {
    trees: Vec<Rect>,
    wanted: usize,
}

impl Groves {
    /// A place for `tree`, the piece number `kind`, beside others of its kind or where a new grove can start.
    pub fn plant(&mut self, site: &Site, kind: usize, tree: &Piece, random: &mut Random) -> Option<Cell> {
        let grove = self.0.entry(kind).or_default();
        let mut origin = (grove.trees.len() < grove.wanted).then(|| grove.neighbour(site, tree, random)).flatten();
        if origin.is_none() {
            *grove = Grove { trees: Vec::new(), wanted: random.between(GROVE_SIZE.0, GROVE_SIZE.1) as usize };
            origin = remote_place(site, tree, random);
        }
        grove.trees.extend(origin.map(|origin| Rect::at(origin, tree.size)));
        origin
    }
}

impl Grove {
    fn neighbour(&self, site: &Site, tree: &Piece, random: &mut Random) -> Option<Cell> {
        let (width, height) = (tree.size.width + tree.spacing.apart(), tree.size.height + tree.spacing.apart());
        let mut beside = || {
            let other = random.pick(&self.trees)?.origin();
            // Sliding along the shared side keeps the trees out of rows.
            let (slide_x, slide_y) = (random.between(1 - width, width - 1), random.between(1 - height, height - 1));
            let (dx, dy) =
                [(width, slide_y), (-width, slide_y), (slide_x, height), (slide_x, -height)][random.below(4)];
            Some(other.offset(dx, dy))
        };
        (0..TRIES).filter_map(|_| beside()).find(|&origin| site.fits(tree, origin))
    }
}

/// Of a few free places, the farthest from the middle.
fn remote_place(site: &Site, tree: &Piece, random: &mut Random) -> Option<Cell> {
    let area = origins(site, tree);
    let anywhere = |_| Cell::new(random.between(area.x, area.right() - 1), random.between(area.y, area.bottom() - 1));
    let remoteness = |cell: &Cell| {
        ((cell.x - area.centre().x).abs() * area.height).max((cell.y - area.centre().y).abs() * area.width)
    };
    (0..3 * TRIES).map(anywhere).filter(|&origin| site.fits(tree, origin)).take(3).max_by_key(remoteness)
}
