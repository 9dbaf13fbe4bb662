//! JSON's punctuation and layout.

use super::output::Output;

/// A value that is written as one JSON token.
pub(super) trait Token {
    fn write(self, out: &mut Output<'_>);
}

impl Token for &str {
    #[inline]
    fn write(self, out: &mut Output<'_>) {
        if self.bytes().fold(false, |special, byte| special | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
            return out.json(self);
        }
        out.raw("\"");
        out.raw(self);
        out.raw("\"");
    }
}

impl Token for &String {
    #[inline]
    fn write(self, out: &mut Output<'_>) {
        self.as_str().write(out);
    }
}

impl Token for bool {
    #[inline]
    fn write(self, out: &mut Output<'_>) {
        if self { out.raw("true") } else { out.raw("false") }
    }
}

impl Token for f64 {
    #[inline]
    fn write(self, out: &mut Output<'_>) {
        out.number(self);
    }
}

macro_rules! integer_tokens {
    ($($integer:ty),*) => {$(
        impl Token for $integer {
            #[inline]
            fn write(self, out: &mut Output<'_>) {
                out.int(self);
            }
        }
    )*};
}

integer_tokens!(u8, i32, u32, i64);

/// Where the members of an object or an array go.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    OneLine,
    /// A line for each, inside this many other objects and arrays.
    Lines(usize),
}

impl Layout {
    fn inner(self) -> Self {
        match self {
            Self::OneLine => Self::OneLine,
            Self::Lines(depth) => Self::Lines(depth + 1),
        }
    }

    #[inline]
    fn break_line(self, out: &mut Output<'_>) {
        if let Self::Lines(depth) = self {
            out.relieve();
            out.raw("\n");
            (0..depth).for_each(|_| out.raw(" "));
        }
    }
}

/// An object that is being written.
pub(super) struct Record<'o, 'a> {
    out: &'o mut Output<'a>,
    /// The layout of the values.
    inner: Layout,
    empty: bool,
}

#[inline]
pub(super) fn record<'a>(out: &mut Output<'a>, layout: Layout, fill: impl FnOnce(&mut Record<'_, 'a>)) {
    out.raw("{");
    fill(&mut Record { out, inner: layout.inner(), empty: true });
    layout.break_line(out);
    out.raw("}");
}

/// Writes an array. `write` is given the layout that an item has if it too takes several lines.
#[inline]
pub(super) fn array<'a, T>(
    out: &mut Output<'a>,
    layout: Layout,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Output<'a>, Layout, T),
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

impl<'a> Record<'_, 'a> {
    /// Starts a member whose name needs no escapes. The caller writes its value.
    #[inline(always)]
    pub fn key(&mut self, key: &'static str) -> &mut Output<'a> {
        self.separate();
        self.out.raw("\"");
        self.out.raw(key);
        self.out.raw("\":");
        self.out
    }

    /// Starts a member whose name is the user's.
    pub fn any_key(&mut self, key: &str) -> &mut Output<'a> {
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
    pub fn put(&mut self, key: &'static str, value: impl Token) {
        value.write(self.key(key));
    }

    #[inline(always)]
    pub fn put_some(&mut self, key: &'static str, value: Option<impl Token>) {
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
    pub fn record(&mut self, key: &'static str, fill: impl FnOnce(&mut Record<'_, 'a>)) {
        record(self.key(key), Layout::OneLine, fill);
    }

    /// An array of objects that take one line each.
    #[inline]
    pub fn rows<T>(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut Record<'_, 'a>, T),
    ) {
        let layout = self.inner;
        array(self.key(key), layout, items, |out, _, item| record(out, Layout::OneLine, |row| fill(row, item)));
    }

    /// An array of objects that are laid out like this one.
    pub fn blocks<T>(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut Record<'_, 'a>, T),
    ) {
        let layout = self.inner;
        array(self.key(key), layout, items, |out, layout, item| record(out, layout, |block| fill(block, item)));
    }
}
