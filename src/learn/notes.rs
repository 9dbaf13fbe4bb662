//! What was left out or guessed, and why.

use crate::format::Image;

pub(super) struct Note {
    /// It starts a sentence.
    pub what: String,
    pub why: String,
    /// With its caption on the contact sheet.
    pub picture: Option<(Image, String)>,
}

#[derive(Default)]
pub(super) struct Notes {
    pub left_out: Vec<Note>,
    pub unsure: Vec<Note>,
}

impl Notes {
    pub fn leave_out(&mut self, what: impl Into<String>, why: impl Into<String>) {
        self.left_out.push(Note { what: what.into(), why: why.into(), picture: None });
    }

    pub fn doubt(&mut self, what: impl Into<String>, why: impl Into<String>) {
        self.unsure.push(Note { what: what.into(), why: why.into(), picture: None });
    }
}
