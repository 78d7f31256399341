//! What the rules and the engine see in a position at a glance.

use wuzi_engine as engine;
use wuzi_rules::{self as rules, Color, Game, Move};

use crate::wire::{Foul, Opening, Outcome, PositionFacts, Threat};

pub fn facts(game: &Game) -> PositionFacts {
    let mut facts = PositionFacts {
        position: game.into(),
        to_move: game.to_move().into(),
        can_pass: game.check(Move::Pass).is_ok(),
        forbidden: Vec::new(),
        outcome: game.outcome().map(Outcome::from),
        opening: rules::Opening::of(game).map(Opening::from),
        threats: Vec::new(),
        heat: Vec::new(),
    };
    if game.outcome().is_none() {
        facts.threats = engine::threats(game).into_iter().map(Threat::from).collect();
        facts.heat =
            engine::heat_map(game).into_iter().map(|(at, heat)| (at.into(), heat)).collect();
        if game.to_move() == Color::Black {
            let fouls = game.forbidden_points();
            facts.forbidden = fouls.iter().map(|foul| Foul::in_game(foul, game)).collect();
        }
    }
    facts
}
