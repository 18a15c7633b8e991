"""The words that name a position."""

from functools import lru_cache

from sitecls.names.text import any_of, pattern

_ENGLISH = any_of("""
    accountant actuary administrator advis[eo]r advocate agent ambassador analyst apprentice architect assistant
    associate attorney auditor banker barrister bookkeeper broker buyer candidate captain chair(?:man|woman|person)?
    chancellor chaplain chef chief clerk coach commissioner consultant comptroller controller coordinator
    counsel(?:l?or)? curator dean designer developer director doctor editor emerit(?:us|a) engineer executive fellow
    (?:co)?founder governor head instructor intern investigator investor lawyer lead(?:er)? lecturer librarian manager
    mechanic member midwife nurse officer operator owner paralegal partner photographer pilot planner postdoc
    practitioner president principal producer professor programmer provost ranger reader realtor rector recruiter
    registrar representative researcher scholar secretary solicitor student superintendent supervisor surgeon surveyor
    teacher trainee trainer treasurer trustee tutor undergraduate underwriter veterinarian worker (?:copy)?writer
    c[acdefilmoprst]o ciso chro [aes]?vp
    \\w+(?:olog|therap|metr|ient|chem|nom|rac|mac|ion|al|teg|gel|yl|atr|physic|dont)ist dentist artist chemist
    \\w{3,}ician
""")
# These may end a compound, as in "Vertriebsleiterin".
_OTHER = any_of("""
    (?:leiter|führer|mitarbeiter|gründer|inhaber|berater|referent|doktorand|professor|dozent|ingenieur)(?:in)?
    (?:entwickler|assistent|gesellschafter|sprecher|präsident|manager|partner|direktor|student)(?:in)? leitung vorstand
    vorständin vorsitzender? anwalt anwältin chef(?:in|fe)? dire[ck]t(?:eur|rice|ora?|ore|ør|ör) diretora? présidente?
    president[ea] responsa[bv](?:le|ile) fondat(?:eur|rice|ore) fundadora? gérante? professeure? profesora?
    professor(?:e|essa|a) doctorante? dottorand[oa] chercheu(?:r|se) ingénieure? ingenier[oa] gerente ^jef[ea] ^soci[oa]
    associée? avocate? abogad[oa] chargée? ^maître ricercat(?:ore|rice) amministrat(?:ore|rice) investigadora?
    hoogleraar oprichter eigenaar ^hoofd medewerker prezes dyrektor kierownik ředitel(?:ka)? johtaja директор
""")
_POSITION = pattern(rf"^{_ENGLISH}$|{_OTHER}$")
_NO_POSITION = pattern(r"(?:google|semantic) scholar|student (?:association|life|resources|services|union)s?$")
_WORD = pattern(r"[^\W\d_]+")


def holds_position(text: str) -> bool:
    """
    >>> holds_position("Head of Sales"), holds_position("Ada Quill")
    (True, False)
    """
    return any(map(_is_position, _WORD.findall(_NO_POSITION.sub("", text.lower()))))


@lru_cache(maxsize=1 << 14)
def _is_position(word: str) -> bool:
    return len(word) < 40 and _POSITION.search(word) is not None
