//! One guest's searches and storage against everybody else's. No test here measures time: the work
//! that must not be waited for would outlast the test.

use std::thread;

use super::*;
use crate::{
    analysis::{estimates, request},
    review::{MISSED_FOUR, events},
};

const ENDLESS: [&str; 4] = ["--think-ms", "600000", "--limit", "searches=1"];

fn thinking(client: &Client) -> Tab {
    let moves = ["b2", "c3", "n14", "m13"];
    let mut tab = client.game(json!({ "opponent": against(10, "black"), "moves": moves }));
    tab.play("h8");
    tab
}

fn analysing(client: &Client) -> impl Iterator<Item = Value> + use<> {
    estimates(client, &request("renju", "h8 i9 j6", json!({})))
}

#[test]
fn guests_who_keep_every_search_busy_delay_no_move_no_clock_and_none_of_the_owners_searches() {
    let server = Server::hosting(&ENDLESS);
    let (greedy, other) = (server.guest(), server.guest());
    let _open = (thinking(&greedy), [(); 8].map(|()| analysing(&greedy)), analysing(&other));
    other.await_searches(2);
    assert_eq!(server.get("/api/status")["searches"], 0);

    for client in [&other, &*server] {
        let clock = json!({ "kind": "per_move", "seconds": 1 });
        let mut tab = client.game(json!({ "time_control": clock }));
        tab.play("h8").until(|state| state["outcome"]["reason"] == "time");
    }
    let mut tab = server.game(json!({ "opponent": against(1, "black") }));
    assert_eq!(tab.play("h8").until_my_turn().moves().len(), 2);
    assert_eq!(analysing(&server).take(3).count(), 3);
    assert!(other.get("/api/status")["searches"].as_u64() <= Some(2));
}

#[test]
fn a_guest_who_asks_for_everything_leaves_another_a_move_a_review_a_puzzle_and_an_analysis() {
    let server = Server::hosting(&ENDLESS);
    let (greedy, modest) = (server.guest(), server.guest());
    let (mut greedys_tab, _open) = (thinking(&greedy), [(); 8].map(|()| analysing(&greedy)));
    modest.await_searches(2);

    let mut tab = modest.game(json!({ "opponent": against(1, "black") }));
    assert_eq!(tab.play("h8").until_my_turn().moves().len(), 2);
    // The search that was cut short gave a move too.
    assert_eq!(greedys_tab.until_my_turn().moves().len(), 6);

    let game = &modest.import("rule=freestyle", &MISSED_FOUR[..8])["first_game"];
    let review = events(&modest, &format!("game={game}"));
    assert_eq!(review.last().unwrap()["turns"].as_array().unwrap().len(), 3);
    let wrong = json!({ "line": [], "point": "a1", "helped": false });
    assert_eq!(modest.post("/api/puzzles/lesson-3/move", &wrong)["verdict"], "loses");
    assert_eq!(analysing(&modest).take(2).count(), 2);
}

#[test]
fn moves_are_stored_between_the_games_of_a_guests_import() {
    const GAMES: u32 = 20_000;
    let server = limited("record-nodes=1000000 stored-bytes=100000000 messages=1000000");
    let (importer, player) = (server.guest(), server.guest());
    let mut tab = player.game(json!({}));
    let imported = || count(&server, "games WHERE import NOTNULL");
    let import = thread::spawn(move || importer.import("", game_of(0).repeat(GAMES as usize)));

    // A move counts if the import had begun before it, and had not ended after it.
    let mut amid = 0;
    while !import.is_finished() {
        let before = imported();
        tab.play("h8").act("undo");
        amid += u32::from(before > 0 && imported() < GAMES);
    }
    assert_eq!(import.join().unwrap()["count"], GAMES);
    assert!(amid > 0);
}
