//! The steps that make one overworld map.

use super::catalogue::Catalogue;
use super::groundwork::{BareMap, Groundwork};
use super::placer::{Arrangement, Placer};
use super::road_planner::RoadPlanner;
use super::sizer::{Packing, Sizer};
use super::writer::{SceneWriter, Settled};
use crate::error::Result;
use crate::layouts::Gate;
use crate::random::Seed;
use crate::scene::Scene;

/// The steps for the maps of one config, in their order.
pub(crate) struct Overworld<'a> {
    pub catalogue: Catalogue<'a>,
    pub sizer: Sizer<'a>,
    pub groundwork: Groundwork<'a>,
    pub placer: Placer<'a>,
    pub roads: RoadPlanner<'a>,
    pub writer: SceneWriter<'a>,
}

impl Overworld<'_> {
    /// One map with `gates` in its edge.
    pub(super) fn lay_out(&self, name: &str, gates: &[Gate], seed: Seed) -> Result<Scene> {
        self.sizer.fit(&self.catalogue.pieces, &[], |attempt| {
            let map = self.groundwork.prepare(attempt, gates, seed)?;
            let arranged = self.placer.nothing_yet(&map);
            self.writer.write(name, &self.catalogue, &self.settle(attempt.packing, map, arranged)?, None)
        })
    }

    /// Places every copy, and routes the roads.
    pub(super) fn settle<'s>(
        &'s self,
        packing: Packing,
        mut map: BareMap<'s>,
        mut arranged: Arrangement<'s>,
    ) -> Result<Settled<'s>> {
        let mut backlog = self.placer.plan(&self.catalogue, packing, &mut map, &mut arranged)?;
        backlog.place_before_roads(&mut map, &mut arranged)?;
        let network = self.roads.route(&self.catalogue, &mut map, &mut arranged)?;
        backlog.place_the_rest(&mut map, &mut arranged)?;
        Ok(Settled { map, arranged, network })
    }
}
