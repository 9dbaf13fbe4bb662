//! The steps that make one overworld map.

use super::catalogue::Catalogue;
use super::groundwork::{BareMap, Groundwork};
use super::placer::{Arrangement, Placer};
use super::road_planner::RoadPlanner;
use super::sizer::{Packing, Sizer};
use super::writer::{SceneWriter, Settled};
use crate::error::Result;
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::scene::SceneSet;

/// The steps for the maps of one config, in their order.
pub(crate) struct Overworld<'a> {
    pub catalogue: Catalogue<'a>,
    pub sizer: Sizer<'a>,
    pub groundwork: Groundwork<'a>,
    pub placer: Placer<'a>,
    pub roads: RoadPlanner<'a>,
    pub writer: SceneWriter<'a>,
}

impl LayoutRecipe for Overworld<'_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let mut scene = self.sizer.fit(&self.catalogue.pieces, &[], |attempt| {
            let map = self.groundwork.prepare(attempt, order.gates, order.seed)?;
            let arranged = self.placer.nothing_yet(&map);
            self.writer.write(order.name, &self.catalogue, &self.settle(attempt.packing, map, arranged)?, None)
        })?;
        order.entitle(&mut scene);
        Ok(scene.into())
    }
}

impl Overworld<'_> {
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
