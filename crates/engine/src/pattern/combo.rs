use super::Shape;

/// The number of unordered sets of four shapes.
pub(crate) const COMBOS: usize = 3876;

/// One colour's shapes on a cell, four bits for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShapeKey(pub u16);

impl ShapeKey {
    #[inline]
    pub fn shape(self, direction: usize) -> Shape {
        Shape::from_bits(u32::from(self.0) >> (4 * direction))
    }

    #[inline]
    pub fn shapes(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(direction))
    }

    /// Numbers the shapes as an unordered set, below [`COMBOS`].
    pub fn combo(self) -> usize {
        let mut sorted = self.shapes().map(|shape| shape as usize);
        sorted.sort_unstable();
        let [a, b, c, d] = sorted;
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    /// One key for each combination, in order, with its shapes weakest first.
    pub fn each_combo() -> impl Iterator<Item = ShapeKey> {
        (0..=u16::MAX).map(ShapeKey).filter(|key| key.shapes().is_sorted())
    }
}
