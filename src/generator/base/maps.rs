//! The base map so far, and the maps that its doors lead to.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::super::proof::subject;
use crate::base::{BaseMap, Linked, doors_of};
use crate::compose::Composed;
use crate::control::Control;
use crate::error::Result;
use crate::format::Map;
use crate::validate::{Fault, Subject, faults_with_base};

pub(super) struct Maps<'a> {
    pub name: String,
    pub base: BaseMap<'a>,
    pub linked: Linked,
    /// The interiors of new houses, by name. They take the place of any that was read.
    pub made: BTreeMap<String, Composed>,
}

impl Maps<'_> {
    /// The names of all maps that doors lead to from `base`, the nearest first, if there were these `new` ones too.
    pub fn behind(&self, base: &Map, new: &[Composed]) -> Vec<String> {
        let (mut seen, mut names) = (BTreeSet::from([self.name.clone()]), Vec::new());
        let mut pending = VecDeque::from(doors_of(base));
        while let Some(name) = pending.pop_front() {
            if seen.insert(name.clone()) {
                pending.extend(self.subject(&name, new).into_iter().flat_map(|own| doors_of(own.map)));
                names.push(name);
            }
        }
        names
    }

    /// The faults of `base` and of all that lies behind its doors.
    pub fn faults(&self, base: &Map, new: &[Composed], control: &Control) -> Result<Vec<Fault>> {
        let (first, names) = (Subject { name: &self.name, map: base, claims: None }, self.behind(base, new));
        let others = names.iter().filter_map(|name| self.subject(name, new));
        faults_with_base(&[first].into_iter().chain(others).collect::<Vec<_>>(), control)
    }

    fn subject<'s>(&'s self, name: &'s str, new: &'s [Composed]) -> Option<Subject<'s>> {
        let made = new.iter().find(|own| own.map.name == name).or_else(|| self.made.get(name));
        let read =
            || self.linked.0.get(name)?.as_ref().ok().map(|(file, _)| Subject { name, map: &file.map, claims: None });
        made.map(subject).or_else(read)
    }
}
