//! One Tiled file: parsing it, and finding the files that it names.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use super::links::FileLinks;
use super::node::{FileNode, NodeBudget};
use super::project::Projects;
use super::text::decode_text;
use super::{json, xml};
use crate::assets::Files;
use crate::control::Control;
use crate::error::{Code, Error, ErrorKind, Result};
use crate::format::Tileset;
use crate::limits::within;

/// Tilesets by their files.
pub(super) type KnownTilesets = RefCell<BTreeMap<String, Arc<Tileset>>>;

/// The file that is being read, and how to treat the files that it names.
#[derive(Clone, Copy)]
pub(super) struct TiledFile<'a> {
    pub files: Files<'a>,
    pub control: &'a Control,
    pub file: &'a str,
    pub lenient: bool,
    pub known_tilesets: &'a KnownTilesets,
    pub projects: &'a Projects,
    /// Present if the paths of `file` properties are to be resolved.
    pub links: Option<&'a RefCell<FileLinks>>,
    /// What the templates would add to the map's file if every instance spelled its template out.
    pub template_bytes: &'a Cell<u64>,
}

impl TiledFile<'_> {
    /// Counts one more instance of a template, so that two small files cannot multiply into a huge map.
    pub fn count_instance(self, bytes: u64) -> Result<()> {
        self.template_bytes.update(|sum| sum.saturating_add(bytes));
        within("bytes of templates' instances", self.template_bytes.get(), self.files.limits.file_bytes)
    }

    /// For one tree.
    pub fn budget(self) -> NodeBudget {
        NodeBudget::new(self.files.limits, self.control)
    }

    /// Parses the file and hands its tree and its length to `build`. The content tells the format, not the name.
    pub fn open<T>(self, build: impl FnOnce(&FileNode<'_>, u64) -> Result<T>) -> Result<T> {
        self.control.check()?;
        let bytes = self.files.read(self.file)?;
        let built = decode_text(&bytes).and_then(|text| match text.trim_start().as_bytes().first() {
            Some(b'<') => build(&xml::parse(&text, &self.budget())?, bytes.len() as u64),
            Some(b'{' | b'[') => build(&json::parse(&text, &self.budget())?, bytes.len() as u64),
            Some(b'/') => {
                Err(Error::unreadable(Code::BadJson, "the file starts with a comment, which JSON cannot have")
                    .with_hint("remove it"))
            }
            Some(_) => Err(not_tiled("this is neither JSON nor XML".to_owned())),
            None => Err(not_tiled("the file is empty".to_owned())),
        });
        built.map_err(|error| error.in_file(self.file))
    }

    /// Hands back, as `Ok`, the fault of a named file that reading can go on without.
    pub fn forgive(self, error: Error) -> Result<Error> {
        if self.lenient && error.kind() != ErrorKind::Limit { Ok(error) } else { Err(error) }
    }
}

pub(super) fn wrong_kind(root: &FileNode<'_>, wanted: &str) -> Error {
    not_tiled(match root.get("type").and_then(FileNode::as_text).as_deref() {
        Some(found @ ("map" | "tileset" | "template" | "world")) if found != wanted => {
            format!("this is a Tiled {found}, not a {wanted}")
        }
        _ => format!("this is not a Tiled {wanted}"),
    })
}

fn not_tiled(message: String) -> Error {
    Error::unreadable(Code::NotATiledFile, message)
        .with_hint("maps are .tmj, .json or .tmx files, and tilesets .tsj, .json or .tsx files")
}
