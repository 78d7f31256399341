//! Searches, run away from the async threads and only so many at a time.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    task::{self, JoinHandle},
    time::sleep,
};
use wuzi_engine::{Control, Engine, Options, Request, Stop};
use wuzi_rules::{Game, Point};

use crate::store::GameId;

/// How many engines keep their memory beyond those that can search at once, so that a game, a
/// review and an analysis can take turns without forgetting.
const SPARE_ENGINES: usize = 3;
/// How long a job runs in spare time before another of its kind has a turn.
const TURN: Duration = Duration::from_secs(2);

/// What an engine's memory is good for, such as `Topic("review", game)`. Searches on one topic get
/// the same engine if it is free; a search on another never sees its memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Topic(pub &'static str, pub i64);

#[derive(Clone)]
pub struct Pool {
    size: usize,
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<(Topic, Engine)>>>,
    urgent: Queue,
    patient: Queue,
}

/// Counts the jobs that are waiting for a processor.
#[derive(Clone, Default)]
struct Queue(watch::Sender<usize>);

/// A place in a queue, until it is dropped.
struct Waiting<'a>(&'a watch::Sender<usize>);

impl Queue {
    fn join(&self) -> Waiting<'_> {
        self.0.send_modify(|count| *count += 1);
        Waiting(&self.0)
    }

    async fn until(&self, holds: fn(&usize) -> bool) {
        // It fails only without a sender, and this is one.
        self.0.subscribe().wait_for(holds).await.ok();
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.send_modify(|count| *count -= 1);
    }
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.request();
    }
}

impl Pool {
    pub fn new(size: usize) -> Pool {
        let (permits, idle) = (Arc::new(Semaphore::new(size)), Arc::default());
        Pool { size, permits, idle, urgent: Queue::default(), patient: Queue::default() }
    }

    /// How many searches are using a processor now.
    pub fn busy(&self) -> usize {
        self.size - self.permits.available_permits()
    }

    /// The engine's turn, or `None` if the engine failed. Dropping the future ends the search.
    ///
    /// Searches start in the order of asking, and the wait counts towards their time limit.
    pub async fn think(self, id: GameId, game: Game, request: Request) -> Option<Vec<Point>> {
        let asked = Instant::now();
        // A weak level must not learn from a hint's search.
        let thought = self.run(Topic(request.level.name(), id), move |engine, stop| {
            engine.think(&game, &request, Control::new(&asked).with_stop(stop))
        });
        Some(thought.await?.ok()?.moves)
    }

    /// What `job` returns, or `None` if it panicked. Dropping the future raises the job's [`Stop`].
    ///
    /// Jobs start in the order of asking. The computer's move may be next in line, so keep it short.
    pub async fn run<T: Send + 'static>(
        self,
        topic: Topic,
        job: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Option<T> {
        let guard = StopOnDrop(Stop::default());
        let permit = match self.permits.clone().try_acquire_owned() {
            Ok(permit) => permit,
            Err(_) => {
                let _waiting = self.urgent.join();
                self.permits.clone().acquire_owned().await.ok()?
            }
        };
        self.start(permit, topic, guard.0.clone(), job).await.ok()
    }

    /// Like [`Pool::run`], for a long job that holds up no other: whenever its processor is wanted
    /// it is stopped, and called again later.
    pub async fn run_in_spare_time<T: Send + 'static>(
        self,
        topic: Topic,
        mut job: impl FnMut(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Option<T> {
        loop {
            let guard = StopOnDrop(Stop::default());
            let permit = self.spare_permit().await?;
            let turn = move |engine: &mut Engine, stop| (job(engine, stop), job);
            let mut running = self.clone().start(permit, topic, guard.0.clone(), turn);
            let another_is_due = async {
                sleep(TURN).await;
                self.patient.until(|&count| count > 0).await;
            };
            tokio::select! {
                biased;
                finished = &mut running => return Some(finished.ok()?.0),
                () = self.urgent.until(|&count| count > 0) => guard.0.request(),
                () = another_is_due => guard.0.request(),
            }
            job = running.await.ok()?.1;
        }
    }

    async fn spare_permit(&self) -> Option<OwnedSemaphorePermit> {
        let _waiting = self.patient.join();
        loop {
            self.urgent.until(|&count| count == 0).await;
            tokio::select! {
                biased;
                // Giving up its place lets the urgent job go first.
                () = self.urgent.until(|&count| count > 0) => {}
                permit = self.permits.clone().acquire_owned() => return permit.ok(),
            }
        }
    }

    fn start<T: Send + 'static>(
        self,
        permit: OwnedSemaphorePermit,
        topic: Topic,
        stop: Stop,
        job: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> JoinHandle<T> {
        task::spawn_blocking(move || {
            let _permit = permit;
            let mut engine = self.take_engine(topic);
            let result = job(&mut engine, stop);
            let mut idle = self.idle_engines();
            idle.push((topic, engine));
            if idle.len() > self.size + SPARE_ENGINES {
                idle.remove(0);
            }
            result
        })
    }

    fn take_engine(&self, wanted: Topic) -> Engine {
        let mut idle = self.idle_engines();
        let kept = idle.iter().rposition(|(topic, _)| *topic == wanted);
        kept.map_or_else(|| Engine::new(Options::default()), |index| idle.remove(index).1)
    }

    fn idle_engines(&self) -> MutexGuard<'_, Vec<(Topic, Engine)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use tokio::sync::mpsc;

    use super::*;

    const TOPIC: Topic = Topic("test", 0);

    /// A job that never ends by itself. The receiver hears each time that it is started.
    fn endless(pool: &Pool) -> (JoinHandle<Option<()>>, mpsc::UnboundedReceiver<()>) {
        let (started, starts) = mpsc::unbounded_channel();
        let job = pool.clone().run_in_spare_time(TOPIC, move |_, stop| {
            started.send(()).ok();
            while !stop.is_requested() {
                thread::sleep(Duration::from_millis(1));
            }
        });
        (tokio::spawn(job), starts)
    }

    #[tokio::test]
    async fn spare_time_gives_way_to_an_urgent_job_and_then_goes_on() {
        let pool = Pool::new(1);
        let (job, mut starts) = endless(&pool);
        assert!(starts.recv().await.is_some());
        assert_eq!(pool.clone().run(TOPIC, |_, _| "done").await, Some("done"));
        assert!(starts.recv().await.is_some());
        job.abort();
        assert!(starts.recv().await.is_none());
    }

    #[tokio::test]
    async fn long_jobs_take_turns() {
        let pool = Pool::new(1);
        let (first, mut starts) = endless(&pool);
        assert!(starts.recv().await.is_some());
        assert_eq!(pool.clone().run_in_spare_time(TOPIC, |_, _| "done").await, Some("done"));
        assert!(starts.recv().await.is_some());
        first.abort();
    }
}
