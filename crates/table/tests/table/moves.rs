use wuzi_rules::{FoulKind, MoveError, Setup};

use super::*;

fn arranged(rule: Rule, black: &str, to_move: Color) -> Settings {
    let stones = black.split(' ').map(|name| (name.parse().unwrap(), Color::Black)).collect();
    let setup = Setup::new(stones, to_move);
    Settings { setup, ..Settings::untimed(Variant::usual(rule), PEOPLE) }
}

#[test]
fn bad_moves_are_refused_with_their_cause() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    sitting.play("h8 i9");
    for (moves, cause) in [
        ("h8", MoveError::Occupied("h8".parse().unwrap())),
        ("p1", MoveError::OffBoard("p1".parse().unwrap())),
        ("pass", MoveError::PassNotAllowed),
        ("a1 a2", MoveError::OutOfTurn(Color::White)),
    ] {
        assert_eq!(sitting.refusal(Actor::Screen, play(moves)), cause.into());
    }
    assert_eq!(sitting.refusal(Actor::Screen, play("")), Refusal::NotAvailable);
}

#[test]
fn nobody_moves_for_the_other_side() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    let computer = Actor::Seat(Player::Second);
    assert_eq!(sitting.refusal(computer, play("h8")), MoveError::OutOfTurn(Color::Black).into());
    sitting.play("h8");
    assert!(!sitting.table.allowed(Actor::Screen).place);
    let refusal = sitting.refusal(Actor::Screen, play("i9"));
    assert_eq!(refusal, MoveError::OutOfTurn(Color::White).into());
    for command in [Command::Undo, Command::Redo, Command::Draw] {
        assert_eq!(sitting.refusal(computer, command), Refusal::NotAvailable);
    }
}

#[test]
fn a_persons_five_ends_the_game_before_the_computer_is_asked() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    sitting.play("h8 a1 i8 a2 j8 a3 k8 a4");
    let events = sitting.send(Actor::Screen, play("l8")).unwrap();
    assert!(matches!(events[..], [Event::Done(_), Event::Ended(_)]));
    assert_eq!(sitting.table.computer_to_act(), None);
    for command in [play("a5"), Command::Resign] {
        assert_eq!(
            sitting.refusal(Actor::Seat(Player::Second), command),
            MoveError::GameOver.into()
        );
    }
    assert_eq!(sitting.result(), Some((Some(Color::Black), "line")));
}

#[test]
fn six_in_a_row_depends_on_the_rule() {
    let six = |rule| {
        let mut sitting = Sitting::with(arranged(rule, "e8 f8 g8 i8 j8", Color::Black));
        sitting.send(Actor::Screen, play("h8")).map(|_| sitting.result())
    };
    assert_eq!(six(Rule::Freestyle), Ok(Some((Some(Color::Black), "line"))));
    assert_eq!(six(Rule::Standard), Ok(None));
    assert!(matches!(
        six(Rule::Renju),
        Err(Refusal::Move(MoveError::Forbidden(foul))) if foul.kind == FoulKind::Overline
    ));
}

#[test]
fn a_forbidden_block_is_refused_and_places_nothing() {
    let mut sitting = Sitting::new(Rule::Renju, PEOPLE);
    sitting.play("h8g6f6g5f7g4h7g3g2a1");
    assert!(matches!(
        sitting.refusal(Actor::Screen, play("g7")),
        Refusal::Move(MoveError::Forbidden(foul)) if foul.kind == FoulKind::DoubleThree
    ));
}

#[test]
fn two_passes_draw_in_renju() {
    let mut sitting = Sitting::new(Rule::Renju, PEOPLE);
    assert!(!sitting.play("h8 i9").table.allowed(Actor::Screen).pass);
    assert!(sitting.play("j10").table.allowed(Actor::Screen).pass);
    assert_eq!(sitting.play("pass pass").result(), Some((None, "two_passes")));
}

#[test]
fn a_set_up_states_who_moves() {
    let mut sitting = Sitting::with(arranged(Rule::Freestyle, "h8 i8", Color::White));
    assert_eq!(sitting.play("j8").table.game().moves()[0].color, Color::White);
    assert_eq!(sitting.table.restart().unwrap().game().to_move(), Color::White);
    assert!(Table::new(arranged(Rule::Freestyle, "a1 a2 a3 a4 a5", Color::White), &[]).is_err());
}

#[test]
fn a_six_with_the_first_stone_of_a_turn_ends_connect6() {
    let mut sitting = Sitting::with(arranged(Rule::Connect6, "a1 a2 a3 a5 a6 a7", Color::Black));
    assert_eq!(sitting.refusal(Actor::Screen, play("a4 k10")), MoveError::GameOver.into());
    assert_eq!(sitting.play("a4").table.game().outcome().unwrap().winning_line().len(), 7);
}

#[test]
fn the_person_resigns_even_while_the_computer_thinks() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    sitting.play("h8").ask(Command::Resign);
    assert_eq!(sitting.result(), Some((Some(Color::White), "resignation")));

    let mut sitting = Sitting::new(Rule::Freestyle, PEOPLE);
    sitting.play("h8").ask(Command::Resign);
    assert_eq!(sitting.result(), Some((Some(Color::Black), "resignation")));
}

#[test]
fn only_two_people_can_agree_to_a_draw() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    assert_eq!(sitting.refusal(Actor::Screen, Command::Draw), Refusal::NotAvailable);
    let mut sitting = Sitting::new(Rule::Freestyle, PEOPLE);
    assert_eq!(sitting.ask(Command::Draw).result(), Some((None, "agreement")));
}
