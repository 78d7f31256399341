//! Many games at once against the real server, on loopback: `cargo bench --bench load`.
//!
//! It times each move's way to the opponent, alone and beside searches, then kills the server and
//! looks for every move that was acknowledged. It fails if a target is missed.

mod game;
mod seat;
mod server;

use std::{cell::RefCell, rc::Rc, time::Duration};

use anyhow::{Result, ensure};
use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    task::{self, LocalSet},
    time::{Instant, sleep},
};

use crate::{
    game::{Delays, Match},
    server::Server,
};

const TARGET_P99: Duration = Duration::from_millis(50);
const TARGET_MEGABYTES: u64 = 300;
const WARM_UP: Duration = Duration::from_secs(5);
/// How many games are opened, or checked, at a time.
const AT_A_TIME: usize = 32;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 2000)]
    games: u64,

    /// The length of each of the three timed phases
    #[arg(long, default_value_t = 30)]
    seconds: u64,

    /// Passed by `cargo bench`. Without it, as under `cargo test --all-targets`, nothing is run.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if !args.bench {
        return Ok(());
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, run(args))
}

async fn run(Args { games, seconds, .. }: Args) -> Result<()> {
    // Beside the build, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::start(folder.path())?;
    let opening = stream::iter(0..games).map(|number| Match::begin(&server, number));
    let matches: Vec<Match> = opening.buffered(AT_A_TIME).try_collect().await?;

    let (delays, start) = (Rc::new(RefCell::new(Vec::new())), Instant::now());
    let playing = matches.into_iter().map(|game| game.play_until_cut_off(start, delays.clone()));
    let playing = Vec::from_iter(playing.map(task::spawn_local));
    sleep(WARM_UP).await;

    println!("{games} games; each phase lasts {seconds} s");
    let mut slowest = phase("games alone", seconds, &delays).await?;
    let mut searches = Vec::new();
    for (name, address) in [("with a search", &server.owner), ("and a guest's", &server.guests)] {
        searches.push(server.begin_search(address)?);
        slowest = slowest.max(phase(name, seconds, &delays).await?);
        ensure!(searches.iter().all(|search| !search.is_finished()), "a search ended early");
    }
    let megabytes = server.peak_megabytes();
    match megabytes {
        Some(megabytes) => println!("the server's peak memory: {megabytes} MB"),
        None => println!("the server's peak memory: not known on this system"),
    }

    let broken = playing.iter().filter(|game| game.is_finished()).count();
    drop(server);
    let mut records = Vec::new();
    for game in playing {
        records.push(game.await?);
    }
    if let Some(first) = records.iter().min_by_key(|record| record.cut_off_at) {
        ensure!(broken == 0, "{broken} games broke off before the kill: {}", first.cause);
    }

    let server = Server::start(folder.path())?;
    let checks = stream::iter(&records).map(|record| record.moves_lost(&server));
    let lost: Vec<usize> = checks.buffered(AT_A_TIME).try_collect().await?;
    let lost: usize = lost.iter().sum();
    let acknowledged: usize = records.iter().flat_map(|record| &record.games).map(Vec::len).sum();
    let ended: usize = records.iter().map(|record| record.games.len() - 1).sum();
    println!(
        "after a kill: {lost} lost of {acknowledged} acknowledged moves ({ended} games ended)"
    );

    ensure!(lost == 0, "acknowledged moves were lost");
    ensure!(slowest < TARGET_P99, "the 99th percentile is not under {TARGET_P99:?}");
    ensure!(megabytes < Some(TARGET_MEGABYTES), "memory is not under {TARGET_MEGABYTES} MB");
    Ok(())
}

/// Prints the delays of the moves in the next `seconds`, and returns their 99th percentile.
async fn phase(name: &str, seconds: u64, delays: &Delays) -> Result<Duration> {
    delays.take();
    sleep(Duration::from_secs(seconds)).await;
    let mut delays = delays.take();
    ensure!(!delays.is_empty(), "no move arrived");
    delays.sort();
    let [median, p99, p999, worst] =
        [500, 990, 999, 1000].map(|per_mille| delays[(delays.len() - 1) * per_mille / 1000]);
    println!(
        "{name:14} {} moves a second; median {median:.1?}, 99% {p99:.1?}, 99.9% {p999:.1?}, worst {worst:.1?}",
        delays.len() as u64 / seconds,
    );
    Ok(p99)
}
