"""Which common names and words the check on public text takes for rude.

It needs two packages that Tercet does not: `uv pip install faker wordfreq`.
"""

from importlib import import_module

from wordfreq import top_n_list

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in

REGIONS = ("en_US en_GB", "nl_NL nl_BE", "de_DE de_AT", "fr_FR fr_BE", "es_ES es_MX")
WORDS = 10_000


def main():
    for regions in REGIONS:
        language = regions[:2]
        people = [import_module(f"faker.providers.person.{r}").Provider for r in regions.split()]
        samples = {
            "first names": {name for each in people for name in each.first_names},
            "last names": {name for each in people for name in each.last_names},
            "words": top_n_list(language, WORDS),
        }
        for kind, sample in samples.items():
            caught = sorted(text for text in sample if rude_word_in(text, lexicon()))
            print(f"{language} {kind}: {len(caught)} of {len(sample)}", *caught)


if __name__ == "__main__":
    main()
