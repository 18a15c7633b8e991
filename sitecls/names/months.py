"""The names of the months in European languages and Indonesian, in the forms that dates use."""

from functools import cache

_YEARS = """
january february march april may june july august september october november december
januar februar märz april mai juni juli august september oktober november dezember
jänner feber maerz apr mai juni juli aug sept okt nov dez
janvier février mars avril mai juin juillet août septembre octobre novembre décembre
janv fevrier mrz avr mai juin juil aout sept oct nov decembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
gener febrer març abril maig juny juliol agost setembre octubre novembre desembre
janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie
januari februari maart april mei juni juli augustus september oktober november december
jan feb mrt apr maj jun jul augusti sep okt nov desember
januar februar marts april maj juni juli august september oktober november december
jan feb mar apr may jun jul aug sep oct nov dec
tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta lokakuuta marraskuuta \
joulukuuta
jaanuar veebruar märts aprill mai juuni juuli august september oktoober november detsember
január február március április május június július augusztus szeptember október november december
stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień
ledna února března dubna května června července srpna září října listopadu prosince
januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra
januarja februarja marec aprila maja junija julija avgusta septembra oktobra novembra decembra
sausio vasario kovo balandžio gegužės birželio liepos rugpjūčio rugsėjo spalio lapkričio gruodžio
januari februari maret april mei juni juli agustus september oktober november desember
ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
ιανουαρίου φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου νοεμβρίου δεκεμβρίου
января февраля марта апреля мая июня июля августа сентября октября ноября декабря
січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
януари февруари март април май юни юли август септември октомври ноември декември
"""
# Croatian stands apart: its October is the November of Polish.
_CROATIAN = "siječnja veljače ožujka travnja svibnja lipnja srpnja kolovoza rujna listopada studenoga prosinca"


@cache
def month_numbers(croatian: bool) -> dict[str, int]:
    """The month of each name, and of each abbreviation that fits one month only."""
    years = [year.split() for year in (_CROATIAN if croatian else _YEARS.strip()).splitlines()]
    meanings: dict[str, set[int]] = {}
    for year in years:
        for number, name in enumerate(year, 1):
            for length in range(3, len(name)):
                meanings.setdefault(name[:length], set()).add(number)
    whole = {name: number for year in years for number, name in enumerate(year, 1)}
    return {start: min(numbers) for start, numbers in meanings.items() if len(numbers) == 1} | whole
