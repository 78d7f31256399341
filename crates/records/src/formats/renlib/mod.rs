//! RenLib's binary library: a tree on the 15x15 board, depth first, two bytes and some text a node.

mod entries;
mod merge;
mod read;
mod write;

pub(crate) use read::{fits_headerless, read, recognise};
pub(crate) use write::write;

const SIZE: u8 = 15;
const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

/// The point byte of a pass, or of the root.
const NO_POINT: u8 = 0x00;
const CENTRE: u8 = 0x78;
/// Stands between a comment's title and its body.
const TITLE_END: char = '\u{8}';

mod flag {
    pub const HAS_SIBLING: u8 = 0x80;
    pub const IS_LEAF: u8 = 0x40;
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARKED: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    pub const START: u8 = 0x04;
    pub const LABEL_ONLY: u8 = 0x02;
    pub const EXTENSION: u8 = 0x01;
    /// In the extension's second byte.
    pub const BOARD_TEXT: u8 = 0x01;
}
