"""A server of the test's own, on loopback."""

import http.client
import json
import socket
import subprocess
import time

from attune._worker import program


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Server:
    def __init__(self, model, *options):
        self.process = subprocess.Popen(
            [program(), "serve", str(model), "--port", "0", "--json", *map(str, options)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.url = json.loads(self.process.stdout.readline())["url"]
        self.port = int(self.url.rsplit(":", 1)[1])

    def __enter__(self):
        return self

    def __exit__(self, *problem):
        self.process.terminate()
        self.log = self.process.communicate(timeout=120)[1]
        assert self.process.returncode == 0, self.log

    def ask(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection.request("GET" if body is None else "POST", path, sent, headers)
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        is_json = response.getheader("Content-Type") == "application/json"
        return response.status, json.loads(text) if is_json else text

    def metric(self, name, **headers):
        lines = self.ask("/metrics", **headers)[1].splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"attune_{name} "))

    def connect(self, start=b""):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=120)
        connection.sendall(start)
        return connection


def head(length, more=""):
    return (
        f"POST /predict HTTP/1.1\r\nHost: localhost\r\n{more}Content-Length: {length}\r\n\r\n"
    ).encode()


def rest_of(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read().decode()
