"""A scriptable web server on loopback."""

import sys
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from time import monotonic
from typing import NamedTuple


class Seen(NamedTuple):
    """A request, as the server got it."""

    path: str
    headers: dict
    time: float

    @property
    def host(self):
        return self.headers["Host"].partition(":")[0]


@dataclass
class Reply:
    body: str | bytes | Iterable[bytes] = b""  # an iterable is streamed, without a length
    status: int = 200
    content_type: str | None = "text/html; charset=utf-8"
    headers: dict = field(default_factory=dict)


def redirect(location, status=302, **headers):
    return Reply(status=status, headers={"Location": location, **headers})


def text(body, content_type="text/plain"):
    return Reply(body, content_type=content_type)


def page(title, *links, body=""):
    """A page whose text is its own as long as its title is."""
    items = "".join(f'<li><a href="{link}">link</a></li>' for link in links)
    return f"<html><head><title>{title}</title></head><body><h1>{title}</h1>{body}<ul>{items}</ul></body></html>"


class Server(ThreadingHTTPServer):
    """Serves `routes`: a dict by path (query included), or a function of the `Seen` request.

    A route gives HTML, a `Reply`, None for 404, or a function of the request that gives one of these.
    """

    request_queue_size = 128

    def __init__(self, routes, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes, self.seen, self.port = routes, [], self.server_port
        self.closing = threading.Event()  # a route that hangs waits for this
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}/"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def paths(self):
        return [seen.path for seen in self.seen]

    @property
    def page_paths(self):
        return [path for path in self.paths if "robots.txt" not in path and "sitemap" not in path]

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):  # a crawler may drop a connection
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        seen, routes = Seen(self.path, dict(self.headers), monotonic()), self.server.routes
        self.server.seen.append(seen)
        reply = routes if callable(routes) else routes.get(self.path)
        while callable(reply):
            reply = reply(seen)
        if not isinstance(reply, Reply):
            reply = Reply("<title>Not found</title>", 404) if reply is None else Reply(reply)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        length = {"Content-Length": len(body)} if isinstance(body, bytes) else {"Connection": "close"}
        self.send_response(reply.status)
        for name, value in {"Content-Type": reply.content_type, **length, **reply.headers}.items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        for chunk in [body] if isinstance(body, bytes) else body:
            self.wfile.write(chunk)

    def log_message(self, *args):
        pass


class Stalling:
    """Routes that answer the first ten of `pages`, and then hang until `go_on` is set."""

    def __init__(self, pages):
        self.pages, self.answered = pages, []
        self.go_on, self._stalled = threading.Event(), threading.Semaphore(0)

    def __call__(self, seen):
        if seen.path in self.pages:
            if len(self.answered) >= 10 and not self.go_on.is_set():
                self._stalled.release()
                self.go_on.wait(120)
            else:
                self.answered.append(seen.path)
        return self.pages.get(seen.path)

    def has_stalled(self, within=120):
        """Once both of the crawler's requests hang, it has taken in every page that was answered."""
        return self._stalled.acquire(timeout=within) and self._stalled.acquire(timeout=within)


def name_of(number):
    """A pronounceable word for each number, so that generated pages differ in more than digits."""
    return "".join("bdfgklmnpr"[int(digit)] + "aeiouaeiou"[int(digit)] for digit in str(number)) + "x"


def flat_site(size):
    """A home page that links to `size - 1` others."""
    paths = [f"/{name_of(number)}" for number in range(1, size)]
    return {"/": page("Home", *paths), **{path: page(path[1:], "/") for path in paths}}
