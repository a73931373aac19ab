#include "core/explain/heatmap_html.h"

#include <fmt/format.h>

#include <cmath>

#include "core/explain/heat_scale.h"
#include "core/explain/messages.h"
#include "core/explain/sampling.h"
#include "core/explain/word_columns.h"
#include "core/text/chinese_words.h"
#include "core/text/html.h"

namespace attune {
namespace {

// The window's hues, so that a colour means the same in both.
constexpr std::string_view kAttention = "52,120,219";
constexpr std::string_view kFor = "136,86,200";
constexpr std::string_view kAgainst = "230,126,34";
constexpr double kStrongest = 0.75;  // an opacity that leaves black text readable

constexpr std::string_view kPageStyle = R"(
body { font: 15px/1.5 system-ui, "Noto Sans CJK SC", "WenQuanYi Micro Hei", sans-serif;
  color: #111; background: #fff; max-width: 70em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.3em; overflow-wrap: anywhere; }
)";

// It touches nothing outside the heatmaps, since they may stand in a notebook.
constexpr std::string_view kStyle = R"(
.attune { color: #111; background: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.attune h2 { font-size: 1em; margin: 0; overflow-wrap: anywhere; }
.attune section { border-top: 1px solid #ddd; padding: 1em 0; break-inside: avoid; }
.attune p { margin: .3em 0; color: #555; }
.attune th { font-weight: normal; white-space: nowrap; padding-right: 1em; }
.attune th, .attune td { vertical-align: baseline; text-align: left; color: #111; background: #fff; }
.attune td span { display: inline-block; padding: 0 .2em; margin: 1px; border-radius: 3px; }
.attune .unknown { text-decoration: underline dotted; }
.attune td.range { color: #555; font-size: .85em; white-space: nowrap; padding-left: 1em; }
.attune .bar { display: inline-block; width: 7em; height: .8em; border: 1px solid #ccc; margin-right: .6em; }
)";

std::string colour(std::string_view rgb, double strength) {
  return fmt::format("rgba({},{:.2f})", rgb, kStrongest * strength);
}

std::string legend() {
  const auto line = [](const std::string& colours, const Phrase& text) {
    return fmt::format(
        "<p><span class=\"bar\" style=\"background:linear-gradient(to right,{})\"></span>{}</p>\n",
        colours, escapeHtml(translate(text)));
  };
  return line("#fff," + colour(kAttention, 1), messages::pageLegendAttention) +
         line(colour(kAgainst, 1) + ",#fff," + colour(kFor, 1), messages::pageLegendSigned) +
         "<p>" + escapeHtml(translate(messages::pageLegendMarks)) + "</p>\n";
}

std::string heatRow(const Prediction& prediction, const TokenWeights& row, bool isSigned) {
  constexpr double kFlatStrength = 0.25;
  const auto scale = isSigned ? scaleSignedRow(row.weights) : scaleRow(row.weights);
  auto html = "<tr><th>" + escapeHtml(row.name) + "</th><td>";
  for (std::size_t i = 0; i < prediction.tokens.size(); ++i) {
    const double share = scale.shares.empty() ? 0 : scale.shares[i];
    const auto rgb = !isSigned ? kAttention : share < 0 ? kAgainst : kFor;
    html += fmt::format(R"(<span{} style="background:{}" title="{:.4g}">{}</span>)",
                        prediction.unknown[i] ? " class=\"unknown\"" : "",
                        colour(rgb, std::abs(share) * (scale.flat ? kFlatStrength : 1)),
                        row.weights[i], escapeHtml(prediction.tokens[i]));
  }
  auto range = Message(messages::pageRange, fmt::format("{:.3g}", scale.low),
                       fmt::format("{:.3g}", scale.high))
                   .text();
  if (scale.flat) range += ", " + translate(messages::pageFlat);
  return html + "</td><td class=\"range\">" + escapeHtml(range) + "</td></tr>\n";
}

std::string verdict(std::span<const std::string> classes, const ExplainedText& text) {
  const auto answer = [&](const Phrase& title, std::span<const float> probabilities) {
    const int best = argmax(probabilities);
    return Message(title, fmt::format("{} {:.1f}%", classes[best], 100 * probabilities[best]))
        .text();
  };
  const auto& prediction = text.prediction;
  const bool plain = prediction.labels == LabelSet{prediction.explained};
  auto line =
      plain ? answer(messages::pagePredicted, prediction.probabilities)
            : Message(messages::pagePredicted, joinedName(prediction.labels, classes)).text() +
                  " · " + Message(messages::pageExplained, classes[prediction.explained]).text();
  if (!text.label.empty()) line += " · " + Message(messages::pageLabel, text.label).text();
  if (plain && !prediction.network.empty() && !prediction.linear.empty()) {
    line += " · " + answer(messages::pageNetwork, prediction.network);
    line += " · " + answer(messages::pageLinear, prediction.linear);
    if (prediction.networkLabel != prediction.label) {
      line += " · " + translate(messages::pageOverruled);
    }
  }
  if (!prediction.cutOff.empty()) {
    line += " · " + Message(messages::pageCutOff, prediction.cutOff.size()).text();
  }
  return line;
}

}  // namespace

std::string heatmapFragment(std::span<const std::string> classes,
                            std::span<const ExplainedText> texts) {
  // The last two classes keep a notebook from reading dollar signs as mathematics.
  auto html =
      fmt::format("<div class=\"attune tex2jax_ignore mathjax_ignore\">\n<style>{}</style>\n{}",
                  kStyle, legend());
  for (const auto& text : texts) {
    html += fmt::format("<section>\n<h2>{}</h2>\n<p>{}</p>\n<table>\n", escapeHtml(text.text),
                        escapeHtml(verdict(classes, text)));
    const auto prediction = inWords(text.prediction, wordLengths(text.prediction.tokens));
    for (const auto& row : prediction.attention) html += heatRow(prediction, row, false);
    for (const auto& row : prediction.attribution) html += heatRow(prediction, row, true);
    html += "</table>\n</section>\n";
  }
  return html + "</div>\n";
}

std::string heatmapHtml(std::string_view title, std::span<const std::string> classes,
                        std::span<const ExplainedText> texts) {
  return fmt::format(
      "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{0}</title>\n"
      "<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n{2}</body>\n</html>\n",
      escapeHtml(title), kPageStyle, heatmapFragment(classes, texts));
}

}  // namespace attune
