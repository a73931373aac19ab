#include "core/label/report_charts.h"

#include <fmt/format.h>

#include <cmath>

#include "core/text/html.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr const char* kChartInk = "#3b6fb6";

std::string svgLabel(double x, double y, const char* anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                     escapeHtml(text));
}

// A Chinese character has three bytes, and the width of two letters.
std::string shortenedTo(const std::string& text, double width) {
  auto most = static_cast<std::size_t>(width / 6);
  const auto letters = [](const std::string& some) {
    return (some.size() + countCharacters(some)) / 2;
  };
  for (auto kept = most; kept > 1; --kept) {
    if (auto shown = excerpt(text, kept); letters(shown) <= most) return shown;
  }
  return {};
}

using NamedShares = std::vector<std::pair<std::string, IntervalEstimate>>;

std::string barsOf(const NamedShares& shares, double top, double width) {
  constexpr double kLine = 17;
  const double left = 0.32 * width;
  const auto xOf = [&](double share) { return left + share / top * (width - left - 42); };
  std::string svg;
  for (double y = 0; const auto& [name, share] : shares) {
    svg += svgLabel(left - 5, y + 12, "end", shortenedTo(name, left - 5));
    svg += fmt::format(
        R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="12" fill="{}" opacity="0.6"/><path d="M{:.1f} {}H{:.1f}" stroke="#111"/>)",
        left, y + 2, xOf(share.value) - left, kChartInk, xOf(share.low), y + 8, xOf(share.high));
    svg +=
        svgLabel(xOf(share.high) + 4, y + 12, "start", fmt::format("{:.1f}%", 100 * share.value));
    y += kLine;
  }
  return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img">{}</svg>)", width,
                     kLine * shares.size(), svg);
}

std::string lineWithBand(const NamedShares& shares, double top) {
  const auto yOf = [&](double share) { return 100 - 92 * share / top; };
  std::string line;
  std::string above;
  std::string below;
  for (double place = 0; const auto& [name, share] : shares) {
    const double x = 34 + 180 * place++ / static_cast<double>(shares.size() - 1);
    const auto point = [&](double value) { return fmt::format("{:.1f},{:.1f} ", x, yOf(value)); };
    line += point(share.value);
    above += point(share.high);
    below.insert(0, point(share.low));
  }
  std::string axes = svgLabel(34, 114, "start", shortenedTo(shares.front().first, 86)) +
                     svgLabel(214, 114, "end", shortenedTo(shares.back().first, 86));
  for (const double level : {0.0, top / 2, top}) {
    axes += fmt::format(R"(<path d="M34 {:.1f}H214" stroke="#ccc"/>)", yOf(level)) +
            svgLabel(30, yOf(level) + 4, "end", fmt::format("{:.0f}%", 100 * level));
  }
  return fmt::format(
      R"(<svg viewBox="0 0 220 120" role="img">{0}<polygon points="{1}{2}" fill="{4}" opacity="0.25"/>)"
      R"(<polyline points="{3}" fill="none" stroke="{4}" stroke-width="2"/></svg>)",
      axes, above, below, line, kChartInk);
}

double topOfScale(std::span<const PartShares> parts) {
  double top = 0.1;
  for (const auto& part : parts) {
    for (const auto& share : part.ofClass) top = std::max(top, std::ceil(10 * share.high) / 10);
  }
  return top;
}

}  // namespace

std::string chartOfClasses(const Findings& findings) {
  if (findings.overall.ofClass.empty()) return {};
  NamedShares shares;
  for (const auto label : findings.order)
    shares.emplace_back(findings.classes[label], findings.overall.ofClass[label]);
  return barsOf(shares, topOfScale({&findings.overall, 1}), 680);
}

std::string chartsByColumn(const Findings& findings, const SharesByColumn& shares) {
  const double top = topOfScale(shares.parts);
  std::string html;
  for (const auto label : findings.order) {
    NamedShares ofParts;
    for (const auto& part : shares.parts) {
      if (!part.ofClass.empty() && !(shares.ordered && part.value.empty()))
        ofParts.emplace_back(titleOfPart(part), part.ofClass[label]);
    }
    if (ofParts.size() < 2) return {};
    html += fmt::format("<figure><figcaption><b>{}</b></figcaption>{}</figure>",
                        escapeHtml(findings.classes[label]),
                        shares.ordered ? lineWithBand(ofParts, top) : barsOf(ofParts, top, 220));
  }
  return "<div>" + html + "</div>\n";
}

}  // namespace attune
