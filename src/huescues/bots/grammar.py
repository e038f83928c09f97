"""The languages that a bot speaks, and how each changes and joins its words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple


class Grammar(NamedTuple):
    """What a bot must know of a language, apart from its words.

    A *rule* is written `found>replacement`, without accents, and spaces separate the rules.

    Attributes:
        fillers: Words that say nothing of a color.
        shades: What a giver says for pale, dark, bright and dusty.
        sounds: Rules, as regular expressions, that spell alike what sounds alike.
        numbers: Rules for the end of a word that lead to the singular, or to the plural.
        genders: Rules for the end of a word, used after those, that lead to the listed form.
        suffixes: Endings that derive a word from another, as in diminutives and adjectives.
        noun_first: Whether a noun comes before the words that describe it: `tarta de cereza`.
        compounds: Whether people coin compounds freely, so that half of a word is worth a guess.
    """

    fillers: str
    shades: str
    sounds: str
    numbers: str = ""
    genders: str = ""
    suffixes: str = ""
    noun_first: bool = False
    compounds: bool = False


ENGLISH = "en"
GRAMMARS = {
    # The lexicon itself is in English, and `forms` has its endings.
    ENGLISH: Grammar(
        fillers="a an and in is it my of on the to with",
        shades="pale dark bright dusty",
        sounds="p*ph>f sch|chs|sh|cs|c(?=[eiy])>s c|qu?>k z>s y>i ea>e (?<=.)h>",
    ),
    "es": Grammar(
        fillers="a al color como con de del el en la las lo los mi tipo tono un una y",
        shades="pálido oscuro brillante apagado",
        sounds="(?<!c)h> c(?=[ei])|z>s c|qu>k g(?=[ei])>j v>b ll|y>i",
        numbers="s> es> ces>z >s",
        genders="a>o",
        suffixes="ecito cito ito illo isimo azo ote oso ado izo ino ero eno ano al",
        noun_first=True,
    ),
    "fr": Grammar(
        fillers="a à au aux avec comme couleur de des du en et la le les ma mon teinte ton un une",
        shades="pâle foncé vif terne",
        sounds="p[hf]>f sch|chs|sh>ch (?<!c)h> c(?=[eiy])|z>s c(?!h)|qu>k e?au>o y>i ai>e [tx]$>",
        numbers="s> x> aux>al >s",
        genders="e> euse>eux ive>if nne>n lle>l",
        suffixes="ette et atre eux ier ique ien ain ais in al e",
        noun_first=True,
    ),
    "de": Grammar(
        fillers="am auf das dem den der des die ein eine farbe im in mit und vom von wie",
        shades="blass dunkel leuchtend matt",
        sounds="ph|v>f ae>a oe>o ue>u ie|y>i (?<![c])h> c(?!h)>k tz>z dt>t",
        numbers="e> n> s> en> er> es> em> ern>",
        genders=">e >n >en",
        suffixes="farben farbig farbe ton chen lein lich isch ig",
        compounds=True,
    ),
    "pt": Grammar(
        fillers="a à ao as com como cor da das de do dos e em meu na no o os tipo tom um uma",
        shades="pálido escuro vibrante fosco",
        sounds="ch>x (?<![ln])h> c(?=[ei])|z>s c|qu>k g(?=[ei])>j y>i",
        numbers="oes>ao aes>ao s> es> is>l is>il ns>m >s",
        genders="a>o",
        suffixes="zinho inho issimo zao ao oso ado ento eiro ano al",
        noun_first=True,
    ),
}


def rules(text: str) -> list[tuple[str, str]]:
    """Split rules into what each finds, and what it puts there."""
    return [(found, put) for found, _, put in (rule.rpartition(">") for rule in text.split())]


def spoken(codes: Iterable[str]) -> tuple[str, ...]:
    """List those of a game's languages that a bot speaks, in order; English if there are none."""
    languages = (re.split("[-_]", code)[0].lower() for code in codes)
    return tuple(dict.fromkeys(code for code in languages if code in GRAMMARS)) or (ENGLISH,)
