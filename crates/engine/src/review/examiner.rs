//! The searches of a review, and the nodes that they may use.

use std::time::Duration;

use wuzi_rules::{Game, Point};

use super::assessment::{Assessment, Chance, game_after};
use crate::{Control, Defences, Engine, Limits, Options, Request, Score, Stop, Verdict};

const HASH_BYTES: usize = 16 << 20;

/// Each turn adds this to the allowance. What quiet turns leave over goes to the critical ones.
const NODES_A_TURN: u64 = 170_000;
/// The allowance starts with this, because the first turns to be judged are the sharpest.
const RESERVE_NODES: u64 = 1_500_000;
const THINK_NODES: u64 = 70_000;
const SOLVE_NODES: u64 = 15_000;
/// For the proof of a result that the search has seen already.
const PROOF_NODES: u64 = 200_000;
const DEFENCE_NODES: u64 = 40_000;
/// A search gets this many even when the allowance has run out.
const LEAST_NODES: u64 = 8_000;

/// Further on, the search's line is little more than a guess.
const ESTIMATED_LINE_STONES: usize = 8;
const MAX_FORCED_TURNS: usize = 6;
const STILL_CLOCK: Duration = Duration::ZERO;

pub(super) struct Examiner {
    engine: Engine,
    stop: Stop,
    allowance: u64,
    /// Multiplies the nodes of every search.
    effort: u64,
}

impl Examiner {
    pub fn new() -> Examiner {
        Examiner::with_effort(1)
    }

    pub fn with_effort(effort: u64) -> Examiner {
        let engine = Engine::new(Options { hash_bytes: HASH_BYTES, threads: 1 });
        Examiner { engine, stop: Stop::default(), allowance: RESERVE_NODES, effort }
    }

    pub fn begin_turn(&mut self, stop: &Stop) {
        self.stop = stop.clone();
        self.allowance += NODES_A_TURN;
    }

    /// The position's worth to the side to move: proved if it can be, and estimated otherwise.
    pub fn assess(&mut self, game: &Game) -> Assessment {
        if let Some(result) = Assessment::of_result(game) {
            return result;
        }
        let estimate = self.estimate(game, &[]);
        let is_seen = estimate
            .as_ref()
            .is_some_and(|seen| seen.chance.is_forced_win() || seen.chance.is_forced_loss());
        let proof = if is_seen { self.prove(game) } else { self.solve(game, SOLVE_NODES) };
        proof.or(estimate).unwrap_or_else(|| Assessment::new(game, Chance::EVEN, &[]))
    }

    /// The worth of a turn to the side that plays it.
    pub fn assess_turn(&mut self, game: &Game, stones: &[Point]) -> Assessment {
        self.assess(&game_after(game, stones)).seen_by(game.to_move()).preceded_by(stones)
    }

    /// The search's choice, unless every point is excluded.
    pub fn estimate(&mut self, game: &Game, excluded: &[Point]) -> Option<Assessment> {
        self.estimate_past_forced(game, excluded, MAX_FORCED_TURNS)
    }

    fn estimate_past_forced(
        &mut self,
        game: &Game,
        excluded: &[Point],
        forced_turns: usize,
    ) -> Option<Assessment> {
        let limits = self.limits(THINK_NODES);
        let request = Request { limits, excluded: excluded.to_vec(), ..Request::default() };
        let thought = self.engine.think(game, &request, self.control()).ok()?;
        self.spend(thought.nodes);

        // The engine answers at once when it has no choice, so its score has no depth.
        let was_hurried = matches!(thought.score, Score::Estimate(_))
            && limits.nodes.is_some_and(|limit| thought.nodes < limit / 4);
        if was_hurried
            && forced_turns > 0
            && let Some(next) =
                self.estimate_past_forced(&game_after(game, &thought.moves), &[], forced_turns - 1)
        {
            return Some(next.seen_by(game.to_move()).preceded_by(&thought.moves));
        }
        let line = thought.lines.first().map(|line| &line.stones);
        let line = line.filter(|line| line.starts_with(&thought.moves)).unwrap_or(&thought.moves);
        let line = &line[..line.len().min(ESTIMATED_LINE_STONES)];
        Some(Assessment::new(game, Chance::estimated(thought.score), line))
    }

    /// Tries hard for a proof, where there is reason to expect one.
    pub fn prove(&mut self, game: &Game) -> Option<Assessment> {
        self.solve(game, PROOF_NODES)
    }

    fn solve(&mut self, game: &Game, nodes: u64) -> Option<Assessment> {
        let solution = self.engine.solve(game, &self.limits(nodes), self.control()).ok()?;
        self.spend(solution.nodes);
        let chance = match solution.verdict {
            Verdict::Win => Chance::WON,
            Verdict::Loss => Chance::LOST,
            Verdict::Unknown => return None,
        };
        Some(Assessment::new(game, chance, &solution.line))
    }

    /// The moves that may hold, if the opponent has a proved threat.
    pub fn defences(&mut self, game: &Game) -> Option<Defences> {
        let limits = self.limits(DEFENCE_NODES);
        self.spend(limits.nodes.unwrap_or_default());
        self.engine.defences(game, &limits, self.control()).ok()?
    }

    fn limits(&self, wanted: u64) -> Limits {
        let nodes = (wanted * self.effort).min(self.allowance).max(LEAST_NODES);
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    fn spend(&mut self, nodes: u64) {
        self.allowance = self.allowance.saturating_sub(nodes);
    }

    fn control(&self) -> Control<'static> {
        Control::new(&STILL_CLOCK).with_stop(self.stop.clone())
    }
}
