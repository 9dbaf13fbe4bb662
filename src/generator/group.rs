//! The top-level maps of a job, each with a layout of its own, in groups that links tie together.

use rayon::prelude::*;

use crate::config::MapInformation;
use crate::error::Result;
use crate::layouts::{Gate, LayoutRecipe, MapOrder};
use crate::random::Seed;
use crate::scene::{PortId, SceneSet};

/// Maps that are proven together.
pub(super) struct Group<'a> {
    /// Play starts on the first.
    pub members: Vec<Member<'a>>,
    pub links: Vec<[PortId; 2]>,
    /// In a world, no member is laid out anew for the sake of another.
    pub is_world: bool,
}

/// One top-level map.
pub(super) struct Member<'a> {
    pub layout: &'a dyn LayoutRecipe,
    pub map: &'a MapInformation,
    pub gates: Vec<Gate>,
    pub seed: Seed,
}

impl<'a> From<Member<'a>> for Group<'a> {
    fn from(member: Member<'a>) -> Self {
        Self { members: vec![member], links: Vec::new(), is_world: false }
    }
}

impl Member<'_> {
    /// Its try `number`, from 0.
    pub fn lay_out(&self, number: u32) -> Result<SceneSet> {
        let (name, title) = (&self.map.map_name, self.map.map_title.as_deref());
        self.layout.lay_out(&MapOrder {
            name,
            title,
            seed: self.seed.numbered(number.into()),
            gates: &self.gates,
            linked: None,
        })
    }
}

/// `work` for each index below `count`, side by side. Of several errors it is the first, whichever thread met it.
pub(super) fn each<T: Send>(count: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
    if count == 1 {
        // A lone map should not pay for starting threads.
        return Ok(vec![work(0)?]);
    }
    (0..count).into_par_iter().map(&work).collect::<Vec<_>>().into_iter().collect()
}
