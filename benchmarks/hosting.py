"""Serves a generated site on any number of loopback ports, at little cost to the machine."""

import asyncio
import resource
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from threading import Thread

from benchmarks.generated import Company


@contextmanager
def hosted(company: Company, copies: int = 1) -> Iterator[list[str]]:
    """The start URL of each copy."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10 * copies)), hard))
    with asyncio.Runner() as runner:
        loop, answer = runner.get_loop(), partial(_answer, company)
        servers = [loop.run_until_complete(asyncio.start_server(answer, "127.0.0.1", 0)) for _ in range(copies)]
        thread = Thread(target=loop.run_forever)
        thread.start()
        try:
            yield [f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/" for server in servers]
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            for server in servers:
                server.close()


async def _answer(company: Company, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
        while request := await reader.readuntil(b"\r\n\r\n"):
            body = (company.page(request.split()[1].decode()) or "").encode()
            status = "200 OK" if body else "404 Not Found"
            head = f"HTTP/1.1 {status}\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: {len(body)}\r\n\r\n"
            writer.write(head.encode() + body)
