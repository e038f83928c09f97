"""English. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, swapped, words

_BASIC = "black|blue|brown|gray|grey|green|orange|pink|purple|red|white|yellow"

# Hardly a word ends in a color by chance, except in "red" after some letters (hundred, tired).
# Compounds with those letters have to be listed.
_REDS = """
    apple blaze blood brake brandywine candyapple carmine cayenne chile chili chilli china chinese
    cinnabar cocacola coke copper crab diablo ember engine ferrari fire firebird fireengine flame
    jasper ladybird lava lobster madder magma oxblood oxide paprika pepper pomegranate pompeii rage
    rose salsa sangria santa siena sienna terracotta tomato traffic wine
"""

# Adjectives for how a color looks, without the -y that their comparatives turn into -i-.
_LOOKS = """
    ash beach blood brass butter chalk cheer cloud copper cream ding dirt dream drear dusk dust
    earth fier flash flesh fogg frost fruit gaud gloom gloss grass grim haz heav ic ink juic
    leaf lemon lim livel meat milk mint mist mood moss mudd murk nutt past peach pearl plumm ros
    rudd rust sand shad shin sickl silver smok smudg snow soot spic storm sunn swamp tang tawn water
    wood zest
"""

_WAYS = "up|down|left|right|north|south|east|west|over|across|lower|warmer|cooler"

_ONES = "one two three four five six seven eight nine"
_FIRSTS = "first second third fourth fifth sixth seventh eighth ninth"
_TENS = counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)

_NUMBERS = {
    **counted(f"{_ONES} ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen"),
    **counted(f"{_FIRSTS} tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth"),
    **counted("seventeenth eighteenth nineteen+|th", 17),
    **_TENS,
    **{f"{ten[:-1]}ieth": tens for ten, tens in _TENS.items()},
    **{
        f"{ten} {one}": tens + ones
        for ten, tens in _TENS.items()
        for one, ones in (counted(_ONES) | counted(_FIRSTS)).items()
    },
    **{f"{n}{ending}": n for n in range(1, 100) for ending in ("st", "nd", "rd", "th")},
}
# Alone it is a unit of time, so it is only a filler.
del _NUMBERS["second"]

LANGUAGE = Language(
    code="en",
    colors=words(f"""
        *+black|blue|brown|gray|grey|green|orange|pink|purple|white|yellow red
        *+blackish|bluish|blueish|brownish|grayish|greyish|greenish|orangish|orangeish|pinkish
        *+purplish|purpleish|reddish|whitish|whiteish|yellowish redish
        {_BASIC}+s|ness|nesses|like|esque|colored|coloured|color|colour|hued|toned|tinted|tinged
        black|brown|gray|grey|green|pink|yellow|redd|blu|whit|purpl|orang+er|est|ishly|ishness
        blacky bluey browny grayey greyey greeny orangey orangy purply purpley reddy whitey whity
        yellowy bluely redly greenly grayly greyly pinkly whitely blackly
        black|redd|whit+en+|s|ed|ing
        blued browned grayed greyed greened purpled yellowed blacked whited
        bluing blueing graying greying greening purpling yellowing
        {"|".join(_REDS.split())}+red *+g|h|k|l|m|n|p|s|t|w|x|y+red whitesmoke
    """),
    misspellings=swapped("black brown green orange purple white yellow")
    + words("""
        |dark|light|sky|navy|baby|pale|deep|bright+blu
        bloo blak blck blk blac bule broun brwn gren grean grene grn gry graey
        grya gery pnk pnik pinc pynk orenge oringe ornge orng ornage orage oragne orannge
        purpl purpel purpul purpal perple purpil prple purle purble purp wite wht whte
        yelo yello yelow yellw yllow yella yellah yellou rde
        black|brown|gray|grey|green|pink|yellow|red|redd|blu|blue|whit|purpl|orang+ist|ih
        red+er|est
    """),
    shades=words("""
        dark darker darkest darkish light lighter lightest lightish pale paler palest bright
        brighter brightest deep deeper deepest dull dim medium mid hot warm cool cold soft vivid
        vibrant intense rich pure true neon pastel electric fluorescent muted faded dusty dusky
        dirty muddy drab bold strong metallic off very more most less almost nearly not non
        semi super ultra
        amber aqua beige bronze cream cyan gold golden indigo ivory lavender lilac lime magenta
        mauve navy ochre olive peach silver slate tan teal turquoise violet
    """),
    places=words("""
        top bottom left right middle center centre central corner+|s edge+|s side upper lower
        row+|s col column+|s topmost bottommost leftmost rightmost uppermost lowermost centermost
        north|south+_+east|west mid+_+left|right|top|bottom|board|row
        dead_+center|centre quadrant left|right+_hand top|left|right+ish row+a|d|i|l|n|o
    """),
    numbers=_NUMBERS,
    fillers=words("""
        a an i the of to at in on by from with like and or but then is it it's here there ish
        very far around about roughly approximately exactly exact absolute just along past halfway
        extreme outer inner last final second half part area zone section region end board grid
        border square+|s cell+|s space+|s spot tile+|s step+|s line+|s number letter position
        northern southern eastern western go going getting try
        bit little lot lots slightly somewhat much way even still so not tad few couple some quite
        rather really barely marginally noticeably considerably significantly definitely smidge
        smidgen maybe perhaps please saturation brightness
    """),
    steering=words(f"""
        light|dark|bright|pal|deep|dull|dimm|rich|soft|bold|faint|vivid|drabb|bland+er|est
        strong|weak|clear|pur|cold|hott|harsh|mellow|mild|subtl|sharp|fair+er|est
        gold|teal|loud|quiet+er|est warmest coolest
        black|brown|gray|grey|green|pink|yellow|redd|blu|whit|purpl|orang+er|est
        {"|".join(_LOOKS.split())}+ier|iest
        near|clos|farth|furth|high+er|est lowest
        light|dark|bright|deep|soft+en desaturate
        more|less|most|least|too|warmer|cooler+_*
        up|down|left|right|north|south|east|west+ward+|s
        first|second|last|previous|earlier|best|that|other|same+_+guess|guesses|marker|cone
        *'s_+guess|guesses|marker|markers
        same|your+_+row|column|shade|spot|square|hue
    """),
    directions=words(f"""
        up down left right above below under underneath beneath over beside between behind beyond
        near nearby next close toward towards away across opposite adjacent diagonal+|ly sideways
        inward+|s outward+|s north south east west north|south+_+east|west lower upper
        move follow touching back backward+|s forward+|s warmer cooler more less almost nearly same
        top|bottom|left|right|upper|lower+most keep_going other|wrong+_+way|side|direction
        at by from with like around past to on
        head|shift|slide|nudge|scoot|look|aim|think|keep|stay|get|straight|due+_+{_WAYS}
        shade|shades|tone|tones|hue|notch|notches|touch|hair+_+warmer|cooler|lower|left|right
        shade|shades|tone|hue|notch|notches+_+up|down
    """),
    markers=words("""
        guess+|es marker+|s cone+|s pawn+|s token+|s piece+|s pick choice spot square
        me my mine you you're your yours him his her hers them their theirs everyone everybody both
    """),
    ordinary=words("""
        evergreen wintergreen shagreen stingray bobwhite bootblack eggwhite hashbrown jetblue
        greenlight redlight bluelight blacklight paperwhite tigray walgreen blackmore whitty toph
        hatred martyred mitred sceptred goitred lustred |de|re|self|un|over+centred pred ired tred
        reconnoitred allred aelred ethelred aethelred uhtred
        s'more+|s middle|far|near+_east middle_eastern east|west+_+side|end middle_c bottom_line
        top_+ten|10 7|seven+_+up|eleven|11 9_11 24_7 20_20 square_one number_one side_+a|b
        a|b+_side c_section a_line b_cell g_spot two_+step|bit 8|16|eight+_bit four_square
        nine_to_five 9_to_5 two_by_four one_on_one one_+way|piece side_by_side space_center
        just_right right_+on|away left_+over|behind far_side close_up down_under move_on
        cigarette|cigar|zippo|bic|gas|fire|plastic|pocket|butane|candle|grill|bbq+_lighter
        disposable|clipper|torch|kitchen|barbecue|charcoal|lamp|car+_lighter
        lighter_+fluid|fuel|flame|flint cooler_+bag|box dimmer_switch closer_look at_least
        higher_+education|ground|power|learning
        blu_+ray|rays|tack|tac
        e_number lower|upper|left|right|center|centre+_back back_side
    """),
)
