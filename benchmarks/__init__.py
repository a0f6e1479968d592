"""Each module measures one thing. Run it as `python -m benchmarks.NAME`."""
