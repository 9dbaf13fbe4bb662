//! JSON's punctuation and layout.

use super::buffer::TextBuffer;

/// A value that is written as one JSON token.
pub(super) trait JsonScalar {
    fn write(self, out: &mut TextBuffer<'_>);
}

impl JsonScalar for &str {
    #[inline]
    fn write(self, out: &mut TextBuffer<'_>) {
        if self.bytes().fold(false, |special, byte| special | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
            return out.json(self);
        }
        out.raw("\"");
        out.raw(self);
        out.raw("\"");
    }
}

impl JsonScalar for &String {
    #[inline]
    fn write(self, out: &mut TextBuffer<'_>) {
        self.as_str().write(out);
    }
}

impl JsonScalar for bool {
    #[inline]
    fn write(self, out: &mut TextBuffer<'_>) {
        if self { out.raw("true") } else { out.raw("false") }
    }
}

impl JsonScalar for f64 {
    #[inline]
    fn write(self, out: &mut TextBuffer<'_>) {
        out.number(self);
    }
}

macro_rules! integer_tokens {
    ($($integer:ty),*) => {$(
        impl JsonScalar for $integer {
            #[inline]
            fn write(self, out: &mut TextBuffer<'_>) {
                out.int(self);
            }
        }
    )*};
}

integer_tokens!(u8, i32, u32, i64);

/// Where the members of an object or an array go.
#[derive(Clone, Copy)]
pub(super) enum Spacing {
    OneLine,
    /// A line for each, inside this many other objects and arrays.
    Lines(usize),
}

impl Spacing {
    fn inner(self) -> Self {
        match self {
            Self::OneLine => Self::OneLine,
            Self::Lines(depth) => Self::Lines(depth + 1),
        }
    }

    #[inline]
    fn break_line(self, out: &mut TextBuffer<'_>) {
        if let Self::Lines(depth) = self {
            out.relieve();
            out.raw("\n");
            (0..depth).for_each(|_| out.raw(" "));
        }
    }
}

/// An object that is being written.
pub(super) struct JsonObject<'o, 'a> {
    out: &'o mut TextBuffer<'a>,
    /// The layout of the values.
    inner: Spacing,
    empty: bool,
}

#[inline]
pub(super) fn record<'a>(out: &mut TextBuffer<'a>, layout: Spacing, fill: impl FnOnce(&mut JsonObject<'_, 'a>)) {
    out.raw("{");
    fill(&mut JsonObject { out, inner: layout.inner(), empty: true });
    layout.break_line(out);
    out.raw("}");
}

/// Writes an array. `write` is given the layout that an item has if it too takes several lines.
#[inline]
pub(super) fn array<'a, T>(
    out: &mut TextBuffer<'a>,
    layout: Spacing,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut TextBuffer<'a>, Spacing, T),
) {
    out.raw("[");
    let mut empty = true;
    for item in items {
        if !std::mem::take(&mut empty) {
            out.raw(",");
        }
        layout.inner().break_line(out);
        write(out, layout.inner(), item);
    }
    if !empty {
        layout.break_line(out);
    }
    out.raw("]");
}

impl<'a> JsonObject<'_, 'a> {
    /// Starts a member whose name needs no escapes. The caller writes its value.
    #[inline(always)]
    pub fn key(&mut self, key: &'static str) -> &mut TextBuffer<'a> {
        self.separate();
        self.out.raw("\"");
        self.out.raw(key);
        self.out.raw("\":");
        self.out
    }

    /// Starts a member whose name is the user's.
    pub fn any_key(&mut self, key: &str) -> &mut TextBuffer<'a> {
        self.separate();
        key.write(self.out);
        self.out.raw(":");
        self.out
    }

    #[inline]
    fn separate(&mut self) {
        if !std::mem::take(&mut self.empty) {
            self.out.raw(",");
        }
        self.inner.break_line(self.out);
    }

    #[inline(always)]
    pub fn put(&mut self, key: &'static str, value: impl JsonScalar) {
        value.write(self.key(key));
    }

    #[inline(always)]
    pub fn put_some(&mut self, key: &'static str, value: Option<impl JsonScalar>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    pub fn put_colour(&mut self, key: &'static str, colour: Option<[u8; 4]>) {
        if let Some(colour) = colour {
            self.key(key).raw("\"#");
            self.out.colour(colour);
            self.out.raw("\"");
        }
    }

    /// An object on one line.
    pub fn record(&mut self, key: &'static str, fill: impl FnOnce(&mut JsonObject<'_, 'a>)) {
        record(self.key(key), Spacing::OneLine, fill);
    }

    /// An array of objects that take one line each.
    #[inline]
    pub fn rows<T>(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut JsonObject<'_, 'a>, T),
    ) {
        let layout = self.inner;
        array(self.key(key), layout, items, |out, _, item| record(out, Spacing::OneLine, |row| fill(row, item)));
    }

    /// An array of objects that are laid out like this one.
    pub fn blocks<T>(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut JsonObject<'_, 'a>, T),
    ) {
        let layout = self.inner;
        array(self.key(key), layout, items, |out, layout, item| record(out, layout, |block| fill(block, item)));
    }
}
