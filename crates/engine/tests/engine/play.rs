//! Choosing moves.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use wuzi_engine::{
    Clock, Control, Engine, GameClock, Level, Options, Request, Score, SearchLimits, Stop,
    ThinkError, Thought,
};
use wuzi_rules::{Color, Game, Point, Rule, Variant};

use super::{arranged, engine, played, points};

fn within(nodes: u64) -> Request {
    Request {
        limits: SearchLimits { nodes: Some(nodes), ..SearchLimits::default() },
        ..Request::default()
    }
}

fn think(game: &Game, request: &Request) -> Thought {
    engine().think(game, request, Control::new(&Duration::ZERO)).unwrap()
}

/// Plays to the end at the table, which refuses anything illegal or forbidden.
fn play_out(variant: Variant, request: &Request) -> Game {
    let (mut game, mut engine) = (Game::new(variant), engine());
    while game.outcome().is_none() {
        let mover = game.to_move();
        for point in engine.think(&game, request, Control::new(&Duration::ZERO)).unwrap().moves {
            game.play_as(mover, point).unwrap();
        }
        assert!(game.outcome().is_some() || game.to_move() != mover, "half a turn");
    }
    game
}

const MIDDLE_GAME: &str = "f5 h8 h5 h9 j6 d3 i9 i5 g8 g10";

#[test]
fn it_finishes_legal_games_of_every_variant_size_and_level() {
    let mut levels = Level::all().collect::<Vec<_>>().into_iter().cycle();
    for rule in Rule::ALL {
        for (size, level) in rule.sizes().zip(&mut levels) {
            let request = Request { level, seed: Some(size.into()), ..within(300) };
            let game = play_out(Variant::new(rule, size).unwrap(), &request);
            assert!(game.outcome().unwrap().reason.follows_from_moves());
        }
    }
}

