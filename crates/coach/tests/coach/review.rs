//! Reviews of games whose errors are known, and what must hold of every review.

use std::time::Duration;

use wuzi_coach::review::{
    Chance, Gain, Grade, Judgement, Remark, ReviewedTurn, Reviewer, Stone, Target, Task,
    judge_attempt,
};
use wuzi_engine::{Control, Engine, Level, Options, Request, SearchLimits, Stop};
use wuzi_rules::{Color, Game, MoveError, Point, Rule, Setup, Symmetry, Variant, parse_moves};

/// White ignores an open three with move 6.
const IGNORED_THREE: &str = "h8 h9 i8 i7 j8 a1 k8 g8 l8";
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
    let advice = turn.advice.as_ref().unwrap();
    let line = advice.line.iter().map(|stone| stone.point).collect();
    let played = turn.moves.iter().filter_map(|mv| mv.point()).collect();
    let task = Task { gain: advice.gain, played, chance: turn.after };
    let target = Target { chance: turn.before, line, task: Some(task) };
    judge_attempt(&before(game, turn), &points(stones), &target, &Stop::default())
}

fn judged(game: &Game, turn: &ReviewedTurn, stones: &str) -> Judgement {
    attempt(game, turn, stones).unwrap().unwrap()
}

fn losing_move(turns: &[ReviewedTurn]) -> &ReviewedTurn {
    turns.iter().find(|turn| turn.grade == Grade::LosingMove).unwrap()
}

#[test]
fn a_side_that_starts_far_behind_is_still_told_where_it_lost() {
    let game = played(Rule::Freestyle, "h8 g7 i6 h7 i8 i7 j7 f7 e7 g8 k8 j8 h5 g4 l9");
    let turns = review(&game);
    let loser = losing_move(&turns);
    // Move 8 wastes a four, and move 10 is the first that is proved to lose.
    assert!([8, 10].contains(&loser.number), "{loser:?}");
    assert!(loser.before < Chance(20) && loser.advice.is_some(), "{loser:?}");

    let oversight = &turns[11];
    assert!(oversight.grade.is_moment());
    let sentence = oversight.sentence(Rule::Freestyle);
    assert!(sentence.starts_with("This left the open three i6-k8 unanswered; "), "{sentence}");
    assert!(sentence.ends_with("lasts longer."), "{sentence}");
    for (point, lasts_longer) in [("h5", true), ("l9", true), ("a1", false)] {
        assert_eq!(judged(&game, oversight, point).solved, lasts_longer, "{point}");
    }
    // Nothing could be done about the open four.
    assert_eq!(turns[13].grade, Grade::Lost);
}

#[test]
fn white_is_not_written_off_after_the_first_stone_of_freestyle() {
    let reply = &review(&played(Rule::Freestyle, "h8 g7"))[1];
    assert!(reply.grade <= Grade::Good && reply.before > Chance(8), "{reply:?}");
}

#[test]
fn a_sound_opening_stone_is_not_blamed_for_the_game() {
    let moves = "h8 i7 g8 i8 i9 g7 h9 h7 f7 i10 j9 g9 k9 l9 k7 e6 k8 k10 j10 k11 j8 j7 h10 g11 l6";
    let turns = review(&played(Rule::Freestyle, moves));
    assert!(!turns[1].grade.is_error(), "{:?}", turns[1]);
    assert_eq!(losing_move(&turns).number, 16);
}

#[test]
fn a_loser_with_no_clear_error_is_shown_a_longer_defence() {
    let game = played(Rule::Standard, "h8 j6 g7 i9 f8 h6 g8 e8 f7 j8 e7 h7 g9 h10 g6 g5 g10");
    let turns = review(&game);
    let lesson = turns.iter().find(|turn| turn.color == Color::White && turn.grade.is_moment());
    let lesson = lesson.unwrap();
    assert_eq!(lesson.advice.as_ref().unwrap().gain, Gain::Resists);
    assert!(matches!(lesson.remark, Remark::AllowsWin { .. }), "{lesson:?}");
    assert!(!judged(&game, lesson, "a1").solved);
}

