"""What the labels on a Fate sheet mean, in the languages that Fate is played in."""

import re
from typing import Final, Literal
from unicodedata import combining, normalize

Kind = Literal["aspect", "stunt", "consequence", "skill", "fate"]

# The starts of words, so that plurals and endings match.
_STEMS: Final[dict[Kind, str]] = {
    "aspect": "aspect aspett aspekt aspeto аспект 特征 特徵 形象 アスペクト 면모",
    "stunt": "stunt talent extra proez prouess facanh truc truq sztuczk трюк "
    "特技 绝技 スタント 특기",
    "consequence": "consequen conseguen consecuen konsekwen konsequen последств 后果 傷痕 타격",
    "skill": "skill approach abilit habilid competen pericia fertigkeit method approc estilo "
    "abordage umiejetn becer vaardigh fardighet навык умени подход 技能 기능",
    "fate": "fate fato destin schicksal los судьб жетон 命运 フェイト 운명",
}
_ASPECT_SLOTS: Final = (
    "high concept|concept|trouble|relationship|concetto|problem|relazion|complicac|relacion|"
    "konzept|dilemma|beziehung|conceito|dificuldade|koncepcja|концепци|проблем"
)
_SKILLS: Final = {
    "Pilot": "pilota pilotare pilotar pilotaje pilotage piloter pilotagem pilotieren pilotaz "
    "fliegen guidare guida conducir conduccion conduite conduire conducao fahren prowadzenie "
    "suruculuk пилотирование вождение 驾驶 操縦 運転 운전",
    "Shoot": "sparare disparar disparo tir tirer atirar schiessen strzelanie aticilik стрельба "
    "射击 射撃 사격",
    "Notice": "percezione percepcion perception observation observar percepcao wahrnehmung "
    "spostrzegawczosc farkindalik внимательность внимание 察觉 知覚 주의력",
    "Engineering": "ingegneria artigianato ingenieria maquinas artesania ingenierie metiers "
    "artisanat engenharia oficios handwerk technik rzemioslo zanaat "
    "ремесло инженерия 工艺 製作 제작",
    "Fight": "combattere pelear combat lutar kampfen walka драка",
    "Will": "volonta voluntad volonte vontade wille wola воля",
    "Rapport": "influenzare carisma sociabilite comunicacao charisma relacje",
    "Provoke": "provocare provocar provocation provozieren prowokacja провокация",
    "Deceive": "raggirare enganar tromperie tauschung oszustwo обман",
}


def bare(label: str) -> str:
    """Strip a label of case and accents, which people drop."""
    letters = normalize("NFKD", label.casefold().replace("ı", "i").replace("ł", "l"))
    return "".join(letter for letter in letters if not combining(letter))


_PATTERNS: Final = {
    kind: re.compile(rf"\b(?:{'|'.join(bare(stems).split())})\w*") for kind, stems in _STEMS.items()
}
_SLOTS: Final = re.compile(rf"\b(?:{bare(_ASPECT_SLOTS)})\w*")
_FILLER: Final = re.compile(r"[\W\d_]+|\b(?:other|free|and|n|no|nr)\b")
_BESIDE_A_KIND: Final = re.compile(r"\b(?:or|powers?|gear|item|name)\b")
_HINT: Final = re.compile(r"(?:(?:the|stunt|effect) )*(?:description|descrizione|descripcion)\W*")
_MEANINGS: Final = {bare(word): skill for skill, said in _SKILLS.items() for word in said.split()}


def kinds(label: str) -> list[Kind]:
    text = bare(label)
    found = [kind for kind, pattern in _PATTERNS.items() if pattern.search(text)]
    return found or (["aspect"] if _SLOTS.search(text) else [])


def is_slot(label: str) -> bool:
    """It only names a slot, like "Stunt #2", and is not something that a player wrote."""
    text = _SLOTS.sub("", bare(label))
    for pattern in _PATTERNS.values():
        text = pattern.sub("", text)
    return not _FILLER.sub("", _BESIDE_A_KIND.sub("", text) if kinds(label) else text)


def is_hint(text: str) -> bool:
    """A template put it there, to be written over."""
    return bool(_HINT.fullmatch(bare(text)))


def translated(skill: str) -> str | None:
    """A skill's English name, if it is one that is used aboard."""
    return _MEANINGS.get(bare(skill).strip(" '’:"))
