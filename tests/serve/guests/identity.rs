use std::fs;

use crate::support::*;

#[test]
fn a_guest_is_known_by_a_cookie_that_scripts_cannot_read_and_the_disk_does_not_hold() {
    let mut server = Server::hosting(&[]);
    let page = server.stranger().request("GET", "/", &[], b"");
    let cookie = page.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.ends_with("; HttpOnly; SameSite=Lax"), "{cookie}");
    assert_eq!(page.headers()["cache-control"], "private, no-cache");
    assert!(!server.request("GET", "/", &[], b"").headers().contains_key("set-cookie"));

    let guest = server.guest();
    guest.game(json!({})).play("h8 i9");
    let reloaded = guest.clone().with_cookie();
    assert_eq!(reloaded.headers[0], reloaded.headers[1]);
    assert_ne!(server.guest().headers, guest.headers);

    server.kill_and_restart();
    assert_eq!(guest.tab().moves(), ["h8", "i9"]);
    let digits = guest.headers[0].1.strip_prefix("wuzi_guest=").unwrap();
    let secret = u128::from_str_radix(digits, 16).unwrap().to_be_bytes();
    for file in ["wuzi.db", "wuzi.db-wal"] {
        let stored = fs::read(server.folder.path().join(file)).unwrap();
        assert!(!stored.windows(32).any(|at| at == digits.as_bytes() || at.starts_with(&secret)));
    }
}

#[test]
fn without_a_cookie_nothing_is_answered_and_nothing_is_kept() {
    let server = Server::hosting(&[]);
    let stranger = server.stranger();
    for _ in 0..50 {
        assert_eq!(stranger.request("GET", "/", &[], b"").status(), 200);
        assert_eq!(stranger.get("/api/games")["code"], "no_cookie");
    }
    assert_eq!(read_json(&mut stranger.socket("/api/play"))["problem"]["code"], "no_cookie");
    for short in ["wuzi_guest=1", "wuzi_guest=", "wuzi_guest"] {
        assert_eq!(stranger.request("GET", "/api/games", &[("cookie", short)], b"").status(), 401);
    }
    assert_eq!((count(&server, "players"), count(&server, "games")), (1, 0));
    assert_eq!(server.get("/api/hosting")["guests"], 0);
}

#[test]
fn an_idle_guest_leaves_memory_and_comes_back_to_the_same_game() {
    let server = Server::hosting(&["--limit", "idle-seconds=1"]);
    let (staying, leaving) = (server.guest(), server.guest());
    let mut open_tab = staying.game(json!({}));
    leaving.game(json!({})).play("h8");
    eventually("one guest leaves", || server.get("/api/hosting")["guests"] == 1);

    // Only a table that is loaded afresh can see this.
    let moved = "UPDATE contents SET play = replace(play, 'h8', 'a1')";
    server.database().execute(moved, []).unwrap();
    assert_eq!(leaving.tab().moves(), ["a1"]);
    staying.tab().play("g7");
    open_tab.until(|state| state["moves"][0]["point"] == "g7");
}

#[test]
fn guests_are_forgotten_when_their_cookie_has_expired_or_they_kept_nothing_and_room_is_short() {
    let mut server = Server::hosting(&["--limit", "guests=2"]);
    let (player, passer_by) = (server.guest(), server.guest());
    player.game(json!({})).play("h8");
    player.import("", STUDY);
    passer_by.tab();
    let age = |server: &Server, days: i64| {
        let sql = "UPDATE guests SET seen_at = seen_at - ? * 24 * 60 * 60 * 1000";
        server.database().execute(sql, [days]).unwrap();
    };

    let refusal = json!({ "code": "limit", "limit": "guests", "max": 2 });
    assert_eq!(server.guest().get("/api/games"), refusal);
    age(&server, 3);
    assert_eq!(server.guest().get("/api/games")["total"], 0);
    assert_eq!(server.guest().get("/api/games"), refusal);
    assert_eq!(player.get("/api/games")["total"], 2);

    server.import("", STUDY);
    age(&server, 402);
    server.kill_and_restart();
    eventually("the guests are removed", || count(&server, "players") == 1);
    assert_eq!((count(&server, "games"), count(&server, "guests")), (1, 0));
}
