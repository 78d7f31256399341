//! The cells on which either colour would build most.

use fearless_simd::{prelude::*, u8x16, u8x64, u32x16};

use super::{Board, CellSet};
use crate::pattern::Shape;

/// A cell is hot if one colour's four shapes there have this much heat together.
const HOT: u8 = 4;
/// The heat of each shape.
const HEATS: [u8; Shape::COUNT] = {
    let (mut heats, mut nth) = ([0; _], 0);
    while nth < Shape::COUNT {
        heats[nth] = match Shape::ALL[nth] {
            Shape::Dead | Shape::ClosedOne | Shape::OpenOne => 0,
            Shape::ClosedTwo | Shape::WideClosedTwo => 1,
            Shape::OpenTwo | Shape::WideOpenTwo | Shape::WidestOpenTwo => 2,
            Shape::ClosedThree | Shape::WideClosedThree => 3,
            _ => HOT,
        };
        nth += 1;
    }
    heats
};

impl Board {
    /// The empty cells where a stone of either colour would make a threat, or build on several lines.
    #[inline(always)]
    pub fn hot_cells<S: Simd>(&self, simd: S) -> CellSet {
        let heats = u8x64::block_splat(u8x16::load_array_ref(simd, &HEATS));
        let runs = usize::from(self.lines.geometry.size).pow(2).div_ceil(16);
        let mut cells = CellSet::default();
        for (nth, keys) in self.keys.0.as_chunks().0.iter().take(runs).enumerate() {
            let shapes: u8x64<S> = u32x16::load_array_ref(simd, keys).bitcast();
            let of_two_lines: u32x16<S> = (heats.swizzle_dyn_within_blocks(shapes & 15)
                + heats.swizzle_dyn_within_blocks(shapes >> 4))
            .bitcast();
            // Each colour's total carries into the top bit of its low byte once it is hot.
            let totals = of_two_lines + (of_two_lines >> 8) + (0x80 - u32::from(HOT)) * 0x1_0001;
            let hot = (totals & 0x80_0080).simd_gt(0).to_bitmask();
            cells.0[nth / 4] |= hot << (16 * (nth % 4));
        }
        cells & self.vacant
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use wuzi_rules::{Color, Rule};

    use super::*;
    use crate::board::tests::{board_of, random_positions};

    #[test]
    fn the_hot_cells_are_those_that_adding_up_each_one_finds() {
        let mut found = 0;
        for game in Rule::ALL.into_iter().flat_map(|rule| random_positions(rule, &[6, 15, 22], 3)) {
            let board = board_of(&game);
            let heat = |cell, color| -> u8 {
                board.key(cell, color).shapes().map(|shape| HEATS[shape as usize]).iter().sum()
            };
            let is_hot = |&cell: &_| Color::ALL.into_iter().any(|color| heat(cell, color) >= HOT);
            let expected: CellSet = board.vacant().into_iter().filter(is_hot).collect();
            assert_eq!(dispatch!(Level::new(), simd => board.hot_cells(simd)), expected);
            found += expected.into_iter().count();
        }
        assert!(found > 1000, "{found}");
    }
}
