//! The tree that both of Tiled's formats are parsed into, in the shape of its JSON.
//!
//! XML has only text, and people type `"16"` for `16`, so a value is converted when it is asked for.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid};
use crate::gather::Gather;
use crate::grid::Size;
use crate::limits::{Limits, within};

/// No size or position, in pixels or cells, lies further from 0. Sums of a few of them cannot overflow.
pub(super) const FAR: i32 = 1 << 24;

#[derive(Debug)]
pub(super) enum FileNode<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<FileNode<'a>>),
    Record(Fields<'a>),
    /// A layer's `data` array, as one long row.
    Cells(Box<Cells>),
}

pub(super) type Fields<'a> = Vec<(Cow<'a, str>, FileNode<'a>)>;

/// Counts a tree's nodes as it grows. A node takes many times the two bytes that can ask for one.
pub(super) struct NodeBudget {
    control: Control,
    used: Cell<u64>,
    most: u64,
}

impl NodeBudget {
    pub fn new(limits: &Limits, control: &Control) -> Self {
        Self { control: control.clone(), used: Cell::new(0), most: (limits.file_bytes / 16).max(1 << 16) }
    }

    /// Whether there is room for `nodes` more, and time.
    pub fn take(&self, nodes: usize) -> bool {
        let before = self.used.replace(self.used.get() + nodes as u64);
        let is_due = before >> 12 != self.used.get() >> 12;
        self.used.get() <= self.most && !(is_due && self.control.check().is_err())
    }

    /// The error for a parser that stopped: the limit if it was reached, or else `fault`.
    pub fn blame(&self, fault: Error) -> Error {
        within("values other than cells", self.used.get(), self.most).err().unwrap_or(fault)
    }
}

impl<'a> FileNode<'a> {
    pub fn of_gids(gids: Vec<Gid>) -> Self {
        let gids = if gids.len() > i32::MAX as usize { Vec::new() } else { gids };
        Self::Cells(Box::new(Cells::compact(Size::new(gids.len() as i32, 1), gids)))
    }

    pub fn fields(&self) -> &[(Cow<'a, str>, Self)] {
        if let Self::Record(fields) = self { fields } else { &[] }
    }

    /// The value under `key`; of several, the last. `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let (_, value) = self.fields().iter().rev().find(|(name, _)| name == key)?;
        (!matches!(value, Self::Null)).then_some(value)
    }

    /// The fields in name order, so that the order of a JSON object decides nothing.
    pub fn by_key(&self) -> BTreeMap<&str, &Self> {
        self.fields().iter().map(|(key, value)| (&**key, value)).gather()
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn as_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Int(number) => Some(number.to_string().into()),
            Self::Float(number) => Some(number.to_string().into()),
            Self::Bool(truth) => Some(truth.to_string().into()),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        let exact = match self {
            Self::Int(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        };
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < i64::MAX as f64;
        exact.or_else(|| self.as_number().filter(is_whole).map(|number| number as i64))
    }

    pub fn as_flag(&self) -> Option<bool> {
        match self {
            Self::Bool(truth) => Some(*truth),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("true") => Some(true),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => Some(false),
            _ => self.as_int().filter(|number| matches!(number, 0 | 1)).map(|number| number == 1),
        }
    }

    pub fn as_gid(&self) -> Option<Gid> {
        u32::try_from(self.as_int()?).ok().map(Gid::from_file)
    }

    /// The value under `key` as `convert` makes it, which must succeed if the key is there.
    pub fn field<'s, T>(
        &'s self,
        key: &str,
        expected: &str,
        convert: impl FnOnce(&'s Self) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(|value| convert(value).ok_or_else(|| value.mismatch(key, expected))).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.field(key, "text", |value| value.as_text().map(Cow::into_owned))
    }

    /// Text that is empty if absent.
    pub fn string(&self, key: &str) -> Result<String> {
        Ok(self.text(key)?.unwrap_or_default())
    }

    /// The user's class or enum of a property. Maps and projects spell the key differently.
    pub fn custom_type(&self) -> Result<Option<String>> {
        Ok(self.text("propertytype")?.or(self.text("propertyType")?))
    }

    /// One of Tiled's own words, in lower case; empty if absent.
    pub fn word(&self, key: &str) -> Result<String> {
        Ok(self.string(key)?.trim().to_ascii_lowercase())
    }

    pub fn number(&self, key: &str) -> Result<Option<f64>> {
        self.field(key, "a number", Self::as_number)
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.field(key, "true or false", Self::as_flag)
    }

    pub fn int(&self, key: &str, range: RangeInclusive<i32>) -> Result<Option<i32>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = value.as_int().and_then(|number| i32::try_from(number).ok());
        match number.filter(|number| range.contains(number)) {
            None => Err(value.mismatch(key, &format!("a whole number from {} to {}", range.start(), range.end()))),
            number => Ok(number),
        }
    }

