//! Searches, run away from the async threads and only so many at a time.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use tokio::{sync::Semaphore, task};
use wuzi_engine::{Control, Engine, Level, Options, Request, Stop};
use wuzi_rules::{Game, Point};

use crate::store::GameId;

/// What an engine's memory is good for. A weak level must not learn from a hint's search.
type Experience = (GameId, Level);

#[derive(Clone)]
pub struct Pool {
    size: usize,
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<(Experience, Engine)>>>,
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
        let guard = StopOnDrop(Stop::default());
        let stop = guard.0.clone();
        let permit = self.permits.clone().acquire_owned().await.ok()?;
        let search = task::spawn_blocking(move || {
            let _permit = permit;
            let experience = (id, request.level);
            let mut engine = self.take_engine(experience);
            let thought = engine.think(&game, &request, Control::new(&asked).with_stop(stop));
            self.idle_engines().push((experience, engine));
            thought
        });
        Some(search.await.ok()?.ok()?.moves)
    }

    fn take_engine(&self, wanted: Experience) -> Engine {
        let mut idle = self.idle_engines();
        if let Some(index) = idle.iter().position(|(experience, _)| *experience == wanted) {
            return idle.swap_remove(index).1;
        }
        let spare = idle.pop();
        drop(idle);
        let mut engine = spare.map_or_else(|| Engine::new(Options::default()), |(_, spare)| spare);
        engine.clear();
        engine
    }

    fn idle_engines(&self) -> MutexGuard<'_, Vec<(Experience, Engine)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
