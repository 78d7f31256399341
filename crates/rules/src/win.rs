use crate::{Board, Color, Direction, Point, Rule};

/// The winning row that a `color` stone on `point` makes, whether or not it is placed yet.
pub(crate) fn winning_line(
    board: &Board,
    rule: Rule,
    point: Point,
    color: Color,
) -> Option<Vec<Point>> {
    let is_opponent =
        |end: &Option<Point>| end.and_then(|p| board.stone(p)) == Some(color.opponent());
    Direction::ALL
        .into_iter()
        .map(|direction| board.run(point, color, direction))
        .find(|run| rule.run_wins(color, run.length, run.ends.iter().all(is_opponent)))
        .map(|run| run.stones().collect())
}
