//! The entries of `themes`, looked up in the art.

use std::collections::BTreeMap;

use super::super::props::{Placement, Prop};
use crate::config::{Amount, CompanionSide, CoverShape, Names, PieceSettings, Place, ThemeSettings};
use crate::error::{Code, Error, Result, nearest, pointer_to};
use crate::gather::Gather;
use crate::grid::{Direction, Size};
use crate::pack::{Brush, Pack};
use crate::placing::StandingRoom;

pub(in super::super) struct Themes(BTreeMap<String, Theme>);

pub(in super::super) struct Theme {
    pub size: Option<Size>,
    /// Each with the terrains of which a room draws one.
    pub(super) covers: Vec<(CoverShape, Vec<Brush>)>,
    /// The first is the main feature.
    pub pieces: Vec<Piece>,
}

pub(in super::super) struct Piece {
    /// Each copy is one of these.
    pub(super) kinds: Vec<Prop>,
    pub(super) place: Place,
    pub(super) count: Amount,
    pub(super) gap: Option<i32>,
    /// Its room has an aisle down the middle, which rows keep off.
    pub(super) flanks_an_aisle: bool,
    pub(super) companions: Vec<Companion>,
}

pub(super) struct Companion {
    pub kinds: Vec<Prop>,
    pub sides: &'static [Direction],
    pub count: Amount,
    pub gap: i32,
}

impl Themes {
    pub fn new(settings: &BTreeMap<String, ThemeSettings>, pack: &Pack, room: StandingRoom) -> Result<Self> {
        let art = Art { pack, room };
        let theme = |(name, settings): (&String, &ThemeSettings)| {
            Ok((name.clone(), art.theme(settings, &pointer_to("/themes", name))?))
        };
        settings.iter().map(theme).try_gather().map(Self)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Result<&Theme> {
        self.0.get(name).ok_or_else(|| {
            let hint = match nearest(name, self.names()) {
                Some(near) => format!("the nearest is \"{near}\""),
                None => "write it under `themes`, or start from the preset crypt, which has some".to_owned(),
            };
            Error::invalid(Code::BadGraph, format!("there is no theme \"{name}\"")).with_hint(hint)
        })
    }
}

struct Art<'a> {
    pack: &'a Pack,
    room: StandingRoom,
}

impl Art<'_> {
    fn theme(&self, settings: &ThemeSettings, pointer: &str) -> Result<Theme> {
        let covers = settings.floor.iter().enumerate().map(|(number, cover)| {
            let brush = |name: &String| self.pack.palette.brush(name, None, &format!("{pointer}/floor/{number}/tiles"));
            Ok((cover.shape, cover.tiles.all().iter().map(brush).collect::<Result<_>>()?))
        });
        let has_aisle = settings.floor.iter().any(|cover| cover.shape == CoverShape::Aisle);
        let pieces = settings
            .pieces
            .iter()
            .enumerate()
            .map(|(number, piece)| self.piece(piece, has_aisle, &format!("{pointer}/pieces/{number}")));
        let size = settings.size.map(|[width, height]| Size::new(width.into(), height.into()));
        Ok(Theme { size, covers: covers.collect::<Result<_>>()?, pieces: pieces.collect::<Result<_>>()? })
    }

    fn piece(&self, settings: &PieceSettings, flanks_an_aisle: bool, pointer: &str) -> Result<Piece> {
        let count = |count: Option<Amount>, pointer: &str| {
            count.unwrap_or(Amount::Exactly(1)).checked(&format!("{pointer}/count"))
        };
        let companions = settings.with.iter().enumerate().map(|(number, companion)| {
            let pointer = format!("{pointer}/with/{number}");
            let sides: &[Direction] = match companion.side {
                CompanionSide::North => &[Direction::Up],
                CompanionSide::South => &[Direction::Down],
                CompanionSide::East => &[Direction::Right],
                CompanionSide::West => &[Direction::Left],
                CompanionSide::Flanks => &[Direction::Left, Direction::Right],
            };
            let (kinds, count) = (self.kinds(&companion.element, &pointer)?, count(companion.count, &pointer)?);
            Ok(Companion { kinds, sides, count, gap: companion.gap.into() })
        });
        let kinds = self.kinds(&settings.element, pointer)?;
        let place = settings.place.unwrap_or(match kinds[0].placement {
            Placement::Hung => Place::Back,
            Placement::Paired | Placement::Heaped => Place::Walls,
            Placement::Strewn => Place::Anywhere,
        });
        let (count, gap) = (count(settings.count, pointer)?, settings.gap.map(i32::from));
        Ok(Piece { kinds, place, count, gap, flanks_an_aisle, companions: companions.collect::<Result<_>>()? })
    }

    fn kinds(&self, names: &Names, pointer: &str) -> Result<Vec<Prop>> {
        let prop = |name: &String| {
            let id = self.pack.require_element(name, &format!("{pointer}/element"))?;
            Prop::new(id, self.pack.element(id), 1.0, self.room)
        };
        names.all().iter().map(prop).collect()
    }
}
