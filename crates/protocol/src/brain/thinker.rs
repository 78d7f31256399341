//! The engine with everything that lasts from one search to the next.

use std::time::{Duration, Instant};

use wuzi_engine::{Control, Engine, Level, Request, Stop, Thought};
use wuzi_rules::{Act, Game, Negotiation, Point};

use super::{Answer, Options, StandIn, inbox::Incoming, settings::Settings};

pub(super) struct Thinker {
    pub settings: Settings,
    pub stand_in: Option<Box<dyn StandIn>>,
    engine: Engine,
    has_searched: bool,
    fixed_seed: Option<u64>,
    game_seed: u64,
    last_answer: Instant,
    /// The position after our move, while the opponent is thinking about it.
    awaited: Option<Game>,
}

impl Thinker {
    pub fn new(options: &Options, stand_in: Option<Box<dyn StandIn>>) -> Thinker {
        let settings = Settings::new(options.level, options.default_time);
        let mut engine = Engine::new(settings.resources());
        engine.set_evaluator(options.evaluator.clone());
        Thinker {
            stand_in,
            engine,
            settings,
            has_searched: false,
            fixed_seed: options.seed,
            game_seed: fastrand::u64(..),
            last_answer: Instant::now(),
            awaited: None,
        }
    }

    pub fn new_game(&mut self) {
        self.settings.reset_clock();
        self.game_seed = fastrand::u64(..);
    }

    pub fn forget_searches(&mut self) {
        if std::mem::take(&mut self.has_searched) {
            self.engine.clear();
        }
    }

    /// A search for the best move under the current settings.
    pub fn request(&self) -> Request {
        let level = self.settings.level;
        let seed = self.fixed_seed.or((level < Level::STRONGEST).then_some(self.game_seed));
        Request { level, limits: self.settings.limits(), seed, ..Request::default() }
    }

    /// Searches on behalf of the command `asked`, and charges the time to the game clock.
    pub fn think(
        &mut self,
        game: &Game,
        request: &Request,
        asked: &Incoming,
        progress: &mut dyn FnMut(&Thought),
    ) -> Answer<Thought> {
        self.on_the_clock(asked, |this, start| {
            let control = Control::new(start).with_stop(asked.stopped.clone());
            this.search(game, request, control.with_progress(progress))
        })
    }

    /// Decides a step of an opening, on the same terms as [`Thinker::think`].
    pub fn negotiate(
        &mut self,
        opening: &Negotiation,
        request: &Request,
        asked: &Incoming,
    ) -> Answer<Vec<Act>> {
        // Even at full strength, proposals vary from game to game.
        let request = Request { seed: request.seed.or(Some(self.game_seed)), ..request.clone() };
        self.on_the_clock(asked, |this, start| {
            let control = Control::new(start).with_stop(asked.stopped.clone());
            Ok(this.ready_engine(opening.game())?.negotiate(opening, &request, control))
        })
    }

    fn on_the_clock<T>(
        &mut self,
        asked: &Incoming,
        work: impl FnOnce(&mut Self, &Instant) -> T,
    ) -> T {
        // A command that queued behind another search does not pay for that one.
        let start = asked.received.max(self.last_answer);
        let result = work(self, &start);
        self.last_answer = Instant::now();
        self.settings.charge_turn(self.last_answer - start);
        result
    }

    /// Notes that we played `turn` in `game`, so that the opponent's time can be used.
    pub fn await_reply(&mut self, mut game: Game, turn: &[Point]) {
        self.awaited = turn.iter().all(|&point| game.play(point).is_ok()).then_some(game);
    }

    pub fn stop_awaiting(&mut self) {
        self.awaited = None;
    }

    /// Fills the hash table from the opponent's position until `interrupted`, if that is wanted.
    pub fn ponder(&mut self, interrupted: Stop) {
        let wanted = self.settings.pondering && self.settings.level == Level::STRONGEST;
        if let Some(game) = self.awaited.clone().filter(|_| wanted && !interrupted.is_requested()) {
            let control = Control::new(&Duration::ZERO).with_stop(interrupted);
            if self.search(&game, &Request::default(), control).is_err() {
                self.stop_awaiting();
            }
        }
    }

    fn search(&mut self, game: &Game, request: &Request, control: Control) -> Answer<Thought> {
        self.ready_engine(game)?.think(game, request, control).map_err(|error| error.to_string())
    }

    fn ready_engine(&mut self, game: &Game) -> Answer<&mut Engine> {
        if let Some(stand_in) = &self.stand_in {
            return Err(format!("{} only plays turns", stand_in.name()));
        }
        self.engine.evaluator().check(game.variant().rule()).map_err(|error| error.to_string())?;
        self.engine.set_options(self.settings.resources());
        let has_single_stones = game.variant().rule().stones_per_turn() == 1;
        self.engine.set_spends_spare_time(has_single_stones && self.settings.has_spare_time());
        self.has_searched = true;
        Ok(&mut self.engine)
    }
}
