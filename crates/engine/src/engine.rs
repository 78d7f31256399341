use std::sync::Arc;

use wuzi_rules::{Game, Variant};

use crate::{
    Control, Level, Request, Thought,
    eval::{Model, Weights},
    search::{HashTable, Tuning},
    turn::Turn,
};

/// The resources that an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for the hash table. Everything else takes under 32 MB.
    pub hash_bytes: usize,
    /// The number of searching threads. With one, no thread is started.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { hash_bytes: 32 << 20, threads: 1 }
    }
}

/// A position in which there is nothing to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThinkError {
    /// The game has a result.
    #[error("the game is over")]
    GameOver,
    /// The request excludes every legal point.
    #[error("every legal point is excluded")]
    AllExcluded,
}

/// Chooses moves for every variant. Keep one for a whole game: it remembers earlier searches.
pub struct Engine {
    options: Options,
    memory: Option<Memory>,
    tuning: Tuning,
    /// Weights under trial, used for their own rule in place of the built-in ones.
    model: Option<Arc<Model>>,
}

/// Earlier searches, which hold only for the variant and level that made them.
struct Memory {
    table: HashTable,
    made_for: (Variant, Level),
}

impl Engine {
    /// An engine that allocates nothing large until it first thinks.
    pub fn new(options: Options) -> Engine {
        Engine { options, memory: None, tuning: Tuning::default(), model: None }
    }

    /// The resources it may use.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Changes its resources. Earlier searches are forgotten only if the hash size changes.
    pub fn set_options(&mut self, options: Options) {
        if options.hash_bytes != self.options.hash_bytes {
            self.clear();
        }
        self.options = options;
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.memory = None;
    }

    /// Internal: plays their rule with `weights`.
    #[doc(hidden)]
    pub fn set_weights(&mut self, weights: &Weights) {
        self.model = Some(Arc::new(Model::new(weights)));
        self.clear();
    }

    /// Internal: searches with other margins and reductions.
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Chooses the turn of the side to move, blocking until a limit is reached or it is stopped.
    pub fn think(
        &mut self,
        game: &Game,
        request: &Request,
        mut control: Control<'_>,
    ) -> Result<Thought, ThinkError> {
        if game.outcome().is_some() {
            return Err(ThinkError::GameOver);
        }
        let (rule, made_for) = (game.variant().rule(), (game.variant(), request.level));
        self.memory.take_if(|memory| memory.made_for != made_for);
        let memory = self.memory.get_or_insert_with(|| Memory {
            table: HashTable::new(self.options.hash_bytes),
            made_for,
        });
        memory.table.begin_search();
        let model = self.model.clone().filter(|model| model.rule == rule);
        let turn = Turn {
            request,
            model: model.unwrap_or_else(|| Model::built_in(rule)),
            table: &memory.table,
            tuning: self.tuning,
            threads: self.options.threads,
        };
        turn.choose(game, &mut control)
    }
}
