//! Settings that Tiled keeps and that have no field of their own, such as parallax or a layer's lock.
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

    pub fn number(&self, name: &str) -> Option<f64> {
        match self.get(name)? {
            Extra::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Those of `names` that hold a text which is not empty.
    pub fn only(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|(name, _)| names.contains(name) && self.stated(name).is_some()).cloned().collect())
    }

    pub fn set(&mut self, name: &'static str, extra: Extra) {
        self.0.retain(|(key, _)| *key != name);
        self.0.push((name, extra));
    }

    /// A text that is not empty.
    pub fn stated(&self, name: &str) -> Option<&str> {
        self.text(name).filter(|text| !text.is_empty())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Extra::Text(text) => Some(text),
            _ => None,
        }
    }
}
