//! The computer as a rated opponent, in freestyle on 15×15.

use wuzi_engine::{Level, Request, SearchLimits};
use wuzi_rules::Color;

/// Level 10's search, so that it is as strong on a phone as on a desktop.
const TOP_NODES: u64 = 13_000;

/// How strong each level is with Black, and with White, on one scale, as
/// `cargo bench -p wuzi-arena --bench ranks levels` prints them. A level's rating is their mean.
const SEATS: [[f64; 10]; 2] = [
    [581., 842., 1085., 1272., 1634., 1970., 2207., 2545., 2773., 3244.],
    [619., 627., 899., 1087., 1397., 1625., 1871., 2173., 2334., 2384.],
];

/// A level, in tenths. Between two levels, each turn is played by one or the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

impl Strength {
    const WEAKEST: u8 = 10;
    const STRONGEST: u8 = 100;

    pub fn new(tenths: u8) -> Strength {
        Strength(tenths.clamp(Strength::WEAKEST, Strength::STRONGEST))
    }

    pub fn of(level: Level) -> Strength {
        Strength(10 * level.number())
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    pub fn nearest_level(self) -> u8 {
        (self.0 + 5) / 10
    }

    /// The search for one turn, which has a `seed` of its own.
    pub fn request(self, seed: u64) -> Request {
        let number = (self.0 + (seed % 10) as u8) / 10;
        let limits = SearchLimits { nodes: Some(TOP_NODES), ..SearchLimits::default() };
        let level = Level::new(number).unwrap_or(Level::STRONGEST);
        Request { level, limits, seed: Some(seed), ..Request::default() }
    }

    /// Over both colours.
    pub fn rating(self) -> f64 {
        along(self.0.into(), &tenths(), &ratings())
    }

    /// The rating of a player who scores half against it when it has `color`.
    pub fn rating_with(self, color: Color) -> f64 {
        let own = along(self.0.into(), &tenths(), &SEATS[color.index()]);
        along(own, &SEATS[color.opponent().index()], &ratings())
    }

    /// The most even opponent for a player of `rating`, and the player's colour. That is `wanted`,
    /// unless the first move's advantage would leave no opponent weak or strong enough.
    pub fn matching(rating: f64, wanted: Color) -> (Strength, Color) {
        /// A gap that is worth closing with the other colour.
        const UNEVEN: f64 = 100.0;
        let gap =
            |(it, player): (Strength, Color)| (it.rating_with(player.opponent()) - rating).abs();
        let best = |player| {
            let all = (Strength::WEAKEST..=Strength::STRONGEST).map(|it| (Strength(it), player));
            all.reduce(|best, it| if gap(it) < gap(best) { it } else { best })
        };
        let [own, other] =
            [wanted, wanted.opponent()].map(|it| best(it).expect("there are strengths"));
        if gap(own) > gap(other) + UNEVEN { other } else { own }
    }
}

fn tenths() -> [f64; 10] {
    std::array::from_fn(|nth| 10.0 * (nth + 1) as f64)
}

fn ratings() -> [f64; 10] {
    std::array::from_fn(|nth| SEATS[0][nth].midpoint(SEATS[1][nth]))
}

/// The place in `to` that `value` has in `from`. Beyond their ends, the two rise alike.
fn along(value: f64, from: &[f64; 10], to: &[f64; 10]) -> f64 {
    match from.partition_point(|&mark| mark <= value) {
        0 => to[0] + value - from[0],
        10 => to[9] + value - from[9],
        next => {
            let share = (value - from[next - 1]) / (from[next] - from[next - 1]);
            to[next - 1] + share * (to[next] - to[next - 1])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_level_is_itself_and_a_part_mixes_its_neighbours() {
        let levels =
            |tenths| [0, 6, 7, 9].map(|seed| Strength(tenths).request(seed).level.number());
        assert_eq!([levels(30), levels(33), levels(100)], [[3; 4], [3, 3, 4, 4], [10; 4]]);
    }

    #[test]
    fn the_opponent_makes_up_for_the_first_move() {
        assert!(SEATS.iter().all(|seats| seats.is_sorted_by(|a, b| a < b)));
        let rating = Strength(50).rating();
        let [as_black, as_white] = Color::ALL.map(|color| Strength::matching(rating, color));
        assert_eq!([as_black.1, as_white.1], Color::ALL);
        assert!(as_black.0 > Strength(50) && as_white.0 < Strength(50));
        assert_eq!(Strength::matching(0.0, Color::Black), (Strength(10), Color::Black));
        assert_eq!(Strength::matching(9000.0, Color::Black), (Strength(100), Color::White));
    }
}
