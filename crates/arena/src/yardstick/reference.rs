//! The players that mark the scale. Nodes limit them, so they are the same on every machine.

use std::{fmt, time::Instant};

use fastrand::Rng;
use wuzi_engine::{Control, Engine, Evaluator, Level, Options, Request, SearchLimits, Stop};
use wuzi_protocol::driver::{Fault, Reply};
use wuzi_rules::{Game, Point, Rule, Variant};

use crate::{Brain, Entrant};

/// What level 10 searches. The scales were measured at this strength.
const TOP_NODES: u64 = 150_000;
/// The network for five in a row reaches that strength with fewer.
const TOP_NODES_FOR_FIVE: u64 = 13_000;
const HASH_BYTES: usize = 4 << 20;
/// The percent of random turns that lead from a random mover up to level 1.
const LAPSES: [u8; 5] = [100, 75, 50, 30, 15];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    level: Level,
    /// The percent of its turns that it plays at random.
    lapses: u8,
    seed: u64,
}

impl Reference {
    pub const COUNT: usize = LAPSES.len() + 10;

    /// All of them, weakest first. `seed` decides their choices.
    pub fn ladder(seed: u64) -> Vec<Reference> {
        let lapsing = LAPSES.map(|lapses| Reference { level: Level::WEAKEST, lapses, seed });
        lapsing.into_iter().chain(Level::all().map(|level| Reference::level(level, seed))).collect()
    }

    pub fn level(level: Level, seed: u64) -> Reference {
        Reference { level, lapses: 0, seed }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lapses {
            0 => f.pad(&format!("level {}", self.level)),
            100 => f.pad("random"),
            lapses => f.pad(&format!("level {}, {lapses}% random", self.level)),
        }
    }
}

impl Entrant for Reference {
    fn launch(&self, variant: Variant, cancel: &Stop) -> Result<Box<dyn Brain>, Fault> {
        let own_seed = u64::from(self.lapses) << 56 | u64::from(self.level.number()) << 48;
        let mut engine = Engine::new(Options { hash_bytes: HASH_BYTES, threads: 1 });
        if variant.rule() == Rule::Connect6 {
            // Its scale was set by the tables, and would move with every better network.
            engine.set_evaluator(Evaluator::Tables);
        }
        Ok(Box::new(Playing {
            reference: *self,
            engine,
            rng: Rng::with_seed(self.seed ^ own_seed),
            cancel: cancel.clone(),
        }))
    }
}

struct Playing {
    reference: Reference,
    engine: Engine,
    rng: Rng,
    cancel: Stop,
}

impl Playing {
    fn random_turn(&mut self, game: &Game) -> Vec<Point> {
        let mut points = Vec::from_iter(game.legal_points());
        self.rng.shuffle(&mut points);
        points.truncate(game.stones_left().into());
        points
    }
}

impl Brain for Playing {
    fn name(&self) -> String {
        self.reference.to_string()
    }

    fn new_game(&mut self) -> Result<(), Fault> {
        self.engine.clear();
        Ok(())
    }

    fn ask(&mut self, game: &Game) -> Result<Reply, Fault> {
        let (Reference { level, lapses, .. }, start) = (self.reference, Instant::now());
        let stones = if self.rng.u8(..100) < lapses {
            self.random_turn(game)
        } else {
            let is_five = game.variant().rule().row_length() == 5;
            let nodes = if is_five { TOP_NODES_FOR_FIVE } else { TOP_NODES };
            let limits = SearchLimits { nodes: Some(nodes), ..Default::default() };
            let seed = (level < Level::STRONGEST).then(|| self.rng.u64(..));
            let request = Request { level, limits, seed, ..Request::default() };
            let control = Control::new(&start).with_stop(self.cancel.clone());
            let thought = self.engine.think(game, &request, control);
            thought.map_err(|error| Fault::Failed(error.to_string()))?.moves
        };
        if self.cancel.is_requested() {
            return Err(Fault::Cancelled);
        }
        Ok(Reply { stones, elapsed: start.elapsed() })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_top_of_the_connect6_scale_plays_as_the_tables_do() {
        let mut game = Game::new(Variant::new(Rule::Connect6, 19).unwrap());
        let top = Reference::level(Level::STRONGEST, 0);
        let mut brain = top.launch(game.variant(), &Stop::default()).unwrap();
        let mut tables = Engine::new(Options { hash_bytes: HASH_BYTES, threads: 1 });
        tables.set_evaluator(Evaluator::Tables);
        let limits = SearchLimits { nodes: Some(TOP_NODES), ..Default::default() };
        let request = Request { limits, ..Request::default() };
        for _ in 0..5 {
            let turn = tables.think(&game, &request, Control::new(&Duration::ZERO)).unwrap().moves;
            assert_eq!(brain.ask(&game).unwrap().stones, turn);
            for point in turn {
                game.play(point).unwrap();
            }
        }
    }
}
