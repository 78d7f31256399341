//! "Try again": judging another turn in the place of a mistake.

use wuzi_rules::{Game, MoveError, Point};

use super::{
    Chance, Grade, Remark, Stone,
    assessment::{Assessment, is_same_turn},
    examiner::Examiner,
    remark::Turn,
};
use crate::Stop;

/// The review had the rest of the game to learn from. An attempt makes up for that with nodes.
const EFFORT: u64 = 4;

/// What the review found in the position, and an attempt has to match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// The turn's `before`.
    pub chance: Chance,
    /// The line of its advice.
    pub line: Vec<Point>,
}

/// What became of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Any grade but an error solves the position.
    pub grade: Grade,
    /// The mover's chance after it.
    pub chance: Chance,
    /// What it did.
    pub remark: Remark,
    /// The play expected after it.
    pub sequel: Vec<Stone>,
}

/// Judges `stones` as the turn of the side to move. `None` while they are less than a whole turn.
/// A forbidden point, or a stone too many, is refused as it is at the table.
pub fn judge_attempt(
    game: &Game,
    stones: &[Point],
    target: &Target,
    stop: &Stop,
) -> Result<Option<Judgement>, MoveError> {
    let (color, mut after) = (game.to_move(), game.clone());
    stones.iter().try_for_each(|&point| after.play_as(color, point))?;
    if after.outcome().is_none() && after.to_move() == color {
        return Ok(None);
    }
    let best = Assessment::new(game, target.chance, &target.line);
    // The review's own advice keeps the worth that the review gave it.
    let sequel = if is_same_turn(stones, &best.first_turn()) {
        Assessment { line: best.line[stones.len()..].to_vec(), ..best.clone() }
    } else {
        let mut examiner = Examiner::with_effort(EFFORT);
        examiner.begin_turn(stop);
        examiner.assess(&after).seen_by(color)
    };
    let turn = Turn::new(game, &after, sequel);
    let grade = match turn.grade(&best) {
        // Where little was left to save, putting off the loss is all that can be asked.
        Grade::Lost if turn.sequel.chance.is_forced_loss() => Grade::Blunder,
        Grade::Lost => Grade::Good,
        grade => grade,
    };
    let remark = turn.remark(grade, grade.is_error());
    Ok(Some(Judgement { grade, chance: turn.sequel.chance, remark, sequel: turn.sequel.line }))
}
