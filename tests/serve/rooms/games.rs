//! Games from the first stone to the library.

use super::support::*;

#[test]
fn each_rule_is_played_to_a_win_and_filed_in_both_libraries() {
    let server = Server::hosting(&[]);
    let five = "c3 a1 d3 a3 e3 a5 f3 a7 g3";
    let fives = ["freestyle", "standard", "renju", "caro", "caro6"].map(|rule| (rule, five));
    let others =
        [("four", "c3 a1 d3 a3 e3 a5 f3"), ("connect6", "c3 a1 a3 d3 e3 a5 a7 f3 g3 a9 c9 h3")];
    for (rule, moves) in fives.into_iter().chain(others) {
        let mut pair = Pair::seated(&server, json!({ "variant": variant(rule, 13) }));
        pair.play(moves);
        let people = [(&pair.ann, "won"), (&pair.bo, "lost")];
        for ((person, result), client) in people.into_iter().zip(&pair.clients) {
            assert_eq!(person.game()["outcome"]["winner"], "black", "{rule}");
            let listed = &client.get(&format!("/api/games?kind=online&result={result}"))["games"];
            assert_eq!(column(listed, "id"), json!([person.state["record"]["game"]]));
            assert_eq!(listed[0]["players"], json!({ "black": "Ann", "white": "Bo" }));
            assert_eq!(listed[0]["move_count"], moves.split(' ').count());
            assert_eq!(client.get("/api/rooms"), json!([]));
        }
    }
    assert_eq!(server.get("/api/games")["total"], 0);
}

#[test]
fn each_player_has_a_copy_of_their_own_and_a_spectator_a_link() {
    let server = Server::hosting(&[]);
    let mut pair = Pair::seated(&server, json!({}));
    pair.play("h8 i9");
    let copy = pair.bo.act("resign").state["record"]["game"].clone();
    let [ann, bo] = &pair.clients;
    let sgf = bo.request("GET", &format!("/api/export?format=sgf&game={copy}"), &[], b"");
    let sgf = String::from_utf8(sgf.into_body()).unwrap();
    assert!(["PB[Ann]", "PW[Bo]", "RE[B+R"].iter().all(|fact| sgf.contains(fact)), "{sgf}");
    assert_eq!(ann.get(&format!("/api/view?game={copy}"))["code"], "not_found");
    let rewriting = json!({ "type": "continue", "game": copy });
    assert_eq!(bo.tab().refusal(&rewriting)["code"], "not_found");
    bo.call("DELETE", &format!("/api/games/{copy}"), b"");
    assert_eq!([ann, bo].map(|client| client.get("/api/games")["total"].take()), [1, 0]);

    let link = Person::enter(&server, &pair.room).state["record"]["link"].take();
    let view = server.get(&format!("/api/view?link={}", encoded(link.as_str().unwrap())));
    assert_eq!(view["steps"][2]["move"]["point"], "i9");
}

#[test]
fn undo_draw_and_rematch_need_consent_and_the_score_follows_the_players() {
    let server = Server::hosting(&[]);
    let mut pair = Pair::seated(&server, json!({}));
    pair.play("h8 i9 j10");
    let Pair { ann, bo, clients, .. } = &mut pair;
    assert_eq!(ann.act("undo").moves(), json!(["h8", "i9", "j10"]));
    assert_eq!(bo.act(accepting("undo")).moves(), json!(["h8", "i9"]));
    ann.act("draw");
    assert_eq!(bo.act("decline").game()["outcome"], Value::Null);
    assert_eq!(bo.act("resign").refused("undo"), "game_over");

    let in_the_first_game = bo.acting("resign");
    assert_eq!(bo.act("rematch").game()["outcome"]["reason"], "resignation");
    assert_eq!(ann.act(accepting("rematch")).game()["me"], "white");
    assert_eq!(bo.refusal(in_the_first_game)["code"], "stale");
    assert_eq!(
        (&bo.state["players"]["black"]["name"], &bo.state["record"]),
        (&json!("Bo"), &Value::Null)
    );
    bo.place("a1").act("draw");
    let score = json!({ "wins": { "black": 0, "white": 1 }, "draws": 1 });
    assert_eq!(ann.act(accepting("draw")).game()["score"], score);
    assert_eq!(clients[0].listed("", "result"), json!(["draw", "black"]));
}

