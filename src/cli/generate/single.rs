//! One seed, written straight into the folder.

use super::leftovers;
use super::order::WorkOrder;
use super::progress::Progress;
use crate::cli::console::{self, counted};
use crate::error::Result;
use crate::output::Staging;

pub(super) fn generate(order: &WorkOrder<'_>) -> Result<()> {
    let progress = Progress::start(1);
    let bar = progress.bar.clone();
    let options = order.options.clone().on_progress(move |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    let bundle = order.generator.generate_with(order.config, &options)?;
    order.inputs.protect_from(bundle.file_names().map(|name| order.folder.join(name)))?;
    let staging = Staging::new(order.folder)?;
    bundle.stage(&staging, "", &options.control)?;
    let left = order.commit(staging)?;
    drop(progress);

    bundle.warnings().iter().for_each(|warning| console::warning(warning, None));
    leftovers::report(&left, order.cleans);
    console::say(format_args!(
        "Wrote {}{} in {}. Start with {}",
        counted(bundle.map_names().count(), "map"),
        bundle.seed().map(|seed| format!(" of seed {seed}")).unwrap_or_default(),
        counted(bundle.file_names().count(), "file"),
        order.folder.join(bundle.file_names().next().unwrap_or_default()).display(),
    ));
    // The process ends now, and freeing thousands of maps one by one would only delay that.
    std::mem::forget(bundle);
    Ok(())
}
