//! A library's node records, still as bytes.

use super::flag;

pub(super) struct Entry<'a> {
    pub point: u8,
    flags: u8,
    pub comment: &'a [u8],
    pub board_text: &'a [u8],
}

impl Entry<'_> {
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// Ends at the first record that is not whole, and leaves that in `rest`.
pub(super) struct Entries<'a> {
    pub rest: &'a [u8],
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let (&[point, flags], mut rest) = self.rest.split_first_chunk()?;
        let mut entry = Entry { point, flags, comment: &[], board_text: &[] };
        let mut extension = [0; 2];
        if entry.has(flag::EXTENSION) {
            (extension, rest) = rest.split_first_chunk().map(|(&bytes, rest)| (bytes, rest))?;
        }
        if entry.has(flag::OLD_COMMENT) {
            let length = rest.iter().position(|byte| !byte.is_ascii())? + 1;
            (entry.comment, rest) = (&rest[..length], after_padding(rest, length));
        } else if entry.has(flag::COMMENT) {
            (entry.comment, rest) = split_string(rest)?;
        }
        if extension[1] & flag::BOARD_TEXT != 0 {
            (entry.board_text, rest) = split_string(rest)?;
        }
        self.rest = rest;
        Some(entry)
    }
}

fn split_string(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = bytes.iter().position(|&byte| byte == 0)?;
    Some((&bytes[..length], after_padding(bytes, length + 1)))
}

fn after_padding(bytes: &[u8], length: usize) -> &[u8] {
    bytes.get(length.next_multiple_of(2)..).unwrap_or_default()
}
