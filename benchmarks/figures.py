"""What the benchmarks share."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.server import Server


@contextmanager
def fresh_server(*arguments, **how):
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "db", "--log-level=warning", *arguments, **how) as server,
    ):
        yield server


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def spread(seconds):
    median, high = (1000 * percentile(seconds, percent) for percent in (50, 99))
    return f"median {median:.2f} ms, 99th percentile {high:.2f} ms ({len(seconds)} samples)"


def verdict(target, met):
    print(f"  target: {target}: {'met' if met else 'MISSED'}")
