//! Settings that Tiled keeps and that generating never looks at, such as parallax or a layer's lock.
//!
//! Each has one name in both of Tiled's formats, so they are carried from reader to writer by that name.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras(pub Vec<(&'static str, Extra)>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Extra {
    Text(String),
    Number(f64),
    Flag(bool),
    /// An object in JSON, a child element in XML.
    Group(Extras),
}

impl Extras {
    pub fn get(&self, name: &str) -> Option<&Extra> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, extra)| extra)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Extra::Text(text) => Some(text),
            _ => None,
        }
    }
}
