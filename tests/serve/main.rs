//! `wuzi serve`: the real binary, on loopback.

mod computer;
mod launch;
mod play;
mod safety;
mod storage;
mod support;
