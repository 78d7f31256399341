//! Where each weight lies, and what its integer stands for.

use wuzi_rules::{Color, Rule};

use super::windows::WINDOWS;
use crate::{pattern::Shape, tables::OFFSET_CLASSES};

/// The number of features in one colour's view of a cell.
pub const LANES: usize = 16;
/// The numbers in a vector: both views, or one bank of a layer's units.
pub const WIDTH: usize = 2 * LANES;
/// The first layer of the value has this many banks, and the second has one.
pub const BANKS: usize = 2;
/// The sets of threats that one colour can have, short of a five.
pub const THREAT_SETS: usize = 64;
/// The values of [`stage`].
pub const STAGES: usize = 16;

/// Weights come in blocks of one for each lane.
pub type Block<T> = [T; LANES];

/// How many bits of each kind of number lie after the binary point.
pub mod bits {
    /// A cell's features, which are clipped to lie between 0 and 1.
    pub const FEATURE: u32 = 6;
    /// The gates between a cell and a line.
    pub const GATE: u32 = 5;
    /// A line's sums.
    pub const LINE: u32 = FEATURE + GATE;
    /// What lines have above the threshold.
    pub const EXCESS: u32 = 8;
    /// What a patch gives the units of its zones. Those units have as many as features do.
    pub const PATCH: u32 = 9;
    /// The board's totals, and a patch's, as a layer reads them, which scales them down to about 1.
    pub const TOTAL: u32 = 9;
    /// The weights of every layer.
    pub const LAYER: u32 = 9;
    /// The results and biases of the value's layers, and the weights of the value.
    pub const HIDDEN: u32 = 10;
    /// The weights that make a move's weights.
    pub const MAKER: u32 = 12;
    /// A move's weights.
    pub const MOVE: u32 = 6;
    /// A hot cell's units.
    pub const FOCUS: u32 = 7;
}

/// A line's sums count as far as they are above this, an eighth.
pub const THRESHOLD: i16 = 1 << (bits::LINE - 3);
/// A zone's units count as far as they are above this, a quarter.
pub const ZONE_THRESHOLD: i16 = 1 << (bits::PATCH - 2);
/// The most that they count, just under 2, so that a feature times four zones fits in 16 bits.
pub const ZONE_CEILING: i16 = (2 << bits::FEATURE) - 1;

/// The rules that one network plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Every rule of five in a row.
    Five,
    /// Connect6.
    Six,
}

impl Family {
    /// Both.
    pub const ALL: [Family; 2] = [Family::Five, Family::Six];

    /// `None` for a rule that no network plays.
    pub fn of(rule: Rule) -> Option<Family> {
        match rule {
            Rule::Four => None,
            Rule::Connect6 => Some(Family::Six),
            _ => Some(Family::Five),
        }
    }

    /// Those that it plays.
    pub fn rules(self) -> Vec<Rule> {
        Rule::ALL.into_iter().filter(|&rule| Family::of(rule) == Some(self)).collect()
    }

    /// The stones that win.
    pub const fn row_length(self) -> u8 {
        5 + self as u8
    }

    /// The kinds of player that have weights of their own. See [`side`].
    pub const fn sides(self) -> usize {
        [5, 2][self as usize]
    }

    /// The blocks of a whole network.
    pub const fn blocks(self) -> usize {
        SIDES_START + self.sides() * SIDE_BLOCKS
    }
}

/// Whose weights `color` uses under `rule`, with this many stones of its turn to play.
pub fn side(rule: Rule, color: Color, stones_left: u8) -> usize {
    match rule {
        Rule::Freestyle | Rule::Four => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + color.index(),
        Rule::Caro | Rule::Caro6 => 4,
        Rule::Connect6 => usize::from(stones_left == 1),
    }
}

/// Which of the first layer's biases a board with this many stones takes.
#[inline(always)]
pub fn stage(stones: usize) -> usize {
    (stones / 8).min(STAGES - 1)
}

