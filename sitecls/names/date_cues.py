"""The markup and the words that tell what a date is the date of."""

from sitecls.names.text import any_of, pattern

_UPDATE = any_of(r"""
    updated last_update update(?::|_\() ^update_ modifi edited revis reviewed amended corrected last_change aktualis
    geändert änderung bearbeitet stand: mise?_à_jour actuali[sz] aggiorna atualiz bijgewerkt gewijzigd wijziging
    uppdater op[p]?dater ändrad endret ændret päivitet muokattu z?aktualiz modyfik frissít módosít güncelle обновл оновл
""")
_PUBLICATION = any_of("""
    pub+li posted announced release issued created written veröffentlich erstellt gepubliceerd geplaatst opubliko
    julkaistu опублико
""")
_CLOCK = r"\d\d?[:.]\d\d"

# In the words before it.
UPDATED = pattern(rf"(?i)(?:\b{_UPDATE}|更新|수정)(?:(?!{_PUBLICATION})[^\d|·•]|{_CLOCK}){{0,48}}$")
UPDATED_LABEL = pattern(rf"(?i)(?:(?:page )?last |date |zuletzt |letzte |dernière |última )?{_UPDATE}")
BARE_LABEL = pattern(r"(?i)(?!.*(?:day|ago)$)\D{1,24}")
PUBLISHED = pattern(rf"(?i)(?<!will be )(?<!to be )\b{_PUBLICATION}\D{{0,24}}$|\w\.? today(?:, | \()$")
FIRST_PUBLISHED = pattern(r"(?i)\b(?:originally|first) (?:published|posted)(?: on|:)? ?$")
DATE_LABEL = pattern(r"(?i)\bdat(?:e|um):\D{0,24}$")
_OCCASION = any_of(r"""
    (?<!embargoed_)until till by (?<!release_)from since through ended ending effective deadline starts? begins? held
    clos(?:es?|ing) save_the join_us available opens? launch(?:es)? will_(?:be_)?\w+ end place due before after as_of
    bis ab seit event when expires? record today(?:_is)?
""")
OCCASION = pattern(
    rf"(?i)\b{_OCCASION}\b(?: (?:on|zum|dem|date))?:? ?(?:\w+day,? )?$"
    r"|^(?:(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w* )?\d\d? [-–] $"  # the end of a range
)
# A place or a wire service, with no word of a sentence: "LEEDS and NEW YORK / ACCESSWIRE / ".
PLACE = pattern(r"(?:^|[,(\[–—/|:;•·-] ?|, (?:den|le|am) |[A-Z]{2}\.? |^[^.]{1,40}\. )(?:\w+day,? )?$")
SENTENCE = pattern(r"(?:\b[a-z]{2,} ){3}")

# In the words after it.
UPDATED_AFTER = pattern(r"(?i)\s?(?:\(|[-–] )(?:last )?(?:updated|edited|revised|modified)(?:\)|$)")
DATELINE_END = pattern(r"\s?[)\]]?[.,]?\s?(?:[-–—/:(|•·]|$)|\. |[,\]]? [A-Z]")

# In the lines beside it.
BYLINE = pattern(r"(?:^|[|·•] |\d )(?:[Ww]ritten )?[Bb]y [A-Z]|\bmin(?:ute)? read")
EVENT_DETAIL = pattern(r"(?i)(?:time|venue|where|what|dial-in|uhrzeit|heure|lieu)\s?:")

# In the elements around it.
UPDATED_CLASS = pattern(r"updated|modified|lastmod|edited")
PUBLISHED_CLASS = pattern(r"publish|posted|pubdate|entry-date|post-date|created")
DATE_CLASS = pattern(r"date|time|meta|byline")
ELSEWHERE = pattern(r"related|recent|latest|teaser|more-|popular|upcoming|\bprev(?!iew)|\bnext|<figcaption")
ELSEWHERE_OR_BYLINE = pattern(r"comment|sidebar")
