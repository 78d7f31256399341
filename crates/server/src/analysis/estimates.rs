//! Live analysis: the search's best moves, each time that it has looked deeper.

use std::time::Duration;

use tokio::{
    sync::mpsc::{self, UnboundedReceiver},
    time::timeout,
};
use wuzi_engine::{Control, Engine, Request, Stop, Thought};
use wuzi_rules::Game;

use super::{TOPIC, check, colored};
use crate::{
    pool::Pool,
    wire::{Candidate, Estimate, EstimateRequest, Problem},
};

const MAX_LINES: usize = 10;

/// The search ends when its time is up or the receiver is dropped.
pub fn estimates(
    pool: Pool,
    asked: &EstimateRequest,
) -> Result<UnboundedReceiver<Estimate>, Problem> {
    let (game, time) = check(&asked.position, asked.millis)?;
    let request = request(&game, asked)?;
    let (sender, receiver) = mpsc::unbounded_channel();
    let listener = sender.clone();
    let mut deepest = None;
    let search = pool.run_in_spare_time(TOPIC, move |engine: &mut Engine, stop: Stop| {
        // After an interruption the search climbs again through depths that were told already.
        let mut tell = |thought: &Thought| {
            if deepest < Some(thought.depth) {
                deepest = Some(thought.depth);
                sender.send(estimate(&game, thought)).ok();
            }
        };
        let control = Control::new(&Duration::ZERO).with_stop(stop.clone());
        let last = engine.think(&game, &request, control.with_progress(&mut tell));
        // A move that needs no search reports no progress.
        if let (Ok(thought), false) = (last, stop.is_requested()) {
            tell(&thought);
        }
    });
    tokio::spawn(async move {
        tokio::select! {
            _ = timeout(time, search) => {}
            () = listener.closed() => {}
        }
    });
    Ok(receiver)
}

/// It has no limits: with any, the engine would hurry over a move that has no alternative.
fn request(game: &Game, asked: &EstimateRequest) -> Result<Request, Problem> {
    if !(1..=MAX_LINES).contains(&asked.lines) {
        return Err(Problem::bad_request(format!("lines must be from 1 to {MAX_LINES}")));
    }
    let excluded = match &asked.only {
        Some(only) => {
            let only = only.parse()?;
            game.check(only.into())?;
            game.board().points().filter(|&point| point != only).collect()
        }
        None => asked.excluded.iter().map(|point| point.parse()).collect::<Result<_, _>>()?,
    };
    Ok(Request { lines: asked.lines, excluded, ..Request::default() })
}

fn estimate(game: &Game, thought: &Thought) -> Estimate {
    let candidates = thought.lines.iter().map(|line| Candidate {
        line: colored(game, game.to_move(), &line.stones),
        win_rate: line.score.win_rate(),
    });
    Estimate { depth: thought.depth, candidates: candidates.collect() }
}
