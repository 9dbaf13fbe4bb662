//! The classes of a Tiled project. JSON states no types for the members of a class, so only these say which number is
//! an object's id and which text is a path.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::json;
use super::node::{FileNode, NodeBudget};
use super::text::decode_text;
use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::{ErrorKind, Result};
use crate::gather::Gather;

pub(super) struct MemberType {
    /// Such as `object` or `class`.
    pub kind: String,
    /// The user's class or enum, if it is one.
    pub custom_type: Option<String>,
}

pub(super) type ClassMembers = BTreeMap<String, MemberType>;

type Classes = BTreeMap<String, Rc<ClassMembers>>;

/// A project is looked for only once a file has a class that needs it.
#[derive(Default)]
pub(super) struct Projects {
    by_folder: RefCell<BTreeMap<String, Rc<Classes>>>,
    /// The classes that were asked for in vain.
    pub undefined: RefCell<BTreeSet<String>>,
}

impl Projects {
    /// The class `name` in the project nearest to `file`: in its folder or one above, as far as its path names them.
    pub fn class(
        &self,
        files: Files<'_>,
        control: &Control,
        file: &str,
        name: &str,
    ) -> Result<Option<Rc<ClassMembers>>> {
        let folder = path::folder(file);
        if !self.by_folder.borrow().contains_key(folder) {
            self.by_folder.borrow_mut().insert(folder.to_owned(), Rc::new(nearest(files, control, folder)?));
        }
        let class = self.by_folder.borrow()[folder].get(name).cloned();
        if class.is_none() {
            self.undefined.borrow_mut().insert(name.to_owned());
        }
        Ok(class)
    }
}

fn nearest(files: Files<'_>, control: &Control, folder: &str) -> Result<Classes> {
    for end in folder.rmatch_indices('/').map(|(slash, _)| slash + 1).chain([0]) {
        let file = format!("{}{}", &folder[..end], path::ANY_PROJECT);
        match files.read(&file) {
            Ok(bytes) => {
                let read = decode_text(&bytes)
                    .and_then(|text| classes(&json::parse(&text, &NodeBudget::new(files.limits, control))?));
                return read.map_err(|error| error.in_file(file));
            }
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            Err(_) => {}
        }
    }
    Ok(Classes::new())
}

fn classes(project: &FileNode<'_>) -> Result<Classes> {
    let member = |node: &FileNode<'_>| {
        Ok((node.string("name")?, MemberType { kind: node.word("type")?, custom_type: node.custom_type()? }))
    };
    let class = |node: &FileNode<'_>| {
        Ok((node.string("name")?, Rc::new(node.records("members")?.iter().map(member).try_gather()?)))
    };
    project.records("propertyTypes")?.iter().map(class).try_gather()
}
