"""Oware's top level against OpenSpiel's MCTS bot, with OpenSpiel as the referee."""

import subprocess
import sys
from pathlib import Path

import pyspiel

MILLIS = 50
HOUSES = ("ABCDEF", "abcdef")


def play(ayo: Path, our_seat: int, seed: int) -> float:
    """Returns 1 if the top level wins, 0 for a draw and -1 if it loses."""
    game = pyspiel.load_game("oware")
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=2.0,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=MILLIS / 1000,
    )
    ours = [ayo, "move", "--rules=oware", "--level=perfect", f"--millis={MILLIS}", f"--seed={seed}"]
    state, moves = game.new_initial_state(), ""
    while not state.is_terminal():
        seat = state.current_player()
        if seat == our_seat:
            column = HOUSES[seat].index(subprocess.check_output([*ours, moves], text=True).strip())
        else:
            column = bot.step(state)
        state.apply_action_with_legality_check(column)
        moves += HOUSES[seat][column]
    return state.returns()[our_seat]


def match(ayo: Path, games: int, seed: int) -> tuple[int, int, int]:
    """The top level's wins, draws and losses. Starts alternate."""
    results: list[float] = []
    for number in range(games):
        results.append(play(ayo, number % 2, seed * games + number))
        print(f"Oware game {number + 1} of {games}: {results[-1]:+.0f}", file=sys.stderr)
    return results.count(1), results.count(0), results.count(-1)