    /// An id or a count.
    pub fn id(&self, key: &str) -> Result<Option<u32>> {
        Ok(self.int(key, 0..=i32::MAX)?.map(i32::cast_unsigned))
    }

    /// A width and a height, each 0 if absent.
    pub fn size(&self, width: &str, height: &str) -> Result<Size> {
        Ok(Size::new(self.int(width, 0..=FAR)?.unwrap_or(0), self.int(height, 0..=FAR)?.unwrap_or(0)))
    }

    /// `x` and `y` as whole numbers, each 0 if absent.
    pub fn position(&self) -> Result<(i32, i32)> {
        Ok((self.int("x", -FAR..=FAR)?.unwrap_or(0), self.int("y", -FAR..=FAR)?.unwrap_or(0)))
    }

    /// Red, green, blue and alpha, from `#rrggbb` or `#aarrggbb`. The `#` may be missing.
    pub fn colour(&self, key: &str) -> Result<Option<[u8; 4]>> {
        let parse = |value: &Self| {
            let text = value.as_text()?;
            let digits = text.trim().trim_start_matches('#');
            match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
                (0, _) => Some(None),
                (6, Ok([_, red, green, blue])) => Some(Some([red, green, blue, 255])),
                (8, Ok([alpha, red, green, blue])) => Some(Some([red, green, blue, alpha])),
                _ => None,
            }
        };
        Ok(self.field(key, "a colour such as #ff00ff", parse)?.flatten())
    }

    pub fn record(&self, key: &str) -> Result<Option<&Self>> {
        self.field(key, "an object", |value| matches!(value, Self::Record(_)).then_some(value))
    }

    /// A list of records; empty if absent.
    pub fn records(&self, key: &str) -> Result<&[Self]> {
        let records = self.field(key, "a list of objects", |value| match value {
            Self::List(items) if items.iter().all(|item| matches!(item, Self::Record(_))) => Some(&items[..]),
            _ => None,
        });
        Ok(records?.unwrap_or_default())
    }

    /// Names this record in a message, such as `layer "ground"`.
    pub fn label(&self, kind: &str) -> String {
        let known = |key| self.get(key).filter(|value| value.as_text().is_some_and(|text| !text.is_empty()));
        known("name").or(known("id")).map_or_else(|| kind.to_owned(), |name| format!("{kind} {}", name.describe()))
    }

    pub fn mismatch(&self, key: &str, expected: &str) -> Error {
        damaged(format!("`{key}` must be {expected}, not {}", self.describe()))
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Text(text) => format!("{:?}", text.chars().take(60).collect::<String>()),
            Self::List(_) | Self::Cells(_) => "this list".to_owned(),
            Self::Record(_) => "an object".to_owned(),
            _ => self.as_text().unwrap_or("null".into()).into_owned(),
        }
    }
}

/// The error for a file that parses but breaks the rules of Tiled's format.
pub(super) fn damaged(message: impl Into<String>) -> Error {
    Error::unreadable(Code::BadTiledFile, message).with_hint("correct the file, or save it again from Tiled")
}

pub(super) fn absent(key: &str) -> Error {
    damaged(format!("`{key}` is missing"))
}
