"""The words that name a position."""

from functools import lru_cache

from sitecls.names.text import any_of, pattern

_ENGLISH = any_of(r"""
    accountant actuary adjuster administrator advis[eo]r advocate agent alumn(?:us|a) ambassador analyst animator
    appraiser apprentice arbitrator architect artist assessor assistant associate attorney auditor banker barista
    barrister bartender bookkeeper broker buyer candidate captain caregiver cashier chair(?:man|woman|person)?
    chancellor chaplain chef chemist chief chiropractor clerk coach commissioner comptroller concierge conductor
    consultant controller conveyancer coordinator correspondent counsel(?:l?or)? curator dean demonstrator dentist
    designer developer dietitian director dispatcher doctor dra(?:f|ugh)tsman editor educator emerit(?:us|a) engineer
    entrepreneur estimator executive facilitator fellow (?:co)?founder fundraiser governor hairdresser head illustrator
    inspector installer instructor intern interpreter investigator investor lawyer lead(?:er)? lecturer librarian
    manager marketer mechanic mediator member midwife modell?er negotiator notary nurse officer operator organi[sz]er
    owner paralegal paramedic paraplanner partner pastor pilot planner postdoc practitioner president principal producer
    professor programmer proprietor provost ranger reader realtor rector recruiter registrar reporter representative
    researcher salesperson scheduler scholar secretary shareholder solicitor sommelier spokes(?:wo)?man spokesperson
    student superintendent supervisor surgeon surveyor teacher tester trader trainee trainer translator treasurer
    trustee tutor undergraduate underwriter valuer veterinarian welder winemaker worker (?:copy)?writer
    c[acdefilmoprst]o ciso chro [aes]?vp gm pdg vd
    \w*(?:olog|therap|metr|ient|chem|nom|rac|mac|ion|al|teg|gel|yl|atr|physic|dont|gien|hin|thet|chiv|lingu|publ\w+)ist
    \w{3,}ician \w{3,}grapher
""")
# These may end a compound, as in "Vertriebsleiterin".
_OTHER = any_of("""
    (?:leiter|führer|mitarbeiter|gründer|inhaber|berater|referent|doktorand|professor|dozent|ingenieur|prüfer)(?:in)?
    (?:entwickler|assistent|gesellschafter|sprecher|präsident|manager|partner|direktor|student|prokurist)(?:in)?
    (?:techniker|architekt|koordinator|sachbearbeiter|sekretär|lektor|forscher|^notar|^jurist)(?:in)? leitung vorstand
    vorständin vorsitzender? mitglied anwalt anwältin arzt ärztin hilfskraft sekretariat assistenz kauf(?:mann|frau)
    chef(?:in|fe)? dire[ck]t(?:eur|rice|ora?|ore|ør|ör) dirett(?:ore|rice) diretora? présidente? president[ea]
    responsa[bv](?:le|ile) responsável fondat(?:eur|rice|ore) fundadora? gérante? professeure? profesora?
    professor(?:e|essa|a) doctorante? dottorand[oa] do[cu]torand[oa] chercheu(?:r|se) ingénieure? ingenier[oa] gerente
    ^jef[ea] ^s[oó]ci[oa] associée? avocate? abogad[oa] advogad[oa] avvocat[oa] advocaat advokat adwokat chargée?
    ^maître(?:sse)? juriste conseill(?:er|ère) consultante assistante secrétaire enseignante? étudiante? consejer[oa]
    catedrátic[oa] coord[ie]nadora? estudi?ante pesquisadora? engenheir[oa] ingegnere assegnista docente? consulente
    ricercat(?:ore|rice) amministrat(?:ore|rice) investigadora? hoogleraar oprichter eigenaar ^hoofd medewerker
    promovend(?:us|a) onderzoeker adviseur voorzitter forskare forsker grundare ordförande prezes dyrektor kierownik
    adiunkt ^radca ředitel(?:ka)? jednatel johtaja müdürü? başkanı? директор профессор доцент руководитель менеджер
""")
_UNSPACED = "取締役|社長|会長|部長|教授|助教|講師|讲师|研究[員员]|弁護士|律师|首席|经理|总监|总裁|董事|교수|대표이사"
_POSITION = pattern(rf"^{_ENGLISH}$|{_OTHER}$|{_UNSPACED}")
_PHRASE = pattern(
    r"\b"
    + any_of(r"""
        post-doc (?:adjunct|visiting|affiliated?|teaching|core)_faculty (?:research|technical|scientific)_staff
        (?:asst|assoc)\.?[_-]?prof prof\.?_of c\.[a-z]\.o v\.p (?:scrum|brew|post)_?master akademischer?_\w*r[aä]t
    """)
)
_GROUP = any_of("""
    team leadership profiles? bio(?:graphy)? directory search login portal spotlight resources committee publications
    institutions projects
""")
_NO_POSITION = pattern(
    any_of(rf"""
        (?:google|semantic)_scholar ^\w+_{_GROUP}$ juris_doctor doctor_of_\w+ \w+_of_the_(?:year|month) head_office
        head_shot student_(?:association|life|service|union|paper|supervision|applica|award) multi-agent agent-based
        operator_(?:algebra|theory) (?:contact|e-?mail|call|ask|find|view)_(?:th\w+_\w+|agent|attorney|lawyer)$
        ^dean_(?!of|for|and|at|in|emerit)\w+ ^(?:cent(?:er|re)|department|school|institute|office)_(?:of|for)_[^,|]*
        (?<=,_)chartered_engineer$ (?:member|fellow),?_(?:of_)?(?:the_)?(?:ieee|acm)\b
    """)
)
_GRADES = frozenset({"vice", "senior", "managing", "general", "deputy", "founding", "research"})
_FIELD_OF_WORK = pattern(r" of [\w &]+$")
_WORD = pattern(r"[^\W\d_]+")


@lru_cache(maxsize=1 << 12)
def holds_position(text: str) -> bool:
    """
    >>> holds_position("Head of Sales"), holds_position("Ada Quill"), holds_position("Executive Team")
    (True, False, False)
    """
    text = text.lower()
    if any(map(_is_position, _WORD.findall(text))):
        return any(map(_is_position, _WORD.findall(_NO_POSITION.sub("", text))))
    return len(text) < 80 and _PHRASE.search(text) is not None


def is_only_a_position(text: str) -> bool:
    """
    >>> is_only_a_position("Vice President of Sales"), is_only_a_position("Ada Dean"), is_only_a_position("Chef Ada")
    (True, False, False)
    """
    words = _FIELD_OF_WORK.sub("", text.lower()).split()
    return (
        0 < len(words) < 5
        and _is_position(words[-1])
        and (_is_position(words[0]) or words[0] in _GRADES)
        and holds_position(text)
    )


@lru_cache(maxsize=1 << 14)
def _is_position(word: str) -> bool:
    return len(word) < 40 and _POSITION.search(word) is not None
