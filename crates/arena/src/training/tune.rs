//! Tunes the search's numbers by simultaneous perturbation (SPSA): all are nudged at random, the
//! two opposite versions play a pair of games, and the numbers move towards the winner.

use std::{sync::Mutex, thread, time::Duration};

use cpu_time::ThreadTime;
use fastrand::Rng;
use wuzi_engine::{Clock, Control, Engine, Limits, Options, Request, Score, training::Tuning};
use wuzi_rules::{Game, Variant};

use crate::balanced_opening;

/// A game won moves each number by this part of its step at first, and by a third of that at last.
const FIRST_RATE: f64 = 0.03;
const OPENING_NODES: u64 = 8000;
const MOST_STONES: usize = 110;
const HASH_BYTES: usize = 2 << 20;

/// A run of tuning.
pub struct Tuner {
    /// The variants to play, in turn.
    pub variants: Vec<Variant>,
    /// The number of pairs of games.
    pub pairs: u32,
    /// Processor time for each turn, so that other work on the machine does not disturb it.
    pub time: Duration,
    /// How many games are played at once.
    pub concurrency: usize,
    /// Chooses the openings and the nudges.
    pub seed: u64,
}

/// The processor time that the asking thread has used since it started this clock.
struct ProcessorClock(Duration);

impl ProcessorClock {
    fn now() -> Duration {
        ThreadTime::now().as_duration()
    }
}

impl Clock for ProcessorClock {
    fn elapsed(&self) -> Duration {
        ProcessorClock::now().saturating_sub(self.0)
    }
}

impl Tuner {
    /// Returns the tuned numbers. `on_pair` hears of each finished pair, with the numbers so far.
    pub fn run(&self, on_pair: &(dyn Fn(Tuning) + Sync)) -> Tuning {
        let start: Vec<f64> =
            Tuning::default().knobs().iter().map(|knob| f64::from(*knob.value)).collect();
        let shared = Mutex::new(start);
        let values = || shared.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let workers = self.concurrency.max(1);
        let work = |first: u32| {
            for pair in (first..self.pairs).step_by(workers) {
                let mut rng = Rng::with_seed(self.seed.rotate_left(32) ^ u64::from(pair));
                let nudges: Vec<f64> = (Tuning::default().knobs().iter())
                    .map(|knob| f64::from(if rng.bool() { knob.step } else { -knob.step }))
                    .collect();
                let rivals = [1.0, -1.0]
                    .map(|sign| tuning(values().iter().zip(&nudges).map(|(v, n)| v + sign * n)));
                let lead = self.play_pair(
                    self.variants[pair as usize % self.variants.len()],
                    rivals,
                    &mut rng,
                );
                let rate = FIRST_RATE / (1.0 + 2.0 * f64::from(pair) / f64::from(self.pairs));
                let mut values = values();
                values
                    .iter_mut()
                    .zip(&nudges)
                    .for_each(|(value, nudge)| *value += rate * lead * nudge);
                on_pair(tuning(values.iter().copied()));
            }
        };
        thread::scope(|scope| {
            (0..workers as u32).for_each(|first| drop(scope.spawn(move || work(first))))
        });
        tuning(values().iter().copied())
    }

    /// The first rival's wins less its losses.
    fn play_pair(&self, variant: Variant, rivals: [Tuning; 2], rng: &mut Rng) -> f64 {
        let mut engines =
            [(); 2].map(|()| Engine::new(Options { hash_bytes: HASH_BYTES, threads: 1 }));
        let opening = balanced_opening(variant, &mut engines[0], rng, OPENING_NODES).game;
        engines.iter_mut().zip(rivals).for_each(|(engine, tuning)| engine.set_tuning(tuning));
        let as_black = self.play_game(&mut engines, opening.clone());
        engines.reverse();
        as_black - self.play_game(&mut engines, opening)
    }

    /// 1 if Black wins, -1 if White does, and 0 for a draw.
    fn play_game(&self, engines: &mut [Engine; 2], mut game: Game) -> f64 {
        engines.iter_mut().for_each(Engine::clear);
        let request = Request {
            limits: Limits { time: Some(self.time), ..Limits::default() },
            ..Request::default()
        };
        while game.moves().len() < MOST_STONES {
            let (side, clock) = (game.to_move().index(), ProcessorClock(ProcessorClock::now()));
            let Ok(thought) = engines[side].think(&game, &request, Control::new(&clock)) else {
                break;
            };
            if matches!(thought.score, Score::Win(_)) {
                return [1.0, -1.0][side];
            }
            if thought.moves.into_iter().any(|point| game.play(point).is_err()) {
                break;
            }
        }
        0.0
    }
}

fn tuning(values: impl Iterator<Item = f64>) -> Tuning {
    let mut tuning = Tuning::default();
    tuning
        .knobs()
        .into_iter()
        .zip(values)
        .for_each(|(knob, value)| *knob.value = value.round() as i32);
    tuning
}
