//! Reviews of games whose errors are known, and what must hold of every review.

use std::time::Duration;

use wuzi_engine::{
    Control, Engine, Level, Limits, Options, Request, Stop,
    review::{
        Chance, Gain, Grade, Judgement, Remark, ReviewedTurn, Reviewer, Target, judge_attempt,
    },
};
use wuzi_rules::{Color, Game, MoveError, Point, Rule, Setup, Variant, parse_moves};

/// White ignores an open three with move 6.
const IGNORED_THREE: &str = "h8 h9 i8 i9 j8 a1 k8 g8 l8";
/// Black passes over an open four with move 7.
const MISSED_FOUR: &str = "h8 h9 i8 i9 j8 a1 o15 g8";

fn points(names: &str) -> Vec<Point> {
    parse_moves(names).unwrap().into_iter().filter_map(|mv| mv.point()).collect()
}

fn played(rule: Rule, moves: &str) -> Game {
    Game::replay(Variant::usual(rule), &parse_moves(moves).unwrap()).unwrap()
}

/// Set-up stones with Black to move, and then `moves`.
fn arranged(rule: Rule, [black, white]: [&str; 2], moves: &str) -> Game {
    let colored = |names, color| points(names).into_iter().map(move |point| (point, color));
    let stones = colored(black, Color::Black).chain(colored(white, Color::White)).collect();
    let mut game =
        Game::from_setup(Variant::usual(rule), Setup::new(stones, Color::Black)).unwrap();
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

fn review(game: &Game) -> Vec<ReviewedTurn> {
    let mut reviewer = Reviewer::new(game);
    while reviewer.next_turn(&Stop::default()).is_some() {}
    reviewer.finish()
}

fn before(game: &Game, turn: &ReviewedTurn) -> Game {
    let mut game = game.clone();
    while game.moves().len() >= turn.number {
        game.undo();
    }
    game
}

fn attempt(game: &Game, turn: &ReviewedTurn, stones: &str) -> Result<Option<Judgement>, MoveError> {
    let line = turn.advice.as_ref().unwrap().line.iter().map(|&(point, _)| point).collect();
    let target = Target { chance: turn.before, line };
    judge_attempt(&before(game, turn), &points(stones), &target, &Stop::default())
}

#[test]
fn an_ignored_three_is_the_losing_move_and_can_be_tried_again() {
    let game = played(Rule::Freestyle, IGNORED_THREE);
    let turns = review(&game);
    let loser = &turns[5];
    assert_eq!((loser.grade, loser.after), (Grade::LosingMove, Chance::LOST));
    let sentence = loser.sentence(Rule::Freestyle);
    assert!(sentence.starts_with("This left the open three h8-j8 unanswered; "), "{sentence}");
    assert_eq!(
        turns[6].sentence(Rule::Freestyle),
        "This forces a win in 2 moves, making the open four h8-k8."
    );
    assert_eq!(turns[7].grade, Grade::Lost);
    assert_eq!(turns[8].sentence(Rule::Freestyle), "This completes the row h8-l8.");

    let block = loser.advice.as_ref().unwrap().stones[0].to_string();
    assert!(["g8", "k8"].contains(&block.as_str()));
    assert!(!attempt(&game, loser, &block).unwrap().unwrap().grade.is_error());
    let failed = attempt(&game, loser, "j9").unwrap().unwrap();
    assert!(failed.grade.is_error() && matches!(failed.remark, Remark::Ignores { .. }));
    assert_eq!(attempt(&game, loser, "h8"), Err(MoveError::Occupied(points("h8")[0])));
    assert_eq!(attempt(&game, loser, "g8 k8"), Err(MoveError::OutOfTurn(Color::Black)));
}

#[test]
fn a_missed_win_is_solved_by_any_winning_move() {
    let game = played(Rule::Freestyle, MISSED_FOUR);
    let missed = &review(&game)[6];
    assert_eq!((missed.grade, missed.before), (Grade::MissedWin, Chance::WON));
    assert_eq!(missed.advice.as_ref().unwrap().gain, Gain::Wins { turns: 2 });
    for point in ["g8", "k8"] {
        let judgement = attempt(&game, missed, point).unwrap().unwrap();
        assert_eq!((judgement.grade, judgement.chance), (Grade::Best, Chance::WON));
    }
    assert_eq!(attempt(&game, missed, "o14").unwrap().unwrap().grade, Grade::MissedWin);
}

#[test]
fn a_win_that_is_only_put_off_is_not_missed() {
    let turns = review(&arranged(Rule::Freestyle, ["h8 i8 j8 k8", "a1 a3"], "o1"));
    assert_eq!((turns[0].grade, &turns[0].remark), (Grade::Inaccuracy, &Remark::DelaysWin));
}

#[test]
fn the_one_block_that_holds_is_the_only_defence_and_a_four_is_merely_forced() {
    // Blocking at k8 or inside leaves g8, where White makes a four and a three.
    let stones = ["h9 i7 j10 k10", "h8 i8 j8 g9 g10"];
    assert_eq!(review(&arranged(Rule::Freestyle, stones, "g8"))[0].grade, Grade::OnlyDefence);
    let wrong = &review(&arranged(Rule::Freestyle, stones, "k8"))[0];
    let advice = wrong.advice.as_ref().unwrap();
    assert_eq!((advice.gain, &advice.stones), (Gain::OnlyHolds, &points("g8")));
    assert!(matches!(wrong.remark, Remark::AllowsWin { .. }));

    let block = &review(&arranged(Rule::Freestyle, ["g8", "h8 i8 j8 k8"], "l8"))[0];
    assert_eq!(block.grade, Grade::Forced);
    assert_eq!(block.sentence(Rule::Freestyle), "This blocks the four h8-k8.");
}

#[test]
fn renju_traps_fouls_and_passes_are_explained() {
    // b5 would make six, so Black can never block White's column there.
    let stones = ["a5 c5 d5 e5 f5 b1", "g5 b2 b3 b4 e7"];
    let trapped = &review(&arranged(Rule::Renju, stones, "a15"))[0];
    let trap = Some(points("b5")[0]);
    assert!(
        matches!(trapped.remark, Remark::AllowsWin { trap: at, .. } if at == trap),
        "{trapped:?}"
    );

    let game = arranged(Rule::Renju, stones, "b5");
    let foul = &review(&game)[0];
    assert!(foul.grade == Grade::LosingMove && matches!(foul.remark, Remark::Foul { .. }));
    assert!(matches!(attempt(&game, foul, "b5"), Err(MoveError::Forbidden(_))));

    let passed = &review(&played(Rule::Renju, "h8 h9 i8 i9 j8 pass"))[5];
    assert!(passed.grade == Grade::LosingMove && matches!(passed.remark, Remark::Ignores { .. }));
}

#[test]
fn connect6_is_judged_by_whole_turns() {
    let game = played(Rule::Connect6, "j10 j11 k11 k10 l10 l11 a1 m10 a19 n10 s1 i10 h10");
    let turns = review(&game);
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn.number)), [1, 2, 4, 6, 8, 10, 12]);
    let loser = &turns[5];
    assert_eq!(loser.grade, Grade::LosingMove);
    assert!(loser.sentence(Rule::Connect6).starts_with("This left the threat j10-m10 unanswered"));
    assert_eq!(attempt(&game, loser, "n10"), Ok(None));
    let advised = &loser.advice.as_ref().unwrap().stones;
    let reversed = format!("{} {}", advised[1], advised[0]);
    assert!(!attempt(&game, loser, &reversed).unwrap().unwrap().grade.is_error());
}

