"""Time a warm check over HTTP against an empty route, and watch the server's memory.

    python benchmarks/server.py [REQUESTS]

Every check is of a newly drawn case: an example field with five other facts. A second, harder run
also leaves facts out at random. Each run has a fresh server, and the two routes take turns on one
connection, so that a busy machine slows both alike.
Exits 1 if a target is missed. Needs Linux or macOS, for the server's memory.
"""

from __future__ import annotations

import http.client
import json
import os
import platform
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles

import yaml

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
FIELDS = ("longrie", "kewaunee", "bonduel", "first-look")
TEXTURES = ("sand", "sandy loam", "loam", "silt loam", "clay loam", "clay", "silty clay")
RUNS = {"Other figures": 0, "Other figures, and facts left out": 0.05}  # the chance, for each fact
WARM_UP = 1_000
DEFAULT_REQUESTS = 10_000
READINGS_OF_MEMORY = 10
MOST_RATIO = 10
MOST_GROWTH = 1.05  # of memory, over the second half of the run


def cases(chance: random.Random, left_out: float) -> Iterator[bytes]:
    texts = ((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8") for name in FIELDS)
    fields = [yaml.load(text, yaml.BaseLoader) for text in texts]
    while True:
        depth = chance.randrange(12, 130)
        case = chance.choice(fields) | {
            "name": f"Field {chance.randrange(10**6)}",
            "depth_to_bedrock": chance.choice([f"{depth} in", f"{depth}-{depth + 20} in"]),
            "soil_texture": chance.choice(TEXTURES),
            "distance_to_private_well": f"{chance.randrange(100, 1_500)} ft",
            "slope": f"{chance.randrange(120) / 10} %",
            "rate": f"{chance.randrange(2_000, 20_000)} gal/ac",
        }
        kept = {fact: value for fact, value in case.items() if chance.random() >= left_out}
        yield json.dumps({"case": kept}).encode()


def seconds(connection: http.client.HTTPConnection, path: str, body: bytes | None = None) -> float:
    start = time.perf_counter()
    connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    content = response.read()
    taken = time.perf_counter() - start
    if response.status != 200:  # a refusal would look fast
        sys.exit(f"{path} failed for {body!r}:\n{content.decode()}")
    return taken


def megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) * 1024 / 1e6


def measure(process: int, port: int, requests: int, left_out: float) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    bodies = cases(random.Random(151), left_out)
    for body in islice(bodies, WARM_UP):
        seconds(connection, "/api/check", body)
    empty, checks, memory = [], [], [megabytes(process)]
    for _ in range(READINGS_OF_MEMORY):
        for body in islice(bodies, requests // READINGS_OF_MEMORY):
            empty.append(seconds(connection, "/api/health"))
            checks.append(seconds(connection, "/api/check", body))
        memory.append(megabytes(process))
    ratio, growth = median(checks) / median(empty), memory[-1] / memory[len(memory) // 2]
    for name, times in (("empty route", empty), ("check", checks)):
        figures = (median(times), mean(times), quantiles(times, n=20)[-1])
        print(
            "{:<12} median {:.2f} ms, mean {:.2f} ms, 95th percentile {:.2f} ms".format(
                name, *(figure * 1000 for figure in figures)
            )
        )
    print(f"memory       {', '.join(f'{each:.0f}' for each in memory)} MB")
    outcomes = {
        f"Ratio of medians: {ratio:.1f}x (target {MOST_RATIO}x)": ratio <= MOST_RATIO,
        f"Memory, end against halfway: {growth:.2f}x (target {MOST_GROWTH}x)": (
            growth <= MOST_GROWTH
        ),
    }
    for words, is_met in outcomes.items():
        print(words, "met" if is_met else "MISSED")
    return all(outcomes.values())


def main(requests: int) -> int:
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} processors; {requests:,} checks after {WARM_UP:,} to warm up"
    )
    outcomes = [run(name, requests, left_out) for name, left_out in RUNS.items()]
    return 0 if all(outcomes) else 1


def run(name: str, requests: int, left_out: float) -> bool:
    print(f"\n{name}", flush=True)
    command = [sys.executable, "-m", "pyrules", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout and re.search(r":(\d+)/", server.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            return measure(server.pid, int(address[1]), requests, left_out)
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else DEFAULT_REQUESTS))
