//! Runs jobs off the request threads, with a cap on how many run and wait, and a deadline and a bound on memory for each.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use actix_web::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::{Instant, timeout_at};

use super::memory::{Excess, LOOK_EVERY, MemoryWatch};
use super::problem::{Answer, Refusal};
use crate::control::Control;
use crate::error::Code;

/// As much as the main thread of the command has, so that both can do the same jobs.
const STACK_BYTES: usize = 8 << 20;
/// For glibc: large enough to make it tidy its heap, and too small to be mapped apart from it.
const LARGE_BLOCK: usize = 96 << 10;

/// A job that took longer may have used much memory.
const SHORT_JOB: Duration = Duration::from_millis(100);

type Task = Box<dyn FnOnce() + Send>;

/// The threads end when this is dropped.
pub(super) struct Workers {
    tasks: mpsc::Sender<Task>,
    places: Arc<Semaphore>,
    place_count: usize,
    threads: usize,
    counts: Arc<JobCounts>,
    deadline: Duration,
    memory: MemoryWatch,
}

#[derive(Default)]
struct JobCounts {
    started: AtomicUsize,
    ended: AtomicUsize,
}

/// Tells a job that nobody waits for it any more: it is past its deadline or its memory, or its client has gone.
#[derive(Clone, Default)]
struct Abandoned(Arc<AtomicBool>);

impl Abandoned {
    fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// What stops the library's work.
    fn control(&self) -> Control {
        let abandoned = self.clone();
        Control { stop: Some(Arc::new(move || abandoned.get())), progress: None }
    }
}

struct AbandonOnDrop(Abandoned);

impl Drop for AbandonOnDrop {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}

/// Runs tasks until there are no more, on a new thread after each long one.
///
/// glibc gives a heap back only from its top, where a few blocks that a thread caches can hold on to a gigabyte for as
/// long as that thread lives. Those are joined to the rest only when a large block is freed, so the thread leaves one.
fn work(number: usize, next: &(impl Fn() -> Option<Task> + Sync)) {
    let until_a_long_one = || {
        let goes_on = std::iter::from_fn(next).any(|task| {
            let started = Instant::now();
            task();
            started.elapsed() > SHORT_JOB
        });
        (goes_on, Vec::<u8>::with_capacity(LARGE_BLOCK))
    };
    let mut goes_on = true;
    while goes_on {
        let builder = thread::Builder::new().name(format!("worker-{number}")).stack_size(STACK_BYTES);
        goes_on = thread::scope(|scope| match builder.spawn_scoped(scope, until_a_long_one) {
            Ok(worker) => worker.join().map_or(true, |(goes_on, _block)| goes_on),
            Err(_) => {
                thread::sleep(SHORT_JOB);
                true
            }
        });
    }
}

impl Workers {
    pub fn start(threads: usize, queue: usize, deadline: Duration, memory: MemoryWatch) -> io::Result<Self> {
        let (tasks, waiting) = mpsc::channel::<Task>();
        let waiting = Arc::new(Mutex::new(waiting));
        for number in 0..threads {
            let waiting = Arc::clone(&waiting);
            let next = move || waiting.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            thread::Builder::new().spawn(move || work(number, &next))?;
        }
        let place_count = threads + queue;
        Ok(Self {
            tasks,
            places: Arc::new(Semaphore::new(place_count)),
            place_count,
            threads,
            counts: Arc::default(),
            deadline,
            memory,
        })
    }

    /// By when a request that begins now must be answered.
    pub fn deadline(&self) -> Instant {
        Instant::now() + self.deadline
    }

    /// The right to run one job.
    fn admit(&self) -> Answer<OwnedSemaphorePermit> {
        Arc::clone(&self.places).try_acquire_owned().map_err(|_| {
            Refusal::new(StatusCode::SERVICE_UNAVAILABLE, Code::Busy, "every worker is busy and the queue is full")
                .with_hint("try again after the time in Retry-After")
        })
    }

