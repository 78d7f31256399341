//! The engine through its front door.

mod frozen;
mod insight;
mod negotiator;
mod play;
mod solver;

use wuzi_engine::{Engine, Options};
use wuzi_rules::{Color, Game, Point, Rule, Setup, Variant, parse_moves};

fn engine() -> Engine {
    Engine::new(Options { hash_bytes: 1 << 20, threads: 1 })
}

fn played(rule: Rule, moves: &str) -> Game {
    Game::replay(Variant::usual(rule), &parse_moves(moves).unwrap()).unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn arranged(rule: Rule, black: &str, white: &str, to_move: Color) -> Game {
    let colored = |names, color| points(names).into_iter().map(move |point| (point, color));
    let stones = colored(black, Color::Black).chain(colored(white, Color::White)).collect();
    Game::from_setup(Variant::usual(rule), Setup::new(stones, to_move)).unwrap()
}
