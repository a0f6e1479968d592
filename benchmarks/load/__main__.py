"""Real sockets and real SET games, four seats a table, on Tercet and on boardgame.io."""

import resource
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from pathlib import Path

from benchmarks.load.measuring import measure
from benchmarks.load.node import install_node_packages
from benchmarks.load.report import TARGET_SECONDS_BETWEEN_CLAIMS, TARGET_TABLES, describe, judge
from benchmarks.load.servers import SERVERS


def positive(text):
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def read_options():
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--side", choices=SERVERS, help="only this side")
    add("--phase", choices=("paced", "saturated"), help="only this phase")
    add("--tables", type=positive, default=TARGET_TABLES, help="paced: tables")
    add("--seconds", type=positive, default=30, help="paced: how long")
    add("--busy-tables", type=positive, default=50, help="saturated: tables playing at once")
    add("--games", type=positive, default=8, help="saturated: games at each, after a warm-up")
    add("--profile", type=Path, help="record Tercet to this .svg, .json or text file")
    return parser.parse_args()


def plans(options):
    tables, every = options.tables, TARGET_SECONDS_BETWEEN_CLAIMS
    yield (
        f"Paced: {tables:,} tables, one claim every {every} s at each; a new game follows each end",
        {"phase": "paced", "tables": tables, "seconds": options.seconds, "every": every},
    )
    yield (
        f"Saturated: {options.busy_tables:,} tables at once, each claiming as fast as it can",
        {"phase": "saturated", "tables": options.busy_tables, "games": options.games},
    )


def allow_many_sockets():
    """The servers and the generator inherit this."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def main():
    options = read_options()
    allow_many_sockets()
    install_node_packages()
    for title, plan in plans(options):
        if options.phase not in (None, plan["phase"]):
            continue
        print(title, flush=True)
        runs = {}
        for side in [options.side] if options.side else SERVERS:
            profiled = side == "tercet"
            runs[side] = measure(side, plan, options.profile if profiled else None)
            describe(side, runs[side])
        judge(plan, runs)


if __name__ == "__main__":
    main()
