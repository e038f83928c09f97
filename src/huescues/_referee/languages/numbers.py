"""How each built-in language counts to 99, and its first ordinals. They are model-labelled."""

from __future__ import annotations

import re
from collections.abc import Callable

from .shorthand import counted, words

Numbers = dict[str, int]


def _count(ones: str, teens: str, tens: str, pattern: str, first_ten: int = 20) -> Numbers:
    """Count from the words for 1 to 9, for 10 on, and for the tens, which `pattern` joins."""
    by_ten = counted(tens, first_ten, 10)
    return counted(f"{ones} {teens}") | by_ten | _joined(by_ten, counted(ones), pattern)


def _joined(tens: Numbers, ones: Numbers, pattern: str) -> Numbers:
    return {pattern.format(ten=t, one=o): tens[t] + ones[o] for t in tens for o in ones}


def _in_digits(endings: str, first: int = 1) -> Numbers:
    return {f"{number}{end}": number for number in range(first, 100) for end in endings.split()}


def _han(digits: str, ten: str, forms: str = "{}") -> Numbers:
    """Write 1 to 99 in the Chinese way, from the signs for 1 to 9 and for 10: two, ten, three."""
    ones = ["", *digits]
    tens = ["", ten, *(digit + ten for digit in digits[1:])]
    numbers = {tens[number // 10] + ones[number % 10]: number for number in range(1, 100)}
    return {form: numbers[word] for word in numbers for form in words(forms.replace("{}", word))}


def _en() -> Numbers:
    tens = "twenty thirty forty fifty sixty seventy eighty ninety"
    ones = "one two three four five six seven eight nine"
    teens = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
    ordinals = _count(
        "first second third fourth fifth sixth seventh eighth ninth",
        "tenth eleventh twelfth " + " ".join(f"{teen}th" for teen in teens.split()[3:]),
        tens,
        "{ten} {one}",
    )
    del ordinals["second"]  # Alone it is a unit of time, so it is only a filler.
    ordinals |= counted(tens.replace("ty", "tieth"), 20, 10) | _in_digits("st nd rd th")
    return _count(ones, teens, tens, "{ten} {one}") | ordinals


def _es() -> Numbers:
    return _count(
        "uno|una|un dos tres cuatro cinco seis siete ocho nueve",
        "diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte "
        "veintiun+|o|a veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete "
        "veintiocho veintinueve",
        "treinta cuarenta cincuenta sesenta setenta ochenta noventa",
        "{ten} y {one}",
        first_ten=30,
    ) | counted(
        "primer+|o|a segunda tercer+|o|a cuarta quint+o|a sext+o|a séptim+o|a octav+o|a noven+o|a "
        "décim+o|a undécim+o|a duodécim+o|a"
    )


def _fr() -> Numbers:
    small = counted(
        "un|une deux trois quatre cinq six sept huit neuf "
        "dix onze douze treize quatorze quinze seize dix_sept dix_huit dix_neuf"
    )
    tens = counted("vingt trente quarante cinquante soixante septante huitante nonante", 20, 10)
    tens["quatre vingt"] = 80
    joined = {
        f"{ten} {'et ' if units % 10 == 1 and number != 80 else ''}{one}": number + units
        for ten, number in tens.items()
        for one, units in small.items()
        if units < 10 or number in (60, 80)
    }
    ordinals = counted(
        "premier|première|1er|1re|1ère deuxième troisième quatrième cinquième sixième septième "
        "huitième neuvième dixième onzième douzième treizième quatorzième quinzième seizième"
    )
    return small | tens | joined | ordinals | _in_digits("ème", 2) | {"quatre vingts": 80}


def _de() -> Numbers:
    numbers = _count(
        "ein zwei drei vier fünf sechs sieben acht neun",
        "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn",
        "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
        "{one}und{ten}",
    )
    del numbers["ein"]  # Alone it is an article.
    return numbers | counted(
        "eins|erste zwo|zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte "
        "zwölfte dreizehnte vierzehnte fünfzehnte sechzehnte"
    )


def _pt() -> Numbers:
    # The other ordinals are also weekdays or rooms, so they are only fillers.
    ordinals = counted("primeir+o|a terceir+o|a", 1, 2)
    ordinals |= counted("quinto sexto sétim+o|a oitav+o|a nono décim+o|a", 5)
    return ordinals | _count(
        "um|uma dois|duas três quatro cinco seis sete oito nove",
        "dez onze doze treze catorze|quatorze quinze dezesseis|dezasseis dezessete|dezassete "
        "dezoito dezenove|dezanove",
        "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa",
        "{ten} e {one}",
    )


def _it() -> Numbers:
    numbers = _count(
        "uno due tre quattro cinque sei sette otto nove",
        "dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove",
        "venti trenta quaranta cinquanta sessanta settanta ottanta novanta",
        "{ten}+{one}",
    )
    # A ten loses its vowel before another: ventuno.
    numbers = {re.sub(r".\+(?=[ou])|\+", "", word): n for word, n in numbers.items()}
    stems = "terz quart quint sest settim ottav non decim undicesim dodicesim tredicesim"
    stems += " quattordicesim quindicesim sedicesim"
    return numbers | counted(" ".join(f"{stem}+o|a" for stem in stems.split()), 3)


def _nl() -> Numbers:
    teens = "tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien"
    tens = "twintig dertig veertig vijftig zestig zeventig tachtig negentig"
    ordinals = "eerste tweede derde vierde vijfde zesde zevende achtste negende "
    ordinals += " ".join(f"{teen}de" for teen in teens.split())
    numbers = _count("één twee drie vier vijf zes zeven acht negen", teens, tens, "{one}en{ten}")
    return numbers | counted(ordinals) | _in_digits("de ste")


def _pl() -> Numbers:
    return _count(
        "jeden dwa|dwie trzy cztery pięć sześć siedem osiem dziewięć",
        "dziesięć jedenaście dwanaście trzynaście czternaście piętnaście szesnaście siedemnaście "
        "osiemnaście dziewiętnaście",
        "dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt "
        "osiemdziesiąt dziewięćdziesiąt",
        "{ten} {one}",
    ) | counted(
        "pierwsz{y} drug{i} trzeci+|a|e|m|ej czwart{y} piąty|piąta szóst{y} siódm{y} ósm{y} "
        "dziewiąt{y} dziesiąt{y} jedenast{y} dwunast{y} trzynast{y} czternast{y} piętnast{y} "
        "szesnast{y}"
    )


def _ru() -> Numbers:
    return _count(
        "один|одна|одну два|две три четыре пять шесть семь восемь девять",
        "десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать шестнадцать семнадцать "
        "восемнадцать девятнадцать",
        "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто",
        "{ten} {one}",
    ) | counted(
        "перв{ый} втор{ый} трет+ий|ья|ье|ьем|ьей четвёрт{ый} пят{ый} шест{ый} седьм{ый} восьм{ый} "
        "девят{ый} десят{ый} одиннадцат{ый} двенадцат{ый} тринадцат{ый} четырнадцат{ый} "
        "пятнадцат{ый} шестнадцат{ый}"
    )


def _ko() -> Numbers:
    # A number of one syllable is too often a word or a part of one: 오이, 사과.
    sino = _han("일이삼사오육칠팔구", "십", "{}+|열|번")
    numbers = {word: number for word, number in sino.items() if len(word) > 1}
    numbers |= _count(
        "하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉", "", "열 스물 서른 마흔", "{ten}{one}", 10
    )
    return numbers | counted("첫째 둘째 셋째 넷째 다섯째 여섯째 일곱째 여덟째 아홉째 열째")


NUMBERS: dict[str, Callable[[], Numbers]] = {
    **{"en": _en, "es": _es, "fr": _fr, "de": _de, "pt": _pt},
    **{"it": _it, "nl": _nl, "pl": _pl, "ru": _ru, "ko": _ko},
    "ja": lambda: _han("一二三四五六七八九", "十", "{}+|列|番 第{}"),
    "zh": lambda: _han("一二三四五六七八九", "十", "|第+{}+|行|列|号|排"),
}
"""For each code, the function that gives its numbers."""
