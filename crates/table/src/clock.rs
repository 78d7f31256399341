use std::time::Duration;

use wuzi_rules::Color;

/// The least time that a player has after a loss on time is withdrawn, lest the flag fall at once.
const GRACE: Duration = Duration::from_secs(10);

/// The time left to Black and to White.
pub type Readings = [Duration; 2];

/// How much time the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// A countdown that starts afresh with each turn.
    PerMove(Duration),
    /// A total for the game.
    Total {
        /// Each player's time at the start.
        initial: Duration,
        /// The time added after each turn.
        increment: Duration,
    },
}

impl TimeControl {
    fn initial(self) -> Duration {
        match self {
            TimeControl::PerMove(initial) | TimeControl::Total { initial, .. } => initial,
        }
    }
}

/// A stopped clock, for storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedClock {
    /// The time left.
    pub remaining: Readings,
    /// The readings before the first move and after each move, including those taken back.
    pub history: Vec<Readings>,
    /// Whether a move has been made at the table, which starts the clock for good.
    pub started: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    control: TimeControl,
    /// Its `remaining` is as of the moment in `running`.
    state: SavedClock,
    running: Option<(Color, Duration)>,
}

impl Clock {
    /// A full clock for a game that begins with `moves` already made.
    pub fn new(control: TimeControl, moves: usize) -> Clock {
        let remaining = [control.initial(); 2];
        let history = vec![remaining; moves + 1];
        Clock::restore(control, SavedClock { remaining, history, started: false })
    }

    pub fn restore(control: TimeControl, state: SavedClock) -> Clock {
        Clock { control, state, running: None }
    }

    pub fn save(&self, now: Duration) -> SavedClock {
        SavedClock { remaining: self.readings(now), ..self.state.clone() }
    }

    pub fn readings(&self, now: Duration) -> Readings {
        let mut readings = self.state.remaining;
        if let Some((color, since)) = self.running {
            let left = &mut readings[color.index()];
            *left = left.saturating_sub(now.saturating_sub(since));
        }
        readings
    }

    pub fn running(&self) -> Option<Color> {
        self.running.map(|(color, _)| color)
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.running.map(|(color, since)| since.saturating_add(self.state.remaining[color.index()]))
    }

    /// Charges the time used so far, and from `now` runs for `color` or for nobody.
    pub fn run(&mut self, color: Option<Color>, now: Duration) {
        self.state.remaining = self.readings(now);
        self.running = color.filter(|_| self.state.started).map(|color| (color, now));
    }

    /// Notes that `mover` has made move number `number` while the clock was stopped.
    pub fn record_move(&mut self, number: usize, mover: Color, ends_turn: bool) {
        let left = &mut self.state.remaining[mover.index()];
        match self.control {
            _ if !ends_turn => {}
            TimeControl::PerMove(each) => *left = each,
            TimeControl::Total { increment, .. } => *left = left.saturating_add(increment),
        }
        self.state.started = true;
        match self.state.history.get_mut(number) {
            Some(readings) => *readings = self.state.remaining,
            None => self.state.history.push(self.state.remaining),
        }
    }

    /// Forgets the readings of all but the first `moves` moves.
    pub fn forget_after(&mut self, moves: usize) {
        self.state.history.truncate(moves + 1);
    }

    /// Sets the stopped clock to what it read after `moves` moves.
    pub fn rewind_to(&mut self, moves: usize) {
        if let Some(&readings) = self.state.history.get(moves) {
            self.state.remaining = readings;
        }
    }

    pub fn forgive(&mut self, color: Color) {
        let left = &mut self.state.remaining[color.index()];
        *left = GRACE.min(self.control.initial()).max(*left);
    }
}
