"""The photo worker's peak memory, for the largest picture of each kind that it accepts.

`python -m benchmarks.photo_memory [KIND…]` pads each file to 2 MB, and to 20. A new
worker reads an ordinary photo first, as a worker in use would have.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from itertools import product
from multiprocessing import get_context
from time import perf_counter

from benchmarks.load.usage import peak_resident_bytes
from tercet.games.engine.errors import Invalid
from tercet.games.engine.offers.tools import MOST_BYTES

QUICK_PNG = {"compress_level": 1}
QUICK_HEIC = {"quality": 30, "enc_params": {"preset": "ultrafast"}}
TURNED = {"exif": b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"}
KINDS = {
    "jpeg": ("RGB", "JPEG", TURNED),
    "progressive-jpeg": ("RGB", "JPEG", {"progressive": True}),
    "progressive-jpeg-444": ("RGB", "JPEG", {"progressive": True, "subsampling": 0}),
    "progressive-jpeg-cmyk": ("CMYK", "JPEG", {"progressive": True}),
    "png": ("RGB", "PNG", QUICK_PNG),
    "png-alpha": ("RGBA", "PNG", QUICK_PNG),
    "png-palette": ("P", "PNG", QUICK_PNG | {"transparency": 0}),
    "png-16-bit": ("I;16", "PNG", QUICK_PNG),
    "png-animated": ("RGBA", "PNG", QUICK_PNG | {"save_all": True, "disposal": 1}),
    "webp": ("RGB", "WEBP", {"method": 0}),
    "webp-lossless": ("RGBA", "WEBP", {"method": 0, "lossless": True, "quality": 0}),
    "heic": ("RGB", "HEIF", QUICK_HEIC | TURNED | {"tile_size": 512}),
    "heic-untiled": ("RGB", "HEIF", QUICK_HEIC | TURNED),
    "heic-444-alpha": ("RGBA", "HEIF", QUICK_HEIC | TURNED | {"chroma": 444}),
    "heic-10-bit": ("RGBA;16", "HEIF", QUICK_HEIC | {"chroma": 444}),
    "avif": ("RGB", "AVIF", {"speed": 10}),
    "tiff": ("RGB", "TIFF", {"compression": "tiff_adobe_deflate"}),
}


def read_in_a_new_worker(ordinary, file):
    import tercet.cli  # noqa: F401  A server's worker starts with the command's imports.
    from tercet.games.setgame.tools import solve_photo

    solve_photo(ordinary)
    start = perf_counter()
    try:
        outcome = f"{len(solve_photo(file).cards)} cards"
    except Invalid as refusal:
        outcome = f"refused ({refusal})"
    return outcome, perf_counter() - start, peak_resident_bytes(os.getpid())


def made(kind, megapixels):
    # Imported here, so that the worker starts without them.
    import numpy as np
    from pillow_heif import encode

    from tests.support.photos import BOARD, saved
    from tests.support.scenes import scene

    mode, format, options = KINDS[kind]
    drawn = scene(BOARD, 1)
    scale = (megapixels * 1e6 / drawn.width / drawn.height) ** 0.5
    size = [int(side * scale) // 2 * 2 for side in drawn.size]
    # Few colours and no smoothing, so that a lossless file stays under 20 MB.
    picture = drawn.quantize(32).convert(mode.removesuffix(";16").replace("I", "L")).resize(size, 0)
    if mode == "RGBA;16":  # Pillow has no such mode.
        deep = np.asarray(picture).astype(np.uint16) * 257
        encode(mode, picture.size, deep.tobytes(), file := BytesIO(), **options)
        return file.getvalue()
    if mode == "I;16":
        picture = picture.convert(mode).point(lambda grey: grey * 257)
    frames = {"append_images": [picture.rotate(180)]} if options.get("save_all") else {}
    return saved(picture, format, **options, **frames)


def largest(kind, length):
    """A small file of the kind says how many megapixels it may have."""
    from PIL import Image

    from tercet.games.setgame.photos.picture import most_megapixels

    small = made(kind, 1)
    megapixels = most_megapixels(Image.open(BytesIO(small)), small.ljust(length))
    return megapixels, made(kind, megapixels).ljust(length, b"\0")


def main():
    from benchmarks.figures import verdict
    from tests.support.photos import BOARD, photo_of

    highest = 0
    for kind, length in product(sys.argv[1:] or KINDS, (2_000_000, MOST_BYTES)):
        megapixels, file = largest(kind, length)
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            job = worker.submit(read_in_a_new_worker, photo_of(*BOARD), file)
            outcome, seconds, peak = job.result()
        size = f"{megapixels} megapixels in {len(file) / 2**20:.0f} MB"
        print(f"{kind}, {size}: {peak / 1e6:.0f} MB, {seconds:.1f} s, {outcome}")
        highest = max(highest, peak)
    verdict("under 400 MB", highest < 400e6)


if __name__ == "__main__":
    main()
