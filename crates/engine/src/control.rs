use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use crate::Thought;

/// Tells a search how long it has been running.
pub trait Clock: Sync {
    /// The time since the move was asked for.
    fn elapsed(&self) -> Duration;
}

impl Clock for Instant {
    fn elapsed(&self) -> Duration {
        Instant::elapsed(self)
    }
}

/// A clock that stands still, for searches limited by nodes or depth.
impl Clock for Duration {
    fn elapsed(&self) -> Duration {
        *self
    }
}

/// Ends a search from another thread. Clones share one flag, which is never lowered.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks the search to return its best move so far.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Stop::request`] has been called.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A running search's links to its caller.
pub struct Control<'a> {
    pub(crate) clock: &'a dyn Clock,
    pub(crate) stop: Stop,
    pub(crate) progress: Option<&'a mut dyn FnMut(&Thought)>,
}

impl<'a> Control<'a> {
    /// Measures time limits by `clock`, such as `&Instant::now()`.
    pub fn new(clock: &'a dyn Clock) -> Control<'a> {
        Control { clock, stop: Stop::default(), progress: None }
    }

    /// Lets `stop` end the search early.
    pub fn with_stop(self, stop: Stop) -> Control<'a> {
        Control { stop, ..self }
    }

    /// Calls `progress` on the calling thread each time a depth is finished.
    /// With several threads, some depths are skipped.
    pub fn with_progress(self, progress: &'a mut dyn FnMut(&Thought)) -> Control<'a> {
        Control { progress: Some(progress), ..self }
    }
}
