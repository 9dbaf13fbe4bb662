//! `tilewright health`, for containers that have no other program to ask with.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::console;
use crate::error::{Code, Error, ErrorKind, Result};

const PATIENCE: Duration = Duration::from_secs(2);
const HEALTHY: &[u8] = b"HTTP/1.1 200";

#[derive(clap::Args)]
pub(super) struct HealthFlags {
    /// Where the service listens
    #[arg(value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    address: String,
}

pub(super) fn run(HealthFlags { address }: &HealthFlags) -> Result<()> {
    ask(address).map_err(|cause| {
        Error::new(ErrorKind::Io, Code::Unhealthy, format!("no service answers at {address}: {cause}"))
    })?;
    console::say(format_args!("{address} is healthy"));
    Ok(())
}

fn ask(address: &str) -> io::Result<()> {
    let connect = |last: io::Result<TcpStream>, own| last.or_else(|_| TcpStream::connect_timeout(&own, PATIENCE));
    let mut stream = address.to_socket_addrs()?.fold(Err(io::ErrorKind::AddrNotAvailable.into()), connect)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes())?;
    let mut answer = Vec::new();
    stream.take(4096).read_to_end(&mut answer)?;
    if answer.starts_with(HEALTHY) { Ok(()) } else { Err(io::Error::other("the status is not 200")) }
}
