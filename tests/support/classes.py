"""A teacher and scripted pupils."""

from tests.support.server import ok


def enrol(site, code, count):
    pupils = [site.player(f"Pupil {number}") for number in range(count)]
    for pupil in pupils:
        ok(pupil.post(f"/api/classes/{code}/pupils"))
    return pupils


def place_in(code, pupil):
    return pupil.at(ok(pupil.get(f"/api/classes/{code}"))["your_table"])
