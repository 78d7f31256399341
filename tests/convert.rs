use std::fs;

use assert_cmd::{Command, assert::Assert};

fn convert(args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_wuzi")).arg("convert").args(args).write_stdin(input).assert()
}

fn stderr(assert: &Assert) -> String {
    String::from_utf8_lossy(&assert.get_output().stderr).into_owned()
}

#[test]
fn games_go_to_standard_output_and_notices_to_standard_error() {
    let run = convert(&["-", "--to", "moves"], "(;SZ[15];B[hh]C[x];W[k])(;SZ[15];B[aa])");
    let run = run.success().stdout("h8\na15\n");
    assert_eq!(
        stderr(&run),
        "note: the rule is not stated: assumed freestyle (change it with --rule)\n\
         warning: game 1, move 2: \"k\" is not a move; the moves before it are kept\n\
         note: moves cannot hold: the rule; the board size; comments\n"
    );
}

#[test]
fn options_choose_the_rule_size_encoding_and_game() {
    let args =
        ["--rule", "caro", "--size", "20", "--encoding", "1251", "--game", "2", "--to", "sgf"];
    convert(&args, b"(;B[aa])(;PB[\xe4\xe0];B[t1])")
        .success()
        .stdout("(;FF[4]GM[4]CA[UTF-8]SZ[20]RU[caro]PB[да];B[tt])\n")
        .stderr("");
}

#[test]
fn a_file_is_read_by_content_and_replaced_only_on_success() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.psq");
    let name = path.to_str().unwrap();
    fs::write(&path, "(;SZ[20];B[aa])").unwrap();

    let refused = convert(&[name, "--to", "lib", "-o", name], "").code(1);
    assert!(stderr(&refused).contains("20x20"));
    convert(&[name, "--to", "moves", "-o", name], "").success().stdout("");
    assert_eq!(fs::read_to_string(&path).unwrap(), "a20\n");
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    assert!(stderr(&convert(&["--to", "sgf"], "a letter").code(1)).contains("not a game record"));
    assert!(stderr(&convert(&["absent.sgf", "--to", "sgf"], "").code(1)).contains("absent.sgf"));
    assert!(stderr(&convert(&["--game", "2", "--to", "sgf"], "h8").code(1)).contains("has 1"));
    convert(&["--to", "doc"], "").code(2);
    convert(&["--to", "sgf", "--encoding", "morse"], "").code(2);
    convert(&["--to", "sgf", "--rule", "connect6", "--size", "5"], "").code(2);
}
