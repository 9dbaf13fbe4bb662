//! The HTTP service. Handlers translate requests to library calls, which run on a pool of workers.

mod access;
mod archive;
mod art;
mod body;
mod delivery;
mod log;
mod memory;
mod metrics;
mod observe;
mod openapi;
mod parameters;
mod presets;
mod problem;
mod recent;
mod reply;
mod routes;
mod schemas;
mod settings;
mod state;
mod transfers;
mod upload;
mod workers;

use std::fmt::Display;
use std::net::SocketAddr;
use std::time::Duration;

use actix_web::http::header;
use actix_web::middleware::{Compress, DefaultHeaders, from_fn};
use actix_web::web::Data;
use actix_web::{App, HttpServer, rt};
pub(crate) use settings::ServeFlags;

use self::art::ServedArt;
use self::log::Log;
use self::memory::MemoryWatch;
use self::metrics::Metrics;
use self::recent::Recent;
use self::state::State;
use self::transfers::{PATIENCE, Transfers};
use self::workers::Workers;
use crate::error::{Code, Error, ErrorKind, Result, Warning};

/// A proxy must drop an idle connection sooner than this, or it may reuse one that is just being closed.
const KEEP_ALIVE: Duration = Duration::from_secs(5);

/// Serves until a signal says to stop. `ready` is told the real address, and what the operator should know.
pub(crate) fn serve(settings: &ServeFlags, ready: impl FnOnce(SocketAddr, &[Warning])) -> Result<()> {
    let [uploads, answers] = [(); 2].map(|()| Transfers::new(settings.transfer_bytes, PATIENCE));
    let cache_bytes =
        settings.cache_bytes.saturating_add(settings.cache_bytes / 4).saturating_add(settings.recent_bytes) as u64;
    let memory =
        MemoryWatch::new(settings.job_bytes(), settings.workers(), cache_bytes, [uploads.clone(), answers.clone()]);
    let state = Data::new(State {
        token: settings::token_from_environment()?,
        art: ServedArt::open(settings.assets.as_deref(), settings.limits(), settings.cache_bytes)?,
        recent: Recent::new(settings.recent_jobs, settings.recent_bytes),
        workers: Workers::start(settings.workers(), settings.queue.into(), settings.deadline, memory)
            .map_err(failed)?,
        uploads,
        answers,
        metrics: Metrics::new().map_err(failed)?,
        log: (!settings.quiet).then(Log::start).transpose().map_err(failed)?,
        max_body_bytes: settings.max_body_bytes,
    });
    rt::System::new().block_on(async {
        let (server, address) = listen(settings, state.clone())?;
        let mut warnings = presets::warnings(&state.art);
        if state.token.is_none() && !address.ip().is_loopback() {
            warnings.push(Warning::new(
                Code::NoToken,
                "anyone who can reach this address may use it; set TILEWRIGHT_TOKEN",
            ));
        }
        // The first poll sets up the signal handlers, which must be there before anyone is told of the address.
        let mut server = std::pin::pin!(server);
        if let Some(ended) = futures_util::FutureExt::now_or_never(&mut server) {
            return ended.map_err(failed);
        }
        ready(address, &warnings);
        server.await.map_err(failed)
    })?;
    state.log.iter().for_each(Log::flush);
    Ok(())
}

fn listen(settings: &ServeFlags, state: Data<State>) -> Result<(actix_web::dev::Server, SocketAddr)> {
    let (cors_origins, send_timeout) = (settings.cors_origins.clone(), settings.send_timeout);
    // A request passes these from the last to the first.
    let app = move || {
        App::new()
            .app_data(state.clone())
            .configure(routes::register)
            .wrap(from_fn(access::require_token))
            .wrap(from_fn(delivery::deliver))
            .wrap(Compress::default())
            .wrap(access::cors(&cors_origins))
            .wrap(from_fn(problem::restate))
            .wrap(DefaultHeaders::new().add((header::X_CONTENT_TYPE_OPTIONS, "nosniff")))
            .wrap(from_fn(observe::observe))
    };
    let server = HttpServer::new(app)
        // Moving bytes is far less work than making them.
        .workers(settings.workers().div_ceil(4))
        .worker_max_blocking_threads(4)
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        .on_connect(move |connection, _| delivery::close_when_stalled(connection, send_timeout))
        // Without this, a client that hangs up is not noticed until its answer is written.
        .h1_allow_half_closed(false)
        .shutdown_timeout(settings.deadline.as_secs() + KEEP_ALIVE.as_secs())
        .bind(&settings.listen)
        .map_err(|cause| {
            Error::new(ErrorKind::Io, Code::CannotListen, format!("cannot listen on {}: {cause}", settings.listen))
                .with_hint("give --listen a free address of this machine, such as 127.0.0.1:8081")
        })?;
    let address = *server.addrs().first().ok_or_else(|| failed("no address was bound"))?;
    Ok((server.run(), address))
}

fn failed(cause: impl Display) -> Error {
    Error::new(ErrorKind::Io, Code::ServiceFailed, format!("the service cannot run: {cause}"))
}
