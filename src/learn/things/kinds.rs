//! Sorts the objects into kinds, and keeps those that are whole.

use std::collections::{BTreeMap, BTreeSet};

use super::super::looks::LookId;
use super::super::notes::{Note, Notes};

use super::super::hints::HintKind;
use super::super::sample::Sample;
use super::super::terrain::Terrains;
use super::assembly;
use super::bystanders;
use super::cutouts::Cutouts;
use super::flaws::{Inspector, STRETCH, with_advice};
use super::lines::Lines;
use super::links::Links;
use super::parts::{Part, SMALLEST_BUILDING, Signature};
use super::plain_tiles;
use super::stamp::{Sort, Stamp, Stamper};
use crate::control::Control;
use crate::conventions::Names;
use crate::error::Result;
use crate::grid::Mask;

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
    let (parts, ways): (_, Vec<[u8; 4]>) =
        (assembly::parts(things, links), terrains.all.iter().map(|own| own.mean).collect());
    let lines = Lines::find(&parts, things, &ways, notes);
    let mut objects = assembly::objects(parts, &lines.looks, (things, links), control)?;
    bystanders::send_away(&mut objects, things, links);
    objects.iter_mut().for_each(|own| plain_tiles::settle(&mut own.0, things, terrains));
    let gates = things.all().filter(|&own| Some(sample.pieces[own].look) == lines.gate);
    objects.extend(gates.map(|own| (Part::new(vec![own], things), Some(String::new()))));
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
        let kind = kinds.entry(part.signature.clone()).or_insert(Kind { copies: Vec::new(), name: None });
        kind.name = kind.name.take().or(name);
        kind.copies.push(part);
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
    let inspector = Inspector { things, links, terrains, wet: &wet };
    let mut flaws: Vec<Option<&str>> =
        kinds.iter().map(|kind| inspector.flaw(&kind.copies).filter(|_| kind.name.is_none())).collect();
    let long = kinds
        .iter()
        .zip(&flaws)
        .filter(|own| *own.1 == Some(STRETCH) || own.0.copies[0].is_sprawling() && own.0.copies[0].is_repetitive());
    let long: BTreeSet<LookId> =
        long.flat_map(|own| &own.0.copies[0].signature).map(|own| own.1).chain(lines.looks.iter().copied()).collect();
    let sound: Vec<&[Part]> =
        kinds.iter().zip(&flaws).filter(|own| own.1.is_none()).map(|own| &own.0.copies[..]).collect();
    for (kind, flaw) in kinds.iter().zip(&mut flaws).filter(|own| own.0.name.is_none() && own.1.is_none()) {
        *flaw = inspector
            .flaw_among(&kind.copies, &sound)
            .or(inspector.is_an_end_of(&kind.copies, &long).then_some(STRETCH));
    }
    let whole: Vec<&Kind> = kinds.iter().zip(&flaws).filter(|own| own.1.is_none()).map(|own| own.0).collect();
    let of_whole: BTreeSet<LookId> = whole.iter().flat_map(|kind| &kind.copies[0].signature).map(|own| own.1).collect();
    for (Kind { copies, .. }, why) in kinds.iter().zip(flaws).filter_map(|(kind, flaw)| Some((kind, flaw?))) {
        // What is cut off in one place and whole in another is no loss.
        if copies[0].signature.iter().any(|own| !of_whole.contains(&own.1)) || copies[0].cells > SMALLEST_BUILDING {
            let (bounds, cell) = (copies[0].bounds, sample.home_of(copies[0].bounds.origin()).1);
            let what = format!("The {} cells at {}", bounds.size(), sample.place(bounds.origin()));
            notes.left_out.push(Note {
                what,
                why: with_advice(why),
                picture: Some((copies[0].picture(things), format!("{},{}", cell.x, cell.y))),
            });
        }
    }

    let (stamper, mut names) = (Stamper::new(things, whole.iter().flat_map(|kind| &kind.copies)), Names::default());
    let mut name_of = |stamp: &Stamp, kind: &Kind| {
        let (given, cell) =
            (kind.name.as_deref().map(plain).unwrap_or_default(), sample.home_of(stamp.copies[0].origin()).1);
        let usual = || format!("{}-{}-{}", stamp.sort.name(), cell.x.unsigned_abs(), cell.y.unsigned_abs());
        names.take(&if given.is_empty() { usual() } else { given })
    };
    let stamp = |kind: &&Kind| {
        let is_the_gate = lines.gate == Some(kind.copies[0].signature[0].1) && kind.copies[0].cells == 1;
        let is_a_span = kind.name.is_none() && kind.copies.iter().all(|own| inspector.is_on_a_shore(own));
        let is_a_house = inspector.is_a_stretch(&kind.copies) && inspector.is_a_plain_house(&kind.copies);
        let known = [(is_the_gate, Sort::Gate), (is_a_span, Sort::Span), (is_a_house, Sort::Building)];
        let mut stamp = stamper.stamp(&kind.copies, known.into_iter().find(|own| own.0).map(|own| own.1));
        stamp.name = name_of(&stamp, kind);
        if stamp.sort == Sort::Span {
            notes.doubt(
                format!("The element \"{}\"", stamp.name),
                "it reaches over water as a bridge or a dock does, so the config does not place it",
            );
        } else if stamp.sort == Sort::Building && stamp.door.is_none() {
            notes.doubt(
                format!("The building \"{}\"", stamp.name),
                "no door was found, so its road ends at its middle; draw an object of the class `door` on it",
            );
        }
        stamp
    };
    let stamps: Vec<Stamp> = whole.iter().map(stamp).collect();
    for hint in sample.hints.iter().filter(|hint| hint.kind == HintKind::Door) {
        let mut buildings = stamps.iter().filter(|own| own.door.is_some()).flat_map(|own| &own.copies);
        if !buildings.any(|own| own.grown(1).overlaps(hint.area)) {
            let what = format!("The door at {}", sample.place(hint.area.origin()));
            notes.leave_out(what, "it is not in the lowest wall of any building that was found");
        }
    }
    Ok(Things { stamps, lines })
}

/// `name` as a file and a config can have it.
fn plain(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(48).collect()
}
