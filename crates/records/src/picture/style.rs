//! The measures and colours of a diagram.

use std::fmt;

use wuzi_rules::Point;

/// The distance between lines. All that is drawn for a point stays within this square around it.
pub(super) const CELL: u32 = 40;
/// From the picture's edge to the outermost line.
pub(super) const MARGIN: u32 = 48;

#[derive(Clone, Copy)]
pub(super) struct Rgb(pub [u8; 3]);

pub(super) const WOOD_LIGHT: Rgb = Rgb([0xef, 0xcf, 0x94]);
pub(super) const WOOD: Rgb = Rgb([0xe7, 0xc1, 0x81]);
pub(super) const WOOD_DARK: Rgb = Rgb([0xdf, 0xb3, 0x6e]);
pub(super) const INK: Rgb = Rgb([0x52, 0x3a, 0x1c]);
pub(super) const BLACK: Rgb = Rgb([0x0e, 0x0e, 0x0e]);
pub(super) const WHITE: Rgb = Rgb([0xff, 0xff, 0xff]);
pub(super) const RED: Rgb = Rgb([0xd2, 0x2b, 0x1f]);
/// Red does not show on a black stone.
pub(super) const AMBER: Rgb = Rgb([0xff, 0xb8, 0x3d]);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The width and height of the picture of a board.
pub(super) fn side(size: u8) -> u32 {
    2 * MARGIN + CELL * (u32::from(size) - 1)
}

pub(super) fn centre(point: Point, size: u8) -> (u32, u32) {
    let (x, y) = point.to_top_left(size);
    (MARGIN + CELL * u32::from(x), MARGIN + CELL * u32::from(y))
}
