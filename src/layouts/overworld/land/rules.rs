//! The `terrain` settings of a landscape, looked up in the art and checked.

use super::bands::Bands;
use crate::config::TerrainSettings;
use crate::error::{Code, Error, Result, pointer_to};
use crate::pack::{Choice, Pack};
use crate::placing::Piece;
use crate::scene::BridgeLook;
use crate::tiling::TerrainIndex;

/// What holds for all landscapes of one config.
pub(crate) struct LandRules<'a> {
    pub(super) settings: &'a TerrainSettings,
    pub(super) bands: Bands<'a>,
    /// The terrain on which roads are cheapest and variations grow.
    pub(super) ground: TerrainIndex,
    pub(super) river: Option<TerrainIndex>,
    pub(super) bridge: Option<BridgeLook>,
    /// The terrain that must lie around roads, because their edge tiles show it.
    pub(super) roadside: Option<TerrainIndex>,
    /// For each `habitat` of a piece: the terrains on which it may stand, and how it must be reachable.
    pub(super) habitats: Vec<(Vec<TerrainIndex>, Access)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    None,
    ByRoad,
    OnFoot,
}

impl<'a> LandRules<'a> {
    /// None if the config has no bands. Gives each of `pieces` its habitat.
    pub fn new(settings: &'a TerrainSettings, pack: &'a Pack, pieces: &mut [Piece]) -> Result<Option<Self>> {
        if settings.bands.is_empty() {
            return Ok(None);
        }
        let bands = Bands::new(&settings.bands, &pack.palette)?;
        let named = |name: &Option<String>, pointer| name.as_ref().map(|name| bands.named(name, pointer)).transpose();
        let ground = named(&settings.ground, "/terrain/ground")?.map_or_else(|| bands.widest_walkable(), Ok)?;
        let river = named(&settings.river, "/terrain/river")?.or(bands.shallows());
        if settings.rivers > 0 && river.is_none() {
            let hint = "name their band with terrain.river, or make the lowest band unwalkable";
            return Err(Error::invalid(Code::BadValue, "no band is known to be water")
                .at("/terrain/rivers")
                .with_hint(hint));
        }
        let edged_road = pack.palette.path.as_ref().filter(|road| road.outside != 0 && road.has_edges());
        let roadside = edged_road.map(|road| bands.roadside_of(road)).transpose()?;
        let bridge = |name: &String| match pack.find_element(name) {
            Some(id) => Ok(BridgeLook::Element(id)),
            None => pack.palette.brush(name, None, "/terrain/bridge").map(BridgeLook::Terrain),
        };
        let bridge = settings.bridge.as_ref().map(bridge).transpose()?;
        let mut rules = Self { settings, bands, ground, river, bridge, roadside, habitats: Vec::new() };
        for name in settings.habitats.keys().filter(|name| !pack.palette.spots.contains_key(*name)) {
            pack.require_element(name, &pointer_to("/terrain/habitats", name))?;
        }
        pieces.iter_mut().try_for_each(|piece| rules.settle(piece))?;
        Ok(Some(rules))
    }

    /// The share of the map on which one can walk.
    pub fn walkable_share(&self) -> f64 {
        self.bands.terrains.iter().filter(|terrain| terrain.is_walkable).map(|terrain| terrain.share).sum()
    }

    /// The fill of the easiest band.
    pub(super) fn ground_fill(&self) -> Option<&'a Choice> {
        self.bands.fill(self.ground)
    }

    /// How far from water the ground that a road's edge tiles show can begin. Nearer than that, only a bridge goes.
    pub(super) fn shore(&self) -> i32 {
        self.roadside.map_or(0, |roadside| 1 + i32::from(roadside.abs_diff(self.river.unwrap_or(roadside))))
    }

    /// Such as `sand or grass`.
    pub(super) fn names(&self, terrains: &[TerrainIndex]) -> String {
        terrains.iter().map(|&terrain| self.bands.name(terrain)).collect::<Vec<_>>().join(" or ")
    }

    fn settle(&mut self, piece: &mut Piece) -> Result<()> {
        let pointer = pointer_to("/terrain/habitats", &piece.name);
        let names = self.settings.habitats.get(&piece.name).into_iter().flatten();
        let terrains = names.map(|name| self.bands.named(name, &pointer)).collect::<Result<Vec<_>>>()?;
        if piece.copies > 0 && !terrains.is_empty() && !terrains.iter().any(|&own| self.bands.is_walkable(own)) {
            let message = format!("the habitat {} is not walkable, so nothing can stand on it", self.names(&terrains));
            return Err(Error::invalid(Code::BadValue, message).at(pointer).with_hint("name a walkable band"));
        }
        let access = match (piece.approaches.is_empty(), piece.arrival) {
            (false, _) => Access::ByRoad,
            (true, Some(_)) => Access::OnFoot,
            (true, None) => Access::None,
        };
        let habitat = (terrains, access);
        let known = self.habitats.iter().position(|other| *other == habitat);
        piece.habitat = Some(known.unwrap_or(self.habitats.len()));
        self.habitats.extend(known.is_none().then_some(habitat));
        Ok(())
    }
}
