//! Text, whatever encoding an editor saved it in.

use std::borrow::Cow;

use crate::error::{Code, Error, Result};

/// What Windows-1252 has at 0x80 to 0x9f. Everywhere else it agrees with Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// A file's text: UTF-8 or UTF-16, with or without a byte-order mark, or Latin-1 in XML that declares it and in GCG records.
///
/// Any other one-byte encoding is refused: which one it is cannot be told, and a wrong guess changes names.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Err(Error::unreadable(Code::BadEncoding, "it is a PNG picture, and no text")
            .with_hint("name the map, tileset or config, not its picture")),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(bad_encoding("the text is UTF-32".to_owned())),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=255, 0, _, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=255, 0, _, ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Ok(Cow::Borrowed(text)),
            Err(_) if declares_latin_1(rest) || is_latin_1_game_record(rest) => {
                Ok(rest.iter().map(|&byte| windows_1252(byte)).collect())
            }
            Err(cause) => {
                let line = 1 + rest[..cause.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
                Err(bad_encoding(format!("line {line} is not UTF-8 text")))
            }
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>> {
    let (pairs, odd) = bytes.as_chunks();
    let text: Option<String> = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect();
    let text = text.filter(|_| odd.is_empty());
    text.map(Cow::Owned).ok_or_else(|| bad_encoding("the text starts as UTF-16 but is damaged".to_owned()))
}

fn declares_latin_1(bytes: &[u8]) -> bool {
    let declaration = bytes.iter().take(1000).take_while(|&&byte| byte != b'>');
    let declaration: String = declaration.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    let is_latin_1 = |word: &str| {
        let name = word.replace(['-', '_'], "");
        matches!(&*name, "iso88591" | "iso88591:1987" | "latin1" | "l1" | "cp819" | "ibm819" | "windows1252" | "cp1252")
    };
    declaration.starts_with("<?xml") && declaration.split(['"', '\'']).any(is_latin_1)
}

/// The GCG format is Latin-1 unless a record names another encoding.
fn is_latin_1_game_record(bytes: &[u8]) -> bool {
    let mut lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii);
    let stated = lines.clone().find_map(|line| line.strip_prefix(b"#character-encoding"));
    matches!(bytes.trim_ascii_start(), [b'#' | b'>', ..])
        && stated.is_none_or(|name| name.trim_ascii().eq_ignore_ascii_case(b"iso-8859-1"))
        && lines.any(|line| line.starts_with(b"#player") || line.starts_with(b">"))
}

fn windows_1252(byte: u8) -> char {
    let special = (0x80..0xa0).contains(&byte).then(|| WINDOWS_1252.chars().nth(usize::from(byte - 0x80)));
    special.flatten().unwrap_or(char::from(byte))
}

fn bad_encoding(message: String) -> Error {
    Error::unreadable(Code::BadEncoding, message).with_hint("save the file as UTF-8")
}
