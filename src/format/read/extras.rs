//! Which settings of each part of a file are carried along, and their types, which XML does not state.

use self::SettingType::{Flag, Group, Number, Text};
use super::node::FileNode;
use crate::error::Result;
use crate::format::{Extra, Extras};

pub(super) enum SettingType {
    Text,
    Number,
    Flag,
    Group(Table),
}

type Table = &'static [(&'static str, SettingType)];

const EDITOR_SETTINGS: Table = &[
    ("chunksize", Group(&[("width", Number), ("height", Number)])),
    ("export", Group(&[("target", Text), ("format", Text)])),
];

pub(super) const MAP: Table = &[
    ("class", Text),
    ("renderorder", Text),
    ("tiledversion", Text),
    ("parallaxoriginx", Number),
    ("parallaxoriginy", Number),
    ("editorsettings", Group(EDITOR_SETTINGS)),
];

pub(super) const LAYER: Table = &[
    ("class", Text),
    ("locked", Flag),
    ("mode", Text),
    ("parallaxx", Number),
    ("parallaxy", Number),
    ("color", Text),
    ("draworder", Text),
    ("repeatx", Flag),
    ("repeaty", Flag),
];

pub(super) const OBJECT: Table = &[("opacity", Number)];

pub(super) const TEXT_STYLE: Table = &[
    ("fontfamily", Text),
    ("pixelsize", Number),
    ("wrap", Flag),
    ("color", Text),
    ("bold", Flag),
    ("italic", Flag),
    ("underline", Flag),
    ("strikeout", Flag),
    ("kerning", Flag),
    ("halign", Text),
    ("valign", Text),
];

pub(super) const TILESET: Table = &[
    ("class", Text),
    ("backgroundcolor", Text),
    ("objectalignment", Text),
    ("tilerendersize", Text),
    ("fillmode", Text),
    ("grid", Group(&[("orientation", Text), ("width", Number), ("height", Number)])),
    ("editorsettings", Group(EDITOR_SETTINGS)),
];

/// Defaults that JSON states and XML leaves out. Keeping neither makes the two read alike.
const IMPLIED: [(&str, &str); 3] = [("mode", "normal"), ("renderorder", "right-down"), ("draworder", "topdown")];

pub(super) fn read(node: &FileNode<'_>, table: Table) -> Result<Extras> {
    let mut extras = Vec::new();
    for (key, kind) in table {
        let extra = match kind {
            Text => node.text(key)?.filter(|text| !IMPLIED.contains(&(key, text))).map(Extra::Text),
            Number => node.number(key)?.map(Extra::Number),
            Flag => node.flag(key)?.map(Extra::Flag),
            Group(members) => node.record(key)?.map(|group| read(group, members)).transpose()?.map(Extra::Group),
        };
        extras.extend(extra.map(|extra| (*key, extra)));
    }
    Ok(Extras(extras))
}
