"""Slurs and coarse words that are not in the dictionary. Titles and family tables refuse them."""

_WORDS = """
assclown ballbag ballsack battyman beaner bulldagger bulldike bulldyke bumboy buttplug cameljockey
clunge coonass creampie cuck cumshot dickface dickweed dilf eyetie fatass feminazi femoid flid
fudgepacker gangbang gtfo gwailo gweilo halfcaste handjob hardon heeb hentai honkey injun jailbait
jewboy jiggaboo jizz kaffer kkk knobend kyke kys lardass libtard manwhore mofo muzzie negroes nig
niggra nigra nutsack paki pisshole polack pooftah poontang punany quim raghead rimjob schlong
shemale shvartzer slanteye slopehead spack spacker spaz spazzed spazzy stfu tard thot tittie
towelhead tranny twatty wooftah yiddo zipperhead
"""

UNLISTED_RUDE = frozenset(word + ending for word in _WORDS.split() for ending in ("", "s", "z"))
