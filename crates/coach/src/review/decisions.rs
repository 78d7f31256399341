//! The swaps and offers of a tournament opening.

use std::{fmt, time::Duration};

use wuzi_engine::{Book, Control, Engine, Options, Stop};
use wuzi_rules::{Act, Branch, Color, Negotiation, Point, Step};

use super::{Chance, Effort, Grade, grade::grade_of_fall};

const HASH_BYTES: usize = 8 << 20;

/// One decision, judged by estimates alone. Its chances are those of the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct ReviewedDecision {
    /// The move that it is told with: the last before a swap, or the fifth.
    pub number: usize,
    /// The colour that its player had once the opening was over.
    pub by: Color,
    pub choice: OpeningChoice,
    pub grade: Grade,
    pub before: Chance,
    pub after: Chance,
    /// Every error has it.
    pub better: Option<OpeningChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "snake_case"))]
pub enum OpeningChoice {
    Take { color: Color },
    AddStones { points: Vec<Point> },
    TenOffers,
    Offer { points: Vec<Point> },
    Keep { point: Point },
}

impl OpeningChoice {
    fn of(acts: &[Act]) -> Option<OpeningChoice> {
        let points = acts.iter().filter_map(|&(mut act)| act.point_mut().copied()).collect();
        Some(match *acts {
            [Act::Take(color)] => OpeningChoice::Take { color },
            [Act::Branch] => OpeningChoice::TenOffers,
            [Act::Branch, _, _] => OpeningChoice::AddStones { points },
            [Act::Offer(_), ..] => OpeningChoice::Offer { points },
            [Act::Keep(point)] => OpeningChoice::Keep { point },
            _ => return None,
        })
    }
}

impl fmt::Display for OpeningChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spaced =
            |points: &[Point]| Vec::from_iter(points.iter().map(Point::to_string)).join(" ");
        match self {
            OpeningChoice::Take { color } => write!(f, "take {color}"),
            OpeningChoice::AddStones { points } => write!(f, "add {}", spaced(points)),
            OpeningChoice::TenOffers => write!(f, "offer ten fifth moves"),
            OpeningChoice::Offer { points } => write!(f, "offer {}", spaced(points)),
            OpeningChoice::Keep { point } => write!(f, "keep {point}"),
        }
    }
}

/// Leaves out a swap that a later one can undo, and a decision that the record does not finish.
pub fn review_decisions(opening: &Negotiation, book: Book, stop: &Stop) -> Vec<ReviewedDecision> {
    let mut engine = Engine::new(Options { hash_bytes: HASH_BYTES, threads: 1 });
    engine.set_book(book);
    let (mut before, mut rest, mut decisions) = (opening.clone(), opening.acts(), Vec::new());
    while before.undo().is_some() {}
    while let Some((player, step)) = before.step()
        && let Some(acts) = rest.split_off(..length_of_decision(&before, step, rest))
    {
        let control = Control::new(&Duration::ZERO).with_stop(stop.clone());
        if let Some(choice) = OpeningChoice::of(acts)
            && let Some((played, other, best)) =
                engine.second_guess(&before, acts, Effort::SCRUTINY.0, control)
        {
            let [best, after] = [best.max(played), played].map(Chance::between_people);
            let error = grade_of_fall(best.fall_to(after));
            let is_fifth = matches!(acts[0], Act::Offer(_) | Act::Keep(_));
            decisions.push(ReviewedDecision {
                number: before.game().moves().len() + usize::from(is_fifth),
                by: opening.color_of(player),
                choice,
                grade: error.unwrap_or(if best == after { Grade::Best } else { Grade::Good }),
                before: best,
                after,
                better: error.and(OpeningChoice::of(&other)),
            });
        }
        if acts.iter().any(|&act| before.act(act).is_err()) {
            break;
        }
    }
    decisions
}

fn length_of_decision(opening: &Negotiation, step: Step, acts: &[Act]) -> usize {
    match (step, acts.first()) {
        (Step::Offer(wanted), _) if opening.offers().is_empty() => wanted.into(),
        (Step::Choose(Some(Branch::TwoMoreStones)), Some(Act::Branch)) => 3,
        _ => 1,
    }
}
