"""Italian. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_ONES = "uno due tre quattro cinque sei sette otto nove"
_TENS = counted("venti trenta quaranta cinquanta sessanta settanta ottanta novanta", 20, 10)

LANGUAGE = Language(
    code="it",
    endings={
        "o": words("o a i e"),
        "color": words("ross giall azzurr verd ner bianc grigi ros viol"),
    },
    colors=words("""
        ross|giall|azzurr|ner|violett+{o} bianc+o|a|hi|he grigi+|o|a|e blu verde verdi viola rosa
        arancion+e|i arancio marron+e|i porpora brun+o|e
        {color}astr{o} blu|marron|arancion+astr{o} violace|purpure+{o} aranciat+o|i
        ross|giall|azzurr|verd|ner|bianch|grig+issim{o}
        ross|giall|azzurr|verd|verdol|grig|marronc|arancionc|ros+in{o} grig|azzurr|giall+ett{o}
        ross|marron|giall|verd|ner|bianch+icci+|o|a|e verd|giall|azzurr+ognol{o} rossore biancore
        grigiore bluetto
    """),
    misspellings=swapped("arancione azzurro bianco giallo marrone")
    + words("azzuro azurro gialo arancone marone biancho griggio"),
    shades=words("""
        chiar|scur|pallid|intens|viv|acces|elettric|profond|spent+{o} brillante tenue forte pastello
        fluo neon più meno molto quasi super
        cielo mare notte cobalto petrolio oliva limone menta bottiglia smeraldo mela militare acqua
        sangue fuoco ciliegia mattone senape canarino ocra oro confetto salmone perla piombo topo
        cenere fumo neve latte pece cioccolato
    """),
    places=words("""
        alto basso sinistr+a|o destr+a|o centro centrale mezzo angol+o|i bord+o|i lato margine
        superiore inferiore rig+a|he fila colonn+a|e quadrante in_+cima|fondo
        nord|sud+_+est|ovest
    """),
    numbers={
        **counted(f"{_ONES} dieci undici dodici tredici quattordici quindici sedici diciassette"),
        **counted("diciotto diciannove", 18),
        **_TENS,
        **{
            (ten[:-1] if one[0] in "ou" else ten) + one: tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(_ONES).items()
        },
        **counted("terz+o|a quart+o|a quint+o|a sest+o|a settim+o|a ottav+o|a non+o|a", 3),
        **counted("decim+o|a undicesim+o|a dodicesim+o|a tredicesim+o|a quattordicesim+o|a", 10),
        **counted("quindicesim+o|a sedicesim+o|a", 15),
    },
    # "Primo" is also a course, "prima" is "before" and "secondo" a time, so they are only fillers.
    fillers=words("""
        il lo la i gli le l' un una di d' del dello della dei a ad al allo alla ai in nel nello
        nella da dal dalla sul sulla per con come e o ma che all' dell' nell' sull' dall' quest'
        molto tutto proprio estrem+o|a ultim+o|a prim+o|a second+o|a qui lì vai andate
        parte zona metà tabellone casell+a|e quadrat+o|i line+a|e pass+o|i numero lettera
        po' poco pochino appena ancora leggermente ton+o|i
    """),
    steering=words("""
        più|meno|troppo|troppa+_* schiari|scuri+re|sci|to|te schiari|scuri+r|sci|te+lo|la
        chiarissim|scurissim+{o}
        avvicina|allontana+ti|tevi stessa_+riga|fila|colonna
    """),
    directions=words("""
        alto basso sinistra destra su giù sopra sotto vicino lontano accanto fianco tra fra dietro
        davanti avanti indietro verso oltre diagonale nord sud est ovest più meno quasi come da
        sali salite salire scendi scendete scendere sposta+|ti|tevi|te|re muovi+|ti muovetevi
    """),
    markers=words("""
        pedin+a|e segnalin+o|i con+o|i tentativo scelta ipotesi casella
        mio mia tuo tua suo sua vostro vostra loro me te lui lei voi
    """),
    ordinary=words("""
        medio_oriente alto_adige centro_+storico 7_up violett+a|e biancaneve rossini
        blanc+o|a|he lottava centro+destra|sinistra
    """),
)
