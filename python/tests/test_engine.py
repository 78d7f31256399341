import _thread
import signal
import threading

import numpy as np
import pytest

import wuzi
from wuzi import Engine, Game

THREE = "h8 a1 i8 a3 j8 a5"


def test_analysis_has_lines_best_first():
    thought = Engine().best(Game(moves="h8 i9 j10"), nodes=5000, lines=3)
    rates = [line.win_rate for line in thought.lines]
    assert (len(rates), rates) == (3, sorted(rates, reverse=True))
    assert thought.moves == thought.lines[0].moves[:1]
    assert len(Engine().best(Game("connect6", moves="j10"), nodes=500).moves) == 2


def test_the_solver_s_line_wins():
    game = Game(moves=THREE)
    solution = Engine().solve(game, nodes=10_000)
    assert solution.verdict == "win"
    assert Game(moves=game.moves + solution.moves).result == "black"


def test_a_review_names_the_losing_move():
    turns = wuzi.review(Game(moves="h8 h9 i8 i7 j8 a1 k8 g8 l8"))
    (lost,) = (turn for turn in turns if turn.grade == "losing_move")
    assert (lost.number, lost.color, lost.moves, lost.after) == (6, "white", ["a1"], 0)
    assert "open three" in lost.text
    assert lost.better[0] in ["g8", "k8"]


def test_labels_favour_the_winning_moves():
    game = Game(moves=THREE)
    value, searched = Engine().label(game)
    assert value == 1
    for policy in [searched, Engine.policy(game)]:
        assert game.point(policy.argmax()) in ["g8", "k8"]
        assert np.isclose(policy.sum(), 1)
        assert not policy[~game.legal_mask()].any()


@pytest.mark.parametrize("limit", [{"nodes": 0}, {"seconds": -1}, {"level": 11}, {"lines": 0}])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        Engine().best(Game(), **limit)


def test_a_finished_game_and_a_missing_network_are_refused():
    with pytest.raises(ValueError, match="the game is over"):
        Engine().best(Game("four", moves="a1 b1 a2 b2 a3 b3 a4"))
    with pytest.raises(FileNotFoundError):
        Engine(network="missing.network")


@pytest.mark.parametrize(
    "endless",
    [
        lambda engine: engine.best(Game(moves="h8 i9 j10"), seconds=1e6),
        lambda _: wuzi.selfplay(10**9, nodes=100),
        lambda _: wuzi.match(9, 9, games=10**9),
    ],
)
def test_long_work_lets_another_thread_run_and_interrupt_it(endless):
    # A job that a script starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    engine = Engine()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        endless(engine)
    assert engine.best(Game(moves=THREE), nodes=1000).win_rate == 1
