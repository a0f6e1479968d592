"""How well photos are read: `python -m benchmarks.photo_accuracy FOLDER…`.

A photo's cards are in the .txt file beside it, as codes or words in any order. A photo of one card
may instead begin its name with the code, as in 2rhd-07.jpg. Others are passed over.
"""

import sys
from collections import Counter
from pathlib import Path

from tercet import Board
from tercet.games.setgame.cards import DECK
from tercet.games.setgame.photos.picture import pixels_of
from tercet.games.setgame.photos.reader import read_cards

PICTURES = {".jpg", ".jpeg", ".png", ".webp", ".heic"}


def labels_of(photo):
    if (text := photo.with_suffix(".txt")).exists():
        return set(Board(text.read_text("utf-8-sig")))
    return {photo.name[:4]} if photo.name[:4] in DECK else None


def measure(folder):
    sums = Counter()
    for photo in sorted(each for each in folder.iterdir() if each.suffix.lower() in PICTURES):
        if (labels := labels_of(photo)) is None:
            continue
        seen = read_cards(pixels_of(photo.read_bytes()))
        cards, doubtful = {each.card for each in seen}, {e.card for e in seen if e.doubtful}
        sums.update(photos=1, whole=int(cards == labels))
        sums.update(cards=len(labels), right=len(cards & labels))
        sums.update(doubts=len(doubtful), wrong=len(cards - labels))
        sums.update(unmarked=len(cards - labels - doubtful))
        if cards != labels:
            read = " ".join(card + "?" * (card in doubtful) for card in sorted(cards - labels))
            print(f"  {photo.name}: missed [{' '.join(sorted(labels - cards))}], read [{read}]")
    print(
        "{0}: {right} of {cards} cards right, {whole} of {photos} photos wholly right, {doubts} "
        "marked doubtful, {wrong} wrong of which {unmarked} unmarked".format(folder.name, **sums)
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or sys.exit(__doc__):
        measure(Path(name))
