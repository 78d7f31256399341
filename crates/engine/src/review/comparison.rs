//! A turn that was played, set against the best that could have been.

use wuzi_rules::{Game, Point};

use super::{
    Advice, Gain, Grade, Remark, ReviewedTurn,
    assessment::{Assessment, Chance, is_same_turn},
    examiner::Examiner,
    remark::{Turn, rows_made},
};
use crate::Defences;

/// How many other turns are examined before a bad position is put down to an earlier one.
const MAX_ALTERNATIVES: usize = 4;
/// A defence that leaves less than this only puts off the loss.
const HOLDS: Chance = Chance(15);
/// In a lost position, a defence is worth showing if it lasts this many turns longer.
const LONGER_TURNS: usize = 2;

pub(super) struct Comparison<'a> {
    turn: Turn<'a>,
    /// The position before the turn, never worth less than the one after it.
    pub best: Assessment,
    defences: Option<Defences>,
}

impl<'a> Comparison<'a> {
    /// `sequel` assesses `after` for the side that moved.
    pub fn new(
        examiner: &mut Examiner,
        before: &'a Game,
        after: &'a Game,
        sequel: Assessment,
    ) -> Comparison<'a> {
        let turn = Turn::new(before, after, sequel);
        let played = turn.sequel.clone().preceded_by(&turn.stones);
        let choice = examiner.assess(before);
        let is_choice = is_same_turn(&choice.first_turn(), &turn.stones);
        let may_be_defence = is_choice || played.chance.is_forced_loss();
        let is_open = !choice.chance.is_proved() && !played.chance.is_forced_win();
        let defences = (may_be_defence && is_open).then(|| examiner.defences(before)).flatten();
        let is_only_move = leaves_only(defences.as_ref(), &turn.stones);

        let best = if choice.chance == Chance::WON {
            let is_as_quick =
                played.chance == Chance::WON && played.line.len() <= choice.line.len();
            if is_as_quick { played } else { choice }
        } else if is_only_move && played.chance == Chance::LOST {
            // Every turn loses, but only the solver knows which takes longest.
            let unproved = Assessment { chance: Chance::SEEN_LOST, ..played };
            examiner.prove(before).unwrap_or(unproved)
        } else if is_only_move || played.chance > choice.chance {
            played
        } else if turn.grade(&choice).is_error() {
            best_alternative(examiner, &turn, choice, defences.as_ref())
        } else if is_choice && turn.is_forced() && !played.chance.is_proved() {
            played
        } else {
            choice
        };
        Comparison { turn, best, defences }
    }

    pub fn reviewed(&self) -> ReviewedTurn {
        let Comparison { turn, best, defences } = self;
        let mut grade = turn.grade(best);
        let is_only_move = leaves_only(defences.as_ref(), &turn.stones);
        let threat = defences.as_ref().and_then(|defences| defences.threat.first());
        let advice = self.advice(grade);
        let remark = match threat {
            Some(&threat) if is_only_move && grade == Grade::Best => {
                grade = Grade::OnlyDefence;
                Remark::OnlyDefence { threat, blocks: turn.rows_blocked() }
            }
            _ => turn.remark(grade, advice.is_some()),
        };
        let first = turn.before.moves().len();
        ReviewedTurn {
            number: first + 1,
            color: best.color,
            moves: turn.after.moves()[first..].iter().map(|played| played.mv).collect(),
            grade,
            before: best.chance,
            after: turn.sequel.chance,
            remark,
            advice,
            sequel: turn.sequel.line.clone(),
        }
    }

    fn advice(&self, grade: Grade) -> Option<Advice> {
        let Comparison { turn, best, defences } = self;
        let (stones, them) = (best.first_turn(), best.color.opponent());
        let is_lost_now = turn.sequel.chance == Chance::LOST;
        let lasts_longer = best.turns_of(them) >= turn.sequel.turns_of(them) + LONGER_TURNS;
        let gain = match grade {
            Grade::Lost if is_lost_now && lasts_longer && !is_same_turn(&stones, &turn.stones) => {
                Gain::Resists
            }
            _ if !grade.is_error() => return None,
            _ if best.chance == Chance::WON => Gain::Wins { turns: best.turns_of(best.color) },
            _ if !is_lost_now => Gain::Improves,
            _ if best.chance < HOLDS => Gain::Resists,
            _ if leaves_only(defences.as_ref(), &stones) => Gain::OnlyHolds,
            _ => Gain::Holds,
        };
        let makes = rows_made(turn.before, &stones);
        Some(Advice { gain, stones, makes, line: best.line.clone() })
    }
}

/// Whether every turn but this one is proved to lose.
fn leaves_only(defences: Option<&Defences>, stones: &[Point]) -> bool {
    defences.is_some_and(|defences| defences.holding.iter().all(|point| stones.contains(point)))
}

/// Nobody is blamed on the word of one search: the engine's choice is played and examined as the
/// game's own turn was, and if it turns out no better, so are its next choices.
fn best_alternative(
    examiner: &mut Examiner,
    turn: &Turn,
    choice: Assessment,
    defences: Option<&Defences>,
) -> Assessment {
    let game = turn.before;
    let mut best = turn.sequel.clone().preceded_by(&turn.stones);
    // That this turn loses does not prove that all others do.
    best.chance = best.chance.max(Chance::SEEN_LOST);
    let mut excluded: Vec<Point> = defences.map_or_else(Vec::new, |defences| {
        game.legal_points().filter(|point| !defences.holding.contains(point)).collect()
    });
    let mut candidate = choice;
    for _ in 0..MAX_ALTERNATIVES {
        let stones = candidate.first_turn();
        let is_ruled_out = stones.iter().any(|point| excluded.contains(point));
        if !is_ruled_out && !is_same_turn(&stones, &turn.stones) {
            let examined = examiner.assess_turn(game, &stones);
            if examined.chance > best.chance {
                best = examined;
            }
            if turn.grade(&best).is_error() {
                break;
            }
        }
        // Of two stones, the first is the likelier to be a block that every defence needs.
        excluded.extend(stones.last());
        match examiner.estimate(game, &excluded) {
            Some(next) if turn.grade(&next).is_error() => candidate = next,
            _ => break,
        }
    }
    best
}
