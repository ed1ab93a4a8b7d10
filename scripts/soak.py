"""Runs the soak, in parts with a process and a log each, going on from where it last stopped."""

import argparse
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path

PYTEST = [sys.executable, "-m", "pytest", "-q", "-m", "soak or hypothesis", "--timeout", "3600"]
# The games that tests start inherit these, so their native crashes are in the log too.
SETTINGS = {"HYPOTHESIS_PROFILE": "soak", "PYTHONFAULTHANDLER": "1"}
CASES_A_PART = 24


def collect(paths: list[str]) -> list[str]:
    listed = subprocess.run([*PYTEST, "--collect-only", *paths], capture_output=True, text=True)
    if listed.returncode:
        sys.exit(listed.stdout + listed.stderr)
    return [line for line in listed.stdout.splitlines() if "::" in line]


def function(test: str) -> str:
    return test.partition("[")[0]


def parts(tests: list[str]) -> list[list[str]]:
    groups = [list(cases) for _function, cases in groupby(tests, function)]
    size = CASES_A_PART
    return [cases[at : at + size] for cases in groups for at in range(0, len(cases), size)]


def run(logs: Path, part: list[str]) -> bool:
    log, began = logs / (re.sub(r"\W+", "-", part[0])[:180] + ".log"), time.monotonic()
    with log.open("a") as out:  # after that of any earlier try, which may hold a rare fault
        print(time.ctime(), *part, sep="\n", file=out, flush=True)
        status = subprocess.call(
            [*PYTEST, *part], stdout=out, stderr=out, env=os.environ | SETTINGS
        )
    outcome = f"FAILED with status {status}: see {log}" if status else "passed"
    print(f"{time.monotonic() - began:4.0f} s  {function(part[0])} {outcome}", flush=True)
    if not status:
        with (logs / "passed.txt").open("a") as passed:
            passed.write("\n".join(part) + "\n")
    return not status


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", help="only the tests in these")
    parser.add_argument("--logs", type=Path, default=Path("build/soak"))
    parser.add_argument("--jobs", type=int, default=min(4, os.cpu_count() or 1))
    args = parser.parse_args(arguments)
    args.logs.mkdir(parents=True, exist_ok=True)
    (passed := args.logs / "passed.txt").touch()
    tests, done = collect(args.paths), passed.read_text().splitlines()
    left = parts([test for test in tests if test not in done])
    print(f"{sum(map(len, left))} of {len(tests)} tests are left to run.", flush=True)
    pool = ThreadPoolExecutor(args.jobs)
    try:
        failed = list(pool.map(partial(run, args.logs), left)).count(False)
    finally:
        pool.shutdown(cancel_futures=True)  # or Ctrl+C would stop only those under way
    print(f"{failed} of {len(left)} parts failed.")
    if not (failed or args.paths):
        passed.replace(args.logs / "finished.txt")  # the next soak starts afresh
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
