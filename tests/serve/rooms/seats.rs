//! Who may do what in a room.

use std::collections::BTreeSet;

use super::support::*;

fn sitting(name: &str) -> Value {
    json!({ "type": "sit", "name": name })
}

#[test]
fn looking_takes_no_seat_and_the_first_to_ask_has_it() {
    let server = Server::hosting(&[]);
    let room = invite(&server, json!({}));
    let mut host = Person::enter(&server, &room);
    let [mut early, mut late] = [(); 2].map(|()| Person::enter(&server.guest(), &room));
    assert_eq!(host.catch_up().state["players"]["white"], Value::Null);
    assert_eq!(host.state["spectators"], 2);
    assert_eq!(host.game()["can"]["place"], false);
    assert_eq!(host.refused(placing("h8")), "not_available");

    host.order(sitting("Annie"));
    assert_eq!(host.state["players"]["white"], Value::Null, "nobody has both seats");
    assert_eq!(late.order(sitting("Bo")).game()["me"], "white");
    assert_eq!(early.refusal(sitting("Cy"))["code"], "seat_taken");
    let present = |name| json!({ "name": name, "present": true });
    assert_eq!(
        early.state["players"],
        json!({ "black": present("Annie"), "white": present("Bo") })
    );
}

#[test]
fn a_spectator_sees_everything_and_can_do_nothing() {
    let server = Server::hosting(&[]);
    let mut pair = Pair::seated(&server, json!({}));
    pair.play("h8");
    pair.ann.act("draw").order(saying("Hello"));
    // The owner is no exception.
    for mut spectator in [&server.guest(), &*server].map(|who| Person::enter(who, &pair.room)) {
        for action in [placing("a1"), "resign".into(), "undo".into(), accepting("draw")] {
            assert_eq!(spectator.refused(action), "not_seated");
        }
        for message in [saying("Play i9"), json!({ "type": "claim" }), json!({ "type": "cancel" })]
        {
            assert_eq!(spectator.refusal(message)["code"], "not_seated");
        }
        assert_eq!((spectator.moves(), &spectator.game()["me"]), (json!(["h8"]), &Value::Null));
        assert!(spectator.game()["can"].as_object().unwrap().values().all(|can| can == false));
        assert_eq!(column(&spectator.chat, "text"), json!(["Hello"]));
    }
}

#[test]
fn nobody_acts_for_the_other_side() {
    let server = Server::hosting(&[]);
    let Pair { mut ann, mut bo, .. } = Pair::seated(&server, json!({}));
    assert_eq!(bo.refused(placing("h8")), "out_of_turn");
    let before_the_move = bo.acting(placing("i9"));
    assert_eq!(ann.place("h8").refused(placing("i9")), "out_of_turn");
    assert_eq!(bo.refusal(before_the_move)["code"], "stale");
    assert_eq!(ann.act("draw").refused(accepting("draw")), "not_available");
    for action in ["redo", "restart", "hint"] {
        assert_eq!(bo.refused(action), "not_available");
    }
    assert_eq!((bo.moves(), &bo.game()["outcome"]), (json!(["h8"]), &Value::Null));
}

#[test]
fn a_room_is_reached_only_by_its_link_and_listed_only_for_its_players() {
    let server = Server::hosting(&[]);
    let links = BTreeSet::from_iter((0..20).map(|_| invite(&server, json!({}))));
    for place in 0..26 {
        let letters = BTreeSet::from_iter(links.iter().map(|link| link.as_bytes()[place]));
        assert!(letters.len() > 4, "the links hardly differ at {place}: {links:?}");
    }

    let (mut pair, stranger) = (Pair::seated(&server, json!({})), server.guest());
    for wrong in ["1", "21", &pair.room[..25], &pair.room.to_uppercase(), "%25", "'%20OR%201"] {
        assert_eq!(Person::try_to_enter(&stranger, wrong).err().unwrap()["code"], "no_such_room");
    }
    pair.play("h8");
    let _watching = Person::enter(&stranger, &pair.room);
    assert_eq!(stranger.get("/api/rooms"), json!([]));
    assert_eq!(server.get("/api/rooms").as_array().unwrap().len(), 20);
    let listed = pair.clients[1].get("/api/rooms");
    assert_eq!(column(&listed, "id"), json!([pair.room]));
    assert_eq!((&listed[0]["opponent"], &listed[0]["my_turn"]), (&json!("Ann"), &json!(true)));
}

#[test]
fn an_invitation_can_be_withdrawn_until_it_is_taken_up() {
    let server = Server::hosting(&[]);
    let (room, cancel) = (invite(&server, json!({})), json!({ "type": "cancel" }));
    let mut looking = Person::enter(&server.guest(), &room);
    Person::enter(&server, &room).send(&cancel);
    eventually("the room closes", || looking.receive()["problem"]["code"] == "no_such_room");
    assert!(Person::try_to_enter(&server, &room).is_err());
    assert_eq!(server.get("/api/rooms"), json!([]));

    assert_eq!(Pair::seated(&server, json!({})).ann.refusal(cancel)["code"], "seat_taken");
}

#[test]
fn names_and_chat_are_kept_as_one_line_of_text() {
    let mut server = Server::hosting(&[]);
    let Pair { mut bo, room, .. } = Pair::seated(&server, json!({}));
    let markup = "<img src=x>'); DROP TABLE chat;--";
    bo.order(sitting(" <b>小\u{202e}明\n\0 ")).order(saying(markup)).order(saying("你好\r\n👋"));
    assert_eq!(bo.refusal(sitting(&"名".repeat(25))), json!({ "code": "too_long", "max": 24 }));
    assert_eq!(bo.refusal(saying(&"字".repeat(201))), json!({ "code": "too_long", "max": 200 }));
    for unusable in [saying(" \n"), json!({ "type": "say" }), json!([1])] {
        assert_eq!(bo.refusal(unusable)["code"], "bad_request");
    }

    server.kill_and_restart();
    let mut reader = Person::enter(&server, &room);
    assert_eq!(reader.catch_up().state["players"]["white"]["name"], "<b>小 明");
    assert_eq!(column(&reader.chat, "text"), json!([markup, "你好 👋"]));
    assert_eq!(column(&reader.chat, "seat"), json!([2, 2]));
}
