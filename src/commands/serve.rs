use std::{
    env,
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::Context;
use clap::Parser;
use directories::ProjectDirs;
use wuzi_server::{Config, DEFAULT_PORT, Launch, launch};

/// Serve the board and open it in the browser (the default command)
#[derive(Parser)]
#[command(after_help = "Example:\n  wuzi serve --port 8080 --no-open")]
pub struct Args {
    /// The port to try first; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,

    /// Where games are kept [default: the system's folder for application data]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Only print the address
    #[arg(long)]
    no_open: bool,

    /// Make the computer's play repeatable, for tests
    #[arg(long, hide = true, env = "WUZI_SEED")]
    seed: Option<u64>,

    /// The longest that the computer thinks, for tests
    #[arg(long, hide = true, env = "WUZI_THINK_MS", default_value_t = 2000)]
    think_ms: u32,
}

impl Default for Args {
    fn default() -> Args {
        Args::parse_from(["wuzi"])
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
    log.with_max_level(tracing::Level::WARN).init();

    let data_dir = args.data_dir.clone().map_or_else(default_data_dir, Ok)?;
    let think_time = Duration::from_millis(args.think_ms.into());
    let config =
        Config { port: args.port, data_dir: data_dir.clone(), seed: args.seed, think_time };
    match launch(config)? {
        Launch::AlreadyRunning(address) => show(args, "Wuzi is already running at", address)?,
        Launch::Ready(server) => {
            show(args, "Wuzi is running at", server.address())?;
            if args.port != 0 && args.port != server.address().port() {
                eprintln!("Port {} is not available, so another is used.", args.port);
            }
            eprintln!("Games are kept in {}. Press Ctrl-C to stop.", data_dir.display());
            server.run().context("the server stopped")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn default_data_dir() -> anyhow::Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "Wuzi");
    let folders = folders.context("there is no home folder to keep games in: pass --data-dir")?;
    Ok(folders.data_local_dir().to_owned())
}

fn show(args: &Args, lead: &str, address: SocketAddr) -> io::Result<()> {
    let url = format!("http://{address}/");
    writeln!(io::stdout(), "{lead} {url}")?;
    if !args.no_open && open_browser(&url).is_err() {
        eprintln!("No browser could be started: open that address in one.");
    }
    Ok(())
}

fn open_browser(url: &str) -> io::Result<()> {
    let chosen = env::var("BROWSER").ok().and_then(|name| open::with_detached(url, name).ok());
    chosen.map_or_else(|| open::that_detached(url), Ok)
}
