//! When a search has to end, and when it had better.

use std::{
    sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use crate::{Clock, SearchLimits, Stop};

/// Nodes between looks at the clock: a fraction of a millisecond.
const POLL_INTERVAL: u64 = 512;
/// A move aims at this share of the game's remaining time, and never takes more than the second.
const USUAL_SHARE: u32 = 18;
const LARGEST_SHARE: u32 = 5;

/// The limits that all threads of one search share.
pub(crate) struct SearchBudget<'a> {
    clock: &'a dyn Clock,
    stop: &'a Stop,
    deadline: Option<Duration>,
    /// The time after which no new iteration is worth starting, if saved time can be used later.
    target: Option<Duration>,
    node_limit: u64,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> SearchBudget<'a> {
    /// `percent` of `limits`, counted from the start of the turn, with `nodes` already spent.
    pub fn new(
        limits: &SearchLimits,
        percent: u32,
        nodes: u64,
        clock: &'a dyn Clock,
        stop: &'a Stop,
    ) -> SearchBudget<'a> {
        let part = |time: Duration| (time / 100).saturating_mul(percent);
        let share = |divisor: u32| {
            let game = limits.game_clock?;
            Some(
                (game.remaining / divisor)
                    .saturating_add(game.increment / 2)
                    .min(game.remaining / 2),
            )
        };
        SearchBudget {
            clock,
            stop,
            deadline: limits.time.into_iter().chain(share(LARGEST_SHARE)).min().map(part),
            target: share(USUAL_SHARE).map(part),
            node_limit: limits
                .nodes
                .map_or(u64::MAX, |limit| limit.saturating_mul(percent.into()) / 100),
            nodes: AtomicU64::new(nodes),
            finished: AtomicBool::new(false),
        }
    }

    /// A budget on the same clock for one part of the work, with `nodes` already spent.
    pub fn part(&self, limits: &SearchLimits, nodes: u64) -> SearchBudget<'a> {
        SearchBudget::new(limits, 100, nodes, self.clock, self.stop)
    }

    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether it would end without being stopped, as it does in play but not in analysis.
    pub fn is_limited(&self) -> bool {
        self.deadline.is_some() || self.node_limit != u64::MAX
    }

    /// The time that a move would usually take, if it has any limit.
    pub fn usual_time(&self) -> Option<Duration> {
        self.deadline.into_iter().chain(self.target).min()
    }

    /// Whether the usual time for a move, scaled by `percent`, has gone.
    pub fn is_past_target(&self, percent: u32) -> bool {
        self.target.is_some_and(|target| self.elapsed() >= (target / 100).saturating_mul(percent))
    }

    /// Ends the search for every thread.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }
}

/// One thread's count of nodes against a [`SearchBudget`].
pub(crate) struct Meter<'a> {
    pub budget: &'a SearchBudget<'a>,
    /// Stones placed since the last look at the budget.
    pub unreported: u64,
    next_poll: u64,
    is_spent: bool,
    /// The depth that this thread is searching, and the deepest that any has finished.
    race: Option<(u32, &'a AtomicU32)>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a SearchBudget<'a>) -> Meter<'a> {
        Meter { budget, unreported: 0, next_poll: 0, is_spent: false, race: None }
    }

    /// Begins anew, to be spent as soon as the budget is or `finished` reaches `depth`.
    pub fn race_to(&mut self, depth: u32, finished: &'a AtomicU32) {
        (self.race, self.is_spent) = (Some((depth, finished)), false);
        self.report();
    }

    /// The stones placed so far, reported or not.
    #[inline]
    pub fn nodes(&self) -> u64 {
        self.budget.nodes() + self.unreported
    }

    /// Once this is true it stays true until a new race, and values returned by the search mean nothing.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    #[inline]
    pub fn poll(&mut self) {
        if self.unreported >= self.next_poll {
            self.report();
        }
    }

    #[cold]
    pub fn report(&mut self) {
        let budget = self.budget;
        let nodes = budget.nodes.fetch_add(self.unreported, Relaxed) + self.unreported;
        self.unreported = 0;
        self.next_poll = budget.node_limit.saturating_sub(nodes).min(POLL_INTERVAL);
        self.is_spent |= nodes >= budget.node_limit
            || budget.finished.load(Relaxed)
            || budget.stop.is_requested()
            || self.race.is_some_and(|(depth, finished)| finished.load(Relaxed) >= depth)
            || budget.deadline.is_some_and(|deadline| budget.elapsed() >= deadline);
    }
}
