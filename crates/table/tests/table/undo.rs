use super::*;

#[test]
fn two_people_step_one_stone_at_a_time() {
    let mut sitting = Sitting::new(Rule::Connect6, PEOPLE);
    assert_eq!(sitting.refusal(Actor::Screen, Command::Undo), Refusal::NothingToUndo);
    assert_eq!(sitting.play("j10 a1 a2").ask(Command::Undo).moves(), "j10 a1");
    assert_eq!(sitting.table.game().stones_left(), 1);
    assert_eq!(sitting.ask(Command::Undo).ask(Command::Redo).moves(), "j10 a1");
    sitting.ask(Command::Redo);
    assert_eq!(sitting.refusal(Actor::Screen, Command::Redo), Refusal::NothingToRedo);
}

#[test]
fn undo_removes_my_stone_while_it_thinks_and_both_afterwards() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    assert_eq!(sitting.play("h8 i9 j8").ask(Command::Undo).moves(), "h8 i9");
    assert_eq!(sitting.ask(Command::Undo).moves(), "");
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_WHITE);
    assert!(!sitting.play("h8").table.allowed(Actor::Screen).undo);
    assert_eq!(sitting.play("i9 j8").ask(Command::Undo).moves(), "h8");
}

#[test]
fn connect6_goes_back_to_the_start_of_my_turn() {
    let mut sitting = Sitting::new(Rule::Connect6, AS_BLACK);
    assert_eq!(sitting.play("j10 a1 a2 k10").ask(Command::Undo).moves(), "j10 a1 a2");
    assert_eq!(sitting.play("k10 l10").ask(Command::Undo).moves(), "j10 a1 a2");
    assert_eq!(sitting.play("k10 l10 b1 b2").ask(Command::Undo).moves(), "j10 a1 a2");
    assert_eq!(sitting.ask(Command::Redo).moves(), "j10 a1 a2 k10 l10 b1 b2");
}

#[test]
fn undo_works_after_either_side_has_won() {
    for (seats, left) in [(AS_BLACK, 8), (AS_WHITE, 7), (PEOPLE, 8)] {
        let mut sitting = Sitting::new(Rule::Freestyle, seats);
        sitting.play(BLACK_WINS).ask(Command::Undo);
        assert_eq!((sitting.table.game().moves().len(), sitting.result()), (left, None));
        assert_eq!(sitting.ask(Command::Redo).result(), Some((Some(Color::Black), "line")));
    }
}

#[test]
fn undo_withdraws_a_resignation() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    sitting.play("h8 i9").ask(Command::Resign);
    assert_eq!(sitting.send(Actor::Screen, Command::Undo), Ok(vec![Event::Reopened]));
    assert_eq!(sitting.play("j8").ask(Command::Resign).ask(Command::Undo).moves(), "h8 i9");
}

#[test]
fn redo_brings_back_the_computers_own_answer() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    sitting.play("h8 i9 j8 k9").ask(Command::Undo).ask(Command::Undo);
    assert_eq!(sitting.ask(Command::Redo).moves(), "h8 i9");
    assert_eq!(sitting.play("j8").ask(Command::Redo).moves(), "h8 i9 j8 k9");
    assert!(!sitting.ask(Command::Undo).play("a1").table.allowed(Actor::Screen).redo);
}

#[test]
fn an_answer_to_an_undone_move_is_stale() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    let asked = sitting.play("h8").table.revision();
    sitting.ask(Command::Undo).play("a1");
    let answer = sitting.table.handle(Actor::Seat(Player::Second), asked, play("i9"), sitting.now);
    assert_eq!(answer, Err(Refusal::Stale));
    assert_eq!(sitting.play("b2").moves(), "a1 b2");
}

#[test]
fn an_undo_may_cross_the_computers_answer_but_not_another_tabs_command() {
    let mut sitting = Sitting::new(Rule::Freestyle, AS_BLACK);
    let seen = sitting.play("h8 i9 j8").table.revision();
    sitting.play("k9");
    let mut send = |command| sitting.table.handle(Actor::Screen, seen, command, sitting.now);
    assert_eq!(send(play("a1")), Err(Refusal::Stale));
    assert_eq!(send(Command::Undo).map(|events| events.len()), Ok(2));
    assert_eq!(send(Command::Undo), Err(Refusal::Stale));
    assert_eq!(sitting.moves(), "h8 i9");
}
