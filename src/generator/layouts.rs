//! Builds the layout that a config asks for, with its interiors and its entities.

use std::sync::Arc;

use super::wiring::Wiring;
use super::{dungeon, outdoors, overworld};
use crate::config::{LayoutKind, Resolved};
use crate::error::Result;
use crate::layouts::LayoutRecipe;
use crate::layouts::entities::Peopled;
use crate::layouts::outdoors::Outlook;
use crate::pack::{Interiors, Pack};

pub(super) struct Wired<'a> {
    pub layout: Box<dyn LayoutRecipe + 'a>,
    /// For the outdoors.
    pub outlook: Option<Outlook>,
}

/// For any layout that is walked. The gates of an overworld are the caller's to settle.
pub(super) fn wire<'a>(
    wiring: &mut Wiring<'a>,
    config: &'a Resolved,
    pack: &'a Arc<Pack>,
    interiors: &'a Interiors,
) -> Result<Wired<'a>> {
    let mut outlook = None;
    let empty: Box<dyn LayoutRecipe + 'a> = match config.settings.layout {
        LayoutKind::Outdoors => {
            let outdoors = outdoors::wire(wiring, config, pack)?;
            outlook = Some(outdoors.steps.rules.outlook());
            Box::new(outdoors)
        }
        LayoutKind::Dungeon if config.settings.dungeon.is_planned() => {
            Box::new(dungeon::planned(wiring, config, pack)?)
        }
        LayoutKind::Dungeon => Box::new(dungeon::wire(wiring, config, pack)?),
        LayoutKind::Custom(index) => Box::new(wiring.custom(index, config, pack)?),
        _ => Box::new(overworld::wire(wiring, config, pack)?),
    };
    let outside = Peopled { empty, population: wiring.population(config, "", pack)? };
    let layout: Box<dyn LayoutRecipe + 'a> = match config.interiors {
        true => Box::new(overworld::with_interiors(wiring, outside, interiors)?),
        false => Box::new(outside),
    };
    Ok(Wired { layout, outlook })
}
