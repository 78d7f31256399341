//! The engine's own board, which keeps shapes, threats and the evaluation up to date.

mod cell;
mod defence;
mod geometry;
mod heat;
mod lines;
mod patches;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

pub(crate) use cell::{CELLS, Cell, CellMap, CellSet};
pub(crate) use defence::Pressure;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
pub(crate) use geometry::{Geometry, MAX_LINES};
pub(crate) use lines::Lines;
pub(crate) use patches::{MAX_PATCHES, Patches};
use wuzi_rules::{Color, Game, Rule};

use crate::{
    pattern::{ShapeKey, Threats},
    tables::{Model, ValuePair},
};

/// The most stones that may be placed on top of the starting position.
pub(crate) const MAX_PLY: usize = 128;
/// A stone changes its own cell and at most ten along each line.
const MAX_CHANGES: usize = 64;

#[derive(Clone)]
pub(crate) struct Board {
    pub lines: Lines,
    pub model: Arc<Model>,
    /// Black's and White's [`ShapeKey`] in the low and high half. Stale while the cell has a stone.
    keys: CellMap<u32>,
    /// Each colour's [`Threats`] on each cell; none where there is a stone.
    threats: [CellMap<u8>; 2],
    /// Whether the sums of the tables' weights are kept up to date.
    keeps_values: bool,
    /// How many runs of 64 cells cover the board.
    words: usize,
    vacant: CellSet,
    vacant_count: usize,
    ply: usize,
    states: Box<[State; MAX_PLY]>,
    changes: Box<[[Change; MAX_CHANGES]; MAX_PLY]>,
}

/// What is cheaper to copy for each ply than to undo.
#[derive(Clone, Copy, Default)]
struct State {
    near_stones: CellSet,
    stones_hash: u64,
    values: [ValuePair; 2],
    threats: [Threats; 2],
    /// The latest move, and the one before it.
    recent: [u16; 2],
    to_move: Color,
    stones_left: u8,
    change_count: u8,
}

#[derive(Clone, Copy, Default)]
struct Change {
    keys: u32,
    cell: u16,
    threats: [u8; 2],
}

impl Board {
    pub fn new(game: &Game, model: Arc<Model>) -> Board {
        let lines = Lines::new(game.variant());
        let geometry = lines.geometry;
        let mut board = Board {
            lines,
            model,
            keys: CellMap::filled(0),
            threats: [CellMap::filled(0), CellMap::filled(0)],
            keeps_values: true,
            words: usize::from(geometry.size).pow(2).div_ceil(64),
            vacant: geometry.all,
            vacant_count: game.board().vacant_points().count(),
            ply: 0,
            states: Box::new([State::default(); _]),
            changes: Box::new([[Change::default(); _]; _]),
        };
        let mut latest = game.moves().iter().rev().map(|played| played.mv.point());
        let mut next_latest = || latest.next().flatten().map_or(Cell::NONE, |p| board.cell(p)).0;
        let mut state = State {
            recent: [next_latest(), next_latest()],
            to_move: game.to_move(),
            stones_left: game.stones_left(),
            ..State::default()
        };
        for (point, color) in game.board().stones() {
            let cell = board.cell(point);
            board.lines.toggle(cell, color);
            board.vacant.remove(cell);
            state.near_stones = state.near_stones | geometry.near[cell];
            state.stones_hash ^= stone_hash(cell, color);
        }
        for (cell, color) in board.vacant.into_iter().flat_map(|cell| Color::ALL.map(|c| (cell, c)))
        {
            let key = board.lines.key(cell, color);
            let entry = board.model.entry(color, key);
            board.keys[cell] |= u32::from(key.0) << (16 * color.index());
            board.threats[color.index()][cell] = entry.threats.0;
            state.values[color.index()] += entry.value;
        }
        state.threats = dispatch!(Level::baseline(), simd => board.gather_threats(simd));
        board.states[0] = state;
        board
    }

    /// Saves time where the network evaluates. [`Board::value`] is stale from here on.
    pub fn stop_keeping_values(&mut self) {
        self.keeps_values = false;
    }

    pub fn cell(&self, point: wuzi_rules::Point) -> Cell {
        Cell::at(point, self.lines.geometry.size)
    }

    #[inline]
    fn state(&self) -> &State {
        &self.states[self.ply % MAX_PLY]
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.model.rule
    }

    /// The number of moves made since the board was created.
    #[inline]
    pub fn ply(&self) -> usize {
        self.ply
    }

