//! The `town` settings, looked up in the art and checked.

use crate::config::TownSettings;
use crate::error::{Code, Error, Result, pointer_to};
use crate::pack::{Brush, Pack};
use crate::placing::{Piece, Source};

/// Where the copies of a piece belong, in the order in which they get to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TownRole {
    OnStreet,
    /// A spot, which is large and would find no room between the props.
    Patch,
    AroundSquare,
    Roadside,
    Yard,
    Anywhere,
    InGrove,
}

/// The `town` settings, made ready for the pieces of one config.
pub(crate) struct TownRules<'a> {
    pub(super) settings: &'a TownSettings,
    pub(super) roles: Vec<TownRole>,
    pub(super) centrepiece: Option<usize>,
    pub(super) paving: Option<Brush>,
}

impl<'a> TownRules<'a> {
    pub fn new(settings: &'a TownSettings, pack: &Pack, pieces: &[Piece]) -> Result<Self> {
        let lists =
            [("aroundSquare", &settings.around_square), ("roadside", &settings.roadside), ("yards", &settings.yards)];
        for (key, names) in lists {
            names
                .iter()
                .enumerate()
                .try_for_each(|(index, name)| pack.require_element(name, &format!("/town/{key}/{index}")).map(drop))?;
        }
        settings
            .groves
            .keys()
            .try_for_each(|name| pack.require_element(name, &pointer_to("/town/groves", name)).map(drop))?;
        let centrepiece =
            settings.centerpiece.as_ref().map(|name| pack.require_element(name, "/town/centerpiece")).transpose()?;
        if (settings.square > 0 || settings.streets) && pack.palette.path.is_none() {
            let hint = "name one with terrain.path, pathTile or the tile tag pathTile";
            return Err(Error::invalid(Code::MissingTile, "a square and streets need a road tile")
                .at("/town")
                .with_hint(hint));
        }
        let role = |piece: &Piece| match &piece.name {
            _ if piece.centre_rank.is_some() || piece.back_wall.is_some() => TownRole::Anywhere,
            _ if settings.streets && !piece.approaches.is_empty() && !piece.anchors.is_empty() => TownRole::OnStreet,
            _ if settings.streets && matches!(piece.source, Source::Spot(_)) => TownRole::Patch,
            name if settings.around_square.contains(name) => TownRole::AroundSquare,
            name if settings.roadside.contains(name) => TownRole::Roadside,
            name if settings.yards.contains(name) => TownRole::Yard,
            name if settings.groves.contains_key(name) => TownRole::InGrove,
            _ => TownRole::Anywhere,
        };
        let paving = settings.paving.as_ref().map(|name| pack.palette.brush(name, None, "/town/paving")).transpose()?;
        let centrepiece =
            centrepiece.and_then(|id| pieces.iter().position(|piece| piece.source == Source::Element(id)));
        Ok(Self { settings, roles: pieces.iter().map(role).collect(), centrepiece, paving })
    }

    /// The cells that the square and the streets take, for the automatic size.
    pub fn street_cells(&self, pieces: &[Piece]) -> f64 {
        let houses = pieces.iter().zip(&self.roles).filter(|(_, role)| **role == TownRole::OnStreet);
        let frontage: f64 = houses.map(|(house, _)| f64::from(house.copies) * f64::from(house.size.width + 3)).sum();
        let square = f64::from(self.settings.square);
        2.0 * square * square + 8.0 * frontage
    }
}
