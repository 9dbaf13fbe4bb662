//! The files that `file` properties name. They are handed out beside the maps, so that the properties lead to them.

use std::collections::BTreeMap;

use super::Element;
use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::{Code, Error, Warning};
use crate::format::{FileLink, FileLinks, Properties};
use crate::limits::within;

#[derive(Debug)]
pub(crate) struct Attachment {
    /// A bare name, which changes when the bytes do.
    pub name: String,
    pub bytes: Vec<u8>,
    /// It is only there to draw pictures with, and no file of the job.
    pub is_withheld: bool,
}

impl Attachment {
    pub(super) fn new(stem: &str, ending: &str, bytes: Vec<u8>) -> Self {
        let (mut crc, stem) = (flate2::Crc::new(), plain(stem));
        crc.update(&bytes);
        let stem = if stem.is_empty() { "file" } else { &stem };
        Self {
            name: format!("{stem}-{:08x}.{ending}", crc.sum()).trim_end_matches('.').to_owned(),
            bytes,
            is_withheld: false,
        }
    }
}

const TILED_ENDINGS: [&str; 7] = ["tmj", "tmx", "tsj", "tsx", "tj", "tx", "world"];

pub(super) struct Attacher<'a> {
    files: Files<'a>,
    control: &'a Control,
    links: FileLinks,
    /// For each asset path, what its properties say in the map.
    values: BTreeMap<String, String>,
    bytes: u64,
    pub attachments: Vec<Attachment>,
    pub warnings: Vec<Warning>,
}

impl<'a> Attacher<'a> {
    pub fn new(files: Files<'a>, control: &'a Control, links: FileLinks) -> Self {
        let (values, attachments) = (BTreeMap::new(), Vec::new());
        Self { files, control, links, values, bytes: 0, attachments, warnings: Vec::new() }
    }

    pub fn attach_to_element(&mut self, element: &mut Element) {
        element.layers.iter_mut().for_each(|layer| self.attach(&mut layer.properties));
        for layer in &mut element.objects {
            self.attach(&mut layer.properties);
            layer.objects.iter_mut().for_each(|object| self.attach(&mut object.properties));
        }
        // A door's properties are read like keys of the config, which name their files from there.
        if let Some(door) = &mut element.door {
            door.properties
                .for_each_file(|file| self.links.get(file).into_iter().for_each(|link| file.clone_from(&link.written)));
        }
    }

    pub fn attach(&mut self, properties: &mut Properties) {
        properties.for_each_file(|file| {
            let Some(link) = self.links.get(file).cloned() else { return };
            if !self.values.contains_key(file) {
                let value = self.copy(file, &link.named_in).unwrap_or_else(|cause| self.leave(link, &cause));
                self.values.insert(file.clone(), value);
            }
            *file = self.values[file].clone();
        });
    }

    /// The name of the copy, or why there is none.
    fn copy(&mut self, file: &str, named_in: &str) -> Result<String, String> {
        let cause = |error: Error| error.message().to_owned();
        self.control.check().map_err(cause)?;
        if !is_near(file, named_in) || !self.files.assets.may_hand_out(file, named_in) {
            return Err("it is hidden, or lies outside the folder of the art".to_owned());
        }
        let bytes = self.files.read(file).map_err(cause)?;
        let (stem, ending) = path::file_name(file).rsplit_once('.').unwrap_or((path::file_name(file), ""));
        let ending = plain(ending);
        let is_tiled_json = ending == "json" && bytes.windows(11).any(|word| word == b"\"tilewidth\"");
        if is_tiled_json || TILED_ENDINGS.contains(&&*ending) {
            return Err("it is a Tiled file, whose own paths would then lead nowhere".to_owned());
        }
        let sum = self.bytes + bytes.len() as u64;
        within("bytes in the files of properties", sum, self.files.limits.file_bytes).map_err(cause)?;
        self.bytes = sum;
        self.attachments.push(Attachment::new(stem, &ending, bytes.into_owned()));
        Ok(self.attachments[self.attachments.len() - 1].name.clone())
    }

    fn leave(&mut self, FileLink { written, named_in }: FileLink, cause: &str) -> String {
        let holder = if named_in.is_empty() { "the config" } else { &named_in };
        let message =
            format!("a property in {holder} names \"{written}\", which was not copied beside the map: {cause}");
        self.warnings.push(Warning::new(Code::FileNotCopied, message));
        written
    }
}

/// Maps get published, and art comes from strangers. So it may name only what is not hidden and lies in the config's
/// folder, or in the folder outside it where the art is: the first that a path names after its `..`, or else its own.
fn is_near(file: &str, named_in: &str) -> bool {
    let climb = named_in.len() - named_in.trim_start_matches("../").len();
    let home = match named_in[climb..].find('/') {
        Some(end) if path::is_relative(named_in) => &named_in[..=climb + end],
        _ => path::folder(named_in),
    };
    let is_open = |rest: &str| path::is_relative(rest) && !rest.split('/').any(|part| part.starts_with('.'));
    is_open(file) || file.strip_prefix(home).is_some_and(is_open)
}

/// In a form that is safe in any file name and URL.
fn plain(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(40).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn art_names_only_open_files_in_its_own_folder_or_the_configs() {
        for (named_in, near, far) in [
            ("town/inn.tmj", "texts/a.txt", "../a.txt"),
            ("", "a.txt", "texts/.env"),
            ("inn.tmj", "git/config", ".git/config"),
            ("../inn.tmj", "../texts/a.txt", "../../a.txt"),
            ("../../art/town/inn.tmj", "../../art/texts/a.txt", "../../a.txt"),
            ("/home/art/inn.tmj", "/home/art/texts/a.txt", "/home/a.txt"),
        ] {
            assert!(is_near(near, named_in) && !is_near(far, named_in), "{named_in}");
        }
    }
}
