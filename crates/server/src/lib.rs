//! Wuzi's server: the page, its WebSocket, storage and the pool of searches.
#![forbid(unsafe_code)]

pub mod wire;
