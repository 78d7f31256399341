//! The network's sums for one position, and how stones change them.

use fearless_simd::prelude::*;

use super::{
    NetworkModel,
    lanes::{Stored, Vector},
    layout::{BANKS, THRESHOLD, bits, stage},
    zones::Areas,
};
use crate::{
    board::{Board, Cell, CellMap, MAX_LINES},
    eval::initiative_index,
};

/// Room for a board's cells, and for the 40 that each stone of the longest line may change.
const MOST_VERSIONS: usize = 1 << 13;

#[derive(Clone)]
pub(super) struct Frame {
    lines: [Stored; MAX_LINES],
    /// Where each empty cell's state is kept.
    versions: CellMap<u16>,
    pub areas: Areas,
    /// A bit for each patch whose features have changed since its share was worked out.
    changed_patches: u64,
    /// Over the cells, the lines and the zones.
    totals: [Stored; 3],
    pub first_layer: [Stored; BANKS],
    next_version: u16,
    pub ply: usize,
    pub hash: u64,
}

/// The states of cells. A frame adds those that its stones change, and shares the rest.
pub(super) struct Versions {
    features: Box<[Stored; MOST_VERSIONS]>,
    rows: Box<[[u16; 4]; MOST_VERSIONS]>,
}

impl Versions {
    pub fn new() -> Versions {
        Versions { features: bytemuck::zeroed_box(), rows: bytemuck::zeroed_box() }
    }
}

/// What every step of an update needs.
#[derive(Clone, Copy)]
pub(super) struct Context<'a, S> {
    pub simd: S,
    pub model: &'a NetworkModel,
    pub board: &'a Board,
}

impl Frame {
    pub const BLANK: Frame = Frame {
        lines: [Stored::ZERO; _],
        versions: CellMap([0; _]),
        areas: Areas::BLANK,
        changed_patches: 0,
        totals: [Stored::ZERO; _],
        first_layer: [Stored::ZERO; _],
        next_version: 0,
        ply: 0,
        hash: 0,
    };

