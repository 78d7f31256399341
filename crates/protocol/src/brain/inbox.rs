//! Reads commands on a thread of its own, so that they can stop a search.
//!
//! Commands are carried out strictly in order. Each brings its own stop flags, so none is lost or
//! applied to the wrong search, however soon it follows a move.

use std::{
    io::Read,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use wuzi_engine::Stop;

use super::Protocol;
use crate::lines;

/// How long searches may go on after the last command. A piped script gets thought-out moves, and
/// the brain still exits before the least patient manager kills it, after half a second.
const LAST_THOUGHTS: Duration = Duration::from_millis(250);

pub(super) struct Incoming {
    pub text: String,
    pub received: Instant,
    /// Raised when a later line says to stop thinking.
    pub stopped: Stop,
    /// Raised when any later line arrives.
    pub followed: Stop,
}

/// The lines of `input`, up to its end or the command to exit.
pub(super) fn open(input: impl Read + Send + 'static, protocol: Protocol) -> Receiver<Incoming> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut stopped, mut followed) = (Stop::default(), Stop::default());
        for text in lines::read(input) {
            std::mem::take(&mut followed).request();
            match (protocol, lines::split_word(&text).0.as_str()) {
                (Protocol::Gomocup, "end") | (Protocol::Connect6, "exit" | "quit") => break,
                (_, "yxstop" | "stop") | (Protocol::Connect6, "end") => {
                    std::mem::take(&mut stopped).request();
                }
                _ => {}
            }
            let (stopped, followed) = (stopped.clone(), followed.clone());
            if sender.send(Incoming { text, received: Instant::now(), stopped, followed }).is_err()
            {
                break;
            }
        }
        followed.request();
        drop(sender);
        thread::sleep(LAST_THOUGHTS);
        stopped.request();
    });
    receiver
}
