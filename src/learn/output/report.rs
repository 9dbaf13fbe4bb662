//! Lists what was found, guessed and left out.

use super::super::notes::{Note, Notes};
use super::super::sample::Sample;
use super::super::terrain::Surfaces;
use super::super::things::Things;
use crate::assets::path;

pub(in super::super) fn report(sample: &Sample<'_>, surfaces: &Surfaces, things: &Things, notes: &Notes) -> String {
    let files: Vec<&str> = sample.sources.iter().map(|source| path::file_name(&source.file)).collect();
    let mut text = format!(
        "# Learned from {}\n\n`contact-sheet.png` shows all of it. Columns and rows count from 0.\n",
        files.join(", ")
    );

    text += "\n## Terrains\n\n| Name | Purpose | Cells in the sample |\n|---|---|---|\n";
    for (&class, purpose) in &surfaces.purposes {
        text += &format!("| {} | {} | {} |\n", surfaces.names[class], purpose.name(), surfaces.cells[class].count());
    }
    let lines = things
        .lines
        .fences
        .iter()
        .map(|set| (set, "fence"))
        .chain(things.lines.trail.iter().map(|set| (set, "footpath")));
    lines.for_each(|(set, purpose)| text += &format!("| {} | {purpose} | |\n", set.name));

    text +=
        "\n## Elements\n\n| Name | Sort | Cells | Copies | The first at | Solid cells |\n|---|---|---|---|---|---|\n";
    for stamp in &things.stamps {
        let (first, solid) = (sample.place(stamp.copies[0].origin()), stamp.solid.count());
        let guessed = if stamp.is_guessed { ", guessed" } else { "" };
        text += &format!(
            "| {} | {} | {} | {} | {first} | {solid}{guessed} |\n",
            stamp.name,
            stamp.sort.name(),
            stamp.size,
            stamp.copies.len()
        );
    }
    for (title, notes) in
        [("Unsure", &notes.unsure), ("Left out", &notes.left_out)].into_iter().filter(|own| !own.1.is_empty())
    {
        text += &format!("\n## {title}\n\n");
        notes.iter().for_each(|Note { what, why, .. }| text += &format!("- {what}: {why}.\n"));
    }
    text
}
