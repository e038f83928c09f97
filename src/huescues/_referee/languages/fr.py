"""French. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_E = "|e|s|es"
_ONES = "un|une deux trois quatre cinq six sept huit neuf"
_TEENS = "dix onze douze treize quatorze quinze seize dix_sept dix_huit dix_neuf"
_TENS = {
    **counted("vingt trente quarante cinquante soixante septante huitante nonante", 20, 10),
    "quatre vingt": 80,
}

LANGUAGE = Language(
    code="fr",
    colors=words(f"""
        noir|bleu|vert|brun|orangé|bleuté+{_E} gris+|e|es blanc+|s|he|hes violet+|s|te|tes
        rouge|jaune|rose|orange|marron|pourpre+|s
        noir|blanch|rouge|bleu|verd|jaun|gris|brun|ros|viol+âtre+|s violacé+{_E}
        rougeur blancheur noirceur rougi|jauni|bleui|verdi|noirci|blanchi|bruni+r|e|es
        rougi jauni bleui noirci blanchi rougeoyant|verdoyant|grisonnant+{_E}
    """),
    misspellings=swapped("blanc jaune marron orange violet")
    + words("""
        roug maron oranje jaunne blan
    """),
    shades=words(f"""
        clair|foncé+{_E} pâle sombre vif vive profond intense pastel fluo électrique terne doux
        très plus moins presque
        ciel marine nuit roi azur canard turquoise pétrole pomme olive menthe sapin bouteille
        émeraude citron moutarde poussin sang cerise brique vin bordeaux feu bonbon saumon fuchsia
        perle souris anthracite cassé neige chocolat
    """),
    places=words("""
        haut bas gauche droite centre central centrale milieu coin+|s bord+|s côté angle
        ligne+|s rangée+|s rang colonne+|s supérieur+|e inférieur+|e quadrant
        nord|sud+_+est|ouest
    """),
    numbers={
        **counted(f"{_ONES} {_TEENS}"),
        **_TENS,
        **{
            f"{ten} {'et ' if ones % 10 == 1 and tens != 80 else ''}{one}": tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(f"{_ONES} {_TEENS}").items()
            if ones < 10 or tens in (60, 80)
        },
        "quatre vingts": 80,
        **counted("premier|première|1er|1re|1ère deuxième troisième quatrième cinquième sixième"),
        **counted("septième huitième neuvième dixième onzième douzième treizième quatorzième", 7),
        **counted("quinzième seizième", 15),
        **{f"{n}ème": n for n in range(2, 100)},
    },
    fillers=words("""
        le la les l' un une de du des d' à au aux en dans par sur comme chez et ou mais que est
        très tout toute juste extrême dernier dernière second seconde droit ici va allez
        partie zone moitié plateau case+|s carré+|s cran+|s pas numéro lettre
        peu beaucoup bien encore légèrement ton+|s
    """),
    steering=words("""
        plus|moins|trop+_* davantage éclaircir éclaircis assombrir assombris
        même_+ligne|colonne|rangée rapproche+|z éloigne+|z
    """),
    directions=words("""
        haut bas gauche droite dessus dessous sous près proche loin côté entre derrière devant vers
        diagonale nord sud ouest l'est plus moins presque sur comme chez
        monte+|r|z descend+|s|re|ez bouge+|r|z décale+|r|z
    """),
    markers=words("""
        pion+|s marqueur+|s jeton+|s cône+|s choix essai proposition case
        mon ma mes ton ta tes son sa ses votre vos leur moi toi lui elle vous
    """),
    ordinary=words("""
        rosé rosés rosée+|s côte rosse+|s lest coing bash angie bianchi pays_bas 7_up
    """),
)
