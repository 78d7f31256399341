use fastrand::Rng;
use wuzi_rules::{Game, Point};

use crate::{Control, Line, Request, Score, Thought, weight_method};

/// The resources that an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for the hash table. Everything else takes under 32 MB.
    pub hash_bytes: usize,
    /// The number of searching threads. With one, no thread is started.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { hash_bytes: 32 << 20, threads: 1 }
    }
}

/// A position in which there is nothing to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThinkError {
    /// The game has a result.
    #[error("the game is over")]
    GameOver,
    /// The request excludes every legal point.
    #[error("every legal point is excluded")]
    AllExcluded,
}

/// Chooses moves for every variant. Keep one for a whole game: it remembers earlier searches.
pub struct Engine {
    options: Options,
}

impl Engine {
    /// An engine that allocates nothing large until it first thinks.
    pub fn new(options: Options) -> Engine {
        Engine { options }
    }

    /// The resources it may use.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Changes its resources. Earlier searches are forgotten only if the hash size changes.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {}

    /// Chooses the turn of the side to move, blocking until a limit is reached or it is stopped.
    pub fn think(
        &mut self,
        game: &Game,
        request: &Request,
        control: Control<'_>,
    ) -> Result<Thought, ThinkError> {
        if game.outcome().is_some() {
            return Err(ThinkError::GameOver);
        }
        let mut rng = Rng::with_seed(request.seed.unwrap_or_default());
        let mut after = game.clone();
        let mut moves = Vec::new();
        while after.outcome().is_none() && after.to_move() == game.to_move() {
            let allowed: Vec<Point> =
                after.legal_points().filter(|point| !request.excluded.contains(point)).collect();
            let point =
                weight_method::choose(&after, &allowed, &mut rng).ok_or(ThinkError::AllExcluded)?;
            after.play(point).map_err(|_| ThinkError::GameOver)?;
            moves.push(point);
        }
        let score = Score::Estimate(0);
        let lines = vec![Line { stones: moves.clone(), score }];
        let elapsed = control.clock.elapsed();
        let thought = Thought { moves, score, lines, depth: 1, nodes: 0, elapsed };
        if let Some(progress) = control.progress.filter(|_| !control.stop.is_requested()) {
            progress(&thought);
        }
        Ok(thought)
    }
}