/// One side's head is these parts, end to end. Each is a run of vectors, which are two blocks: a
/// layer, or the mover's view and then the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// For each unit of the first layer, its weights on the cells' total and on the lines'.
    First,
    /// The same on the zones' total.
    FirstZones,
    /// For each bank, its biases by the mover's threats and then by the opponent's.
    Threats,
    /// For each bank, its biases by the number of stones.
    Stages,
    /// For each bank and each unit of the second layer, its weights on that bank.
    Second,
    /// The second layer's biases.
    SecondBias,
    /// The value's weights on the first bank, the second layer and the other bank.
    Value,
    /// For each unit of the first bank, what it adds to a move's weights on its cell and its lines.
    Maker,
    /// The same for the weights on its zones.
    ZoneMaker,
    /// A move's weights on its cell, lines and zones, before those.
    MoveBias,
    /// What the offset from the latest move, and then from the one before, adds to the weights on
    /// the cell.
    Offsets,
    /// What each input adds to a hot cell's units: its features, what its lines hold, and the
    /// first bank.
    Focus,
    /// What each input adds to the correction's units: the hot cells' total, their greatest, and
    /// both banks.
    Correction,
    /// The biases of a hot cell's units, and of the correction's.
    FocusBias,
    /// A move's weights on its cell's units, and the value's on the correction's.
    FocusOutputs,
}

impl Part {
    /// In their order.
    pub const ALL: [Part; 15] = [
        Part::First,
        Part::FirstZones,
        Part::Threats,
        Part::Stages,
        Part::Second,
        Part::SecondBias,
        Part::Value,
        Part::Maker,
        Part::ZoneMaker,
        Part::MoveBias,
        Part::Offsets,
        Part::Focus,
        Part::Correction,
        Part::FocusBias,
        Part::FocusOutputs,
    ];

    /// Its number of vectors.
    pub const fn length(self) -> usize {
        match self {
            Part::First => 2 * BANKS * WIDTH,
            Part::FirstZones | Part::Second => BANKS * WIDTH,
            Part::Threats => BANKS * 2 * THREAT_SETS,
            Part::Stages => BANKS * STAGES,
            Part::SecondBias => 1,
            Part::Value => BANKS + 1,
            Part::Maker => 2 * WIDTH,
            Part::ZoneMaker => WIDTH,
            Part::MoveBias => 3,
            Part::Offsets => 2 * OFFSET_CLASSES,
            Part::Focus => 3 * WIDTH,
            Part::Correction => (2 + BANKS) * WIDTH,
            Part::FocusBias | Part::FocusOutputs => 2,
        }
    }

    /// Its first vector in a head.
    #[inline(always)]
    pub const fn start(self) -> usize {
        let (mut start, mut nth) = (0, 0);
        while nth < self as usize {
            start += Part::ALL[nth].length();
            nth += 1;
        }
        start
    }
}

/// The vectors of one head.
pub const HEAD_VECTORS: usize = Part::FocusOutputs.start() + Part::FocusOutputs.length();
/// The blocks of a window, or of a pair of shapes: its features, the gates through which its cell
/// adds to a line, and what the cell adds to those gates when it reads the line.
pub const ROW_BLOCKS: usize = 3;
/// The blocks of every window, with which a network begins.
pub(super) const WINDOW_BLOCKS: usize = ROW_BLOCKS * 2 * WINDOWS;
/// The blocks of one side's shapes.
pub(super) const SHAPE_BLOCKS: usize = ROW_BLOCKS * Shape::COUNT * Shape::COUNT;
const SIDES_START: usize = WINDOW_BLOCKS + WIDTH;
/// The blocks of one side: its shapes and its head.
pub(super) const SIDE_BLOCKS: usize = SHAPE_BLOCKS + 2 * HEAD_VECTORS;

/// The first block of a window, which every rule shares.
pub fn window_block(is_diagonal: bool, window: usize) -> usize {
    ROW_BLOCKS * (usize::from(is_diagonal) * WINDOWS + window)
}

/// What one feature adds to the units of a zone, in one view: that view's own features come first,
/// and then the opponent's.
pub fn zone_block(feature: usize) -> usize {
    WINDOW_BLOCKS + feature
}

/// The first block that a side adds to a window's for the shapes that it and its opponent would make
/// there. They carry what differs between the rules.
pub fn shapes_block(side: usize, ours: usize, theirs: usize) -> usize {
    SIDES_START + side * SIDE_BLOCKS + ROW_BLOCKS * (ours * Shape::COUNT + theirs)
}

/// The first block of a side's head.
pub fn head_block(side: usize) -> usize {
    shapes_block(side, 0, 0) + SHAPE_BLOCKS
}
