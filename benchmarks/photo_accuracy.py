"""How well photos are read: `python -m benchmarks.photo_accuracy FOLDER…`.

A photo's cards are in the .txt file beside it, as codes or words in any order. A photo of one card
may instead begin its name with the code, as in 2rhd-07.jpg. Others are passed over. Each is read as
it was taken, squashed as if from a chair, and tinted as if by a warm lamp.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from tercet import Board
from tercet.games.setgame.cards import DECK
from tercet.games.setgame.photos.picture import pixels_of
from tercet.games.setgame.photos.reader import read_table

PICTURES = {".jpg", ".jpeg", ".png", ".webp", ".heic"}
COPIES = {
    "as taken": lambda photo: photo,
    "squashed": lambda photo: cv2.resize(photo, None, fx=1, fy=0.55, interpolation=cv2.INTER_AREA),
    "tinted": lambda photo: np.uint8(photo * np.float32((1, 0.75, 0.42))),
}


def labels_of(photo):
    if (text := photo.with_suffix(".txt")).exists():
        return set(Board(text.read_text("utf-8-sig")))
    return {photo.name[:4]} if photo.name[:4] in DECK else None


def measure(folder, copy):
    sums, slowest = Counter(), 0
    for photo in sorted(each for each in folder.iterdir() if each.suffix.lower() in PICTURES):
        if (labels := labels_of(photo)) is None:
            continue
        pixels = COPIES[copy](pixels_of(photo.read_bytes()))
        start = time.process_time()
        seen, unread = read_table(pixels)
        slowest = max(slowest, time.process_time() - start)
        cards, doubtful = {each.card for each in seen}, {e.card for e in seen if e.doubtful}
        # With no card at all, the reader says that it found none.
        misleads = bool(cards - labels - doubtful) or 0 < len(cards) < len(labels) - len(unread)
        sums.update(photos=1, whole=int(cards == labels), misleading=int(misleads))
        sums.update(cards=len(labels), right=len(cards & labels))
        sums.update(doubts=len(doubtful), unread=len(unread))
        if cards != labels:
            read = " ".join(card + "?" * (card in doubtful) for card in sorted(cards - labels))
            missed = " ".join(sorted(labels - cards))
            print(f"  {photo.name}: missed [{missed}], read [{read}], {len(unread)} unread")
    print(
        "{0}, {1}: {right} of {cards} cards right, {whole} of {photos} photos wholly right, "
        "{doubts} doubtful, {unread} unread, {misleading} photos with a fault unmarked, "
        "at most {2:.2f} s of CPU".format(folder.name, copy, slowest, **sums)
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for name in sys.argv[1:] or sys.exit(__doc__):
        for copy in COPIES:
            measure(Path(name), copy)
