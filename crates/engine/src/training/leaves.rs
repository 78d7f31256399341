//! A search that is run for the positions that it meets.

use std::time::Duration;

use wuzi_rules::{Game, Point};

use crate::{
    Evaluator, SearchLimits, Stop,
    board::Board,
    search::{HashTable, Job, SearchBudget, Sight},
    tables::Model,
};

const HASH_BYTES: usize = 1 << 18;

/// The stones that lead from `game` to each position whose evaluation mattered to a search of
/// `nodes` nodes. There are none if the game cannot go on.
pub fn leaves(evaluator: &Evaluator, game: &Game, nodes: u64) -> Vec<Vec<Point>> {
    let rule = game.variant().rule();
    let (board, network) = (Board::new(game, Model::built_in(rule)), evaluator.network(rule));
    let legal = game.board().vacant_points().filter(|&point| game.foul_at(point).is_none());
    let (limits, stop) =
        (SearchLimits { nodes: Some(nodes), ..SearchLimits::default() }, Stop::default());
    let job = Job {
        board: &board,
        allowed: legal.map(|point| board.cell(point)).collect(),
        lines: 1,
        depth: None,
        may_hurry: false,
        table: &HashTable::new(HASH_BYTES),
        budget: &SearchBudget::new(&limits, 100, 0, &Duration::ZERO, &stop),
        network: network.as_ref().and_then(|network| network.model(rule)),
        tuning: evaluator.tuning(rule),
        sight: Sight::FULL,
        noise: None,
    };
    if game.outcome().is_some() || job.allowed.is_empty() { Vec::new() } else { job.leaves() }
}
