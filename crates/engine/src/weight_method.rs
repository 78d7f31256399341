//! The weakest level: each point is weighed by the rows it makes and blocks, with no look-ahead.

use fastrand::Rng;
use wuzi_rules::{Color, Direction, Game, Point};

/// The weight of a possible row of our own, by the stones it would still lack after this one.
const MAKE: [u32; 6] = [0, 1500, 160, 24, 4, 1];
/// The same for a row of the opponent's that this stone spoils.
const BLOCK: [u32; 6] = [0, 700, 100, 14, 0, 0];
const WIN: u32 = 10_000_000;
const STOP_WIN: u32 = 1_000_000;
/// Points within this many percent of the best weight are equally likely to be played.
const NEAR_BEST_PERCENT: u32 = 4;

/// Picks one of `allowed`, or `None` if it is empty.
pub(crate) fn choose(game: &Game, allowed: &[Point], rng: &mut Rng) -> Option<Point> {
    let weighed: Vec<(Point, u32)> = allowed.iter().map(|&p| (p, weight(game, p))).collect();
    let best = weighed.iter().map(|&(_, weight)| weight).max()?;
    let threshold = best - best / 100 * NEAR_BEST_PERCENT;
    let near_best: Vec<Point> =
        weighed.into_iter().filter(|&(_, weight)| weight >= threshold).map(|(p, _)| p).collect();
    rng.choice(near_best)
}

fn weight(game: &Game, point: Point) -> u32 {
    let us = game.to_move();
    if game.winning_line_at(point, us).is_some() {
        return WIN;
    }
    let stops_win = game.winning_line_at(point, us.opponent()).is_some();
    let made: u32 = stones_lacking(game, point, us).map(|lacking| MAKE[lacking]).sum();
    let blocked: u32 =
        stones_lacking(game, point, us.opponent()).map(|lacking| BLOCK[lacking]).sum();
    made + blocked + if stops_win { STOP_WIN } else { 0 }
}

/// For each row through `point` that `color` could still fill, how many other stones it lacks.
fn stones_lacking(game: &Game, point: Point, color: Color) -> impl Iterator<Item = usize> {
    let length = i32::from(game.variant().rule().row_length());
    let board = game.board();
    let lacking_in_row = move |direction: Direction, first: i32| {
        (first..first + length).filter(|&steps| steps != 0).try_fold(
            0,
            |lacking, steps| match board.stone(point.step(direction, steps, board.size())?) {
                None => Some(lacking + 1),
                Some(stone) => (stone == color).then_some(lacking),
            },
        )
    };
    Direction::ALL.into_iter().flat_map(move |direction| {
        (1 - length..=0).filter_map(move |first| lacking_in_row(direction, first))
    })
}
