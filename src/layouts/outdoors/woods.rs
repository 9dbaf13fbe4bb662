//! Where the forest stands in the end, and with it, all that a player can and cannot walk on.
//!
//! Passages come first: roads, lots and clearings are kept free, and every wide stretch of open ground gets a way in.
//! Whatever still cannot be reached grows over, so that no open ground only looks as if it could.

use super::crossings::{Crossing, CrossingKind};
use super::geography::Geography;
use super::infill::passages;
use super::land::{Land, drawable, rounded};
use super::roadworks::{Goal, Roadworks, Trip};
use super::siting::Built;
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Mask, Rect};
use crate::noise::{Noise, above};
use crate::pack::Brush;
use crate::random::Seed;
use crate::tiling::Outline;

/// Open ground of fewer cells gets no way in.
const SMALLEST_GLADE: i32 = 70;
const SMALLEST_GLADE_WITH_A_BRIDGE: i32 = 400;
/// What a cell of forest adds to the cost of such a way.
const THROUGH_FOREST: u8 = 40;

pub(super) struct Woods {
    pub forest: Outline,
    /// The water, less any dams.
    pub water: Outline,
    pub crossings: Vec<Crossing>,
    /// The cells of water and forest that block.
    pub barrier: Mask,
    /// All that a player can walk on.
    pub reached: Mask,
    /// With `reached`, all that is not solid.
    open: Mask,
    /// The ways into glades, which stay free.
    pub passages: Mask,
}

impl Woods {
    /// The barrier without the fringe of the forest that none of `trees` covers. It is for art that has no thicket to
    /// show where the forest blocks.
    pub fn barrier_under(&self, trees: impl Iterator<Item = Rect>, cliffs: &Mask) -> Mask {
        let size = self.barrier.size();
        let mut bare =
            (Mask::of_rect(size, size.rect().grown(-1)) & &self.barrier) - &self.water.half_covered() - cliffs;
        trees.for_each(|tree| bare.remove_rect(tree));
        let fringe = bare.flood((self.reached.grown(1) & &bare).cells());
        self.barrier.clone() - &fringe
    }
}

pub(super) struct Forester<'a> {
    pub geography: &'a Geography,
    pub land: &'a Land,
    pub built: &'a Built,
    /// What is solid of buildings, fences and walls.
    pub obstacles: &'a Mask,
    /// More that is kept free of forest, such as a green.
    pub open: &'a Mask,
    /// The share of forest; none if nothing plants one.
    pub share: Option<f64>,
    pub seed: Seed,
    /// What draws the forest's ground.
    pub thicket: Option<&'a Brush>,
    pub water: Option<&'a Brush>,
    pub control: &'a Control,
}

