//! From chances to grades.

use super::{
    ReviewedTurn,
    assessment::{Assessment, Chance, is_same_turn},
    remark::Turn,
};

/// The falls in chance, in percentage points, at which each kind of error begins.
const INACCURACY: u8 = 10;
const MISTAKE: u8 = 20;
const BLUNDER: u8 = 30;
/// Below this there is nothing left to spoil.
const HOPELESS: Chance = Chance(5);
/// From here up, passing over a long win is no error: the game may well be won still.
const STILL_WINNING: Chance = Chance(90);
/// Anybody can be expected to see a win in this many turns, for either side.
const PLAIN_WIN_TURNS: usize = 3;
/// A side with no more than this is not blamed for a deep loss, and at the end it has lost.
const BEATEN: Chance = Chance(10);
/// A turn that leaves more than this has not lost the game.
const PLAYABLE: Chance = Chance(25);

/// How good a turn was. Errors come last, the worst at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Every other turn is proved to lose, and there was no four to point the way.
    OnlyDefence,
    /// The engine's choice, or a turn of a proved win.
    Best,
    /// Nearly as good as the engine's choice.
    Good,
    /// The block of a four.
    Forced,
    /// Played when nothing could be saved.
    Lost,
    /// Placed under an opening protocol, where the strongest stone is not the aim.
    Opening,
    /// It gave away a little.
    Inaccuracy,
    /// It gave away much.
    Mistake,
    /// It gave away most, or allowed a forced win.
    Blunder,
    /// It passed over a proved win.
    MissedWin,
    /// The error from which the loser never recovered.
    LosingMove,
}

impl Grade {
    /// Whether something clearly better could have been played.
    pub fn is_error(self) -> bool {
        self >= Grade::Inaccuracy
    }

    /// Whether the turn is one of the moments that mattered.
    pub fn is_moment(self) -> bool {
        self == Grade::OnlyDefence || self >= Grade::Mistake
    }
}

impl Turn<'_> {
    /// Its grade, if `best` is what the position before it offered.
    pub fn grade(&self, best: &Assessment) -> Grade {
        match self.error(best) {
            Some(error) => error,
            None if self.after.outcome().is_none() && self.is_forced() => Grade::Forced,
            None if best.chance < HOPELESS || self.sequel.chance.is_forced_loss() => Grade::Lost,
            None if self.sequel.chance == Chance::WON => Grade::Best,
            None if is_same_turn(&best.first_turn(), &self.stones) => Grade::Best,
            None => Grade::Good,
        }
    }

    fn error(&self, best: &Assessment) -> Option<Grade> {
        let (us, left) = (best.color, self.sequel.chance);
        if best.chance == Chance::WON {
            let turns = best.turns_of(us);
            if left.is_forced_win() {
                return self.dawdles(turns).then_some(Grade::Inaccuracy);
            }
            return (left < STILL_WINNING || turns <= PLAIN_WIN_TURNS).then_some(Grade::MissedWin);
        }
        if left.is_forced_loss() && !best.chance.is_forced_loss() {
            let is_plain =
                left == Chance::LOST && self.sequel.turns_of(us.opponent()) <= PLAIN_WIN_TURNS;
            return (best.chance > BEATEN || is_plain).then_some(Grade::Blunder);
        }
        match best.chance.0.saturating_sub(left.0) {
            BLUNDER.. => Some(Grade::Blunder),
            MISTAKE.. => Some(Grade::Mistake),
            INACCURACY.. => Some(Grade::Inaccuracy),
            _ => None,
        }
    }

    /// Whether it wins the long way round, where a win in so few turns was to be had.
    fn dawdles(&self, quickest: usize) -> bool {
        let taken = self.sequel.turns_of(self.sequel.color) + 1;
        match quickest {
            1 => self.after.outcome().is_none(),
            2 => self.sequel.chance != Chance::WON || taken > PLAIN_WIN_TURNS,
            _ => false,
        }
    }
}

/// The last serious error of the side that is beaten at the end, or failing that its last
/// inaccuracy, provided that the game was never playable for it again.
pub(super) fn losing_turn(turns: &[ReviewedTurn]) -> Option<usize> {
    let last = turns.last()?;
    let sides = [(last.color, last.after), (last.color.opponent(), last.after.opposite())];
    let (loser, _) = sides.into_iter().find(|&(_, chance)| chance <= BEATEN)?;
    let decline =
        turns.iter().enumerate().rev().take_while(|(_, turn)| match turn.color == loser {
            true => turn.after <= PLAYABLE,
            false => turn.grade < Grade::Mistake,
        });
    let errors = decline.filter(|(_, turn)| turn.color == loser && turn.grade.is_error());
    let (index, _) = errors.max_by_key(|&(index, turn)| (turn.grade >= Grade::Mistake, index))?;
    Some(index)
}
