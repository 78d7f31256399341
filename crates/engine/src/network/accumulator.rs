//! The network's state along the line that is being searched.
//!
//! Nothing is done when a stone is placed or taken back. When an answer is wanted, the frames of
//! positions that the search has left are dropped, and one new frame takes in the stones since.

use std::ops::Range;

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::{
    NetworkModel,
    focus::{Focus, FocusLayers},
    frame::{Context, Frame, Versions},
    known::{Known, KnownValues},
    lanes::Stored,
    scorer::Scorer,
};
use crate::{
    board::{Board, Cell, CellSet, MAX_PATCHES},
    eval::MAX_EVALUATION,
};

pub(crate) struct Accumulator<'a> {
    model: &'a NetworkModel,
    instructions: Level,
    /// Those past `top` are kept only to be written over.
    frames: Vec<Frame>,
    top: usize,
    versions: Versions,
    /// For each patch, the units of its zones, while moves are being scored.
    around: Box<[Stored; MAX_PATCHES]>,
    /// For each frame, the latest that was worked out there.
    focuses: Vec<Focus>,
    focus_inputs: Vec<[Stored; 2]>,
    known: KnownValues,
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
            focuses: vec![Focus::default()],
            focus_inputs: Vec::new(),
            known: KnownValues::new(),
        }
    }

    /// The value of the board's position to the side to move. The focus is spared if the value
    /// without it is outside `close`.
    pub fn evaluate(&mut self, board: &Board, close: Range<i32>) -> i32 {
        let known = self.known.get(board.hash());
        if let Some(known) = known.filter(|it| it.is_final || !close.contains(&it.value)) {
            return known.value;
        }
        self.follow(board);
        let found = dispatch!(self.instructions, simd => self.work_out(simd, board, close));
        self.known.set(board.hash(), found);
        found.value
    }

    #[inline(always)]
    fn work_out<S: Simd>(&mut self, simd: S, board: &Board, close: Range<i32>) -> Known {
        let head = self.model.head(board);
        let mut value = head.value(simd, &self.frames[self.top].first_layer);
        let is_close = close.contains(&value.clamp(-MAX_EVALUATION, MAX_EVALUATION));
        if let Some(layers) = head.focus.as_ref().filter(|_| is_close) {
            self.look_closely(simd, board, layers);
            let first = &self.frames[self.top].first_layer;
            value += layers.correction(simd, &self.focuses[self.top], first);
        }
        let is_final = is_close || head.focus.is_none();
        Known { value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION), is_final }
    }

    #[inline(always)]
    fn look_closely<S: Simd>(&mut self, simd: S, board: &Board, layers: &FocusLayers) {
        let state = (&self.frames[self.top], &self.versions);
        let context = Context { simd, model: self.model, board };
        layers.look(context, state, &mut self.focus_inputs, &mut self.focuses[self.top]);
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
        mut moves: CellSet,
        mut note: impl FnMut(Cell, i32),
    ) {
        let layers = self.model.head(board).focus.as_ref();
        if let Some(layers) = layers {
            self.look_closely(simd, board, layers);
        }
        let context = Context { simd, model: self.model, board };
        let scorer = Scorer::new(context, &self.frames[self.top], &self.versions, &mut self.around);
        if let Some(layers) = layers {
            let (focus, weights) = (&self.focuses[self.top], layers.move_weights.load(simd));
            for (cell, units) in focus.cells.into_iter().zip(&focus.units) {
                if moves.contains(cell) {
                    note(cell, scorer.score(cell, weights.pairwise_dot_product(units.load(simd))));
                }
            }
            moves = moves - focus.cells;
        }
        for cell in moves {
            note(cell, scorer.score(cell, i32x16::splat(simd, 0)));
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
            self.focuses.push(Focus::default());
        }
        if let [.., parent, frame] = &mut self.frames[..=self.top] {
            let (model, versions) = (self.model, &mut self.versions);
            dispatch!(self.instructions, simd => {
                frame.derive(parent, Context { simd, model, board }, versions)
            });
        }
    }
}
