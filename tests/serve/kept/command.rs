//! `wuzi deepen`, and what `wuzi explore` then says.

use std::fs;

use super::*;
use crate::explorer::command::{answer, stderr, wuzi};

#[test]
fn deepening_beside_a_server_is_seen_by_both_and_exported() {
    let server = Server::launch();
    let (folder, here) = (server.folder.path(), "--size 13 --data-dir . --json g7 h8 k11");
    let deepened =
        answer(wuzi(folder, &format!("deepen --time 300 --threads 2 --export a.sgf {here}")));
    let explored = answer(wuzi(folder, &format!("explore {here}")));
    assert_eq!(column(&explored["moves"], "win_rate"), column(&deepened["moves"], "win_rate"));
    assert_eq!(
        (&explored["moves"][2]["games"], &explored["origin"]),
        (&json!(0), &json!("engine"))
    );
    assert_eq!(known(&server, &position("g7 h8 k11"))["moves"], deepened["moves"]);
    assert!(fs::read_to_string(folder.join("a.sgf")).unwrap().contains(";B[kc]LB["));

    for (args, cause) in
        [("--export a.png h8", ".sgf or .lib"), ("a1 a2 b1 b2 c1 c2 d1 d2 e1", "is over")]
    {
        let refusal = stderr(&wuzi(folder, &format!("deepen --data-dir . {args}")).failure());
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn with_no_library_there_is_the_book() {
    let folder = tempfile::tempdir().unwrap();
    let run = wuzi(folder.path(), "explore --rule renju --data-dir none --json h8 h9 h10 i9");
    assert!(stderr(&run).contains("there is no library"));
    let found = answer(run);
    assert_eq!((&found["origin"], &found["moves"][9]["origin"]), (&json!("book"), &json!("book")));
    assert!(!folder.path().join("none").exists());
}

#[test]
fn asking_for_more_moves_than_are_known_adds_them() {
    let folder = tempfile::tempdir().unwrap();
    let moves = |options: &str| {
        let args = format!("deepen {options} --size 13 --data-dir . --json g7 h8 k11");
        answer(wuzi(folder.path(), &args))["moves"].as_array().unwrap().len()
    };
    // On a busy machine the time may pass without a result.
    for (options, [known, wanted]) in [("", [0, 3]), ("--lines 5", [3, 8])] {
        let mut count = known;
        eventually("moves are added", || {
            count = moves(format!("--time 200 --step 200 {options}").trim());
            count != known
        });
        assert_eq!(count, wanted);
    }
}
