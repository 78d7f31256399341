//! Wins by unbroken threats, found by depth-first proof-number search. A threat is any move after
//! which the attacker would win by fours; in Connect6 it is a turn that takes two stones to block.

use super::{Proof, Solver, Status, choices::Choices, table::MAX_NUMBER};
use crate::{
    board::{Cell, CellSet, Pressure},
    eval::{POLICY_UNIT, Policy},
};

/// The number of a node that cannot be solved in that side's favour.
const NEVER: u32 = u32::MAX;
/// The work expected of a position that has not been seen.
const FRESH: u32 = 4;
/// An attack costs this much more for each time that the policy divides its odds by e...
const ATTACK_DOUBT: i32 = 4;
/// ...and this much in any case, so that short wins come first.
const ATTACK_COST: u32 = 2;
const DEFENCE_DOUBT: i32 = 1;

#[derive(Clone, Copy)]
pub(super) struct Child {
    cell: Cell,
    /// Added to its number when the mover compares it with the others.
    cost: u32,
    status: Status,
}

/// A node's work left, from one side: until that side succeeds, and until it fails.
#[derive(Clone, Copy)]
struct Work {
    succeed: u32,
    fail: u32,
}

impl Work {
    fn of(status: Status, is_attacker: bool) -> Work {
        let (succeed, fail) = match status {
            Status::Proved(_) => (0, NEVER),
            Status::Open { proof, disproof } => (proof, disproof),
            Status::Refuted => (NEVER, 0),
        };
        Work { succeed, fail }.seen_by(is_attacker)
    }

    fn seen_by(self, is_same_side: bool) -> Work {
        if is_same_side { self } else { Work { succeed: self.fail, fail: self.succeed } }
    }
}

impl Solver<'_> {
    /// Looks for the attacker's win by threats, using about `nodes`.
    pub(super) fn prove_by_threats(&mut self, nodes: u64) -> Option<Proof> {
        let status = match self.tables.proofs.probe(self.key()) {
            Some(status @ (Status::Proved(_) | Status::Refuted)) => status,
            _ => {
                let last_node = self.meter.nodes().saturating_add(nodes);
                self.expand(Work { succeed: NEVER, fail: NEVER }, last_node)
            }
        };
        self.was_cut_short |= matches!(status, Status::Open { .. }) && nodes == self.allowance;
        status.proof()
    }

    /// Works on this node until it is solved, or its work for the mover reaches `limit`.
    fn expand(&mut self, limit: Work, last_node: u64) -> Status {
        let status = match self.choices() {
            Choices::Won(proof) => Status::Proved(proof),
            Choices::Lost | Choices::Free => Status::Refuted,
            Choices::Blocks(cells) => self.choose_among(cells, 0, limit, last_node),
            Choices::Defences(cells, stones) => self.choose_among(cells, stones, limit, last_node),
            Choices::Attacks => {
                let cells = self.likely_threats();
                self.choose_among(cells, 0, limit, last_node)
            }
        };
        self.tables.proofs.store(self.key(), status);
        status
    }

    /// `stones` is the length of the win against moves outside `cells`.
    fn choose_among(&mut self, cells: CellSet, stones: u16, limit: Work, last_node: u64) -> Status {
        let (us, attacks, start) = (self.board.to_move(), self.attacks(), self.children.len());
        self.list_children(cells);
        let status = loop {
            let children = &self.children[start..];
            let (work, best, runner_up) = compare(children, attacks);
            if work.succeed == 0 || work.fail == 0 {
                break conclude(children, attacks, stones);
            }
            if work.succeed >= limit.succeed
                || work.fail >= limit.fail
                || self.meter.is_spent()
                || self.meter.nodes() >= last_node
            {
                let Work { succeed: proof, fail: disproof } = work.seen_by(attacks);
                break Status::Open { proof, disproof };
            }
            let child = children[best];
            // The slack keeps the search from switching back and forth between two close moves.
            let patience = runner_up.saturating_add(runner_up / 2 + 1);
            let child_limit = Work {
                succeed: limit.succeed.min(patience) - child.cost,
                fail: (limit.fail - work.fail).saturating_add(Work::of(child.status, attacks).fail),
            };
            self.children[start + best].status = self.after(child.cell, |this| {
                this.expand(child_limit.seen_by(this.board.to_move() == us), last_node)
            });
        };
        self.children.truncate(start);
        status
    }

    fn list_children(&mut self, cells: CellSet) {
        let (doubt, least_cost) =
            if self.attacks() { (ATTACK_DOUBT, ATTACK_COST) } else { (DEFENCE_DOUBT, 0) };
        let pressure = if self.attacks() { Pressure::Free } else { Pressure::Threatened };
        let policy = Policy::new(&self.board, pressure);
        let top = cells.into_iter().map(|cell| policy.score(cell)).max().unwrap_or_default();
        for cell in cells {
            let known = self.tables.proofs.probe(self.key_of(self.board.hash_after(cell)));
            self.children.push(Child {
                cell,
                cost: least_cost + ((top - policy.score(cell)) * doubt / POLICY_UNIT) as u32,
                status: known.unwrap_or(Status::Open { proof: FRESH, disproof: FRESH }),
            });
        }
    }
}

/// The mover needs one move to succeed, and fails only if all do. Also gives the most promising
/// move, and the work of the next.
fn compare(children: &[Child], attacks: bool) -> (Work, usize, u32) {
    let (mut work, mut best, mut runner_up) = (Work { succeed: NEVER, fail: 0 }, 0, NEVER);
    for (index, child) in children.iter().enumerate() {
        let Work { succeed, fail } = Work::of(child.status, attacks);
        let succeed = if succeed == 0 { 0 } else { succeed.saturating_add(child.cost) };
        work.fail = work.fail.saturating_add(fail).min(MAX_NUMBER);
        runner_up = runner_up.min(succeed.max(work.succeed));
        if succeed < work.succeed {
            (work.succeed, best) = (succeed, index);
        }
    }
    (work, best, runner_up)
}

/// The status of a node whose moves have decided it.
fn conclude(children: &[Child], attacks: bool, stones: u16) -> Status {
    let mut proofs =
        children.iter().map(|child| Some(child.status.proof()?.reached_by(child.cell)));
    let proof = if attacks {
        proofs.flatten().min_by_key(|proof| proof.stones)
    } else {
        proofs.try_fold(Proof { best: Cell::NONE, stones }, |all, one| Some(all.longer(one?)))
    };
    proof.map_or(Status::Refuted, Status::Proved)
}
