//! The manager's `INFO` values, and the limits and resources that follow from them.

use std::time::Duration;

use wuzi_engine::{GameClock, Level, Options, SearchLimits};
use wuzi_rules::Rule;

use super::Answer;
use crate::gomocup::{ENDLESS_GAME_MS, rule_of_code};

pub(super) const MAX_THREADS: u64 = 256;
/// The largest hash table, as a power of two in KB.
pub(super) const MAX_HASH_LOG2_KB: u32 = 23;
/// What the process needs beside its hash table.
const OTHER_MEMORY: u64 = 32 << 20;
/// A table this large pays for itself only in long turns, and is used only if memory is granted.
const LARGE_HASH: u64 = 256 << 20;
const LONG_TURN: Duration = Duration::from_secs(5);
/// Yixin-Board sends the board's area as the depth to mean no limit.
const DEEPEST: u64 = 200;

const LEAST_MARGIN: Duration = Duration::from_millis(1);
const GREATEST_MARGIN: Duration = Duration::from_millis(150);
/// The margin grows by one part in this many of the limit: to 10 ms of 200, and 2 ms of 20.
const MARGIN_PARTS: u32 = 22;

#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub level: Level,
    /// An unknown rule is an error until another is named: playing the wrong game would be worse.
    pub rule: Answer<Rule>,
    pub pondering: bool,
    pub show_detail: u64,
    default_time: Duration,
    turn_time: Option<Duration>,
    /// In milliseconds as sent, where 0 is no limit.
    game_time: Option<u64>,
    increment: Duration,
    /// The `time_left` for the coming turn, which outlives the `START` that Yixin-Board sends.
    announced_time_left: Option<u64>,
    /// Our own reckoning, for a manager that does not announce the time before every turn.
    reckoned_time_left: Option<Duration>,
    /// Whether the coming decision is one of two that the manager times as one turn.
    shares_turn: bool,
    nodes: Option<u64>,
    depth: Option<u64>,
    threads: u64,
    hash_bytes: Option<u64>,
    memory_bytes: Option<u64>,
}

impl Settings {
    pub fn new(level: Level, default_time: Duration) -> Settings {
        Settings {
            level,
            rule: Ok(Rule::default()),
            pondering: false,
            show_detail: 0,
            default_time,
            turn_time: None,
            game_time: None,
            increment: Duration::ZERO,
            announced_time_left: None,
            reckoned_time_left: None,
            shares_turn: false,
            nodes: None,
            depth: None,
            threads: 1,
            hash_bytes: None,
            memory_bytes: None,
        }
    }

    /// Takes one `INFO` value. Unknown keys are ignored, as the protocol demands.
    pub fn set(&mut self, key: &str, value: &str) -> Answer {
        let number = || {
            let number = value.parse::<i128>().map_err(|_| format!("INFO {key} needs a number"))?;
            Answer::Ok(number.clamp(0, u64::MAX.into()) as u64)
        };
        let limit = || number().map(|number| (number > 0).then_some(number));
        let time = || number().map(|ms| Duration::from_millis(ms.min(ENDLESS_GAME_MS)));
        match key {
            "timeout_turn" => self.turn_time = Some(time()?),
            "timeout_match" => (self.game_time, self.reckoned_time_left) = (Some(number()?), None),
            "time_left" => self.announced_time_left = Some(number()?),
            "time_increment" => self.increment = time()?,
            "max_node" => self.nodes = limit()?,
            "max_depth" => self.depth = limit()?.filter(|&depth| depth <= DEEPEST),
            "thread_num" => self.threads = number()?.clamp(1, MAX_THREADS),
            "hash_size" => self.hash_bytes = limit()?.map(|kb| kb.min(1 << MAX_HASH_LOG2_KB) << 10),
            "max_memory" => self.memory_bytes = limit()?,
            "pondering" => self.pondering = number()? != 0,
            "show_detail" => self.show_detail = number()?,
            "rule" => {
                let rule = value.parse().ok().and_then(rule_of_code);
                self.rule = rule.ok_or(format!("rule {value} is not one of 0, 1, 4, 8 and 9"));
            }
            "wuzi_rule" => {
                let rule = value.parse().ok().filter(|rule: &Rule| rule.stones_per_turn() == 1);
                self.rule = rule.ok_or(format!("{value} is not a rule with one stone a turn"));
            }
            "wuzi_level" => self.level = value.parse::<Level>().map_err(|e| e.to_string())?,
            _ => {}
        }
        Ok(())
    }

    /// Keeps the default time in force beside a depth, for protocols that have no clock.
    pub fn keep_default_time(&mut self) {
        if self.nodes.is_none() {
            self.turn_time.get_or_insert(self.default_time);
        }
    }

    pub fn reset_clock(&mut self) {
        self.reckoned_time_left = None;
    }

    /// Gives the coming decision half of a turn's time.
    pub fn share_turn(&mut self) {
        self.shares_turn = true;
    }

    pub fn charge_turn(&mut self, spent: Duration) {
        self.shares_turn = false;
        self.reckoned_time_left =
            self.time_left().map(|left| left.saturating_sub(spent) + self.increment);
        self.announced_time_left = None;
    }

