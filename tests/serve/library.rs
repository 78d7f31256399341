use crate::support::*;

fn rename(server: &Server, id: &Value, title: &str) -> Value {
    server.call(
        "PATCH",
        &format!("/api/games/{id}"),
        json!({ "title": title }).to_string().as_bytes(),
    )
}

/// Plays Black against `level` from a position that the side to move wins at once.
fn finish_against(tab: &mut Tab, level: u8, winner: &str) {
    let setup = json!({ "stones": stones(winner, "a1 a2 a3 a4"), "to_move": winner });
    tab.new_game(json!({ "setup": setup, "opponent": against(level, "black") }));
    if winner == "black" {
        tab.play("a5");
    }
    tab.until(|state| state["outcome"]["winner"] == winner);
}

#[test]
fn every_game_with_a_move_is_listed_and_can_be_continued() {
    let server = Server::start();
    let mut tab = server.game(json!({ "variant": variant("renju", 13) }));
    let unfinished = tab.play("g7 h8 f6").act("undo").state.clone();
    tab.new_game(json!({})).new_game(json!({})).play("a1").act("resign").act("rematch");

    let page = server.get("/api/games");
    assert_eq!(page["total"], 2);
    assert_eq!(column(&page["games"], "result"), json!(["black", null]));
    assert_eq!(column(&page["games"], "can_continue"), json!([false, true]));
    let listed = &page["games"][1];
    assert_eq!(listed["stones"], json!({ "black": ["g7"], "white": ["h8"] }));
    assert_eq!(
        (&listed["variant"], &listed["kind"]),
        (&variant("renju", 13), &json!("two_players"))
    );

    tab.order(&json!({ "type": "continue", "game": listed["id"] }));
    assert_eq!(tab.state, unfinished);
    assert_eq!(tab.act("redo").moves(), ["g7", "h8", "f6"]);
    let steps = &server.get(&format!("/api/view?game={}", listed["id"]))["steps"];
    assert_eq!(steps[3]["move"], json!({ "color": "black", "point": "f6" }));
    assert_eq!(tab.refusal(&json!({ "type": "continue", "game": 999 }))["code"], "not_found");
}

#[test]
fn my_score_and_the_filters_follow_the_results() {
    let server = Server::start();
    let mut tab = server.tab();
    for (level, winner) in [(1, "black"), (1, "black"), (1, "white"), (4, "white")] {
        finish_against(&mut tab, level, winner);
    }
    tab.new_game(json!({ "variant": variant("caro", 15) })).play("h8").act("draw");
    server.import("", "h8 i9");

    let score =
        |level, wins, losses| json!({ "level": level, "wins": wins, "losses": losses, "draws": 0 });
    assert_eq!(server.get("/api/scores"), json!([score(1, 2, 1), score(4, 0, 1)]));
    assert_eq!(server.listed("level=4", "computer"), json!([{ "level": 4, "color": "white" }]));
    for (query, total) in [
        ("", 6),
        ("result=won", 2),
        ("result=lost", 2),
        ("result=lost&level=1", 1),
        ("result=white", 2),
        ("result=draw&rule=caro", 1),
        ("result=unfinished", 1),
        ("rule=renju", 0),
        ("kind=computer", 4),
        ("kind=two_players", 1),
        ("kind=imported", 1),
    ] {
        assert_eq!(server.get(&format!("/api/games?{query}"))["total"], total, "{query}");
    }
    assert_eq!(server.get("/api/games?rule=chess")["code"], "bad_request");
}

#[test]
fn pages_run_from_the_newest_game() {
    let server = Server::start();
    server.import("", String::from_iter((1..=150).map(|n| format!("(;GN[{n}];B[hh])"))));
    assert_eq!(server.listed("limit=2", "title"), json!(["150", "149"]));
    assert_eq!(server.listed("offset=148", "title"), json!(["2", "1"]));
    assert_eq!(server.get("/api/games?offset=999"), json!({ "games": [], "total": 150 }));
    assert_eq!(server.listed("limit=9999", "id").as_array().unwrap().len(), 100);
}

