"""The stock headings and link texts of the web, which name nothing."""

from functools import lru_cache

from sitecls.names.text import any_of, pattern

_QUALIFIER = any_of("""
    our the my meetthe meetour aboutthe course class lab general job product project personal contact important urgent
    latest recent current company key main more other online executive management open research news pressrelease staff
    faculty attorney
""")
_SUBJECT = any_of("""
    home(?:page)? index untitled(?:document)? welcome hi hello introduction search menu news(?:room)?
    press(?:releases?|room)? blog events? about(?:us|me)? me contact(?:us|me)? team people staff faculty students?
    leadership boardofdirectors products? projects? courses? shop profile bio(?:graphy)? careers? jobs? opportunities
    vacancies positions openings next previous overview description information info details outline schedule materials?
    announcements? instructors? syllabus contents avatar forimmediaterelease research publications education teaching
    interests experience assignments homework(?:assignments|s)? handouts readinglist lecturenotes officehours links
    summary page requirements responsibilities qualifications specifications features reviews cv
    (?:this|current)(?:quarter|semester|week) (?:read|learn|view|see)(?:more|profile|details) more
    skipto(?:main)?content loading cookies?(?:settings|policy)? startseite aktuelles kontakt überuns übermich karriere
    stellenangebote pressemitteilung(?:en)? produkte mitarbeiter lebenslauf accueil actualités communiquédepresse
    media(?:cent(?:er|re)|room|releases?)? news(?:releases?|articles?|andevents) searchresults whoweare
    join(?:us|ourteam|theteam) work(?:with|for)us (?:your|shopping)(?:cart|bag|basket) (?:301)?movedpermanently
    catalog(?:ue)? directory attorneys lawyers inicio noticias notadeprensa contacto comunicatostampa persbericht
""")
_STOCK = pattern(rf"{_QUALIFIER}{{0,2}}{_SUBJECT}(?:page)?|")


@lru_cache(maxsize=1 << 10)
def is_stock(text_key: str) -> bool:
    """
    >>> is_stock("courseinformation"), is_stock("informationtheory")
    (True, False)
    """
    return len(text_key) < 40 and _STOCK.fullmatch(text_key) is not None
