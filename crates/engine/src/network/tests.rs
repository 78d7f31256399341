use fastrand::Rng;
use fearless_simd::Level;
use wuzi_rules::{Game, Move, Rule, Symmetry};

use super::{
    Accumulator, Network, NetworkError,
    layout::Family,
    windows::{BARE_WINDOWS, OURS, THEIRS, WINDOWS, each_window},
};
use crate::{
    board::{
        Board,
        tests::{board_of, random_positions},
    },
    search::value::EVERY_VALUE,
    training::network::engine_outputs,
};

fn outputs(accumulator: &mut Accumulator, board: &Board) -> (i32, Vec<i32>) {
    let mut scores = Vec::new();
    accumulator.score_moves(board, *board.vacant(), |_, score| scores.push(score));
    (accumulator.evaluate(board, EVERY_VALUE), scores)
}

/// Each set of instructions that this processor has, the most portable first.
fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let between: [Option<Level>; 0] = [];
    [Level::baseline()].into_iter().chain(between.into_iter().flatten()).chain([best]).collect()
}

/// Weights of any size, so that sums overflow too.
fn wild_network(family: Family) -> Network {
    let mut rng = Rng::with_seed(1);
    Network::from_fn(family, |_| std::array::from_fn(|_| rng.i16(..) >> rng.u32(..16)))
}

/// Small weights, so that few units are clipped and every part counts.
fn tame_network(family: Family) -> Network {
    let mut rng = Rng::with_seed(3);
    Network::from_fn(family, |_| std::array::from_fn(|_| rng.i16(-30..40)))
}

fn networks(rule: Rule) -> Vec<Network> {
    let family = Family::of(rule).unwrap();
    Network::built_in_for(rule)
        .into_iter()
        .chain([wild_network(family), tame_network(family)])
        .collect()
}

fn rules() -> impl Iterator<Item = Rule> {
    Family::ALL.into_iter().flat_map(Family::rules)
}

#[test]
fn the_windows_without_stones_come_first() {
    let is_bare = |halves: [&[u8]; 2]| !halves.concat().iter().any(|&c| c == OURS || c == THEIRS);
    assert!(each_window().map(is_bare).eq((0..WINDOWS).map(|number| number < BARE_WINDOWS)));
}

#[test]
fn following_a_wandering_search_equals_starting_afresh() {
    for (network, rule) in rules().flat_map(|r| networks(r).into_iter().map(move |n| (n, r))) {
        let (model, mut rng) = (network.model(rule).unwrap(), Rng::with_seed(2));
        for game in random_positions(rule, &[6, 15, 22], 3).iter().step_by(30) {
            let mut board = board_of(game);
            let mut accumulator = Accumulator::new(model, &board);
            for _ in 0..150 {
                let cells: Vec<_> = board.candidates().into_iter().collect();
                match (rng.u8(..10), rng.choice(cells)) {
                    (0..4, _) if board.ply() > 0 => board.undo(),
                    (4, _) => board.pass(),
                    (_, Some(cell)) => board.place(cell),
                    _ => {}
                }
                if rng.bool() {
                    let afresh = outputs(&mut Accumulator::new(model, &board), &board);
                    assert_eq!(outputs(&mut accumulator, &board), afresh, "{game:?}");
                }
            }
        }
    }
}

#[test]
fn the_focus_is_spared_only_while_the_rough_value_is_far() {
    let (network, mut corrected) = (Network::built_in(), 0);
    let model = network.model(Rule::Freestyle).unwrap();
    for board in random_positions(Rule::Freestyle, &[15], 2).iter().map(board_of) {
        let exact = Accumulator::new(model, &board).evaluate(&board, EVERY_VALUE);
        let mut accumulator = Accumulator::new(model, &board);
        let rough = accumulator.evaluate(&board, 0..0);
        assert_eq!(accumulator.evaluate(&board, rough + 1..rough + 99), rough);
        assert_eq!(accumulator.evaluate(&board, rough..rough + 1), exact);
        assert_eq!(accumulator.evaluate(&board, 0..0), exact);
        corrected += usize::from(exact != rough);
    }
    assert!(corrected > 20, "{corrected}");
}

#[test]
fn every_set_of_instructions_gives_the_same_integers() {
    for network in networks(Rule::Renju) {
        let model = network.model(Rule::Renju).unwrap();
        for game in random_positions(Rule::Renju, &[15, 22], 2).iter().step_by(5) {
            let after_a_stone = |instructions| {
                let mut board = board_of(game);
                let mut accumulator = Accumulator::with_instructions(instructions, model, &board);
                board.place(board.vacant().into_iter().nth(100).unwrap());
                outputs(&mut accumulator, &board)
            };
            let all: Vec<_> = instruction_sets().into_iter().map(after_a_stone).collect();
            assert!(all.iter().all(|outputs| *outputs == all[0]), "{game:?}");
        }
    }
}

#[test]
fn turning_or_mirroring_the_board_changes_nothing() {
    let networks = Family::ALL.map(tame_network);
    for game in rules().flat_map(|rule| random_positions(rule, &[8, 15, 19, 20], 1)).step_by(23) {
        let network = networks.iter().find(|it| it.plays(game.variant().rule())).unwrap();
        let points: Vec<_> = game.board().vacant_points().collect();
        let expected = engine_outputs(network, &game, &points).unwrap();
        for symmetry in Symmetry::all() {
            let turn = |point| symmetry.apply(point, game.variant().size());
            let moves = game.moves().iter().map(|played| turn(played.mv.point().unwrap()));
            let turned = Game::replay(game.variant(), &moves.map(Move::from).collect::<Vec<_>>());
            let points: Vec<_> = points.iter().copied().map(turn).collect();
            assert_eq!(engine_outputs(network, &turned.unwrap(), &points).unwrap(), expected);
        }
    }
}

#[test]
fn a_file_reads_back_and_a_damaged_one_is_refused() {
    for network in Family::ALL.map(wild_network) {
        let bytes = network.to_bytes();
        assert_eq!(Network::from_bytes(&bytes), Ok(network));
        for length in [0, 8, 9, bytes.len() - 32, bytes.len() - 1] {
            assert_eq!(Network::from_bytes(&bytes[..length]), Err(NetworkError));
        }
        for mark in [b"WUZINET1", b"WUZINET2", b"WUZINET4"] {
            assert_eq!(Network::from_bytes(&[mark, &bytes[8..]].concat()), Err(NetworkError));
        }
    }
}
