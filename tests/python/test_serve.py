"""attune-cli serve, as its clients meet it."""

import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import attune
import pytest
from attune._worker import program
from conftest import FILLERS, cli
from serving import Server, eventually, head, rest_of

KEY = "0123456789abcdef0123"
ONE = b'{"inputs": "lovely"}'
# Explaining these takes a pass for each word, and far longer than any test waits.
SLOW = {"texts": [" ".join(FILLERS * 12)] * 200, "explain": True}


@pytest.fixture(scope="module")
def model(network, tmp_path_factory):
    file = tmp_path_factory.mktemp("served") / "model.safetensors"
    network.save(file)
    return file


@pytest.fixture(scope="module")
def server(model):
    with Server(model, "--max-batch", 40, "--threads", 2) as started:
        yield started


def near(answer):
    return {**answer, "probabilities": pytest.approx(answer["probabilities"], abs=1e-5)}


def test_answers_are_those_of_predict_alone_batched_or_at_once(server, model, reviews, tmp_path):
    texts = [*reviews[0][:37], "qqq", "", "好 <b>lovely</b>"]
    (tmp_path / "texts.jsonl").write_text("".join(json.dumps({"text": t}) + "\n" for t in texts))
    expected = cli("predict", model, tmp_path / "texts.jsonl", "--json")
    assert server.ask("/classify", {"texts": texts})[1]["answers"] == list(map(near, expected))
    with ThreadPoolExecutor(16) as pool:
        alone = pool.map(lambda text: server.ask("/classify", {"texts": [text]})[1], texts)
    assert [one["answers"][0] for one in alone] == [near({**one, "line": 1}) for one in expected]
    assert server.metric("batches_total") < server.metric("texts_total")

    (explained,) = server.ask("/classify", {"texts": ["a lovely day"], "explain": True})[1][
        "answers"
    ]
    (wanted,) = cli("predict", model, "--text", "a lovely day", "--explain", "--json")
    assert explained.keys() == wanted.keys()
    for name, weights in wanted["attribution"].items():
        assert explained["attribution"][name] == pytest.approx(weights, abs=1e-4)


def test_hugging_faces_clients_get_their_own_shapes(server):
    ranked = server.ask("/predict", {"inputs": "lovely", "truncate": True})[1]
    assert ranked[0]["label"] == "good"
    assert [one["score"] for one in ranked] == sorted(
        (one["score"] for one in ranked), reverse=True
    )
    assert sum(one["score"] for one in ranked) == pytest.approx(1)
    assert server.ask("/predict", {"inputs": ["lovely"]})[1] == ranked
    batch = server.ask("/predict", {"inputs": [["lovely"], ["awful"]]})[1]
    assert [one[0]["label"] for one in batch] == ["good", "bad"]
    assert server.ask("/predict", {"inputs": "lovely", "raw_scores": True})[1][0]["score"] < 0
    # As InferenceClient.text_classification asks.
    assert server.ask("/", {"inputs": "lovely", "parameters": {}})[1] == [ranked]
    assert server.ask("/", {"inputs": "lovely", "parameters": {"top_k": 1}})[1] == [ranked[:1]]
    info = server.ask("/info")[1]
    assert set(info["model_type"]["classifier"]["label2id"]) == {"good", "bad", "fine"}
    assert info["card"][0].startswith("Trained on")
    assert server.ask("/health")[0] == 200


