"""Measures a served model and its ONNX export, all on loopback.

serving.py speed MODEL TEXTS.tsv ENCODER_FOLDER    against FastAPI; needs what encoders.py does too
serving.py abuse MODEL TEXTS.tsv                   bad requests and reloads under load
serving.py onnx MODEL TEXTS.tsv PYTHON             PYTHON has only onnxruntime and tokenizers
"""

import http.client
import json
import os
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get("ATTUNE_CLI", str(ROOT / "build/bin/attune-cli"))
CLIENTS = 16


@contextmanager
def started(*command: object) -> Iterator[tuple["subprocess.Popen[bytes]", int]]:
    """PORT in the command stands for a free one."""
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
    words = [str(port if word == "PORT" else word) for word in command]
    with subprocess.Popen(words, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield process, port
        finally:
            process.terminate()


def megabytes(process: "subprocess.Popen[bytes]", key: str) -> int:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split(key + ":")[1].split()[0]) * 1024 // 10**6


def client(port: int, texts: list[str], seconds: float) -> list[tuple[str, Any, float]]:
    """Each request's text, answer and seconds. A request that is lost or refused raises."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    end = time.monotonic() + seconds
    done = []
    for text in cycle(texts):
        if (start := time.monotonic()) > end:
            break
        body = json.dumps({"inputs": text}).encode()
        connection.request("POST", "/predict", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        answer = json.load(response)
        assert response.status == 200, answer
        done.append((text, answer, time.monotonic() - start))
    return done


def crowd(port: int, texts: list[str], seconds: float) -> list[tuple[str, Any, float]]:
    with ThreadPoolExecutor(CLIENTS) as pool:
        parts = pool.map(lambda i: client(port, texts[i::CLIENTS], seconds), range(CLIENTS))
    return [one for part in parts for one in part]


def predicted(model: str, texts: list[str], *options: str) -> list[dict[str, Any]]:
    command = [CLI, "predict", model, "-", "--json", *options]
    printed = subprocess.check_output(command, input="\n".join(texts) + "\n", text=True)
    return [json.loads(line) for line in printed.splitlines()]


def speed(model: str, texts: list[str], encoder: str) -> None:
    from encoder_peers import export_int8

    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        subprocess.run([CLI, "export", model, "--onnx", folder], check=True, capture_output=True)
        peer = (sys.executable, Path(__file__).with_name("serving_peer.py"))
        files = (export_int8(Path(encoder), Path(folder)), Path(folder) / "tokenizer.json")
        commands = {
            "Attune": (CLI, "serve", model, "--port", "PORT"),
            "FastAPI, all threads for a request": (*peer, *files, "PORT", 0),
            "FastAPI, one thread for a request": (*peer, *files, "PORT", 1),
        }
        servers = {name: stack.enter_context(started(*words)) for name, words in commands.items()}
        rates: dict[str, list[float]] = {name: [] for name in servers}
        waits: dict[str, list[float]] = {name: [] for name in servers}
        for _turn in range(5):  # in turns, since a computer's speed drifts
            for name, (_, port) in servers.items():
                start = time.monotonic()
                rates[name].append(len(crowd(port, texts, 3)) / (time.monotonic() - start))
                waits[name] += [one[2] for one in client(port, texts[:40], 1.5)]
        for name, (process, _) in servers.items():
            print(
                f"{name}: {statistics.median(rates[name]):.0f} requests/s "
                f"({min(rates[name]):.0f} to {max(rates[name]):.0f}), "
                f"{1000 * statistics.median(waits[name]):.1f} ms alone, "
                f"{megabytes(process, 'VmHWM')} MB"
            )


def bad_requests(port: int, seconds: float) -> Counter[str]:
    head = b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    kinds = {
        "slow": head % 100 + b"{",
        "cut": head % 100 + b'{"inputs": "a',
        "oversized": head % 3_000_000 + b" " * 3_000_000,
        "malformed": b"\x16\x03\x01 hello\r\n\r\n",
        "no JSON": head % 900_000 + b"[" * 900_000,
        "gone": head % 15 + b'{"inputs": "a"}',
    }
    seen: Counter[str] = Counter()
    slow = []
    end = time.monotonic() + seconds
    for kind in cycle(kinds):
        if time.monotonic() > end:
            break
        connection = socket.create_connection(("127.0.0.1", port), timeout=60)
        connection.sendall(kinds[kind])
        if kind == "slow":
            slow.append(connection)
            continue
        with connection:
            seen[kind if kind in ("cut", "gone") else f"{kind} {connection.recv(12)[9:]!r}"] += 1
        time.sleep(0.02)
    for connection in slow:
        with connection:
            seen[f"slow {connection.recv(12)[9:]!r}"] += 1
    return seen


def abuse(model: str, texts: list[str]) -> None:
    seconds = 40
    expected = dict(zip(texts, predicted(model, texts), strict=True))
    with (
        started(CLI, "serve", model, "--port", "PORT", "--timeout", 3) as (process, port),
        ThreadPoolExecutor() as pool,
    ):
        good = pool.submit(crowd, port, texts, seconds)
        bad = pool.submit(bad_requests, port, seconds)
        memory = []
        for _ in range(seconds // 2):
            time.sleep(2)
            memory.append(megabytes(process, "VmRSS"))
            process.send_signal(signal.SIGHUP)
        gap = max(
            abs(entry["score"] - expected[text]["probabilities"][entry["label"]])
            for text, answer, _ in good.result()
            for entry in answer
        )
        print(f"{len(good.result())} answers, none lost, at most {gap:.1g} from predict's")
        print(f"Bad requests: {dict(bad.result())}\nMB before each reload: {memory}")


def onnx(model: str, texts: list[str], python: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([CLI, "export", model, "--onnx", folder], check=True)
        command = [python, str(ROOT / "docs/examples/onnx_classify.py"), folder]
        printed = subprocess.check_output(command, input="\n".join(texts) + "\n", text=True)
    pairs = zip(printed.splitlines(), predicted(model, texts, "--probe"), strict=True)
    same = sum(json.loads(line)["label"] == answer["label"] for line, answer in pairs)
    print(f"The probe's label for {same} of {len(texts)} texts")


if __name__ == "__main__":
    rows = Path(sys.argv[3]).read_text(encoding="utf-8").splitlines()[1:1001]
    parts: dict[str, Any] = {"speed": speed, "abuse": abuse, "onnx": onnx}
    parts[sys.argv[1]](sys.argv[2], [row.split("\t")[1] for row in rows], *sys.argv[4:])
