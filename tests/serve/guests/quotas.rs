//! Uploads and stored bytes.

use flate2::{Compression, write::GzEncoder};

use super::*;

#[test]
fn an_upload_past_the_limit_is_refused_whether_or_not_it_declares_its_size() {
    let server = limited("upload-bytes=1000");
    let guest = server.guest();
    assert_eq!(guest.import("", game_of(900))["count"], 1);
    assert_eq!(guest.import("", game_of(3 << 20)), past("upload_bytes", 1000));
    assert_eq!(guest.post("/api/study", &json!(game_of(1000))), past("upload_bytes", 1000));

    let more = "Transfer-Encoding: chunked\r\nConnection: close\r\n";
    let (mut stream, game) = (begin(&guest, "POST /api/imports", more), game_of(1000));
    write!(stream, "{:x}\r\n{game}\r\n0\r\n\r\n", game.len()).unwrap();
    assert!(last_words(&mut stream).starts_with("HTTP/1.1 413"));
    assert_eq!(guest.get("/api/games")["total"], 1);
    assert_eq!(server.import("", game)["count"], 1);
}

#[test]
fn a_small_upload_cannot_grow_large_in_memory() {
    let server = limited("upload-bytes=10000 record-nodes=1000");
    let guest = server.guest();
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(game_of(100_000).as_bytes()).unwrap();
    let ranges = format!("(;GM[4]SZ[15]{})", ";AB[aa:oo];AE[aa:oo]".repeat(5));
    for (file, limit) in [
        (packer.finish().unwrap(), "40000"),
        (ranges.clone().into_bytes(), "1000"),
        (game_of(0).repeat(51).into_bytes(), "50"),
    ] {
        let refusal = guest.import("", &file);
        assert_eq!(
            refusal["cause"]["params"]["limit"].to_string().trim_matches('"'),
            limit,
            "{refusal}"
        );
        assert!(server.import("", &file)["count"].is_number());
    }
    assert_eq!(guest.get(&format!("/api/view?link={}", encoded(&ranges)))["code"], "unreadable");
    assert_eq!(guest.get("/api/games")["total"], 0);
}

fn edit(guest: &Client, summary: &Value, edit: Value) -> Value {
    let (source, revision) = (json!({ "game": summary["id"] }), &summary["revision"]);
    let request = json!({ "source": source, "revision": revision, "edit": edit });
    let answer = guest.post("/api/study", &request);
    answer.get("line").map_or(&answer, |line| &line["summary"]).clone()
}

#[test]
fn a_study_stops_growing_at_the_limit() {
    let server = limited("record-nodes=5");
    let guest = server.guest();
    let game = json!({ "id": guest.import("", "h8 i9")["first_game"] });
    let play = |moves| json!({ "type": "play", "moves": moves });
    let study = edit(&guest, &game, play(json!(["a1"])));
    assert_eq!(edit(&guest, &study, play(json!(["a2", "a3"]))), past("record_nodes", 5));
    assert_eq!(edit(&guest, &study, play(json!(["a2"])))["move_count"], 4);
}

#[test]
fn a_full_library_takes_nothing_new_until_something_is_deleted() {
    let server = limited("stored-bytes=10000");
    let (guest, refusal) = (server.guest(), past("stored_bytes", 10_000));
    let mut tab = guest.game(json!({}));
    let large = guest.import("", game_of(8000));
    assert_eq!(guest.import("", game_of(2000)), refusal);
    let study = json!({ "id": large["first_game"] });
    assert_eq!(edit(&guest, &study, json!({ "type": "save" })), refusal);

    // Games that are played fill it too, and the one at the table can still be finished.
    let mut restarts = (0..5).map(|_| {
        let restart = tab.play("h8").action("restart");
        tab.refusal(&restart)
    });
    assert_eq!(restarts.find(|answer| !answer.is_null()), Some(refusal.clone()));
    assert_eq!(tab.refusal(&new_game_message(json!({}))), refusal);
    assert_eq!(tab.play("i9").moves(), ["h8", "i9"]);
    assert_eq!(server.guest().import("", game_of(8000))["count"], 1);
    assert_eq!(server.import("", game_of(20_000))["count"], 1);

    guest.call("DELETE", &format!("/api/imports/{}", large["import"]), b"");
    assert_eq!(guest.import("", game_of(5000))["count"], 1);
    let restore = format!("/api/imports/{}/restore", large["import"]);
    assert_eq!(guest.call("POST", &restore, b"")["code"], "not_found");
}

#[test]
fn guests_together_cannot_fill_the_disk() {
    let server = limited("database-bytes=1000000");
    let answers = [(); 3].map(|()| server.guest().import("", game_of(350_000)));
    assert_eq!([&answers[0]["count"], &answers[1]["count"]], [1, 1]);
    assert_eq!(answers[2], past("database_bytes", 1_000_000));
    assert_eq!(server.import("", game_of(350_000))["count"], 1);
}
