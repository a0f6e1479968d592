"""The pool of worker processes."""

import asyncio
import os
import signal
from pathlib import Path

import pytest

from tercet.games.engine.errors import Malformed, Unavailable
from tercet.records.jobs import daily_deal
from tercet.workers import WorkerPool

WORKER = WorkerPool()

pytestmark = pytest.mark.anyio


async def test_a_job_runs_elsewhere_and_its_error_comes_back():
    assert await WORKER.run(os.getpid) != os.getpid()
    with pytest.raises(ValueError, match="seven"):
        await WORKER.run(int, "seven")


async def test_the_worker_ignores_an_interrupt_and_is_replaced_when_it_dies():
    assert await WORKER.run(signal.raise_signal, signal.SIGINT) is None
    first = await WORKER.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await WORKER.run(os.getpid) != first


async def test_a_job_runs_at_a_lower_priority():
    assert await WORKER.run(os.nice, 0) == min(os.nice(0) + 10, 19)


async def test_a_long_job_does_not_hold_up_the_next(tmp_path):
    # Reading a named pipe waits until something writes to it, which only the second job does.
    os.mkfifo(pipe := tmp_path / "pipe")
    both = asyncio.gather(WORKER.run(Path.read_text, pipe), WORKER.run(Path.write_text, pipe, "hi"))
    assert await asyncio.wait_for(both, 60) == ["hi", 2]


async def test_a_refusal_comes_back_with_its_code_and_facts():
    with pytest.raises(Malformed) as refusal:
        await WORKER.run(daily_deal, "chess", "2026-01-01")
    assert (refusal.value.code, refusal.value.facts) == ("unknown_game", {"game": "chess"})


async def test_a_job_that_kills_the_worker_is_refused_and_the_next_one_runs():
    with pytest.raises(Unavailable):
        await WORKER.run(os._exit, 1)
    assert await WORKER.run(abs, -1) == 1
