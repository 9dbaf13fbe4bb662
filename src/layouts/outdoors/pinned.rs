//! Copies whose place is given. The land makes way for them, and they are built before all others.

use std::sync::Arc;

use super::structures::Structure;
use crate::config::LotKind;
use crate::error::Result;
use crate::grid::{Cell, Rect};
use crate::layouts::Pin;
use crate::pack::Pack;

#[derive(Clone)]
pub(super) struct Pinned {
    /// It has one form.
    pub structure: Arc<Structure>,
    pub area: Rect,
    pub is_landmark: bool,
    pub has_road: bool,
    /// None for a house that takes the place of another, in a lot that stays.
    pub pin: Option<Pin>,
}

impl Pinned {
    /// Each takes one from the count of the first entry that has its element, and gets a lot as that one's copies do.
    pub fn all(pins: Vec<Pin>, [buildings, landmarks]: [&mut [Structure]; 2], pack: &Pack) -> Result<Vec<Self>> {
        let mut all = Vec::<Self>::new();
        for pin in pins {
            let has_it = |kind: &Structure| kind.forms.iter().any(|form| form.element == pin.element);
            let is_landmark = !buildings.iter().any(has_it) && landmarks.iter().any(has_it);
            let kinds = buildings.iter_mut().chain(&mut *landmarks).filter(|kind| has_it(kind));
            let lot = kinds.min_by_key(|kind| kind.count == 0).map(|kind| {
                kind.count = kind.count.saturating_sub(1);
                kind.lot
            });
            let structure = Structure::of_one(pin.element, lot.unwrap_or(LotKind::None), pack)?;
            let piece = &structure.forms[0].piece;
            let has_road = lot.is_some() || piece.arrival.is_some() || !piece.anchors.is_empty();
            all.push(Self { structure: structure.into(), area: pin.area, is_landmark, has_road, pin: Some(pin) });
        }
        for (pinned, pin) in all.iter().filter_map(|pinned| Some((pinned, pinned.pin.as_ref()?))) {
            let mut others = all.iter().filter_map(|other| other.pin.as_ref()).filter(|other| other.area != pin.area);
            if let Some(other) = others.find(|other| other.area.overlaps(pinned.doorstep())) {
                return Err(other.refusal(&format!("the way out of {}", pin.label)));
            }
        }
        Ok(all)
    }

    /// The cells on which its road starts, and a player comes out.
    pub fn doorstep(&self) -> Rect {
        let form = &self.structure.forms[0];
        let cells = form.piece.standing.into_iter().fold(form.approach.end.into(), Rect::union);
        if self.has_road { cells.moved(self.area.origin()) } else { Rect::default() }
    }

    /// The cells that must be dry and level.
    pub fn ground(&self) -> Rect {
        if self.has_road { self.area.union(self.doorstep()) } else { self.area }
    }

    pub fn moved(&self, by: Cell) -> Self {
        Self { area: self.area.moved(by), ..self.clone() }
    }
}
