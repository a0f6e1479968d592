import time

from tercet.clock import Clock


def test_the_clock_follows_the_system_forwards_and_never_back(monkeypatch):
    clock, read = Clock(), []
    for wall, steady in [(5000, 0), (5010, 10), (1420, 20), (1430, 30), (9000, 31)]:
        monkeypatch.setattr(time, "time", lambda wall=wall: wall)
        monkeypatch.setattr(time, "monotonic", lambda steady=steady: steady)
        read.append(clock())
    assert read == [5000, 5010, 5020, 5030, 9000]
