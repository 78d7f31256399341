//! Other people's engines: Wuzi's own brain, and one that misbehaves.

use std::{env, fs, io, process};

use super::*;

/// It does what the file that it is given says at the time, and otherwise plays a1.
#[test]
#[ignore = "a child process of the other tests"]
fn unruly() {
    let Some(orders) = env::args().find(|argument| argument.ends_with("orders")) else { return };
    for line in io::stdin().lines().map(Result::unwrap) {
        match (
            line.split(' ').next().unwrap(),
            fs::read_to_string(&orders).unwrap_or_default().as_str(),
        ) {
            ("START" | "RESTART", _) => println!("OK"),
            ("ABOUT", _) => println!("name=\"Unruly\""),
            ("END", _) | ("DONE", "crash") => process::exit(3),
            ("DONE", "hang") => {}
            ("DONE", "") => println!("MESSAGE eval 7\n0,14"),
            ("DONE", words) => println!("{words}"),
            _ => {}
        }
    }
}

/// With the file of the unruly one's orders.
fn with_engines() -> (Server, tempfile::TempPath) {
    let orders = tempfile::Builder::new().suffix("orders").tempfile().unwrap().into_temp_path();
    let (test, words) = (env::current_exe().unwrap(), "-q --ignored --exact --nocapture");
    let unruly = format!(
        "Unruly=\"{}\" {words} kept::engines::unruly \"{}\"",
        test.display(),
        orders.display()
    );
    let twin = format!("孪生=\"{}\" brain", env!("CARGO_BIN_EXE_wuzi"));
    (Server::hosting(&["--engine", &unruly, "--engine", &twin]), orders)
}

fn against_engine(name: &str) -> Value {
    json!({ "opponent": { "kind": "engine", "name": name, "my_color": "black" } })
}

#[test]
fn an_engine_analyses_and_what_has_a_win_rate_is_kept_under_its_name() {
    let (server, _orders) = with_engines();
    let ask = |client: &Client, engine: &str, position: &Value| {
        let asked = json!({ "position": position, "engine": engine, "millis": 250 });
        lines(client, "/api/analysis/opinions", &asked).pop().unwrap()
    };
    // With no symmetry, so that a move is not kept as its mirror image.
    let here = position("g7 h8 k10");
    let asked = json!({ "position": here, "engine": "孪生", "millis": 250 });
    let opinion = last_line(&server, "/api/analysis/opinions", &asked, "win_rate");
    let kept = known(&server, &here)["moves"][0].take();
    assert_eq!((&kept["point"], &kept["source"]), (&opinion["line"][0]["point"], &json!("孪生")));

    let mut usual = position("h8 h9 a2");
    usual["variant"] = variant("freestyle", 15);
    let bare = json!({ "line": stones("white", "a1"), "win_rate": null, "depth": null, "message": "eval 7" });
    assert_eq!(ask(&server, "Unruly", &usual), bare);
    assert_eq!(known(&server, &usual)["position"], Value::Null);

    assert_eq!(ask(&server, "sh -c id", &here)["cause"]["code"], "missing");
    usual["variant"] = variant("connect6", 19);
    assert_eq!(ask(&server, "孪生", &usual)["cause"]["code"], "unsuited");
    let guest = server.guest();
    assert_eq!(ask(&guest, "孪生", &here)["code"], "owner_only");
    assert_eq!(guest.get("/api/analysis/settings")["engines"], json!([]));
    assert_eq!(
        guest.tab().refusal(&new_game_message(against_engine("孪生")))["cause"]["code"],
        "missing"
    );
}

#[test]
fn a_game_against_one_is_listed_by_its_name_and_is_in_no_levels_score() {
    let (mut server, _orders) = with_engines();
    server.game(against_engine("孪生")).play("h8").until_my_turn();
    server.kill_and_restart();
    server.tab().play("a1").until_my_turn().act("resign");
    assert_eq!(
        server.listed("kind=computer", "players"),
        json!([{ "black": "", "white": "孪生" }])
    );
    assert_eq!(server.get("/api/scores"), json!([]));

    let (sgf, other) =
        (server.request("GET", "/api/export?format=sgf", &[], b"").into_body(), Server::start());
    other.import("", sgf);
    assert_eq!(other.listed("kind=computer", "players"), server.listed("kind=computer", "players"));
}

#[test]
fn a_crash_a_hang_or_a_foul_is_reported_and_the_game_waits() {
    let (server, orders) = with_engines();
    let mut tab = server.game(against_engine("Unruly"));
    let retry = |tab: &mut Tab| assert_eq!(tab.refusal(&tab.action("retry")), Value::Null);
    let faults = [
        ("crash", json!({ "code": "failed" })),
        ("hang", json!({ "code": "hung" })),
        ("7,7", json!({ "code": "illegal", "point": "h8" })),
        ("ERROR no", json!({ "code": "no_move" })),
    ];
    for (order, cause) in faults {
        fs::write(&orders, order).unwrap();
        if tab.moves().is_empty() {
            tab.play("h8");
        } else {
            retry(&mut tab);
        }
        tab.until(|state| state["fault"].is_object());
        assert_eq!((&tab.state["fault"]["cause"], &tab.state["thinking"]), (&cause, &json!(false)));
        assert_eq!((tab.moves(), &tab.state["outcome"]), (vec!["h8"], &Value::Null));
    }
    fs::write(&orders, "").unwrap();
    retry(&mut tab);
    assert_eq!(tab.until_my_turn().moves(), ["h8", "a1"]);
}

#[test]
fn a_bad_engine_option_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        ("rapfi", "NAME=COMMAND"),
        ("=a", "1 to 40 bytes"),
        ("a=no/such", "no file"),
        ("a=b --engine a=c", "same name"),
    ];
    for (option, cause) in refusals {
        let run =
            serve_command(folder.path()).arg("--engine").args(option.split(' ')).output().unwrap();
        assert!(String::from_utf8_lossy(&run.stderr).contains(cause), "{option}: {run:?}");
    }
}
