use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use wuzi_rules::{Game, Move, Point, Rule, Symmetry, Variant, parse_moves};

/// Games on boards small enough for rows and fouls to be common.
fn games() -> impl Strategy<Value = Game> {
    (select(&Rule::ALL[..]), 6..=9_u8, prop::collection::vec(any::<u16>(), 0..90)).prop_map(
        |(rule, size, picks)| {
            let mut game = Game::new(Variant::new(rule, size).unwrap());
            for pick in picks {
                let options: Vec<Move> =
                    game.board().vacant_points().map(Move::Place).chain([Move::Pass]).collect();
                game.play(options[usize::from(pick) % options.len()]).ok();
            }
            game
        },
    )
}

fn moves_of(game: &Game) -> Vec<Move> {
    game.moves().iter().map(|played| played.mv).collect()
}

fn sorted(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut points: Vec<Point> = points.collect();
    points.sort();
    points
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undo_equals_replay(mut game in games()) {
        while game.undo().is_some() {
            prop_assert_eq!(&game, &Game::replay(game.variant(), &moves_of(&game)).unwrap());
        }
    }

    #[test]
    fn verdicts_survive_the_eight_symmetries(game in games()) {
        let verdict = |game: &Game| game.outcome().map(|outcome| (outcome.winner, outcome.reason.name()));
        for symmetry in Symmetry::all() {
            let map = |point| symmetry.apply(point, game.variant().size());
            let moves: Vec<Move> = moves_of(&game).iter().map(|mv| mv.point().map_or(Move::Pass, |p| map(p).into())).collect();
            let image = Game::replay(game.variant(), &moves).unwrap();
            prop_assert_eq!(verdict(&image), verdict(&game));
            prop_assert_eq!(
                sorted(image.forbidden_points().iter().map(|foul| foul.point)),
                sorted(game.forbidden_points().iter().map(|foul| map(foul.point)))
            );
        }
    }

    #[test]
    fn written_moves_read_back(game in games()) {
        let text: String = moves_of(&game).iter().map(Move::to_string).collect();
        prop_assert_eq!(parse_moves(&text).unwrap(), moves_of(&game));
    }
}
