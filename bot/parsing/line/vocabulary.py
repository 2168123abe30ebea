"""The words of the game and the phrases that they make, in English and Finnish.

Safety rests on the words: a label that holds one is asked about. A phrase only saves that tap.
"""

from bot.rules import Degree

KEYS = {
    "skill": "taito",
    "attr": "attribute attribuutti ominaisuus",
    "diff": "difficulty dc tn vaikeus vaikeusaste vaikeudella",
    "mod": "modifier muuttuja muokkain",
    "push": "pushes ylitys",
    "actions": "toiminnot",
    "secret": "private salainen salaa",
    "hidden": "hide",
    "points": "pisteet",
    **dict.fromkeys(["dice", "complementary", "faces", "auto"], ""),
}
"""Each `option:value`, with its other names."""

FACES = "faces|rolled|heitin|nopat|silm[aä]luvut"

WORDS = {
    **{key: f"{key} {KEYS[key]}" for key in ("skill", "attr", "diff", "mod")},
    "die": "d n die dice noppa noppaa nopalla",
    "spec": "spec specs specialization specialisation specialty erikoistuminen erikoisala",
    "extradie": "lisanoppa lisanoppaa bonusnoppa bonusnoppaa",
    "more": "extra exta bonus additional lisa lisaa ylimaarai*",
    "fewer": "fewer vahemman",
    "points": "point points pts piste pistetta",
    "push": "push pushed pushing pushes ylitys ylitysta pushaan pushaa pushaten pushilla",
    "actions": "action actions toiminto toimintoa toiminnot",
    "bonus": "bonus plus",
    "penalty": "penalty minus miinus",
    "complementary": "complementary comp sovellettu taydentava",
    "unskilled": "unskilled untrained taidoton kouluttamaton",
    "versus": "v vs versus against vastaan",
    "secret": (
        "secret secretly secrecy private privately priv whisper whispered blind ephemeral "
        "secretroll gmroll gmonly salaa salainen salaisesti salassa salattu salattuna salaisena "
        "salaheitto yksityinen yksityisesti"
    ),
    "hidden": "hidden piiloheitto piilossa piilota piilotettu",
    "gm": "gm gms dm dms sg pj pjlle storyguide* gamemaster* pelinjoht* pelinvet*",
    "secrecy": (
        "secre* hide* hiding hidden* priv* whisp* conceal* covert* confidential* spoiler* public* "
        "show only sala* piilo* katk* yksityi* julki* kuiska* vain nayta "
        "st storyteller* master keeper narrator referee"
    ),
    "other": (
        "push* ylity* rajoj* rajani rajansa pusk* limit limits ponnist* "
        "toimint* toiminno* nopp* nopa* nopi* "
        "lisanop* bonus* penalt* malus modif* mods muuttuj* muokkai* miinu* plussa* sakko* "
        "advantage disadvantage drama* draama* speciali* erikoist* complement* compliment* "
        "taydentav* sovel* taito* taido* kouluttamat* attribu* faces rolled silmalu* "
        "difficult* vaike* helpp* helpo* haastav* keskiver* legenda* times kertaa x zero nolla "
        "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty "
        "thirty thrice double triple yhd* kahd* kaksi* kolm* nelj* viis* viide* kuusi* kuude* "
        "seitse* kymmen* yksitoista tupla*"
    ),
}
"""The words of each kind of token, without accents. A star ends a stem."""

NUMBERS = (
    "one yksi", "two twice kaksi kahdesti", "three kolme", "four nelja", "five viisi", "six kuusi",
    "seven seitseman", "eight kahdeksan", "nine yhdeksan", "ten kymmenen",
)  # fmt: skip
SHAPES = frozenset({
    "added", "addedpool", "attribute", "code", "count", "dashed", "degree", "label", "listed",
    "moredice", "negation", "number", "option", "other", "pool", "quoted", "rating", "repeat",
    "signed", "spelled", "taken",
})  # fmt: skip
"""The kinds of token that are not named after one of their own words."""

OF_A_SUM = ("damag", "init", "vahin", "haarnisk", "aloit", "heal", "paran")
"""Stems by which `3d10+2` could be a plain sum, and not a test."""

OF_A_PUSH = ("push", "pusk", "ylit")
MISSPELT = {
    "secret:yes": ("secret", "secretly", "hidden", "private", "salaa", "salainen"),
    "complementary:yes": ("complementary", "complimentary"),
    "push:1": ("push",),
}

LIKE_DEGREES = {
    Degree.EASY: "simple trivial helposti",
    Degree.AVERAGE: "medium normal moderate tavallinen",
    Degree.CHALLENGING: "challenge tricky",
    Degree.HARD: "difficult tough hankala",
    Degree.INCREDIBLY_HARD: "incredible extreme",
    Degree.LEGENDARY: "legend impossible mahdoton",
}

