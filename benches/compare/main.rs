//! Runs Tilewright and its peers side by side, and prints ratios.
//!
//! `cargo bench --bench compare [-- PART...]`, where a part is `package`, `floor`, `endless`, `graphs`, `worlds`, `areas`,
//! `learning`, `npm`, `rot`, `scale` or `threads`.
//! It needs Node, npm and GNU `time`, and a quiet machine.

mod areas;
mod endless;
mod floor;
mod graphs;
mod learning;
mod measure;
mod npm;
mod package;
mod rot;
mod scale;
mod threads;
mod worlds;

use measure::Outcome;

type Part = (&'static str, fn() -> Outcome<()>);

fn main() -> Outcome<()> {
    let parts: [Part; 11] = [
        ("package", package::run),
        ("floor", floor::run),
        ("endless", endless::run),
        ("graphs", graphs::run),
        ("worlds", worlds::run),
        ("areas", areas::run),
        ("learning", learning::run),
        ("npm", npm::run),
        ("rot", rot::run),
        ("scale", scale::run),
        ("threads", threads::run),
    ];
    // `cargo bench` adds flags of its own.
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if let Some(unknown) = asked.iter().find(|name| parts.iter().all(|part| part.0 != *name)) {
        return Err(format!("there is no part \"{unknown}\"").into());
    }
    println!("| Work | Tilewright | Against | Ratio |\n|---|---|---|---|");
    parts
        .iter()
        .filter(|part| asked.is_empty() || asked.iter().any(|name| name == part.0))
        .try_for_each(|part| part.1())
}
