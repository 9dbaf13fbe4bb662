//! Builds the layout `outdoors` from a config.

use std::sync::Arc;

use super::wiring::{Wiring, style};
use crate::config::Resolved;
use crate::error::Result;
use crate::layouts::outdoors::{OutdoorRules, Outdoors, Routers, Steps};
use crate::pack::Pack;
use crate::stages::Wayfinder;

pub(super) fn wire<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &'a Arc<Pack>) -> Result<Outdoors<'a>> {
    let Wiring { parts, limits, retry, .. } = *wiring;
    Ok(Outdoors {
        steps: steps(wiring, config, pack)?,
        size: wiring.given_size(config)?,
        grid: &*parts.grid,
        limits,
        retry,
    })
}

pub(super) fn steps<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &'a Arc<Pack>) -> Result<Steps<'a>> {
    let Wiring { parts, limits, retry, .. } = *wiring;
    let rules = OutdoorRules::new(config, pack, limits, &mut wiring.warnings)?;
    let routers =
        Routers { winding: parts.roads_or(&Wayfinder::Winding), straight: parts.roads_or(&Wayfinder::Straight) };
    Ok(Steps { rules, style: style(config, pack), routers, control: &retry.control })
}
