//! What a stone would make on an empty cell: a [`Shape`] along each line, and from the four of
//! them its [`Threats`]. The tables are generated from the rule.

mod classify;
mod combo;
mod shape;
mod table;
mod threats;

pub(crate) use combo::{COMBOS, ShapeKey};
pub(crate) use shape::Shape;
pub(crate) use table::{Offsets, PAIRS, PatternTable, REACH, Window};
pub(crate) use threats::Threats;