    fn time_left(&self) -> Option<Duration> {
        let finite = |ms: u64| (ms < ENDLESS_GAME_MS).then(|| Duration::from_millis(ms));
        match (self.announced_time_left, self.game_time) {
            // A manager that counts down from its "unlimited" 0.
            (Some(0), Some(0)) => None,
            (Some(left), _) => finite(left),
            (None, whole) => {
                self.reckoned_time_left.or(whole.filter(|&ms| ms > 0).and_then(finite))
            }
        }
    }

    pub fn limits(&self) -> SearchLimits {
        let clock = |left| GameClock { remaining: less_margin(left), increment: self.increment };
        let turn = |time| less_margin(if self.shares_turn { time / 2 } else { time });
        let limits = SearchLimits {
            time: self.turn_time.map(turn),
            game_clock: self.time_left().map(clock),
            nodes: self.nodes,
            depth: self.depth.map(|depth| depth as u32),
        };
        if limits == SearchLimits::default() {
            return SearchLimits { time: Some(turn(self.default_time)), ..limits };
        }
        limits
    }

    /// Whether time that a move at full strength leaves unused would be lost.
    pub fn has_spare_time(&self) -> bool {
        self.level == Level::STRONGEST && self.turn_time.is_some() && self.time_left().is_none()
    }

    pub fn resources(&self) -> Options {
        let has_long_turns = self.turn_time.is_some_and(|time| time >= LONG_TURN);
        let usual = match self.memory_bytes {
            Some(_) if has_long_turns => LARGE_HASH,
            _ => Options::default().hash_bytes as u64,
        };
        let room = |memory: u64| memory.saturating_sub(OTHER_MEMORY).max(memory / 16);
        let bytes = self.hash_bytes.unwrap_or(usual).min(self.memory_bytes.map_or(u64::MAX, room));
        Options {
            hash_bytes: bytes.min(isize::MAX as u64 / 2) as usize,
            threads: self.threads as usize,
        }
    }
}

/// What is left of a time limit after allowing for the way to the manager.
fn less_margin(limit: Duration) -> Duration {
    limit.saturating_sub((LEAST_MARGIN + limit / MARGIN_PARTS).min(GREATEST_MARGIN))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(values: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::new(Level::STRONGEST, Duration::from_secs(2));
        values.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        settings
    }

    fn turn_ms(values: &[(&str, &str)]) -> Option<u128> {
        told(values).limits().time.map(|time| time.as_millis())
    }

    #[test]
    fn the_margin_grows_with_the_limit() {
        for (sent, used) in [("0", 0), ("20", 18), ("200", 189), ("30000", 29_850)] {
            assert_eq!(turn_ms(&[("timeout_turn", sent)]), Some(used));
        }
    }

    #[test]
    fn time_is_spare_only_with_a_limit_for_each_move_alone() {
        let turn = ("timeout_turn", "200");
        assert!(told(&[turn]).has_spare_time());
        assert!(told(&[turn, ("timeout_match", "0")]).has_spare_time());
        assert!(!told(&[turn, ("time_left", "9000")]).has_spare_time());
        assert!(!told(&[turn, ("wuzi_level", "9")]).has_spare_time());
        assert!(!told(&[]).has_spare_time());
    }

    #[test]
    fn a_shared_turn_halves_one_decision() {
        let mut settings = told(&[("timeout_turn", "400")]);
        settings.share_turn();
        assert_eq!(settings.limits(), told(&[("timeout_turn", "200")]).limits());
        settings.charge_turn(Duration::ZERO);
        assert_eq!(settings.limits(), told(&[("timeout_turn", "400")]).limits());
    }

    #[test]
    fn the_default_time_applies_only_without_another_limit() {
        let unlimited = [("timeout_match", "0"), ("time_left", "2147483647"), ("max_node", "-1")];
        assert_eq!(turn_ms(&unlimited), Some(1908));
        assert_eq!(turn_ms(&[("max_depth", "225")]), Some(1908));
        assert_eq!(turn_ms(&[("max_depth", "4")]), None);
        assert_eq!(told(&[("max_node", "5000000000")]).limits().nodes, Some(5_000_000_000));
    }

    #[test]
    fn the_game_clock_is_reckoned_when_it_is_not_announced() {
        let mut settings = told(&[("timeout_match", "10000"), ("time_increment", "100")]);
        settings.charge_turn(Duration::from_secs(3));
        assert_eq!(settings.time_left(), Some(Duration::from_millis(7100)));
        settings.reset_clock();
        assert_eq!(settings.time_left(), Some(Duration::from_secs(10)));
        settings.set("time_left", "-5").unwrap();
        settings.reset_clock();
        assert_eq!(settings.time_left(), Some(Duration::ZERO));
    }

    #[test]
    fn the_hash_table_fits_the_memory_limit() {
        let megabytes = |values| told(values).resources().hash_bytes >> 20;
        assert_eq!(megabytes(&[("hash_size", "65536")]), 64);
        assert_eq!(megabytes(&[("hash_size", "65536"), ("max_memory", "50331648")]), 16);
        assert_eq!(megabytes(&[("max_memory", "16777216")]), 1);
        assert_eq!(megabytes(&[("max_memory", "367001600"), ("timeout_turn", "30000")]), 256);
        assert_eq!(megabytes(&[("max_memory", "367001600"), ("timeout_turn", "200")]), 32);
    }
}
