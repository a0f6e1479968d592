"""Stands in for `regex`, which has no build for the browser. JavaScript knows the same classes."""

from js import Intl, RegExp


class Pattern:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def search(self, text: str) -> bool:
        return bool(RegExp.new(self._pattern, "u").test(text))

    def fullmatch(self, text: str) -> bool:
        return bool(RegExp.new(f"^(?:{self._pattern})$", "u").test(text))


class Graphemes:
    def findall(self, text: str) -> list[str]:
        return [each.segment for each in Intl.Segmenter.new().segment(text)]


def compile(pattern: str) -> Pattern | Graphemes:
    return Graphemes() if pattern == r"\X" else Pattern(pattern)
