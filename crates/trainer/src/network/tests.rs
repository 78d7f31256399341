use std::time::Duration;

use wuzi_engine::{
    Control, Engine, Level, Options, Request, Score,
    training::{
        network::{Part, engine_outputs},
        tables::POLICY_SCALE,
    },
};
use wuzi_rules::{Rule, Variant};

use super::*;

/// The positions of a weak level's game against itself, each with the move that followed.
fn samples(variant: Variant) -> Vec<(Game, Sample)> {
    let (mut engine, mut game) = (Engine::new(Options::default()), Game::new(variant));
    let request = Request { level: Level::new(3).unwrap(), seed: Some(1), ..Request::default() };
    let mut samples = Vec::new();
    while let Ok(thought) = engine.think(&game, &request, Control::new(&Duration::ZERO)) {
        let (result, best) = (thought.score.win_rate(), thought.moves[0]);
        let sample = NetworkTrainer::sample(&mut Features::of(&game), &game, result, Some(best));
        samples.extend(sample.map(|sample| (game.clone(), sample)));
        game.play(best).unwrap();
    }
    samples
}

/// It has left its first guesses, some of which are zero.
fn briefly_trained(family: Family) -> NetworkTrainer {
    let mut trainer = NetworkTrainer::afresh(family, 1);
    let samples = samples(Variant::usual(family.rules()[0]));
    let samples = Vec::from_iter(samples.into_iter().map(|(_, sample)| sample));
    for batch in by_seat(&samples).iter().cycle().take(12) {
        trainer.learn(batch, 1.0);
    }
    trainer
}

/// Checks that the engine's integers follow the trainer's numbers, and returns how many moves it compared.
fn compare(trainer: &mut NetworkTrainer, network: &Network, game: &Game, sample: Sample) -> usize {
    trainer.sit_at(sample.seat);
    trainer.study(&Sample { best: None, ..sample }, false);
    let moves: Vec<Point> = trainer.inputs.moves.iter().map(|input| input.point).collect();
    let (value, scores) = engine_outputs(network, game, &moves).unwrap();
    let ours = &trainer.calculation;
    assert!((value as f32 / Score::SCALE - ours.value).abs() < 0.03, "{game:?}");
    for (&score, expected) in scores.iter().zip(&ours.scores) {
        assert!((score as f32 / POLICY_SCALE - expected).abs() < 0.15, "{game:?}");
    }
    scores.len()
}

#[test]
fn the_trainer_and_the_engine_agree() {
    let mut compared = 0;
    let resumed = NetworkTrainer::resume(&Network::built_in(), 1);
    for mut trainer in Family::ALL.map(briefly_trained).into_iter().chain([resumed]) {
        let network = trainer.network();
        assert_eq!(NetworkTrainer::resume(&network, 2).network(), network);
        for (rule, size) in network.family().rules().into_iter().zip([22, 15, 15, 9, 7]) {
            for (game, sample) in samples(Variant::new(rule, size).unwrap()).into_iter().step_by(3)
            {
                compared += compare(&mut trainer, &network, &game, sample);
            }
        }
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn they_agree_where_a_product_with_a_reading_gate_outgrows_16_bits() {
    let network = Network::built_in();
    let mut trainer = NetworkTrainer::resume(&network, 1);
    let in_a_move_score = (Rule::Freestyle, "j10 j12");
    let in_the_focus = (Rule::Caro6, "j10 j12 k11 i9 l12 h10 m11 g11 f12 g9 m13 n14");
    for (rule, stones) in [in_a_move_score, in_the_focus] {
        let mut game = Game::new(Variant::new(rule, 19).unwrap());
        for stone in stones.split(' ') {
            game.play(stone.parse::<Point>().unwrap()).unwrap();
        }
        let sample = NetworkTrainer::sample(&mut Features::of(&game), &game, 0.5, None).unwrap();
        assert!(compare(&mut trainer, &network, &game, sample) > 0);
    }
}

#[test]
fn each_part_has_the_derivative_that_nudging_it_shows() {
    let samples = samples(Variant::default());
    let batch: Vec<_> = samples.iter().map(|(_, sample)| sample).skip(2).step_by(2).collect();
    let mut trainer = briefly_trained(Family::Five);
    trainer.sit_at(batch[0].seat);
    let batch: Vec<_> = batch.iter().filter(|s| s.seat.mover == batch[0].seat.mover).collect();
    let total_loss = |trainer: &mut NetworkTrainer, learns| -> f32 {
        let loss = |sample: &&&Sample| {
            let [value, policy] = trainer.study(sample, learns);
            let rough = logistic_loss(trainer.calculation.rough_value, sample.result).0;
            value.unwrap() + ROUGH_WEIGHT * rough + POLICY_WEIGHT * policy.unwrap_or(0.0)
        };
        batch.iter().map(loss).sum()
    };
    total_loss(&mut trainer, true);
    let part = |model: &mut Model, nth: usize, visit: &mut dyn FnMut(&mut Vector)| match nth {
        0..3 => model.rows.iter_mut().for_each(|row| visit(&mut row[nth])),
        3 => model.zones.iter_mut().for_each(visit),
        _ => {
            let part = Part::ALL[nth - 4];
            model.head[part.start()..][..part.length()].iter_mut().for_each(visit);
        }
    };
    for nth in 0..4 + Part::ALL.len() {
        let mut slopes = Vec::new();
        part(&mut trainer.slopes, nth, &mut |slope| slopes.push(*slope));
        // A move along the gradient that should change the loss by this much.
        let expected = 0.1;
        let step = expected / slopes.iter().map(|&slope| (slope * slope).sum()).sum::<f32>();
        let [above, below, _] = [1.0, -2.0, 1.0].map(|steps| {
            let mut slopes = slopes.iter();
            part(&mut trainer.model, nth, &mut |w| *w += *slopes.next().unwrap() * (steps * step));
            total_loss(&mut trainer, false)
        });
        let ratio = (above - below) / 2.0 / expected;
        assert!((0.7..1.3).contains(&ratio), "part {nth}: {ratio}");
    }
}