# A phrase is kinds of token, or words as they are. `a|b` is either, and `a?` may be left out. Its
# meaning takes the tokens' values in order.

POOLS = {
    "number ,? number|added": "skill:{} attr:{}",
    "number skill ,? number attr": "skill:{} attr:{}",
    "number d10 added": "skill:{0} attr:{2}",
    "number die ,? plus|attr number": "skill:{} attr:{}",
    "number die added": "skill:{} attr:{}",
    "pool added": "skill:{} attr:{}",
    "pool added attribute|base": "skill:{} attr:{}",
    "skill? number|pool die? +|,? attribute rating|added": "skill:{0} attr:{2}",
    "( number ) +|,? attribute ( number )": "skill:{0} attr:{2}",
    "number die +|,? number base": "skill:{} attr:{}",
    "number|pool die? +|,? base number": "skill:{} attr:{}",
    "base number +|,? number|pool die?": "skill:{1} attr:{0}",
    "base number ,? die number": "skill:{1} attr:{0}",
    "number addedpool": "skill:{1} attr:{0}",
    "pool number versus? number|degree": "skill:{} attr:{} diff:{}",
    "unskilled attr? rating|added": "skill:0 attr:{}",
    "unskilled +|,? attribute rating|added": "skill:0 attr:{1}",
    "attribute rating ,? unskilled": "skill:0 attr:{1}",
    "ilman taitoa attribute rating|added": "skill:0 attr:{1}",
    "ilman taitoa attr? rating|added": "skill:0 attr:{}",
    "unskilled 0 number": "skill:{} attr:{}",
}

ANYWHERE = {
    "signed more? die|extradie|d10": "dice:{}",
    "moredice": "dice:{}",
    "added spec": "dice:{}",
    "spec added": "dice:{}",
    "penalty count die": "dice:-{}",
    "penalty a die": "dice:-1",
    "plus count die": "dice:+{}",
    "signed bonus|mod?": "mod:{}",
    "taken penalty": "mod:{}",
    "mod signed|number": "mod:{}",
    "skill number": "skill:{}",
    "attr number|added": "attr:{}",
    "diff number|degree": "diff:{}",
    "+? push repeat|twice": "push:{}",
    "+ push": "push:1",
    "push once|kerran": "push:1",
    "push the limit|limits": "push:1",
    "rajojen ylitys": "push:1",
    "ylitan|ylittaa|ylittaen|pusken rajani|rajansa|rajat|rajoja|rajojani": "push:1",
    "added pushes": "push:{}",
    "number points": "points:{}",
    "push count actions": "push:1 actions:{}",
    "actions count": "actions:{}",
    "count actions": "actions:{}",
    "count pushes|ylitysta": "push:{}",
    "add? count more die": "dice:+{}",
    "count extradie": "dice:+{}",
    "count die more": "dice:+{}",
    "count fewer|less die": "dice:-{}",
    "count die fewer|less|pois": "dice:-{}",
}
NOT_AMID_WORDS = {
    "versus .? diff? number|degree": "diff:{}",
}
NOT_AFTER_WORDS = {
    "dashed": "mod:{}",
    "with|using|+ attribute": "attr:{}",
}
APART = {
    "degree": "diff:{}",
    "degree ( number )": "diff:{} diff:{}",
    "number|degree vastaan": "diff:{}",
    "in? secret roll|heitto?": "secret:yes",
    "gm -? only": "secret:yes",
    "only|vain|for|to the? gm": "secret:yes",
    "hidden roll?": "hidden:yes",
    "as? a? complementary skill?": "complementary:yes",
    "push": "push:1",
    "+? push count": "push:{}",
    "count|repeat push": "push:{}",
    "more die": "dice:+1",
    "extradie": "dice:+1",
    "add count die": "dice:+{}",
    "more? dice|extradie signed|count": "dice:{}",
    "bonus of? count": "mod:+{}",
    "count bonus": "mod:+{}",
    "penalty of? count": "mod:-{}",
    "count penalty": "mod:-{}",
    "defends|defending|defender|puolustaa": "defends:yes",
}
GUESSES = {
    "repeat": "times:{}",
    "count times|kertaa": "times:{}",
    "pool": "dice:+{}",
    "count die": "dice:+{}",
    "signed word die": "dice:{}",
    "attribute": "attr:{}",
    "spec": "dice:+1",
}


ONLY_IN_PHRASES = frozenset({"against", "vastaan", "extra", "additional", "lisaa", "fewer"})
"""Words that are harmless alone, as a number or another word names what they could change."""
