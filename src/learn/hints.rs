//! The objects that a user draws in a sample to settle something.

use crate::format::Object;
use crate::grid::Rect;

pub(super) struct Hint {
    pub kind: HintKind,
    pub name: String,
    pub area: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HintKind {
    Element,
    Terrain,
    Ignore,
    Door,
}

const CLASSES: [(&str, HintKind); 4] = [
    ("element", HintKind::Element),
    ("terrain", HintKind::Terrain),
    ("ignore", HintKind::Ignore),
    ("door", HintKind::Door),
];

impl HintKind {
    /// By its class, or by its name if it has none.
    pub fn of(object: &Object) -> Option<Self> {
        let word = if object.class.is_empty() { &object.name } else { &object.class };
        CLASSES.iter().find(|own| word.eq_ignore_ascii_case(own.0)).map(|own| own.1)
    }
}

/// A door that says where it leads is the game's as well.
pub(super) fn is_only_a_hint(object: &Object) -> bool {
    HintKind::of(object).is_some_and(|kind| kind != HintKind::Door || object.properties.0.is_empty())
}

/// The class of a hint from which that of `object` differs by one slip of the finger.
pub(super) fn class_meant_by(object: &Object) -> Option<&'static str> {
    let class = object.class.to_lowercase();
    CLASSES.iter().map(|own| own.0).find(|own| own.len() > 4 && strsim::damerau_levenshtein(own, &class) == 1)
}
