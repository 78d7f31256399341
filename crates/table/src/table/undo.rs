//! Going back and forth along the game's line.

use wuzi_rules::{Color, Move, Outcome, Reason};

use super::Table;
use crate::{Event, Refusal};

impl Table {
    /// How many moves an undo would leave, if one is possible.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let moves = self.game.moves();
        let declared = self.game.outcome().is_some_and(|end| !end.reason.follows_from_moves());
        if declared && self.is_persons(self.game.to_move()) {
            return Some(moves.len());
        }
        match moves.iter().rposition(|played| self.is_persons(played.color)) {
            Some(last) if self.has_two_people() => Some(last),
            Some(last) => Some(self.start_of_turn(last, moves[last].color)),
            None => declared.then_some(moves.len()),
        }
    }

    /// The number of moves before the turn in which `color` makes the move at `index`.
    fn start_of_turn(&self, index: usize, color: Color) -> usize {
        let earlier = self.game.moves()[..index].iter().rev();
        index - earlier.take_while(|played| played.color == color).count()
    }

    pub(super) fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        let target = self.undo_target().ok_or(Refusal::NothingToUndo)?;
        let withdrawn = self.game.reopen();
        let mut events = Vec::from_iter(withdrawn.as_ref().map(|_| Event::Reopened));
        let takes_back = self.game.moves().len() > target;
        while self.game.moves().len() > target {
            events.extend(self.game.undo().map(Event::TakenBack));
        }

        let turn = self.start_of_turn(target, self.game.to_move());
        match withdrawn {
            Some(Outcome { winner: Some(winner), reason: Reason::Time }) => {
                self.adjust_clock(|clock| {
                    clock.rewind_to(turn);
                    clock.forgive(winner.opponent());
                });
            }
            _ if takes_back => self.adjust_clock(|clock| clock.rewind_to(turn)),
            _ => {}
        }
        Ok(events)
    }

    fn next_in_line(&self) -> Option<Move> {
        self.line.get(self.game.moves().len()).copied().filter(|_| self.game.outcome().is_none())
    }

    pub(super) fn can_redo(&self) -> bool {
        self.next_in_line().is_some()
    }

    pub(super) fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        while let Some(mv) = self.next_in_line() {
            let mover = self.game.to_move();
            events.push(self.advance(mover, mv)?);
            let next = self.game.to_move();
            if self.has_two_people() || (next != mover && self.is_persons(next)) {
                break;
            }
        }
        if events.is_empty() {
            return Err(Refusal::NothingToRedo);
        }
        let moves = self.game.moves().len();
        self.adjust_clock(|clock| clock.rewind_to(moves));
        Ok(events)
    }
}
