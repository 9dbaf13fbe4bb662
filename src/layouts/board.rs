//! What the layouts of both board games are given, and the keys that they read alike.

use serde_json::{Value, json};

use super::board_symbols::BoardSymbols;
use crate::assets::Files;
use crate::config::{DictionarySetting, ViewSetting};
use crate::control::Control;
use crate::conventions;
use crate::error::{Code, Error, ErrorKind, Result, Warning};
use crate::format::decode_text;
use crate::games::{Dictionary, english};
use crate::grid::Rect;
use crate::random::Seed;
use crate::scene::{Scene, Style, Surface};

/// The job of drawing one position.
#[derive(Clone, Copy)]
pub(crate) struct BoardJob<'a> {
    pub name: &'a str,
    /// The config's own seed, unbranched: a record must give the same game under any map name.
    pub seed: Seed,
    pub style: &'a Style,
    pub files: Files<'a>,
    pub control: &'a Control,
}

impl BoardJob<'_> {
    /// The scene of `symbols`, for the game called `kind`, whose pieces are on the layers `of_pieces`.
    pub(super) fn scene(&self, kind: &str, symbols: BoardSymbols<'_>, of_pieces: &[&str]) -> Result<Scene> {
        let size = symbols.size();
        self.files.limits.check_map(size.width as u64, size.height as u64)?;
        let mut scene = Scene::new(self.name, size, self.style);
        scene.properties.push(conventions::BOARD, kind);
        scene.lay(Surface::Board(symbols.into_layers(of_pieces)), Seed::default());
        Ok(scene)
    }

    /// Parses a text file. The two codes are for a file that cannot be opened, and for one that is not text.
    pub(super) fn read<T>(
        &self,
        file: &str,
        [unopened, malformed]: [Code; 2],
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        let bytes = self.files.read(file).map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::Io => error.with_code(unopened),
            _ => error,
        })?;
        let text = decode_text(&bytes).map_err(|error| error.with_code(malformed));
        text.and_then(|text| parse(&text)).map_err(|error| error.in_file(file))
    }

    /// `key` is the pointer of the game's settings, here and below.
    pub(super) fn dictionary(&self, setting: Option<&DictionarySetting>, key: &str) -> Result<Dictionary> {
        match setting {
            None | Some(DictionarySetting::BuiltIn(_)) if !english::is_there() => Err(Error::new(
                ErrorKind::NotFound,
                Code::WordListNotLoaded,
                "the English word list has not been loaded",
            )),
            None | Some(DictionarySetting::BuiltIn(true)) => Ok(Dictionary::english()),
            Some(DictionarySetting::BuiltIn(false)) => Ok(Dictionary::anything()),
            Some(DictionarySetting::File(file)) => self
                .read(file, [Code::DictionaryFileNotFound, Code::MalformedDictionaryFile], Dictionary::parse)
                .map_err(|error| error.at(format!("{key}/dictionary"))),
        }
    }
}

/// Who is looking: a seat from 0, or someone who may see everything.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewer(pub Option<usize>);

impl Viewer {
    pub fn new(setting: Option<ViewSetting>, seats: usize, key: &str) -> Result<Self> {
        match setting {
            Some(ViewSetting::Seat(seat)) if (1..=seats).contains(&usize::from(seat)) => {
                Ok(Self(Some(usize::from(seat) - 1)))
            }
            Some(ViewSetting::Seat(seat)) => Err(Error::invalid(Code::UnknownSeat, format!("there is no seat {seat}"))
                .at(format!("{key}/view"))
                .with_hint(format!("use 1 to {seats}, or \"all\""))),
            Some(ViewSetting::Everything(_)) | None => Ok(Self(None)),
        }
    }

    /// Whether the secrets of `seat` may be shown.
    pub fn knows(self, seat: usize) -> bool {
        self.0.is_none_or(|own| own == seat)
    }

    pub fn to_json(self) -> Value {
        self.0.map_or(json!("all"), |seat| json!(seat + 1))
    }

    /// A rack or a bank: its size, and its letters if they may be shown.
    pub fn hand(self, seat: usize, count: usize, letters: Option<String>) -> Value {
        without_nulls(json!({"count": count, "letters": letters.filter(|_| self.knows(seat))}))
    }
}

/// How many of the `recorded` moves to replay.
pub(super) fn moves_to_replay(up_to: Option<u32>, recorded: usize, key: &str, warnings: &mut Vec<Warning>) -> usize {
    let wanted = up_to.map_or(recorded, |moves| moves as usize);
    if wanted > recorded {
        let message = format!("the game has only {recorded} moves, so its last position is shown");
        warnings.push(Warning::new(Code::PastLastMove, message).at(format!("{key}/upTo")));
    }
    wanted.min(recorded)
}

/// Where a grid lies on the map, for a client that turns clicks into squares.
pub(super) fn grid_json(area: Rect) -> Value {
    json!({"x": area.x, "y": area.y, "width": area.width, "height": area.height})
}

/// An object with the members of both.
pub(super) fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(members), Value::Object(more)) = (&mut object, more) {
        members.extend(more);
    }
    object
}

pub(super) fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, member| !member.is_null());
    }
    object
}

/// How any game stands, with its seats counted from 1.
pub(super) fn outcome_json(scores: &[i64], to_move: Option<usize>, winners: impl IntoIterator<Item = usize>) -> Value {
    let winners: Vec<_> = winners.into_iter().map(|seat| seat + 1).collect();
    json!({"scores": scores, "turn": to_move.map(|seat| seat + 1), "finished": to_move.is_none(), "winners": winners})
}
