//! Finding puzzles in self-play games.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Result, bail};
use wuzi_coach::puzzles::{Puzzle, Stage, Theme, played_on};
use wuzi_engine::{
    Control, Engine, Options, Request, Score, SearchLimits, Solution, Thought, Threat, ThreatKind,
    Verdict, heat_map, threats,
};
use wuzi_rules::{Color, Game, Move, Point, Rule, Setup};
use wuzi_verifier::{Doubt, verify};

use super::{ScoredGame, branching::holds_branches, game_files, graded};

/// A puzzle has to be solved this quickly, so that judging a player's move is quick too.
const SOLVING_NODES: u64 = 30_000;
const DEFENDING_NODES: u64 = 100_000;
const JUDGING_NODES: u64 = 40_000;
/// Far more than any position inside such a proof needs.
const VERIFYING_NODES: u64 = 5_000_000;
/// Puzzles that need more defences tried than this are passed over.
const MOST_DEFENCES: u64 = 2_500_000;
/// A board fuller than this is tiring to read.
const MOST_STONES: usize = 70;
/// The only defence has to leave at least this share of the result.
const LEAST_HOPE: f32 = 0.2;
/// A win this short is told from a shorter one by its stage, so none shorter may exist.
const SHORT_LINE: usize = 5;

/// Puzzles of one rule and stage, or outside the course of one theme and length.
#[derive(PartialEq, Eq, Hash)]
enum Shelf {
    Stage(Rule, Stage),
    Other(Rule, Theme, u8),
}

/// A collection of puzzles that is being filled evenly.
pub struct Mine {
    engine: Engine,
    each: usize,
    /// The stages that are wanted; all of them, and the other rules' puzzles, if it is empty.
    stages: Vec<Stage>,
    shelves: HashMap<Shelf, usize>,
    ids: HashSet<String>,
    /// How each puzzle's game began, so that no game gives two.
    openings: HashSet<Vec<Move>>,
}

impl Mine {
    /// At most `most` games of `rule`, from the newest files in these folders. Branches are left out, since
    /// nobody would play into them.
    pub fn games(rule: Rule, folders: &[PathBuf], most: usize) -> Result<Vec<ScoredGame>> {
        let mut games = Vec::new();
        for (_, path) in game_files(&[rule], folders)? {
            if games.len() < most && !holds_branches(&path) {
                ScoredGame::read_each(&path, |game| {
                    games.push(game);
                    Ok(())
                })?;
            }
        }
        games.truncate(most);
        Ok(games)
    }

    /// Goes on from the `known` puzzles, up to `each` on a shelf.
    pub fn new(known: &[Puzzle], each: usize, stages: Vec<Stage>) -> Mine {
        let mut mine = Mine {
            engine: Engine::new(Options { hash_bytes: 8 << 20, threads: 1 }),
            each,
            stages,
            shelves: HashMap::new(),
            ids: HashSet::new(),
            openings: HashSet::new(),
        };
        known.iter().for_each(|puzzle| mine.keep(puzzle));
        mine
    }

