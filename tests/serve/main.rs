//! `wuzi serve`: the real binary, on loopback.

mod analysis;
mod computer;
mod export;
mod import;
mod launch;
mod library;
mod page;
mod play;
mod review;
mod safety;
mod storage;
mod study;
mod support;
