//! The two routes that generate.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Data, Path, Payload, Query};

use crate::bundle::Bundle;
use crate::config::Config;
use crate::control::Control;
use crate::error::Code;
use crate::options::{Format, Options, Part, read_window};
use crate::server::parameters::{FileChoice, FilePath, Form};
use crate::server::problem::{Answer, Refusal};
use crate::server::recent::Key;
use crate::server::reply::{Freshness, Reply};
use crate::server::state::State;
use crate::server::{archive, body, presets, upload};

const PREVIEW_ENDING: &str = ".preview.png";

pub(super) async fn generate(
    state: Data<State>,
    request: HttpRequest,
    Query(choice): Query<FileChoice>,
    payload: Payload,
) -> Answer {
    if choice.format == Some(Form::Zip) && choice.file.is_some() {
        return Err(Refusal::bad_request(
            Code::BadQuery,
            "a zip holds the whole bundle, so `file` does not go with it",
        ));
    }
    let window = choice.chunks.as_deref().map(read_window).transpose();
    let window = window
        .map_err(|hint| Refusal::bad_request(Code::BadQuery, "`chunks` is no window of chunks").with_hint(hint))?;
    let (deadline, shared) = (state.workers.deadline(), state.clone());
    let upload = upload::receive(&state, &request, payload, deadline).await?;
    let job = move |control: &Control| {
        let body = body::unpack(upload, "config", control)?;
        let document = body.document.ok_or_else(|| {
            Refusal::bad_request(Code::BadUpload, "the upload has no part named `config`")
                .with_hint("with curl, add -F config=@config.json")
        })?;
        let config = Config::from_json_within(&document, &shared.art.limits)?;
        drop(document);
        let ignored = presets::ignored_keys(&config);
        if let Some(warning) = ignored.first().filter(|_| choice.strict) {
            return Err(warning.to_strict_error().into());
        }
        let format = match choice.format {
            Some(Form::Tmx) => Some(Format::Tmx),
            Some(Form::Json) => Some(Format::Json),
            _ => choice.file.as_deref().map(format_of).filter(|&format| format == Format::Tmx),
        };
        let part = window.map(Part::Window).or_else(|| choice.wanted_file().map(Part::File)).unwrap_or_default();
        let options = Options { part, ..options(format, control).preview(choice.preview).strict(choice.strict) };
        shared.metrics.jobs.inc();
        let bundle = shared.art.generate(&config, body.files, &options)?;
        Ok(chosen(&bundle, &choice, control)?.of_job(bundle.seed(), ignored.iter().chain(bundle.warnings())))
    };
    Ok(state.workers.run(deadline, job).await?.uncached())
}

pub(super) async fn get_file(state: Data<State>, request: HttpRequest, path: Path<FilePath>) -> Answer {
    let FilePath { preset, seed, file } = path.into_inner();
    let key = Key { preset, seed, format: format_of(&file) };
    let shared = state.clone();
    let job = move |control: &Control| {
        let job = match shared.recent.get(&key).filter(|job| shared.art.is_unchanged_for(job)) {
            Some(job) => {
                shared.metrics.reused_jobs.inc();
                job
            }
            None => {
                shared.metrics.jobs.inc();
                let config = Config::preset(&key.preset).with("seed", key.seed.as_str());
                let options = Options { part: Part::File(file.clone()), ..options(Some(key.format), control) };
                let job = shared.art.generate_to_keep(&config, &options);
                let job = Arc::new(job.map_err(|error| presets::offer_own(&shared.art, &key.preset, error))?);
                // Such a job has only the file that was asked for. The generator keeps what its neighbours need.
                if !job.bundle.is_endless() {
                    shared.recent.keep(key, Arc::clone(&job));
                }
                job
            }
        };
        Ok(file_of(&job.bundle, &file, control)?.of_job(job.bundle.seed(), job.bundle.warnings()))
    };
    let reply = state.workers.run(state.workers.deadline(), job).await?;
    let freshness = if state.art.root().is_some() { Freshness::Assets } else { Freshness::Release };
    Ok(reply.cached(&request, freshness, state.token.is_some()))
}

fn format_of(file: &str) -> Format {
    if file.ends_with(".tmx") { Format::Tmx } else { Format::Json }
}

fn options(format: Option<Format>, control: &Control) -> Options {
    Options { control: control.clone(), format, ..Options::new() }
}

fn chosen(bundle: &Bundle, choice: &FileChoice, control: &Control) -> Answer<Reply> {
    let first_map = bundle.map_names().next().unwrap_or_default();
    match (choice.format, choice.file.as_deref()) {
        (Some(Form::Zip), _) => {
            let files = bundle.file_names().map(|name| Ok((name, bundle.file_until(name, control)?)));
            archive::zip(first_map, files, control)
        }
        (Some(Form::Png), file) => {
            let file = file.unwrap_or(first_map);
            let map = [PREVIEW_ENDING, ".json", ".tmx"].into_iter().find_map(|ending| file.strip_suffix(ending));
            Ok(Reply::file(PREVIEW_ENDING, bundle.picture_until(map.unwrap_or(file), control)?))
        }
        (_, file) => file_of(bundle, file.or(bundle.file_names().next()).unwrap_or_default(), control),
    }
}

/// A map's picture is there for the asking, whether or not the bundle lists it.
fn file_of(bundle: &Bundle, name: &str, control: &Control) -> Answer<Reply> {
    let bytes = match name.strip_suffix(PREVIEW_ENDING).filter(|map| bundle.map_names().any(|name| name == *map)) {
        Some(map) => bundle.picture_until(map, control)?,
        None => bundle.file_until(name, control)?.into_owned(),
    };
    // Properties bring files of any kind into a bundle, and a browser must not run one as a page of the service.
    let is_inert = [".json", ".tmx", ".png", ".world"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    let reply = Reply::file(name, bytes);
    Ok(if is_inert { reply } else { reply.saved_as(name) })
}
