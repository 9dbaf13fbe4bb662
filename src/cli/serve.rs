//! `tilewright serve`.

use super::console;
use crate::error::Result;
use crate::server::{self, ServeFlags};

pub(super) fn run(settings: &ServeFlags) -> Result<()> {
    server::serve(settings, |address, warnings| {
        warnings.iter().for_each(|warning| console::warning(warning, None));
        // Scripts that ask for port 0 read the real one from this line.
        console::say(format_args!("listening on http://{address}"));
    })
}
