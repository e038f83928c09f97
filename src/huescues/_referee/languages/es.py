"""Spanish. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_O = "o|a|os|as"
_ONES = "uno|una|un dos tres cuatro cinco seis siete ocho nueve"
_TENS = counted("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10)

LANGUAGE = Language(
    code="es",
    colors=words(f"""
        negr|blanc|roj|amarill|morad|rosad|anaranjad|colorad+{_O}
        azul+|es verde+|s gris+|es marrón marrones naranja+|s rosa+|s púrpura+|s violeta+|s
        rojiz|azulad|azulos|verdos|verduzc|verdusc|amarillent|grisáce|negruzc|blancuzc+{_O}
        blanquecin|amarronad|rosáce|purpúre|violáce|amoratad|agrisad+{_O}
        roj|azul|verdec|amarill|blanqu|morad|grisec|rosad|marronc+it+{_O}
        roj|azul|verd|amarill|blanqu|negr+ísim+{_O}
        rojez blancura negrura verdor amarillez
        verdi|roji|blanqui|albi|auri+negr|blanc|rroj+{_O} verdi|roji|blanqui|albi+azul|verde
        azulgrana
    """),
    misspellings=swapped("amarillo blanco morado naranja verde")
    + words("""
        amariyo amarilo amarrillo asul berde naranga naraja marón rrojo blnco
    """),
    shades=words(f"""
        clar|oscur|pálid|intens|viv|marin|eléctric|profund|apagad+{_O} brillante fuerte suave
        pastel neón chillón más menos muy casi medio super
        cielo celeste agua mar turquesa cobalto rey petróleo oliva lima limón menta botella
        esmeralda manzana musgo militar pistacho bosque sangre vino fuego cereza ladrillo carmesí
        mostaza canario oro chicle palo fucsia salmón perla plomo ceniza hueso nieve azabache
        chocolate
    """),
    places=words("""
        arriba abajo izquierda izquierdo derecha derecho centro central medio esquina+|s rincón
        borde+|s lado superior inferior fila+|s columna+|s hilera renglón cuadrante
        noreste nordeste noroeste sureste sudeste suroeste sudoeste
    """),
    numbers={
        **counted(f"{_ONES} diez once doce trece catorce quince dieciséis diecisiete dieciocho"),
        **counted("diecinueve veinte veintiun+|o|a veintidós veintitrés veinticuatro", 19),
        **counted("veinticinco veintiséis veintisiete veintiocho veintinueve", 25),
        **_TENS,
        **{
            f"{ten} y {one}": tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(_ONES).items()
        },
        "primer": 1,
        **counted("primer+o|a segunda tercer+|o|a cuarta quint+o|a sext+o|a séptim+o|a octav+o|a"),
        **counted("noven+o|a décim+o|a undécim+o|a duodécim+o|a", 9),
    },
    fillers=words("""
        el la los las lo un una de del a al en por con como sobre y o e pero que hasta desde
        muy justo todo extremo extrema último última segundo cuarto este aquí allí ve
        parte zona mitad tablero casilla+|s cuadro+|s celda+|s línea+|s paso+|s número letra
        poco poquito algo mucho bastante aún todavía tono+|s
    """),
    steering=words(f"""
        más|menos|demasiado|demasiada+_*
        aclara+|r|lo oscurece+|r|lo clarísim|oscurísim+{_O} acércate aléjate
        misma_+fila|columna
    """),
    directions=words("""
        arriba abajo izquierda derecha encima debajo bajo cerca lejos junto al_lado entre detrás
        delante atrás adelante hacia diagonal norte sur oeste al_este más menos casi
        sube subir suban baja bajar bajen mueve mover muévete muevan sobre como con desde
    """),
    markers=words("""
        ficha+|s marcador+|es cono+|s peón peones pieza+|s intento apuesta elección casilla
        mi mis tu tus su sus ti vuestra vuestro
    """),
    ordinary=words("""
        ver_de medio|lejano+_+oeste más_allá 7_up uña bianc+a|o violetta mediocentro ddos
    """),
)
