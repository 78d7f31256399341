//! Analysis that is kept: remembering, deepening, other engines and their databases.

mod command;
mod databases;
mod deepening;
mod engines;

use crate::{review::events, support::*};

/// The book has no board of this size.
pub fn position(moves: &str) -> Value {
    let moves = Vec::from_iter(moves.split_whitespace());
    let setup = json!({ "stones": [], "to_move": "black" });
    json!({ "variant": variant("freestyle", 13), "setup": setup, "moves": moves })
}

pub fn known(client: &Client, position: &Value) -> Value {
    client.get(&format!("/api/analysis/known?position={}", encoded(&position.to_string())))
}

pub fn lines(client: &Client, path: &str, body: &Value) -> Vec<Value> {
    let headers = [("content-type", "application/json")];
    let answer = client.request("POST", path, &headers, body.to_string().as_bytes()).into_body();
    serde_json::Deserializer::from_slice(&answer).into_iter().map(Result::unwrap).collect()
}

/// Asks again until the last line has `key`: on a busy machine the time may pass without one.
pub fn last_line(client: &Client, path: &str, body: &Value, key: &str) -> Value {
    let mut last = Value::Null;
    eventually(key, || {
        last = lines(client, path, body).pop().unwrap_or_default();
        !last[key].is_null()
    });
    last
}

/// A Rapfi database of 13x13 freestyle, from each position's moves and its score for the mover.
pub fn database(scores: &[(&str, i16)]) -> Vec<u8> {
    let mut bytes = (scores.len() as u32).to_le_bytes().to_vec();
    for (moves, score) in scores {
        let points =
            Vec::from_iter(moves.split(' ').map(|it| it.parse::<wuzi_rules::Point>().unwrap()));
        let by_color = points.iter().step_by(2).chain(points.iter().skip(1).step_by(2));
        let key =
            [vec![0, 13, 13], by_color.flat_map(|point| [point.col, point.row]).collect()].concat();
        for field in [key, [&[0xff][..], &score.to_le_bytes(), &[4 * 30 + 3, 0]].concat()] {
            bytes.extend((field.len() as u16).to_le_bytes().into_iter().chain(field));
        }
    }
    bytes
}

pub fn open(client: &Client, name: &str, bytes: &[u8]) -> Value {
    client.call("POST", &format!("/api/analysis/files?name={name}"), bytes)
}

#[test]
fn the_boards_search_is_remembered_turned_and_after_a_kill() {
    let mut server = Server::launch();
    let asked = json!({ "position": position("g7 h8 g9"), "millis": 200, "lines": 2 });
    let last = last_line(&server, "/api/analysis/estimates", &asked, "depth");
    let is_stored = |server: &Server| {
        known(server, &position("g7 h8 g9"))["position"]["depth"].as_u64() >= last["depth"].as_u64()
    };
    eventually("it is stored", || is_stored(&server));
    server.kill_and_restart();
    assert!(is_stored(&server));
    let [plain, turned] = ["g7 h8 g9", "g5 f6 g7"].map(|moves| known(&server, &position(moves)));
    assert_eq!(plain["position"], turned["position"]);
    assert_ne!(plain["moves"][0]["point"], turned["moves"][0]["point"]);
    assert!(plain["position"]["source"].as_str().unwrap().starts_with("Wuzi 0."), "{plain}");
    assert_eq!(plain["position"]["proved"], Value::Null);
}

#[test]
fn a_proof_is_kept_and_flows_back() {
    let server = Server::start();
    let asked = json!({ "position": position("g7 a1 h7 a13 i7"), "millis": 60_000 });
    let after = json!({ "position": position("g7 a1 h7 a13 i7 m1"), "millis": 60_000 });
    assert_eq!(server.post("/api/analysis/proof", &after)["winner"], "black");
    let before = known(&server, &asked["position"]);
    assert_eq!(before["position"], Value::Null);
    let lost = &before["moves"][0];
    assert_eq!(
        (&lost["point"], &lost["proved"], &lost["win_rate"]),
        (&json!("m13"), &json!("black"), &json!(0.0))
    );
}

