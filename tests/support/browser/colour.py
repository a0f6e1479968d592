"""How far apart two colours look, with and without colour blindness."""

from math import dist

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "full": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
_TO_XYZ_OVER_WHITE = [(0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)]


def difference(first, second, sight):
    """CIE76 ΔE between two `#rrggbb` colours. About 2 is just noticeable."""
    return dist(_lab(first, sight), _lab(second, sight))


def _times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def _lab(colour, sight):
    encoded = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in encoded]
    xyz = _times(_TO_XYZ_OVER_WHITE, _times(SIGHTS[sight], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
