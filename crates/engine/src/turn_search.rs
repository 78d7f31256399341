//! Choosing a whole turn, one stone at a time, at the level that was asked for.

use std::sync::Arc;

use fastrand::Rng;
use wuzi_rules::{Game, Point};

use crate::{
    Control, Level, Line, Request, Score, SearchLimits, ThinkError, Thought,
    board::{Board, CellSet, Pressure, scramble},
    eval::{Policy, evaluate},
    handicap::Handicap,
    network::NetworkModel,
    pattern::Threats,
    search::{Findings, HashTable, Job, SearchBudget, Sight, Tuning, value},
    tables::Model,
    weight_method,
};

/// The first of two stones gets this percentage of the turn. The second has been searched with it.
const FIRST_STONE_PERCENT: u32 = 85;
/// With a seed, even full strength varies its choice while the board has fewer stones than this.
const VARIED_OPENING_STONES: usize = 4;

pub(crate) struct TurnSearch<'a> {
    pub request: &'a Request,
    pub model: Arc<Model>,
    pub table: &'a HashTable,
    pub network: Option<&'a NetworkModel>,
    pub tuning: Tuning,
    pub threads: usize,
    pub spends_spare_time: bool,
}

impl TurnSearch<'_> {
    pub fn choose(&self, game: &Game, control: &mut Control) -> Result<Thought, ThinkError> {
        let mut thought = self.choose_stone(game, 0, control)?;
        let mut after = game.clone();
        if game.stones_left() > 1
            && after.play(thought.moves[0]).is_ok()
            && after.outcome().is_none()
        {
            // Progress is reported for whole turns, which the first stone's search has done.
            control.progress = None;
            let second = self.choose_stone(&after, thought.nodes, control)?;
            thought.moves = vec![thought.moves[0], second.moves[0]];
            let played = thought.lines.iter_mut().find(|line| line.stones[0] == thought.moves[0]);
            if let Some(line) = played.filter(|line| !line.stones.starts_with(&thought.moves)) {
                line.stones.clone_from(&thought.moves);
            }
            (thought.nodes, thought.elapsed) = (second.nodes, second.elapsed);
        }
        Ok(thought)
    }

    fn choose_stone(
        &self,
        game: &Game,
        nodes: u64,
        control: &mut Control,
    ) -> Result<Thought, ThinkError> {
        let board = Board::new(game, self.model.clone());
        let allowed = self.allowed_cells(game, &board)?;
        let size = game.variant().size();
        let mut rng =
            Rng::with_seed(scramble(self.request.seed.unwrap_or_default()) ^ board.hash());
        let stones = game.board().stones().count();
        let handicap = Handicap::of(self.request.level).or_else(|| {
            let varies = self.request.seed.is_some() && stones < VARIED_OPENING_STONES;
            varies.then_some(Handicap::OPENING_VARIETY)
        });

        let centre = game.variant().center();
        let at_a_glance = if stones == 0 && allowed.contains(board.cell(centre)) {
            Some(centre)
        } else if self.request.level == Level::WEAKEST {
            let points: Vec<Point> = allowed.into_iter().map(|cell| cell.point(size)).collect();
            weight_method::choose(game, &points, &mut rng)
        } else if handicap.is_some_and(|handicap| handicap.overlooks_threat(&board, &mut rng)) {
            own_plan(&board, allowed)
        } else {
            None
        };
        let Some(point) = at_a_glance else {
            return Ok(self.search(&board, allowed, handicap, nodes, &mut rng, control));
        };
        let wins = game.winning_line_at(point, game.to_move()).is_some();
        let score = if wins { Score::Win(1) } else { Score::Estimate(evaluate(&board)) };
        let lines = vec![Line { stones: vec![point], score }];
        Ok(Thought {
            moves: vec![point],
            score,
            lines,
            depth: 0,
            nodes,
            elapsed: control.clock.elapsed(),
        })
    }

    fn allowed_cells(&self, game: &Game, board: &Board) -> Result<CellSet, ThinkError> {
        let mut allowed = *board.vacant();
        let suspects = board.cells_with(game.to_move(), Threats::SUSPECT);
        let size = game.variant().size();
        let fouls = suspects
            .into_iter()
            .map(|cell| cell.point(size))
            .filter(|&p| game.foul_at(p).is_some());
        let excluded =
            self.request.excluded.iter().copied().filter(|point| point.is_on_board(size));
        fouls.chain(excluded).for_each(|point| allowed.remove(board.cell(point)));
        if allowed.is_empty() { Err(ThinkError::AllExcluded) } else { Ok(allowed) }
    }

    fn search(
        &self,
        board: &Board,
        allowed: CellSet,
        handicap: Option<Handicap>,
        nodes: u64,
        rng: &mut Rng,
        control: &mut Control,
    ) -> Thought {
        let request = self.request;
        let most_nodes = handicap.and_then(|h| self.network.map_or(h.nodes, |_| h.network_nodes));
        let limits = SearchLimits {
            nodes: request.limits.nodes.into_iter().chain(most_nodes).min(),
            depth: request.limits.depth.into_iter().chain(handicap.and_then(|h| h.depth)).min(),
            ..request.limits
        };
        let percent = if board.stones_left() > 1 { FIRST_STONE_PERCENT } else { 100 };
        let budget = SearchBudget::new(&limits, percent, nodes, control.clock, &control.stop);
        let job = Job {
            board,
            allowed,
            lines: request.lines.max(handicap.map_or(1, |handicap| handicap.choices)),
            depth: limits.depth,
            may_hurry: budget.is_limited() && !self.spends_spare_time,
            table: self.table,
            budget: &budget,
            network: self.network,
            tuning: self.tuning,
            sight: handicap.map_or(Sight::FULL, |handicap| handicap.sight),
            noise: request.seed,
        };
        let threads = if request.level == Level::STRONGEST { self.threads } else { 1 };
        let findings = job.run(threads, &mut |findings| {
            if let Some(progress) = &mut control.progress {
                progress(&self.thought(board, findings, 0, &budget));
            }
        });
        let chosen = handicap.map_or(0, |handicap| handicap.pick(board, &findings.lines, rng));
        self.thought(board, &findings, chosen, &budget)
    }

    fn thought(
        &self,
        board: &Board,
        findings: &Findings,
        chosen: usize,
        budget: &SearchBudget,
    ) -> Thought {
        let size = board.lines.geometry.size;
        let lines = findings.lines.iter().map(|line| Line {
            stones: line.cells.iter().map(|cell| cell.point(size)).collect(),
            score: value::to_score(line.value),
        });
        let mut lines: Vec<Line> = lines.collect();
        let moves = lines[chosen].stones.iter().copied().take(board.stones_left().into()).collect();
        let score = lines[chosen].score;
        lines.truncate(self.request.lines.max(1));
        Thought {
            moves,
            score,
            lines,
            depth: findings.depth,
            nodes: budget.nodes(),
            elapsed: budget.elapsed(),
        }
    }
}

/// The move that a player would make who had not noticed the opponent's three.
fn own_plan(board: &Board, allowed: CellSet) -> Option<Point> {
    let policy = Policy::new(board, Pressure::Free);
    let them = board.to_move().opponent();
    let noticed = board.cells_with(them, Threats::FOUR);
    let cell = ((board.candidates() & allowed) - noticed)
        .into_iter()
        .max_by_key(|&cell| policy.score(cell))?;
    Some(cell.point(board.lines.geometry.size))
}
