use assert_cmd::{Command, assert::Assert};
use serde_json::{Value, json};

const LOST_GAME: &str = "(;SZ[15]RU[freestyle]GN[Club final]\
    ;B[hh];W[hg];B[ih];W[ii];B[jh];W[ao];B[kh];W[gh];B[lh])";

fn review(args: &[&str], input: &str) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_wuzi")).arg("review").args(args).write_stdin(input).assert()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn a_file_is_graded_and_its_moments_explained() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    std::fs::write(&path, LOST_GAME).unwrap();
    let run = review(&[path.to_str().unwrap()], "").success().stderr("");
    let printed = text(&run.get_output().stdout);
    for expected in [
        "Club final. freestyle 15x15. Black wins",
        "  6  White a1    losing move     won",
        "Move 6, White a1: losing move (",
        "  This left the open three h8-j8 unanswered; ",
        "  Better: ",
    ] {
        assert!(printed.contains(expected), "no {expected:?} in {printed}");
    }
}

#[test]
fn json_has_one_object_a_game_and_is_the_same_each_time() {
    let file = format!("(;SZ[15]RU[renju]){LOST_GAME}");
    let both = review(&["--json"], &file).success();
    let lines = Vec::from_iter(text(&both.get_output().stdout).lines());
    let [empty, lost]: [Value; 2] = [0, 1].map(|game| serde_json::from_str(lines[game]).unwrap());
    assert_eq!((&empty["variant"]["rule"], &empty["turns"]), (&json!("renju"), &json!([])));
    let turn = &lost["turns"][5];
    assert_eq!(
        [&turn["grade"], &turn["stones"], &turn["after"]],
        [&json!("losing_move"), &json!(["a1"]), &json!(0)]
    );
    assert!(turn["text"].as_str().unwrap().starts_with("This left the open three"));
    review(&["--json", "--game", "2"], &file).success().stdout(format!("{}\n", lines[1]));
}

#[test]
fn a_line_that_breaks_the_rule_is_reviewed_up_to_there_and_bad_input_fails() {
    let cut = review(&["--json"], "(;SZ[15]RU[renju];B[hh];B[ii])").success();
    assert!(text(&cut.get_output().stderr).contains("move 2 is made out of turn"));
    let answer: Value = serde_json::from_slice(&cut.get_output().stdout).unwrap();
    assert_eq!(answer["turns"].as_array().unwrap().len(), 1);

    assert!(text(&review(&["absent.sgf"], "").code(1).get_output().stderr).contains("absent.sgf"));
    review(&[], "a letter").code(1).stdout("");
    review(&["--rule", "connect6", "--size", "5"], "").code(2);
}

#[test]
fn a_record_that_only_names_the_winner_is_given_no_reason() {
    let run = review(&[], "(;SZ[15]RU[freestyle]RE[W+];B[hh])").success();
    let heading = text(&run.get_output().stdout).lines().next().unwrap();
    assert_eq!(heading, "freestyle 15x15. White wins");
}
