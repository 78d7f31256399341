//! Searches, run away from the async threads and only so many at a time.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::{self, JoinHandle},
};
use wuzi_engine::{Control, Engine, Options, Request, Stop};
use wuzi_rules::{Game, Point};

use crate::store::GameId;

/// How many engines keep their memory beyond those that can search at once, so that a game, a
/// review and an analysis can take turns without forgetting.
const SPARE_ENGINES: usize = 3;

/// What an engine's memory is good for, such as `Topic("review", game)`. Searches on one topic get
/// the same engine if it is free; a search on another never sees its memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Topic(pub &'static str, pub i64);

#[derive(Clone)]
pub struct Pool {
    size: usize,
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<(Topic, Engine)>>>,
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.request();
    }
}

impl Pool {
    pub fn new(size: usize) -> Pool {
        Pool { size, permits: Arc::new(Semaphore::new(size)), idle: Arc::default() }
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
        let permit = self.permits.clone().acquire_owned().await.ok()?;
        self.start(permit, topic, guard.0.clone(), job).await.ok()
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
