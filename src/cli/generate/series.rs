//! `--count`: consecutive seeds, made side by side and written all or not at all.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::leftovers;
use super::order::WorkOrder;
use super::progress::Progress;
use crate::bundle::Bundle;
use crate::cli::console::{self, counted};
use crate::cli::inputs::real_path;
use crate::error::{Code, Error, Result, Warning};
use crate::gather::Gather;
use crate::output::Staging;

pub(super) fn generate(order: &WorkOrder<'_>, count: u32) -> Result<()> {
    let progress = Progress::start(count.into());
    // The first job runs alone. It settles the seed, prepares the art for all, and finds any fault of the config.
    let first = order.generator.generate_with(order.config, &order.options)?;
    let first_seed = first.seed().ok_or_else(|| {
        Error::invalid(Code::SecretSeed, "--count names folders by their seed, which a player's view must not reveal")
            .with_hint("leave out --count, or set the view to \"all\"")
    })?;
    let seed_of = |index: u32| first_seed.wrapping_add(index.into());

    let staging = Staging::new(order.folder)?;
    let real_folder = real_path(order.folder);
    let tally = Mutex::new(Tally::default());
    let stage = |index: u32, bundle: Bundle| -> Result<()> {
        let subfolder = seed_of(index).to_string();
        bundle.stage(&staging, &subfolder, &order.options.control)?;
        let folder = real_folder.join(subfolder);
        let replaced = folder.exists().then(|| bundle.file_names().map(|name| folder.join(name)));
        let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
        tally.replaced.extend(replaced.into_iter().flatten());
        tally.add(index, &bundle);
        progress.bar.inc(1);
        Ok(())
    };
    stage(0, first)?;
    // The lowest seed that fails is the one reported, however the threads happen to run.
    let failure = (1..count).into_par_iter().by_uniform_blocks(BLOCK).find_map_first(|index| {
        let bundle = order.generator.generate_with(&order.config.clone().with("seed", seed_of(index)), &order.options);
        bundle.and_then(|bundle| stage(index, bundle)).err().map(|error| (seed_of(index), error))
    });
    if let Some((seed, error)) = failure {
        return Err(error.during(format_args!("seed {seed}")));
    }

    let tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
    order.inputs.protect_from(tally.replaced)?;
    let left = order.commit(staging)?;
    drop(progress);

    for Repeated { warning, first_index, jobs } in tally.warnings.into_values() {
        let others = if jobs > 1 { format!(" and {} more", jobs - 1) } else { String::new() };
        console::warning(&warning, (jobs < count).then(|| format!("{}{others}", seed_of(first_index))).as_deref());
    }
    leftovers::report(&left, order.cleans);
    console::say(format_args!(
        "Wrote {} of seeds {first_seed} to {} in {}, under {}",
        counted(tally.maps, "map"),
        seed_of(count - 1),
        counted(tally.files, "file"),
        order.folder.display(),
    ));
    Ok(())
}

/// Seeds are taken this many at a time, so that little is made in vain beyond one that fails.
const BLOCK: usize = 256;

/// What the jobs have made so far.
#[derive(Default)]
struct Tally {
    maps: usize,
    files: usize,
    /// The outputs that go into folders which exist already.
    replaced: Vec<PathBuf>,
    /// By their text, since most come from the config and so from every job.
    warnings: BTreeMap<String, Repeated>,
}

struct Repeated {
    warning: Warning,
    first_index: u32,
    jobs: u32,
}

impl Tally {
    fn add(&mut self, index: u32, bundle: &Bundle) {
        self.maps += bundle.map_names().count();
        self.files += bundle.file_names().count();
        let distinct: BTreeMap<_, _> = bundle.warnings().iter().map(|warning| (warning.to_string(), warning)).gather();
        for (text, warning) in distinct {
            let new = || Repeated { warning: warning.clone(), first_index: index, jobs: 0 };
            let repeated = self.warnings.entry(text).or_insert_with(new);
            repeated.first_index = repeated.first_index.min(index);
            repeated.jobs += 1;
        }
    }
}
