use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use wuzi_engine::{
    Control, Engine, Evaluator, Options, Request, Score, SearchLimits, training::tables::Weights,
};
use wuzi_rules::{Game, Point, Variant};

use super::{
    save,
    scored_game::{Ending, ScoredGame, ScoredStone},
    workers::share_out,
};
use wuzi_arena::{balanced_opening, random_stones};

pub(crate) const EXTENSION: &str = "games";
/// Small, so that stopping loses little.
const GAMES_PER_FILE: u64 = 100;
/// Longer games are mostly dead draws, which would swamp the data.
const MOST_STONES: usize = 130;
/// A game ends once a win is this close.
const EVIDENT_WIN: u32 = 5;
/// One turn in this many is not the search's choice, so that the tables also see worse positions.
const EXPLORATION_ODDS: u32 = 14;
const EXPLORATION_NODES: u64 = 100;
const CENTRAL_TURNS: usize = 4;
const HASH_BYTES_PER_NODE: u64 = 64;

/// A run of self-play. The same settings always give the same games, in the same files.
pub struct SelfPlay {
    pub variant: Variant,
    /// Where the files go. Runs with different seeds can share a folder.
    pub folder: PathBuf,
    /// Names the run.
    pub seed: u64,
    /// How many games the finished run has.
    pub games: u64,
    /// The search for each turn.
    pub nodes: u64,
    pub concurrency: usize,
    pub evaluator: Evaluator,
    /// Tables to play with in place of the built-in ones.
    pub weights: Option<Weights>,
}

impl SelfPlay {
    /// Plays the games that the folder lacks. `on_games` hears of each one, played or found.
    pub fn run(&self, on_games: &(dyn Fn(u64) + Sync)) -> Result<()> {
        fs::create_dir_all(&self.folder).with_context(|| self.folder.display().to_string())?;
        share_out(self.games.div_ceil(GAMES_PER_FILE), self.concurrency, |file| {
            self.fill_file(&mut self.engine(), file * GAMES_PER_FILE, on_games)
        })
    }

    /// The run's games in order, on this thread, and with no files.
    pub fn in_memory(&self) -> impl Iterator<Item = ScoredGame> {
        let mut engine = self.engine();
        (0..self.games).map(move |number| self.play(&mut engine, number))
    }

    fn engine(&self) -> Engine {
        let mut engine = engine_for(&self.evaluator, self.nodes);
        self.weights.iter().for_each(|weights| engine.set_weights(weights));
        engine
    }

    fn fill_file(&self, engine: &mut Engine, first: u64, on_games: &dyn Fn(u64)) -> Result<()> {
        let (rule, size, nth) = (self.variant.rule(), self.variant.size(), first / GAMES_PER_FILE);
        let name = format!("{rule}-{size}-n{}-s{}-{nth:06}.{EXTENSION}", self.nodes, self.seed);
        let path = self.folder.join(name);
        let wanted = GAMES_PER_FILE.min(self.games - first);
        let mut text = fs::read_to_string(&path).unwrap_or_default();
        let found = text.lines().count() as u64;
        on_games(found.min(wanted));
        if found >= wanted {
            return Ok(());
        }
        for number in first + found..first + wanted {
            text += &format!("{}\n", self.play(engine, number));
            on_games(1);
        }
        save(&path, text)
    }

    fn play(&self, engine: &mut Engine, number: u64) -> ScoredGame {
        let mut hasher = DefaultHasher::new();
        (self.seed, number, self.variant).hash(&mut hasher);
        let rng = &mut Rng::with_seed(hasher.finish());
        engine.clear();
        let mut game = match rng.u8(..6) {
            0 => random_stones(self.variant, rng),
            1 => central_stones(self.variant, rng),
            _ => balanced_opening(self.variant, engine, rng, self.nodes / 2).game,
        };
        let mut stones = ScoredStone::opening(&game);
        let ending = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.winner.map_or(Ending::Draw, Ending::Won);
            }
            let turn = choose(engine, &game, self.nodes, Vec::new());
            let Some((score, best)) = turn.filter(|_| stones.len() < MOST_STONES) else {
                break Ending::Open;
            };
            if matches!(score, Score::Win(..=EVIDENT_WIN)) {
                break Ending::Won(game.to_move());
            }
            let explores = matches!(score, Score::Estimate(_)) && rng.u32(..EXPLORATION_ODDS) == 0;
            let other =
                explores.then(|| choose(engine, &game, EXPLORATION_NODES, vec![best[0]])).flatten();
            let played = other
                .filter(|(score, _)| matches!(score, Score::Estimate(_)))
                .map_or(best.clone(), |o| o.1);
            for (nth, &point) in played.iter().enumerate() {
                // After an exploring first stone, the search's second stone no longer applies.
                let applies = played[..nth] == best[..nth];
                let searched = best.get(nth).filter(|_| applies).map(|&best| (score, best));
                if game.play(point).is_ok() {
                    stones.push(ScoredStone { played: point, searched });
                }
            }
        };
        ScoredGame { variant: self.variant, ending, stones }
    }
}

/// A start such as people play, however uneven: the centre, and a turn or more close around it.
fn central_stones(variant: Variant, rng: &mut Rng) -> Game {
    let (mut game, centre) = (Game::new(variant), variant.center());
    let stones = 1 + rng.usize(1..=CENTRAL_TURNS) * usize::from(variant.rule().stones_per_turn());
    for reach in (0..stones as u8).map(|nth| nth.min(2)) {
        let near = game.board().vacant_points().filter(|point| point.distance(centre) <= reach);
        // A point that ends a tiny game, or is forbidden, only leaves the start shorter.
        rng.choice(Vec::from_iter(near)).and_then(|point| game.play(point).ok());
    }
    game
}

/// An engine with a hash table that suits searches of `nodes` nodes.
pub(crate) fn engine_for(evaluator: &Evaluator, nodes: u64) -> Engine {
    let hash_bytes = nodes.saturating_mul(HASH_BYTES_PER_NODE).clamp(1 << 16, 1 << 26);
    let mut engine = Engine::new(Options { hash_bytes: hash_bytes as usize, threads: 1 });
    engine.set_evaluator(evaluator.clone());
    engine
}

pub(crate) fn choose(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    excluded: Vec<Point>,
) -> Option<(Score, Vec<Point>)> {
    let limits = SearchLimits { nodes: Some(nodes), ..SearchLimits::default() };
    let request = Request { limits, excluded, ..Request::default() };
    let thought = engine.think(game, &request, Control::new(&Duration::ZERO)).ok()?;
    Some((thought.score, thought.moves))
}
