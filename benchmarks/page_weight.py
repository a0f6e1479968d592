"""The weight of a first visit, in each language."""

from benchmarks.figures import fresh_server, verdict
from tercet.languages import offered
from tests.support.browser.devices import Devices, chromium
from tests.support.browser.first_visit import first_visit


def main():
    with fresh_server() as server, chromium() as browser:
        visits = {code: first_visit(Devices(browser, server), code) for code in offered.codes()}
    totals = {code: sum(sizes.values()) / 1000 for code, sizes in visits.items()}
    heaviest = visits[max(totals, key=totals.get)]
    for path in sorted(heaviest, key=heaviest.get, reverse=True):
        print(f"{heaviest[path] / 1000:8.1f} kB  {path}")
    for code, total in totals.items():
        print(f"{total:8.1f} kB  in all, gzipped, in {code}")
    verdict("under 80 kB", max(totals.values()) < 80)


if __name__ == "__main__":
    main()
