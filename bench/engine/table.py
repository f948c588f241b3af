"""Measures the engine on one thread, and prints the results as a Markdown table."""

import argparse
import resource
import subprocess
from collections.abc import Iterator
from pathlib import Path

import mcts

AYO = Path("target/release/ayo")
Row = tuple[str, str]


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.check_output(command, input=stdin, text=True)


def benchmark_positions(seed: int) -> str:
    """The solved vectors, and 150 positions from games in each relay rule set."""
    lines = Path("tests/vectors/solved.tsv").read_text().splitlines()[1:]
    for rules in ("ayo", "ayoayo"):
        lines += run(AYO, "positions", f"--rules={rules}", "--games=150", f"--seed={seed}").splitlines()
    rows = sorted((line.split("\t")[:2] for line in lines), key=lambda row: row[0])
    return "".join(f"{rules}\t{position}\n" for rules, position in rows)


def timed_solve(ayo: Path, positions: str, *options: str) -> tuple[str, float]:
    """What `ayo solve` prints, and its seconds of processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    solved = run(ayo, "solve", *options, stdin=positions)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return solved, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def solve_rows(options: argparse.Namespace) -> Iterator[Row]:
    solved, seconds = timed_solve(AYO, benchmark_positions(options.seed), "--nodes=50000000")
    yield "`ayo solve`", f"{seconds:.1f} s, {solved.count('unknown')} unknown"


def oware_rows(options: argparse.Namespace) -> Iterator[Row]:
    wins, draws, losses = mcts.match(AYO, 100, options.seed)
    yield "Oware against OpenSpiel's MCTS bot", f"{wins + draws / 2:g}% ({wins}–{draws}–{losses})"


PARTS = {"solve": solve_rows, "oware": oware_rows}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-engine", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="draws the positions and the games")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure only this part")
    options = parser.parse_args()
    rows = [row for part in options.only or PARTS for row in PARTS[part](options)]
    print("| Measure | Result |\n| --- | --- |")
    for measure, result in rows:
        print(f"| {measure} | {result} |")


if __name__ == "__main__":
    main()
