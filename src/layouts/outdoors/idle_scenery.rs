//! Finds the entries of `scatter` that no seed has a place for.

use super::rules::OutdoorRules;
use super::scatter_rules::Scatter;
use super::structures::Structure;
use crate::config::{Biome, Climate, Edge, Feature, Height, LotKind, Plan, Resolved, Wish};
use crate::error::{Code, Warning, pointer_to};

impl OutdoorRules<'_> {
    /// A preset has entries for every kind of land, so only those of the config itself are warned of.
    pub(super) fn scenery_without_a_place(&self, config: &Resolved) -> Vec<Warning> {
        let warning = |Scatter { name, settings, .. }: &Scatter<'_>| {
            let key = match () {
                () if !settings.biomes.iter().any(|&biome| self.can_have(biome)) => "biomes",
                () if !settings.near.is_empty() && !settings.near.iter().any(|&near| self.can_show(near)) => "near",
                () if settings.height == Some(Height::High) && self.land.cliffs <= 0.0 => "height",
                () if !self.is_endless
                    && !settings.climates.is_empty()
                    && !settings.climates.contains(&Climate::Mild) =>
                {
                    "climates"
                }
                () => return None,
            };
            let pointer = format!("{}/{key}", pointer_to("/scatter", name));
            let message = format!("no map of this config has such a place, so \"{name}\" is never planted");
            config.gives(&pointer).then(|| Warning::new(Code::UnmetWish, message).at(pointer))
        };
        self.scatter.iter().filter_map(warning).collect()
    }

    fn can_have(&self, biome: Biome) -> bool {
        let has_sea =
            self.waters.as_ref().is_none_or(|waters| !waters.coast.is_empty()) || self.land.edge == Edge::Water;
        match biome {
            Biome::Meadow | Biome::Forest => true,
            Biome::Water => self.can_have_water() || self.land.lakes + self.land.brooks > 0.0,
            Biome::Sea => has_sea,
            Biome::Desert => self.is_endless && self.art.beach.is_some(),
            Biome::Beach => has_sea && self.art.beach.is_some(),
            Biome::Garden => self.builds(|kind| kind.lot == LotKind::Garden),
            Biome::Yard => self.builds(|kind| matches!(kind.lot, LotKind::Yard | LotKind::Field)),
            Biome::Field => self.builds(|kind| kind.lot == LotKind::Field),
            Biome::Green => self.plans.contains(&Plan::Green),
            Biome::Square => self.plans.iter().any(|plan| matches!(plan, Plan::Crossroads | Plan::Walled)),
        }
    }

    fn can_show(&self, feature: Feature) -> bool {
        match feature {
            Feature::Land | Feature::Road => true,
            Feature::Water => self.can_have(Biome::Water) || self.can_have(Biome::Sea),
            Feature::Forest => self.land.forest.is_some(),
            Feature::Cliff => self.land.cliffs > 0.0 || self.land.edge == Edge::Cliff,
            Feature::Building | Feature::Junction => !self.plans.is_empty(),
            Feature::Square => self.can_have(Biome::Square),
            Feature::Centerpiece => {
                self.can_have(Biome::Square) && !self.centrepieces.is_empty()
                    || self.can_have(Biome::Green) && !self.on_green.is_empty()
            }
            Feature::Gate => self.can_have(Biome::Garden) && !self.art.fences.is_empty(),
            Feature::Wall => {
                self.plans.contains(&Plan::Walled)
                    || self.builds(|kind| kind.lot != LotKind::None) && !self.art.fences.is_empty()
            }
            Feature::Dock => self.builds(|kind| kind.wish == Wish::Water),
            Feature::Landmark => !self.landmarks.is_empty(),
        }
    }

    fn builds(&self, test: impl Fn(&Structure) -> bool) -> bool {
        self.structures().any(|kind| kind.count > 0 && test(kind))
    }
}
