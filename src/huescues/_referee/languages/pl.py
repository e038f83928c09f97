"""Polish. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_ONES = "jeden dwa|dwie trzy cztery pięć sześć siedem osiem dziewięć"
_TENS = counted(
    "dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt "
    "osiemdziesiąt dziewięćdziesiąt",
    20,
    10,
)

LANGUAGE = Language(
    code="pl",
    endings={
        "y": words("y a e ego emu ej ą ym ych ymi"),
        "i": words("i a ie iego iemu iej ą im ich imi"),
        "color": words("""
            czerwon zielon żółt biał czarn szar brązow różow fioletow pomarańczow purpurow błękitn
            brunatn
        """),
        "more": words("""
            jaśniej ciemniej bled głęb cieplej chłodniej zimniej żyw mocniej słab
            intensywniej jaskraw delikatniej ostrzej czerwień zieleń biel czarniej wyż niż bliż dal
        """),
    },
    colors=words("""
        {color}{y} {color}o niebiesk{i} niebiesko *o{color}{y} *oniebiesk{i}
        niebiescy czerwoni zieloni żółci biali czarni
        czerw|ziel|żółt|biał|czarn|szar+aw{y} czerwon|zielonk|niebiesk|różow|brązow+aw{y}
        czerwoni|zieloni|żółci|biel|czarni|szar|różowi+utk{i} czerwień|zieleń|biel|czarniej+sz{y}
        czerwień czerwieni+|ą zieleń zieleni+|ą biel+|i|ą czerń czerni+|ą szarość szarości+|ą
        róż różu różem brąz+|u|ie|em fiolet+|u|em fiolecie błękit+|u|em błękicie purpur+a|y|ze
        pomarańcz
    """),
    misspellings=swapped("czerwony niebieski zielony fioletowy")
    + words("żułty rużowy bronzowy niebiski czerowny"),
    shades=words("jasno ciemno blado jaskrawo głęboko intensywnie neonowo pastelowo brudno"),
    places=words("""
        gór+a|ze dół dole dołu lewo prawo lew+y|a|e|ej|ym|ego praw+y|a|e|ej|ym|ego środ+ek|ku|ka
        górn|doln|środkow|centraln+{y} centrum pośrodku róg rog+u|i narożnik+|u krawęd+ź|zi
        bok+|u skraj+|u rząd rzęd+u|zie|y wiersz+|u kolumn+a|ie|y|ę ćwiartka u|do|z|od+_góry
        w|na+_górę
    """),
    numbers={
        **counted(f"{_ONES} dziesięć jedenaście dwanaście trzynaście czternaście piętnaście"),
        **counted("szesnaście siedemnaście osiemnaście dziewiętnaście", 16),
        **_TENS,
        **{
            f"{ten} {one}": tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(_ONES).items()
        },
        **counted("pierwsz{y} drug{i} trzeci+|a|e|m|ej czwart{y} piąty|piąta szóst{y} siódm{y}"),
        **counted("ósm{y} dziewiąt{y} dziesiąt{y} jedenast{y} dwunast{y} trzynast{y}", 8),
        **counted("czternast{y} piętnast{y} szesnast{y}", 14),
    },
    fillers=words("""
        w we na z ze do od po o u przy jak i a lub ale niż to ten ta sam+|ym|ej bardzo całkiem
        skrajnie daleko dokładnie ostatni+|a tu tutaj tam idź idźcie stron+a|ie|ę|y część połowa
        plansz+a|y pol+e|a|u krat+ka|ki krok+|i lini+a|i numer litera
        trochę troszkę nieco dużo znacznie jeszcze odrobinę lekko ton+|y koło północ południe wschód
        zachód
    """),
    steering=words("""
        |naj+{more}sz{y} |naj+jaśniej|ciemniej|bladziej|głębiej|cieplej|chłodniej|zimniej|żywiej
        |naj+mocniej|słabiej|intensywniej|jaskrawiej|wyżej|niżej|bliżej|dalej
        bardziej|mniej|najbardziej|najmniej|więcej|zbyt+_* rozjaśnij przyciemnij
        za_+jasn|ciemn|blad|ciepł|zimn|jaskraw+{y} za_+jasno|ciemno|daleko|wysoko|nisko
        sam_+rząd|wiersz sama_kolumna
    """),
    directions=words("""
        lewo prawo dół w|na+_górę do_góry nad pod ponad powyżej poniżej obok koło blisko między
        pomiędzy za przed naprzeciw ukos skos |na_+północ|południe|wschód|zachód
        bardziej mniej więcej
        prawie przesuń przesuńcie przy jak od
    """),
    markers=words("""
        pion+ek|ka|ki|kiem|ku znacznik+|a|i|iem stoż+ek|ka typ+|u strzał+|u wybór pole
        mój moj+a|e|ego|im twój twoj+a|e|ego|im jego jej ich wasz+|ego mnie mną ciebie tobą
    """),
    ordinary=words("""
        7_up bliski|daleki+_wschód krajobrazow{y} gorzej dołek lewak
    """),
    name_endings=words("a i y e ie o u em iem owi"),
)
