//! Tells the user what has become of the files of earlier jobs.

use std::path::PathBuf;

use crate::cli::console::{self, counted};
use crate::error::{Code, Warning};
use crate::output::Leftovers;

const MOST_NAMED: usize = 8;

pub(super) fn report(leftovers: &Leftovers, has_cleaned: bool) {
    let warn = |code, files: &[PathBuf], message: &str| {
        if !files.is_empty() {
            console::warning(&Warning::new(code, format!("{message}: {}", listed(files))), None);
        }
    };
    let stale = if has_cleaned {
        "files of an earlier job were kept, as they may have been changed or are still needed"
    } else {
        "files of an earlier job are left over, which --clean would remove"
    };
    warn(Code::StaleFiles, &leftovers.stale, stale);
    warn(Code::MixedJobs, &leftovers.taken_sheets, "another job's maps use a sheet that now holds a different picture");
    if !leftovers.removed.is_empty() {
        let files = counted(leftovers.removed.len(), "file");
        console::say(format_args!("Removed {files} of an earlier job: {}", listed(&leftovers.removed)));
    }
}

fn listed(files: &[PathBuf]) -> String {
    let named: Vec<_> = files.iter().take(MOST_NAMED).map(|file| file.display().to_string()).collect();
    match files.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