    #[inline]
    pub fn to_move(&self) -> Color {
        self.state().to_move
    }

    #[inline]
    pub fn stones_left(&self) -> u8 {
        self.state().stones_left
    }

    /// The latest move, and the one before it.
    #[inline]
    pub fn recent(&self) -> [Cell; 2] {
        self.state().recent.map(Cell)
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash_at(self.ply)
    }

    /// The hash of the position that the board passed through at `ply`.
    #[inline]
    pub fn hash_at(&self, ply: usize) -> u64 {
        let state = &self.states[ply % MAX_PLY];
        state.stones_hash ^ turn_hash(state.to_move, state.stones_left)
    }

    /// The stones placed since that position.
    #[inline]
    pub fn stones_since(&self, ply: usize) -> impl Iterator<Item = Cell> {
        let moves = (ply..self.ply).map(|ply| Cell(self.states[(ply + 1) % MAX_PLY].recent[0]));
        moves.filter(|&cell| cell != Cell::NONE)
    }

    /// What [`Board::hash`] will be after a stone on `cell`.
    #[inline]
    pub fn hash_after(&self, cell: Cell) -> u64 {
        let (to_move, stones_left) = self.next_turn();
        self.state().stones_hash
            ^ stone_hash(cell, self.to_move())
            ^ turn_hash(to_move, stones_left)
    }

    #[inline]
    pub fn vacant(&self) -> &CellSet {
        &self.vacant
    }

    #[inline]
    pub fn vacant_count(&self) -> usize {
        self.vacant_count
    }

    /// The empty cells near stones.
    #[inline]
    pub fn candidates(&self) -> CellSet {
        self.state().near_stones & self.vacant
    }

    #[inline]
    pub fn key(&self, cell: Cell, color: Color) -> ShapeKey {
        ShapeKey((self.keys[cell] >> (16 * color.index())) as u16)
    }

    /// The sum of `color`'s weights over the empty cells.
    #[inline]
    pub fn value(&self, color: Color) -> ValuePair {
        self.state().values[color.index()]
    }

    /// Every kind of threat that `color` could make somewhere.
    #[inline]
    pub fn threats(&self, color: Color) -> Threats {
        self.state().threats[color.index()]
    }

    #[inline]
    pub fn threats_at(&self, cell: Cell, color: Color) -> Threats {
        Threats(self.threats[color.index()][cell])
    }

    /// The cells where `color` would make any of `kinds`.
    #[inline]
    pub fn cells_with(&self, color: Color, kinds: Threats) -> CellSet {
        let mut cells = CellSet::default();
        let (runs, _) = self.threats[color.index()].0.as_chunks::<64>();
        for (word, run) in cells.0.iter_mut().zip(runs).take(self.words) {
            // Too little work to be worth a choice of instructions at run time.
            *word = !dispatch!(Level::baseline(), simd => {
                (u8x64::load_array_ref(simd, run) & kinds.0).simd_eq(0).to_bitmask()
            });
        }
        cells
    }

