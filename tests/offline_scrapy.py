"""The `scrapy` command with DNS stubbed from $TEST_DNS and every connection turned to 127.0.0.1."""

import ipaddress
import json
import os
import socket

NAMES = {"localhost": "127.0.0.1", **json.loads(os.environ["TEST_DNS"])}
real_getaddrinfo = socket.getaddrinfo


def gethostbyname(name):
    """A list of addresses is given out one by one, as in DNS rebinding."""
    name = name.decode() if isinstance(name, bytes) else name
    address = NAMES.get(name) or NAMES.get("*." + name.partition(".")[2], name)
    if isinstance(address, list):
        print("Resolved", name, flush=True)
        return address.pop(0) if len(address) > 1 else address[0]
    return real_getaddrinfo(address, None, flags=socket.AI_NUMERICHOST)[0][4][0]


def to_loopback(connect):
    def connect_locally(self, address):
        if self.family == socket.AF_UNIX or ipaddress.ip_address(address[0]).is_loopback:
            return connect(self, address)
        return connect(self, ("127.0.0.1" if self.family == socket.AF_INET else "::1", *address[1:]))

    return connect_locally


if __name__ == "__main__":
    socket.gethostbyname = gethostbyname
    socket.getaddrinfo = lambda host, *args, **kwargs: real_getaddrinfo(gethostbyname(host), *args, **kwargs)
    socket.socket.connect = to_loopback(socket.socket.connect)
    socket.socket.connect_ex = to_loopback(socket.socket.connect_ex)

    from scrapy.cmdline import execute

    execute()