    /// The game's first puzzle that the collection has room for, verified in full and graded.
    pub fn dig(&mut self, scored: &ScoredGame) -> Result<Option<Puzzle>> {
        let score = |index: usize| Some(scored.stones.get(index)?.searched?.0);
        let mut line = Vec::from_iter(scored.stones.iter().map(|stone| stone.played));
        let mut game = Game::new(scored.variant);
        // Self-play stops short of the last moves, where the easiest puzzles are.
        let ending = played_on(&game, &line)
            .ok()
            .and_then(|end| solve(&mut self.engine, &end, SOLVING_NODES));
        line.extend(ending.into_iter().flat_map(|ending| ending.line));
        for (index, &point) in line.iter().enumerate().take(MOST_STONES + 1) {
            let puzzle = match (score(index), score(index + 1)) {
                _ if self.openings.contains(&opening(&game)) => break,
                _ if game.stones_left() < game.variant().rule().stones_per_turn() => None,
                (Some(Score::Estimate(_)), Some(Score::Win(_))) => self.only_defence(&game),
                (Some(Score::Estimate(_)), _) => self.block(&game),
                (Some(Score::Win(_)), _) => self.win(&game),
                _ if index >= scored.stones.len() => self.win(&game),
                _ => None,
            };
            if let Some(puzzle) = puzzle.filter(|puzzle| self.has_room_for(puzzle)) {
                match verify_within(&mut self.engine, &puzzle, MOST_DEFENCES) {
                    Ok(()) => {
                        self.keep(&puzzle);
                        return Ok(Some(graded(puzzle)));
                    }
                    Err(Doubt::TooLarge) => break,
                    Err(doubt) => {
                        bail!("the solver is wrong about the puzzle \"{puzzle}\": {doubt}")
                    }
                }
            }
            if game.play(point).is_err() {
                break;
            }
        }
        Ok(None)
    }

    fn wants(&self, shelf: &Shelf) -> bool {
        let is_chosen = matches!(shelf, Shelf::Stage(_, stage) if self.stages.contains(stage));
        (is_chosen || self.stages.is_empty())
            && self.shelves.get(shelf).copied().unwrap_or(0) < self.each
    }

    fn has_room_for(&self, puzzle: &Puzzle) -> bool {
        self.wants(&shelf(puzzle)) && !self.ids.contains(&puzzle.id)
    }

    fn keep(&mut self, puzzle: &Puzzle) {
        *self.shelves.entry(shelf(puzzle)).or_default() += 1;
        self.ids.insert(puzzle.id.clone());
        self.openings.insert(opening(&puzzle.game));
    }

    fn win(&mut self, game: &Game) -> Option<Puzzle> {
        let solution = solve(&mut self.engine, game, SOLVING_NODES)?;
        let length = solution.line.len();
        // With a four on the board, the first move needs no thought, unless to see it is the task.
        if length > 1 && has_four(game) {
            return None;
        }
        let puzzle =
            Puzzle::from_win(game, &solution).filter(|puzzle| self.has_room_for(puzzle))?;
        // A much shorter win would make the grade wrong.
        let slack = if length > SHORT_LINE { 2 } else { 0 };
        match think(&mut self.engine, game)?.score {
            Score::Win(stones) if stones as usize + slack >= length => Some(puzzle),
            _ => None,
        }
    }

    /// One open three, no four to put it off with, and no block that loses to a proved win.
    fn block(&mut self, game: &Game) -> Option<Puzzle> {
        let (us, shelf) = (game.to_move(), Shelf::Stage(game.variant().rule(), Stage::Block));
        let is_alone = |all: Vec<Threat>| matches!(&all[..], [it] if it.kind == ThreatKind::OpenThree && it.color != us);
        if !self.wants(&shelf) || !is_alone(threats(game)) {
            return None;
        }
        let mut blocks = Vec::new();
        for point in game.legal_points() {
            let after = played_on(game, &[point]).ok()?;
            if has_four(&after) {
                return None;
            }
            if threats(&after).iter().all(|threat| threat.color == us) {
                blocks.push(point);
            }
        }
        let mut holds = |&point: &Point| {
            let found = played_on(game, &[point])
                .ok()
                .and_then(|after| solve(&mut self.engine, &after, DEFENDING_NODES));
            found.is_some_and(|found| found.verdict != Verdict::Win)
        };
        (!blocks.is_empty() && blocks.iter().all(&mut holds))
            .then(|| Puzzle::from_block(game, blocks))
    }

