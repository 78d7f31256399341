use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use wuzi_rules::{Act, Game, Move, Point};

use super::*;

const SIZE: u8 = 6;

fn command() -> impl Strategy<Value = Command> {
    prop_oneof![
        20 => (0..SIZE, 0..SIZE).prop_map(|(col, row)| Command::Play(vec![Point::new(col, row).into()])),
        4 => select(&Color::ALL).prop_map(|color| Command::Negotiate(vec![Act::Take(color)])),
        1 => Just(Command::Negotiate(vec![Act::Branch])),
        6 => select(vec![Command::Undo, Command::Redo]),
        2 => select(vec![Command::Resign, Command::Draw, Command::Play(vec![Move::Pass])]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 128, ..Default::default() })]

    #[test]
    fn any_commands_leave_a_state_that_replays_and_survives_storage(
        rule in select(&Rule::ALL),
        seats in select(&[PEOPLE, AS_BLACK, AS_WHITE]),
        protocol in select(&[None, Some(Protocol::SwapFirst), Some(Protocol::Swap2)]),
        steps in prop::collection::vec((command(), 0..6_u64), 0..80),
    ) {
        let variant = Variant::new(rule, SIZE).unwrap();
        let protocol = protocol.filter(|protocol| protocol.suits(variant).is_ok());
        let untimed = Settings { protocol, ..Settings::untimed(variant, seats) };
        let mut sitting = Sitting::with(Settings { time_control: Some(total(30, 1)), ..untimed });
        for (command, seconds) in steps {
            let allowed = sitting.wait(seconds).table.allowed(Actor::Screen);
            let promised = match command {
                Command::Undo => Some(allowed.undo),
                Command::Redo => Some(allowed.redo),
                Command::Resign => Some(allowed.resign),
                Command::Draw => Some(allowed.draw),
                _ => None,
            };
            let actor = promised.map_or(sitting.actor_to_move(), |_| Actor::Screen);
            let accepted = sitting.send(actor, command).is_ok();
            prop_assert!(promised.is_none_or(|promised| promised == accepted));

            let saved = sitting.table.save(sitting.now);
            let mut game = sitting.table.game().clone();
            game.reopen();
            let moves = Vec::from_iter(game.moves().iter().map(|played| played.mv));
            prop_assert_eq!(game, Game::replay(variant, &moves).unwrap());
            let history = saved.clock.as_ref().unwrap().history.len();
            prop_assert_eq!(history, saved.done.len() + saved.undone.len() + 1);

            let restored = Table::restore(saved.clone(), sitting.now).unwrap();
            prop_assert_eq!(restored.game(), sitting.table.game());
            prop_assert_eq!(restored.deadline(), sitting.table.deadline());
            prop_assert_eq!(restored.save(sitting.now), saved);
        }
    }
}
