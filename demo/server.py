"""Serves the demo on loopback."""

import time
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any, Self

from demo.site import DemoPage, pages


class DemoSite(ThreadingHTTPServer):
    """`with DemoSite() as site:` serves at `site.url`, on a free port. `site.requested` lists the paths asked for."""

    request_queue_size = 128

    def __init__(self, content: Mapping[str, DemoPage] | None = None, latency: float = 0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages = pages() if content is None else content
        self.latency = latency
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requested: list[str] = []

    @property
    def labels(self) -> dict[str, str]:
        """The true label of each page, by its URL."""
        return {self.url + path[1:]: page.label for path, page in self.pages.items()}

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: DemoSite
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.server.requested.append(self.path)
        time.sleep(self.server.latency)
        page = self.server.pages.get(self.path)
        body = (page.html if page else "<title>Not found</title>").encode()
        self.send_response(200 if page else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the crawl."""