#[test]
fn a_seat_follows_its_player_through_a_swap() {
    let server = Server::hosting(&[]);
    let mut pair = Pair::seated(&server, json!({ "protocol": "swap2" }));
    pair.ann.place("h8").place("i9").place("j6");
    let taking_black = json!({ "type": "take", "color": "black" });
    assert_eq!(pair.ann.refused(taking_black.clone()), "out_of_turn");
    assert_eq!(pair.bo.act(taking_black).game()["me"], "black");
    pair.ann.place("g7").act("resign");
    let listed = &pair.clients[1].get("/api/games?result=won")["games"][0];
    assert_eq!(listed["players"], json!({ "black": "Bo", "white": "Ann" }));
}

#[test]
fn the_engine_helps_no_player_until_the_game_ends() {
    let server = Server::hosting(&["--think-ms", "40"]);
    let mut pair = Pair::seated(&server, json!({}));
    pair.play("h8 i9");
    let setup = json!({ "stones": [], "to_move": "black" });
    let position = json!({ "variant": variant("freestyle", 15), "setup": setup, "moves": ["h8"] });
    let question = json!({ "position": position, "millis": 10, "lines": 1 }).to_string();
    let review = format!("/api/review?link={}", encoded("#/position?moves=h8"));
    let from_the_position = json!({ "opponent": against(10, "white"), "moves": ["h8", "i9"] });
    let refusals = |client: &Client| {
        let asking = |method, path: &str| {
            let json = [("content-type", "application/json")];
            let answer = client.request(method, path, &json, question.as_bytes());
            let problem = || serde_json::from_slice(answer.body()).unwrap();
            if answer.status().is_success() { Value::Null } else { problem() }
        };
        let mut tab = client.tab();
        [
            asking("POST", "/api/analysis/estimates"),
            asking("POST", "/api/analysis/proof"),
            asking("GET", &review),
            tab.refusal(&tab.action("hint")),
            tab.refusal(&new_game_message(from_the_position.clone())),
        ]
    };

    let study = format!("/api/study?link={}", encoded("#/position?moves=h8a1i8a2j8"));
    let has_overlays = |client: &Client| {
        ["heat", "threats"].map(|kind| client.get(&study)["facts"][kind] != json!([]))
    };

    let in_progress = json!({ "code": "game_in_progress", "room": pair.room });
    for client in &pair.clients {
        assert_eq!(refusals(client).each_ref(), [&in_progress; 5]);
        assert_eq!(has_overlays(client), [false; 2]);
    }
    let _watching = Person::enter(&server, &pair.room);
    assert_eq!(refusals(&server).each_ref(), [&Value::Null; 5]);
    pair.ann.act("resign");
    assert_eq!(refusals(&pair.clients[1]).each_ref(), [&Value::Null; 5]);
    assert_eq!(has_overlays(&pair.clients[1]), [true; 2]);
}

#[test]
fn a_table_that_cannot_be_played_is_refused() {
    let server = Server::hosting(&[]);
    let won = json!({ "moves": ["a1", "b1", "a2", "b2", "a3", "b3", "a4", "b4", "a5"] });
    assert_eq!(try_to_invite(&server, won)["code"], "game_over");
    assert_eq!(try_to_invite(&server, total_clock(0))["code"], "bad_clock");
    assert_eq!(
        try_to_invite(&server, json!({ "variant": variant("renju", 99) }))["code"],
        "bad_size"
    );
    assert_eq!(server.get("/api/rooms"), json!([]));
}
