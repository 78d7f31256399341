//! How the Gomocup protocol writes points, rules and times.

use wuzi_rules::{Point, Rule};

/// Yixin-Board's "no limit" for a game, in milliseconds. Unlike 0, no brain takes it for no time.
pub(crate) const ENDLESS_GAME_MS: u64 = 100_000_000;

/// The first code of a rule is the one to send. Yixin-Board writes Renju as 2, and 5 adds the
/// bit for exactly five.
const RULE_CODES: [(Rule, i64); 7] = [
    (Rule::Freestyle, 0),
    (Rule::Standard, 1),
    (Rule::Renju, 4),
    (Rule::Renju, 2),
    (Rule::Renju, 5),
    (Rule::Caro6, 8),
    (Rule::Caro, 9),
];

pub(crate) fn rule_code(rule: Rule) -> Option<i64> {
    RULE_CODES.iter().find(|entry| entry.0 == rule).map(|entry| entry.1)
}

pub(crate) fn rule_of_code(code: i64) -> Option<Rule> {
    RULE_CODES.iter().find(|entry| entry.1 == code).map(|entry| entry.0)
}

/// Exactly `N` integers, separated by commas or spaces.
pub(crate) fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>()?.try_into().ok()
}

pub(crate) fn point_at(x: i64, y: i64, size: u8) -> Result<Point, String> {
    Point::from_top_left(x, y, size).ok_or_else(|| format!("{x},{y} is off the board"))
}

pub(crate) fn read_point(text: &str, size: u8) -> Result<Point, String> {
    let [x, y] = numbers(text).ok_or_else(|| format!("\"{text}\" is not a point such as 7,7"))?;
    point_at(x, y, size)
}

pub(crate) fn write_point(point: Point, size: u8) -> String {
    let (x, y) = point.to_top_left(size);
    format!("{x},{y}")
}

pub(crate) fn write_points(points: &[Point], size: u8) -> String {
    points.iter().map(|&point| write_point(point, size)).collect::<Vec<_>>().join(" ")
}
