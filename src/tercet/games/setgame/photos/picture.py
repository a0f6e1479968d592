"""From a photo's file to its pixels: small, upright and RGB."""

import re
import warnings
from io import BytesIO

import cv2
import numpy as np
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin
from pillow_heif import open_heif, register_heif_opener

from tercet.games.engine.errors import Invalid
from tercet.games.engine.offers.tools import PhotoTooLarge, check_file_size
from tercet.games.setgame.photos.symbols import Pixels

LONG_SIDE = 1600
MEGAPIXELS = 60
# For two copies of the file and for decoding it. With its own code, the worker stays under 400 MB.
_MEGABYTES_FREE = 260
# Decoders also keep something for each row, so a narrow picture is charged as this wide.
_NARROWEST = 1000

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# Pillow has one error for a file of another kind and for one that ends in its header.
_SIGNATURES = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(he[iv]|mif1|msf1)", re.DOTALL
)
# The header of a JPEG's scan that holds only one or two of its colours.
_PARTIAL_SCAN = re.compile(rb"\xff\xda\x00(\x08\x01|\x0a\x02)")
# Between them, the four decoders report a bad file in all these ways.
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
PngImagePlugin.MAX_TEXT_MEMORY = 4_000_000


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
                del picture  # It holds a copy of the file.
                return np.asarray(_on_white(_shrunk_heic(file)))
            return np.asarray(_on_white(ImageOps.exif_transpose(_shrunk(picture))))
    except Invalid:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels(MEGAPIXELS) from None
    except _DECODING_ERRORS:
        raise Invalid("The photo is cut short or damaged.", code="photo_damaged") from None


def _opened(file: bytes) -> Image.Image:
    """Reads only the header."""
    picture = Image.open(BytesIO(file), formats=_FORMATS)
    limit = most_megapixels(picture, file)
    if max(picture.width, _NARROWEST) * max(picture.height, _NARROWEST) > limit * 1_000_000:
        raise _too_many_pixels(limit)
    return picture


def most_megapixels(picture: Image.Image, file: bytes) -> int:
    """How many a file of this kind and length may have."""
    free = _MEGABYTES_FREE - 2 * len(file) / 1e6
    return min(MEGAPIXELS, int(free / _bytes_per_pixel(picture, file)))


def _bytes_per_pixel(picture: Image.Image, file: bytes) -> float:
    """The memory that decoding and shrinking take, as `benchmarks.photo_memory` measures it."""
    if isinstance(picture, JpegImagePlugin.JpegImageFile):
        if not picture.info.get("progressive") and not _PARTIAL_SCAN.search(file):
            return 1  # It is decoded a few rows at a time, straight to a smaller size.
        colour_is_halved = JpegImagePlugin.get_sampling(picture) == 2
        return 4 if colour_is_halved else 2.5 * len(picture.getbands())
    if picture.format == "PNG":
        plain = picture.mode in ("RGB", "L") and not picture.has_transparency_data
        return 20 if getattr(picture, "is_animated", False) else 5.3 if plain else 10
    if picture.format == "HEIF":
        if picture.info["bit_depth"] > 8:
            return 21
        if picture.info.get("chroma") != 420 or picture.mode != "RGB":
            return 13
        return 5 if "tiling" in picture.info else 6
    return 17  # WebP's decoder holds four copies of the picture.


def _shrunk_heic(file: bytes) -> Image.Image:
    """Straight from the decoder's buffer, which is upright. A copy would double the memory."""
    _check_heic_is_whole(file)
    whole = np.asarray(open_heif(file))
    height, width = whole.shape[:2]
    scale = min(1, LONG_SIDE / max(width, height))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return Image.fromarray(cv2.resize(whole, size, interpolation=cv2.INTER_AREA))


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


def _too_many_pixels(limit: int) -> PhotoTooLarge:
    detail = f"The photo is too large: the limit for such a file is {limit} megapixels."
    return PhotoTooLarge(detail, limit=limit, unit="megapixels")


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
