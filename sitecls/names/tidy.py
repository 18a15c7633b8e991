"""Taking off what stands around a name but is no part of it."""

import re

from sitecls.names.calendar_days import opening_date
from sitecls.names.terms import SEPARATE_TERM
from sitecls.names.text import EDGES, any_of, pattern

_HOME_PAGE = pattern(
    r"^(?:welcome to (?:the )?)?(?:(?:the )?(?:personal )?(?:home ?page|web ?(?:page|site)) (?:of|for) (?:the )?)?"
    r"|(?:(?:['’]s?)?\s|^)(?:(?:course|class|personal|www|web) )?(?:home|main|index|class|course|web) ?page!?$"
    r"|['’]s (?:home|page|web ?site)$",
    re.I,
)
_JOB_LABEL = any_of(r"""
    (?:we(?:['’]re|_are)|now)_hiring job(?:_opening|_title|_description|_offer|_posting)? title vacancy
    (?:open_)?position careers? stellen(?:angebot|ausschreibung) wir_suchen offre_d['’]emploi oferta_de_empleo vacature
""")
_JOB_PREFIX = pattern(
    rf"^(?:{_JOB_LABEL}\s?(?:[:!]|[–-]\s)\s?|(?:apply|job application) for (?:the position of )?"
    r"|we(?:['’]re| are) (?:hiring|looking for) an? )",
    re.I,
)
_JOB_REFERENCE = pattern(
    r"\s?[(\[|–-]\s?(?:(?:job )?(?:ref(?:erence)?|id|req)\b[.:# ]*|#)[\w/-]*\d[\w/-]*[)\]]?$", re.I
)
_PRESS_LABEL = any_of("""
    (?:press|news|media)_release for_immediate_release pressemitteilung medienmitteilung communiqué_de_presse
    nota_de_prensa comunicato_stampa persbericht pressmeddelande
""")
_PRESS_PREFIX = pattern(rf"^{_PRESS_LABEL}\s?[:|–—-]\s", re.I)
_PROJECT_PREFIX = pattern(r"^(?:research )?proje[ck]t:\s", re.I)
_PERMALINK = pattern(r"\s?(?<!\b[A-G])#$")  # but for C# and F#


def plain(text: str) -> str:
    text = text.strip(EDGES)
    return _PERMALINK.sub("", text) if text.endswith("#") else text


def without_home_page(text: str) -> str:
    return _HOME_PAGE.sub("", plain(text))


def headline(text: str) -> str:
    return plain(_PRESS_PREFIX.sub("", plain(text[opening_date(text) :])))


def job_title(text: str) -> str:
    return plain(SEPARATE_TERM.sub("", _JOB_REFERENCE.sub("", _JOB_PREFIX.sub("", plain(text)))))


def project_name(text: str) -> str:
    return plain(SEPARATE_TERM.sub("", _PROJECT_PREFIX.sub("", without_home_page(text))))
