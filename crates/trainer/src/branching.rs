//! Lessons from inside the search. In a game nearly every move is good, so a network that learns from
//! games alone trusts whoever moved last. A search mostly asks it about what follows a poor move.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::Result;
use fastrand::Rng;
use wuzi_engine::{Engine, Evaluator, Score, training::leaves};
use wuzi_rules::{Game, Point, Rule};

use super::{
    game_files, save,
    scored_game::{Ending, ScoredGame, ScoredStone},
    selfplay::{EXTENSION, choose, engine_for},
    workers::share_out,
};

/// Ends the name of a file of branches, before its extension.
const SUFFIX: &str = "-branches";
/// The search whose leaves begin the branches.
const TREE_NODES: u64 = 20_000;
/// It starts where the score is this near even...
const MOST_LEAD: i32 = 300;
/// ...and the board has fewer stones than this. Later positions are mostly dead draws.
const MOST_STONES: usize = 70;
/// The turns of a branch. Each gives the one before it some hindsight.
const TURNS: usize = 3;

/// Short games that begin at the leaves of a search, from one position of each self-play game.
pub struct Branching {
    /// The most branches from one game.
    pub each: usize,
    /// The search for each of their turns.
    pub nodes: u64,
    pub concurrency: usize,
    pub evaluator: Evaluator,
}

/// The files of `rules` in these folders that have no file of branches beside them yet.
pub fn unbranched_files(rules: &[Rule], folders: &[PathBuf]) -> Result<Vec<(Rule, PathBuf)>> {
    let mut files = game_files(rules, folders)?;
    files.retain(|(_, path)| !holds_branches(path) && !branches_path(path).exists());
    Ok(files)
}

pub(crate) fn holds_branches(file: &Path) -> bool {
    file.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with(SUFFIX))
}

fn branches_path(games: &Path) -> PathBuf {
    let stem = games.file_stem().unwrap_or_default().display();
    games.with_file_name(format!("{stem}{SUFFIX}.{EXTENSION}"))
}

impl Branching {
    /// Writes the branches of each file beside it. `progress` hears what share of them is begun.
    pub fn run(&self, files: &[(Rule, PathBuf)], progress: &(dyn Fn(f32) + Sync)) -> Result<()> {
        share_out(files.len() as u64, self.concurrency, |nth| {
            progress(nth as f32 / files.len() as f32);
            self.branch_file(&files[nth as usize].1)
        })
    }

    fn branch_file(&self, path: &Path) -> Result<()> {
        let (mut engine, mut text) = (engine_for(&self.evaluator, self.nodes), String::new());
        ScoredGame::read_each(path, |game| {
            let branches = self.branches(&mut engine, &game)?;
            text.extend(branches.iter().map(|branch| format!("{branch}\n")));
            Ok(())
        })?;
        save(&branches_path(path), text)
    }

    fn branches(&self, engine: &mut Engine, scored: &ScoredGame) -> Result<Vec<ScoredGame>> {
        let mut hasher = DefaultHasher::new();
        scored.to_string().hash(&mut hasher);
        let rng = &mut Rng::with_seed(hasher.finish());
        let is_open = |&nth: &usize| {
            matches!(
                scored.stones[nth].searched,
                Some((Score::Estimate(lead), _)) if (-MOST_LEAD..=MOST_LEAD).contains(&lead)
            )
        };
        let starts = (0..scored.stones.len().min(MOST_STONES)).filter(is_open);
        let Some(start) = rng.choice(Vec::from_iter(starts)) else { return Ok(Vec::new()) };
        let mut root = Game::new(scored.variant);
        for stone in &scored.stones[..start] {
            root.play(stone.played)?;
        }
        let lines = rng.choose_multiple(leaves(&self.evaluator, &root, TREE_NODES), self.each);
        Ok(lines.iter().filter_map(|line| self.play_on(engine, root.clone(), line)).collect())
    }

    /// `None` if the game ends on the way to the leaf.
    fn play_on(&self, engine: &mut Engine, mut game: Game, line: &[Point]) -> Option<ScoredGame> {
        line.iter().try_for_each(|&point| game.play(point).ok().map(drop))?;
        let mut stones = ScoredStone::opening(&game);
        for _ in 0..TURNS {
            let Some((score, turn)) = choose(engine, &game, self.nodes, Vec::new()) else { break };
            for played in turn {
                game.play(played).ok()?;
                stones.push(ScoredStone { played, searched: Some((score, played)) });
            }
            if !matches!(score, Score::Estimate(_)) {
                break;
            }
        }
        Some(ScoredGame { variant: game.variant(), ending: Ending::Open, stones })
    }
}
