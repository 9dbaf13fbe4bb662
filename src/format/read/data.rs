//! Decodes the tiles of a layer or a chunk.

use std::io::{self, Read};

use base64::Engine;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::node::{FileNode, absent, damaged};
use crate::assets::embedded::BASE64;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::format::{Cells, Encoding, Gid};
use crate::grid::Size;

/// The window that zstd's ordinary levels ask for, however little they then compress.
const USUAL_ZSTD_WINDOW: u64 = 8 << 20;

pub(super) fn encoding(layer: &FileNode<'_>) -> Result<Encoding> {
    match (&*layer.word("encoding")?, &*layer.word("compression")?) {
        ("" | "csv", _) => Ok(Encoding::Csv),
        ("base64", "") => Ok(Encoding::Base64),
        ("base64", "zlib") => Ok(Encoding::Zlib),
        ("base64", "gzip") => Ok(Encoding::Gzip),
        ("base64", "zstd") => Ok(Encoding::Zstd),
        ("base64", other) => Err(FileNode::Text(other.into()).mismatch("compression", "zlib, gzip or zstd")),
        (other, _) => Err(FileNode::Text(other.into()).mismatch("encoding", "csv or base64")),
    }
}

/// The `data` of `holder`, which must fill `size` exactly. `size` is known to be within the limits.
pub(super) fn cells(holder: &FileNode<'_>, encoding: Encoding, size: Size, control: &Control) -> Result<Cells> {
    control.check()?;
    let gids = match holder.get("data").ok_or_else(|| absent("data"))? {
        FileNode::Cells(row) if row.size().area() == size.area() => return Ok(row.clone().reshaped(size)),
        FileNode::Cells(row) => return Err(wrong_length(row.size().area(), size)),
        FileNode::Text(text) if encoding == Encoding::Csv => from_csv(text, size)?,
        FileNode::Text(text) => from_base64(text, encoding, size, control)?,
        other => return Err(other.mismatch("data", "a list of tile numbers or base64 text")),
    };
    if gids.len() == size.area() { Ok(Cells::compact(size, gids)) } else { Err(wrong_length(gids.len(), size)) }
}

fn wrong_length(count: usize, size: Size) -> Error {
    damaged(format!("`data` holds {count} cells, but its size of {size} makes {}", size.area()))
}

fn overlong(size: Size) -> Error {
    damaged(format!("`data` holds more than the {} cells that its size of {size} makes", size.area()))
}

fn from_csv(text: &str, size: Size) -> Result<Vec<Gid>> {
    let mut gids = Vec::with_capacity(size.area().min(text.len() / 2 + 1));
    for entry in text.trim_ascii().split_terminator(',') {
        if gids.len() == size.area() {
            return Err(overlong(size));
        }
        let gid = entry.trim_ascii().parse().map(Gid::from_file).map_err(|_| {
            let found = FileNode::Text(entry.trim_ascii().into()).describe();
            damaged(format!("{found} at {} is not a tile number", size.cell(gids.len())))
        });
        gids.push(gid?);
    }
    Ok(gids)
}

fn from_base64(text: &str, encoding: Encoding, size: Size, control: &Control) -> Result<Vec<Gid>> {
    let letters: String = text.split_ascii_whitespace().collect();
    let packed = BASE64.decode(letters).map_err(|cause| damaged(format!("`data` is not base64 ({cause})")))?;
    let expected = 4 * size.area() as u64;
    let bytes = inflate(packed, encoding, expected + 1, control)
        .map_err(|cause| damaged(format!("`data` cannot be unpacked as {} ({cause})", encoding.compression())))?;
    match bytes.as_chunks() {
        _ if bytes.len() as u64 > expected => Err(overlong(size)),
        (words, []) => Ok(words.iter().map(|&word| Gid::from_file(u32::from_le_bytes(word))).collect()),
        _ => Err(damaged(format!("`data` holds {} bytes, but its size of {size} makes {expected}", bytes.len()))),
    }
}

/// Unpacks no more than `most` bytes, and reserves memory only as they come.
fn inflate(packed: Vec<u8>, encoding: Encoding, most: u64, control: &Control) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match encoding {
        Encoding::Csv | Encoding::Base64 => return Ok(packed),
        // Tiled tells these two apart by their first bytes, whichever the file names.
        Encoding::Zlib | Encoding::Gzip if packed.starts_with(&[0x1f, 0x8b]) => Box::new(GzDecoder::new(&packed[..])),
        Encoding::Zlib | Encoding::Gzip => Box::new(ZlibDecoder::new(&packed[..])),
        Encoding::Zstd => {
            let window = most.next_power_of_two().max(USUAL_ZSTD_WINDOW);
            Box::new(StreamingDecoder::new_with_max_window_size(&packed[..], window).map_err(io::Error::other)?)
        }
    };
    let mut bytes = Vec::new();
    control.watch(source).take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
