mod lifecycle;
mod undo;

use std::time::Duration;

pub use lifecycle::{Saved, StartError};
use wuzi_rules::{Color, Game, Move, MoveError, PlayedMove};

use crate::{Actor, Allowed, Command, Event, Readings, Refusal, Score, Settings, clock::Clock};

/// One game being played. A refused command leaves it unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    settings: Settings,
    game: Game,
    /// The moves of `game`, followed by those that redo would make.
    line: Vec<Move>,
    clock: Option<Clock>,
    earlier_games: Score,
    revision: u32,
    /// The revision that the screen's last command led to.
    screen_revision: u32,
    attended: bool,
}

impl Table {
    /// What stays the same throughout the game.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The position, the moves and the result.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Names the present position: it rises by one with each accepted command and fallen flag.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The running score, with this game's result once it has one.
    pub fn score(&self) -> Score {
        self.earlier_games.with(self.game.outcome())
    }

    /// Whether the game has no move, not even one taken back, and no result.
    pub fn is_untouched(&self) -> bool {
        self.line.is_empty() && self.game.outcome().is_none()
    }

    /// The computer's level, if the game is waiting for its move.
    pub fn computer_to_move(&self) -> Option<u8> {
        self.level_of(self.game.to_move()).filter(|_| self.game.outcome().is_none())
    }

    /// The time left to each side, in a timed game.
    pub fn readings(&self, now: Duration) -> Option<Readings> {
        self.clock.as_ref().map(|clock| clock.readings(now))
    }

    /// Whose clock is running. Nobody's is until the first move.
    pub fn running_clock(&self) -> Option<Color> {
        self.clock.as_ref()?.running()
    }

    /// When the running clock's flag falls: the time to call [`Table::tick`].
    pub fn deadline(&self) -> Option<Duration> {
        self.clock.as_ref()?.deadline()
    }

    /// What the screen may do now.
    pub fn allowed(&self) -> Allowed {
        let in_play = self.game.outcome().is_none();
        let place = in_play && self.is_persons(self.game.to_move());
        Allowed {
            place,
            pass: place && self.game.check(Move::Pass).is_ok(),
            undo: self.undo_target().is_some(),
            redo: self.can_redo(),
            resign: in_play,
            draw: in_play && self.has_two_people(),
            restart: !self.is_untouched(),
            rematch: !in_play,
        }
    }

    /// Says whether anybody is looking. While nobody is, the computer is not asked to think, so
    /// its clock stands still; a person's runs on.
    pub fn set_attended(&mut self, attended: bool, now: Duration) {
        self.attended = attended;
        self.run_clock(now);
    }

    /// Ends the game if a flag has fallen by `now`.
    pub fn tick(&mut self, now: Duration) -> Option<Event> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        self.game.lose_on_time(self.game.to_move()).ok()?;
        self.revision += 1;
        self.run_clock(now);
        self.ending()
    }

    /// Carries out a command that answers the position named by `revision`.
    ///
    /// If a flag has fallen unnoticed the command comes too late, and the loss is the only event.
    pub fn handle(
        &mut self,
        actor: Actor,
        revision: u32,
        command: Command,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(loss) = self.tick(now) {
            return Ok(vec![loss]);
        }
        // Undo and resign mean the same whether or not the computer's answer crossed them.
        let oldest = match (actor, &command) {
            (Actor::Screen, Command::Undo | Command::Resign) => self.screen_revision,
            _ => self.revision,
        };
        if !(oldest..=self.revision).contains(&revision) {
            return Err(Refusal::Stale);
        }

        let mut next = self.clone();
        let mut events = next.apply(actor, command, now)?;
        events.extend(next.ending());
        next.revision += 1;
        if actor == Actor::Screen {
            next.screen_revision = next.revision;
        }
        next.run_clock(now);
        *self = next;
        Ok(events)
    }

    fn apply(
        &mut self,
        actor: Actor,
        command: Command,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        self.adjust_clock(|clock| clock.run(None, now));
        let color = self.color_of(actor);
        match (command, actor) {
            (Command::Play(moves), _) if !moves.is_empty() => {
                return moves.into_iter().map(|mv| self.play(color, mv)).collect();
            }
            (Command::Undo, Actor::Screen) => return self.undo(),
            (Command::Redo, Actor::Screen) => return self.redo(),
            (Command::Resign, _) => self.game.resign(color)?,
            (Command::Draw, Actor::Screen) if self.has_two_people() => self.game.agree_draw()?,
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(Vec::new())
    }

    fn play(&mut self, color: Color, mv: Move) -> Result<Event, Refusal> {
        let index = self.game.moves().len();
        let event = self.advance(color, mv)?;
        if self.line.get(index) != Some(&mv) {
            self.line.truncate(index);
            self.line.push(mv);
            self.adjust_clock(|clock| clock.forget_after(index));
        }
        let ends_turn = self.game.to_move() != color && self.game.outcome().is_none();
        self.adjust_clock(|clock| clock.record_move(index + 1, color, ends_turn));
        Ok(event)
    }

    fn advance(&mut self, color: Color, mv: Move) -> Result<Event, MoveError> {
        self.game.play_as(color, mv)?;
        Ok(Event::Moved(PlayedMove { color, mv }))
    }

    fn ending(&self) -> Option<Event> {
        self.game.outcome().cloned().map(Event::Ended)
    }

    fn color_of(&self, actor: Actor) -> Color {
        let to_move = self.game.to_move();
        match actor {
            Actor::Seat(color) => color,
            Actor::Screen if self.is_persons(to_move) => to_move,
            Actor::Screen => to_move.opponent(),
        }
    }

    fn level_of(&self, color: Color) -> Option<u8> {
        self.settings.seats[color.index()].level()
    }

    fn is_persons(&self, color: Color) -> bool {
        self.level_of(color).is_none()
    }

    fn has_two_people(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.is_persons(color))
    }

    fn run_clock(&mut self, now: Duration) {
        let to_move = self.game.to_move();
        let runs = self.game.outcome().is_none() && (self.attended || self.is_persons(to_move));
        self.adjust_clock(|clock| clock.run(runs.then_some(to_move), now));
    }

    fn adjust_clock(&mut self, adjust: impl FnOnce(&mut Clock)) {
        if let Some(clock) = &mut self.clock {
            adjust(clock);
        }
    }
}
