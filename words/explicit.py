"""Which senses are unfit for children: sexual ones and slurs, by wording or WordNet category."""

import re
from collections.abc import Mapping

# A synset's file and offset.
Address = tuple[str, str]

# Biology's senses of "sex" (of either sex, a sexual spore) do not match, nor do those that only
# say whom someone loves.
_SEXUAL = re.compile(
    r"\b(ha(s|ve|d|ving)|for|oral|anal|casual|extramarital|group|sells?|selling) sex\b"
    r"|\bsex(ual)? (act|appeal|partner|toy|work|play|object|crime|offen|drive|scene)"
    r"|\bsexual(ly)? (?!reproduc|matur|cell|spore|produced|orient|charact|organ|generat|cycle"
    r"|phase|attracted to|attraction to \(|immatur|stage|form|dimorph|identity|parts|union)"
    r"|\bsex(y|ually$|uality)|(?<!social )intercourse"
    r"|\b(coit(us|al)|copulat|fornicat|masturbat|orgasm|ejaculat(e|ion) .*semen|semen\b|foreplay)"
    r"|\b(penis|phall(us|ic)|vagina|vulva|clitor|scrotum|genital|pudend|man's testicles)"
    r"|\b(prostitut|whore|brothel|pimps?\b|harlot|concubine|courtesan|strip-?teas)"
    r"|erotic|pornograph|\b(lewd|lascivious|lecher|lust(ful\w*)?\b|libid|salacious|prurien)"
    r"|\b(promiscu(ous|ity)|adulter(y|er|ess|ous)|incest|sodom|rap(ed|ist)\b|aphrodis|venereal)"
    r"|\b(unchaste|seduc(er|es|tion)\b|condom\b|sadis[mt]|masochis|bawdy|voyeur)"
    r"|seductive (looking|woman)|minimal attire|woman's breasts|immoral woman"
    r"|\b(slut|molester|hymen|orgiastic|harem)s?\b"
)
_SLUR = re.compile(
    r"slur\)|\b(offensive|obscene|vulgar|derogatory|disparaging|insulting|racist) "
    r"(term|name|word|slang)s? (for|used)|\((\w+ )?(offensive|derogatory|vulgar)|\beffeminate"
    r"|mental retardation|^retarded"
)
# Pointers to the usages "obscenity" and "ethnic slur".
_OFFENSIVE_USAGE = re.compile(r";u (07139048|06731706)")
# Every kind of these is explicit. Each is a synset's first name and its lexicographer file.
_KINDS = """
sexual_activity.04 sexual_assault.04 pornography.04 prostitution.04 paraphilia.04 whorehouse.06
aphrodisiac.06 genitalia.08 erogenous_zone.08 sexual_desire.12 prostitute.18 pimp.18 pervert.18
libertine.18 adulterer.18 sex_offender.18 seducer.18 sex_object.18 concubine.18
venereal_disease.26 sexual_arousal.26 copulate.35 masturbate.35
"""
_CATEGORIES = frozenset(_KINDS.split())
_BROADER = re.compile(r" @ (\d{8}) ")


def is_explicit(text: str) -> bool:
    return bool(_SEXUAL.search(text) or _SLUR.search(text))


def is_explicit_synset(address: Address, lines: Mapping[Address, str]) -> bool:
    head, _, gloss = lines[address].partition(" | ")
    definition = gloss.partition('"')[0]
    return is_explicit(definition) or bool(_OFFENSIVE_USAGE.search(head)) or _under(address, lines)


def _under(address: Address, lines: Mapping[Address, str]) -> bool:
    """Whether the synset is one of the categories, or a kind of one."""
    _, kind, _, _, name, _ = lines[address].split(" ", 5)
    broader = ((address[0], offset) for offset in _BROADER.findall(lines[address]))
    return f"{name}.{kind}" in _CATEGORIES or any(_under(each, lines) for each in broader)
