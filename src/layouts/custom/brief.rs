//! What a user's layout is asked, and what it hands back.

use std::fmt;

use serde_json::Value;

use super::{Means, SceneBuilder};
use crate::config::check_map_name;
use crate::error::{Code, Error, Result};
use crate::grid::Size;
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::limits::within;
use crate::random::Random;
use crate::scene::{PortId, SceneSet};

/// A kind of map of your own. Its scenes are painted, validated and written like those of the built-in layouts.
pub trait Layout: Send + Sync {
    /// Adds the scene that has the brief's name, and then any that belong to it.
    ///
    /// If its maps have a fault, or if it gives an error with [`Error::try_again`], it is called again with other
    /// chances. Take all chance from [`Brief::random`], and a seed will always give the same maps.
    fn lay_out(&self, brief: &mut Brief<'_>) -> Result<()>;
}

/// One top-level map that a [`Layout`] is asked for.
pub struct Brief<'a> {
    custom: &'a Custom<'a>,
    order: &'a MapOrder<'a>,
    set: SceneSet,
}

impl<'a> Brief<'a> {
    /// The name of the map, or `mapFileName`. Start the names of further scenes with it, since a job may have several such maps.
    pub fn name(&self) -> &'a str {
        self.order.name
    }

    /// The config's `mapSize`, if it gives one.
    pub fn size(&self) -> Option<Size> {
        self.custom.size
    }

    /// The config's `layoutSettings`, unchecked; null if it has none.
    pub fn settings(&self) -> &'a Value {
        self.custom.settings
    }

    /// Chance for one purpose. Give each purpose a `label` of its own, and a change to one leaves the others alone.
    pub fn random(&self, label: &str) -> Random {
        self.order.seed.branch("own").stream(label)
    }

    /// An empty scene, on the config's `terrain.ground` if it has one.
    pub fn scene(&self, name: &str, size: Size) -> Result<SceneBuilder<'a>> {
        check_map_name(name)?;
        SceneBuilder::new(name, size, self.order.seed.branch("scenes").branch(name), &self.custom.means)
    }

    /// Makes `scene` a map of the job.
    pub fn add(&mut self, scene: SceneBuilder<'_>) -> Result<()> {
        let (mut scene, limits) = (scene.finish()?, self.custom.means.limits);
        if self.set.scenes.is_empty() {
            if scene.name != self.order.name {
                return Err(self.lacks_its_map());
            }
            self.order.entitle(&mut scene);
        }
        if self.set.scenes.iter().any(|other| other.name == scene.name) {
            return Err(Error::invalid(Code::BadScene, format!("two scenes are called \"{}\"", scene.name)));
        }
        self.set.scenes.push(scene);
        within("maps", self.set.scenes.len() as u64, limits.maps)?;
        within("cells", self.set.cells(), limits.cells)
    }

    /// Joins two ports of this brief's scenes both ways, each given as the name of its scene and its own name.
    pub fn link(&mut self, one: (&str, &str), other: (&str, &str)) {
        self.set.links.push([one, other].map(|(map, port)| PortId::new(map, port)));
    }

    fn lacks_its_map(&self) -> Error {
        Error::invalid(Code::BadScene, format!("the layout must add the scene \"{}\" first", self.order.name))
            .with_hint("make it with brief.scene(brief.name(), size), and pass it to brief.add")
    }
}

impl fmt::Debug for Brief<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Brief").field("name", &self.name()).finish_non_exhaustive()
    }
}

/// A user's layout with the config that names it.
pub(crate) struct Custom<'a> {
    pub layout: &'a dyn Layout,
    pub settings: &'a Value,
    pub size: Option<Size>,
    pub means: Means<'a>,
}

impl LayoutRecipe for Custom<'_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let mut brief = Brief { custom: self, order, set: SceneSet::default() };
        self.layout.lay_out(&mut brief)?;
        if brief.set.scenes.is_empty() {
            return Err(brief.lacks_its_map());
        }
        brief.set.links_by_scene()?;
        match brief.set.unlinked() {
            Some(scene) => Err(Error::invalid(
                Code::BadScene,
                format!("no links lead from \"{}\" to the scene \"{scene}\"", order.name),
            )
            .with_hint("give both a port, and pass those to brief.link")),
            None => Ok(brief.set),
        }
    }
}