    fn only_defence(&mut self, game: &Game) -> Option<Puzzle> {
        let rule = game.variant().rule();
        if rule.stones_per_turn() > 1
            || !self.wants(&Shelf::Stage(rule, Stage::OnlyDefence))
            || has_four(game)
        {
            return None;
        }
        // Against a threat that is not all fours, checking every other move would take minutes.
        let passed = Setup::new(game.board().stones().collect(), game.to_move().opponent());
        let threat = solve(&mut self.engine, &Game::from_setup(game.variant(), passed).ok()?, 0)?;
        if threat.verdict != Verdict::Win {
            return None;
        }
        let control = Control::new(&Duration::ZERO);
        let found = self.engine.defences(game, &within(DEFENDING_NODES), control).ok()??;
        let [defence] = found.holding[..] else { return None };
        let hope =
            think(&mut self.engine, game).filter(|thought| thought.moves == [defence])?.score;
        if !matches!(hope, Score::Estimate(_)) || hope.win_rate() < LEAST_HOPE {
            return None;
        }
        let others = heat_map(game).into_iter().filter(|&(point, _)| point != defence);
        let (tempting, _) = others.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let mut after = game.clone();
        after.play(tempting).ok()?;
        let refutation = solve(&mut self.engine, &after, SOLVING_NODES)?;
        let line = [&[tempting], &refutation.line[..]].concat();
        Puzzle::from_defence(game, defence, &line).filter(|_| refutation.verdict == Verdict::Win)
    }
}

/// Checks with the rules alone that a win beats every defence, or that every move but a defence's
/// answers loses.
pub fn verify_puzzle(engine: &mut Engine, puzzle: &Puzzle) -> Result<(), Doubt> {
    // How many defences a proof meets varies with what the engine's table holds.
    verify_within(engine, puzzle, 20 * MOST_DEFENCES)
}

fn verify_within(engine: &mut Engine, puzzle: &Puzzle, most_defences: u64) -> Result<(), Doubt> {
    let (game, us) = (&puzzle.game, puzzle.game.to_move());
    let mut left = most_defences;
    let mut check = |moves: &[Move], winner: Color| {
        let mut game = game.clone();
        if moves.iter().any(|&mv| game.play_as(us, mv).is_err()) {
            return Err(Doubt::Refuted(moves.to_vec()));
        }
        left -= verify(&game, winner, left, |game| {
            solve(engine, game, VERIFYING_NODES).map_or(Vec::new(), |solution| solution.line)
        })?;
        Ok(())
    };
    let mut turn: Vec<Move> = puzzle.solution.iter().map(|&point| point.into()).collect();
    if !puzzle.theme.is_defence() {
        turn.truncate(game.stones_left().into());
        return check(&turn, us);
    }
    let moves = game.legal_points().map(Move::Place).chain([Move::Pass]);
    let mut others = moves.filter(|&mv| game.check(mv).is_ok() && !turn.contains(&mv));
    others.try_for_each(|mv| check(&[mv], us.opponent()))
}

fn shelf(puzzle: &Puzzle) -> Shelf {
    let rule = puzzle.game.variant().rule();
    // Not by its measured difficulty, which is known only once it has a place.
    let length = puzzle.solution.len().div_ceil(4 * usize::from(rule.stones_per_turn())) as u8;
    puzzle
        .stage()
        .map_or(Shelf::Other(rule, puzzle.theme, length), |stage| Shelf::Stage(rule, stage))
}

fn opening(game: &Game) -> Vec<Move> {
    game.moves().iter().take(6).map(|played| played.mv).collect()
}

fn has_four(game: &Game) -> bool {
    threats(game).iter().any(|threat| threat.kind >= ThreatKind::Four)
}

fn within(nodes: u64) -> SearchLimits {
    SearchLimits { nodes: Some(nodes), ..SearchLimits::default() }
}

fn solve(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Solution> {
    engine.solve(game, &within(nodes), Control::new(&Duration::ZERO)).ok()
}

fn think(engine: &mut Engine, game: &Game) -> Option<Thought> {
    let request = Request { limits: within(JUDGING_NODES), ..Request::default() };
    engine.think(game, &request, Control::new(&Duration::ZERO)).ok()
}
