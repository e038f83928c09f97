"""German. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_E = "|e|er|es|en|em"
_ENDINGS = "e|er|es|en|em"
_ONES = "ein zwei drei vier fünf sechs sieben acht neun"
_TENS = counted("zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig", 20, 10)

# What a compound of "rot" may have before it. Not a bare b or h, for Brot and Schrot.
_BEFORE_RED = (
    "a|d|e|f|g|i|l|m|n|o|p|r|s|t|u|v|x|y|z|ck|ik|nk|rk|aub|laub"
    "|ach|ich|uch|isch|dach|fisch|hoch|kirsch"
)
_COMPARED = (
    "hell|dunkl|blass|bläss|kräftig|satt|wärm|kält|kühl|grell|matt|tief|intensiv|leuchtend|zart"
    "|bleich|trüb|stärk|schwäch|bunt|knallig|düster"
)

LANGUAGE = Language(
    code="de",
    colors=words(f"""
        *+schwarz|weiß|blau|grün|gelb|braun|grau|violett+{_E} rot+{_E} pink+{_E} orange+|r|s|n|m
        *+lila|orange|pink|rosa|purpur lila|rosa+n+{_ENDINGS}
        schwärz|weiß|röt|bläu|grün|gelb|bräun|gräu+lich+{_E}
        schwärz|weiß|röt|blau|grün|gelb|braun|grau+er+{_ENDINGS} röter schwärzer
        schwärze|weiße|röte|blau|blaue|grün|gelb|braun|grau+st+{_ENDINGS}
        rot|blau|grün|gelb|braun|grau|weiß|schwarz+s|ton|töne|stich|stichig
        rosa|lila|orange|orangen|pink|purpur+farben|farbig+{_E}
        *+{_BEFORE_RED}+rot+{_E} bläue
    """),
    misspellings=swapped("braun orange schwarz violett")
    + words("""
        schwartz schwaz blua gleb grühn oransch orangsch violet wieß
    """),
    shades=words("""
        hell dunkel blass tief zart knall grell matt satt mittel leuchtend neon pastell fahl
        schmutzig rein fast sehr gold silber türkis oliv beige ocker magenta cyan indigo
        aluminium
    """),
    places=words(f"""
        oben unten links rechts mitte mittig zentrum zentral ecke+|n rand seite
        reihe+|n zeile+|n spalte+|n quadrant ober|unter|link|recht|mittler+e ober|link+{_ENDINGS}
        untere|rechte|mittlere+r|s|n oberst|unterst+e
        nord|süd+ost|west+|en
    """),
    numbers={
        **counted("eins zwei|zwo drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn"),
        **counted("vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn", 14),
        **_TENS,
        **{
            f"{one}und{ten}": tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(_ONES).items()
        },
        **counted("erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte"),
        **counted("zwölfte dreizehnte vierzehnte fünfzehnte sechzehnte", 12),
    },
    fillers=words("""
        der die das den dem des ein eine einen von vom zu zum zur in im an am auf bei vor nach wie
        und oder aber als ganz sehr weit genau außen innen äußere letzte letzter hier geh gehe geht
        hälfte teil bereich brett feld felder kästchen schritt+|e nummer buchstabe
        etwas bisschen wenig viel noch leicht deutlich tick
    """),
    steering=words(f"""
        {_COMPARED}+er+{_ENDINGS} {_COMPARED}+er_als
        hell|dunkel|kräftig|wärm|kühl|grell|tief|intensiv|höch|bleich+st+{_ENDINGS}
        blasse|satte|kälte|matte|zarte+st+{_ENDINGS}
        *s_+tipp|tipps|spielstein mehr|weniger+_*
        zu_+hell|dunkel|blass|grell|weit|hoch|tief|warm|kalt am_nächsten röter schwärzer aufhellen
        abdunkeln aufwärts abwärts gleiche|selbe+_+reihe|zeile|spalte
    """),
    # "Heller" is a comparative alone, but in "heller Sand" it only says that the sand is light.
    directions=words(f"""
        {_COMPARED}+er näher höher blauer grüner gelber brauner grauer weißer
        mehr weniger weiter
        oben unten links rechts hoch runter rauf herunter hinauf hinunter über unter darüber drüber
        darunter drunter oberhalb unterhalb neben daneben zwischen hinter nah nahe weg
        zurück diagonal schräg norden süden osten westen nördlich südlich östlich westlich
        fast bei wie vor vorn vorne hinten richtung entfernt
    """),
    markers=words("""
        tipp+|s marker stein+|e spielstein figur+|en kegel hütchen wahl feld
        mein|dein|sein|ihr+|e|em|er|en euer eure+|m|r mir dir ihm euch
    """),
    ordinary=words(f"""
        edelweiß eiweiß+|e|es|en eigelb+|e immergrün+|e|er|es|en blattgrün morgengrauen morgenrot
        graus |angst|achsel|fuß+schweiß federweißer ultraviolett+|e|es|en bräune bräunen begrünen
        sigrun anschwärzen selbstbräuner druckerschwärze drei|vier|fünf|sechs|acht+ecke+|n 7_up
        schweißen schweißer morgenröte abendrot abendröte infrarot+{_E}
        foxtrot trot grot+|e pierrot parrot carrot diderot poirot garrote kurzprosa ponderosa
        prot perrot troete+|n trote+|n lanzarote ulcerosa dolorosa pedrosa
    """),
    spellings={"ä": "ae", "ö": "oe", "ü": "ue"},
)
