use wuzi_rules::{Color, Variant};

use super::{Cell, Geometry};
use crate::pattern::{Offsets, PatternTable, Shape, ShapeKey, Window};

/// The stones as one word for each row, column and diagonal. It caches nothing, so it is the
/// cheap board for trying a few stones: toggle each on, and off again.
#[derive(Clone)]
pub(crate) struct Lines {
    pub geometry: &'static Geometry,
    pub patterns: &'static PatternTable,
    words: [u64; 256],
}

impl Lines {
    pub fn new(variant: Variant) -> Lines {
        let geometry = Geometry::of(variant.size());
        Lines { geometry, patterns: PatternTable::of(variant.rule()), words: geometry.empty_words }
    }

    /// Puts a stone on an empty cell, or takes that stone off.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        for slot in self.geometry.slots[cell] {
            self.words[usize::from(slot.line)] ^= slot.bits(Window::code(color));
        }
    }

    #[inline]
    pub fn window(&self, cell: Cell, direction: usize) -> Window {
        let slot = self.geometry.slots[cell][direction];
        Window(self.words[usize::from(slot.line)].wrapping_shr(slot.shift.into()))
    }

    /// Each empty cell whose shapes along `direction` depend on `cell`, with those shapes.
    #[inline]
    pub fn neighbours(
        &self,
        cell: Cell,
        direction: usize,
    ) -> impl Iterator<Item = (Cell, u32)> + use<> {
        let patterns = self.patterns;
        self.neighbour_windows(cell, direction).map(|(at, window)| (at, patterns.shapes(window)))
    }

    /// The same cells, with their windows along `direction`.
    #[inline]
    pub fn neighbour_windows(
        &self,
        cell: Cell,
        direction: usize,
    ) -> impl Iterator<Item = (Cell, Window)> + use<> {
        let (geometry, patterns) = (self.geometry, self.patterns);
        let slot = geometry.slots[cell][direction];
        let word = self.words[usize::from(slot.line)];
        self.window(cell, direction).empty().and(patterns.neighbours).map(move |offset| {
            let window = Window(word.wrapping_shr((i32::from(slot.shift) + 2 * offset) as u32));
            (geometry.step(cell, direction, offset), window)
        })
    }

    #[inline]
    pub fn key(&self, cell: Cell, color: Color) -> ShapeKey {
        let shape = |direction| self.patterns.shape(self.window(cell, direction), color) as u16;
        ShapeKey(shape(0) | shape(1) << 4 | shape(2) << 8 | shape(3) << 12)
    }

    /// Where the opponent can weaken the four or five that `color` has, or would have, on `cell`.
    #[inline]
    pub fn spoilers(
        &self,
        cell: Cell,
        direction: usize,
        color: Color,
    ) -> impl Iterator<Item = Cell> + use<> {
        self.cells(cell, direction, self.patterns.spoilers(self.window(cell, direction), color))
    }

    #[inline]
    pub fn cells(
        &self,
        centre: Cell,
        direction: usize,
        offsets: Offsets,
    ) -> impl Iterator<Item = Cell> + use<> {
        let geometry = self.geometry;
        offsets.map(move |offset| geometry.step(centre, direction, offset))
    }

    /// Whether the empty `cell` is forbidden to Black. The patterns must be Renju's.
    pub fn is_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.key(cell, Color::Black).shapes();
        let count = |test: fn(Shape) -> bool| shapes.into_iter().filter(|&s| test(s)).count();
        if shapes.contains(&Shape::Five) {
            return false;
        }
        if shapes.contains(&Shape::Foul) || count(|shape| shape >= Shape::Four) >= 2 {
            return true;
        }
        if count(Shape::is_open_three) < 2 {
            return false;
        }
        self.toggle(cell, Color::Black);
        let real =
            (0..4).filter(|&d| shapes[d].is_open_three() && self.is_real_three(cell, d)).count();
        self.toggle(cell, Color::Black);
        real >= 2
    }

    /// Whether Black can legally make a straight four of the three through the stone on `cell`.
    fn is_real_three(&mut self, cell: Cell, direction: usize) -> bool {
        let window = self.window(cell, direction);
        window.empty().any(|offset| {
            let extension = self.geometry.step(cell, direction, offset);
            self.patterns.shape(window.with(offset, Color::Black), Color::Black) == Shape::OpenFour
                && !self.key(extension, Color::Black).shapes().contains(&Shape::Five)
                && !self.is_foul(extension)
        })
    }
}
