use wuzi_rules::MoveError;
use wuzi_table::{Allowed, Proposal};

use super::*;

const UNDO: Command = Command::Propose(Proposal::Undo);
const DRAW: Command = Command::Propose(Proposal::Draw);
const REMATCH: Command = Command::Propose(Proposal::Rematch);

impl Sitting {
    fn apart(moves: &str) -> Sitting {
        let mut sitting = Sitting::timed(Rule::Freestyle, APART, total(60, 0));
        sitting.play(moves);
        sitting
    }

    fn by(&mut self, actor: Actor, command: Command) -> &mut Sitting {
        self.send(actor, command).unwrap();
        self.store_and_restore()
    }
}

#[test]
fn nobody_undoes_or_draws_alone() {
    let mut sitting = Sitting::apart("h8 i9");
    assert_eq!(sitting.table.allowed(Actor::Screen), Allowed::default());
    for command in [play("a1"), Command::Undo, Command::Resign, Command::Claim] {
        assert_eq!(sitting.refusal(Actor::Screen, command), Refusal::NotAvailable);
    }
    sitting.by(FIRST, DRAW);
    for command in [Command::Undo, Command::Draw, Command::Accept(Proposal::Draw), Command::Decline]
    {
        assert_eq!(sitting.refusal(FIRST, command), Refusal::NotAvailable);
    }
    for command in [Command::Accept(Proposal::Undo), Command::Withdraw, UNDO, REMATCH] {
        assert_eq!(sitting.refusal(SECOND, command), Refusal::NotAvailable);
    }
    let drawn = sitting.by(SECOND, Command::Accept(Proposal::Draw)).result();
    assert_eq!(drawn, Some((None, "agreement")));
}

#[test]
fn an_accepted_undo_goes_back_to_the_askers_turn() {
    let mut sitting = Sitting::apart("h8");
    assert_eq!(sitting.refusal(SECOND, UNDO), Refusal::NothingToUndo);
    sitting.play("i9 j8 k9").by(FIRST, UNDO).by(SECOND, Command::Accept(Proposal::Undo));
    assert_eq!(sitting.moves(), "h8 i9");
    sitting.play("a1").by(FIRST, UNDO).by(SECOND, Command::Accept(Proposal::Undo));
    assert_eq!((sitting.moves().as_str(), sitting.table.proposal()), ("h8 i9", None));
}

#[test]
fn proposals_lapse_when_play_goes_on() {
    let mut sitting = Sitting::apart("h8 i9");
    assert!(sitting.by(FIRST, DRAW).play("j8").table.proposal().is_some());
    assert_eq!(sitting.play("k9").table.proposal(), None);
    assert_eq!(sitting.by(FIRST, UNDO).play("a1").table.proposal(), None);
    assert_eq!(sitting.by(SECOND, DRAW).wait(60).table.proposal(), None);
    assert_eq!(sitting.refusal(SECOND, UNDO), MoveError::GameOver.into());
}

#[test]
fn a_proposal_cannot_be_repeated_at_once() {
    let mut sitting = Sitting::apart("h8 i9");
    sitting
        .by(FIRST, DRAW)
        .by(SECOND, Command::Decline)
        .by(FIRST, UNDO)
        .by(FIRST, Command::Withdraw);
    for (moves, undo, draw) in
        [("a1 b1", false, false), ("a3 b3", true, false), ("a5 b5", true, true)]
    {
        assert_eq!(sitting.refusal(FIRST, DRAW), Refusal::TooSoon);
        let allowed = sitting.play(moves).table.allowed(FIRST);
        assert_eq!((allowed.undo, allowed.draw), (undo, draw));
    }
}

#[test]
fn a_rematch_may_be_asked_for_twice_and_is_agreed_when_both_ask() {
    let mut sitting = Sitting::apart(BLACK_WINS);
    sitting
        .by(FIRST, REMATCH)
        .by(SECOND, Command::Decline)
        .by(FIRST, REMATCH)
        .by(FIRST, Command::Withdraw);
    assert_eq!(sitting.refusal(FIRST, REMATCH), Refusal::TooSoon);
    assert!(sitting.by(SECOND, REMATCH).table.allowed(FIRST).rematch);
    assert_eq!(sitting.send(FIRST, REMATCH), Ok(vec![Event::RematchAgreed]));
    let next = sitting.table.rematch().unwrap();
    assert_eq!((next.settings().seats[1], next.score().wins), (APART[0], [0, 1]));
}

#[test]
fn a_move_and_a_proposal_or_a_resignation_may_cross() {
    let mut sitting = Sitting::apart("h8 i9");
    let (seen, now) = (sitting.table.revision(), sitting.now);
    let mut send = |actor, command| sitting.table.handle(actor, seen, command, now).map(drop);
    assert_eq!(send(SECOND, DRAW), Ok(()));
    assert_eq!(send(FIRST, play("j8")), Ok(()));
    assert_eq!(send(SECOND, UNDO), Ok(()));
    assert_eq!(send(FIRST, Command::Accept(Proposal::Undo)), Err(Refusal::Stale));
    assert_eq!(send(SECOND, Command::Resign), Ok(()));
    assert_eq!(sitting.result(), Some((Some(Color::Black), "resignation")));
}

#[test]
fn a_claim_wins_against_a_person_apart_only() {
    let mut sitting = Sitting::apart("h8");
    let claimed = sitting.by(SECOND, Command::Claim).result();
    assert_eq!(claimed, Some((Some(Color::White), "abandonment")));
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    assert_eq!(sitting.refusal(SECOND, Command::Claim), Refusal::NotAvailable);
    assert_eq!(sitting.refusal(Actor::Screen, DRAW), Refusal::NotAvailable);
}

#[test]
fn a_pause_holds_the_clocks() {
    let mut sitting = Sitting::apart("h8");
    let now = sitting.wait(5).now;
    sitting.table.set_paused(true, now);
    assert_eq!((sitting.wait(500).seconds(), sitting.table.deadline()), ([60, 55], None));
    sitting.table.set_paused(false, sitting.now);
    assert_eq!(sitting.wait(1).seconds(), [60, 54]);
}
