//! Counts and latencies, in the text format of Prometheus.

use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{
    HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts, Registry, TextEncoder,
};

use super::transfers::Transfers;
use super::workers::Workers;

pub(super) const MEDIA_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

const LATENCY_BUCKETS: [f64; 14] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1., 2.5, 5., 10.];

pub(super) struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    latency: HistogramVec,
    running: IntGauge,
    waiting: IntGauge,
    transfers: IntGaugeVec,
    transfer_bytes: IntGaugeVec,
    pub jobs: IntCounter,
    pub reused_jobs: IntCounter,
    pub dropped_log_lines: IntCounter,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        fn add<C: Collector + Clone + 'static>(to: &Registry, metric: prometheus::Result<C>) -> prometheus::Result<C> {
            let metric = metric?;
            to.register(Box::new(metric.clone())).map(|()| metric)
        }
        let registry = Registry::new_custom(Some("tilewright".into()), None)?;
        let counter = |name: &str, help: &str| add(&registry, IntCounter::new(name, help));
        let gauge = |name: &str, help: &str| add(&registry, IntGauge::new(name, help));
        let by_direction =
            |name: &str, help: &str| add(&registry, IntGaugeVec::new(Opts::new(name, help), &["direction"]));
        let requests = Opts::new("requests_total", "Requests that have ended.");
        let latency = HistogramOpts::new("request_duration_seconds", "Time from a request's head to its answer.");
        Ok(Self {
            requests: add(&registry, IntCounterVec::new(requests, &["route", "status"]))?,
            latency: add(&registry, HistogramVec::new(latency.buckets(LATENCY_BUCKETS.into()), &["route"]))?,
            running: gauge("jobs_running", "Jobs on a worker now.")?,
            waiting: gauge("queue_depth", "Jobs that wait for a worker.")?,
            transfers: by_direction("transfers", "Bodies and large answers that are on their way.")?,
            transfer_bytes: by_direction("transfer_bytes", "The memory that the large ones hold.")?,
            jobs: counter("jobs_total", "Generation jobs that were started.")?,
            reused_jobs: counter("jobs_reused_total", "Requests that were answered from a recent job.")?,
            dropped_log_lines: counter(
                "log_lines_dropped_total",
                "Log lines lost because the log was read too slowly.",
            )?,
            registry,
        })
    }

    /// `route` is a pattern, never a client's own text, so that the number of series is bounded.
    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        self.requests.with_label_values(&[route, itoa::Buffer::new().format(status)]).inc();
        self.latency.with_label_values(&[route]).observe(took.as_secs_f64());
    }

    pub fn to_text(&self, workers: &Workers, uploads: &Transfers, answers: &Transfers) -> prometheus::Result<String> {
        self.running.set(workers.running() as i64);
        self.waiting.set(workers.waiting() as i64);
        for (direction, transfers) in [("in", uploads), ("out", answers)] {
            self.transfers.with_label_values(&[direction]).set(transfers.count() as i64);
            self.transfer_bytes.with_label_values(&[direction]).set(transfers.bytes() as i64);
        }
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}
