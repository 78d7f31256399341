use wuzi_rules::{Color, Game, Point, Rule, Setup, Variant, parse_moves};

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

pub fn played(rule: Rule, size: u8, moves: &str) -> Game {
    Game::replay(Variant::new(rule, size).unwrap(), &parse_moves(moves).unwrap()).unwrap()
}

pub fn arranged(rule: Rule, black: &str, white: &str, to_move: Color) -> Game {
    let colored = |names, color| points(names).into_iter().map(move |point| (point, color));
    let stones = colored(black, Color::Black).chain(colored(white, Color::White)).collect();
    Game::from_setup(Variant::usual(rule), Setup::new(stones, to_move)).unwrap()
}
