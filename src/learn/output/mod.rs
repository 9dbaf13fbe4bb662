//! The files of the learned art, and their folder.

mod contact_sheet;
mod element;
mod folder;
mod report;
mod shelf;

pub(super) use contact_sheet::contact_sheet;
pub(super) use element::element_file;
pub(super) use folder::write_to;
pub(super) use report::report;
pub(super) use shelf::{Shelf, json_text};
