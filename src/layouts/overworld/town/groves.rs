//! Trees that grow next to each other, mostly on the outskirts.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::grid::Cell;
use crate::placing::{Piece, Site};
use crate::random::Random;

/// The places tried beside a grove's trees, and for a new grove, before giving up.
const TRIES: usize = 14;
/// The fewest and the most trees that a grove is meant to have.
const GROVE_SIZE: (i32, i32) = (6, 22);

/// The trees of each kind that grow in groves.
#[derive(Default)]
pub(super) struct Groves(BTreeMap<usize, Wood>);

#[derive(Default)]
struct Wood {
    trees: Vec<Cell>,
    /// The positions in `trees` that the newest grove is meant to take.
    newest: Range<usize>,
}

impl Groves {
    /// A place for `tree`, the piece number `kind`, beside others of its kind or where a new grove can start.
    pub fn plant(&mut self, site: &Site, kind: usize, tree: &Piece, random: &mut Random) -> Option<Cell> {
        let Wood { trees, newest } = self.0.entry(kind).or_default();
        let mut origin =
            newest.contains(&trees.len()).then(|| neighbour(&trees[newest.start..], site, tree, random)).flatten();
        if origin.is_none() {
            *newest = trees.len()..trees.len() + random.between(GROVE_SIZE.0, GROVE_SIZE.1) as usize;
            origin = remote_clearing(site, tree, random);
        }
        // On a crowded map there is no room for a new grove, but often some at the edge of an old one.
        origin = origin.or_else(|| (0..TRIES).find_map(|_| neighbour(trees, site, tree, random)));
        trees.extend(origin);
        origin
    }
}

fn neighbour(trees: &[Cell], site: &Site, tree: &Piece, random: &mut Random) -> Option<Cell> {
    let (width, height) = (tree.size.width + tree.spacing.apart(), tree.size.height + tree.spacing.apart());
    let mut beside = || {
        let other = random.pick(trees)?;
        // Sliding along the shared side keeps the trees out of rows.
        let (slide_x, slide_y) = (random.between(1 - width, width - 1), random.between(1 - height, height - 1));
        let (dx, dy) = [(width, slide_y), (-width, slide_y), (slide_x, height), (slide_x, -height)][random.below(4)];
        Some(other.offset(dx, dy))
    };
    (0..TRIES).filter_map(|_| beside()).find(|&origin| site.fits(tree, origin))
}

/// Of a few free places with room for a second tree, the farthest from the middle.
fn remote_clearing(site: &Site, tree: &Piece, random: &mut Random) -> Option<Cell> {
    let (area, pitch) = (site.floor.origins(tree), tree.size.width + tree.spacing.apart());
    let anywhere = |_| Cell::new(random.between(area.x, area.right() - 1), random.between(area.y, area.bottom() - 1));
    let is_roomy = |&origin: &Cell| {
        site.fits(tree, origin) && [-pitch, pitch].iter().any(|&dx| site.fits(tree, origin.offset(dx, 0)))
    };
    let remoteness = |cell: &Cell| {
        ((cell.x - area.centre().x).abs() * area.height).max((cell.y - area.centre().y).abs() * area.width)
    };
    (0..4 * TRIES).map(anywhere).filter(is_roomy).take(3).max_by_key(remoteness)
}