#[test]
fn a_declared_result_changes_nothing_and_a_stopped_turn_is_not_reported() {
    let mut game = played(Rule::Freestyle, "h8 i9");
    let unfinished = review(&game);
    game.resign(Color::Black).unwrap();
    assert_eq!(review(&game), unfinished);
    assert_eq!(review(&played(Rule::Freestyle, "")), []);

    let (mut reviewer, stop) = (Reviewer::new(&game), Stop::default());
    stop.request();
    assert_eq!((reviewer.next_turn(&stop), reviewer.turns_left()), (None, 2));
}

fn weak_game(variant: Variant) -> Game {
    let (mut game, mut engine) = (Game::new(variant), Engine::new(Options::default()));
    let limits = Limits { nodes: Some(2000), ..Limits::default() };
    let request =
        Request { level: Level::new(2).unwrap(), limits, seed: Some(3), ..Request::default() };
    while game.moves().len() < 16
        && let Ok(thought) = engine.think(&game, &request, Control::new(&Duration::ZERO))
    {
        thought.moves.into_iter().for_each(|point| game.play(point).unwrap());
    }
    game
}

#[test]
fn in_every_variant_errors_have_legal_advice_and_proofs_end_in_a_win() {
    let mut errors = 0;
    for rule in Rule::ALL {
        let game = weak_game(Variant::new(rule, if rule == Rule::Four { 5 } else { 13 }).unwrap());
        let turns = review(&game);
        assert_eq!(turns.iter().map(|turn| turn.moves.len()).sum::<usize>(), game.moves().len());
        assert!(turns.iter().filter(|turn| turn.grade == Grade::LosingMove).count() <= 1);
        for pair in turns.windows(2) {
            assert_eq!(pair[0].after, pair[1].before.opposite(), "{rule}: {pair:?}");
        }
        for turn in &turns {
            assert!(turn.before >= turn.after, "{rule}: {turn:?}");
            if !turn.grade.is_error() {
                continue;
            }
            errors += 1;
            let mut better = before(&game, turn);
            for &(point, color) in &turn.advice.as_ref().unwrap().line {
                better.play_as(color, point).unwrap();
            }
            if turn.before == Chance::WON {
                assert_eq!(better.outcome().unwrap().winner, Some(turn.color), "{rule}: {turn:?}");
            }
        }
    }
    assert!(errors >= Rule::ALL.len(), "weak play made only {errors} errors");
}
