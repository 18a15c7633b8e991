"""Words that sites use for the same section. What each topic says about a category is learned."""

_WORDS = {
    "about": "about company who firm corporate overview organization organisation profile story uber ueber unternehmen"
    " apropos propos entreprise societe nosotros empresa quienes siamo azienda sobre over ons om oss",
    "people": "people team teams staff member members person persons personnel directory bio bios biography profiles"
    " meet employees colleagues crew mitarbeiter mitarbeitende personen equipe équipe membres equipo personas persone"
    " personale pessoas medewerkers mensen medarbetare",
    "leaders": "leadership leaders management executive executives board directors director trustees officers founders"
    " governance advisors advisers advisory experts professionals attorney attorneys lawyers doctors physicians"
    " providers consultants agents brokers stylists principals vorstand leitung direction dirigeants directivos"
    " bestuur",
    "authors": "author authors contributor contributors speaker speakers",
    "teachers": "faculty professor professors prof dr lecturer lecturers instructors academics fellows professoren"
    " enseignants profesores profesorado docenti docentes",
    "students": "student students phd phds grad grads graduate graduates doctoral alumni undergrads doktoranden"
    " studierende doctorants etudiants estudiantes studenti dottorandi",
    "jobs": "job jobs career careers vacancy vacancies opening openings position positions hiring join employment"
    " opportunities recruitment recruiting roles karriere stellen stellenangebote emploi emplois carrieres carrières"
    " recrutement empleo trabaja lavora carriere vagas carreiras vacatures werken jobb",
    "roles": "engineer manager developer senior designer analyst specialist intern internship technician representative"
    " coordinator assistant associate architect administrator postdoc apply",
    "news": "news press newsroom pressroom media release releases announcement announcements pr updates statements"
    " investors investor ir presse pressemitteilungen aktuelles neuigkeiten nachrichten actualites actualités"
    " communiques noticias prensa imprensa notizie comunicati stampa nieuws pers nyheter",
    "tidings": "announces announce announced launches appoints appointed names named acquires wins won awarded receives"
    " joins welcomes expands raises unveils introduces selects selected recognized accepted congratulations",
    "blog": "blog blogs post posts article articles insights stories journal magazine",
    "library": "resources resource webinar webinars whitepaper whitepapers ebook ebooks guide guides video videos"
    " podcast podcasts docs documentation help support faq faqs downloads glossary manual manuals tutorials",
    "products": "product products item items produkt produkte produit produits producto productos prodotto prodotti"
    " produto produtos producten produkter",
    "shop": "shop store catalog catalogue collection collections range buy boutique tienda negozio loja winkel",
    "services": "services service solutions solution industries platform features practice capabilities",
    "courses": "course courses class classes teaching lecture lectures module modules curriculum syllabus education"
    " courseinfo training academy lehre vorlesung vorlesungen kurse cours enseignement cursos asignaturas docencia"
    " corsi didattica insegnamenti onderwijs",
    "terms": "spring summer fall autumn winter semester term quarter",
    "projects": "project projects research lab labs laboratory laboratories group groups centre centres center centers"
    " initiatives grants projekt projekte forschung projet projets recherche proyectos investigacion progetti ricerca"
    " projetos pesquisa onderzoek",
    "papers": "publication publications paper papers thesis theses talk talks bibtex pubs publikationen",
    "events": "event events calendar seminar seminars workshop workshops conference veranstaltungen agenda eventos",
    "filters": "tag tags category categories topic topics archive archives filter sort kategorie categorie categoria",
    "more": "all more next older view see browse list index sitemap alle weiter mehr suivant tous siguiente todos"
    " tutti",
    "chores": "privacy cookie cookies legal policy policies conditions disclaimer imprint impressum datenschutz contact"
    " kontakt login signin signup register account cart checkout search feed rss subscribe donate accessibility"
    " shipping returns wishlist",
}
TOPICS = {word: topic for topic, words in _WORDS.items() for word in words.split()}
