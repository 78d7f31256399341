//! A position as the network's inputs.

use fearless_simd::{Level, dispatch};
use wuzi_rules::{Game, Point, Variant};

use super::Features;
pub use super::kinship::{Kinship, Role, kinships};
pub use crate::network::{layout::*, rows::Rows};
use crate::{
    Network,
    board::{Board, Cell, CellMap, CellSet, Lines},
    eval::initiative_index,
    network::Accumulator,
    search::value::EVERY_VALUE,
    tables::Model,
};

/// The number of values of [`MoveInput::offsets`].
pub const OFFSETS: usize = crate::tables::OFFSET_CLASSES;

/// A position that the search would evaluate, kept small. Its stones are in the order of play.
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    stones: Box<[Cell]>,
    moves: CellSet,
    hot: CellSet,
    threats: u16,
}

/// What the network reads of a position.
#[derive(Default)]
pub struct Inputs {
    /// The sets of threats that the mover and its opponent have.
    pub threats: [usize; 2],
    /// The lines that count. The one after them gathers the diagonals that are too short.
    pub line_count: usize,
    /// See [`stage`].
    pub stage: usize,
    pub patch_count: usize,
    /// The patches of each zone.
    pub zones: &'static [[u8; 4]],
    /// The empty cells that have features.
    pub cells: Vec<CellInput>,
    /// The hot cells, each with its place in `cells` if it has features.
    pub hot: Vec<(CellInput, Option<u16>)>,
    /// The moves that the search would order.
    pub moves: Vec<MoveInput>,
}

/// An empty cell, in each of the four directions.
#[derive(Clone, Copy)]
pub struct CellInput {
    /// Its window's place in [`Rows`].
    pub rows: [u16; 4],
    /// The line that it lies on.
    pub lines: [u8; 4],
    /// The patch that it lies in.
    pub patch: u8,
}

/// A move that the search would order.
#[derive(Clone, Copy)]
pub struct MoveInput {
    pub point: Point,
    pub cell: CellInput,
    /// Its place in [`Inputs::cells`], if it has features.
    pub place: Option<u16>,
    /// Its place in [`Inputs::hot`], if it is hot.
    pub hot: Option<u16>,
    /// How it lies from the latest move, and from the one before.
    pub offsets: [u8; 2],
}

impl Features {
    /// The position for the network, where `game` is the one that these features describe. `None`
    /// where the search would not ask the network.
    pub fn position(&mut self, game: &Game) -> Option<Position> {
        if self.is_sharp || Family::of(self.board.rule()).is_none() {
            return None;
        }
        let stones = game.moves().iter().map(|played| Some(self.board.cell(played.mv.point()?)));
        Some(Position {
            variant: game.variant(),
            stones: stones.collect::<Option<_>>()?,
            moves: self.board.sensible_moves().0,
            hot: dispatch!(Level::new(), simd => self.board.hot_cells(simd)),
            threats: initiative_index(&self.board) as u16,
        })
    }
}

impl Position {
    /// Replaces `inputs` with this position's.
    pub fn read(&self, inputs: &mut Inputs) {
        let (rows, mut lines) = (Rows::of(self.variant.rule()), Lines::new(self.variant));
        let (geometry, threats) = (lines.geometry, usize::from(self.threats));
        let mut vacant = geometry.all;
        for (nth, &stone) in self.stones.iter().enumerate() {
            lines.toggle(stone, self.variant.rule().color_of_move(nth));
            vacant.remove(stone);
        }
        inputs.threats = [threats % THREAT_SETS, threats / THREAT_SETS];
        inputs.line_count = geometry.line_count;
        inputs.stage = stage(self.stones.len());
        (inputs.patch_count, inputs.zones) = (geometry.patches.count(), &geometry.patches.zones);
        inputs.cells.clear();
        inputs.hot.clear();
        inputs.moves.clear();
        let recent = [0, 1].map(|age| *self.stones.iter().nth_back(age).unwrap_or(&Cell::NONE));
        let input = |cell| CellInput {
            rows: rows.at(&lines, cell),
            lines: geometry.lines_through(cell),
            patch: geometry.patches.of(cell) as u8,
        };
        let offset = |cell, from| geometry.offset_class(cell, from) as u8;
        let mut places = CellMap::filled(None);
        for (cell, input) in vacant.into_iter().map(|cell| (cell, input(cell))) {
            if rows.is_active(input.rows) {
                places[cell] = Some(inputs.cells.len() as u16);
                inputs.cells.push(input);
            }
        }
        let known =
            |cell| places[cell].map_or_else(|| input(cell), |at| inputs.cells[usize::from(at)]);
        let mut hot = CellMap::filled(None);
        for cell in self.hot {
            hot[cell] = Some(inputs.hot.len() as u16);
            inputs.hot.push((known(cell), places[cell]));
        }
        inputs.moves.extend(self.moves.into_iter().map(|cell| MoveInput {
            point: cell.point(geometry.size),
            cell: known(cell),
            hot: hot[cell],
            place: places[cell],
            offsets: [offset(cell, recent[0]), offset(cell, recent[1])],
        }));
    }
}

/// The engine's own evaluation of `game` by `network`, and its ordering score for each of `moves`.
pub fn engine_outputs(network: &Network, game: &Game, moves: &[Point]) -> Option<(i32, Vec<i32>)> {
    let rule = game.variant().rule();
    let board = Board::new(game, Model::built_in(rule));
    let mut accumulator = Accumulator::new(network.model(rule)?, &board);
    let value = accumulator.evaluate(&board, EVERY_VALUE);
    let (cells, mut scores) = (moves.iter().map(|&point| board.cell(point)), CellMap::filled(0));
    accumulator.score_moves(&board, cells.clone().collect(), |cell, score| scores[cell] = score);
    Some((value, cells.map(|cell| scores[cell]).collect()))
}
