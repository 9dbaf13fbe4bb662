//! The terrains of the ground. Those of the ground's own Wang set share its layer, and the others lie over it.

use super::art::Art;
use super::geography::Geography;
use super::infill::unnamed_terrains;
use super::land::{Land, drawable, rounded};
use super::siting::Built;
use super::woods::Woods;
use crate::grid::{Grid, Mask, Rect};
use crate::noise::Noise;
use crate::order_by::OrderBy;
use crate::pack::{Brush, Colour};
use crate::random::Seed;
use crate::scene::{Landscape, Overlay, Surface, Surround};
use crate::tiling::{Corners, Outline, TerrainIndex};

/// The layers of the terrains that lie over the ground, bottom to top.
pub(super) const WATER: &str = "water";
pub(super) const PATCHES: &str = "ground-patches";
const LOTS: &str = "ground-lots";
pub(super) const THICKET: &str = "thicket";

/// The surfaces from the ground up to, but without, the roads.
pub(super) struct Ground<'a> {
    pub art: &'a Art,
    /// In an area of a base map, with the seed of how its terrains run on.
    surround: Option<(&'a Surround, Seed)>,
    pub colours: Vec<Colour>,
    pub corners: Corners,
    /// The corners that have another colour than the ground's.
    pub inlaid: Mask,
    pub overlays: Vec<Overlay>,
    /// The corners that a further terrain must keep clear of. It has all that the earlier ones could have taken, so that
    /// none depends on how another was mended, and what one depends on lies near.
    claimed: Mask,
    /// The corners of the map, in the world.
    lattice: Rect,
    /// The cells that are all sand.
    pub sand: Mask,
}

