"""From a photo's file to its pixels: small, upright and RGB."""

import re
import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from tercet.games.engine.errors import Invalid
from tercet.games.engine.offers.photos import PhotoTooLarge, check_file_size
from tercet.games.setgame.photos.light import Pixels

LONG_SIDE = 1600
MEGAPIXELS = 60

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# Pillow has one error for a file of another kind and for one that ends in its header.
_SIGNATURES = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(he[iv]|mif1|msf1)", re.DOTALL
)
# Between them, the four decoders report a bad file in all these ways.
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)


def pixels_of(file: bytes) -> Pixels:
    """At most `LONG_SIDE` each way, and turned as the camera says."""
    check_file_size(len(file))
    if not _SIGNATURES.match(file):
        raise Invalid("That is not a JPEG, PNG, WebP or HEIC picture.", code="not_a_picture")
    try:
        # Pillow warns of odd metadata, and of sizes that are refused here anyway.
        with warnings.catch_warnings(action="ignore"):
            _opened(file).verify()  # Finds that a PNG is cut short, without decoding it.
            picture = _opened(file)
            if picture.format == "HEIF":
                _check_heic_is_whole(file)
            picture = _shrunk(picture)
            # pillow-heif turns a HEIC itself, and resets its orientation.
            return np.asarray(_on_white(ImageOps.exif_transpose(picture)))
    except Invalid:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except _DECODING_ERRORS:
        raise Invalid("The photo is cut short or damaged.", code="photo_damaged") from None


def _opened(file: bytes) -> Image.Image:
    """Reads only the header."""
    picture = Image.open(BytesIO(file), formats=_FORMATS)
    if picture.width * picture.height > MEGAPIXELS * 1_000_000:
        raise _too_many_pixels()
    return picture


def _check_heic_is_whole(file: bytes) -> None:
    """The decoder leaves missing tiles blank, and the cards on them would silently be lost."""
    start = 0
    while start < len(file):
        size, kind = int.from_bytes(file[start : start + 4]), file[start + 4 : start + 8]
        if size == 1:  # The box's real size follows its kind.
            size = int.from_bytes(file[start + 8 : start + 16])
        if kind == b"mdat" and start + size > len(file):
            raise EOFError
        if kind == b"mdat" or size < 8:  # Phones put things of their own after the pixels.
            return
        start += size


def _too_many_pixels() -> PhotoTooLarge:
    detail = f"The photo is too large: the limit is {MEGAPIXELS} megapixels."
    return PhotoTooLarge(detail, limit=MEGAPIXELS, unit="megapixels")


def _shrunk(picture: Image.Image) -> Image.Image:
    scale = LONG_SIDE / max(picture.size)
    # A JPEG can be decoded at a half, a quarter or an eighth of its size.
    picture.draft("RGB", (max(1, int(picture.width * scale)), max(1, int(picture.height * scale))))
    if picture.mode == "I;16":  # Converting alone would clip it to white.
        picture = picture.point(lambda grey: grey / 257).convert("L")
    if picture.mode in ("1", "P"):  # Shrinking these would drop pixels, and so stripes.
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((LONG_SIDE, LONG_SIDE), Image.Resampling.HAMMING)
    return picture


def _on_white(picture: Image.Image) -> Image.Image:
    if picture.has_transparency_data:
        white = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(white, picture.convert("RGBA"))
    return picture.convert("RGB")
