mod common;

use common::{arranged, played, point, points};
use wuzi_rules::{Color, FoulKind, Game, Move, MoveError, Reason, Rule, Setup, Variant};

#[test]
fn every_generated_position_has_the_right_forbidden_points() {
    let lines = include_str!("data/renju-forbidden.jsonl").lines();
    assert!(lines.clone().count() > 1000);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = played(Rule::Renju, 15, case["moves"].as_str().unwrap());
        let mut expected: Vec<_> = case["forbidden"]
            .as_array()
            .unwrap()
            .iter()
            .map(|p| point(p.as_str().unwrap()))
            .collect();
        expected.sort();
        let found: Vec<_> = game.forbidden_points().iter().map(|foul| foul.point).collect();
        assert_eq!(found, expected, "{line}");
    }
}

#[test]
fn the_classic_cases_on_h8() {
    use FoulKind::{DoubleFour, DoubleThree, Overline};
    for (black, white, expected) in [
        ("g8 i8 h7 h9", "", Some(DoubleThree)),
        ("g8 i8 h7 h9", "e8 k8", None),
        ("g8 i8 h7 h9 d8 l8", "", None),
        ("g8 i8 h7 h9 f5 f6 f7 j5 j6 j7", "", None),
        ("g8 i8 h7 h9 f5 f6 f7", "", Some(DoubleThree)),
        ("g8 i8 h7 h9 f7 f9 e9 g7 j7 j9 k9 l10", "", None),
        ("g8 i8 h7 h9 f4 f5 f6 f7 j4 j5 j6 j7", "", None),
        ("e8 f8 g8 h7 h9", "", None),
        ("e8 g8 i8 k8", "", Some(DoubleFour)),
        ("e8 f8 g8 i8 j8", "", Some(Overline)),
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),
        ("f8 i8 h7 h9 g4 g5 g6 g7 i10 j11", "", None),
        ("f8 i8 h7 h9", "", Some(DoubleThree)),
    ] {
        let game = arranged(Rule::Renju, black, white, Color::Black);
        assert_eq!(game.foul_at(point("h8")).map(|foul| foul.kind), expected, "{black}");
    }
}

#[test]
fn a_foul_names_the_stones_that_make_it() {
    let game = arranged(Rule::Renju, "f8 i8 h7 h9 a1", "", Color::Black);
    let foul = game.foul_at(point("h8")).unwrap();
    assert_eq!(foul.shapes, [points("f8 h8 i8"), points("h7 h8 h9")]);
    assert_eq!(foul.stones(), points("f8 h7 h9 i8"));
}

#[test]
fn a_foul_is_refused_at_the_table_and_loses_in_a_record() {
    let mut game = arranged(Rule::Renju, "g8 i8 h7 h9", "", Color::Black);
    let before = game.clone();
    assert!(matches!(game.play_as(Color::Black, point("h8")), Err(MoveError::Forbidden(_))));
    assert_eq!(game, before);
    game.play(point("h8")).unwrap();
    let outcome = game.outcome().unwrap();
    assert!(outcome.winner == Some(Color::White) && matches!(outcome.reason, Reason::Forbidden(_)));
}

#[test]
fn a_five_outranks_an_overline() {
    let mut game = arranged(Rule::Renju, "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", Color::Black);
    game.play_as(Color::Black, point("h8")).unwrap();
    assert_eq!(game.outcome().unwrap().winning_line(), points("d8 e8 f8 g8 h8"));
}

#[test]
fn two_passes_in_a_row_draw() {
    assert_eq!(played(Rule::Renju, 15, "h8 i9 j10 pass g7 pass").outcome(), None);
    let game = played(Rule::Renju, 15, "h8 i9 j10 pass pass");
    assert_eq!(
        game.outcome().map(|o| (o.winner, o.reason.clone())),
        Some((None, Reason::TwoPasses))
    );
    assert_eq!(played(Rule::Renju, 15, "h8 i9").play(Move::Pass), Err(MoveError::PassTooEarly));
    assert_eq!(
        played(Rule::Standard, 15, "h8 i9 j10").play(Move::Pass),
        Err(MoveError::PassNotAllowed)
    );
}

#[test]
fn only_forbidden_points_left_is_a_draw() {
    let rows = ["XX.XXX", "OOXOOX", "XOOXXO", "OXXOOX", "XOOXXO", ".XOOXO"];
    let cells = rows
        .iter()
        .zip(0..)
        .flat_map(|(text, row)| text.chars().zip(0..).map(move |(c, col)| (c, col, row)));
    let stones = cells.filter(|&(c, ..)| c != '.').map(|(c, col, row)| {
        (wuzi_rules::Point::new(col, row), if c == 'X' { Color::Black } else { Color::White })
    });
    let setup = Setup::new(stones.collect(), Color::White);
    let mut game = Game::from_setup(Variant::new(Rule::Renju, 6).unwrap(), setup).unwrap();
    game.play(point("a6")).unwrap();
    assert_eq!(
        game.outcome().map(|o| (o.winner, o.reason.clone())),
        Some((None, Reason::OnlyForbiddenLeft))
    );
}
