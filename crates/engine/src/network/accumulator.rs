//! The network's state along the line that is being searched.
//!
//! Nothing is done when a stone is placed or taken back. When an answer is wanted, the frames of
//! positions that the search has left are dropped, and one new frame takes in the stones since.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    NetworkModel,
    frame::{Context, Frame, Versions},
    lanes::Stored,
    layout::bits,
};
use crate::{
    board::{Board, Cell, CellSet, MAX_PATCHES},
    eval::{MAX_EVALUATION, POLICY_UNIT},
};

/// Deepening comes back to about two in five of the positions that it values.
const KNOWN_VALUES: usize = 1 << 15;

pub(crate) struct Accumulator<'a> {
    model: &'a NetworkModel,
    instructions: Level,
    /// Those past `top` are kept only to be written over.
    frames: Vec<Frame>,
    top: usize,
    versions: Versions,
    /// For each patch, the units of its zones, while moves are being scored.
    around: Box<[Stored; MAX_PATCHES]>,
    /// Recent values, each in place of the lowest bits of its position's hash.
    known: Box<[u64; KNOWN_VALUES]>,
}

impl<'a> Accumulator<'a> {
    /// Works out `board` from nothing. It then follows the board wherever stones are added to it.
    pub fn new(model: &'a NetworkModel, board: &Board) -> Accumulator<'a> {
        Accumulator::with_instructions(Level::new(), model, board)
    }

    pub(super) fn with_instructions(
        instructions: Level,
        model: &'a NetworkModel,
        board: &Board,
    ) -> Accumulator<'a> {
        let (mut frames, mut versions) = (vec![Frame::BLANK], Versions::new());
        dispatch!(instructions, simd => frames[0].fill(Context { simd, model, board }, &mut versions));
        Accumulator {
            model,
            instructions,
            frames,
            top: 0,
            versions,
            around: bytemuck::zeroed_box(),
            known: bytemuck::zeroed_box(),
        }
    }

    /// The value of the board's position to the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        let hash = board.hash();
        let (slot, check) = (hash as usize % KNOWN_VALUES, hash >> i16::BITS);
        if self.known[slot] >> i16::BITS == check {
            return i32::from(self.known[slot] as i16);
        }
        self.follow(board);
        let (head, first) = (self.model.head(board), &self.frames[self.top].first_layer);
        let value = dispatch!(self.instructions, simd => head.value(simd, first))
            .clamp(-MAX_EVALUATION, MAX_EVALUATION);
        self.known[slot] = check << i16::BITS | u64::from(value as u16);
        value
    }

    /// Tells `note` each of `moves`, which are empty cells, with its ordering score.
    #[inline(always)]
    pub fn score_moves(&mut self, board: &Board, moves: CellSet, note: impl FnMut(Cell, i32)) {
        self.follow(board);
        dispatch!(self.instructions, simd => self.score_each(simd, board, moves, note));
    }

    #[inline(always)]
    fn score_each<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        moves: CellSet,
        mut note: impl FnMut(Cell, i32),
    ) {
        let (frame, head, geometry) =
            (&self.frames[self.top], self.model.head(board), board.lines.geometry);
        let for_cell = head.move_weights(simd, &frame.first_layer[0], 0);
        let for_lines = head.move_weights(simd, &frame.first_layer[0], 1);
        let mut for_zones = None;
        if self.model.zones.is_some() {
            for_zones = Some(head.move_weights(simd, &frame.first_layer[0], 2));
            frame.areas.spread(simd, &geometry.patches, &mut self.around);
        }
        let [latest, earlier] = board.recent();
        for cell in moves {
            let (features, rows) = frame.cell(simd, &self.versions, cell);
            let weights = for_cell
                + head.offsets[0][geometry.offset_class(cell, latest)].load(simd)
                + head.offsets[1][geometry.offset_class(cell, earlier)].load(simd);
            let mut terms =
                weights.pairwise_dot_product(features) << (bits::GATE + bits::LINE - bits::FEATURE);
            if let Some(for_zones) = for_zones {
                let in_zones = features * self.around[geometry.patches.of(cell)].load(simd);
                terms += for_zones.pairwise_dot_product(in_zones)
                    << (bits::GATE + bits::LINE - 2 * bits::FEATURE);
            }
            for (line, row) in geometry.lines_through(cell).into_iter().zip(rows) {
                let weights = for_lines * self.model.gates(simd, row);
                terms += weights.pairwise_dot_product(frame.line(line).load(simd));
            }
            let places = bits::MOVE + bits::GATE + bits::LINE - POLICY_UNIT.ilog2();
            note(cell, terms.reduce_sum() >> places);
        }
    }

    fn follow(&mut self, board: &Board) {
        let is_behind =
            |frame: &Frame| frame.ply <= board.ply() && frame.hash == board.hash_at(frame.ply);
        while self.top > 0 && !is_behind(&self.frames[self.top]) {
            self.top -= 1;
        }
        if self.frames[self.top].ply == board.ply() {
            return;
        }
        self.top += 1;
        if self.frames.len() == self.top {
            self.frames.extend_from_within(..1);
        }
        if let [.., parent, frame] = &mut self.frames[..=self.top] {
            let (model, versions) = (self.model, &mut self.versions);
            dispatch!(self.instructions, simd => {
                frame.derive(parent, Context { simd, model, board }, versions)
            });
        }
    }
}
