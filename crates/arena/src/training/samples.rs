//! Turning self-play games into what the fit learns from.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use wuzi_engine::{
    Score,
    training::{Features, MoveFeatures},
};
use wuzi_rules::{Color, Game, Rule};

use super::{
    TrainingError,
    scored_game::{Ending, ScoredGame},
    selfplay::EXTENSION,
};

/// One game in this many is held out, whole, to measure the fit.
const HELD_OUT_ODDS: usize = 20;
/// How much of a position's target comes from what followed it, rather than from its own score.
const HINDSIGHT: f32 = 0.7;

/// One position.
pub(super) struct Sample {
    /// The evaluation's weights, and the result to expect for the side to move.
    pub value: Option<(Box<[u16]>, f32)>,
    /// Each move's ordering weights, the search's choice first; empty if there is no lesson.
    pub moves: Box<[MoveFeatures]>,
}

/// The positions of one rule's self-play games.
pub struct Samples {
    rule: Rule,
    games: usize,
    pub(super) training: Vec<Sample>,
    pub(super) held_out: Vec<Sample>,
}

impl Samples {
    /// None yet.
    pub fn new(rule: Rule) -> Samples {
        Samples { rule, games: 0, training: Vec::new(), held_out: Vec::new() }
    }

    /// The files of games of `rule` in these folders, newest first.
    pub fn files(rule: Rule, folders: &[PathBuf]) -> Result<Vec<PathBuf>, TrainingError> {
        let mut files = Vec::new();
        for folder in folders {
            for entry in fs::read_dir(folder).map_err(TrainingError::at(folder))? {
                let entry = entry.map_err(TrainingError::at(folder))?;
                let name = entry.file_name().to_string_lossy().into_owned();
                if name.starts_with(&format!("{rule}-")) && name.ends_with(&format!(".{EXTENSION}"))
                {
                    files.push((
                        entry.metadata().and_then(|data| data.modified()).ok(),
                        entry.path(),
                    ));
                }
            }
        }
        files.sort();
        if files.is_empty() {
            return Err(TrainingError::NoGames(rule));
        }
        Ok(files.into_iter().rev().map(|(_, path)| path).collect())
    }

    /// The number of positions read so far.
    pub fn positions(&self) -> usize {
        self.training.len() + self.held_out.len()
    }

    /// The number of games read so far.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Adds the games of one file.
    pub fn read(&mut self, path: &Path) -> Result<(), TrainingError> {
        ScoredGame::read_each(path, |game| self.add(&game))
    }

    fn add(&mut self, scored: &ScoredGame) -> Result<(), Box<dyn Error>> {
        if scored.variant.rule() != self.rule {
            return Err(
                format!("this is a game of {}, not {}", scored.variant.rule(), self.rule).into()
            );
        }
        self.games += 1;
        let samples = if self.games.is_multiple_of(HELD_OUT_ODDS) {
            &mut self.held_out
        } else {
            &mut self.training
        };
        let mut game = Game::new(scored.variant);
        for (stone, black_target) in scored.stones.iter().zip(targets_for_black(scored)) {
            if let Some((score, best)) = stone.searched {
                let mut features = Features::of(&game);
                let target = for_side(game.to_move(), black_target);
                let value = features.value().map(|weights| (weights.into(), target));
                let mut moves = features.moves();
                match moves.iter().position(|&(point, _)| point == best) {
                    Some(place) if moves.len() > 1 && !matches!(score, Score::Loss(_)) => {
                        moves.swap(0, place)
                    }
                    _ => moves.clear(),
                }
                if value.is_some() || !moves.is_empty() {
                    samples.push(Sample {
                        value,
                        moves: moves.iter().map(|&(_, features)| features).collect(),
                    });
                }
            }
            game.play(stone.played)?;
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
fn targets_for_black(scored: &ScoredGame) -> Vec<f32> {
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
            later.filter(|_| informs).map_or(own, |later| own + HINDSIGHT * (later - own));
        later = Some(targets[index]);
    }
    targets
}
