//! Running one search on several threads, which share the hash table, the budget and a [`Team`].

use std::thread;

use super::{
    Findings, HashTable, SearchBudget, Searcher, Sight, Tuning,
    team::{Member, Team},
    value,
};
use crate::{
    board::{Board, CellSet},
    network::NetworkModel,
};

/// Room for the deepest line in an unoptimised build.
const HELPER_STACK_BYTES: usize = 4 << 20;

/// The choice of one stone.
pub(crate) struct Job<'a> {
    pub board: &'a Board,
    /// The legal cells that may be chosen; never empty.
    pub allowed: CellSet,
    pub lines: usize,
    pub depth: Option<u32>,
    /// Whether a move without alternatives ends the search, as it should in play.
    pub may_hurry: bool,
    pub table: &'a HashTable,
    pub budget: &'a SearchBudget<'a>,
    /// Takes the place of the board's tables, in evaluating and in ordering moves.
    pub network: Option<&'a NetworkModel>,
    pub tuning: Tuning,
    pub sight: Sight,
    pub noise: Option<u64>,
}

impl Job<'_> {
    /// Searches on the calling thread, which alone reports progress, and on `threads - 1` others.
    pub fn run(&self, threads: usize, report: &mut dyn FnMut(&Findings)) -> Findings {
        if threads <= 1 {
            return Searcher::new(self).deepen(self, None, report);
        }
        let team = &Team::default();
        let search = |number: usize, report: &mut dyn FnMut(&Findings)| {
            let member = Member { team, scouts: !number.is_multiple_of(2) };
            let findings = Searcher::new(self).deepen(self, Some(member), report);
            // One thread's reason to stop holds for all.
            self.budget.finish();
            findings
        };
        let (own, others) = thread::scope(|scope| {
            // If the system refuses a thread, the search goes on with those it has.
            let spawn = |number: usize| {
                let work = move || search(number, &mut |_| ());
                thread::Builder::new().stack_size(HELPER_STACK_BYTES).spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = search(0, report);
            let others = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            (own, Vec::from_iter(others))
        });
        if let Some(unreported) = team.news(&own) {
            report(&unreported);
        }
        let best = others.into_iter().fold(own, |best, other| {
            if authority(&other) > authority(&best) { other } else { best }
        });
        Findings { depth: team.finished(), ..best }
    }
}

/// The quickest win counts most, then the deepest search, and then a finished one.
fn authority(findings: &Findings) -> (i32, u32, u32) {
    let value = findings.lines[0].value;
    (if value::is_win(value) { value } else { 0 }, findings.choice_depth, findings.depth)
}
