"""Failed downloads, in a user's words."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from scrapy import exceptions
from scrapy.http import Response

from sitecls.crawl.skips import Reason, Skip

_UNREACHABLE = {
    exceptions.CannotResolveHostError: "its host name does not resolve",
    exceptions.DownloadConnectionRefusedError: "the connection was refused",
    exceptions.DownloadTimeoutError: "it timed out",
    exceptions.ResponseDataLossError: "the reply was cut short",
    exceptions.DecompressionError: "the reply cannot be decompressed",
}
_BAD_CERTIFICATE = ("certificate verify failed", "VerificationError", "CertificateError")


def skip_for_error(error: Exception) -> Skip:
    text = f"{error!r} {error.__cause__!r}"
    if isinstance(error, Skip):
        return error
    if isinstance(error, exceptions.DownloadCancelledError) or "DOWNLOAD_MAXSIZE" in text:  # while read, or unpacked
        return Skip(Reason.TOO_LARGE, "it is larger than DOWNLOAD_MAXSIZE")
    if any(sign in text for sign in _BAD_CERTIFICATE):
        advice = "-s DOWNLOAD_VERIFY_CERTIFICATES=0 accepts it"
        return Skip(Reason.CERTIFICATE, f"its TLS certificate cannot be verified ({advice})")
    if "SSL routines" in text:
        return Skip(Reason.UNREACHABLE, "no https connection could be made; the site may speak only http")
    if isinstance(error, exceptions.IgnoreRequest):
        return Skip(Reason.FILTERED, f"a middleware ignored it: {error}")
    known = next((words for kind, words in _UNREACHABLE.items() if isinstance(error, kind)), "")
    return Skip(Reason.UNREACHABLE, known or f"the download failed ({' '.join(str(error).split())[:200]})")


def skip_for_status(status: int) -> Skip:
    if status in (401, 402, 403, 406, 407, 429, 451, 999):
        return Skip(Reason.REFUSED, f"the server refused it (HTTP {status})")
    if status >= 500:
        return Skip(Reason.SERVER_ERROR, f"the server failed (HTTP {status})")
    return Skip(Reason.MISSING, f"it is missing (HTTP {status})")


def asked_pause(response: Response, attempt: int) -> float | None:
    """The seconds for which a reply asks to be left alone."""
    if response.status not in (429, 503):
        return None
    text = (response.headers.get(b"Retry-After") or b"").decode("latin-1").strip()
    try:
        if text.replace(".", "", 1).isdecimal():
            return float(text)
        until = parsedate_to_datetime(text)
        return max(1.0, (until.replace(tzinfo=until.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (ValueError, OverflowError):
        return 2.0**attempt if response.status == 429 else None
