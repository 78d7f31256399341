use fastrand::Rng;
use fearless_simd::Level;
use wuzi_rules::{Game, Move, Rule, Symmetry};

use super::{
    Accumulator, Network, NetworkError,
    windows::{BARE_WINDOWS, OURS, THEIRS, WINDOWS, each_window},
};
use crate::{
    board::{
        Board,
        tests::{board_of, random_positions},
    },
    training::network::engine_outputs,
};

const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::Caro6];

fn outputs(accumulator: &mut Accumulator, board: &Board) -> (i32, Vec<i32>) {
    let mut scores = Vec::new();
    accumulator.score_moves(board, *board.vacant(), |_, score| scores.push(score));
    (accumulator.evaluate(board), scores)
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
fn wild_network() -> Network {
    let mut rng = Rng::with_seed(1);
    Network::from_fn(|_| std::array::from_fn(|_| rng.i16(..) >> rng.u32(..16)))
}

#[test]
fn the_windows_without_stones_come_first() {
    let is_bare = |halves: [&[u8]; 2]| !halves.concat().iter().any(|&c| c == OURS || c == THEIRS);
    assert!(each_window().map(is_bare).eq((0..WINDOWS).map(|number| number < BARE_WINDOWS)));
}

#[test]
fn following_a_wandering_search_equals_starting_afresh() {
    for (network, rule) in [Network::built_in(), wild_network()].iter().cycle().zip(RULES.repeat(2))
    {
        let (model, mut rng) = (network.model(rule).unwrap(), Rng::with_seed(2));
        for game in random_positions(rule, &[5, 15, 22], 3).iter().step_by(20) {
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
fn every_set_of_instructions_gives_the_same_integers() {
    for network in [Network::built_in(), wild_network()] {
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
    let network = Network::built_in();
    for game in RULES.into_iter().flat_map(|rule| random_positions(rule, &[15], 1)).step_by(7) {
        let points: Vec<_> = game.board().vacant_points().collect();
        let expected = engine_outputs(&network, &game, &points).unwrap();
        for symmetry in Symmetry::all() {
            let turn = |point| symmetry.apply(point, 15);
            let moves = game.moves().iter().map(|played| turn(played.mv.point().unwrap()));
            let turned = Game::replay(game.variant(), &moves.map(Move::from).collect::<Vec<_>>());
            let points: Vec<_> = points.iter().copied().map(turn).collect();
            assert_eq!(engine_outputs(&network, &turned.unwrap(), &points).unwrap(), expected);
        }
    }
}

#[test]
fn a_file_reads_back_and_a_damaged_one_is_refused() {
    let (network, bytes) = (wild_network(), wild_network().to_bytes());
    assert_eq!(Network::from_bytes(&bytes), Ok(network));
    assert_eq!(Network::from_bytes(&bytes[..bytes.len() - 2]), Err(NetworkError));
    assert_eq!(Network::from_bytes(&[b"WUZINET2", &bytes[8..]].concat()), Err(NetworkError));
}