#[test]
fn search_finds_words_in_any_case_and_takes_them_as_text() {
    let server = Server::start();
    let id = &server.import("", STUDY)["first_game"];
    server.import("", "(;PB[Other];B[hh])");
    let title = "Étude '); DROP TABLE games; -- 100%";
    assert_eq!(rename(&server, id, &format!(" {title}\n")), Value::Null);
    for search in ["éTUDE", "白方", "night BLACK 2024-04", "%", "');"] {
        assert_eq!(server.listed(&format!("search={}", encoded(search)), "title"), json!([title]));
    }
    for search in ["study", "_", "night other"] {
        assert_eq!(server.listed(&format!("search={}", encoded(search)), "title"), json!([]));
    }
    assert_eq!(rename(&server, id, &"长".repeat(201)), json!({ "code": "too_long", "max": 200 }));
    assert_eq!(rename(&server, &json!(999), "Gone")["code"], "not_found");
}

#[test]
fn a_new_name_shows_at_once_and_outlasts_further_moves() {
    let server = Server::start();
    let mut tab = server.game(json!({}));
    let played = tab.play("h8").state["tag"]["game"].clone();
    for id in [&played, &server.import("", STUDY)["first_game"]] {
        let title = || server.get(&format!("/api/view?game={id}"))["info"]["title"].take();
        assert_ne!(title(), "Renamed");
        rename(&server, id, "Renamed");
        assert_eq!(title(), "Renamed");
    }
    tab.play("i9");
    assert_eq!(server.listed("search=renamed", "move_count"), json!([3, 2]));
}

#[test]
fn a_deletion_can_be_undone_for_a_month() {
    let mut server = Server::start();
    let id = server.import("", STUDY)["first_game"].take();
    let (game, restore) = (format!("/api/games/{id}"), format!("/api/games/{id}/restore"));
    assert_eq!(server.call("DELETE", &game, b""), Value::Null);
    assert_eq!(server.listed("", "id"), json!([]));
    assert_eq!(server.get(&format!("/api/view?game={id}"))["code"], "not_found");

    server.kill_and_restart();
    assert_eq!(server.call("POST", &restore, b""), Value::Null);
    assert_eq!(server.listed("", "id"), json!([id]));

    server.call("DELETE", &game, b"");
    server
        .database()
        .execute_batch("UPDATE games SET deleted_at = deleted_at - 31 * 86400000")
        .unwrap();
    server.kill_and_restart();
    assert_eq!(server.call("POST", &restore, b"")["code"], "not_found");
}

#[test]
fn playing_on_brings_back_the_deleted_game_at_the_table() {
    let server = Server::start();
    let mut tab = server.game(json!({}));
    let id = tab.play("h8").state["tag"]["game"].clone();
    server.call("DELETE", &format!("/api/games/{id}"), b"");
    assert_eq!(server.listed("", "id"), json!([]));
    tab.play("i9");
    assert_eq!(server.listed("", "id"), json!([id]));
}

#[test]
fn another_players_rows_are_out_of_reach() {
    let server = Server::start();
    let mut tab = server.game(json!({}));
    let id = tab.play("h8").state["tag"]["game"].clone();
    tab.new_game(json!({}));
    let handover =
        format!("INSERT INTO players (id) VALUES (2); UPDATE games SET player = 2 WHERE id = {id}");
    server.database().execute_batch(&handover).unwrap();

    assert_eq!(server.listed("", "id"), json!([]));
    for refusal in [
        server.get(&format!("/api/view?game={id}")),
        server.get(&format!("/api/export?format=sgf&game={id}")),
        server.call("DELETE", &format!("/api/games/{id}"), b""),
        rename(&server, &id, "Mine"),
        tab.refusal(&json!({ "type": "continue", "game": id })),
    ] {
        assert_eq!(refusal["code"], "not_found");
    }
}
