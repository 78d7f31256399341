mod common;

use common::{arranged, played, point, points};
use wuzi_rules::{
    Color::{self, Black, White},
    Direction, Game, MoveError, Point, Reason, Rule, Setup, SetupError, Variant, parse_moves,
};

fn winner_after(rule: Rule, own: &str, other: &str, color: Color, last: &str) -> Option<Color> {
    let [black, white] = if color == Black { [own, other] } else { [other, own] };
    let mut game = arranged(rule, black, white, color);
    game.play(point(last)).unwrap();
    game.outcome().and_then(|outcome| outcome.winner)
}

#[test]
fn six_in_a_row_means_what_each_rule_says() {
    for (rule, by_black, by_white) in [
        (Rule::Freestyle, Some(Black), Some(White)),
        (Rule::Standard, None, None),
        (Rule::Renju, Some(White), Some(White)),
        (Rule::Caro, None, None),
        (Rule::Caro6, Some(Black), Some(White)),
        (Rule::Connect6, Some(Black), Some(White)),
    ] {
        let winners =
            Color::ALL.map(|color| winner_after(rule, "e8 f8 g8 i8 j8", "d8 k8", color, "h8"));
        assert_eq!(winners, [by_black, by_white], "{rule}");
    }
}

#[test]
fn in_caro_only_stones_touching_both_ends_block() {
    for rule in [Rule::Caro, Rule::Caro6] {
        assert_eq!(winner_after(rule, "e8 f8 g8 i8", "d8 j8", Black, "h8"), None);
        assert_eq!(winner_after(rule, "e8 f8 g8 i8", "d8", Black, "h8"), Some(Black));
        assert_eq!(winner_after(rule, "e8 f8 g8 i8", "c8 j8", Black, "h8"), Some(Black));
        assert_eq!(winner_after(rule, "a8 b8 c8 d8", "f8", Black, "e8"), Some(Black));
    }
}

#[test]
fn every_line_of_the_smallest_and_largest_board_wins_once() {
    for rule in Rule::ALL {
        for size in [*rule.sizes().start(), *rule.sizes().end()] {
            let (variant, length) = (Variant::new(rule, size).unwrap(), rule.row_length());
            let starts =
                Game::new(variant).board().points().flat_map(|p| Direction::ALL.map(|d| (p, d)));
            let line = |(start, d): (Point, Direction)| {
                (0..length.into()).map(|n| start.step(d, n, size)).collect()
            };
            let lines: Vec<Vec<Point>> = starts.filter_map(line).collect();
            let fits = usize::from(size - length + 1);
            assert_eq!(lines.len(), 2 * fits * (usize::from(size) + fits));
            for line in lines {
                let stones = line[1..].iter().map(|&point| (point, Black)).collect();
                let mut game = Game::from_setup(variant, Setup::new(stones, Black)).unwrap();
                game.play(line[0]).unwrap();
                assert_eq!(game.outcome().unwrap().winning_line(), line);
                let spare = game.board().vacant_points().next().unwrap();
                assert_eq!(game.play(spare), Err(MoveError::GameOver));
            }
        }
    }
}

#[test]
fn sizes_must_hold_a_winning_row() {
    assert!(Variant::new(Rule::Four, 5).is_ok() && Variant::new(Rule::Connect6, 6).is_ok());
    for (rule, size) in [(Rule::Connect6, 5), (Rule::Four, 4), (Rule::Freestyle, 23)] {
        assert!(Variant::new(rule, size).is_err());
    }
}

#[test]
fn a_refused_move_gives_its_cause_and_changes_nothing() {
    let mut game = played(Rule::Freestyle, 15, "h8");
    let before = game.clone();
    assert_eq!(game.play_as(White, point("h8")), Err(MoveError::Occupied(point("h8"))));
    assert_eq!(game.play_as(White, point("p1")), Err(MoveError::OffBoard(point("p1"))));
    assert_eq!(game.play_as(White, point("a16")), Err(MoveError::OffBoard(point("a16"))));
    assert_eq!(game.play_as(Black, point("a1")), Err(MoveError::OutOfTurn(White)));
    assert_eq!(game, before);
}

#[test]
fn connect6_opens_with_one_stone_and_then_has_two_a_turn() {
    let mut game = Game::new(Variant::usual(Rule::Connect6));
    let turns = [(Black, 1), (White, 2), (White, 1), (Black, 2), (Black, 1), (White, 2)];
    for (index, (turn, stone)) in turns.into_iter().zip(points("j10 a1 a2 k10 l10 a3")).enumerate()
    {
        assert_eq!((game.to_move(), game.stones_left()), turn);
        assert_eq!(Rule::Connect6.color_of_move(index), turn.0);
        game.play(stone).unwrap();
    }
    game.undo();
    assert_eq!((game.to_move(), game.stones_left(), game.last_turn().len()), (White, 2, 2));
}

#[test]
fn in_connect6_the_first_stone_of_a_turn_can_win_and_so_can_seven() {
    let mut game = arranged(Rule::Connect6, "e8 f8 g8 i8 j8 k8", "", Black);
    assert_eq!(game.stones_left(), 2);
    game.play(point("h8")).unwrap();
    assert_eq!(game.outcome().unwrap().winning_line().len(), 7);
    assert_eq!(game.play(point("a1")), Err(MoveError::GameOver));
}

#[test]
fn a_full_board_is_a_draw() {
    let moves = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    let outcome = played(Rule::Freestyle, 5, moves).outcome().cloned().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (None, Reason::FullBoard));
}

#[test]
fn a_declared_result_can_be_withdrawn_and_a_played_one_cannot() {
    let mut game = played(Rule::Four, 9, "e5 a1 f5 a2 g5 a3");
    game.resign(White).unwrap();
    assert_eq!(game.agree_draw(), Err(MoveError::GameOver));
    assert_eq!(game.reopen().unwrap().to_string(), "Black wins by resignation");
    game.lose_on_time(Black).unwrap();
    assert_eq!(game.reopen().unwrap().to_string(), "White wins on time");
    game.agree_draw().unwrap();
    assert_eq!(game.reopen().unwrap().to_string(), "Drawn by agreement");
    game.play(point("h5")).unwrap();
    assert_eq!((game.reopen(), game.outcome().unwrap().winner), (None, Some(Black)));
}

#[test]
fn a_setup_states_its_turn_and_is_checked() {
    assert_eq!(arranged(Rule::Freestyle, "", "a1 a2 a3", White).to_move(), White);
    let start = |names| {
        let stones = points(names).into_iter().map(|point| (point, Black)).collect();
        Game::from_setup(Variant::default(), Setup::new(stones, White)).unwrap_err()
    };
    assert_eq!(start("a1 a1"), SetupError::Occupied(point("a1")));
    assert_eq!(start("z1"), SetupError::OffBoard(point("z1")));
    assert!(matches!(start("a1 a2 a3 a4 a5"), SetupError::AlreadyWon { color: Black, .. }));
}

#[test]
fn moves_are_read_joined_or_apart() {
    let expected = parse_moves("h8 i10 pass p4").unwrap();
    assert_eq!(expected.len(), 4);
    for text in ["h8i10passp4", " H8,I10, PASS\tP4\r"] {
        assert_eq!(parse_moves(text).unwrap(), expected);
    }
    for bad in ["h0", "8h", "h", "h999", "h-1", "黑8", "h8é", "h+8"] {
        assert_eq!(parse_moves(&format!("a1 {bad}")).unwrap_err().number, 2, "{bad}");
    }
}
