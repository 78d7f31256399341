//! The engine's opening choices against random ones, with the same search for both sides
//! afterwards: `cargo bench -p wuzi-arena`.

use std::{env, error::Error, time::Duration};

use fastrand::Rng;
use wuzi_engine::{Control, Engine, Limits, Options, Request};
use wuzi_rules::{Act, Color, Negotiation, Player, Protocol, Variant};

const GAMES: u64 = 60;
const DECISION_NODES: u64 = 100_000;
const MOVE_NODES: u64 = 3_000;
const DRAWN_AT: usize = 100;
/// Random stones stay this close to the centre, where they are not simply thrown away.
const RADIUS: u8 = 4;

fn within(nodes: u64, seed: u64) -> Request {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    Request { limits, seed: Some(seed), ..Request::default() }
}

fn random_act(opening: &Negotiation, rng: &mut Rng) -> Option<Act> {
    let centre = opening.game().variant().center();
    let near = opening.game().legal_points().filter(|point| point.distance(centre) <= RADIUS);
    let acts = near
        .flat_map(|point| [Act::Place(point), Act::Offer(point)])
        .chain(opening.offers().iter().copied().map(Act::Keep))
        .chain(Color::ALL.map(Act::Take))
        .chain((1..=8).map(Act::Name))
        .chain([Act::Branch]);
    rng.choice(acts.filter(|&act| opening.check(act).is_ok()).collect::<Vec<_>>())
}

/// The engine's points, out of 1.
fn play(protocol: Protocol, player: Player, seed: u64) -> Result<f64, Box<dyn Error>> {
    let mut engine = Engine::new(Options { hash_bytes: 1 << 20, threads: 1 });
    let mut opening = Negotiation::new(protocol, Variant::usual(protocol.usual_rule()))?;
    let (mut rng, control) = (Rng::with_seed(!seed), || Control::new(&Duration::ZERO));
    while let Some((actor, _)) = opening.step() {
        let acts = if actor == player {
            engine.negotiate(&opening, &within(DECISION_NODES, seed), control())
        } else {
            vec![random_act(&opening, &mut rng).ok_or("no act is allowed")?]
        };
        acts.into_iter().try_for_each(|act| opening.act(act))?;
    }
    engine.clear();
    let mut game = opening.game().clone();
    while game.outcome().is_none() && game.moves().len() < DRAWN_AT {
        game.play(engine.think(&game, &within(MOVE_NODES, seed), control())?.moves[0])?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    Ok(winner.map_or(0.5, |color| f64::from(opening.holder(color) == player)))
}

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    for protocol in Protocol::ALL {
        let roles = [Player::First, Player::Second].into_iter().cycle();
        let points = (0..GAMES).zip(roles).map(|(seed, player)| play(protocol, player, seed));
        println!("{:<14} {} of {GAMES}", protocol.name(), points.sum::<Result<f64, _>>()?);
    }
    Ok(())
}
