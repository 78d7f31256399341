//! How the levels between the first and the last are held back. They are limited by nodes, so they
//! play alike on every machine, and they err as people do rather than at random.

use fastrand::Rng;
use wuzi_rules::Rule;

use crate::{
    Level,
    board::Board,
    pattern::{Shape, Threats},
    search::{RootLine, Sight, value},
};

/// A move loses this much appeal for each step away from the last one, in proportion to the
/// level's temperature.
const APPEAL_LOST_PER_STEP: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    pub nodes: Option<u64>,
    /// Its limit where the network plays; `None` if it keeps to the tables.
    pub network_nodes: Option<u64>,
    pub depth: Option<u32>,
    pub sight: Sight,
    /// How many of the best moves it chooses among.
    pub choices: usize,
    /// A move worse by this many points is e times less likely to be played.
    temperature: f32,
    /// The chance in a hundred of overlooking a three that is split or diagonal.
    oversight: u8,
}

impl Handicap {
    /// Full strength, varying only among first moves that are about equally good.
    pub const OPENING_VARIETY: Handicap = Handicap::new(None, None, 24, 3, 10.0, 0);

    const fn new(
        nodes: Option<u64>,
        depth: Option<u32>,
        forcing_moves: u32,
        choices: usize,
        temperature: f32,
        oversight: u8,
    ) -> Handicap {
        let sight = Sight { forcing_moves, sees_double_threes: forcing_moves > 1 };
        Handicap { nodes, network_nodes: None, depth, sight, choices, temperature, oversight }
    }

    const fn or_with_network(self, nodes: u64) -> Handicap {
        Handicap { network_nodes: Some(nodes), ..self }
    }

    /// Whether `level` may search with a network. Connect6's held-back levels were set by its tables.
    pub fn allows_network(level: Level, rule: Rule) -> bool {
        let has_limit = Handicap::of(level).is_some_and(|h| h.network_nodes.is_some());
        level == Level::STRONGEST || (has_limit && rule != Rule::Connect6)
    }

    /// `None` for the levels that are not a held-back search.
    pub fn of(level: Level) -> Option<Handicap> {
        const FROM_LEVEL_TWO: [Handicap; 8] = [
            Handicap::new(Some(2_000), Some(1), 0, 4, 55.0, 9),
            Handicap::new(Some(2_000), Some(2), 1, 4, 50.0, 5),
            Handicap::new(Some(2_000), Some(3), 2, 4, 35.0, 2),
            Handicap::new(Some(3_000), None, 3, 3, 25.0, 0),
            Handicap::new(Some(6_000), None, 6, 2, 15.0, 0),
            Handicap::new(Some(12_000), None, 24, 1, 0.0, 0),
            Handicap::new(Some(40_000), None, 24, 1, 0.0, 0).or_with_network(1_600),
            Handicap::new(Some(130_000), None, 24, 1, 0.0, 0).or_with_network(4_700),
        ];
        FROM_LEVEL_TWO.get(usize::from(level.number()).checked_sub(2)?).copied()
    }

    /// Whether it fails, this time, to notice the opponent's open three. A straight three along a
    /// row or column is always seen, and so is every four.
    pub fn overlooks_threat(&self, board: &Board, rng: &mut Rng) -> bool {
        let (us, them) = (board.to_move(), board.to_move().opponent());
        let is_urgent = (board.threats(us) | board.threats(them)).has(Threats::FIVE)
            || board.threats(us).has(Threats::WINNING_FOUR);
        if is_urgent || board.rule().stones_per_turn() > 1 {
            return false;
        }
        let cells = board.cells_with(them, Threats::WINNING_FOUR);
        let along_the_grid = |cell| board.key(cell, them).shapes()[..2].contains(&Shape::OpenFour);
        let is_plain = cells.into_iter().filter(|&cell| along_the_grid(cell)).count() > 1;
        !cells.is_empty() && !is_plain && rng.u8(..100) < self.oversight
    }

    /// Which of the best lines to play.
    pub fn pick(&self, board: &Board, lines: &[RootLine], rng: &mut Rng) -> usize {
        let best = lines[0].value;
        if value::is_decisive(best) || self.temperature == 0.0 {
            return 0;
        }
        let size = board.lines.geometry.size;
        let latest =
            Some(board.recent()[0]).filter(|&cell| board.lines.geometry.all.contains(cell));
        let appeal = |line: &RootLine| {
            let steps =
                latest.map_or(0, |cell| cell.point(size).distance(line.cells[0].point(size)));
            // The Gumbel trick: adding this noise and taking the largest samples a softmax.
            let luck = -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
            (line.value - best) as f32 / self.temperature - APPEAL_LOST_PER_STEP * f32::from(steps)
                + luck
        };
        let appeals = lines.iter().take(self.choices).map(appeal).enumerate();
        appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }
}
