use std::sync::Arc;

use wuzi_rules::{Game, Point, Variant};

use crate::{
    Control, Defences, Evaluator, Level, Request, SearchLimits, Solution, Thought,
    board::Board,
    handicap::Handicap,
    search::{HashTable, SearchBudget, Tuning},
    solver::{ProofTable, Solver, Tables},
    tables::{Model, Weights},
    turn_search::TurnSearch,
};

/// The resources that an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for the hash table. The solver, once used, takes half as much again, and
    /// everything else under 32 MB.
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
#[non_exhaustive]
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
    evaluator: Evaluator,
    /// Numbers under trial, used in place of the evaluator's own.
    tuning: Option<Tuning>,
    /// Weights under trial, used for their own rule in place of the built-in ones.
    model: Option<Arc<Model>>,
    spends_spare_time: bool,
    /// For opening protocols alone.
    pub(crate) book: Book,
}

/// Internal: a position's best moves with the mover's win rates, best first; none if it is unknown.
#[doc(hidden)]
pub type Book = fn(&Game) -> Vec<(Point, f32)>;

/// Earlier searches, which hold only for the variant and level that made them.
struct Memory {
    table: HashTable,
    proofs: Option<ProofTable>,
    made_for: (Variant, Level),
}

impl Engine {
    /// An engine that allocates nothing large until it first thinks.
    pub fn new(options: Options) -> Engine {
        let (evaluator, book) = (Evaluator::default(), |_: &Game| Vec::new());
        Engine {
            options,
            memory: None,
            evaluator,
            tuning: None,
            model: None,
            spends_spare_time: false,
            book,
        }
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

    /// Changes what its searches evaluate with, and forgets earlier searches.
    pub fn set_evaluator(&mut self, evaluator: Evaluator) {
        self.evaluator = evaluator;
        self.clear();
    }

    /// What its searches evaluate with.
    pub fn evaluator(&self) -> &Evaluator {
        &self.evaluator
    }

    /// Internal: plays their rule with `weights`.
    #[doc(hidden)]
    pub fn set_weights(&mut self, weights: &Weights) {
        self.model = Some(Arc::new(Model::new(weights)));
        self.clear();
    }

    /// Internal: lets its decisions in opening protocols rest on `book`. No search of a move does.
    #[doc(hidden)]
    pub fn set_book(&mut self, book: Book) {
        self.book = book;
    }

    /// Internal: searches with other margins and reductions.
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = Some(tuning);
    }

    /// Internal: whether a move without alternatives is searched to the limit all the same, which
    /// leaves the next search a head start.
    #[doc(hidden)]
    pub fn set_spends_spare_time(&mut self, spends: bool) {
        self.spends_spare_time = spends;
    }

    /// Chooses the turn of the side to move, blocking until a limit is reached or it is stopped.
    pub fn think(
        &mut self,
        game: &Game,
        request: &Request,
        mut control: Control<'_>,
    ) -> Result<Thought, ThinkError> {
        let (model, threads) = (self.model(game), self.options.threads);
        let allows_network = Handicap::allows_network(request.level, model.rule);
        let evaluator = if allows_network { &self.evaluator } else { &Evaluator::Tables };
        let tuning = self.tuning.unwrap_or_else(|| evaluator.tuning(model.rule));
        let network = evaluator.network(model.rule);
        let network = network.as_ref().and_then(|network| network.model(model.rule));
        let spends_spare_time = self.spends_spare_time;
        let table = &self.begin_search(game, request.level)?.table;
        TurnSearch { request, model, network, table, tuning, threads, spends_spare_time }
            .choose(game, &mut control)
    }

    /// Tries to prove that the side to move wins or loses, on one thread. To refute a defence,
    /// play it and ask again: the proof is remembered.
    pub fn solve(
        &mut self,
        game: &Game,
        limits: &SearchLimits,
        control: Control<'_>,
    ) -> Result<Solution, ThinkError> {
        self.with_solver(game, limits, &control, |solver| solver.solve(game))
    }

    /// The moves that may hold against the opponent's threat; `None` if no threat is proved.
    pub fn defences(
        &mut self,
        game: &Game,
        limits: &SearchLimits,
        control: Control<'_>,
    ) -> Result<Option<Defences>, ThinkError> {
        self.with_solver(game, limits, &control, |solver| solver.defences())
    }

    fn with_solver<T>(
        &mut self,
        game: &Game,
        limits: &SearchLimits,
        control: &Control<'_>,
        work: impl FnOnce(Solver<'_>) -> T,
    ) -> Result<T, ThinkError> {
        let (board, bytes) = (Board::new(game, self.model(game)), self.options.hash_bytes / 2);
        let memory = self.begin_search(game, Level::STRONGEST)?;
        let proofs = memory.proofs.get_or_insert_with(|| ProofTable::new(bytes));
        proofs.begin_search();
        let budget = SearchBudget::new(limits, 100, 0, control.clock, &control.stop);
        let tables = Tables { proofs, advice: &memory.table };
        Ok(work(Solver::new(board, tables, *limits, &budget)))
    }

    fn model(&self, game: &Game) -> Arc<Model> {
        let rule = game.variant().rule();
        self.model
            .clone()
            .filter(|model| model.rule == rule)
            .unwrap_or_else(|| Model::built_in(rule))
    }

    fn begin_search(&mut self, game: &Game, level: Level) -> Result<&mut Memory, ThinkError> {
        if game.outcome().is_some() {
            return Err(ThinkError::GameOver);
        }
        let made_for = (game.variant(), level);
        self.memory.take_if(|memory| memory.made_for != made_for);
        let memory = self.memory.get_or_insert_with(|| Memory {
            table: HashTable::new(self.options.hash_bytes),
            proofs: None,
            made_for,
        });
        memory.table.begin_search();
        Ok(memory)
    }
}
