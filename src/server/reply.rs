//! A file as an HTTP answer: its media type, what the job has to say in headers, and how it may be cached.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag, HeaderName, HeaderValue, IfNoneMatch};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::problem::{Answer, Refusal};
use crate::error::Warning;

pub(super) const SEED_HEADER: HeaderName = HeaderName::from_static("tilewright-seed");
pub(super) const WARNING_HEADER: HeaderName = HeaderName::from_static("tilewright-warning");

/// Together these keep the head of an answer within the 4 KiB that proxies allow by default.
const MOST_WARNINGS: usize = 5;
const LONGEST_WARNING: usize = 400;

/// Clients join repeated headers with commas, so a comma must not stand for itself.
const NOT_IN_WARNINGS: &AsciiSet = &CONTROLS.add(b'%').add(b',');
const NOT_IN_FILE_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

pub(super) struct Reply {
    media_type: &'static str,
    bytes: Bytes,
    headers: Vec<(HeaderName, String)>,
}

/// How long an answer holds.
#[derive(Clone, Copy)]
pub(super) enum Freshness {
    /// Only another release of the service changes it.
    Release,
    /// It changes with the assets folder.
    Assets,
    /// Clients should ask each time.
    Unknown,
}

impl Reply {
    pub fn file(name: &str, bytes: impl Into<Bytes>) -> Self {
        Self { media_type: media_type(name), bytes: bytes.into(), headers: Vec::new() }
    }

    pub fn json(value: &impl Serialize) -> Answer<Self> {
        Ok(Self::file(".json", serde_json::to_vec(value).map_err(|_| Refusal::internal())?))
    }

    pub fn with_header(mut self, name: HeaderName, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    /// Asks a browser to save the answer under `name`.
    pub fn saved_as(self, name: &str) -> Self {
        let name = utf8_percent_encode(name, NOT_IN_FILE_NAMES);
        let disposition = format!("attachment; filename=\"{name}\"; filename*=UTF-8''{name}");
        self.with_header(header::CONTENT_DISPOSITION, disposition)
    }

    pub fn of_job<'a>(mut self, seed: Option<u64>, warnings: impl IntoIterator<Item = &'a Warning>) -> Self {
        self.headers.extend(seed.map(|seed| (SEED_HEADER, seed.to_string())));
        let warnings = warnings.into_iter().take(MOST_WARNINGS);
        self.headers.extend(warnings.map(|warning| (WARNING_HEADER, warning_text(warning))));
        self
    }

    pub fn uncached(self) -> HttpResponse {
        self.head(StatusCode::OK, "no-store").content_type(self.media_type).body(self.bytes)
    }

    /// Answers 304 if the client has these bytes. A `guarded` answer must not be kept by a shared cache.
    pub fn cached(self, request: &HttpRequest, freshness: Freshness, guarded: bool) -> HttpResponse {
        let cache_control = match (freshness, guarded) {
            (Freshness::Release, false) => "public, max-age=3600",
            (Freshness::Release, true) => "private, max-age=3600",
            (Freshness::Assets, false) => "public, max-age=0, s-maxage=5",
            (Freshness::Unknown, false) => "no-cache",
            (Freshness::Assets | Freshness::Unknown, true) => "private, no-cache",
        };
        let tag = self.tag();
        let unchanged = match request.get_header() {
            Some(IfNoneMatch::Any) => true,
            Some(IfNoneMatch::Items(held)) => held.iter().any(|held| held.weak_eq(&tag)),
            None => false,
        };
        let mut head = self.head(if unchanged { StatusCode::NOT_MODIFIED } else { StatusCode::OK }, cache_control);
        // The middleware that compresses says this only of the answers that it does compress.
        head.insert_header(header::ETag(tag)).insert_header((header::VARY, "accept-encoding"));
        if unchanged { head.finish() } else { head.content_type(self.media_type).body(self.bytes) }
    }

    /// Made from the bytes alone, so replicas agree on it and it reveals nothing. Weak, as compression may follow.
    fn tag(&self) -> EntityTag {
        let mut checksum = flate2::Crc::new();
        checksum.update(&self.bytes);
        EntityTag::new_weak(format!("{:x}-{:08x}", self.bytes.len(), checksum.sum()))
    }

    fn head(&self, status: StatusCode, cache_control: &'static str) -> HttpResponseBuilder {
        let mut head = HttpResponse::build(status);
        head.insert_header((header::CACHE_CONTROL, HeaderValue::from_static(cache_control)));
        for (name, value) in &self.headers {
            head.append_header((name.clone(), value.as_str()));
        }
        head
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "json" | "tmj" | "world" => "application/json",
        "tmx" => "application/xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "svg" => "image/svg+xml",
        "zip" => "application/zip",
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "txt" | "gcg" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

/// `code: pointer: message`, percent-encoded and cut between characters, so that it always decodes.
fn warning_text(warning: &Warning) -> String {
    let mut text = String::new();
    for character in format!("{}: {warning}", warning.code).chars() {
        if text.len() >= LONGEST_WARNING {
            return text + "...";
        }
        text.extend(utf8_percent_encode(character.encode_utf8(&mut [0; 4]), NOT_IN_WARNINGS));
    }
    text
}

#[cfg(test)]
mod tests {
    use percent_encoding::percent_decode_str;

    use super::*;
    use crate::error::Code;

    #[test]
    fn a_warning_stays_one_short_header_whatever_it_quotes() {
        let warning = Warning::new(Code::UnknownKey, "né, 5%\r\nnext").at("/a");
        assert_eq!(warning_text(&warning), "unknown-key: /a: n%C3%A9%2C 5%25%0D%0Anext");

        let long = warning_text(&Warning::new(Code::UnknownKey, "木".repeat(1000)));
        assert!(long.len() < LONGEST_WARNING + 16);
        assert!(percent_decode_str(&long).decode_utf8().unwrap().ends_with("木..."));
    }
}
