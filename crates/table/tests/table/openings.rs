use wuzi_rules::{Act, ActError, MoveError, Setup, Step, Zone};
use wuzi_table::StartError;

use super::*;

/// Each protocol up to normal play, and who then has Black.
const OPENINGS: [(Protocol, &str, Player); 11] = [
    (Protocol::Pro, "h8 h9 h11", Player::First),
    (Protocol::LongPro, "h8 h9 h12", Player::First),
    (Protocol::SwapFirst, "c3 take-black", Player::Second),
    (Protocol::Swap, "h8 h9 a1 take-white", Player::First),
    (Protocol::Swap2, "h8 h9 a1 take-black", Player::Second),
    (Protocol::Swap2, "h8 h9 a1 branch b2 c4 take-white", Player::Second),
    (Protocol::Rif, "h8 h9 j10 take-black i8 g7 g9 g9", Player::Second),
    (Protocol::Yamaguchi, "h8 h9 j10 name-3 take-white i8 g7 g9 f6 g7", Player::First),
    (Protocol::Soosyrv8, "h8 h9 j10 take-black i8 name-1 take-white g7 g7", Player::First),
    (
        Protocol::Taraguchi10,
        "h8 take-black h9 take-white j10 take-white i8 take-black g7 take-black",
        Player::Second,
    ),
    (
        Protocol::Taraguchi10,
        "h8 take-white h9 take-black j10 take-white i8 branch a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a4",
        Player::First,
    ),
];

#[test]
fn every_act_of_every_protocol_survives_storage_undo_and_redo() {
    for (protocol, acts, black) in OPENINGS {
        let mut sitting = Sitting::opening(protocol, PEOPLE, Some(total(600, 1)));
        let glance = |sitting: &Sitting| {
            (sitting.table.negotiation().cloned(), sitting.moves(), sitting.seconds())
        };
        let mut seen = vec![glance(&sitting)];
        for word in acts.split(' ').chain(["o15"]) {
            seen.push(glance(sitting.wait(3).play(word).store_and_restore()));
        }
        assert_eq!((sitting.table.step(), sitting.table.holder(Color::Black)), (None, black));
        for earlier in seen.iter().rev().skip(1) {
            assert_eq!(&glance(sitting.ask(Command::Undo).store_and_restore()), earlier);
        }
        for later in &seen[1..] {
            assert_eq!(&glance(sitting.ask(Command::Redo)), later);
        }
    }
}

#[test]
fn the_turn_belongs_to_a_player_whatever_the_colour_of_the_stone() {
    let mut sitting = Sitting::opening(Protocol::Swap, APART, None);
    sitting.play("h8");
    assert_eq!(sitting.refusal(SECOND, play("h9")), MoveError::OutOfTurn(Color::Black).into());
    assert!(sitting.table.allowed(FIRST).place && !sitting.table.allowed(SECOND).place);
    let allowed = sitting.play("h9 a1").table.allowed(SECOND);
    assert!(allowed.negotiate && !allowed.place);
    assert_eq!(sitting.refusal(SECOND, play("b2")), ActError::NotNow.into());
    assert_eq!(sitting.play("take-black").table.to_act(), Player::First);
    assert_eq!(sitting.table.seats_by_color(), [APART[1], APART[0]]);
    let late = Command::Negotiate(vec![Act::Take(Color::Black)]);
    assert_eq!(sitting.refusal(FIRST, late), ActError::NotNow.into());
}

#[test]
fn the_protocols_refusals_come_with_their_cause() {
    let mut sitting = Sitting::opening(Protocol::Rif, PEOPLE, None);
    assert_eq!(sitting.refusal(Actor::Screen, play("a1")), ActError::Zone(Zone::Inside(1)).into());
    sitting.play("h8 h9 h7 take-white");
    assert!(!sitting.table.allowed(Actor::Screen).pass);
    assert_eq!(sitting.refusal(Actor::Screen, play("pass")), ActError::NotNow.into());
    sitting.play("h6 g8");
    let same = ActError::SameAs("g8".parse().unwrap());
    assert_eq!(sitting.refusal(Actor::Screen, play("i7")), same.into());
}

#[test]
fn a_protocol_needs_a_fitting_variant_and_the_empty_board() {
    let with = |rule, setup| {
        let untimed = Settings::untimed(Variant::usual(rule), PEOPLE);
        Table::new(Settings { protocol: Some(Protocol::Swap), setup, ..untimed }, &[])
    };
    assert!(matches!(with(Rule::Connect6, Setup::default()), Err(StartError::Unsuited(_))));
    assert_eq!(with(Rule::Renju, Setup::new(vec![], Color::White)), Err(StartError::NotEmpty));
}

#[test]
fn clocks_follow_the_players_through_a_swap() {
    let mut sitting = Sitting::opening(Protocol::Swap, PEOPLE, Some(total(60, 2)));
    assert_eq!(sitting.play("h8").wait(10).play("h9 a1").wait(5).seconds(), [52, 55]);
    assert_eq!(sitting.play("take-black").wait(1).seconds(), [51, 57]);
    assert_eq!(sitting.wait(51).result(), Some((Some(Color::Black), "time")));
    assert_eq!(sitting.table.score().wins, [0, 1]);
    assert_eq!(sitting.ask(Command::Undo).seconds(), [52, 57]);
}

#[test]
fn a_countdown_starts_afresh_with_each_step() {
    let each = TimeControl::PerMove(Duration::from_secs(10));
    let mut sitting = Sitting::opening(Protocol::Swap, PEOPLE, Some(each));
    assert_eq!(sitting.play("h8").wait(9).play("h9").wait(9).seconds(), [1, 10]);
    assert_eq!(sitting.wait(1).result(), Some((Some(Color::White), "time")));
    assert_eq!(sitting.table.step(), None);
}

#[test]
fn a_rematch_is_opened_by_the_other_player_whoever_had_black() {
    let mut sitting = Sitting::opening(Protocol::SwapFirst, AS_BLACK, None);
    sitting.play("h8 take-black").ask(Command::Resign);
    assert_eq!(sitting.result(), Some((Some(Color::Black), "resignation")));
    sitting.table = sitting.table.rematch().unwrap();
    assert_eq!(sitting.table.computer_to_act(), Some(3));
    assert_eq!(sitting.table.step(), Some(Step::Place(Zone::Anywhere)));
    assert_eq!(sitting.table.score().wins, [1, 0]);
}

#[test]
fn against_the_computer_undo_stops_at_each_of_my_acts() {
    let mut sitting = Sitting::opening(Protocol::Rif, AS_BLACK, None);
    sitting.play("h8 h9 j10 take-white i8 g7 g9 g9 f6");
    for step in [Step::Offer(1), Step::Offer(2), Step::Place(Zone::Inside(5))] {
        assert_eq!(sitting.ask(Command::Undo).table.step(), Some(step));
    }
    for step in [Some(Step::Offer(2)), Some(Step::Offer(1)), None] {
        assert_eq!(sitting.ask(Command::Redo).table.step(), step);
    }
    assert_eq!(sitting.moves(), "h8 h9 j10 i8 g9 f6");
}