    /// Works out the board's position on a blank frame.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, context: Context<S>, versions: &mut Versions) {
        let Context { simd, model, board } = context;
        for cell in *board.vacant() {
            let rows = model.rows.at(&board.lines, cell);
            let features = model.features(simd, rows);
            self.set_cell(versions, cell, features, rows);
            self.add_cell(context, cell, features, rows);
        }
        self.finish(context);
    }

    /// Becomes the board's position, which has come from `parent`'s.
    #[inline(always)]
    pub fn derive<S: Simd>(
        &mut self,
        parent: &Frame,
        context: Context<S>,
        versions: &mut Versions,
    ) {
        let Context { simd, model, board } = context;
        let geometry = board.lines.geometry;
        let (lines, cells) = (geometry.line_count + 1, usize::from(geometry.size).pow(2));
        self.lines[..lines].copy_from_slice(&parent.lines[..lines]);
        self.versions.0[..cells].copy_from_slice(&parent.versions.0[..cells]);
        if model.zones.is_some() {
            self.areas.copy_from(&parent.areas, &geometry.patches);
        }
        (self.totals[0], self.next_version) = (parent.totals[0], parent.next_version);
        for stone in board.stones_since(parent.ply) {
            let (features, rows) = self.cell(simd, versions, stone);
            self.add_cell(context, stone, -features, rows);
            self.update_line::<S, 0>(context, versions, stone);
            self.update_line::<S, 1>(context, versions, stone);
            self.update_line::<S, 2>(context, versions, stone);
            self.update_line::<S, 3>(context, versions, stone);
        }
        self.finish(context);
    }

    /// The features and the rows of an empty cell.
    #[inline(always)]
    pub fn cell<S: Simd>(&self, simd: S, versions: &Versions, cell: Cell) -> (Vector<S>, [u16; 4]) {
        let version = usize::from(self.versions[cell]) % MOST_VERSIONS;
        (versions.features[version].load(simd), versions.rows[version])
    }

    #[inline(always)]
    pub fn line(&self, line: u8) -> &Stored {
        &self.lines[usize::from(line) % MAX_LINES]
    }

    #[inline(always)]
    fn add_to_line<S: Simd>(&mut self, line: u8, term: Vector<S>) {
        self.lines[usize::from(line) % MAX_LINES].add(term);
    }

    #[inline(always)]
    fn set_cell<S: Simd>(
        &mut self,
        versions: &mut Versions,
        cell: Cell,
        features: Vector<S>,
        rows: [u16; 4],
    ) {
        let version = usize::from(self.next_version) % MOST_VERSIONS;
        (versions.features[version], versions.rows[version]) = (Stored::of(features), rows);
        self.versions[cell] = self.next_version;
        self.next_version += 1;
    }

    #[inline(always)]
    fn add_cell<S: Simd>(
        &mut self,
        Context { simd, model, board }: Context<S>,
        cell: Cell,
        features: Vector<S>,
        rows: [u16; 4],
    ) {
        self.totals[0].add(features);
        let patch = board.lines.geometry.patches.of(cell);
        self.areas.add(patch, features);
        self.changed_patches |= 1 << patch;
        for (line, row) in board.lines.geometry.lines_through(cell).into_iter().zip(rows) {
            self.add_to_line(line, features * model.gates(simd, row));
        }
    }

    /// Renews the empty cells whose windows along `DIRECTION` hold `stone`.
    #[inline(always)]
    fn update_line<S: Simd, const DIRECTION: usize>(
        &mut self,
        Context { simd, model, board }: Context<S>,
        versions: &mut Versions,
        stone: Cell,
    ) {
        let geometry = board.lines.geometry;
        let [mut cells_change, mut line_change] = [Vector::splat(simd, 0); 2];
        let mut changed_patches = 0;
        for (cell, window) in board.lines.neighbour_windows(stone, DIRECTION) {
            let (old, mut rows) = self.cell(simd, versions, cell);
            let (old_row, row) = (rows[DIRECTION], model.rows.row(window, DIRECTION));
            if row == old_row {
                continue;
            }
            rows[DIRECTION] = row;
            let new = model.features(simd, rows);
            self.set_cell(versions, cell, new, rows);
            let (change, lines) = (new - old, geometry.lines_through(cell));
            cells_change += change;
            if model.zones.is_some() {
                let patch = geometry.patches.of(cell);
                self.areas.add(patch, change);
                changed_patches |= 1 << patch;
            }
            line_change += new * model.gates(simd, row) - old * model.gates(simd, old_row);
            for step in 1..4 {
                let across = (DIRECTION + step) % 4;
                self.add_to_line(lines[across], change * model.gates(simd, rows[across]));
            }
        }
        self.totals[0].add(cells_change);
        self.changed_patches |= changed_patches;
        self.add_to_line(geometry.lines_through(stone)[DIRECTION], line_change);
    }

    #[inline(always)]
    fn finish<S: Simd>(&mut self, Context { simd, model, board }: Context<S>) {
        let mut lines_total = Vector::splat(simd, 0);
        for line in &self.lines[..board.lines.geometry.line_count] {
            lines_total +=
                (line.load(simd).max(THRESHOLD) - THRESHOLD) >> (bits::LINE - bits::EXCESS);
        }
        self.totals[1] = Stored::of(lines_total);
        let geometry = board.lines.geometry;
        if let Some(layer) = &model.zones {
            self.areas.renew(simd, layer, std::mem::take(&mut self.changed_patches));
            self.totals[2] = self.areas.total(simd, &geometry.patches);
        }
        let stage = stage(usize::from(geometry.size).pow(2) - board.vacant_count());
        self.first_layer =
            model.head(board).first_layer(simd, &self.totals, initiative_index(board), stage);
        (self.ply, self.hash) = (board.ply(), board.hash());
    }
}
