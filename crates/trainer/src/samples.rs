//! Turning self-play games into what is learnt from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use wuzi_engine::{Score, training::Features};
use wuzi_rules::{Color, Game, Rule};

use super::{
    Learner,
    branching::holds_branches,
    scored_game::{Ending, ScoredGame},
    selfplay::EXTENSION,
};

/// One game in this many is held out, whole, to measure the fit. It goes by the game's place in its
/// file, so no later run trains on it.
const HELD_OUT_ODDS: usize = 20;

/// The files of games of `rules` in these folders, each with its rule, newest first.
pub fn game_files(rules: &[Rule], folders: &[PathBuf]) -> Result<Vec<(Rule, PathBuf)>> {
    let mut files = Vec::new();
    for folder in folders {
        let named = || folder.display().to_string();
        for entry in fs::read_dir(folder).with_context(named)? {
            let entry = entry.with_context(named)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let rule = rules.iter().find(|rule| name.starts_with(&format!("{rule}-")));
            if let Some(&rule) = rule.filter(|_| name.ends_with(&format!(".{EXTENSION}"))) {
                let modified = entry.metadata().and_then(|data| data.modified()).ok();
                files.push(((modified, entry.path()), rule));
            }
        }
    }
    if files.is_empty() {
        let names: Vec<String> = rules.iter().map(Rule::to_string).collect();
        bail!("found no self-play games of {}: make some with `wuzi selfplay`", names.join(", "));
    }
    files.sort_by(|a, b| b.0.cmp(&a.0));
    Ok(files.into_iter().map(|((_, path), rule)| (rule, path)).collect())
}

/// The positions of self-play games.
pub struct Samples<L: Learner> {
    pub games: usize,
    pub(crate) training: Vec<L::Sample>,
    pub(crate) held_out: Vec<L::Sample>,
}

impl<L: Learner> Samples<L> {
    /// Reads whole files until there are this many positions.
    pub fn read(
        mut files: impl Iterator<Item = (Rule, PathBuf)>,
        positions: usize,
    ) -> Result<Samples<L>> {
        let mut samples = Samples { games: 0, training: Vec::new(), held_out: Vec::new() };
        while samples.positions() < positions
            && let Some((rule, path)) = files.next()
        {
            samples.read_file(rule, &path)?;
        }
        ensure!(samples.positions() > 0, "the games have no position to learn from");
        Ok(samples)
    }

    pub fn positions(&self) -> usize {
        self.training.len() + self.held_out.len()
    }

    fn read_file(&mut self, rule: Rule, path: &Path) -> Result<()> {
        // A branch's short search mostly repeats the ordering's own first choice.
        let (earlier, teaches_moves) = (self.games, !holds_branches(path));
        ScoredGame::read_each(path, |game| {
            let played = game.variant.rule();
            ensure!(played == rule, "this is a game of {played}, not {rule}");
            self.games += 1;
            self.add(&game, (self.games - earlier).is_multiple_of(HELD_OUT_ODDS), teaches_moves)
        })
    }

    fn add(&mut self, scored: &ScoredGame, is_held_out: bool, teaches_moves: bool) -> Result<()> {
        let samples = if is_held_out { &mut self.held_out } else { &mut self.training };
        let mut game = Game::new(scored.variant);
        let mut features = Features::of(&game);
        for (stone, black_target) in
            scored.stones.iter().zip(targets_for_black(scored, L::HINDSIGHT))
        {
            if let Some((score, best)) = stone.searched {
                let result = for_side(game.to_move(), black_target);
                let best = Some(best).filter(|_| teaches_moves && !matches!(score, Score::Loss(_)));
                samples.extend(L::sample(&mut features, &game, result, best));
            }
            game.play(stone.played)?;
            features.play(stone.played);
        }
        Ok(())
    }
}

/// Turns Black's expected result into `color`'s, and back.
fn for_side(color: Color, result: f32) -> f32 {
    if color == Color::Black { result } else { 1.0 - result }
}

/// Each position's score blended with the later ones and the result, as far as the next move that
/// the search did not choose.
fn targets_for_black(scored: &ScoredGame, hindsight: f32) -> Vec<f32> {
    let mut later = match scored.ending {
        Ending::Won(winner) => Some(for_side(winner, 1.0)),
        Ending::Draw => Some(0.5),
        Ending::Open => None,
    };
    let mut targets = vec![0.5; scored.stones.len()];
    for (index, stone) in scored.stones.iter().enumerate().rev() {
        let Some((score, best)) = stone.searched else { continue };
        let own = for_side(scored.variant.rule().color_of_move(index), score.win_rate());
        let informs = best == stone.played && matches!(score, Score::Estimate(_));
        targets[index] =
            later.filter(|_| informs).map_or(own, |later| own + hindsight * (later - own));
        later = Some(targets[index]);
    }
    targets
}