impl Forester<'_> {
    pub fn grow(&self, works: &mut Roadworks<'_>) -> Result<Woods> {
        let size = self.geography.size;
        let kept = self.kept_free(works);
        let wild = (self.groves(&kept) | &self.land.woods.0) - &Outline::around(&self.cleared(&kept)).0;
        let mut woods = self.with(&wild, &kept, Mask::new(size), works);

        woods.forest.half_covered().runs().for_each(|run| {
            works.costs.row_mut(run).iter_mut().for_each(|cost| *cost = cost.saturating_add(THROUGH_FOREST))
        });
        let (mut passages, mut reached) = (Mask::new(size), woods.reached.clone() - &works.closed);
        if let Some(surround) = self.geography.surround() {
            let shut = woods.water.half_covered() | &self.land.cliffs | self.obstacles;
            passages = passages::between_ties(surround, &woods.open, &shut, works, self.control)?;
        }
        let mut glades = (self.unreached(&woods) & &Mask::of_rect(size, self.geography.inner.grown(1))).regions();
        glades.retain(|runs| runs.iter().map(|run| run.width).sum::<i32>() >= SMALLEST_GLADE);
        // A glade behind another gets its way once that one has.
        for _round in 0..2 {
            for runs in std::mem::take(&mut glades) {
                self.control.check()?;
                match self.way_into(&runs, &reached, works)? {
                    Some(way) => {
                        passages.extend(way);
                        runs.iter()
                            .flat_map(|run| run.cells())
                            .filter(|&cell| !works.closed.contains(cell))
                            .for_each(|cell| reached.insert(cell));
                    }
                    None => glades.push(runs),
                }
            }
        }
        if !passages.is_empty() {
            let wild = wild - &Outline::around(&(passages.grown(1) | &passages.shifted(0, 2))).0;
            woods = self.with(&wild, &kept, passages.clone(), works);
            // A way that joins nothing would leave its bridge standing in the forest.
            let joined = passages.clone() & &woods.reached;
            if joined != passages {
                woods = self.with(&wild, &kept, joined, works);
            }
        }
        self.overgrow(&mut woods);
        if self.geography.is_endless() {
            // A district cannot know what is reached from its neighbours.
            woods.reached = woods.open.clone() - &woods.barrier;
        }
        Ok(woods)
    }

    /// The cells that no forest may block.
    fn kept_free(&self, works: &Roadworks<'_>) -> Mask {
        let built = self.built;
        let mut kept =
            works.built.clone() | &built.buildings | &built.docks | &built.landmarks | &built.kept_free | self.open;
        built.lots.areas.iter().for_each(|&lot| kept.insert_rect(lot));
        kept
    }

    /// The corners in the middle of wide lawns, which would else be screens of nothing.
    fn groves(&self, kept: &Mask) -> Mask {
        let land = self.land;
        // What makes a lawn wide lies too far away for neighbouring districts to agree on it.
        let share = self.share.filter(|&share| share > 0.0 && !self.geography.is_endless());
        let Some(share) = share else { return Outline::none(kept.size()).0 };
        let features = Outline::around(&(kept.clone() | &land.wet | &land.cliffs)).0 | &land.woods.0 | &land.sand.0;
        let features = self.geography.surround().into_iter().fold(features, |all, own| all | &own.rim.fixed);
        let middles = !features.grown(6 + (2.0 * (1.0 - share) * (1.0 - share) / share).min(64.0) as i32);
        let ragged = Noise::new(self.seed.branch("groves"), 6, 1).over(middles.size().rect());
        rounded(
            &((middles.grown(3) & &above(&ragged, 0.0))
                | &(middles.grown(2) & &above(&ragged, -0.7))
                | &middles.grown(1)),
        )
    }

    /// `kept`, and a ragged margin around it that is wider to the south, where crowns would hide it.
    fn cleared(&self, kept: &Mask) -> Mask {
        let (size, built) = (kept.size(), self.built);
        let ragged = |level, cells| {
            Noise::new(self.seed.branch("clearings"), 7, 1).above_among(level, cells, self.geography.area().origin())
        };
        let near = (kept.shifted(0, 1) | kept).grown(1);
        let lived_in = (built.buildings.grown(7).shrunk(4) | &built.landmarks.grown(2))
            & &Mask::of_rect(size, self.geography.inner);
        let wider = ragged(-0.4, (near.clone() | &lived_in).grown(1));
        let wider =
            (ragged(0.3, wider.grown(1)) | &wider | &lived_in) & &Mask::of_rect(size, self.geography.inner.grown(2));
        near | &self.geography.surround().into_iter().fold(wider, |wider, own| wider - &own.outskirts())
    }

    /// The woods that grow on the corners `wild`.
    fn with(&self, wild: &Mask, kept: &Mask, passages: Mask, works: &Roadworks<'_>) -> Woods {
        let (size, land) = (self.geography.size, self.land);
        let ways = passages.clone() | &works.built;
        let crossings: Vec<Crossing> =
            works.crossings.iter().filter(|crossing| crossing.is_on(&ways)).copied().collect();
        let (mut water, mut decks, mut rails, mut cliffs) =
            (land.water.clone(), self.built.docks.clone(), Mask::new(size), land.cliffs.clone());
        for crossing in &crossings {
            decks.insert_rect(crossing.deck.union(crossing.way));
            cliffs.remove_rect(crossing.deck);
            match crossing.kind {
                CrossingKind::Bridge(art) if art.element.is_none() => {
                    water.0.remove_rect(crossing.area.grown(1).union(crossing.area.grown(1).moved(Cell::new(1, 1))))
                }
                _ => rails.insert_rect(crossing.area),
            }
        }
        if water != land.water {
            water = self.joined(drawable(&water.0), self.water);
        }
        rails -= &decks;

        // Only at the map's edge, which it must close, does the forest go down to the water and the sand.
        let inner = match self.geography.surround() {
            Some(surround) => !Outline::around(&surround.sealed).0.grown(2),
            None => {
                Mask::of_rect(wild.size(), wild.size().rect().grown(if self.geography.is_endless() { 0 } else { -4 }))
            }
        };
        let spared = (land.sand.0.clone()
            | &water.0.grown(1)
            | &Outline::around(&(land.faces.shifted(0, 2) | &land.cliffs | &decks.grown(1))).0)
            & &inner;
        let forest = drawable(
            &(rounded(&(wild.clone() - &spared)) - &water.0.shrunk(1) - &Outline::around(&land.cliffs).0.shrunk(1)),
        );
        let forest = self.joined(forest, self.thicket);
        let mut barrier = (Outline(forest.0.clone() | &water.0).half_covered() - kept - &passages - &decks)
            | &(water.half_covered() - &decks);
        let surround = self.geography.surround();
        if let Some(surround) = surround {
            barrier = (barrier & &surround.free) | &(surround.solid.clone() - &(decks & &surround.bridgeable));
        }
        if !self.geography.is_endless() {
            barrier |= &self.seal(&(barrier.clone() | &cliffs));
        }
        let open = !(barrier.clone() | &cliffs | &rails | self.obstacles);
        let reached = match surround {
            Some(surround) => passages::reached(surround, &open, &works.built),
            None => open.flood(works.built.cells().take(64)),
        };
        Woods { reached, open, forest, water, crossings, barrier, passages }
    }

    /// `outline` of `brush`, joined to what is drawn around an area. Where it cannot be, the writer says so.
    fn joined(&self, outline: Outline, brush: Option<&Brush>) -> Outline {
        let both = self.geography.surround().zip(brush);
        both.and_then(|(surround, brush)| surround.settle(brush, &outline.0, &surround.free).ok()).unwrap_or(outline)
    }

    /// The cells of the outermost ring that are neither `solid` nor an exit.
    fn seal(&self, solid: &Mask) -> Mask {
        let size = self.geography.size;
        let ring = self.geography.surround().map(|surround| surround.sealed.clone());
        let open_ring = ring.unwrap_or_else(|| !Mask::of_rect(size, size.rect().grown(-1))) - solid;
        let of_exits = self.geography.exits.iter().map(|exit| {
            open_ring.flood([exit.outer_end()]) & &Mask::of_rect(size, Rect::from(exit.outer_end()).grown(6))
        });
        of_exits.fold(open_ring.clone(), |rest, gate| rest - &gate)
    }

    fn unreached(&self, woods: &Woods) -> Mask {
        !(woods.reached.clone() | &woods.barrier | &self.land.cliffs | self.obstacles)
    }

    fn way_into(&self, glade: &[Rect], reached: &Mask, works: &Roadworks<'_>) -> Result<Option<Vec<Cell>>> {
        let open = glade.iter().step_by(glade.len() / 12 + 1).filter_map(|run| {
            run.cells().filter(|&cell| !works.closed.contains(cell)).min_by_key(|cell| (cell.x - run.centre().x).abs())
        });
        let Some(from) = open.min_by_key(|&cell| reached.nearest(cell).map(|near| near.distance(cell))) else {
            return Ok(None);
        };
        let is_wide = glade.iter().map(|run| run.width).sum::<i32>() >= SMALLEST_GLADE_WITH_A_BRIDGE;
        let way = works.route(Trip::winding(from, Goal::Any(reached), 14))?;
        Ok(way.filter(|way| is_wide || !way.iter().any(|&cell| self.land.wet.contains(cell))))
    }

    fn overgrow(&self, woods: &mut Woods) {
        if self.share.is_none() {
            return;
        }
        let mut lost = self.unreached(woods)
            - &self.land.sand.touched()
            - &self.land.wet
            - &self.built.buildings
            - &self.built.landmarks;
        self.built.lots.areas.iter().for_each(|&lot| lost.remove_rect(lot));
        woods.crossings.iter().for_each(|crossing| lost.remove_rect(crossing.area));
        if self.geography.is_endless() {
            let outer = lost.clone() - &Mask::of_rect(lost.size(), self.geography.inner);
            lost.drain(outer.runs().map(Rect::origin), |_| ());
        }
        let corners = Outline::around(&lost).0 - &Outline::around(&woods.reached).0 - &woods.water.0;
        woods.forest = self.joined(drawable(&(corners | &woods.forest.0)), self.thicket);
        woods.barrier |= &(lost & &woods.forest.half_covered());
    }
}
