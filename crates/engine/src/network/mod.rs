//! The neural network: a position's value and its moves' chances, in integers.
//!
//! 1. Each of the four windows through an empty cell looks up features and gates. The cell's
//!    features are the four added up and clipped.
//! 2. Each line of the board adds up its cells' features, each through the gates of its window
//!    along that line. What such a sum has above a threshold tells of two useful cells on one
//!    line, which is what a chain of threats is made of.
//! 3. Each zone of six by six cells passes their features through one layer, which all share.
//! 4. The totals over cells, lines and zones pass through two small layers to give the value.
//! 5. The first of those layers also makes the weights that score each move, from its cell's
//!    features and what its lines and zones hold.
//! 6. The focus takes a closer look at each hot cell, together with what its lines hold. That
//!    corrects the value, and adds to those cells' scores.
//!
//! Steps 1 to 3 are kept for both colours, with the same weights, so that they do not depend on
//! whose move it is and a stone changes only the cells on its lines.

mod accumulator;
mod file;
mod focus;
mod frame;
mod heads;
mod known;
mod lanes;
pub mod layout;
mod model;
pub mod rows;
mod scorer;
#[cfg(test)]
mod tests;
mod weights;
pub mod windows;
mod zones;

pub(crate) use accumulator::Accumulator;
pub(crate) use model::NetworkModel;
pub use weights::{Network, NetworkError};
