use super::*;
use crate::review::{MISSED_FOUR, events};

/// Something of each kind that one person can have.
struct Belongings {
    played: Value,
    import: Value,
    imported: Value,
    deleted: Value,
    study: Value,
    puzzle: String,
}

fn edit(game: &Value, revision: Value, edit: Value) -> Value {
    json!({ "source": { "game": game }, "revision": revision, "edit": edit })
}

impl Belongings {
    fn made_by(who: &Client) -> Belongings {
        let played = who.game(json!({})).play(MISSED_FOUR).state["tag"]["game"].clone();
        events(who, &format!("game={played}"));
        who.game(json!({ "opponent": against(1, "black") })).play("h8").act("resign");
        let puzzle = who.get("/api/puzzles/next?set=mine")["id"].as_str().unwrap().to_owned();
        who.post(&format!("/api/puzzles/{puzzle}/solution"), &json!({ "line": [] }));

        let (kept, deleted) = (who.import("", STUDY), who.import("", STUDY));
        who.call("DELETE", &format!("/api/imports/{}", deleted["import"]), b"");
        let comment = json!({ "type": "comment", "text": "Private" });
        let study = who.post("/api/study", &edit(&kept["first_game"], Value::Null, comment));
        let study = study["line"]["summary"]["id"].clone();
        assert!(study.is_number());
        let (import, imported) = (kept["import"].clone(), kept["first_game"].clone());
        Belongings { played, import, imported, deleted, study, puzzle }
    }

    fn assert_out_of_reach_of(&self, other: &Client) {
        let Belongings { played, import, imported, deleted, study, puzzle } = self;
        let retry = json!({ "number": 1, "chance": 50, "line": [], "stones": ["h8"] });
        let undo = |game| edit(game, json!(1), json!({ "type": "undo" }));
        let mut requests = vec![
            ("DELETE", format!("imports/{import}"), Value::Null),
            ("POST", format!("imports/{}/restore", deleted["import"]), Value::Null),
            ("POST", format!("games/{}/restore", deleted["first_game"]), Value::Null),
        ];
        for game in [played, imported, study] {
            let exports = ["export?format=sgf&", "export/check?format=sgf&"];
            let readings = ["view?", "study?", "review?"].into_iter().chain(exports);
            requests.extend(readings.map(|way| ("GET", format!("{way}game={game}"), Value::Null)));
            requests.extend([
                ("PATCH", format!("games/{game}"), json!({ "title": "Taken" })),
                ("DELETE", format!("games/{game}"), Value::Null),
                ("POST", format!("review/attempt?game={game}"), retry.clone()),
                ("POST", "study".into(), undo(game)),
            ]);
        }
        for (method, path, body) in requests {
            let body = if body.is_null() { String::new() } else { body.to_string() };
            let answer = other.call(method, &format!("/api/{path}"), body.as_bytes());
            assert_eq!(answer["code"], "not_found", "{method} {path}");
        }

        assert_eq!(other.get(&format!("/api/puzzles/{puzzle}"))["code"], "no_such_puzzle");
        for verb in ["move", "hint", "solution"] {
            let body = json!({ "line": [], "point": "k8", "helped": false });
            let answer = other.post(&format!("/api/puzzles/{puzzle}/{verb}"), &body);
            assert_eq!(answer["code"], "no_such_puzzle", "{verb}");
        }
        for filter in [String::new(), format!("import={import}"), "search=study".into()] {
            assert_eq!(other.get(&format!("/api/games?{filter}"))["total"], 0, "{filter}");
            assert_eq!(
                other.get(&format!("/api/export?format=sgf&{filter}"))["code"],
                "unwritable"
            );
        }
        let own = other.import(&format!("replace={import}"), "h8");
        other.call("DELETE", &format!("/api/imports/{}", own["import"]), b"");

        let mut tab = other.tab();
        assert!(tab.moves().is_empty());
        assert_eq!(
            tab.refusal(&json!({ "type": "continue", "game": played }))["code"],
            "not_found"
        );
    }
}

fn overview(who: &Client) -> [Value; 4] {
    ["games", "scores", "puzzles?day=1", "puzzles/next?set=failed"]
        .map(|path| who.get(&format!("/api/{path}")))
}

#[test]
fn a_guest_reaches_nothing_of_the_owners() {
    let server = Server::hosting(&[]);
    assert_private(&server, &[&server.guest()]);
}

#[test]
fn neither_another_guest_nor_the_owner_reaches_anything_of_a_guests() {
    let server = Server::hosting(&[]);
    assert_private(&server.guest(), &[&server.guest(), &server]);
}

fn assert_private(who: &Client, others: &[&Client]) {
    let blank = overview(who);
    let belongings = Belongings::made_by(who);
    let (before, table) = (overview(who), who.tab());
    assert!(before.iter().zip(&blank).all(|(now, then)| now != then));
    for other in others {
        // The tree that was read last is cached.
        assert!(who.get(&format!("/api/view?game={}", belongings.imported))["steps"].is_array());
        belongings.assert_out_of_reach_of(other);
        assert_eq!(other.tab().refusal(&table.action("undo"))["code"], "stale");
        assert_eq!(overview(other), blank);
    }
    assert_eq!((overview(who), who.tab().state), (before, table.state));
}

#[test]
fn a_guest_can_neither_see_nor_change_the_owners_settings() {
    let server = Server::hosting(&[]);
    let (guest, settings) = (server.guest(), server.get("/api/hosting")["settings"].take());
    assert_eq!(guest.get("/api/hosting"), Value::Null);
    let closed = json!({ "open": false, "address": "127.0.0.1:0", "public_url": "" }).to_string();
    let posing = Client {
        headers: [&guest.headers[..], &[("host", "localhost".into())]].concat(),
        ..guest.clone()
    };
    for (who, code) in
        [(guest, "owner_only"), (posing, "owner_only"), (server.stranger(), "no_cookie")]
    {
        assert_eq!(who.call("PUT", "/api/hosting", closed.as_bytes())["code"], code);
    }
    assert_eq!(server.get("/api/hosting")["settings"], settings);
}