#[test]
fn the_simplest_cause_is_named_first() {
    let turns = review(&played(Rule::Freestyle, "h8 c3 i8 c4 j8 m13 a15 c5 k8 g8 o1 c6 o15 c7"));
    for (number, start) in [
        (6, "This left the open three h8-j8 unanswered; "),
        (12, "This left the four h8-k8 unanswered; l8 "),
        (13, "This missed a forced win; l8 wins at once."),
    ] {
        let (turn, sentence) = (&turns[number - 1], turns[number - 1].sentence(Rule::Freestyle));
        assert!(turn.grade.is_moment() && sentence.starts_with(start), "{sentence}");
    }
}

#[test]
fn an_attempt_is_judged_by_its_task() {
    let game = played(Rule::Freestyle, "h8 g9 h9 g8 i7 h10 g10 f11 j9 f12 f7 f13 e9 f10 k6 f9");
    let turns = review(&game);
    assert_eq!(turns[8].advice.as_ref().unwrap().gain, Gain::Holds);
    let holds = judged(&game, &turns[8], "f9");
    assert!(holds.solved && holds.grade.is_error(), "{holds:?}");
    assert!(!judged(&game, &turns[8], "a1").solved);

    let game = played(Rule::Freestyle, "h8 b2");
    let remote = &review(&game)[1];
    assert_eq!(remote.advice.as_ref().unwrap().gain, Gain::Improves);
    assert!(judged(&game, remote, "g7").solved && !judged(&game, remote, "a1").solved);
}

#[test]
fn mirror_images_of_a_move_get_one_verdict() {
    let game = played(Rule::Freestyle, "h8 b2");
    let turn = &review(&game)[1];
    let verdicts = |points: &str| {
        let all = points.split(' ').map(|point| judged(&game, turn, point));
        let mut all = Vec::from_iter(all.map(|j| (j.solved, j.repeats, j.grade, j.chance)));
        all.dedup();
        all
    };
    for twins in ["g7 g9 i7 i9", "h7 g8 h9 i8", "f7 g10 j9"] {
        assert_eq!(verdicts(twins).len(), 1, "{twins}");
    }
    let [(solved, repeats, _, chance)] = verdicts("b2 n2 n14")[..] else { panic!() };
    assert_eq!((solved, repeats, chance), (false, true, turn.after));
}

#[test]
fn mirror_images_of_a_game_get_one_review() {
    let moves = points("h8 g9 h9 g8 i7 h10 g10 f11");
    let summary = |symmetry: Symmetry, back: Symmetry| {
        let moves = Vec::from_iter(moves.iter().map(|&point| symmetry.apply(point, 15).into()));
        let turns = review(&Game::replay(Variant::default(), &moves).unwrap());
        let advised = |turn: &ReviewedTurn| Some(back.apply(turn.advice.as_ref()?.stones[0], 15));
        Vec::from_iter(turns.iter().map(|turn| (turn.grade, turn.after, advised(turn))))
    };
    let plain = summary(Symmetry::default(), Symmetry::default());
    assert!(plain.iter().any(|(.., advice)| advice.is_some()));
    assert_eq!(summary(Symmetry::CLOCKWISE, Symmetry::ANTICLOCKWISE), plain);
    assert_eq!(summary(Symmetry::LEFT_RIGHT, Symmetry::LEFT_RIGHT), plain);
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
    let limits = SearchLimits { nodes: Some(2000), ..SearchLimits::default() };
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
            // A second look may revise an estimate, but the two turns agree on what is proved.
            let (left, found) = (pair[0].after, pair[1].before.opposite());
            assert!(left == found || !(left.is_proved() || found.is_proved()), "{rule}: {pair:?}");
        }
        for turn in &turns {
            assert!(turn.before >= turn.after, "{rule}: {turn:?}");
            if !turn.grade.is_error() {
                continue;
            }
            errors += 1;
            let mut better = before(&game, turn);
            for &Stone { point, color } in &turn.advice.as_ref().unwrap().line {
                better.play_as(color, point).unwrap();
            }
            if turn.before == Chance::WON {
                assert_eq!(better.outcome().unwrap().winner, Some(turn.color), "{rule}: {turn:?}");
            }
        }
    }
    assert!(errors >= Rule::ALL.len(), "weak play made only {errors} errors");
}
