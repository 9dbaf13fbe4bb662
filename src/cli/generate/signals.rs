//! Turns signals into a stopped job, which clears away what it has staged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Says whether a signal has come. A second Ctrl-C ends the process.
pub(super) fn interruption() -> impl Fn() -> bool {
    let interrupted = Arc::new(AtomicBool::new(false));
    // Should any of this fail, the signal keeps its usual effect.
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register_conditional_default(signal, Arc::clone(&interrupted));
        let _ = flag::register(signal, Arc::clone(&interrupted));
    }
    // A terminal that closes sends this twice, so the second must not end the process.
    #[cfg(unix)]
    if !is_under_nohup() {
        let _ = flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted));
    }
    move || interrupted.load(Ordering::Relaxed)
}

/// A handler would undo `nohup`. Only Linux tells safe code what is ignored; elsewhere its redirection gives it away.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.map_or_else(|| !std::io::stdout().is_terminal(), |mask| mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1)
}
