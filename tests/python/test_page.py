"""The server's page in Chromium, through WebDriver."""

import http.client
import json
import re
import shutil
import subprocess

import attune
import pytest
from serving import Server, eventually

pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="no chromium-driver")
MARKUP = "<script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"
OPTIONS = [
    *("--headless", "--no-sandbox", "--disable-gpu", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Browser:
    def __init__(self, port):
        self.port, self.path = port, "/session"
        wishes = {"alwaysMatch": {"goog:chromeOptions": {"args": OPTIONS}}}
        self.path += "/" + self.call("", capabilities=wishes)["sessionId"]

    def call(self, path, method="POST", **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, self.path + path, json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def value(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def text(self, name):
        return self.value(f"document.getElementById('{name}').innerText")

    def type(self, name, keys):
        (element,) = self.call("/element", using="css selector", value=f"#{name}").values()
        self.call(f"/element/{element}/value", text=keys)


@pytest.fixture
def browser():
    with subprocess.Popen(
        ["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True
    ) as driver:
        try:
            ports = (re.search(r"successfully on port (\d+)", line) for line in driver.stdout)
            opened = Browser(int(next(filter(None, ports))[1]))
            yield opened
            opened.call("", "DELETE")
        finally:
            driver.terminate()


def test_it_classifies_as_one_types_and_markup_stays_text(browser, reviews, tmp_path):
    labels = [MARKUP if label == "good" else label for label in reviews[1]]
    attune.Classifier(model="linear").fit(reviews[0], labels).save(tmp_path / "m.safetensors")
    (tmp_path / "key").write_text("k" * 16)
    with Server(tmp_path / "m.safetensors", "--api-key-file", tmp_path / "key") as server:
        browser.call("/url", url=server.url + "/?lang=en")
        eventually(lambda: "key is missing" in browser.text("problem"))
        browser.type("key", "k" * 16 + "\t")
        eventually(lambda: browser.text("card").startswith("Trained on"))
        browser.type("text", "qqq")
        eventually(lambda: browser.value("!document.getElementById('review').hidden"))
        browser.type("text", f" lovely {MARKUP}")
        eventually(lambda: browser.text("label") == MARKUP)
        eventually(
            lambda: browser.value("document.querySelector('#heatmap[aria-busy=false]') !== null")
        )
        assert "lovely" in browser.text("heatmap") and MARKUP in browser.text("bars")
        assert browser.value("document.querySelector('#heatmap h2').textContent").endswith(MARKUP)
        assert browser.value(
            "[document.title, document.querySelectorAll('img, script').length]"
        ) == [
            "Classify a text",
            1,
        ]
        fetched = browser.value("performance.getEntriesByType('resource').map(one => one.name)")
        assert fetched and all(name.startswith(server.url) for name in fetched)

        browser.call("/url", url=server.url + "/?lang=zh")
        assert browser.value("document.title") == "对文本分类"
        eventually(lambda: "密钥" in browser.text("problem"))
    browser.type("text", "awful")
    eventually(lambda: "服务器没有响应" in browser.text("problem"))
