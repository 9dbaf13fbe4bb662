//! The request log: one line of JSON for each request, on standard error.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::{Duration, SystemTime};

use serde::{Serialize, Serializer};

/// Lines that may wait for a slow reader of the log. Beyond that they are dropped, so that requests never wait.
const BACKLOG: usize = 4096;

#[derive(Serialize)]
pub(super) struct LogLine {
    #[serde(serialize_with = "rfc3339")]
    pub time: SystemTime,
    pub client: Option<std::net::IpAddr>,
    pub method: String,
    pub path: String,
    pub status: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub ms: f64,
}

fn rfc3339<S: Serializer>(time: &SystemTime, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&humantime::format_rfc3339_millis(*time))
}

enum Message {
    Line(LogLine),
    /// Dropped once all before it is written.
    Flush(#[expect(dead_code, reason = "only its drop matters")] Sender<()>),
}

pub(super) struct Log(SyncSender<Message>);

impl Log {
    pub fn start() -> io::Result<Self> {
        let (messages, waiting) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().name("log".into()).spawn(move || waiting.into_iter().for_each(print))?;
        Ok(Self(messages))
    }

    /// False if the line had to be dropped.
    pub fn write(&self, line: LogLine) -> bool {
        self.0.try_send(Message::Line(line)).is_ok()
    }

    /// Waits for the lines so far to be written, but not for a reader that is stuck.
    pub fn flush(&self) {
        let (written, wait) = mpsc::channel();
        drop(self.0.try_send(Message::Flush(written)));
        let _ = wait.recv_timeout(Duration::from_secs(1));
    }
}

fn print(message: Message) {
    if let Message::Line(line) = &message
        && let Ok(mut text) = serde_json::to_vec(line)
    {
        text.push(b'\n');
        let _ = io::stderr().write_all(&text);
    }
}
