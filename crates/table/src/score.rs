use wuzi_rules::Outcome;

/// The results of a run of games between the same two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The wins of whoever holds Black in the present game, then of whoever holds White.
    pub wins: [u32; 2],
    /// The drawn games.
    pub draws: u32,
}

impl Score {
    pub(crate) fn with(mut self, outcome: Option<&Outcome>) -> Score {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) => self.wins[winner.index()] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }
}
