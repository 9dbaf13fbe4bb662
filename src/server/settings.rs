//! The flags of `tilewright serve`.

use std::env::{self, VarError};
use std::net::Ipv6Addr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use actix_web::http::Uri;
use clap::Args;

use crate::error::{Code, Error, Result};
use crate::limits::Limits;

const TOKEN_VARIABLE: &str = "TILEWRIGHT_TOKEN";

/// What a job may take under the limits that follow.
const JOB_BYTES: u64 = 1 << 30;
const BODY_BYTES: usize = 16 << 20;
const CONFIG_VALUES: u64 = 1 << 21;
const CELLS: u64 = 1 << 20;
const LAYER_CELLS: u64 = 1 << 25;
const COPIES: u64 = 50_000;
const MAPS: u64 = 256;
const FILE_BYTES: u64 = 64 << 20;
const IMAGE_PIXELS: u64 = 1 << 24;

#[derive(Args, Clone, Debug)]
#[command(after_help = "Set TILEWRIGHT_TOKEN to require that bearer token on every route but /healthz.")]
pub(crate) struct ServeFlags {
    /// The address to listen on; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    pub listen: String,
    /// A folder of art. Each config at its top is a preset under its file name
    #[arg(long, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Let only pages of this origin, or * for any, call the service; may be repeated [default: any page may GET]
    #[arg(long = "cors-origin", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<String>,
    /// Do not log requests
    #[arg(short, long)]
    pub quiet: bool,

    /// Jobs that run at once [default: the number of cores]
    #[arg(long, value_name = "N", help_heading = "Load")]
    workers: Option<NonZeroUsize>,
    /// Jobs that may wait for a worker; more are answered with 503
    #[arg(long, value_name = "N", default_value_t = 64, help_heading = "Load")]
    pub queue: u16,
    /// The time that a request may take in all, after which its job is stopped
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, help_heading = "Load")]
    pub deadline: Duration,
    /// Memory for bodies on their way in, and as much again for answers on their way out
    #[arg(long, value_name = "BYTES", default_value_t = 256 << 20, help_heading = "Load")]
    pub transfer_bytes: usize,
    /// The time after which a client that takes none of its answer is cut off; on Linux only
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds, help_heading = "Load")]
    pub send_timeout: Duration,
    /// Memory for prepared art; parts of endless worlds take up to a quarter as much again
    #[arg(long, value_name = "BYTES", default_value_t = 256 << 20, help_heading = "Load")]
    pub cache_bytes: usize,
    /// Finished jobs that are kept, so that GETs of their other files need no new job
    #[arg(long, value_name = "N", default_value_t = 16, help_heading = "Load")]
    pub recent_jobs: usize,
    /// Memory for those jobs
    #[arg(long, value_name = "BYTES", default_value_t = 256 << 20, help_heading = "Load")]
    pub recent_bytes: usize,

    /// Bytes of a request body, both as sent and once inflated
    #[arg(long, value_name = "BYTES", default_value_t = BODY_BYTES, help_heading = "Limits")]
    pub max_body_bytes: usize,
    /// Memory of one job; enforced on Linux only [default: 1 GiB, and more in step with any limit that is raised]
    #[arg(long, value_name = "BYTES", help_heading = "Limits")]
    max_job_bytes: Option<u64>,
    /// Values of a config, each weighed by the memory that it takes
    #[arg(long, value_name = "N", default_value_t = CONFIG_VALUES, help_heading = "Limits")]
    max_config_values: u64,
    /// Cells along one side of a map
    #[arg(long, value_name = "N", default_value_t = 2048, help_heading = "Limits")]
    max_side: u64,
    /// Cells of all the maps of a request
    #[arg(long, value_name = "N", default_value_t = CELLS, help_heading = "Limits")]
    max_cells: u64,
    /// Cells times layers, of one input file and of all the maps of a request
    #[arg(long, value_name = "N", default_value_t = LAYER_CELLS, help_heading = "Limits")]
    max_layer_cells: u64,
    /// Copies of elements, spots and rooms on one map
    #[arg(long, value_name = "N", default_value_t = COPIES, help_heading = "Limits")]
    max_copies: u64,
    /// Maps of a request, interiors and floors included
    #[arg(long, value_name = "N", default_value_t = MAPS, help_heading = "Limits")]
    max_maps: u64,
    /// Floors of one building or dungeon
    #[arg(long, value_name = "N", default_value_t = 32, help_heading = "Limits")]
    max_floors: u64,
    /// Bytes of one input file
    #[arg(long, value_name = "BYTES", default_value_t = FILE_BYTES, help_heading = "Limits")]
    max_file_bytes: u64,
    /// Pixels of one image, read or made
    #[arg(long, value_name = "N", default_value_t = IMAGE_PIXELS, help_heading = "Limits")]
    max_image_pixels: u64,
}

