//! What one person, or a crowd, can ask of the rooms.

use super::support::*;

fn past(limit: &str, max: u32) -> Value {
    json!({ "code": "limit", "limit": limit, "max": max })
}

#[test]
fn a_guest_has_only_so_many_unfinished_rooms() {
    let server = Server::hosting(&["--limit", "guest-rooms=2"]);
    let mut pair = Pair::seated(&server, json!({}));
    invite(&pair.clients[0], json!({}));
    assert_eq!(try_to_invite(&pair.clients[0], json!({})), past("guest_rooms", 2));
    invite(&pair.clients[1], json!({}));
    pair.ann.act("resign");
    invite(&pair.clients[0], json!({}));
}

#[test]
fn only_so_many_rooms_are_in_memory_at_once() {
    let server = Server::hosting(&["--limit", "rooms=1", "--idle-ms", "0"]);
    let [first, second] = [(); 2].map(|()| invite(&server, json!({})));
    let people = [Person::enter(&server, &first), Person::enter(&server.guest(), &first)];
    assert_eq!(try_to_invite(&server.guest(), json!({})), past("rooms", 1));
    assert_eq!(Person::try_to_enter(&server.guest(), &second).err(), Some(past("rooms", 1)));
    drop(people);
    await_rooms_in_memory(&server, 0);
    Person::enter(&server.guest(), &second);
}

#[test]
fn spectators_are_limited_and_crowd_no_player_out() {
    let server = Server::hosting(&["--limit", "room-sockets=2"]);
    let mut pair = Pair::seated(&server, json!({}));
    let crowd = [(); 2].map(|()| Person::enter(&server.guest(), &pair.room));
    assert_eq!(
        Person::try_to_enter(&server.guest(), &pair.room).err(),
        Some(past("room_sockets", 2))
    );
    Person::enter(&pair.clients[0], &pair.room).place("h8");
    drop(crowd);
    pair.ann.until(|state| state["spectators"] == 0);
    Person::enter(&server.guest(), &pair.room);
}

#[test]
fn chat_is_limited_for_a_seat_however_many_tabs_it_has() {
    let server = Server::hosting(&["--limit", "chat-messages=1"]);
    let Pair { mut ann, mut bo, clients, room } = Pair::seated(&server, json!({}));
    ann.order(saying("One"));
    assert_eq!(Person::enter(&clients[0], &room).refusal(saying("Two")), past("chat_messages", 1));
    ann.place("h8");
    assert_eq!(column(&bo.order(saying("Mine")).chat, "text"), json!(["One", "Mine"]));
}

#[test]
fn a_flood_of_messages_is_refused_and_disturbs_nobody() {
    let server = Server::hosting(&["--limit", "messages=50"]);
    let mut pair = Pair::seated(&server, json!({}));
    let mut flooding = Person::enter(&server.guest(), &pair.room);
    for _ in 0..150 {
        flooding.send(&json!({ "type": "claim" }));
    }
    while flooding.receive()["problem"]["limit"] != "messages" {}
    pair.play("h8 i9");
}

#[test]
fn a_guest_whose_library_is_full_begins_no_game() {
    let server = Server::hosting(&["--limit", "stored-bytes=1"]);
    let (guest, room) = (server.guest(), invite(&server, json!({})));
    assert_eq!(try_to_invite(&guest, json!({})), past("stored_bytes", 1));
    let sitting = json!({ "type": "sit", "name": "" });
    assert_eq!(Person::enter(&guest, &room).refusal(sitting), past("stored_bytes", 1));
}

#[test]
fn a_client_that_stops_reading_holds_up_nobody() {
    let server = Server::hosting(&["--limit", "chat-messages=1000", "--limit", "messages=100000"]);
    let mut pair = Pair::seated(&server, json!({}));
    let mut deaf = Person::enter(&pair.clients[1], &pair.room);
    // Each line sends the last 50 again: 16 MB in all, which is more than a connection holds.
    let lines = 420;
    for _ in 0..lines {
        pair.ann.order(saying(&"😀".repeat(200)));
    }
    pair.play("h8 i9");
    assert_eq!(pair.bo.chat.as_array().unwrap().len(), 50);

    let mut heard = 0;
    while deaf.moves() != json!(["h8", "i9"]) {
        heard += usize::from(deaf.receive()["type"] == "chat");
    }
    assert!(heard < lines, "nothing was skipped, so the connection was never full");
}
