"""From a file to upright pixels."""

import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from tercet.games.engine.errors import Invalid
from tercet.games.engine.offers.tools import MOST_BYTES
from tercet.games.setgame.photos.picture import pixels_of
from tests.support.photos import saved

# Stored as `flag()` is, and marked to be turned a quarter clockwise.
TURNED_HEIC = Path(__file__).with_name("turned.heic").read_bytes()
RED, BLUE = (200, 0, 0), (0, 0, 200)


def flag():
    picture = Image.new("RGB", (128, 64), BLUE)
    picture.paste(RED, (0, 0, 64, 64))
    return picture


def turned(format):
    if format == "HEIC":
        return TURNED_HEIC
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(flag(), format, exif=exif)


def png_that_claims(width, height):
    file = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def refusal_of(file):
    with pytest.raises(Invalid) as refused:
        pixels_of(file)
    return refused.value


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_is_turned_once_as_the_camera_says(format):
    pixels = pixels_of(turned(format))
    assert pixels.shape == (128, 64, 3)
    assert np.allclose(pixels[[20, 100], 32], [RED, BLUE], atol=12)


@pytest.mark.parametrize(
    ("mode", "colour", "format", "expected"),
    [
        ("L", 90, "JPEG", (90, 90, 90)),
        ("1", 1, "PNG", (255, 255, 255)),
        ("I;16", 90 * 257, "PNG", (90, 90, 90)),
        ("P", RED, "PNG", RED),
        ("CMYK", (55, 255, 255, 0), "JPEG", RED),
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("RGBA", (*RED, 255), "WEBP", RED),
        ("LA", (0, 0), "PNG", (255, 255, 255)),
    ],
)
def test_any_kind_of_pixel_becomes_rgb_and_is_shrunk(mode, colour, format, expected):
    pixels = pixels_of(saved(Image.new(mode, (4000, 40), colour), format))
    assert (pixels.shape, pixels.dtype) == ((16, 1600, 3), np.uint8)
    assert np.allclose(pixels, expected, atol=3)


def test_a_heic_in_tiles_is_read_only_if_it_has_them_all():
    file = saved(flag().resize((512, 256)), "HEIF", tile_size=64)
    assert (
        pixels_of(file).shape == pixels_of(file + b"a phone's own trailer").shape == (256, 512, 3)
    )
    for length in range(file.index(b"mdat"), len(file), 97):
        assert refusal_of(file[:length]).code == "photo_damaged"


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_that_is_cut_short_is_refused(format):
    file = turned(format)
    for length in range(16, len(file) - 20, 7):
        assert refusal_of(file[:length]).code == "photo_damaged"


def test_other_files_are_refused():
    for file in (b"", b"1rfo 2rfo 3rfo", saved(flag(), "GIF"), saved(flag(), "TIFF")):
        assert refusal_of(file).code == "not_a_picture"


def test_a_photo_that_is_too_large_is_refused_by_its_header():
    assert "20 MB" in str(refusal_of(bytes(MOST_BYTES + 1)))
    for size in [(6_001, 10_000), (12_000, 10_000), (60_000, 10_000), (1, 40_000_000)]:
        assert refusal_of(png_that_claims(*size)).facts["unit"] == "megapixels"


@pytest.mark.parametrize(
    ("mode", "format", "options", "refused"),
    [
        ("RGB", "JPEG", {}, False),
        ("CMYK", "JPEG", {"progressive": True}, True),
        ("RGB", "PNG", {"compress_level": 1}, False),
        ("LA", "PNG", {"compress_level": 1}, True),
        ("RGB", "WEBP", {"method": 0, "lossless": True, "quality": 0}, True),
    ],
)
@pytest.mark.long
def test_a_file_that_needs_more_memory_may_have_fewer_pixels(mode, format, options, refused):
    file = saved(Image.new(mode, (6000, 5000)), format, **options)
    if refused:
        assert refusal_of(file).facts["limit"] < 30
    else:
        assert pixels_of(file).shape == (1333, 1600, 3)
