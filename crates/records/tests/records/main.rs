//! The crate as its users see it. One binary, so that it links once.

mod public_files;

use wuzi_records::{ReadOptions, Reading, Record};

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    wuzi_records::read(bytes.as_ref(), &ReadOptions::default()).unwrap()
}

fn main_line(record: &Record) -> String {
    record.tree.main_moves().map(|played| played.mv.to_string()).collect::<Vec<_>>().join(" ")
}
