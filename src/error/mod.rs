//! Errors and warnings: what went wrong, where, and what to try.

mod code;

use std::fmt;
use std::path::Path;

use serde::Serialize;

pub(crate) use self::code::Code;

/// The result of anything in this crate that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text or a file that cannot be parsed.
    Unreadable,
    /// A preset, file or element that does not exist.
    NotFound,
    /// Something is larger than a [`Limits`](crate::Limits) value allows.
    Limit,
    /// Readable input that is wrong, or that asks for the impossible.
    Invalid,
    /// The work was stopped through [`Options`](crate::Options).
    Stopped,
    /// The operating system refused to read or write.
    Io,
}

/// Why a job was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    code: &'static str,
    message: String,
    file: Option<String>,
    pointer: Option<String>,
    hint: Option<String>,
    setback: Option<Setback>,
}

/// Why one try failed, where another may succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setback {
    /// Something found no place.
    NoRoom,
    /// A road found no way.
    NoRoute,
    /// The maps had a fault, or their layout was not content with them.
    Rejected,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, code: Code, message: impl Into<String>) -> Self {
        Self::named(kind, code.name(), message)
    }

    fn named(kind: ErrorKind, code: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, code, message, file: None, pointer: None, hint: None, setback: None }))
    }

    /// For a layout or a stage of your own: refuses the job, with a `code` of your choice.
    pub fn custom(code: &'static str, message: impl Into<String>) -> Self {
        Self::named(ErrorKind::Invalid, code, message)
    }

    /// Makes this the failure of one try. The job is refused with it only if the last try fails too.
    #[must_use]
    pub fn try_again(self) -> Self {
        self.with_setback(Some(Setback::Rejected))
    }

    pub(crate) fn no_room(message: impl Into<String>) -> Self {
        Self::invalid(Code::MapTooSmall, message).with_setback(Some(Setback::NoRoom))
    }

    pub(crate) fn no_route(message: impl Into<String>) -> Self {
        Self::invalid(Code::UnreachableAnchor, message).with_setback(Some(Setback::NoRoute))
    }

    /// Makes this the end of the job, since all that could be tried has been.
    pub(crate) fn given_up(self) -> Self {
        self.with_setback(None)
    }

    pub(crate) fn setback(&self) -> Option<Setback> {
        self.0.setback
    }

    fn with_setback(mut self, setback: Option<Setback>) -> Self {
        self.0.setback = setback;
        self
    }

    pub(crate) fn invalid(code: Code, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, code, message)
    }

    pub(crate) fn unreadable(code: Code, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unreadable, code, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, Code::LimitExceeded, message)
    }

    pub(crate) fn unwritable(file: &Path, cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Io, Code::UnwritableFile, format!("it cannot be written: {cause}"))
            .in_file(file.display().to_string())
    }

    /// Names the config key at fault, unless a more exact one is named already.
    pub(crate) fn at(mut self, pointer: impl Into<String>) -> Self {
        self.0.pointer.get_or_insert_with(|| pointer.into());
        self
    }

    /// Names the file at fault, unless a file that it refers to is named already.
    pub(crate) fn in_file(mut self, file: impl Into<String>) -> Self {
        // Art that a config holds inline has an empty path.
        self.0.file = self.0.file.take().or_else(|| Some(file.into()).filter(|file| !file.is_empty()));
        self
    }

    /// Says in which part of a larger piece of work this happened, such as `seed 7`.
    pub(crate) fn during(mut self, part: impl fmt::Display) -> Self {
        self.0.message = format!("{part}: {}", self.0.message);
        self
    }

    /// Names the part of a file that is at fault, such as a layer.
    pub(crate) fn in_part(mut self, part: impl fmt::Display) -> Self {
        if self.0.file.is_none() {
            self.0.message = format!("{part}: {}", self.0.message);
        }
        self
    }

    /// Puts `parent` before a pointer that was relative to it, or names `parent` if there was none.
    pub(crate) fn under(mut self, parent: &str) -> Self {
        self.0.pointer.get_or_insert_default().insert_str(0, parent);
        self
    }

    pub(crate) fn with_code(mut self, code: Code) -> Self {
        self.0.code = code.name();
        self
    }

    pub(crate) fn with_message(mut self, message: impl Into<String>) -> Self {
        self.0.message = message.into();
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// The same cause, for a job that goes on despite it.
    pub(crate) fn into_warning(mut self) -> Warning {
        let pointer = self.0.pointer.take();
        Warning { code: self.0.code, message: self.to_string(), pointer }
    }

    pub(crate) fn is(&self, code: Code) -> bool {
        self.0.code == code.name()
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// A stable name for the exact cause, such as `map-too-small`.
    pub fn code(&self) -> &str {
        self.0.code
    }

    /// What is wrong, without the place and the hint.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The input file at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The JSON pointer of the config key at fault, if one is.
    pub fn pointer(&self) -> Option<&str> {
        self.0.pointer.as_deref()
    }

    /// What to try.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in [self.pointer(), self.file()].into_iter().flatten().filter(|place| !place.is_empty()) {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Error {}

/// Something that was skipped, guessed or will not work for some consumer. The job still succeeded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Warning {
    /// A stable name for the cause, such as `unknown-key`.
    pub code: &'static str,
    /// What happened, and what to try.
    pub message: String,
    /// The JSON pointer of the config key that is the cause, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<String>,
}

impl Warning {
    pub(crate) fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code: code.name(), message: message.into(), pointer: None }
    }

    pub(crate) fn unknown_key(nearest: &str) -> Self {
        Self::new(
            Code::UnknownKey,
            format!("this key is unknown and was ignored; the nearest known key is \"{nearest}\""),
        )
    }

    pub(crate) fn at(mut self, pointer: impl Into<String>) -> Self {
        self.pointer = Some(pointer.into());
        self
    }

    /// Puts `parent` before a pointer that was relative to it.
    pub(crate) fn move_under(&mut self, parent: &str) {
        self.pointer.iter_mut().for_each(|pointer| pointer.insert_str(0, parent));
    }

    /// The error with which a strict job ends.
    pub(crate) fn to_strict_error(&self) -> Error {
        let error = self.pointer.iter().fold(Error::named(ErrorKind::Invalid, self.code, &self.message), Error::at);
        error.with_hint("this warning is an error because the job is strict")
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pointer.iter().try_for_each(|pointer| write!(f, "{pointer}: "))?;
        f.write_str(&self.message)
    }
}

/// The JSON pointer of `key` inside the object at `parent`.
pub(crate) fn pointer_to(parent: &str, key: &str) -> String {
    format!("{parent}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The known name that `name` is most likely a misspelling of.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing takes time in proportion to the length, and nobody misspells a name this badly.
    let name: String = name.chars().take(100).flat_map(char::to_lowercase).collect();
    known.into_iter().min_by_key(|candidate| strsim::damerau_levenshtein(&name, &candidate.to_lowercase()))
}
