//! The class and properties of a layer that the layers of several elements become.

use std::collections::BTreeMap;

use crate::conventions::layer;
use crate::error::{Code, Warning};
use crate::format::{Extras, Properties};
use crate::pack::ElementRules;

/// Each setting is that of the first layer which has it.
#[derive(Default)]
pub(super) struct SharedSettings {
    pub properties: Properties,
    pub extras: Extras,
    /// Of each property, by its name.
    positions: BTreeMap<String, usize>,
    /// The first setting for which a later layer had another value.
    disputed: Option<String>,
}

impl SharedSettings {
    pub fn join(&mut self, properties: &Properties, extras: &Extras) {
        for property in properties {
            match self.positions.get(&property.name) {
                None => {
                    self.positions.insert(property.name.clone(), self.properties.0.len());
                    self.properties.0.push(property.clone());
                }
                Some(&known) if self.properties.0[known].value == property.value => {}
                Some(_) if ElementRules::is_rule(&property.name) => {}
                Some(_) => drop(self.disputed.get_or_insert_with(|| format!("property \"{}\"", property.name))),
            }
        }
        for (name, extra) in &extras.0 {
            match self.extras.get(name) {
                None => self.extras.set(name, extra.clone()),
                Some(known) if *name == "class" && known != extra => drop(self.disputed.get_or_insert("class".into())),
                Some(_) => {}
            }
        }
    }

    /// The properties of doors and return points differ by design, and have had their effect by now.
    pub fn warning(&self, name: &str) -> Option<Warning> {
        let is_of_doors = name.contains(layer::CHANGE_POINTS) || name.contains(layer::RETURN_POINT);
        let disputed = self.disputed.as_ref().filter(|_| !is_of_doors)?;
        let message = format!(
            "the elements' layers \"{name}\" become one, so only one value of their {disputed} is kept; \
             give them different names"
        );
        Some(Warning::new(Code::FieldNotKept, message))
    }
}
