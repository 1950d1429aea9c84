"""Start `tilecheck serve` on loopback and talk to it. This needs only the standard library."""

import http.client
import json
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

PATIENCE = 120  # seconds, after which a test has hung


class Server:
    def __init__(self, *arguments, **options):
        command = [sys.executable, "-m", "tilecheck", "serve", "--no-browser", "--port", "0"]
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )
        self.printed = self.process.stdout.readline().strip()
        if not self.printed:
            raise RuntimeError(f"the server did not start: {self.process.communicate()[1]}")
        self.address, self.port = self.printed.partition("#")[0], urlsplit(self.printed).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.ended()

    def ended(self):
        """Standard error. The workers share it, so this returns only when all of them are gone."""
        return "" if self.process.stderr.closed else self.process.communicate(timeout=PATIENCE)[1]

    def send(self, method, path, body=None, headers=None):
        """The connection, with its answer still to be read."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(
            method, path, body, {"Content-Type": "application/json"} | (headers or {})
        )
        return connection

    def fetch(self, method, path, body=None, headers=None):
        with closing(self.send(method, path, body, headers)) as connection:
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def ask(self, job, **data):
        """The parts of the answer, merged."""
        *_, body = self.fetch("POST", f"/api/1/{job}", json.dumps(data))
        return {key: value for part in body.splitlines() for key, value in json.loads(part).items()}
