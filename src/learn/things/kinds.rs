//! Sorts the objects into kinds, and keeps those that are whole.

use std::collections::{BTreeMap, BTreeSet};

use super::super::looks::LookId;
use super::super::notes::{Note, Notes};
use super::super::sample::{HintKind, Sample};
use super::super::terrain::Terrains;
use super::assembly;
use super::cutouts::Cutouts;
use super::lines::Lines;
use super::links::{Links, is_firm};
use super::parts::{Part, Signature};
use super::stamp::{Sort, Stamp, Stamper};
use crate::control::Control;
use crate::conventions::Names;
use crate::error::Result;
use crate::grid::Mask;

/// A building is whole though this share of its outline seems cut, since walls often end at the border of a tile.
const ROUGH: f32 = 0.12;
const SMALLEST_BUILDING: usize = 12;

pub(in super::super) struct Things {
    pub stamps: Vec<Stamp>,
    pub lines: Lines,
}

struct Kind {
    /// Never empty.
    copies: Vec<Part>,
    name: Option<String>,
}

pub(in super::super) fn find(
    sample: &mut Sample<'_>,
    terrains: &Terrains,
    notes: &mut Notes,
    control: &Control,
) -> Result<Things> {
    let used: BTreeSet<LookId> =
        sample.pieces.iter().map(|piece| piece.look).filter(|&look| !terrains.has(look)).collect();
    let on_sheets = sample.looks.neighbours_on_sheets(used.into_iter());
    let things = &Cutouts::new(sample, terrains);
    let (sample, links) = (things.sample, &Links::new(things, on_sheets, control)?);
    let objects = assembly::objects(things, links, control)?;
    let unnamed: Vec<&Part> = objects.iter().filter(|own| own.1.is_none()).map(|own| &own.0).collect();
    let ways: Vec<[u8; 4]> = terrains.all.iter().map(|terrain| terrain.mean).collect();
    let lines = Lines::find(&unnamed, (things, links), &ways, notes);
    for hint in sample.hints.iter().filter(|hint| hint.kind == HintKind::Element) {
        if !objects.iter().any(|(part, name)| name.is_some() && hint.area.encloses(part.bounds)) {
            notes.leave_out(
                format!("The element \"{}\" at {}", hint.name, sample.place(hint.area.origin())),
                "its rectangle holds nothing but terrain",
            );
        }
    }

    let mut kinds: BTreeMap<Signature, Kind> = BTreeMap::new();
    for (part, name) in objects {
        let of_lines = part.signature.iter().filter(|own| lines.looks.contains(&own.1)).count();
        if name.is_some() || 2 * of_lines <= part.signature.len() {
            let kind = kinds.entry(part.signature.clone()).or_insert(Kind { copies: Vec::new(), name: None });
            kind.name = kind.name.take().or(name);
            kind.copies.push(part);
        }
    }
    let mut kinds: Vec<Kind> = kinds.into_values().collect();
    kinds.sort_by_key(|kind| kind.copies.iter().map(|own| own.pieces[0]).min());
    let cells = terrains.cells(sample);
    let wet = terrains
        .all
        .iter()
        .zip(&cells)
        .filter(|own| own.0.is_blue())
        .fold(Mask::new(sample.size()), |all, own| all | own.1);
    let flaws: Vec<Option<&str>> =
        kinds.iter().map(|kind| flaw(kind, &wet, links, things).filter(|_| kind.name.is_none())).collect();
    let whole: Vec<&Kind> = kinds.iter().zip(&flaws).filter(|own| own.1.is_none()).map(|own| own.0).collect();
    let of_whole: BTreeSet<LookId> = whole.iter().flat_map(|kind| &kind.copies[0].signature).map(|own| own.1).collect();
    for (Kind { copies, .. }, why) in kinds.iter().zip(flaws).filter_map(|(kind, flaw)| Some((kind, flaw?))) {
        // What is cut off in one place and whole in another is no loss.
        if copies[0].signature.iter().any(|own| !of_whole.contains(&own.1)) || copies[0].cells >= SMALLEST_BUILDING {
            let (bounds, cell) = (copies[0].bounds, sample.home_of(copies[0].bounds.origin()).1);
            let what = format!("The {} cells at {}", bounds.size(), sample.place(bounds.origin()));
            notes.left_out.push(Note {
                what,
                why: why.to_owned(),
                picture: Some((copies[0].picture(things), format!("{},{}", cell.x, cell.y))),
            });
        }
    }

    let (stamper, mut names) = (Stamper::new(things, whole.iter().flat_map(|kind| &kind.copies)), Names::default());
    let stamp = |kind: &&Kind| {
        let (mut stamp, given) = (stamper.stamp(&kind.copies), kind.name.as_deref().map(plain).unwrap_or_default());
        let cell = sample.home_of(kind.copies[0].bounds.origin()).1;
        let usual = || format!("{}-{}-{}", stamp.sort.name(), cell.x.unsigned_abs(), cell.y.unsigned_abs());
        stamp.name = names.take(&if given.is_empty() { usual() } else { given });
        if stamp.sort == Sort::Building && stamp.door.is_none() {
            notes.doubt(
                format!("The building \"{}\"", stamp.name),
                "no door was found, so its road ends at its middle; draw an object of the class `door` on it",
            );
        }
        stamp
    };
    Ok(Things { stamps: whole.iter().map(stamp).collect(), lines })
}

/// Why `kind` makes no element, if it does not.
fn flaw(kind: &Kind, wet: &Mask, links: &Links, things: &Cutouts<'_, '_>) -> Option<&'static str> {
    let part = &kind.copies[0];
    let rough = if part.cells >= SMALLEST_BUILDING {
        (ROUGH * 2.0 * (part.bounds.width + part.bounds.height) as f32) as usize
    } else {
        0
    };
    let is_cut = |own: &Part| {
        let cuts = own.cuts(links, things);
        let is_at_the_edge = |&(piece, side): &(usize, usize)| {
            !things.sample.inside.contains(things.sample.pieces[piece].cell.step(crate::grid::Direction::ALL[side]))
        };
        cuts.len() > rough || cuts.iter().any(is_at_the_edge)
    };
    let is_on_a_shore = |own: &Part| {
        let foot = crate::grid::Rect { y: own.bounds.bottom() - 1, height: 1, ..own.bounds };
        let is_flat = own.pieces.iter().all(|&piece| !things.sample.solid.contains(things.sample.pieces[piece].cell));
        own.cells > 3
            && if is_flat {
                wet.any_in(own.bounds) && !wet.all_in(own.bounds.grown(1))
            } else {
                wet.any_in(foot) && !wet.all_in(foot) && 3 * wet.cells_in(own.bounds).count() > own.cells
            }
    };
    match () {
        () if part.is_sprawling() => Some(
            "it sprawls like a cliff or a wall, or is several things that could not be told apart; draw an object of the class `element` around each",
        ),
        () if kind.copies.iter().all(is_cut) => Some(
            "it is cut off, by the edge of the map or by something else; if it is whole, draw an object of the class `element` around it",
        ),
        () if !part.pieces.iter().any(|&own| things.picture_at(own).pixels.iter().any(is_firm)) => {
            Some("it is only a shadow")
        }
        () if kind.copies.iter().all(is_on_a_shore) => {
            Some("it reaches over water, as a bridge or a dock does, and would stand wrongly anywhere else")
        }
        () => None,
    }
}

/// `name` as a file and a config can have it.
fn plain(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(48).collect()
}