#[test]
fn the_owner_sets_resources_within_the_machines_and_a_guest_has_only_the_book() {
    let mut server = Server::hosting(&[]);
    let set = |client: &Client, threads: &Value, memory_mb: u32| {
        let wanted = json!({ "threads": threads, "memory_mb": memory_mb, "seconds": null });
        client.call("PUT", "/api/analysis/settings", wanted.to_string().as_bytes())
    };
    let cores = server.get("/api/analysis/settings")["most_threads"].take();
    assert_eq!(set(&server, &json!(9999), 16)["code"], "bad_request");
    assert_eq!(set(&server, &cores, u32::MAX)["code"], "bad_request");
    set(&server, &cores, 16);
    server.kill_and_restart();
    let chosen = json!({ "threads": cores, "memory_mb": 16, "seconds": null });
    assert_eq!(server.get("/api/analysis/settings")["resources"], chosen);

    let won = position("g7 a1 h7 a13 i7 m1");
    let endless = json!({ "position": won, "millis": 1, "lines": 1, "endless": true });
    assert_eq!(
        lines(&server, "/api/analysis/estimates", &endless)[0]["candidates"][0]["win_rate"],
        1.0
    );
    eventually("it is stored", || known(&server, &won)["position"].is_object());

    let guest = server.guest();
    assert_eq!(known(&guest, &won), json!({ "position": null, "moves": [] }));
    assert_eq!(guest.get("/api/analysis/settings")["resources"], Value::Null);
    let export = format!("/api/analysis/export?format=sgf&position={}", encoded(&won.to_string()));
    let refusals = [
        set(&guest, &json!(1), 16),
        guest.post("/api/analysis/estimates", &endless),
        guest.post("/api/deepenings", &won),
        guest.get("/api/deepenings"),
        guest.get(&export),
        open(&guest, "a.db", &database(&[("g7", 0)])),
    ];
    assert_eq!(refusals.to_vec(), vec![json!({ "code": "owner_only" }); 6]);
    let mut opening = position("h8 h9 h10");
    opening["variant"] = variant("renju", 15);
    assert_eq!(known(&guest, &opening)["position"]["origin"], "book");
}

#[test]
fn a_review_is_made_again_with_deeper_analysis() {
    let server = Server::start();
    let id = server.import("size=13", "g7 h8 g9 g8 f8")["first_game"].take();
    let third = || events(&server, &format!("game={id}")).pop().unwrap()["turns"][2].take();
    assert_ne!(third()["advice"]["stones"], json!(["b2"]));
    let played = [("g7 h8 g9", 400), ("g7 h8 g9 g8", -400), ("g7 h8 g9 g8 f8", 400)];
    open(
        &server,
        "a.db",
        &database(&[&[("g7 h8", 400), ("g7 h8 b2", -400)], &played[..]].concat()),
    );
    let turn = third();
    // The stored 88% and 12%, as chances between people.
    assert_eq!((&turn["before"], &turn["after"]), (&json!(77), &json!(23)), "{turn}");
    assert_eq!((&turn["grade"], &turn["advice"]["stones"]), (&json!("blunder"), &json!(["b2"])));
}

#[test]
fn a_review_judges_the_swap_the_offers_and_the_one_that_is_kept() {
    let server = Server::start();
    let record = "(;SZ[15]RU[RIF]OPENING[place-h8 place-h9 place-i9 take-white place-g7 offer-o15 \
        offer-i8 keep-i8];B[hh];W[hg];B[ig];W[gi];B[ih])";
    let id = server.import("", record)["first_game"].take();
    let decisions = server.get(&format!("/api/review/opening?game={id}"));
    assert_eq!(column(&decisions, "number"), json!([3, 5, 5]));
    assert_eq!(column(&decisions, "by"), json!(["white", "black", "white"]));
    let better = column(&decisions, "better");
    assert_eq!(better[0], json!({ "code": "take", "color": "black" }));
    assert!(!better[1]["points"].as_array().unwrap().contains(&json!("o15")), "{better}");
    assert_eq!(better[2], json!({ "code": "keep", "point": "o15" }));

    let plain = server.import("", "h8 h9")["first_game"].take();
    assert_eq!(server.get(&format!("/api/review/opening?game={plain}")), json!([]));
}