impl ServeFlags {
    pub fn workers(&self) -> usize {
        self.workers.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// Whoever raises a limit expects the larger jobs to run.
    pub fn job_bytes(&self) -> u64 {
        let limits = [
            (self.max_body_bytes as u64, BODY_BYTES as u64),
            (self.max_config_values, CONFIG_VALUES),
            (self.max_cells, CELLS),
            (self.max_layer_cells, LAYER_CELLS),
            (self.max_copies, COPIES),
            (self.max_maps, MAPS),
            (self.max_file_bytes, FILE_BYTES),
            (self.max_image_pixels, IMAGE_PIXELS),
        ];
        let factor = limits.into_iter().map(|(given, usual)| given.div_ceil(usual)).fold(1, u64::max);
        self.max_job_bytes.unwrap_or(JOB_BYTES.saturating_mul(factor))
    }

    pub fn limits(&self) -> Limits {
        Limits {
            map_side: self.max_side,
            cells: self.max_cells,
            layer_cells: self.max_layer_cells,
            copies: self.max_copies,
            maps: self.max_maps,
            floors: self.max_floors,
            file_bytes: self.max_file_bytes,
            image_pixels: self.max_image_pixels,
            config_values: self.max_config_values,
            ..Limits::default()
        }
    }
}

/// The token is no flag, because every user of a machine can list the flags of its processes.
pub(super) fn token_from_environment() -> Result<Option<String>> {
    match env::var(TOKEN_VARIABLE) {
        Err(VarError::NotPresent) => Ok(None),
        Ok(token) if !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Some(token)),
        // An empty value is most often a secret that failed to load, and must not leave the service open.
        _ => Err(Error::invalid(
            Code::BadToken,
            format!("{TOKEN_VARIABLE} is empty, or is not ASCII text without spaces"),
        )
        .with_hint("give it a long random value, or unset it to serve without a token")),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

/// An origin as browsers send it.
fn origin(text: &str) -> Result<String, &'static str> {
    if text == "*" {
        return Ok(text.to_owned());
    }
    const ADVICE: &str = "give a scheme, a host and perhaps a port, such as http://localhost:5173";
    let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| ADVICE)?;
    let (Some(scheme), Some(authority), "" | "/", None) = (uri.scheme_str(), uri.authority(), uri.path(), uri.query())
    else {
        return Err(ADVICE);
    };
    let (host, port) = (authority.host(), authority.port_u16());
    // None of these is ever sent, so the flag would have no effect: a user, a wildcard, a port that is no number.
    if authority.as_str().contains(['@', '*']) || (port.is_none() && authority.as_str() != host) {
        return Err(ADVICE);
    }
    // Browsers leave out a scheme's usual port, and write an IPv6 address in its shortest form.
    let port = port.filter(|&port| !matches!((scheme, port), ("http", 80) | ("https", 443)));
    let address = host.trim_matches(['[', ']']).parse::<Ipv6Addr>();
    let host = address.map_or_else(|_| host.to_owned(), |address| format!("[{address}]"));
    Ok(format!("{scheme}://{host}{}", port.map(|port| format!(":{port}")).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::origin;

    #[test]
    fn an_origin_is_spelled_as_browsers_send_it() {
        for (given, sent) in [
            ("https://example.org:443", "https://example.org"),
            ("HTTP://Example.org:80/", "http://example.org"),
            ("http://example.org:443", "http://example.org:443"),
            ("http://localhost:05173", "http://localhost:5173"),
            ("http://[0:0:0:0:0:0:0:1]:80", "http://[::1]"),
            ("tauri://localhost", "tauri://localhost"),
        ] {
            assert_eq!(origin(given).as_deref(), Ok(sent));
        }
        for wrong in ["example.org", "http://a/game", "http://a?b", "http://me@a", "http://*.a", "http://a:99999"] {
            assert!(origin(wrong).is_err(), "{wrong}");
        }
    }
}
