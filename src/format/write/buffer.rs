//! A buffer in front of the destination, with quick ways to write numbers and whole layers.

use std::io::{self, Write};

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::format::{Cells, Encoding, Gid};

/// Small enough to stay in the processor's cache.
const BLOCK: usize = 16 << 10;

static EMPTY_CELLS: [[u8; 2]; BLOCK / 2] = [*b"0,"; BLOCK / 2];

/// For each small gid: its digits and a comma, and in the last byte how many bytes those are.
static GID_TEXT: [[u8; 8]; 1 << 14] = {
    let mut table = [[0; 8]; 1 << 14];
    let mut gid = 0;
    while gid < table.len() {
        let digits = if gid == 0 { 1 } else { gid.ilog10() as usize + 1 };
        let (mut place, mut rest) = (digits, gid);
        while place > 0 {
            place -= 1;
            table[gid][place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        table[gid][digits] = b',';
        table[gid][7] = digits as u8 + 1;
        gid += 1;
    }
    table
};

/// Ten digits and a comma.
const LONGEST_GID: usize = 11;

/// Writing to it cannot fail: the first error of the destination is kept for [`TextBuffer::finish`].
pub(super) struct TextBuffer<'a> {
    buffer: Vec<u8>,
    destination: &'a mut dyn Write,
    status: io::Result<()>,
}

impl<'a> TextBuffer<'a> {
    pub fn new(destination: &'a mut dyn Write) -> Self {
        Self { buffer: Vec::with_capacity(2 * BLOCK), destination, status: Ok(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.drain();
        self.status
    }

    #[inline]
    pub fn raw(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub fn int(&mut self, number: impl Into<i64>) {
        let number = number.into();
        match usize::try_from(number).ok().and_then(|index| GID_TEXT.get(index)) {
            // A copy of fixed length is much quicker than one of the exact length.
            Some(text) => {
                let end = self.buffer.len() + usize::from(text[7]) - 1;
                self.buffer.extend_from_slice(text);
                self.buffer.truncate(end);
            }
            None => self.raw(itoa::Buffer::new().format(number)),
        }
    }

    /// The shortest text that reads back as `number`; a whole number has no fraction.
    #[inline]
    pub fn number(&mut self, number: f64) {
        if f64::from(number as i32) == number { self.int(number as i32) } else { self.json(&number) }
    }

    /// Whatever needs escapes or an exponent is left to `serde_json`.
    pub fn json(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        let written = serde_json::to_writer(&mut self.buffer, value);
        self.note(written.map_err(io::Error::from));
    }

    /// A colour as `rrggbb`, or as `aarrggbb` unless it is opaque.
    pub fn colour(&mut self, [red, green, blue, alpha]: [u8; 4]) {
        let alpha = if alpha == 255 { String::new() } else { format!("{alpha:02x}") };
        self.raw(&format!("{alpha}{red:02x}{green:02x}{blue:02x}"));
    }

    /// Passes the buffer on if it is full. Call it between items.
    #[inline]
    pub fn relieve(&mut self) {
        if self.buffer.len() >= BLOCK {
            self.drain();
        }
    }

    fn drain(&mut self) {
        if self.status.is_ok() {
            self.status = self.destination.write_all(&self.buffer);
        }
        self.buffer.clear();
    }

    /// Makes the whole writing fail.
    pub fn refuse(&mut self, reason: String) {
        self.note(Err(io::Error::new(io::ErrorKind::InvalidData, reason)));
    }

    fn note(&mut self, outcome: io::Result<()>) {
        if self.status.is_ok() {
            self.status = outcome;
        }
    }

    /// The gids of the cells from `start` up to `end`, with commas between them.
    pub fn csv(&mut self, cells: &Cells, start: usize, end: usize) {
        if let Some(gids) = cells.as_dense() {
            self.dense(&gids[start..end]);
        } else {
            let mut next = start;
            cells.indexed_in(start..end).for_each(|(index, gid)| {
                self.relieve();
                self.empty_cells(index - next);
                self.int(gid.0);
                self.buffer.push(b',');
                next = index + 1;
            });
            self.empty_cells(end - next);
        }
        // The buffer is only ever drained before a cell is written, so the last comma is still in it.
        if start < end {
            self.buffer.pop();
        }
    }

    #[inline]
    fn empty_cells(&mut self, mut count: usize) {
        while count > 0 {
            self.relieve();
            let run = count.min(EMPTY_CELLS.len());
            self.buffer.extend_from_slice(EMPTY_CELLS[..run].as_flattened());
            count -= run;
        }
    }

    fn dense(&mut self, gids: &[Gid]) {
        const BATCH: usize = 256;
        let mut text = [0; BATCH * LONGEST_GID];
        for batch in gids.chunks(BATCH) {
            let mut length = 0;
            let (groups, rest) = batch.as_chunks::<8>();
            for group in groups {
                if group.iter().fold(0, |any, gid| any | gid.0) == 0 {
                    text[length..length + 16].copy_from_slice(EMPTY_CELLS[..8].as_flattened());
                    length += 16;
                } else {
                    group.iter().for_each(|&gid| length += spell(gid, &mut text[length..]));
                }
            }
            rest.iter().for_each(|&gid| length += spell(gid, &mut text[length..]));
            self.relieve();
            self.buffer.extend_from_slice(&text[..length]);
        }
    }

    pub fn base64(&mut self, cells: &Cells, encoding: Encoding) {
        let mut words = vec![[0; 4]; cells.size().area()];
        cells.indexed().for_each(|(index, gid)| words[index] = gid.0.to_le_bytes());
        match compress(words.into_flattened(), encoding) {
            Ok(bytes) => self.raw(&base64::engine::general_purpose::STANDARD.encode(bytes)),
            Err(error) => self.note(Err(error)),
        }
    }
}

/// Puts `gid` and a comma at the start of `room`, and tells how many bytes that took.
#[inline]
fn spell(gid: Gid, room: &mut [u8]) -> usize {
    if let Some(text) = GID_TEXT.get(gid.0 as usize) {
        room[..8].copy_from_slice(text);
        return usize::from(text[7]);
    }
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(gid.0).as_bytes();
    room[..digits.len()].copy_from_slice(digits);
    room[digits.len()] = b',';
    digits.len() + 1
}

fn compress(bytes: Vec<u8>, encoding: Encoding) -> io::Result<Vec<u8>> {
    match encoding {
        Encoding::Csv | Encoding::Base64 => Ok(bytes),
        Encoding::Zlib => {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&bytes).and_then(|()| encoder.finish())
        }
        Encoding::Gzip => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&bytes).and_then(|()| encoder.finish())
        }
        Encoding::Zstd => Ok(compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
    }
}
