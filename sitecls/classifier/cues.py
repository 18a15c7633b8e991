"""Words that mean the same to us, in several languages.

A model learns only words that several of its sites use. A cue lets `Stellenangebote` count as `careers` does.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

_CUES = {
    "jobs": """job jobs career careers vacancy vacancies opening openings position positions hiring recruitment
        recruiting employment opportunities internship internships karriere stellen stellenangebote emploi emplois
        carrieres carrières recrutement empleo vacantes lavora vacature vacatures vagas jobb""",
    "hiring": """responsibilities qualifications requirements duties applicants applicant candidate candidates salary
        resume résumé apply aufgaben bewerbung bewerben candidature requisitos""",
    "trade": """engineer developer designer analyst specialist manager technician coordinator representative
        administrator intern operator accountant consultant architect associate assistant nurse driver lead""",
    "news": """news press newsroom pressroom release releases announcement announcements pr presse pressemitteilung
        pressemitteilungen aktuelles neuigkeiten meldungen nachrichten actualites actualités communique communiqué
        noticias prensa notizie stampa comunicati nieuws nyheter imprensa""",
    "announcing": """announces announced announce announcing launches launched unveils unveiled appoints appointed
        acquires acquired acquisition wins won awarded receives received welcomes joins expands selected selects
        named signs secures raises completes celebrates congratulations accepted recognized recognised honored""",
    "wire": "prnewswire newswire businesswire globenewswire prweb marketwired nyse nasdaq immediate",
    "blog": """blog blogs article articles insight insights stories story guide guides tips tutorial tutorials how why
        what webinar webinars podcast whitepaper ebook resources faq glossary""",
    "events": "event events seminar seminars talk talks workshop workshops conference colloquium calendar symposium",
    "papers": """publication publications paper papers thesis theses bibtex doi abstract proceedings preprint arxiv
        journal publikationen dissertation""",
    "listing": "tag tags category categories page archive archives collections all index list search topics",
    "many": """projects courses classes modules syllabi lectures students members people products accessories jobs
        careers vacancies openings positions labs laboratories centres centers groups releases grants programs
        programmes solutions projekte produkte projets produits proyectos productos progetti prodotti cursos corsi""",
    "aside": """overview introduction intro info information links software download downloads papers publications
        documentation manual demo support faq help resume vita cv pictures photos gallery personal hobbies fun homework
        assignments handouts slides notes schedule exams benefits policy policies reviews features pricing""",
    "team": """team leadership management board executive executives directors people staff bio bios biography
        attorney attorneys lawyer lawyers partners professionals advisors experts providers doctors physicians
        founders trustees member members person persons profile profiles employees researchers author authors
        mitarbeiter vorstand equipe équipe
        equipo persone medewerkers""",
    "officer": """ceo cfo coo cto cmo cio chief officer president vp vice director founder chairman chair partner
        counsel geschäftsführer directeur directrice""",
    "he": "he she his her him dr mr ms mrs",
    "life": """joined earned graduated holds served serves enjoys born bachelor bachelors mba wife husband married
        previously prior""",
    "faculty": """faculty professor professors prof lecturer lecturers emeritus emerita dean professorin professeur
        profesor profesora professore docente docenti hoogleraar""",
    "student": """student students doctoral predoctoral undergraduate undergrad grad candidate candidates pursuing
        studying doktorand doktorandin doctorant doctorante estudiante dottorando""",
    "studies": "phd ph msc bsc master masters advisor adviser advised supervised supervisor supervision",
    "staff": """postdoc postdocs postdoctoral secretary administrative admin administration technician programmer
        scientist scientists fellow fellows staff""",
    "former": "alumni alumnus alumna former past completed finished",
    "myself": "i my me am ich meine je",
    "course": """course courses class classes teaching module modules lecture lectures syllabus practical lehre
        vorlesung vorlesungen kurs kurse praktikum cours curso cursos asignatura corso corsi insegnamenti""",
    "classroom": """syllabus prerequisite prerequisites credits credit ects grading exam exams homework assignments
        textbook instructor instructors semester midterm exercises tas klausur übungen""",
    "term": "spring fall autumn winter summer semester ws ss wise sose",
    "project": "project projects projekt projekte projet projets proyecto proyectos progetto progetti projeto projetos",
    "lab": """lab labs laboratory laboratories group groups centre centres center centers labor arbeitsgruppe
        laboratoire laboratorio grupo gruppo""",
    "research": "research forschung recherche investigación investigacion ricerca onderzoek pesquisa",
    "aims": """aim aims goal goals objective objectives investigate investigates investigating explore explores
        propose develop developing ziel""",
    "clients": "client clients customer customers case cases portfolio testimonial testimonials success",
    "services": "service services solution solutions industries industry",
    "selling": "demo trial pricing features plans quote integrations",
    "notes": "changelog notes fixed fixes bug bugs improvements version docs documentation",
    "site": """about contact privacy terms policy legal cookie cookies imprint impressum login account sitemap home
        welcome thank kontakt datenschutz""",
    "funding": """funded funding grant grants sponsored sponsors investigator investigators consortium duration nsf nih
        dfg erc horizon darpa""",
    "product": """product products shop store item items catalog catalogue produkt produkte produit produits producto
        productos prodotto prodotti producten produtos boutique tienda""",
    "buying": """cart basket sku stock quantity qty buy warenkorb panier carrito carrello specifications specification
        specs datasheet dimensions warranty""",
    "goods": """size sizes colour colours color colors weight material materials fabric lightweight durable steel cotton
        mm cm kg oz lbs inch inches model brochure ingredients""",
    "price": "$ € £ ¥ ₹ usd eur gbp chf",
    "month": """january february march april june july august september october november december jan feb mar apr jun
        jul aug sep sept oct nov dec januar februar märz mai juni juli oktober dezember janvier février avril juin
        juillet août septembre octobre novembre décembre enero febrero marzo abril mayo junio julio agosto septiembre
        octubre noviembre diciembre""",
}
# Two words that say more than each does alone.
_PHRASES = {
    "is student": """phd student, d student, doctoral student, graduate student, phd candidate, d candidate, doctoral
        candidate, doctoral researcher, msc student, bsc student, master student, s student, undergraduate student,
        phd students, research assistant, grad student, my advisor, advised by, supervised by""",
    "is faculty": """assistant professor, associate professor, full professor, a professor, professor of, professor at,
        professor in, professor emeritus, senior lecturer, prof dr, univ prof""",
    "is staff": """post doc, post doctoral, postdoctoral researcher, postdoctoral fellow, research fellow, research
        associate, research scientist, senior researcher, research engineer, a postdoc""",
    "is": "is a, is an, is the, am a, am an, is currently, serves as, ist ein",
    "sale": "to cart, to basket, to bag, buy now, in stock, of stock, sold out, related products, technical data",
    "offer": """job description, apply now, to apply, full time, part time, looking for, are hiring, cover letter, are
        seeking, is seeking, the role, you will, we offer, equal opportunity, ideal candidate""",
    "release": """press release, press releases, today announced, announced today, to announce, immediate release, media
        contact, press contact, has been, is pleased, are pleased, proud to""",
    "undertaking": """this project, the project, our research, project is, funded by, principal investigator, research
        project, research group, project description, the lab""",
    "class": "this course, the course, course description, office hours, students will, credit hours",
    "changes": "release notes, bug fixes, new features, known issues, change log",
    "unit": """of excellence, research centre, research center, centre for, center for, laboratory for, research lab,
        research laboratory, working group""",
    "more": "read more, learn more, view all, view details, view profile, continue reading",
}
_CUES_OF: dict[str, tuple[str, ...]] = {}
for _cue, _words in _CUES.items():
    for _word in _words.split():
        _CUES_OF[_word] = (*_CUES_OF.get(_word, ()), _cue)
_CUE_OF_PAIR = {tuple(phrase.split()): cue for cue, phrases in _PHRASES.items() for phrase in phrases.split(",")}


def cues(words: Iterable[str]) -> list[str]:
    return [cue for found in filter(None, map(_CUES_OF.get, words)) for cue in found]


def phrase_cues(words: Iterable[str]) -> Iterator[str]:
    return filter(None, map(_CUE_OF_PAIR.get, pairwise(words)))


def count_cues(words: Counter[str]) -> Counter[str]:
    counts: dict[str, int] = {}
    for word in filter(_CUES_OF.__contains__, words):
        for cue in _CUES_OF[word]:
            counts[cue] = counts.get(cue, 0) + words[word]
    return Counter(counts)