    /// Whether `color` is barred from the empty `cell`.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell, color: Color) -> bool {
        self.threats_at(cell, color).has(Threats::SUSPECT) && self.lines.is_foul(cell)
    }

    #[inline]
    fn next_turn(&self) -> (Color, u8) {
        match self.stones_left() {
            1 => (self.to_move().opponent(), self.rule().stones_per_turn()),
            left => (self.to_move(), left - 1),
        }
    }

    /// The state after any move on `cell`, before its stone is counted.
    #[inline]
    fn next_state(&self, cell: Cell) -> State {
        let (to_move, stones_left) = self.next_turn();
        let state = self.state();
        State { recent: [cell.0, state.recent[0]], to_move, stones_left, ..*state }
    }

    /// Places a stone of the side to move on an empty cell.
    pub fn place(&mut self, cell: Cell) {
        dispatch!(Level::new(), simd => self.apply(simd, cell));
    }

    #[inline(always)]
    fn apply<S: Simd>(&mut self, simd: S, cell: Cell) {
        let color = self.to_move();
        let mut state = self.next_state(cell);
        state.near_stones = state.near_stones | self.lines.geometry.near[cell];
        state.stones_hash ^= stone_hash(cell, color);
        self.ply += 1;
        self.lines.toggle(cell, color);
        self.vacant.remove(cell);
        self.vacant_count -= 1;
        state.change_count = if self.keeps_values {
            self.update_cells::<true>(cell, &mut state.values)
        } else {
            self.update_cells::<false>(cell, &mut state.values)
        };
        state.threats = self.gather_threats(simd);
        self.states[self.ply % MAX_PLY] = state;
    }

    /// Updates every cell that the new stone affects, and returns how many it logged for undoing.
    #[inline(always)]
    fn update_cells<const KEEPS_VALUES: bool>(
        &mut self,
        stone: Cell,
        values: &mut [ValuePair; 2],
    ) -> u8 {
        let entries = Color::ALL.map(|color| self.model.entries(color));
        let bare_threats = Color::ALL.map(|color| self.model.threats(color));
        let key = |keys: u32, side: usize| usize::from((keys >> (16 * side)) as u16);
        let (threats, log) = (&mut self.threats, &mut self.changes[self.ply % MAX_PLY]);
        let (mut count, mut sums) = (0, *values);
        let mut retire = |cell: Cell, keys: u32, threats: [u8; 2], sums: &mut [ValuePair; 2]| {
            log[count % MAX_CHANGES] = Change { keys, cell: cell.0, threats };
            count += 1;
            if KEEPS_VALUES {
                sums[0] -= entries[0][key(keys, 0)].value;
                sums[1] -= entries[1][key(keys, 1)].value;
            }
        };
        retire(stone, self.keys[stone], [threats[0][stone], threats[1][stone]], &mut sums);
        (threats[0][stone], threats[1][stone]) = (0, 0);
        for direction in 0..4 {
            for (cell, shapes) in self.lines.neighbours(stone, direction) {
                const ONE_DIRECTION: u32 = 0x000f_000f;
                let old_keys = self.keys[cell];
                retire(cell, old_keys, [threats[0][cell], threats[1][cell]], &mut sums);
                let keys = old_keys & !(ONE_DIRECTION << (4 * direction))
                    | ((shapes | shapes << 12) & ONE_DIRECTION) << (4 * direction);
                self.keys[cell] = keys;
                for side in 0..2 {
                    threats[side][cell] = if KEEPS_VALUES {
                        sums[side] += entries[side][key(keys, side)].value;
                        entries[side][key(keys, side)].threats.0
                    } else {
                        bare_threats[side][key(keys, side)].0
                    };
                }
            }
        }
        *values = sums;
        count as u8
    }

    #[inline(always)]
    fn gather_threats<S: Simd>(&self, simd: S) -> [Threats; 2] {
        let mut gathered = [Threats::NONE; 2];
        for (threats, cells) in gathered.iter_mut().zip(&self.threats) {
            let mut any = u8x64::splat(simd, 0);
            for run in cells.0.as_chunks::<64>().0.iter().take(self.words) {
                any |= u8x64::load_array_ref(simd, run);
            }
            let words: [u64; 8] = bytemuck::cast(any.to_array());
            let word = words.into_iter().fold(0, |any, word| any | word);
            threats.0 = [32, 16, 8].into_iter().fold(word, |any, bits| any | any >> bits) as u8;
        }
        gathered
    }

    /// Gives up the move without placing a stone.
    pub fn pass(&mut self) {
        let state = self.next_state(Cell::NONE);
        self.ply += 1;
        self.states[self.ply % MAX_PLY] = state;
    }

    /// Takes back the latest stone or pass.
    pub fn undo(&mut self) {
        let ([cell, _], count) = (self.recent(), self.state().change_count);
        let log = &self.changes[self.ply % MAX_PLY];
        self.ply -= 1;
        if cell == Cell::NONE {
            return;
        }
        for change in log.iter().take(count.into()) {
            let cell = Cell(change.cell);
            self.keys[cell] = change.keys;
            self.threats[0][cell] = change.threats[0];
            self.threats[1][cell] = change.threats[1];
        }
        self.lines.toggle(cell, self.to_move());
        self.vacant.insert(cell);
        self.vacant_count += 1;
    }
}

/// Spreads a small number over 64 bits, as SplitMix64 does.
#[inline]
pub(crate) const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[inline]
fn stone_hash(cell: Cell, color: Color) -> u64 {
    scramble((2 * cell.index() + color.index()) as u64)
}

#[inline]
fn turn_hash(to_move: Color, stones_left: u8) -> u64 {
    const STEP: u64 = scramble(2 * CELLS as u64);
    STEP.wrapping_mul(2 * u64::from(stones_left) + to_move.index() as u64)
}
