"""Measures the engine on one thread, and prints the results as a Markdown table."""

import argparse
import gzip
import json
import math
import resource
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypedDict, cast

import uci_match

AYO = Path("target/release/ayo")
BASELINE = Path("target/release/baseline")
# The baseline gives up on a position here, so that the benchmark ends. That can only flatter it.
BASELINE_NODES = 5_000_000
# Times on a clock suffer from other work on the machine, so the quickest round counts.
ROUNDS = 3
# The worker plays its best move so far after this long.
MOVE_MILLIS = 4200
OWARE_ENDGAME = "1-1-1-1-1-1-1-1-1-1-1-1-18-18-S"
# The rule sets whose positions are timed together in the worker.
GROUPS = (("ayo", "ayoayo"), ("jerin",))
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


def game_positions(group: tuple[str, ...], seed: int) -> str:
    return "".join(draw_positions(rules, 300 // len(group), seed) for rules in group)


def benchmark_positions(group: tuple[str, ...], seed: int) -> str:
    """The group's solved vectors, and 300 positions from its games."""
    files = sorted(Path("tests/vectors").rglob("solved.tsv"))
    text = "".join(file.read_text() for file in files) + game_positions(group, seed)
    rows = sorted((line.split("\t")[:2] for line in text.splitlines()), key=lambda row: row[0])
    return "".join(f"{rules}\t{position}\n" for rules, position in rows if rules in group)


def for_each_group(
    part: Callable[[tuple[str, ...], int], Iterator[Row]],
) -> Callable[[int], Iterator[Row]]:
    def rows(seed: int) -> Iterator[Row]:
        for group in GROUPS:
            for measure, result in part(group, seed):
                yield f"{measure} ({', '.join(group)})", result

    return rows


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
    positions = benchmark_positions(GROUPS[0], seed)
    plain, plain_seconds = timed(BASELINE, f"--nodes={BASELINE_NODES}", stdin=positions)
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


def worker_rows(group: tuple[str, ...], seed: int) -> Iterator[Row]:
    positions = benchmark_positions(group, seed)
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
    files = Path("dist").glob("release-*/worker_[ls]*[sm]")
    download = sum(len(gzip.compress(file.read_bytes())) for file in files)
    yield "The worker's download, book included", f"{download / 1e3:.0f} KB gzipped"


def wait_rows(seed: int) -> Iterator[Row]:
    """The longest wait below the top level. The levels below expert search far less."""
    every = ("ayo", "ayoayo", "oware", "jerin")
    mixed = "".join(draw_positions(rules, 50, seed) for rules in every)
    slowest = max(ask_worker("expert", mixed)["millis"])
    yield "The slowest answer of `expert` in the worker", f"{slowest:.0f} ms"


def margin_rows(group: tuple[str, ...], seed: int) -> Iterator[Row]:
    worker = ask_worker("study", game_positions(group, seed))
    studies = zip(worker["answers"], worker["millis"], strict=True)
    quick = [millis <= 1000 and "unknown" not in margins for margins, millis in studies]
    share = f"{100 * sum(quick) / len(quick):.0f}% ({sum(quick)} of {len(quick)})"
    median, slowest = (percentile(worker["millis"], percent) for percent in (50, 100))
    spread = f"median {median:.0f} ms, slowest {slowest:.0f} ms"
    yield "Every house's margin proved within a second in the worker", f"{share}, {spread}"


def oware_rows(_seed: int) -> Iterator[Row]:
    """The endgame builds the whole table, and each opening takes the top level's whole budget."""
    openings = [run(AYO, "replay", "--rules=oware", house).split()[0] for house in "ABCDEF"]
    positions = "".join(f"oware\t{position}\n" for position in [OWARE_ENDGAME, *openings])
    native = min(timed(AYO, "solve", "--best", stdin=positions)[1] for _ in range(ROUNDS))
    runs = [ask_worker("perfect", positions) for _ in range(ROUNDS)]
    in_time = [worker for worker in runs if max(worker["millis"]) < MOVE_MILLIS]
    if not in_time:
        sys.exit("the worker always ran out of time, and so did less than the command")
    worker = min(in_time, key=lambda worker: worker["seconds"])
    ratio = f"{worker['seconds'] / native:.2f} times ({worker['seconds']:.1f} s and {native:.1f} s)"
    yield "Oware's top level in the worker and natively", ratio
    table, move = worker["millis"][0], max(worker["millis"][1:])
    yield "Its slowest move in the worker", f"{move:.0f} ms, or {table:.0f} ms to build its table"
    network = next(Path("dist").glob("release-*/oware-network.bin")).read_bytes()
    sizes = f"{len(network) / 1e3:.0f} KB, or {len(gzip.compress(network)) / 1e3:.0f} KB gzipped"
    yield "Its network's download", sizes


def match_row(options: argparse.Namespace) -> Row:
    command = shlex.split(options.opponent)
    result = uci_match.match(AYO, command, options.games, options.millis, options.seed)
    return f"Oware against the UCI engine, at {options.millis} ms a move", str(result)


PARTS = {
    "worker": for_each_group(worker_rows),
    "waits": wait_rows,
    "margins": for_each_group(margin_rows),
    "solve": solve_rows,
    "oware": oware_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-engine", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="draws the positions and the games")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure only this part")
    parser.add_argument("--opponent", help="play Oware against this UCI command instead")
    parser.add_argument("--games", type=int, default=400, help="of that match, two to an opening")
    parser.add_argument("--millis", type=int, default=100, help="for each move of that match")
    options = parser.parse_args()
    if options.games not in range(2, uci_match.MAX_GAMES + 1, 2):
        parser.error(f"--games must be an even number from 2 to {uci_match.MAX_GAMES}")
    if options.millis < 1:
        parser.error("--millis must be at least 1")
    parts = options.only or ([] if options.opponent else PARTS)
    rows = [row for part in parts for row in PARTS[part](options.seed)]
    if options.opponent:
        rows.append(match_row(options))
    print("| Measure | Result |\n| --- | --- |")
    for measure, result in rows:
        print(f"| {measure} | {result} |")


if __name__ == "__main__":
    main()
