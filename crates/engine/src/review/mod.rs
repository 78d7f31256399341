//! Game review: grades each turn of a game, and says why.
//!
//! Every search is limited by nodes and runs on one thread, so a review is the same everywhere.
//!
//! ```
//! use wuzi_engine::{Stop, review::{Grade, Reviewer}};
//! use wuzi_rules::{Game, Variant, parse_moves};
//!
//! let game = Game::replay(Variant::default(), &parse_moves("h8 h9 i8 i9 j8 a1 o15 g8")?)?;
//! let mut reviewer = Reviewer::new(&game);
//! while reviewer.next_turn(&Stop::default()).is_some() {}
//! assert_eq!(reviewer.finish()[6].grade, Grade::MissedWin);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assessment;
mod attempt;
mod comparison;
mod examiner;
mod grade;
mod remark;
mod words;

use assessment::Assessment;
pub use assessment::{Chance, Stone};
pub use attempt::{Judgement, Target, judge_attempt};
use comparison::Comparison;
use examiner::Examiner;
pub use grade::Grade;
pub use remark::{Advice, Gain, Remark};
use wuzi_rules::{Color, Game, Move};

use crate::Stop;

/// Rises when reviews change so much that stored ones should be made again.
pub const VERSION: u32 = 1;

/// One turn, judged: a stone or a pass, or both stones of a Connect6 turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedTurn {
    /// The number of its first move, from 1.
    pub number: usize,
    /// Whose turn it was.
    pub color: Color,
    /// What was played.
    pub moves: Vec<Move>,
    /// How good that was.
    pub grade: Grade,
    /// The mover's chance with the best turn that was found.
    pub before: Chance,
    /// The mover's chance after this turn, which is never higher.
    pub after: Chance,
    /// What the turn did.
    pub remark: Remark,
    /// What to play instead. Every error has it.
    pub advice: Option<Advice>,
    /// The play expected after the turn.
    pub sequel: Vec<Stone>,
}

/// A review under way. It goes from the last turn to the first, so that what is learnt from the
/// end of the game helps to judge the turns that led there.
pub struct Reviewer {
    examiner: Examiner,
    /// The game up to the earliest turn that has been judged.
    position: Game,
    /// What is known of `position`, once a turn has been judged.
    known: Option<Assessment>,
    opening_stones: usize,
    /// Last turn first.
    judged: Vec<ReviewedTurn>,
}

impl Reviewer {
    /// Only the moves count: a resignation, a loss on time or an agreed draw is left aside.
    pub fn new(game: &Game) -> Reviewer {
        let mut position = game.clone();
        position.reopen();
        Reviewer {
            examiner: Examiner::new(),
            position,
            known: None,
            opening_stones: 0,
            judged: Vec::new(),
        }
    }

    /// Blames nobody for the first `stones`, which an opening protocol had the players place within
    /// a zone, for balance or for the other side.
    pub fn after_opening(self, stones: usize) -> Reviewer {
        Reviewer { opening_stones: stones, ..self }
    }

    /// How many turns have yet to be judged.
    pub fn turns_left(&self) -> usize {
        self.position.moves().chunk_by(|a, b| a.color == b.color).count()
    }

    /// Judges one more turn. `None` if there is none left, or if it was stopped.
    pub fn next_turn(&mut self, stop: &Stop) -> Option<ReviewedTurn> {
        let turn = self.position.last_turn();
        let color = turn.first()?.color;
        let mut before = self.position.clone();
        for _ in turn {
            before.undo();
        }
        self.examiner.begin_turn(stop);
        let after = self.known.clone().unwrap_or_else(|| self.examiner.assess(&self.position));
        let comparison =
            Comparison::new(&mut self.examiner, &before, &self.position, after.seen_by(color));
        if stop.is_requested() {
            return None;
        }
        let mut reviewed = comparison.reviewed();
        if reviewed.number <= self.opening_stones {
            let (grade, remark, before) = (Grade::Opening, Remark::Opening, reviewed.after);
            reviewed = ReviewedTurn { grade, remark, before, advice: None, ..reviewed };
        }
        self.known = Some(comparison.best);
        self.position = before;
        self.judged.push(reviewed.clone());
        Some(reviewed)
    }

    /// The turns that have been judged, in order of play. Only now is one named the losing move.
    pub fn finish(mut self) -> Vec<ReviewedTurn> {
        self.judged.reverse();
        if let Some(index) = grade::losing_turn(&self.judged) {
            self.judged[index].grade = Grade::LosingMove;
        }
        self.judged
    }
}
