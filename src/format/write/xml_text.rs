//! XML's punctuation, escapes and layout.

use super::output::Output;

/// A value that is written as an attribute.
pub(super) trait Attribute {
    fn write(self, out: &mut Output<'_>);
}

impl Attribute for &str {
    fn write(self, out: &mut Output<'_>) {
        escape(out, self);
    }
}

impl Attribute for &String {
    fn write(self, out: &mut Output<'_>) {
        escape(out, self);
    }
}

impl Attribute for bool {
    fn write(self, out: &mut Output<'_>) {
        out.int(self);
    }
}

impl Attribute for f64 {
    fn write(self, out: &mut Output<'_>) {
        out.number(self);
    }
}

macro_rules! integer_attributes {
    ($($integer:ty),*) => {$(
        impl Attribute for $integer {
            fn write(self, out: &mut Output<'_>) {
                out.int(self);
            }
        }
    )*};
}

integer_attributes!(i32, u32, i64);

/// Writes `text` so that it reads back the same from an attribute or from content.
pub(super) fn escape(out: &mut Output<'_>, text: &str) {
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
pub(super) struct Element<'o, 'a> {
    out: &'o mut Output<'a>,
    depth: usize,
    content: Content,
}

#[derive(PartialEq)]
enum Content {
    Nothing,
    Text,
    Children,
}

pub(super) fn element<'a>(out: &mut Output<'a>, depth: usize, name: &str, fill: impl FnOnce(&mut Element<'_, 'a>)) {
    let break_line = |out: &mut Output<'_>| {
        out.relieve();
        out.raw("\n");
        (0..depth).for_each(|_| out.raw(" "));
    };
    break_line(out);
    out.raw("<");
    out.raw(name);
    let mut element = Element { out, depth, content: Content::Nothing };
    fill(&mut element);
    match element.content {
        Content::Nothing => return out.raw("/>"),
        Content::Text => {}
        Content::Children => break_line(out),
    }
    out.raw("</");
    out.raw(name);
    out.raw(">");
}

impl<'a> Element<'_, 'a> {
    /// An attribute whose value `write` gives, escaped already.
    pub fn put_with(&mut self, name: &str, write: impl FnOnce(&mut Output<'a>)) {
        debug_assert!(self.content == Content::Nothing, "the attribute {name} comes after content");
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

    pub fn child(&mut self, name: &str, fill: impl FnOnce(&mut Element<'_, 'a>)) {
        self.begin(Content::Children);
        element(self.out, self.depth + 1, name, fill);
    }

    /// Starts the text inside the element, which the caller writes and escapes.
    pub fn text(&mut self) -> &mut Output<'a> {
        self.begin(Content::Text);
        self.out
    }

    fn begin(&mut self, content: Content) {
        if std::mem::replace(&mut self.content, content) == Content::Nothing {
            self.out.raw(">");
        }
    }
}
