//! XML's punctuation, escapes and layout.

use super::buffer::TextBuffer;

/// A value that is written as an attribute.
pub(super) trait Attribute {
    fn write(self, out: &mut TextBuffer<'_>);
}

impl Attribute for &str {
    fn write(self, out: &mut TextBuffer<'_>) {
        escape(out, self);
    }
}

impl Attribute for &String {
    fn write(self, out: &mut TextBuffer<'_>) {
        escape(out, self);
    }
}

impl Attribute for bool {
    fn write(self, out: &mut TextBuffer<'_>) {
        out.int(self);
    }
}

impl Attribute for f64 {
    fn write(self, out: &mut TextBuffer<'_>) {
        out.number(self);
    }
}

macro_rules! integer_attributes {
    ($($integer:ty),*) => {$(
        impl Attribute for $integer {
            fn write(self, out: &mut TextBuffer<'_>) {
                out.int(self);
            }
        }
    )*};
}

integer_attributes!(i32, u32, i64);

/// Writes `text` so that it reads back the same from an attribute or from content.
pub(super) fn escape(out: &mut TextBuffer<'_>, text: &str) {
    let mut written = 0;
    for (at, character) in text.char_indices() {
        let escaped = match character {
            '&' => "&amp;",
            '<' => "&lt;",
            '>' => "&gt;",
            '"' => "&quot;",
            '\t' => "&#9;",
            '\n' => "&#10;",
            '\r' => "&#13;",
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => {
                let text: String = text.chars().take(60).collect();
                return out.refuse(format!("XML cannot hold the character {character:?} of {text:?}; write JSON"));
            }
            _ => continue,
        };
        out.raw(&text[written..at]);
        out.raw(escaped);
        written = at + character.len_utf8();
    }
    out.raw(&text[written..]);
}

/// An element that is being written. Its attributes must come before its content.
pub(super) struct XmlElement<'o, 'a> {
    out: &'o mut TextBuffer<'a>,
    depth: usize,
    content: XmlContent,
}

#[derive(PartialEq)]
enum XmlContent {
    Nothing,
    Text,
    Children,
}

pub(super) fn element<'a>(
    out: &mut TextBuffer<'a>,
    depth: usize,
    name: &str,
    fill: impl FnOnce(&mut XmlElement<'_, 'a>),
) {
    let break_line = |out: &mut TextBuffer<'_>| {
        out.relieve();
        out.raw("\n");
        (0..depth).for_each(|_| out.raw(" "));
    };
    break_line(out);
    out.raw("<");
    out.raw(name);
    let mut element = XmlElement { out, depth, content: XmlContent::Nothing };
    fill(&mut element);
    match element.content {
        XmlContent::Nothing => return out.raw("/>"),
        XmlContent::Text => {}
        XmlContent::Children => break_line(out),
    }
    out.raw("</");
    out.raw(name);
    out.raw(">");
}

impl<'a> XmlElement<'_, 'a> {
    /// An attribute whose value `write` gives, escaped already.
    pub fn put_with(&mut self, name: &str, write: impl FnOnce(&mut TextBuffer<'a>)) {
        debug_assert!(self.content == XmlContent::Nothing, "the attribute {name} comes after content");
        self.out.raw(" ");
        self.out.raw(name);
        self.out.raw("=\"");
        write(self.out);
        self.out.raw("\"");
    }

    pub fn put(&mut self, name: &str, value: impl Attribute) {
        self.put_with(name, |out| value.write(out));
    }

    pub fn put_some(&mut self, name: &str, value: Option<impl Attribute>) {
        if let Some(value) = value {
            self.put(name, value);
        }
    }

    pub fn child(&mut self, name: &str, fill: impl FnOnce(&mut XmlElement<'_, 'a>)) {
        self.begin(XmlContent::Children);
        element(self.out, self.depth + 1, name, fill);
    }

    /// Starts the text inside the element, which the caller writes and escapes.
    pub fn text(&mut self) -> &mut TextBuffer<'a> {
        self.begin(XmlContent::Text);
        self.out
    }

    fn begin(&mut self, content: XmlContent) {
        if std::mem::replace(&mut self.content, content) == XmlContent::Nothing {
            self.out.raw(">");
        }
    }
}
