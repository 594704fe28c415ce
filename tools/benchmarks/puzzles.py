"""How long the daily puzzle takes to make and to prove, over half a year."""

from datetime import date, timedelta
from functools import partial
from statistics import median

from game.practice.puzzles.generator import daily_request, make_puzzle
from tools.benchmarks.timing import Result, timed

DAYS = 182


def run(folder):
    requests = [daily_request(date(2027, 1, 1) + timedelta(day)) for day in range(DAYS)]
    times = [timed(partial(make_puzzle, request)) for request in requests]
    yield Result(f"A daily puzzle, median of {DAYS}", median(times))
    yield Result(f"A daily puzzle, slowest of {DAYS}", max(times), target=3)
