//! The position at any node, as a game that can go on.

use wuzi_rules::{Color, Game, Setup};

use crate::{NodeId, Record, Replay, replay::stones_after};

impl Record {
    /// The game at `node`. If the way there breaks the rule or rearranges the board, its stones are
    /// taken as a set-up. `None` if they hold a winning row, so that no game can start from them.
    pub fn game_at(&self, node: NodeId) -> Option<Game> {
        match self.replay_to(node) {
            Replay { game, stopped: None } => Some(game),
            _ => Game::from_setup(self.variant, self.setup_at(node)).ok(),
        }
    }

    fn setup_at(&self, end: NodeId) -> Setup {
        let has_long_turns = self.variant.rule().stones_per_turn() > 1;
        let (mut changes, mut to_move, mut mid_turn) = (Vec::new(), Color::Black, false);
        for node in self.tree.path(end).into_iter().map(|id| &self.tree[id]) {
            let notes = node.notes();
            changes.extend(&notes.setup);
            if let Some(stated) = notes.to_move {
                (to_move, mid_turn) = (stated, notes.mid_turn);
            }
            if let Some(played) = node.mv {
                let ends_turn = changes.is_empty() || (mid_turn && played.color == to_move);
                mid_turn = has_long_turns && !ends_turn;
                to_move = if mid_turn { played.color } else { played.color.opponent() };
                changes.extend(played.mv.point().map(|point| (point, Some(played.color))));
            }
        }
        Setup { stones: stones_after(&changes), to_move, mid_turn }
    }
}
