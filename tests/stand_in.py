"""A web service on loopback that notes what it is sent."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl

from catrec_component.plugin.project import LOOPBACK


@dataclass
class StandIn:
    url: str = ""
    calls: list[tuple[str, dict[str, Any]]] = field(default_factory=list)  # each path, with its JSON or form


@contextmanager
def stand_in(answer: Callable[[str, dict[str, Any]], Any]) -> Iterator[StandIn]:
    service = StandIn()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            sent = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
            body = json.loads(sent) if sent.startswith("{") else dict(parse_qsl(sent))
            service.calls.append((self.path, body))
            reply = json.dumps(answer(self.path, body)).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        do_GET = do_POST

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer((LOOPBACK, 0), Handler) as server:
        service.url = f"http://{LOOPBACK}:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield service
        finally:
            server.shutdown()
