//! Naming threats, and the heat map.

use wuzi_engine::{ThreatKind, heat_map, threats};
use wuzi_rules::{Color, Game, Point, Rule};

use super::{arranged, played, points};

fn named(rule: Rule, black: &str, white: &str) -> Vec<(ThreatKind, Vec<Point>, Vec<Point>)> {
    let all = threats(&arranged(rule, black, white, Color::White));
    all.into_iter().map(|threat| (threat.kind, threat.stones, threat.next)).collect()
}

#[test]
fn threes_and_fours_are_named_once_with_their_stones() {
    use ThreatKind::{Four, OpenFour, OpenThree};
    for (rule, black, white, kind, next) in [
        (Rule::Freestyle, "g7 h8 i9", "", OpenThree, "f6 j10"),
        (Rule::Freestyle, "f8 h8 i8", "", OpenThree, "g8"),
        (Rule::Freestyle, "e8 g8 h8 i8", "", Four, "f8"),
        (Rule::Renju, "f8 g8 h8 i8", "", OpenFour, "e8 j8"),
        (Rule::Caro, "f8 g8 h8 i8", "d8", Four, "e8 j8"),
        (Rule::Four, "g8 h8", "", OpenThree, "f8 i8"),
        (Rule::Connect6, "f8 g8 h8 i8", "e8", Four, "j8 k8"),
        (Rule::Connect6, "f8 g8 h8 i8", "", OpenFour, "d8 e8 j8 k8"),
    ] {
        assert_eq!(named(rule, black, white), [(kind, points(black), points(next))], "{rule}");
    }
}

#[test]
fn rows_that_cannot_win_are_no_threats() {
    assert_eq!(named(Rule::Freestyle, "g8 h8 i8", "f8"), []);
    assert_eq!(named(Rule::Standard, "d8 e8 g8 h8 i8", "j8 c8"), []);
    // The three's only extension, g8, would be an overline.
    assert_eq!(
        named(Rule::Renju, "f8 h8 i8 g5 g6 g7 g9 g10", "g4 g11")
            .iter()
            .filter(|t| t.1 == points("f8 h8 i8"))
            .count(),
        0
    );
}

#[test]
fn the_heat_map_covers_the_legal_points_and_follows_the_threats() {
    let warm = |game: &Game| {
        let map = heat_map(game);
        assert_eq!(map.len(), game.legal_points().count());
        assert!(
            map.iter().any(|&(_, heat)| heat == 1.0) && map.iter().all(|&(_, heat)| heat <= 1.0)
        );
        map.into_iter().filter(|&(_, heat)| heat > 0.0).map(|(point, _)| point).collect::<Vec<_>>()
    };
    assert_eq!(warm(&played(Rule::Renju, "")), points("h8"));
    assert_eq!(warm(&played(Rule::Renju, "h8 a1 i8 a3 j8")), points("g8 k8"));
    assert_eq!(warm(&played(Rule::Renju, "h8 g8 i8 a3 j8 a5 k8")), points("l8"));
    assert!(warm(&played(Rule::Connect6, "j10")).len() > 20);
}
