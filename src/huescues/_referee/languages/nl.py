"""Dutch. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_ONES = "één twee drie vier vijf zes zeven acht negen"
_TEENS = "tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien"
_TENS = counted("twintig dertig veertig vijftig zestig zeventig tachtig negentig", 20, 10)

LANGUAGE = Language(
    code="nl",
    endings={
        "e": ["", "e"],
        "color": words("rood blauw groen geel bruin grijs zwart wit paars roze oranje"),
        "stem": words("rod blauw groen gel bruin grijz zwart witt paars"),
        # What a compound of "rood" may have before it. Not a bare b, for brood.
        "before": words("a d e f g h i j k l m n o p r s t u w x y z"),
        "look": words("""
            licht donkerd fell blek diep warm koel koud zacht helderd doff matt val sterk zwakk
            fletz flets fris intens verzadigd somberd
        """),
    },
    colors=words("""
        *+blauw|groen|bruin|zwart|paars+{e} *geel *gele *grijs *grijze *wit *witte *roze *oranje
        rood rode rooie *{before}+rood|rode purper+|en violet+|te lila
        {color}+achtig|kleurig+{e} {stem}ig{e} {stem}er{e} {color}+ste|heid|tint|tinten
        rozer oranjer roodst blauwst groenst bruinst grijst witst zwartst geelst
    """),
    misspellings=swapped("blauw oranje zwart") + words("blouw blau blaauw grijz orange rose paers"),
    shades=words("""
        licht donker fel bleek diep zacht knal helder dof mat vaal neon pastel fluo midden hard
        bijna goud zilver turquoise olijf beige
    """),
    places=words("""
        boven onder beneden links rechts midden centrum centraal hoek+|en|je rand+|en zijkant
        rij+|en kolom+|men kwadrant boven|onder+aan|in|kant|ste middelste middenin linker
        links|rechts|midden+boven|onder
        linker|rechter+_+kant|hoek|rand|zijde|bovenhoek|onderhoek
        noord|zuid+oost|west+|en
    """),
    numbers={
        **counted(f"{_ONES} {_TEENS}"),
        **_TENS,
        **{
            f"{one}en{ten}": tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(_ONES).items()
        },
        **counted("eerste tweede derde vierde vijfde zesde zevende achtste negende"),
        **{f"{teen}de": number for teen, number in counted(_TEENS, 10).items()},
        **{f"{number}{ending}": number for number in range(1, 100) for ending in ("de", "ste")},
    },
    fillers=words("""
        de het 't een van naar in aan op bij met als en of maar dan te heel helemaal ver precies
        uiterst+{e} laatste kant rechter weg voor
        hier daar ga gaan helft deel bord vak+|je|jes|ken stap+|je|jes|pen
        nummer letter iets ietsje beetje wat veel nog net tikje tint+|en
    """),
    steering=words("""
        {look}er{e} {stem}er{e} rozer dichterbij hoger lager
        licht|donker|fel|bleek|diep|warm|koel|koud|zacht|helder|dof+st{e}
        meer|minder|meest|minst+_* te_+licht|donker|fel|bleek|ver|hoog|laag|warm|koud
        dezelfde|zelfde+_+rij|kolom *s|*'s+_+gok|pion
    """),
    directions=words("""
        boven onder beneden links rechts omhoog omlaag op neer naast tussen achter voor voorbij
        dichtbij dichter vlakbij verder weg terug opzij richting diagonaal schuin erboven eronder
        ernaast noord|zuid|oost|west+|en minder bijna bij als schuif
    """),
    markers=words("""
        pion+|nen|netje gok+|je kegel+|s|tje fiche+|s keuze vakje
        mijn jouw je jou jullie zijn haar hun hem mij
    """),
    ordinary=words("""
        eiwit eigeel wintergroen ultraviolet+|te infrarood infrarode avondrood morgenrood bladgroen
        midden_oosten 7_up drie|vier|vijf|zes|acht+hoek+|en|je rosé elektrode+|n
        been|hand|voet+_warmer hoger_onderwijs rijk rijp rijm rijg heerste ondersteboven doelwit
        geëist fietser mengele nagele brederode nyenrode nistelrode oedenrode
    """),
)
