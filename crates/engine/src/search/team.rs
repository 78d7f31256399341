//! How threads divide a search's iterations: each runs a depth ahead of another, and whichever
//! finishes one hands its root moves to those that it has overtaken.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use super::{
    Searcher,
    root::{Findings, Root, RootMove},
};

/// What the threads of one search know of each other's iterations.
#[derive(Default)]
pub(super) struct Team {
    begun: AtomicU32,
    /// Written only while `moves` is locked.
    finished: AtomicU32,
    /// As the deepest finished iteration left them.
    moves: Mutex<Vec<RootMove>>,
}

/// One thread's place in a [`Team`].
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub team: &'a Team,
    /// Whether it begins an iteration with the moves that the others reach last.
    pub scouts: bool,
}

impl Team {
    /// The depth of the deepest finished iteration.
    pub fn finished(&self) -> u32 {
        self.finished.load(Relaxed)
    }

    /// That iteration's best lines, if it went deeper than `known`.
    pub fn news(&self, known: &Findings) -> Option<Findings> {
        let moves = self.moves.lock().unwrap_or_else(PoisonError::into_inner);
        let depth = self.finished();
        (depth > known.depth).then(|| Findings::new(&moves, known.lines.len(), depth))
    }

    /// The depth to search next: `wanted`, or one more if another thread has begun that.
    pub fn claim(&self, wanted: u32, last: u32) -> u32 {
        let is_taken = self.begun.fetch_max(wanted, Relaxed) >= wanted;
        let depth = (wanted + u32::from(is_taken)).min(last);
        self.begun.fetch_max(depth, Relaxed);
        depth
    }

    /// Offers the moves of a whole iteration, or replaces them if another thread got as deep first.
    /// Returns the finished depth that `moves` now stand for, if they do.
    pub fn exchange(&self, moves: &mut Vec<RootMove>, depth: u32, is_whole: bool) -> Option<u32> {
        let mut shared = self.moves.lock().unwrap_or_else(PoisonError::into_inner);
        if self.finished() >= depth {
            moves.clone_from(&shared);
        } else if is_whole {
            shared.clone_from(moves);
            self.finished.store(depth, Relaxed);
        } else {
            return None;
        }
        Some(self.finished())
    }
}

impl<'a> Searcher<'a> {
    /// As [`Searcher::iterate`], but another thread may finish the depth, or a greater one, first.
    pub(super) fn iterate_as(
        &mut self,
        member: Member<'a>,
        root: &mut Root,
        depth: u32,
    ) -> Option<u32> {
        self.meter.race_to(depth, &member.team.finished);
        if member.scouts {
            self.scout(root, depth);
        }
        let is_whole = self.iterate(root, depth).is_some();
        member.team.exchange(&mut root.moves, depth, is_whole)
    }
}

#[cfg(test)]
mod tests {
    use super::Team;

    #[test]
    fn a_depth_that_is_taken_sends_a_thread_one_deeper_but_never_past_the_last() {
        let team = Team::default();
        let claimed = [1, 1, 1, 2, 3, 4].map(|wanted| team.claim(wanted, 4));
        assert_eq!(claimed, [1, 2, 2, 3, 4, 4]);
    }

    #[test]
    fn an_unfinished_iteration_counts_only_when_another_thread_has_got_as_deep() {
        let (team, moves) = (Team::default(), &mut Vec::new());
        assert_eq!(team.exchange(moves, 3, true), Some(3));
        assert_eq!(team.exchange(moves, 2, false), Some(3));
        assert_eq!(team.exchange(moves, 2, true), Some(3));
        assert_eq!(team.exchange(moves, 4, false), None);
    }
}