@pytest.mark.parametrize(
    ("path", "body", "status", "advice"),
    [
        ("/predict", {"inputs": ["one", "two"]}, 422, '[["one"], ["two"]]'),
        ("/predict", {"inputs": [["one", "two"]]}, 422, "pair"),
        ("/predict", {"inputs": []}, 400, "empty"),
        ("/predict", {"inputs": " "}, 400, "blank"),
        ("/predict", {"inputs": 3}, 422, "inputs"),
        ("/predict", {"inputs": [["a"]] * 41}, 413, "the limit is 40"),
        ("/predict", {"inputs": "a" * 100_001}, 413, "100000 bytes"),
        ("/predict", {"inputs": "a" * 3_000_000}, 413, "1048576 bytes"),
        ("/classify", {"texts": "one"}, 422, "list"),
        ("/classify", {"texts": [0] * 100_000}, 413, "values"),
        ("/classify", b'{"texts": ["\xff"]}', 400, "UTF-8"),
        ("/classify", b"[" * 100_000, 400, "deep"),
        ("/nowhere", None, 404, "/predict"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_says_what_to_do(server, path, body, status, advice):
    got, answer = server.ask(path, body)
    assert (got, sorted(answer)) == (status, ["error", "error_type"])
    assert advice in answer["error"]


def test_http_as_other_clients_speak_it(server):
    assert rest_of(server.connect(b"hello\r\n\r\n")).startswith("HTTP/1.1 400")
    assert rest_of(server.connect(head(0, f"Cookie: {'a' * 40_000}\r\n"))).startswith(
        "HTTP/1.1 431"
    )
    closing = "Connection: close\r\n"
    twice = head(len(ONE)) + ONE + head(len(ONE), closing) + ONE
    assert rest_of(server.connect(twice)).count("HTTP/1.1 200") == 2
    chunked = head(0, closing).replace(b"Content-Length: 0", b"Transfer-Encoding: chunked")
    assert '"good"' in rest_of(server.connect(chunked + b"%x\r\n%s\r\n0\r\n\r\n" % (len(ONE), ONE)))
    endless = chunked + b"10000\r\n%s\r\n" % (b" " * 0x10000) * 20
    assert rest_of(server.connect(endless)).startswith("HTTP/1.1 413")
    asked = b"HEAD /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    assert rest_of(server.connect(asked)).endswith("Content-Length: 2\r\n\r\n")


def test_another_site_cannot_use_it(server):
    assert server.ask("/predict", ONE, Origin=server.url)[0] == 200
    assert server.ask("/predict", ONE, Host="localhost:9000")[0] == 200  # through a tunnel
    for origin in ("https://site.invalid", "null", "http://127.0.0.1:1"):
        assert server.ask("/predict", ONE, Origin=origin)[0] == 403
    for host in ("site.invalid", "localhost.site.invalid:80", "127.0.0.1.site.invalid", ""):
        assert server.ask("/info", Host=host)[0] == 403


def test_other_computers_need_a_key_and_no_text_is_logged(model, server, tmp_path):
    def refusal(*options):
        command = [program(), "serve", model, *map(str, options)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert done.returncode == 2
        return done.stderr

    assert "needs a key" in refusal("--host", "0.0.0.0")
    assert "port that is free" in refusal("--port", server.port)
    (tmp_path / "key").write_text("short\n")
    assert "at least 16" in refusal("--api-key-file", tmp_path / "key")
    (tmp_path / "key").write_text(KEY + "\n")
    with Server(model, "--api-key-file", tmp_path / "key") as locked:
        for wrong in ("", "Bearer ", f"Bearer {KEY[:-1]}", f"Bearer {KEY}{KEY}", KEY):
            assert locked.ask("/predict", ONE, Authorization=wrong)[0] == 401
        statuses = [locked.ask(path)[0] for path in ("/", "/health", "/info", "/metrics")]
        assert statuses == [200, 200, 401, 401]
        right = {"Authorization": f"Bearer {KEY}", "Host": "proxy.invalid"}
        assert locked.ask("/predict", ONE, **right)[0] == 200
    assert "lovely" not in locked.log and KEY not in locked.log


def test_a_full_queue_and_a_late_answer_are_refused_and_leave_no_work(model):
    with Server(model, "--threads", 1, "--max-queue", 200, "--timeout", 2) as busy:
        slow = busy.connect(head(len(ONE)) + ONE[:5])
        idle = busy.connect()
        with ThreadPoolExecutor() as pool:
            late = pool.submit(busy.ask, "/classify", SLOW)
            eventually(lambda: busy.metric("waiting_texts") > 0)
            status, answer = busy.ask("/classify", {"texts": ["a"] * 200})
            assert (status, answer["error_type"]) == (429, "Overloaded")
            assert late.result()[0] == 504
        assert rest_of(slow).startswith("HTTP/1.1 408")
        assert rest_of(idle) == ""
        assert busy.ask("/classify", {"texts": ["a"] * 200})[0] == 200


def test_sigterm_finishes_what_has_begun(model):
    with Server(model) as ending:
        idle = ending.connect()
        begun = ending.connect(head(len(ONE), "Expect: 100-continue\r\n"))
        assert begun.recv(100).startswith(b"HTTP/1.1 100")
        ending.process.terminate()
        assert rest_of(idle) == ""
        with pytest.raises(ConnectionRefusedError):
            ending.connect()
        begun.sendall(ONE)
        assert '"good"' in rest_of(begun)
        assert ending.process.wait(120) == 0


def test_sighup_loads_the_file_anew_under_load_unless_it_is_damaged(model, reviews, tmp_path):
    file = tmp_path / "served.safetensors"
    file.write_bytes(model.read_bytes())
    other = attune.Classifier(model="linear").fit(reviews[0], [y + "2" for y in reviews[1]])
    with Server(file) as served, ThreadPoolExecutor(4) as pool:

        def labels():
            answer = served.ask("/predict", {"inputs": [["lovely"]] * 70})[1]
            return {ranked[0]["label"] for ranked in answer}

        def until_new():
            while (seen := labels()) == {"good"}:
                pass
            return seen

        clients = [pool.submit(until_new) for _ in range(4)]
        try:
            file.write_bytes(model.read_bytes()[:-9])
            served.process.send_signal(signal.SIGHUP)
            eventually(lambda: served.metric("failed_reloads_total") == 1)
            assert labels() == {"good"}
        finally:
            other.save(tmp_path / "new.safetensors")
            os.replace(tmp_path / "new.safetensors", file)
            served.process.send_signal(signal.SIGHUP)
        assert [client.result() for client in clients] == [{"good2"}] * 4
    assert "from before goes on serving" in served.log
