use std::collections::BTreeSet;

use wuzi_rules::{Game, Opening, Rule, Variant, parse_moves};

fn opening(rule: Rule, size: u8, moves: &str) -> Option<Opening> {
    let variant = Variant::new(rule, size).unwrap();
    Opening::of(&Game::replay(variant, &parse_moves(moves).unwrap()).unwrap())
}

#[test]
fn an_opening_has_its_name_in_any_orientation_and_keeps_it() {
    for (moves, names) in [
        ("h8 h9 i9", ("D4", "Kagetsu", "花月")),
        ("h8 g8 g7 a1 a2", ("D4", "Kagetsu", "花月")),
        ("h8 h9 h6", ("D11", "Zuisei", "瑞星")),
        ("h8 i9 i7", ("I7", "Hogetsu", "浦月")),
        ("h8 g7 j10", ("I13", "Suisei", "彗星")),
    ] {
        let found = opening(Rule::Renju, 15, moves).unwrap();
        assert_eq!((found.code, found.name, found.chinese), names, "{moves}");
    }
    assert_eq!(opening(Rule::Freestyle, 19, "j10 j11 k11").unwrap().code, "D4");
}

#[test]
fn every_start_in_the_central_squares_is_one_of_the_26() {
    let game = Game::new(Variant::usual(Rule::Renju));
    let centre = game.variant().center();
    let within = |reach| {
        game.board().points().filter(move |&point| (1..=reach).contains(&point.distance(centre)))
    };
    let mut codes = BTreeSet::new();
    for second in within(1) {
        for third in within(2).filter(|&third| third != second) {
            let moves = format!("{centre} {second} {third}");
            codes.insert(opening(Rule::Renju, 15, &moves).expect(&moves).code);
        }
    }
    assert_eq!(codes.len(), 26);
}

#[test]
fn other_starts_have_no_name() {
    for moves in ["h8 h9", "h8 h10 i9", "h8 h9 h11", "g8 g9 h9"] {
        assert_eq!(opening(Rule::Renju, 15, moves), None, "{moves}");
    }
    assert_eq!(opening(Rule::Connect6, 15, "h8 h9 i9"), None);
    assert_eq!(opening(Rule::Four, 15, "h8 h9 i9"), None);
    assert_eq!(opening(Rule::Freestyle, 14, "h8 h9 i9"), None);
}
