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
CARD_CLASS = pattern(r"^(?:li|article) |card|tile|[ -]item |slide")
PRODUCT_CARD = pattern(r"product[-_]*(?:card|tile)|card[-_]*product")
LIST_CLASS = pattern(r"(?<![a-z-])(?:msrp|rrp|uvp|(?:list|retail)[-_]*price)")
CURRENT_CLASS = pattern(r"<ins |(?<![a-z])(?:sale|special|current|final|now|new|reduced)(?![a-z])")
CALLED_PRICE = pattern(r"(?i)pri[cxsj]|preis|pre[cçz]|cena|hinta|\bár\b|fiyat")
PRICE_WORD = pattern(rf"{CALLED_PRICE.pattern}|cost|amount|money")

# In the words before it, in lower case.
_FORMER = any_of("""
    was before normally statt vorher bisher avant antes prima originally previously instead_of
    compared?(?:_at|_to)?(?:_price)? au_lieu_de
    (?:old|original|previous|former|alter|ursprünglicher|ancien)_(?:price|preis|prix)(?:_was|_war)? precio_anterior
    lowest.{0,30} worth valued_at
""")
_PART_OR_EXTRA = any_of(r"""
    sav(?:e|ings?)(?:_up_to|_of)? spar(?:en|st|e) ersparnis économisez ahorras? (?<!after_)discount(?:_of)? over above
    under spend orders orders?_(?:of|from) minimum(?:_order)? über (?:payments|instal+ments)_of \d\d?_?[x×](?:_de)?
    deposit donates? coupon voucher gift_(?:cards?|box)(?:_from)? express dont sign_up.{0,20} ^add
    (?:fee|charge)(?:_of)? (?:wrap(?:ping)?|warranty|engraving|installation)(?:_for)?
""")
_CART = any_of(r"""
    (?:sub)?total (?:zwischen)?summe (?<!to_)cart (?:^|your_|my_|shopping_|view_)(?:bag|basket) (?<!den_)warenkorb
    (?<!au_)panier carrito carrello winkelwagen \d+_(?:items?|artikel|articles?)(?:\(s\))?
""")
_SHIPPING = any_of(r"""
    shipping ships?_free delivery postage carriage freight p&p versand\w* lieferung livraison frais_de_port envío
    spedizione verzend\w+ returns frakt fragt frete portes dostaw\w+ wysyłk\w+ doprava toimitus szállítás livrare kargo
    доставк\w+ 送料
""")
NOT_THE_PRICE = pattern(
    rf"\b(?:{_FORMER}|{_PART_OR_EXTRA}|{_CART}(?:\W{{1,4}}\d+)?)\W{{0,4}}$|(?:[+−]\s?|(?<!\S)-)$"
    rf"|(?<!incl\. )(?<!including )\b{_SHIPPING}\b(?:(?!pri[cx]|preis)[^.|·•!]){{0,40}}$"
)
BUY = pattern(r"(?:buy|order|add to|jetzt kaufen|acheter)\b")
_LIST = any_of(r"""
    m?s?rp m\.r\.p rrp uvp pvpr? reg regular list retail unit normal\w* regulärer members? as_low_as listenpreis
    adviesprijs conseillé habituel habitual recomendado listino consigliato ord(?:inarie)? veil førpris regularna běžná
""")
_CURRENT = any_of(r"""
    you_pay sale now special our your current offer deal jetzt nur angebot\w* verkaufspreis sonderpreis aktueller
    maintenant promotionnel soldé réduit ahora oferta scontato offerta aanbiedingsprijs nu promocyjna
""")
REDUCED_TO = pattern(r"[\W\d]*(?:(?:to|only|just|today|from|off|ab|voor|por|pri[cx]e?|preis)\W*)?")
LIST_PRICE = pattern(rf"\b{_LIST}\b\D{{0,12}}$")
CURRENT = pattern(rf"\b{_CURRENT}\b\D{{0,12}}$")

# In the words after it, in lower case.
NOT_A_PRICE_OF = pattern(
    r"\s?(?:off\b|or more|and (?:over|up|above)|[km]\b|bn\b|[mb]illion|discount|rabatt|deposit|gift\b(?! box)|voucher"
    r"|away\b"
    rf"|(?:for |flat |standard )?{_SHIPPING}\b(?! (?:incl|calc|not|free|is|in\b|with))(?!:)|\w*bestellwert"
    r"|more (?:for|to)|minimum|coupon|saved|saving\b|[x×] ?\d"
    r"|以上|이상"
    r"|(?:/|per |pro )\s?(?:1 ?)?(?:kg|100\s?\w+|l|oz)\)|.{0,12} with (?:affirm|klarna|afterpay))"
)

TRAILING_LABEL = pattern(r"\s?(?:regular|sale|list|original|special) price")

# In a heading above it.
OTHER_MATTERS = pattern(r"(?i)(?:(?:customer )?reviews|(?:shipping|delivery|returns|versand)\b[\w &]{0,20})\W*$")

# Anywhere in its line.
OWN_LINK = pattern(r"(?i)review|rating|bewertung|size (?:guide|chart)|share|wish ?list")
DISCOUNT = pattern(r"[-−–]\s?\d\d?\s?%|\d\s?% off")
MEASURE = pattern(r"\d\s?(?:[kmc]?[glm]|oz|lbs?|pack|pcs)\b")
INSTALMENT = pattern(r"(?i)as low as.{2,12}(?:/|per |a )mo")
QUALIFIED = pattern(r"(?i)as low as|vat|tax|gst|mwst|netto|\bht\b|tva|iva|btw|member|each|\bper\b|\bfor\b|\bor\b|/|\+")
ON_REQUEST = pattern(r"(?i)on request|(?:call|contact us|log ?in|ask) (?:for|to see) (?:a )?(?:pric|quot)|auf anfrage")
SHOE_SIZE = pattern(r"EUR [34]\d(?:\.5)?(?:[-–/]\d|,? ?[(/]? ?U[KS])")
