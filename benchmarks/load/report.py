"""The figures of a run, and the targets that it can judge."""

from benchmarks.figures import percentile, spread, verdict

TARGET_TABLES, TARGET_SECONDS_BETWEEN_CLAIMS = 1000, 5
TARGET_RATIOS = {"paced": 0.85, "saturated": 1.3}


def describe(side, run):
    sockets_alone = (run.resident_connected - run.resident_seated) / run.sockets
    everything = (run.resident_peak - run.resident_empty) / run.sockets
    print(
        f"  {side}: {run.moves:,} moves in {run.seconds:.1f} s, {run.games_finished:,} games ended,"
        f" {run.sockets:,} sockets, {run.update_bytes:,} bytes an update\n"
        f"    {run.moves_per_cpu_second:,.0f} moves for each second of server CPU"
        f" (server {run.server_cpu / run.seconds:.0%} of a core,"
        f" generator {run.generator_cpu / run.seconds:.0%})\n"
        f"    memory: {run.resident_empty / 1e6:.0f} MB empty, {run.resident_peak / 1e6:.0f} MB at"
        f" most; for each connection {sockets_alone / 1e3:.1f} kB on connecting,"
        f" {everything / 1e3:.1f} kB with its share of tables and play\n"
        f"    from a claim to the last seat's update: {spread(run.latencies)}",
        flush=True,
    )


def judge(plan, runs):
    ours, theirs = runs.get("tercet"), runs.get("boardgame.io")
    if ours and theirs:
        ratio = ours.moves_per_cpu_second / theirs.moves_per_cpu_second
        print(f"  Tercet makes {ratio:.2f} times boardgame.io's moves for each CPU-second")
        least = TARGET_RATIOS[plan["phase"]]
        verdict(f"at least {least} times boardgame.io's moves for each CPU-second", ratio >= least)
    if ours and plan["phase"] == "paced":
        if plan["tables"] < TARGET_TABLES:
            print(f"  The targets are for {TARGET_TABLES:,} tables, so this run is not judged.")
        else:
            verdict("99th percentile under 50 ms", percentile(ours.latencies, 99) < 0.050)
            verdict("at most 350 MB", ours.resident_peak <= 350e6)
