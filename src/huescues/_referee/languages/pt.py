"""Portuguese, as written in Brazil and in Portugal. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_O = "o|a|os|as"
_ONES = "um|uma dois|duas três quatro cinco seis sete oito nove"
_TENS = counted("vinte trinta quarenta cinquenta sessenta setenta oitenta noventa", 20, 10)

LANGUAGE = Language(
    code="pt",
    colors=words(f"""
        pret|negr|branc|vermelh|amarel|rox|cinzent|castanh|rosad|encarnad+{_O}
        azul azuis verde+|s cinza+|s marrom marron marrons laranja+|s rosa+|s púrpura+|s
        violeta+|s violáce+{_O}
        avermelhad|azulad|esverdead|amarelad|alaranjad|arroxead|acinzentad|acastanhad+{_O}
        esbranquiçad|amarronzad|róse|purpúre|enegrecid+{_O}
        vermelh|amarel|verd|pret|branqu|rox|azulz|marronz+inh+{_O} rosinha
        vermelh|amarel|verd|pret|branqu|azul+íssim+{_O}
        vermelhão vermelhidão azulão brancura negrume corderosa cordelaranja rubronegro alvinegro
    """),
    misspellings=swapped("amarelo branco laranja verde vermelho")
    + words("""
        vermelo vermeio vermehlo amarello asul marom larnja laranga sinza
    """),
    shades=words(f"""
        clar|escur|pálid|intens|viv|marinh|elétric|profund+{_O} brilhante forte suave pastel neon
        mais menos muito quase meio super
        céu celeste água mar piscina turquesa cobalto royal petróleo bebê oliva lima limão menta
        garrafa esmeralda musgo militar bandeira abacate sangue vinho fogo cereja tijolo mostarda
        canário ouro choque chiclete salmão pérola chumbo gelo neve chocolate
    """),
    places=words("""
        cima baixo topo esquerda esquerdo direita direito centro central meio canto+|s borda+|s
        lado superior inferior linha+|s fila+|s fileira+|s coluna+|s embaixo quadrante
        nordeste noroeste sudeste sudoeste
    """),
    numbers={
        **counted(f"{_ONES} dez onze doze treze catorze|quatorze quinze dezesseis|dezasseis"),
        **counted("dezessete|dezassete dezoito dezenove|dezanove", 17),
        **_TENS,
        **{
            f"{ten} e {one}": tens + ones
            for ten, tens in _TENS.items()
            for one, ones in counted(_ONES).items()
        },
        **{"primeiro": 1, "primeira": 1, "terceiro": 3, "terceira": 3},
        **counted("quinto sexto sétim+o|a oitav+o|a nono décim+o|a", 5),
    },
    # Several ordinals are also weekdays or rooms, so they are only fillers.
    fillers=words("""
        o a os as um uma de do da dos das em no na ao para pra pro por com como e ou mas que até
        muito bem todo extremo extrema último última aqui ali vá vai
        segundo segunda quarto quarta quinta sexta nona
        parte zona metade tabuleiro casa+|s quadrado+|s passo+|s número letra
        pouco pouquinho bastante ainda tom tons
    """),
    steering=words(f"""
        mais|menos+_* claro|clara|escuro|escura+_demais clareia clarear escurece+|r
        claríssim|escuríssim+{_O} mesma_+linha|coluna|fila aproxime afaste
    """),
    directions=words("""
        cima baixo esquerda direita acima abaixo embaixo debaixo sobre sob perto próximo longe
        junto ao_lado entre atrás frente diagonal norte sul leste oeste mais menos quase
        sobe suba subir desce desça descer mova move mover com como
    """),
    markers=words("""
        palpite+|s marcador+|es peão peões peça+|s pino+|s cone+|s ficha+|s chute escolha aposta
        meu minha teu tua seu sua dele dela você ti mim
    """),
    ordinary=words("""
        ver_de 7_up novelinha
    """),
)
