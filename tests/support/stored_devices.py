"""Databases as browsers have stored them. Every later release must open them."""

import gzip
from pathlib import Path

# Each has a finished game of both kinds, and this game of SET with one set taken.
SOLO = "463RWK"
STORED = sorted((Path(__file__).parents[1] / "hosts/devices").glob("*.db.gz"))


def unpacked(stored, folder):
    (file := folder / "device.db").write_bytes(gzip.decompress(stored.read_bytes()))
    return file