impl<'a> Ground<'a> {
    /// `roads` are those that have edge tiles.
    pub fn new(
        art: &'a Art,
        (land, woods): (&Land, &Woods),
        built: &Built,
        (roads, geography): (&Mask, &'a Geography),
        seed: Seed,
    ) -> Self {
        let size = roads.size();
        let colours = art.ground.iter().map(|ground| ground.inside).collect();
        let mut ground = Self {
            art,
            surround: geography.surround().map(|surround| (surround, seed.branch("joins"))),
            colours,
            corners: Corners::new(size, 0),
            inlaid: Outline::none(size).0,
            overlays: Vec::new(),
            claimed: Outline::none(size).0,
            lattice: Outline::lattice(size).moved(geography.origin),
            sand: Mask::new(size),
        };
        // An edge tile that shows the ground can lie only on the ground.
        let is_opaque = art.road.iter().any(|road| road.outside != 0);
        let roadside = if is_opaque { Outline::around(&roads.grown(1)).0 } else { Outline::none(size).0 };
        match &land.shores {
            Some(shores) => ground.lay_shores(shores, &woods.water),
            None => ground.lay_water(land, &woods.water, &roadside),
        }

        let avoided = roadside | &woods.water.0 | &Outline::around(&land.cliffs).0.shrunk(1);
        ground.lay_lots(built, &avoided, seed);
        ground.claimed = ground.claimed.clone() | &avoided | &ground.inlaid;
        if let Some(floor) = &art.forest_floor {
            let around = woods.forest.0.grown(1);
            let ragged = ground.blobs(seed.branch("floor"), 6, 0.5, around.grown(1) - &around);
            ground.coat(floor, PATCHES, ragged | &around);
        }
        if let Some((highland, plateau)) = art.highland.as_ref().zip(land.plateaus.first()) {
            ground.coat(highland, PATCHES, Outline::around(&plateau.shrunk(1)).0);
        }
        ground.claimed |= &woods.forest.0;
        let all = || !Outline::none(size).0;
        for (number, (patch, &share)) in (0..).zip(art.patches.iter().zip(&art.patch_shares)) {
            ground.coat(patch, PATCHES, ground.blobs(seed.branch("patches").numbered(number), 15, share, all()));
        }
        for (brush, share) in geography.surround().into_iter().flat_map(|own| unnamed_terrains(art, own)) {
            let own = ground.blobs(seed.branch("drawn").numbered(brush.inside.into()), 15, share, all());
            ground.coat(&brush, PATCHES, own);
        }
        ground
    }

    /// The cells that show nothing but the plain ground.
    pub fn plain(&self) -> Mask {
        !Outline(self.overlays.iter().fold(self.inlaid.clone(), |all, overlay| all | &overlay.outline.0)).touched()
    }

    pub fn into_surfaces(mut self) -> impl Iterator<Item = Surface> {
        let solid = Mask::new(self.corners.cells());
        let lowest = match &self.art.ground {
            Some(ground) => Surface::Landscape(Landscape {
                set: ground.set.clone(),
                colours: self.colours,
                corners: self.corners,
                solid,
            }),
            None => Surface::Ground,
        };
        self.overlays.order_by(|overlay| [PATCHES, LOTS, WATER].iter().position(|&layer| layer == overlay.layer));
        [lowest].into_iter().chain(self.overlays.into_iter().map(Surface::Overlay))
    }

    fn lay_water(&mut self, land: &Land, water: &Outline, roadside: &Mask) {
        let (art, Some(brush)) = (self.art, &self.art.water) else { return };
        if let Some(beach) = &art.beach {
            let sand = land.sand.0.clone() - &roadside.grown(1);
            let sand = if art.has_beach_all_round { drawable(&(sand | &water.0.grown(2))).0 } else { sand };
            self.sand = Outline(sand.clone() - &water.0).covered();
            self.inlay(beach, &sand);
        }
        if art.beach.is_some() || art.is_inlaid(brush) {
            self.inlay(brush, &water.0);
            art.deep_water
                .iter()
                .for_each(|deep| self.inlay(deep, &drawable(&(land.deep_water.0.clone() & &water.0.shrunk(2))).0));
        } else {
            self.overlays.push(Overlay { layer: WATER, brush: brush.clone(), outline: water.clone() });
        }
    }

    /// Where `water` has made way for a dam, the ground shows.
    fn lay_shores(&mut self, shores: &Grid<Colour>, water: &Outline) {
        let Some(ground) = &self.art.ground else { return };
        for inside in (1..=ground.set.colours.len() as Colour).filter(|&colour| colour != ground.inside) {
            let (brush, mut corners) = (
                Brush { inside, ..ground.clone() },
                Mask::of_values(shores.size(), shores.values(), |own| own == inside),
            );
            if self.art.water.iter().chain(&self.art.deep_water).any(|own| own.is(&brush)) {
                corners &= &water.0;
            } else if self.art.beach.iter().any(|beach| beach.is(&brush)) {
                self.sand = Outline(corners.clone()).covered();
            }
            if !corners.is_empty() {
                self.inlay(&brush, &corners);
            }
        }
    }

    /// Fields, and the bare earth of yards and landmarks.
    fn lay_lots(&mut self, built: &Built, avoided: &Mask, seed: Seed) {
        let (art, lots) = (self.art, &built.lots);
        for (crop, (fields, beds)) in art.fields.iter().zip(lots.fields.iter().zip(&lots.beds)) {
            // Its edge runs through the middle of the cells inside the fence.
            let corners = Outline::around(&(fields.clone() | beds).shrunk(1)).0;
            self.claimed |= &corners;
            self.lay(crop, LOTS, &if art.is_inlaid(crop) { corners - &self.inlaid.grown(2) } else { corners });
        }
        if let Some(earth) = &art.yard {
            let core = Outline::around(&built.landmarks.shrunk(1)).0 | &Outline::around(&lots.yards).0;
            let worn = self.blobs(seed.branch("yards"), 4, 0.45, Outline::around(&built.landmarks).0.grown(1));
            self.claimed = self.claimed.clone() | avoided | &self.inlaid;
            self.coat(earth, LOTS, worn | &core);
        }
    }

    /// Lays `brush` on `corners`, as far as that keeps it out of any cell that touches another terrain.
    fn coat(&mut self, brush: &Brush, layer: &'static str, corners: Mask) {
        let corners = self.surround.into_iter().fold(corners, |corners, (own, seed)| own.blend(brush, &corners, seed));
        if corners.is_empty() && !self.art.is_inlaid(brush) {
            return;
        }
        // Mending moves an outline by one step at most.
        self.lay(brush, layer, &rounded(&(corners.clone() - &self.claimed.grown(2))));
        self.claimed |= &corners.grown(1);
    }

    fn lay(&mut self, brush: &Brush, layer: &'static str, corners: &Mask) {
        let outline = drawable(corners);
        if self.art.is_inlaid(brush) {
            self.inlay(brush, &outline.0);
        } else if !outline.0.is_empty() {
            self.overlays.push(Overlay { layer, brush: brush.clone(), outline });
        }
    }

    /// About `share` of `corners`, in blobs about `wavelength` cells apart.
    fn blobs(&self, seed: Seed, wavelength: i32, share: f64, corners: Mask) -> Mask {
        let noise = Noise::new(seed, wavelength, 1 + u32::from(wavelength > 8));
        noise.above_among(Noise::exceeded_by(share), corners, self.lattice.origin())
    }

    pub fn inlay(&mut self, brush: &Brush, corners: &Mask) {
        let known = self.colours.iter().position(|&colour| colour == brush.inside);
        let index = known.unwrap_or(self.colours.len()) as TerrainIndex;
        self.colours.extend(known.is_none().then_some(brush.inside));
        corners.runs().for_each(|run| self.corners.0.row_mut(run).fill(index));
        self.inlaid |= corners;
    }
}
