//! The result of a match, for people and for programs.

use std::fmt;

use serde::Serialize;
use wuzi_arena::{ForfeitKind, Side, Sprt, Standings, Verdict};

/// From the first side's view. An infinite Elo is `null` in JSON.
#[derive(Serialize)]
pub struct Summary {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    forfeits: usize,
    pairs: [u32; 5],
    score: Option<f64>,
    elo: Option<f64>,
    elo_low: Option<f64>,
    elo_high: Option<f64>,
    sprt: Option<Test>,
    sides: [SideSummary; 2],
    pub seed: Option<u64>,
    pub interrupted: bool,
}

#[derive(Serialize)]
struct Test {
    low: f64,
    high: f64,
    llr: f64,
    bound: f64,
    verdict: Option<&'static str>,
}

#[derive(Serialize)]
struct SideSummary {
    name: String,
    moves: u32,
    mean_ms: f64,
    longest_ms: f64,
    peak_memory_bytes: Option<u64>,
    crashes: usize,
    illegal_moves: usize,
    timeouts: usize,
    over_memory: usize,
    forced_fouls: u32,
}

impl Summary {
    pub fn new(standings: &Standings, sprt: Option<Sprt>) -> Summary {
        let Standings { sides, games, draws, pairs, verdict, .. } = standings;
        let elo = pairs.elo();
        Summary {
            games: *games,
            wins: sides[0].wins,
            draws: *draws,
            losses: sides[1].wins,
            forfeits: sides.iter().map(|side| side.forfeits.len()).sum(),
            pairs: pairs.0,
            score: pairs.score(),
            elo: elo.map(|elo| elo.estimate),
            elo_low: elo.map(|elo| elo.low),
            elo_high: elo.map(|elo| elo.high),
            sprt: sprt.map(|sprt| Test {
                low: sprt.low,
                high: sprt.high,
                llr: sprt.log_likelihood_ratio(*pairs),
                bound: Sprt::bound(),
                verdict: verdict.map(|verdict| match verdict {
                    Verdict::Passed => "passed",
                    Verdict::Failed => "failed",
                }),
            }),
            sides: sides.each_ref().map(SideSummary::from),
            seed: None,
            interrupted: false,
        }
    }

    /// One line, for the progress bar.
    pub fn brief(&self) -> String {
        let parts = [
            Some(format!("+{} ={} -{}", self.wins, self.draws, self.losses)),
            self.lead().map(|lead| format!("Elo {lead}")),
            self.sprt.as_ref().map(|test| format!("LLR {:.2}", test.llr)),
            (self.forfeits > 0).then(|| format!("{} forfeited", self.forfeits)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("  ")
    }

    fn lead(&self) -> Option<String> {
        Some(format!("{:+.0} (95%: {:+.0} to {:+.0})", self.elo?, self.elo_low?, self.elo_high?))
    }
}

impl From<&Side> for SideSummary {
    fn from(side: &Side) -> SideSummary {
        let count = |kind| side.forfeits.iter().filter(|&&forfeit| forfeit == kind).count();
        SideSummary {
            name: side.name.clone(),
            moves: side.usage.turns,
            mean_ms: side.usage.mean_turn().as_micros() as f64 / 1000.0,
            longest_ms: side.usage.longest_turn.as_micros() as f64 / 1000.0,
            peak_memory_bytes: side.usage.peak_memory,
            crashes: count(ForfeitKind::Crash),
            illegal_moves: count(ForfeitKind::IllegalMove),
            timeouts: count(ForfeitKind::Timeout),
            over_memory: count(ForfeitKind::Memory),
            forced_fouls: side.forced_fouls,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { games, wins, draws, losses, forfeits, sides: [first, second], .. } = self;
        if self.interrupted {
            writeln!(f, "Interrupted.")?;
        }
        if *games == 0 {
            return writeln!(f, "No game was finished.");
        }
        writeln!(f, "{} against {}", first.name, second.name)?;
        writeln!(
            f,
            "Games   {games}: {wins} won, {draws} drawn, {losses} lost, {forfeits} forfeited"
        )?;
        if let Some((score, lead)) = self.score.zip(self.lead()) {
            let count: u32 = self.pairs.iter().sum();
            writeln!(f, "Score   {:.1}% in {count} pairs {:?}", score * 100.0, self.pairs)?;
            writeln!(f, "Elo     {lead}")?;
        }
        if let Some(Test { low, high, llr, bound, verdict }) = &self.sprt {
            let verdict = verdict.unwrap_or("undecided");
            writeln!(
                f,
                "SPRT    {verdict}: {low} against {high} Elo, LLR {llr:.2} of ±{bound:.2}"
            )?;
        }
        writeln!(f, "First   {first}\nSecond  {second}")?;
        if let Some(seed) = self.seed {
            writeln!(f, "Seed    {seed}")?;
        }
        if *forfeits > 0 {
            writeln!(f, "Pairs with a forfeit are left out of the score.")?;
        }
        Ok(())
    }
}

impl fmt::Display for SideSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} ms a move, longest {:.1} ms", self.mean_ms, self.longest_ms)?;
        if let Some(bytes) = self.peak_memory_bytes {
            write!(f, ", peak memory {} MB", bytes.div_ceil(1 << 20))?;
        }
        let counts = [
            ("crashes", self.crashes),
            ("illegal moves", self.illegal_moves),
            ("time-outs", self.timeouts),
            ("over memory", self.over_memory),
            ("losses by a forced foul", self.forced_fouls as usize),
        ];
        let mut seen = counts.into_iter().filter(|&(_, count)| count > 0);
        seen.try_for_each(|(what, count)| write!(f, "; {what}: {count}"))
    }
}
