//! The positions that a search evaluates, which differ from those of games: many follow a poor move.

use wuzi_rules::Point;

use super::{Job, Searcher};

/// A leaf's value may change the search if it is this near beta.
const TELLING_DISTANCE: i32 = 200;

/// The stones that lead to each leaf.
pub(crate) type Leaves = Vec<Vec<Point>>;

impl Job<'_> {
    /// Searches on one thread, and returns the distinct leaves whose values mattered.
    pub fn leaves(&self) -> Leaves {
        let mut searcher = Searcher { leaves: Some(Leaves::new()), ..Searcher::new(self) };
        searcher.deepen(self, None, &mut |_| ());
        let mut leaves = searcher.leaves.unwrap_or_default();
        leaves.sort_unstable();
        leaves.dedup();
        leaves
    }
}

impl Searcher<'_> {
    #[inline]
    pub(super) fn note_leaf(&mut self, lead: i32) {
        if let Some(leaves) = self.leaves.as_mut().filter(|_| lead.abs() < TELLING_DISTANCE) {
            let size = self.board.lines.geometry.size;
            let stones = Vec::from_iter(self.board.stones_since(0).map(|cell| cell.point(size)));
            // No game has a line with a pass in it.
            leaves.extend((stones.len() == self.board.ply()).then_some(stones));
        }
    }
}
