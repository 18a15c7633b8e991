"""The markup and the words that tell what a sum of money is."""

from sitecls.names.text import any_of, pattern

# In the elements around the sum.
STRUCK = pattern(r"<(?:del|s|strike) |line-through")
STRUCK_CLASS = pattern(
    r"(?<!has-)(?<!with-)(?<![a-z])(?:strike|struck|crossed|barr[eé]|streich|compare-?_?(?:at|price)|(?:old|was)(?= )"
    r"|(?:old|was|original|previous|before|former)[-_]*price)|price[-_]*(?:old|was|original|before|compare)"
)
NOT_OWN_CLASS = pattern(
    r"related|up-?sell|cross-?sell|recommend|similar|recently|also-|suggest|bestsell|add-?on|subtotal|announcement"
    r"|mini-?_?cart|(?<!to-)(?<!to_)(?:cart|basket)[-_]*(?:total|drawer|sum|count|item|amount|content|link|price)"
    r"|(?:header|site)[-_]*cart|(?<![a-z-])(?:shipping|delivery)[ -]|price[-_]*sav|saving|you-?save"
)
CART_CLASS = pattern(r"(?<!to-)(?<!to_)(?<!to)(?:cart|basket|warenkorb|panier)(?![a-z])")
CURRENT_CLASS = pattern(r"<ins |(?<![a-z])(?:sale|special|current|final|now|new|reduced)(?![a-z])")
PRICE_WORD = pattern(r"(?i)pri[cxsj]|preis|pre[cçz]|cena|hinta|cost|amount|money")

# In the words before it, in lower case.
_FORMER = any_of("""
    was statt vorher bisher avant antes prima originally previously compared?(?:_at|_to)?(?:_price)? instead_of
    au_lieu_de (?:old|original|previous|former|alter|ursprünglicher|ancien)_(?:price|preis|prix)(?:_was|_war)?
    precio_anterior lowest.{0,30} worth valued_at
""")
_PART_OR_EXTRA = any_of(r"""
    sav(?:e|ings?)(?:_up_to|_of)? spar(?:en|st|e) ersparnis économisez ahorras? discount(?:_of)? over above under spend
    orders orders?_(?:of|from) minimum(?:_order)? über (?:payments|instal+ments)_of \d_?[x×] as_low_as deposit
    (?:fee|charge)(?:_of)? (?:wrap(?:ping)?|warranty|engraving|installation)(?:_for)?
""")
_CART = any_of(r"""
    (?:sub)?total (?:zwischen)?summe (?<!to_)cart (?:^|your_|my_|shopping_|view_)(?:bag|basket) (?<!den_)warenkorb
    (?<!au_)panier carrito carrello winkelwagen \d+_(?:items?|artikel|articles?)(?:\(s\))?
""")
_SHIPPING = any_of(r"""
    shipping ships?_free delivery postage carriage freight p&p versand\w* lieferung livraison frais_de_port envío
    spedizione verzend\w+
""")
NOT_THE_PRICE = pattern(
    rf"\b(?:{_FORMER}|{_PART_OR_EXTRA}|{_CART}(?:\W{{1,4}}\d+)?)\W{{0,4}}$|[+−]\s?$"
    rf"|\b{_SHIPPING}\b(?:(?!pri[cx]|preis)[^.|·•!]){{0,40}}$"
)
BUY = pattern(r"(?:buy|order|add to|jetzt kaufen|acheter)\b")
LIST_PRICE = pattern(r"\b(?:m?s?rp|rrp|uvp|reg|regular|list|retail|unit|normal|regulärer|members?)\b\D{0,12}$")
CURRENT = pattern(r"\b(?:sale|now|special|our|your|current|offer|jetzt|nur|angebot\w*|maintenant|ahora)\b\D{0,12}$")

# In the words after it, in lower case.
NOT_A_PRICE_OF = pattern(
    r"\s?(?:off\b|or more|and (?:over|up|above)|[km]\b|bn\b|[mb]illion|discount|rabatt|deposit|gift|voucher|away\b"
    rf"|(?:for |flat |standard )?{_SHIPPING}\b(?! (?:incl|calc|not|free|is|in\b|with))(?!:)|\w*bestellwert"
    r"|(?:/|per |pro )\s?(?:1 ?)?(?:kg|100\s?\w+|l|oz)\)|.{0,12} with (?:affirm|klarna|afterpay))"
)

# Anywhere in its line.
QUALIFIED = pattern(r"(?i)vat|tax|gst|mwst|netto|\bht\b|tva|iva|btw|member|each|\bper\b|\bfor\b|\bor\b|/|\+")
ON_REQUEST = pattern(r"(?i)on request|(?:call|contact us|log ?in|ask) (?:for|to see) (?:a )?(?:pric|quot)|auf anfrage")
SHOE_SIZE = pattern(r"EUR [34]\d(?:\.5)?(?:[-–/]\d|,? ?[(/]? ?U[KS])")
