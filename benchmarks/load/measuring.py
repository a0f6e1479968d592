"""One phase on one side: the generator plays, and the server is read between its steps."""

import json
import subprocess
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from benchmarks.load.node import node
from benchmarks.load.profiling import recorded
from benchmarks.load.servers import SERVERS
from benchmarks.load.usage import cpu_seconds, peak_resident_bytes, resident_bytes

_GENERATOR = Path(__file__).parent / "generator" / "main.mjs"


@dataclass(frozen=True)
class Measured:
    latencies: list[float]
    games_finished: int
    update_bytes: int
    sockets: int
    seconds: float
    server_cpu: float
    generator_cpu: float
    resident_empty: int
    resident_seated: int
    resident_connected: int
    resident_peak: int

    @property
    def moves(self):
        return len(self.latencies)

    @property
    def moves_per_cpu_second(self):
        return self.moves / self.server_cpu if self.server_cpu else float("nan")


def measure(side, plan, profile=None):
    with SERVERS[side]() as (pid, port), _generator(side=side, port=port, **plan) as generator:
        empty = resident_bytes(pid)
        _step(generator, "seat")
        seated = resident_bytes(pid)
        sockets = _step(generator, "connect")
        connected = resident_bytes(pid)
        _step(generator, "warmUp")
        with recorded(pid, profile) if profile else nullcontext():
            before = _clocks(pid, generator.pid)
            played = _step(generator, "play")
            after = _clocks(pid, generator.pid)
        return Measured(
            **played,
            **{name: after[name] - before[name] for name in before},
            sockets=sockets,
            resident_empty=empty,
            resident_seated=seated,
            resident_connected=connected,
            resident_peak=peak_resident_bytes(pid),
        )


def _clocks(server_pid, generator_pid):
    return {
        "seconds": perf_counter(),
        "server_cpu": cpu_seconds(server_pid),
        "generator_cpu": cpu_seconds(generator_pid),
    }


@contextmanager
def _generator(**plan):
    command = [node(), _GENERATOR, json.dumps(plan)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield run
        finally:
            run.kill()


def _step(generator, name):
    print(name, file=generator.stdin, flush=True)
    if not (answer := generator.stdout.readline()):
        raise SystemExit(f"The load generator failed in its step “{name}”.")
    return json.loads(answer)