    /// Runs `job` when its turn comes, unless the queue is full. Dropping the future abandons the job.
    pub async fn run<T: Send + 'static>(
        &self,
        deadline: Instant,
        job: impl FnOnce(&Control) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let permit = self.admit()?;
        let waiter = AbandonOnDrop(Abandoned::default());
        let (abandoned, counts) = (waiter.0.clone(), Arc::clone(&self.counts));
        let ended_before = Arc::new(OnceLock::new());
        let noted = Arc::clone(&ended_before);
        let (reply, mut outcome) = oneshot::channel();
        let task = move || {
            if abandoned.get() {
                return;
            }
            noted.get_or_init(|| counts.ended.load(Ordering::SeqCst));
            counts.started.fetch_add(1, Ordering::SeqCst);
            // A fault in one job must not cost the service a worker. The panic hook has logged it.
            let result = panic::catch_unwind(AssertUnwindSafe(|| job(&abandoned.control())));
            counts.ended.fetch_add(1, Ordering::SeqCst);
            // The place is free before the client hears, so that its next request finds it.
            drop(permit);
            let _ = reply.send(result);
        };
        self.tasks.send(Box::new(task)).map_err(|_| Refusal::internal())?;
        let mut least_memory = None;
        loop {
            if let Ok(ended) = timeout_at(deadline.min(Instant::now() + LOOK_EVERY), &mut outcome).await {
                return ended.ok().and_then(Result::ok).unwrap_or_else(|| Err(Refusal::internal()));
            }
            if Instant::now() >= deadline {
                return Err(self.past_deadline());
            }
            let Some(&ended_before) = ended_before.get() else { continue };
            let together = self.counts.started.load(Ordering::SeqCst).wrapping_sub(ended_before).clamp(1, self.threads);
            if let Some(excess) = self.memory.excess(&mut least_memory, together) {
                return Err(self.past_memory(excess));
            }
        }
    }

    fn past_deadline(&self) -> Refusal {
        let detail = format!("the job was stopped after {} seconds", self.deadline.as_secs_f64());
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, Code::DeadlineExceeded, detail)
            .with_hint("try again if the service was busy, or else ask for fewer or smaller maps")
    }

    fn past_memory(&self, excess: Excess) -> Refusal {
        if excess == Excess::OfAll {
            let detail = "the job was stopped, because the service is short of memory";
            return Refusal::new(StatusCode::SERVICE_UNAVAILABLE, Code::Busy, detail)
                .with_hint("try again after the time in Retry-After");
        }
        let detail =
            format!("the job was stopped as it neared the limit of {} bytes of memory", self.memory.job_bytes());
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, Code::LimitExceeded, detail)
            .with_hint("ask for less art, fewer copies or fewer maps, or raise --max-job-bytes")
    }

    pub fn running(&self) -> usize {
        let ended = self.counts.ended.load(Ordering::SeqCst);
        self.counts.started.load(Ordering::SeqCst).wrapping_sub(ended)
    }

    pub fn waiting(&self) -> usize {
        (self.place_count - self.places.available_permits()).saturating_sub(self.running())
    }
}

#[cfg(test)]
mod tests {
    use actix_web::rt;

    use super::*;
    use crate::server::transfers::Transfers;

    const LONG: Duration = Duration::from_secs(60);

    fn one_worker(queue: usize) -> Workers {
        let transfers = [(); 2].map(|()| Transfers::new(0, LONG));
        Workers::start(1, queue, LONG, MemoryWatch::new(u64::MAX, 1, 0, transfers)).unwrap()
    }

    fn until_abandoned(control: &Control) -> Answer<()> {
        while control.check().is_ok() {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[test]
    fn places_are_capped_and_come_back() {
        let workers = one_worker(1);
        let held = [workers.admit().unwrap(), workers.admit().unwrap()];
        assert_eq!(workers.admit().err().unwrap().code(), "busy");
        assert_eq!(workers.waiting(), 2);
        drop(held);
        assert!(workers.admit().is_ok());
    }

    #[actix_web::test]
    async fn the_deadline_stops_a_job_and_frees_its_worker() {
        let workers = one_worker(1);
        let soon = Instant::now() + Duration::from_millis(20);
        assert_eq!(workers.run(soon, until_abandoned).await.unwrap_err().code(), "deadline-exceeded");
        assert_eq!(workers.run(workers.deadline(), |_| Ok(7)).await.unwrap(), 7);
    }

    #[actix_web::test]
    async fn a_job_stops_when_nobody_waits_for_it() {
        let workers = one_worker(1);
        let job = workers.run(workers.deadline(), until_abandoned);
        assert!(rt::time::timeout(Duration::from_millis(20), job).await.is_err());
        assert_eq!(workers.run(workers.deadline(), |_| Ok(7)).await.unwrap(), 7);
    }

    #[actix_web::test]
    async fn a_panic_costs_one_answer_and_no_worker() {
        let workers = one_worker(0);
        let failed = workers.run(workers.deadline(), |_| -> Answer<()> { panic!("on purpose") }).await;
        assert_eq!(failed.unwrap_err().code(), "internal-error");
        assert_eq!(workers.run(workers.deadline(), |_| Ok(7)).await.unwrap(), 7);
        assert_eq!((workers.running(), workers.waiting()), (0, 0));
    }
}
