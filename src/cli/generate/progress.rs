//! A progress bar that shows only on a terminal, and only once the work has taken a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);

/// The bar is wiped when this is dropped.
pub(super) struct Progress {
    pub bar: ProgressBar,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(steps: u64) -> Self {
        let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden());
        let painter = io::stderr().is_terminal().then(|| {
            let (bar, (done, wait)) = (bar.clone(), mpsc::channel());
            (done, thread::spawn(move || paint(&bar, |time| wait.recv_timeout(time) == Err(RecvTimeoutError::Timeout))))
        });
        Self { bar, painter }
    }
}

fn paint(bar: &ProgressBar, still_working_after: impl Fn(Duration) -> bool) {
    if !still_working_after(PATIENCE) {
        return;
    }
    if let Ok(style) = ProgressStyle::with_template("{spinner} Generating {wide_bar} {pos}/{len} {elapsed}") {
        bar.set_style(style);
    }
    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.tick();
    while still_working_after(REDRAW) {
        bar.tick();
    }
    bar.finish_and_clear();
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((done, painter)) = self.painter.take() {
            drop(done);
            let _ = painter.join();
        }
    }
}
