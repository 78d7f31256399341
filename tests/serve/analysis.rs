//! The engine's answers for the analysis board.

use std::io::{BufRead, BufReader};

use crate::support::*;

/// Far longer than any test waits, so only closing a request ends its search.
const LONG: u32 = 600_000;
const OPEN_THREE: &str = "h8 h9 i8 i7 j8";

fn position(rule: &str, moves: &str) -> Value {
    json!({
        "variant": variant(rule, 15),
        "setup": { "stones": [], "to_move": "black" },
        "moves": Vec::from_iter(moves.split_whitespace()),
    })
}

pub fn request(rule: &str, moves: &str, changes: Value) -> Value {
    let mut request = json!({ "position": position(rule, moves), "millis": LONG, "lines": 3 });
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    request
}

pub fn estimates(server: &Client, request: &Value) -> impl Iterator<Item = Value> + use<> {
    let (headers, body) = ([("content-type", "application/json")], request.to_string());
    let answer = server.begin_request("POST", "/api/analysis/estimates", &headers, body.as_bytes());
    let lines = BufReader::new(answer.into_body().into_reader()).lines();
    lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap())
}

fn candidates(server: &Server, request: &Value) -> Vec<Value> {
    let third = estimates(server, request).take(3).last().unwrap();
    third["candidates"].as_array().unwrap().clone()
}

fn first_moves(candidates: &[Value]) -> Vec<&str> {
    candidates.iter().map(|candidate| candidate["line"][0]["point"].as_str().unwrap()).collect()
}

fn solve(server: &Server, what: &str, rule: &str, moves: &str) -> Value {
    server
        .post(&format!("/api/analysis/{what}"), &request(rule, moves, json!({ "millis": 30_000 })))
}

#[test]
fn estimates_deepen_until_the_request_is_closed() {
    let server = Server::start();
    let mut heard = estimates(&server, &request("renju", "h8 i9 j6", json!({})));
    let depths = Vec::from_iter(heard.by_ref().take(4).map(|estimate| estimate["depth"].clone()));
    assert_eq!(depths, [1, 2, 3, 4]);
    server.await_searches(1);
    drop(heard);
    server.await_searches(0);

    estimates(&server, &request("renju", "h8 i9 j6", json!({ "millis": 50 }))).for_each(drop);
    server.await_searches(0);
}

#[test]
fn the_computer_moves_while_every_processor_is_analysing() {
    let server = Server::start();
    let long = request("renju", "h8 i9 j6", json!({}));
    let cores = std::thread::available_parallelism().unwrap().get();
    let mut open = Vec::from_iter((0..cores).map(|_| estimates(&server, &long)));
    assert!(open.iter_mut().all(|heard| heard.next().is_some()));
    let mut tab = server.game(json!({ "opponent": against(10, "black") }));
    assert_eq!(tab.play("h8").until_my_turn().moves().len(), 2);
}

#[test]
fn moves_can_be_excluded_or_asked_about() {
    let server = Server::start();
    let weigh = |changes| candidates(&server, &request("freestyle", OPEN_THREE, changes));
    let best = weigh(json!({}));
    assert!(["g8", "k8"].contains(&first_moves(&best)[0]));
    assert_eq!(first_moves(&weigh(json!({ "excluded": ["g8"] })))[0], "k8");

    let asked = weigh(json!({ "only": "c3" }));
    assert_eq!(first_moves(&asked), ["c3"]);
    assert!(asked[0]["win_rate"].as_f64() < best[0]["win_rate"].as_f64());
}

#[test]
fn every_rule_has_estimates_and_proofs_that_end_in_a_win() {
    let server = Server::start();
    let five = "h8 a1 i8 o1 j8 a15";
    let rules = ["freestyle", "standard", "renju", "caro", "caro6"].map(|rule| (rule, five));
    let others = [("four", "h8 a1 i8 o1"), ("connect6", "h8 a1 o1 i8 j8 a15 o15 k8")];
    for (rule, moves) in rules.into_iter().chain(others) {
        assert_eq!(first_moves(&candidates(&server, &request(rule, "", json!({})))), ["h8"]);
        let best = candidates(&server, &request(rule, "h8", json!({})));
        assert_eq!((best.len(), &best[0]["line"][0]["color"]), (3, &json!("white")), "{rule}");
        if rule == "connect6" {
            assert_eq!(best[0]["line"][1]["color"], "white");
        }

        let proof = solve(&server, "proof", rule, moves);
        assert_eq!(proof["winner"], "black", "{rule}");
        let mut tab = server.game(json!({ "variant": variant(rule, 15) }));
        tab.play(moves);
        for stone in proof["line"].as_array().unwrap() {
            assert_eq!(tab.state["to_move"], stone["color"], "{rule}");
            tab.play(stone["point"].as_str().unwrap());
        }
        assert_eq!(tab.state["outcome"]["winner"], "black", "{rule}");
    }
}

#[test]
fn only_what_is_proved_is_called_a_win() {
    let server = Server::start();
    let lost = solve(&server, "proof", "freestyle", "h8 a1 i8 o1 j8 a15 k8");
    assert_eq!((&lost["winner"], &lost["turns"]), (&json!("black"), &json!(1)));
    assert_eq!(lost["line"][0]["color"], "white");
    let quiet = request("renju", "h8 i9", json!({ "millis": 50 }));
    assert_eq!(server.post("/api/analysis/proof", &quiet), Value::Null);
    assert_eq!(server.post("/api/analysis/defences", &quiet), Value::Null);
}

#[test]
fn the_defences_to_an_open_three_are_its_two_ends() {
    let server = Server::start();
    let found = solve(&server, "defences", "renju", OPEN_THREE);
    let mut holding = found["holding"].as_array().unwrap().clone();
    holding.sort_by_key(Value::to_string);
    assert_eq!(holding, ["g8", "k8"]);
    assert_eq!(column(&found["threat"]["line"], "color"), json!(["black", "white", "black"]));
}

#[test]
fn a_bad_question_is_refused() {
    let server = Server::start();
    for (moves, changes, code) in [
        ("h8 h8", json!({}), "occupied"),
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8", json!({}), "game_over"),
        ("h8", json!({ "millis": 0 }), "bad_request"),
        ("h8", json!({ "position": 1 }), "bad_request"),
    ] {
        for what in ["estimates", "proof", "defences"] {
            let bad = request("renju", moves, changes.clone());
            assert_eq!(server.post(&format!("/api/analysis/{what}"), &bad)["code"], code);
        }
    }
    for (changes, code) in [
        (json!({ "lines": 0 }), "bad_request"),
        (json!({ "only": "h8" }), "occupied"),
        (json!({ "excluded": ["?"] }), "bad_request"),
    ] {
        let bad = request("renju", "h8", changes);
        assert_eq!(server.post("/api/analysis/estimates", &bad)["code"], code);
    }
}
