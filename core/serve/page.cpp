#include "core/serve/page.h"

#include <fmt/format.h>

#include "core/serve/messages.h"
#include "core/text/html.h"

namespace attune {
namespace {

constexpr std::string_view kServedStyle = R"(
body { font: 17px/1.5 system-ui, "Noto Sans CJK SC", "WenQuanYi Micro Hei", sans-serif;
  color: #111; background: #fff; max-width: 56em; margin: 1.5em auto; padding: 0 1em; }
h1 { font-size: 1.4em; } nav { float: right; } #card { color: #555; font-size: .85em; }
textarea { font: inherit; font-size: 1.2em; width: 100%; box-sizing: border-box; padding: .5em; }
#label { font-size: 1.5em; overflow-wrap: anywhere; } #problem, #review { color: #a33f00; }
#bars { width: 100%; margin-bottom: 1em; } #bars th { text-align: left; font-weight: normal; }
#bars td { text-align: right; } #bars td:nth-child(2) { width: 60%; }
progress { width: 100%; accent-color: #3478db; } #heatmap h2 { display: none; }
#heatmap[aria-busy=true] { opacity: .4; }
)";

// Whatever comes from a text or a model goes in as text. The heatmap is escaped by the server.
constexpr std::string_view kServedScript = R"("use strict";
const element = id => document.getElementById(id);
const typed = () => element("text").value.trim();

async function ask(path, body) {
  const headers = {"Accept-Language": document.documentElement.lang};
  if (element("key").value) headers.Authorization = "Bearer " + element("key").value.trim();
  const response = await fetch(path, {method: body ? "POST" : "GET", headers, body: JSON.stringify(body)})
    .catch(() => { throw Error(element("problem").dataset.gone); });
  if (response.status === 401) element("login").hidden = false;
  const result = await response.json();
  if (!response.ok) throw Error(result.error);
  element("problem").textContent = "";
  return result;
}

function complain(error) { element("problem").textContent = error.message; }

// One request at a time, and then one more if the text has changed meanwhile.
function following(options, show) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    for (let text; text !== typed();) {
      text = typed();
      const result = text ? await ask("classify", {texts: [text], ...options}).catch(complain) : null;
      show(result, text === typed());
    }
    busy = false;
  };
}

const classify = following({}, result => {
  const answer = result?.answers[0];
  element("label").textContent = answer ? answer.labels.join("; ") || element("label").dataset.none : "";
  element("review").hidden = !answer?.needs_review;
  element("bars").replaceChildren();
  const ranked = Object.entries(answer?.probabilities ?? {}).sort((a, b) => b[1] - a[1]);
  for (const [name, share] of ranked.slice(0, 8)) {
    const row = element("bars").insertRow();
    row.appendChild(document.createElement("th")).textContent = name;
    row.insertCell().appendChild(document.createElement("progress")).value = share;
    row.insertCell().textContent = (100 * share).toFixed(1) + "%";
  }
});

const explain = following({heatmap: true}, (result, current) => {
  element("heatmap").innerHTML = result?.heatmap ?? "";
  element("heatmap").setAttribute("aria-busy", !current);
});

let pause;
function update() {
  classify();
  element("heatmap").setAttribute("aria-busy", true);
  clearTimeout(pause);
  pause = setTimeout(explain, 200);
}

function start() {
  ask("info").then(info => { element("card").textContent = info.card.join(" "); }, complain);
  update();
}

element("text").addEventListener("input", update);
element("key").addEventListener("change", start);
start();
)";

}  // namespace

std::string servedScript() {
  return std::string(kServedScript);
}

std::string servedPage(Language language) {
  namespace say = messages::serve;
  const auto word = [&](const Phrase& phrase) { return escapeHtml(inLanguage(language, phrase)); };
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{0}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{1}</title><link rel="icon" href="data:,"><style>{2}</style></head><body>
<nav><a href="?lang=en" lang="en">English</a> · <a href="?lang=zh" lang="zh-CN">中文</a></nav>
<h1>{1}</h1><p id="card"></p>
<p id="login" hidden><label>{3} <input id="key" type="password" autocomplete="off"></label></p>
<textarea id="text" rows="3" aria-label="{4}" placeholder="{4}" autocomplete="off" spellcheck="false" autofocus></textarea>
<p id="problem" role="alert" data-gone="{5}"></p>
<p aria-live="polite"><strong id="label" data-none="{6}"></strong> <span id="review" hidden>{7}</span></p>
<table id="bars"></table><div id="heatmap"></div><script src="page.js"></script></body></html>
)",
                     language == Language::Chinese ? "zh-CN" : "en", word(say::pageTitle),
                     kServedStyle, word(say::pageKey), word(say::pageHint), word(say::pageGone),
                     word(say::pageNoLabel), word(say::pageReview));
}

}  // namespace attune
