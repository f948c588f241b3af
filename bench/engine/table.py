"""Measures the engine on one thread, and prints the results as a Markdown table."""

import argparse
import gzip
import json
import math
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict, cast

import mcts

AYO = Path("target/release/ayo")
XTASK = Path("target/release/xtask")
# The baseline gives up on a position here, so that the benchmark ends. That can only flatter it.
BASELINE_NODES = 5_000_000
# Times on a clock suffer from other work on the machine, so the quickest round counts.
ROUNDS = 3
Row = tuple[str, str]


class WorkerRun(TypedDict):
    """What worker.js prints."""

    answers: list[list[str]]
    millis: list[float]
    seconds: float
    bytes: int


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.check_output(command, input=stdin, text=True)


def draw_positions(rules: str, games: int, seed: int) -> str:
    return run(AYO, "positions", f"--rules={rules}", f"--games={games}", f"--seed={seed}")


def benchmark_positions(seed: int) -> str:
    """The solved vectors, and 150 positions from games in each relay rule set."""
    lines = Path("tests/vectors/solved.tsv").read_text().splitlines()[1:]
    for rules in ("ayo", "ayoayo"):
        lines += draw_positions(rules, 150, seed).splitlines()
    rows = sorted((line.split("\t")[:2] for line in lines), key=lambda row: row[0])
    return "".join(f"{rules}\t{position}\n" for rules, position in rows)


def timed(*command: str | Path, stdin: str) -> tuple[str, float]:
    """What a command prints, and its seconds of processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = run(*command, stdin=stdin)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def values(solved: str) -> list[str]:
    return [line.split("\t")[2] for line in solved.splitlines()]


def unknown_rows(solved: str) -> int:
    return sum("unknown" in line for line in solved.splitlines())


def solve_rows(seed: int) -> Iterator[Row]:
    positions = benchmark_positions(seed)
    plain, plain_seconds = timed(XTASK, "baseline", f"--nodes={BASELINE_NODES}", stdin=positions)
    yield "The baseline", f"{plain_seconds:.0f} s, gave up on {unknown_rows(plain)}"
    for name, arguments in (("`ayo solve`", []), ("`ayo solve --no-book`", ["--no-book"])):
        solved, seconds = timed(AYO, "solve", *arguments, stdin=positions)
        for before, now in zip(values(plain), values(solved), strict=True):
            if before != now and "unknown" not in before + now:
                sys.exit(f"the baseline says {before} where {name} says {now}")
        speed = f"{plain_seconds / seconds:.0f} times the baseline's speed"
        yield name, f"{seconds:.1f} s, {unknown_rows(solved)} unknown, {speed}"


def percentile(millis: list[float], percent: int) -> float:
    return sorted(millis)[math.ceil(len(millis) * percent / 100) - 1]


def ask_worker(level: str, positions: str) -> WorkerRun:
    printed = run("node", "bench/engine/worker.js", level, stdin=positions)
    return cast(WorkerRun, json.loads(printed))


def worker_rows(seed: int) -> Iterator[Row]:
    positions = benchmark_positions(seed)
    native_runs: list[float] = []
    worker_runs: list[WorkerRun] = []
    for _ in range(ROUNDS):
        solved, seconds = timed(AYO, "solve", "--best", stdin=positions)
        worker = ask_worker("perfect", positions)
        if worker["answers"] == [line.split("\t")[2:4] for line in solved.splitlines()]:
            worker_runs.append(worker)
        else:
            print("Void round: the worker ran out of time, or chose other moves", file=sys.stderr)
        native_runs.append(seconds)
    if not worker_runs:
        sys.exit("the worker never proved the same moves as the command")
    millis = min((worker["millis"] for worker in worker_runs), key=sum)
    median, most, slowest = (percentile(millis, percent) for percent in (50, 99, 100))
    spread = f"median {median:.1f} ms, 99% within {most:.0f} ms, slowest {slowest:.0f} ms"
    yield "A proved best move in Chromium's worker", spread
    native, browser = min(native_runs), min(worker["seconds"] for worker in worker_runs)
    ratio = f"{browser / native:.2f} times ({browser:.2f} s and {native:.2f} s)"
    yield "The same search in the worker and natively", ratio
    yield "The worker's memory", f"{max(worker['bytes'] for worker in worker_runs) / 1e6:.0f} MB"
    files = Path("dist").glob("release-*/worker*")
    download = sum(len(gzip.compress(file.read_bytes())) for file in files)
    yield "The worker's download, book included", f"{download / 1e3:.0f} KB gzipped"


def wait_rows(seed: int) -> Iterator[Row]:
    """The longest waits apart from the solver's. The levels below expert search far less."""
    mixed = "".join(draw_positions(rules, 50, seed) for rules in ("ayo", "ayoayo", "oware"))
    for name, level, positions in (
        ("`expert`", "expert", mixed),
        ("Oware's top level", "perfect", draw_positions("oware", 20, seed)),
    ):
        slowest = max(ask_worker(level, positions)["millis"])
        yield f"The slowest answer of {name} in the worker", f"{slowest:.0f} ms"


def margin_rows(seed: int) -> Iterator[Row]:
    positions = "".join(draw_positions(rules, 150, seed) for rules in ("ayo", "ayoayo"))
    worker = ask_worker("study", positions)
    studies = zip(worker["answers"], worker["millis"], strict=True)
    quick = [millis <= 1000 and "unknown" not in margins for margins, millis in studies]
    share = f"{100 * sum(quick) / len(quick):.0f}% ({sum(quick)} of {len(quick)})"
    median, slowest = (percentile(worker["millis"], percent) for percent in (50, 100))
    spread = f"median {median:.0f} ms, slowest {slowest:.0f} ms"
    yield "Every house's margin proved within a second in the worker", f"{share}, {spread}"


def oware_rows(seed: int) -> Iterator[Row]:
    wins, draws, losses = mcts.match(AYO, 100, seed)
    yield "Oware against OpenSpiel's MCTS bot", f"{wins + draws / 2:g}% ({wins}–{draws}–{losses})"


PARTS = {
    "worker": worker_rows,
    "waits": wait_rows,
    "margins": margin_rows,
    "solve": solve_rows,
    "oware": oware_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-engine", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="draws the positions and the games")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure only this part")
    options = parser.parse_args()
    rows = [row for part in options.only or PARTS for row in PARTS[part](options.seed)]
    print("| Measure | Result |\n| --- | --- |")
    for measure, result in rows:
        print(f"| {measure} | {result} |")


if __name__ == "__main__":
    main()
