"""Everything that Chromium fetches for a first visit, as it crosses the wire."""

from benchmarks.figures import fresh_server, verdict
from tests.support.browser.devices import PHONE, Devices, chromium

TRANSFERS = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [new URL(entry.name).pathname, entry.encodedBodySize])"""


def main():
    with fresh_server() as server, chromium() as browser:
        page = Devices(browser, server).open(device=PHONE)
        page.wait_for_load_state("networkidle")
        transfers = page.evaluate(TRANSFERS)
    for path, size in sorted(transfers, key=lambda transfer: -transfer[1]):
        print(f"{size / 1000:8.1f} kB  {path}")
    total = sum(size for _, size in transfers) / 1000
    print(f"{total:8.1f} kB  in all, gzipped")
    verdict("under 75 kB", total < 75)


if __name__ == "__main__":
    main()
