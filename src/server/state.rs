//! What all requests share. None of it changes an answer, so replicas agree without talking.

use super::art::ServedArt;
use super::log::Log;
use super::metrics::Metrics;
use super::recent::Recent;
use super::transfers::Transfers;
use super::workers::Workers;

pub(super) struct State {
    pub art: ServedArt,
    pub recent: Recent,
    pub workers: Workers,
    pub uploads: Transfers,
    pub answers: Transfers,
    pub metrics: Metrics,
    pub log: Option<Log>,
    pub token: Option<String>,
    pub max_body_bytes: usize,
}
