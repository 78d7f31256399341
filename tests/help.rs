//! What the programs say about themselves.

use std::{
    io,
    process::{Command, Stdio},
};

const WUZI: &str = env!("CARGO_BIN_EXE_wuzi");
const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuzi");

fn output(program: &str, args: &[&str]) -> String {
    let output = Command::new(program).args(args).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn both_programs_give_their_version_and_help() {
    for (program, name) in [(WUZI, "wuzi"), (BRAIN, "pbrain-wuzi")] {
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(output(program, &["--version"]), version);
        assert!(output(program, &["--help"]).contains("Example"));
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(WUZI, &["completions", shell]);
        assert!(script.contains("selfplay") && script.contains("data-dir"), "{shell}");
    }
}

#[test]
fn a_reader_that_has_gone_is_no_failure() {
    for args in [&["completions", "bash"][..], &["bench"], &["judge", "h8"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = Command::new(WUZI).args(args).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
