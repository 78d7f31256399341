//! Players who go, and rooms with nobody in them.

use std::time::{Duration, Instant};

use super::support::*;

fn claim() -> Value {
    json!({ "type": "claim" })
}

#[test]
fn a_player_comes_back_to_the_same_seat_and_clock() {
    let server = Server::hosting(&[]);
    let mut pair = Pair::seated(&server, total_clock(600));
    pair.play("h8");
    let Pair { mut ann, bo, clients, room } = pair;
    let (before, second_tab) = (bo.remaining_ms("white"), Person::enter(&clients[1], &room));
    drop(bo);
    assert_eq!(ann.refusal(claim())["code"], "not_available");
    drop(second_tab);
    ann.until(|state| state["players"]["white"]["present"] == false);
    assert!((1..=60_000).contains(&ann.state["claim_in_ms"].as_u64().unwrap()));
    assert_eq!(ann.refusal(claim())["code"], "not_available");

    let mut bo = Person::enter(&clients[1], &room);
    assert_eq!(bo.game()["clocks"]["running"], "white");
    assert!(bo.remaining_ms("white") < before);
    bo.place("i9");
    assert_eq!(ann.catch_up().state["claim_in_ms"], Value::Null);
}

#[test]
fn a_player_who_stays_away_can_be_claimed_against() {
    let server = Server::hosting(&["--claim-ms", "300"]);
    let mut pair = Pair::seated(&server, json!({}));
    pair.play("h8 i9");
    let Pair { mut ann, bo, clients, room } = pair;
    let left = Instant::now();
    drop(bo);
    ann.until(|state| state["claim_in_ms"].is_u64());
    std::thread::sleep(Duration::from_millis(ann.state["claim_in_ms"].as_u64().unwrap()));
    assert!(left.elapsed() >= Duration::from_millis(300));

    let bo = Person::enter(&clients[1], &room);
    assert_eq!(ann.refusal(claim())["code"], "not_available", "Bo came back in time");
    drop(bo);
    ann.until(|state| state["claim_in_ms"].is_u64());
    std::thread::sleep(Duration::from_millis(ann.state["claim_in_ms"].as_u64().unwrap()));
    let outcome = &ann.order(claim()).game()["outcome"];
    assert_eq!((&outcome["winner"], &outcome["reason"]), (&json!("black"), &json!("abandonment")));
    assert_eq!(clients[1].listed("result=lost", "move_count"), json!([2]));
}

#[test]
fn no_clock_and_no_rematch_starts_without_the_other_player() {
    let server = Server::hosting(&[]);
    let Pair { mut ann, bo, clients, room } = Pair::seated(&server, total_clock(600));
    let bo_is_away = |state: &Value| state["players"]["white"]["present"] == false;
    drop(bo);
    assert_eq!(ann.until(bo_is_away).refused(placing("h8")), "opponent_away");

    let mut bo = Person::enter(&clients[1], &room);
    ann.place("h8");
    bo.act("resign").act("rematch");
    drop(bo);
    assert_eq!(ann.until(bo_is_away).refused(accepting("rematch")), "opponent_away");
    let _bo = Person::enter(&clients[1], &room);
    assert_eq!(ann.act(accepting("rematch")).game()["tag"]["game"], 2);
}

#[test]
fn a_flag_falls_for_those_who_are_watching() {
    let server = Server::hosting(&[]);
    let clock = json!({ "time_control": { "kind": "per_move", "seconds": 1 } });
    let Pair { mut ann, mut bo, .. } = Pair::seated(&server, clock);
    ann.place("h8");
    while bo.receive()["state"]["game"]["outcome"]["reason"] != "time" {}
    assert_eq!(bo.refused(placing("i9")), "game_over");
}

#[test]
fn an_idle_room_leaves_memory_and_its_clock_runs_on() {
    let server = Server::hosting(&["--idle-ms", "50"]);
    let mut pair = Pair::seated(&server, total_clock(600));
    pair.play("h8");
    let (moved, Pair { ann, bo, clients, room }) = (Instant::now(), pair);
    await_rooms_in_memory(&server, 1);
    drop((ann, bo));
    await_rooms_in_memory(&server, 0);

    let away = moved.elapsed().as_millis() as u64;
    let mut bo = Person::enter(&clients[1], &room);
    assert!(bo.remaining_ms("white") <= 600_000 - away);
    assert_eq!(bo.place("i9").moves(), json!(["h8", "i9"]));
}

#[test]
fn a_flag_falls_in_a_room_that_has_left_memory() {
    let server = Server::hosting(&["--idle-ms", "0"]);
    let Pair { mut ann, bo, clients, .. } = Pair::seated(&server, total_clock(2));
    ann.place("h8");
    drop((ann, bo));
    eventually("the loss is filed", || clients[1].listed("", "result") == json!(["black"]));
    await_rooms_in_memory(&server, 0);
}
