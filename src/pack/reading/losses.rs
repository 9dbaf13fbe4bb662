//! Warns of the fields of an element's file for which a generated map has no place.

use super::keywords;
use super::reader::ElementReader;
use crate::conventions::layer::PATH;
use crate::error::Code;
use crate::format::{Extras, Properties};
use crate::pack::ElementRules;
use crate::pack::flat::FlatLayer;

impl ElementReader<'_> {
    pub fn warn_of_map_losses(&mut self) {
        // The composites that come with the Reldens generator have this there, where it does not read it either.
        let others = self.map.properties.0.iter().filter(|property| property.name != "position");
        if let Some(fields) = listed(&self.map.extras, &["class"], &Properties(others.cloned().collect())) {
            let message = format!("the map's own {fields} cannot be kept; move it to a layer or an object");
            self.warn_of_file(Code::FieldNotKept, &message);
        }
    }

    pub(super) fn warn_of_layer_losses(&mut self, element: &str, flat: &FlatLayer<'_>) {
        keywords::idle_in(flat).iter().for_each(|what| self.warn(element, flat, Code::IdleKeyword, what));
        let factor = |axis| flat.lineage().filter_map(|layer| layer.extras.number(axis)).product::<f64>();
        if ["parallaxx", "parallaxy"].map(factor) != [1.0; 2] {
            let what = "has a parallax factor, which is not kept: it would move the copies off their cells";
            self.warn(element, flat, Code::FieldNotKept, what);
        }
        for group in &flat.groups {
            if let Some(fields) = listed(&group.extras, &["class", "mode"], &group.properties) {
                let message =
                    format!("the {fields} of the group \"{}\" cannot be kept; move it to its layers", group.name);
                self.warn_of_file(Code::FieldNotKept, &message);
            }
        }
        if flat.name == PATH && flat.layer.cells().is_some() {
            let others = flat.layer.properties.0.iter().filter(|property| !ElementRules::is_rule(&property.name));
            if let Some(fields) = listed(&flat.layer.extras, &["class", "mode"], &Properties(others.cloned().collect()))
            {
                let what = format!("joins the map's own path layer, so its {fields} cannot be kept");
                self.warn(element, flat, Code::FieldNotKept, &what);
            }
        }
    }
}

/// Those of the settings `names` that are set, and the first of the `properties`, as a message gives them.
fn listed(extras: &Extras, names: &[&str], properties: &Properties) -> Option<String> {
    let settings = names.iter().filter_map(|name| Some(format!("{name} \"{}\"", extras.stated(name)?)));
    let properties = properties.0.first().map(|first| match properties.0.len() {
        1 => format!("property \"{}\"", first.name),
        count => format!("property \"{}\" (one of {count})", first.name),
    });
    settings.chain(properties).reduce(|all, next| format!("{all} and {next}"))
}
