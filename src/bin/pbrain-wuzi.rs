//! `wuzi brain` alone, under the name that Gomocup's managers require.

use std::{
    env,
    io::{self, Write},
    time::Duration,
};

use wuzi_protocol::brain::{Options, serve};

const VERSION: &str = concat!("pbrain-wuzi ", env!("CARGO_PKG_VERSION"));
const HELP: &str = "\
Wuzi's engine, for a match manager or a board program to start

Usage: pbrain-wuzi [--level N] [--protocol gomocup|connect6] [--time MS] [--seed N]

Example:
  pbrain-wuzi --level 5";

fn main() -> io::Result<()> {
    // Managers add arguments of their own and take any complaint for a move, so whatever is not
    // understood is passed over in silence.
    let args: Vec<String> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let words: Vec<&str> = args.iter().skip(1).flat_map(|arg| arg.splitn(2, '=')).collect();
    match words[..] {
        ["--version" | "-V"] => return writeln!(io::stdout(), "{VERSION}"),
        ["--help" | "-h"] => return writeln!(io::stdout(), "{HELP}"),
        _ => {}
    }
    let mut options = Options::default();
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("--level", value) => options.level = value.parse().unwrap_or(options.level),
            ("--protocol", value) => options.protocol = value.parse().unwrap_or(options.protocol),
            ("--seed", value) => options.seed = value.parse().ok(),
            ("--time", value) => {
                let time = value.parse::<u32>().map(|ms| Duration::from_millis(ms.into()));
                options.default_time = time.unwrap_or(options.default_time);
            }
            _ => {}
        }
    }
    serve(options, io::stdin(), io::stdout());
    Ok(())
}
