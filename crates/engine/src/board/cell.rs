use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use wuzi_rules::Point;

/// Room for the largest board. A power of two, so that masking replaces bounds checks.
pub(crate) const CELLS: usize = 512;

/// A point as `row * size + col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(pub u16);

impl Cell {
    /// Stands for a pass or for no move. It is on no board, but indexes a [`CellMap`] safely.
    pub const NONE: Cell = Cell(CELLS as u16 - 1);

    pub fn at(point: Point, size: u8) -> Cell {
        Cell(u16::from(point.row) * u16::from(size) + u16::from(point.col))
    }

    pub fn point(self, size: u8) -> Point {
        Point::new((self.0 % u16::from(size)) as u8, (self.0 / u16::from(size)) as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }
}

/// A value for each cell.
#[derive(Clone)]
pub(crate) struct CellMap<T>(pub [T; CELLS]);

impl<T: Copy> CellMap<T> {
    pub fn filled(value: T) -> CellMap<T> {
        CellMap([value; CELLS])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet(pub [u64; CELLS / 64]);

impl CellSet {
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    fn combine(self, other: CellSet, operation: impl Fn(u64, u64) -> u64) -> CellSet {
        CellSet(std::array::from_fn(|nth| operation(self.0[nth], other.0[nth])))
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitor(self, other: CellSet) -> CellSet {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitand(self, other: CellSet) -> CellSet {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    #[inline]
    fn sub(self, other: CellSet) -> CellSet {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        let filled = (0..self.0.len()).map(|nth| u32::from(self.0[nth] != 0) << nth).sum();
        Cells { set: self, filled_words: filled, word: 0, base: 0 }
    }
}

/// Walks a [`CellSet`] in order.
pub(crate) struct Cells {
    set: CellSet,
    filled_words: u32,
    word: u64,
    base: u16,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.word == 0 {
            if self.filled_words == 0 {
                return None;
            }
            let nth = self.filled_words.trailing_zeros() as usize % self.set.0.len();
            self.filled_words &= self.filled_words - 1;
            (self.word, self.base) = (self.set.0[nth], 64 * nth as u16);
        }
        let cell = Cell(self.base + self.word.trailing_zeros() as u16);
        self.word &= self.word - 1;
        Some(cell)
    }
}