#[test]
fn every_level_takes_a_five_that_was_left_open() {
    let game = played(Rule::Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    for level in Level::all() {
        assert_eq!(
            think(&game, &Request { level, ..within(50_000) }).moves,
            points("e7"),
            "level {level}"
        );
    }
}

#[test]
fn it_answers_at_once_when_the_only_block_is_forbidden() {
    let game = played(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1");
    for level in Level::all() {
        let thought = think(&game, &Request { level, ..Request::default() });
        assert_eq!(game.check(thought.moves[0].into()), Ok(()));
        assert!(thought.nodes < 2000);
    }
    assert_eq!(think(&game, &Request::default()).score, Score::Loss(2));
}

#[test]
fn a_five_and_an_only_block_are_played_at_once() {
    let block = think(&played(Rule::Freestyle, "h8 g8 i8 a1 j8 a15 k8"), &within(u64::MAX / 200));
    assert!(block.moves == points("l8") && block.nodes < 5000, "{block:?}");
    let five = think(&played(Rule::Freestyle, "h8 g8 i8 a1 j8 a15 k8 o1"), &Request::default());
    assert_eq!((five.moves, five.score, five.nodes), (points("l8"), Score::Win(1), 0));
}

#[test]
fn spare_time_is_spent_on_an_only_block_if_that_is_asked_for() {
    let game = played(Rule::Freestyle, "a1 h8 a2 m13 a3 m3 a4");
    let nodes = |spends| {
        let mut engine = engine();
        engine.set_spends_spare_time(spends);
        let thought = engine.think(&game, &within(20_000), Control::new(&Duration::ZERO)).unwrap();
        assert_eq!(thought.moves, points("a5"));
        thought.nodes
    };
    assert!(nodes(false) < 5_000);
    assert!(nodes(true) >= 20_000);
}

#[test]
fn six_in_a_row_is_searched_as_each_rule_says() {
    let six = |rule| think(&arranged(rule, "e8 f8 g8 i8 j8", "d8 k8", Color::Black), &within(5000));
    for rule in [Rule::Freestyle, Rule::Caro6, Rule::Connect6] {
        assert_eq!((six(rule).moves, six(rule).score), (points("h8"), Score::Win(1)), "{rule}");
    }
    for rule in [Rule::Standard, Rule::Renju, Rule::Caro] {
        assert_ne!(six(rule).score, Score::Win(1), "{rule}");
    }
    assert_ne!(six(Rule::Renju).moves, points("h8"));
}

#[test]
fn a_four_three_whose_three_runs_into_an_overline_is_no_quick_win() {
    let score = |rule| {
        think(&arranged(rule, "h5 h6 h7 g8 i8 d8 l8", "h4", Color::Black), &within(20_000)).score
    };
    assert_eq!(score(Rule::Freestyle), Score::Win(5));
    for rule in [Rule::Standard, Rule::Renju] {
        assert!(!matches!(score(rule), Score::Win(..=5)), "{rule}");
    }
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    let game = arranged(Rule::Renju, "h8 f6 f7 h7 g2", "g3 g4 g5", Color::White);
    let thought = think(&game, &within(20_000));
    assert_eq!((thought.moves, thought.score), (points("g6"), Score::Win(3)));
}

#[test]
fn connect6_blocks_both_ends_of_a_four() {
    let mut game = arranged(Rule::Connect6, "h8 i8 j8 k8", "a1 a19 s1", Color::White);
    think(&game, &within(5000)).moves.into_iter().for_each(|point| game.play(point).unwrap());
    assert!(!matches!(think(&game, &within(5000)).score, Score::Win(..=2)));
}

#[test]
fn play_varies_with_the_seed_and_repeats_with_it() {
    for level in [Level::WEAKEST, Level::new(4).unwrap(), Level::STRONGEST] {
        let game = |seed| {
            let request = Request { level, seed: Some(seed), ..within(1000) };
            play_out(Variant::new(Rule::Freestyle, 9).unwrap(), &request).moves().to_vec()
        };
        assert_eq!(game(1), game(1));
        assert!((0..5).map(game).collect::<HashSet<_>>().len() >= 4, "level {level}");
    }
}

#[test]
fn several_lines_are_distinct_and_sorted_and_exclusions_hold() {
    let game = played(Rule::Freestyle, MIDDLE_GAME);
    let lines = think(&game, &Request { lines: 4, ..within(30_000) }).lines;
    let firsts: HashSet<Point> = lines.iter().map(|line| line.stones[0]).collect();
    assert_eq!(firsts.len(), 4);
    assert!(lines.is_sorted_by(|a, b| a.score.win_rate() >= b.score.win_rate()));
    let excluded = firsts.iter().copied().collect();
    assert!(!firsts.contains(&think(&game, &Request { excluded, ..within(5000) }).moves[0]));
    let everything = Request { excluded: game.board().points().collect(), ..within(5000) };
    assert_eq!(
        engine().think(&game, &everything, Control::new(&Duration::ZERO)),
        Err(ThinkError::AllExcluded)
    );
}

#[test]
fn an_unlimited_search_ends_when_stopped_on_any_number_of_threads() {
    for threads in [1, 3] {
        let (game, stop) = (played(Rule::Renju, MIDDLE_GAME), Stop::default());
        let mut on_depth = |thought: &Thought| {
            if thought.depth >= 5 {
                stop.request();
            }
        };
        let control =
            Control::new(&Duration::ZERO).with_stop(stop.clone()).with_progress(&mut on_depth);
        let mut engine = Engine::new(Options { threads, ..Options::default() });
        let thought = engine.think(&game, &Request::default(), control).unwrap();
        assert!(thought.depth >= 5 && game.check(thought.moves[0].into()).is_ok());
    }
}

#[test]
fn threads_report_ever_deeper_and_end_at_the_depth_asked_for() {
    for (threads, depth, lines) in [(2, 1, 1), (2, 2, 1), (2, 7, 1), (3, 8, 3), (8, 7, 2)] {
        let limits = SearchLimits { depth: Some(depth), ..SearchLimits::default() };
        let request = Request { limits, lines, ..Request::default() };
        let mut depths = Vec::new();
        let mut note = |thought: &Thought| depths.push(thought.depth);
        let control = Control::new(&Duration::ZERO).with_progress(&mut note);
        let mut engine = Engine::new(Options { threads, ..Options::default() });
        let thought =
            engine.think(&played(Rule::Freestyle, "h8 i9 k6"), &request, control).unwrap();
        assert_eq!((thought.depth, depths.last()), (depth, Some(&depth)), "{threads} threads");
        assert!(depths.is_sorted_by(|earlier, later| earlier < later), "{depths:?}");
        let moves: HashSet<_> = thought.lines.iter().map(|line| line.stones[0]).collect();
        assert_eq!(moves.len(), lines);
    }
}

#[test]
fn threads_that_are_cut_short_have_reported_their_deepest_finished_search() {
    for nodes in (1..=20).map(|step| 1500 * step) {
        let mut reported = 0;
        let mut note = |thought: &Thought| reported = thought.depth;
        let control = Control::new(&Duration::ZERO).with_progress(&mut note);
        let mut engine = Engine::new(Options { hash_bytes: 1 << 20, threads: 2 });
        let thought = engine.think(&played(Rule::Freestyle, "h8 i9 k6"), &within(nodes), control);
        assert_eq!(thought.unwrap().depth, reported, "{nodes} nodes");
    }
}

#[test]
fn threads_agree_with_one_on_a_forced_win_and_end_by_themselves() {
    let game = arranged(Rule::Freestyle, "h8 i8 j9 j10", "a1 a8 o1 o15", Color::Black);
    let scores = [1, 2, 4].map(|threads| {
        let mut engine = Engine::new(Options { threads, ..Options::default() });
        engine.think(&game, &Request::default(), Control::new(&Duration::ZERO)).unwrap().score
    });
    assert_eq!(scores, [Score::Win(5); 3]);
}

/// A millisecond passes each time it is read.
#[derive(Default)]
struct TickingClock(AtomicU64);

impl Clock for TickingClock {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.0.fetch_add(1, Ordering::Relaxed))
    }
}

#[test]
fn it_keeps_to_the_clock_that_it_is_handed() {
    let spent = |limits| {
        let request = Request { limits, ..Request::default() };
        let game = played(Rule::Freestyle, MIDDLE_GAME);
        engine()
            .think(&game, &request, Control::new(&TickingClock::default()))
            .unwrap()
            .elapsed
            .as_millis()
    };
    assert!((50..55).contains(&spent(SearchLimits {
        time: Some(Duration::from_millis(50)),
        ..SearchLimits::default()
    })));
    let game_clock =
        Some(GameClock { remaining: Duration::from_secs(1), increment: Duration::ZERO });
    assert!((20..205).contains(&spent(SearchLimits { game_clock, ..SearchLimits::default() })));
    assert!(spent(SearchLimits { time: Some(Duration::ZERO), ..SearchLimits::default() }) < 5);
}

#[test]
fn the_shallowest_search_turns_an_open_three_into_a_win() {
    let mut request = Request::default();
    request.limits.depth = Some(1);
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
        for three in ["h8 h9 h10", "h8 i9 j10", "f8 g8 i8", "c2 d2 e2"] {
            for others in ["", "k4 l5", "e12 f12 e11"] {
                let white = format!("{three} {others}");
                let thought = think(&arranged(rule, "a1 a15 o15", &white, Color::White), &request);
                assert_eq!(thought.score, Score::Win(3), "{rule}: {white}");
            }
        }
    }
}
