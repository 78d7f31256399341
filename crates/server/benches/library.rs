//! Times the library with 100,000 games, over HTTP on loopback: `cargo bench -p wuzi-server`.

use std::{
    env,
    error::Error,
    fmt::Write,
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;
use wuzi_server::{Config, Launch, launch};

const GAMES: usize = 100_000;
const REPEATS: usize = 21;
const QUERIES: [&str; 7] = [
    "games",
    "games?offset=99900&limit=100",
    "games?rule=renju&result=white",
    "games?search=entrant+123+open",
    "games?search=nobody",
    "scores",
    "view?game=50000",
];

/// Games of 20 to 60 random moves, with names, an event and a result.
fn invented_games() -> Result<String, Box<dyn Error>> {
    let mut rng = Rng::with_seed(1);
    let letters = || 'a'..='o';
    let mut points: Vec<_> = letters().flat_map(|x| letters().map(move |y| (x, y))).collect();
    let mut sgf = String::new();
    for _ in 0..GAMES {
        let (black, white, event) = (rng.u32(..5000), rng.u32(..5000), rng.u32(..300));
        let [rule, winner] = [["Renju", "freestyle"], ["B", "W"]].map(|two| two[rng.usize(..2)]);
        write!(sgf, "(;SZ[15]RU[{rule}]PB[Entrant {black}]PW[Entrant {white}]")?;
        write!(sgf, "EV[Open tournament {event}]DT[2020-01-04]RE[{winner}+R]")?;
        rng.shuffle(&mut points);
        for ((x, y), color) in points.iter().take(rng.usize(20..=60)).zip("BW".chars().cycle()) {
            write!(sgf, ";{color}[{x}{y}]")?;
        }
        sgf.push_str(")\n");
    }
    Ok(sgf)
}

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let data_dir = folder.path().to_owned();
    let config = Config { port: 0, ..Config::new(data_dir) };
    let Launch::Ready(server) = launch(config)? else { return Err("the folder is in use".into()) };
    let api = format!("http://{}/api", server.address());
    thread::spawn(|| server.run());

    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let time = |query: &str| -> Result<Duration, Box<dyn Error>> {
        let start = Instant::now();
        let body = agent.get(format!("{api}/{query}")).call()?.into_body();
        std::io::copy(&mut body.into_reader(), &mut std::io::sink())?;
        Ok(start.elapsed())
    };

    let sgf = invented_games()?;
    let start = Instant::now();
    agent.post(format!("{api}/imports")).send(&sgf)?;
    println!("import of {GAMES} games, {} MB: {:.1?}", sgf.len() >> 20, start.elapsed());
    println!("export of all as SGF: {:.1?}", time("export?format=sgf")?);
    for query in QUERIES {
        let mut times = (0..REPEATS).map(|_| time(query)).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        println!(
            "{query:32} median {:>8.1?}  worst {:>8.1?}",
            times[REPEATS / 2],
            times[REPEATS - 1]
        );
    }
    Ok(())
}
