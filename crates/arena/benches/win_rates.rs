//! Whether a side that is shown a win rate goes on to score it, when one level plays both sides:
//! `[LEVEL=N] cargo bench -p wuzi-arena --bench win_rates [-- RULE...]`.

mod common;

use std::{env, error::Error, time::Duration};

use wuzi_arena::distinct_openings;
use wuzi_engine::{Control, Engine, Level, Options, Request, Score};
use wuzi_rules::{Color, Game, Rule, Variant};

use self::common::{Selection, mean, points, share, within};

const GAMES: usize = 300;
const OPENING_SEED: u64 = 7;
const OPENING_NODES: u64 = 2_000;
const MOVE_NODES: u64 = 20_000;
const DRAWN_AFTER_TURNS: usize = 120;
/// The leader's win rates are sorted into tens of percent, from 50 up.
const BANDS: usize = 5;

/// The side that led, and its win rate.
type Lead = (Color, f64);

/// Plays `game` out, and returns its first estimate in each band. Later ones would share its result.
fn play(level: Level, game: &mut Game) -> Result<[Option<Lead>; BANDS], Box<dyn Error>> {
    let mut leads = [None; BANDS];
    let [mut judge, mut player] =
        [(); 2].map(|()| Engine::new(Options { hash_bytes: 2 << 20, threads: 1 }));
    let most_stones = DRAWN_AFTER_TURNS * usize::from(game.variant().rule().stones_per_turn());
    while game.outcome().is_none() && game.moves().len() < most_stones {
        let request = within(MOVE_NODES, 0);
        let mut thought = judge.think(game, &request, Control::new(&Duration::ZERO))?;
        if let Score::Estimate(_) = thought.score {
            let (mover, rate) = (game.to_move(), f64::from(thought.score.win_rate()));
            let lead = if rate >= 0.5 { (mover, rate) } else { (mover.opponent(), 1.0 - rate) };
            let band = ((lead.1 - 0.5) * 2.0 * BANDS as f64) as usize;
            leads[band.min(BANDS - 1)].get_or_insert(lead);
        }
        if level != Level::STRONGEST {
            let request = Request { level, seed: Some(game.moves().len() as u64), ..request };
            thought = player.think(game, &request, Control::new(&Duration::ZERO))?;
        }
        thought.moves.into_iter().try_for_each(|point| game.play(point).map(drop))?;
    }
    Ok(leads)
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(selection) = Selection::from_arguments() else { return Ok(()) };
    let level = match env::var("LEVEL") {
        Ok(number) => Level::new(number.parse()?)?,
        Err(_) => Level::STRONGEST,
    };
    println!("rule       games  shown  scored");
    for rule in Rule::ALL.into_iter().filter(|rule| selection.has(rule.name())) {
        let mut bands: [(Vec<f64>, Vec<f64>); BANDS] = Default::default();
        let openings = distinct_openings(Variant::usual(rule), OPENING_SEED, OPENING_NODES);
        for mut game in openings.take(GAMES).map(|opening| opening.game) {
            let leads = play(level, &mut game)?;
            for ((shown, scored), lead) in bands.iter_mut().zip(leads) {
                shown.extend(lead.map(|(_, rate)| rate));
                scored.extend(lead.map(|(leader, _)| points(&game, leader)));
            }
        }
        for (shown, scored) in bands.iter().filter(|(shown, _)| shown.len() > 1) {
            let (name, games, shown) = (rule.name(), shown.len(), 100.0 * mean(shown));
            println!("{name:<10} {games:>5}  {shown:>4.0}%  {}", share(scored));
        }
    }
    Ok(())
}
