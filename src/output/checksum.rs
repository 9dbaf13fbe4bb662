//! Tells whether a file is still as it was written. It guards against accidents, not forgery.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use flate2::Crc;
use serde::{Deserialize, Serialize};

/// The length and the CRC-32, both in hexadecimal, with a dash between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checksum(String);

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        let mut summing = Summing::new(io::sink());
        summing.add(bytes);
        summing.checksum()
    }

    /// Those of its CRC.
    pub fn digits(&self) -> &str {
        self.0.rsplit('-').next().unwrap_or_default()
    }

    pub(super) fn of_file(file: &Path) -> io::Result<Self> {
        let mut summing = Summing::new(io::sink());
        io::copy(&mut File::open(file)?, &mut summing).map(|_| summing.checksum())
    }
}

/// Works out the checksum of all that is written through it.
pub(crate) struct Summing<W> {
    destination: W,
    length: u64,
    crc: Crc,
}

impl<W> Summing<W> {
    pub fn new(destination: W) -> Self {
        Self { destination, length: 0, crc: Crc::new() }
    }

    pub fn checksum(&self) -> Checksum {
        Checksum(format!("{:x}-{:08x}", self.length, self.crc.sum()))
    }

    fn add(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.crc.update(bytes);
    }
}

impl<W: Write> Write for Summing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.destination.write(bytes).inspect(|&count| self.add(&bytes[..count]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.destination.flush()
    }
}
