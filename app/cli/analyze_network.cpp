// The analyses that look inside a network: robustness, attack, topics and map.

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/analyze.h"
#include "app/cli/analyze_messages.h"
#include "app/cli/messages.h"
#include "app/cli/shared_json.h"
#include "core/data/labels.h"
#include "core/data/readers/records.h"
#include "core/explain/robustness.h"
#include "core/explain/row_sheet.h"
#include "core/explain/sentence.h"
#include "core/explain/text_map.h"
#include "core/explain/topic_report.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

namespace say = messages::analyze;

bool perTokenOf(const Analysis& analysis) {
  return analysis.given.choice("--epsilon-scale", {"token", "text"}) == 0;
}

std::vector<double> epsilonsOf(const std::string& list) {
  std::vector<double> epsilons;
  for (const auto& item : commaSeparated(list))
    epsilons.push_back(labelNumber(trim(item)).value_or(-1));
  if (epsilons.empty() || epsilons.size() > 100 || std::ranges::min(epsilons) < 0 ||
      std::ranges::max(epsilons) > 1000) {
    throw InputError(say::badEpsilons, list);
  }
  return epsilons;
}

Json accuracyJson(const AttackedAccuracy& accuracy) {
  return {{"adversarial", accuracy.adversarial}, {"random", accuracy.random}};
}

void printRobustness(const std::string& model, const Robustness& found) {
  TextTable table{{"ε"}};
  for (const auto epsilon : found.epsilons) table.push_back({fmt::format("{}", epsilon)});
  const auto add = [&](const Phrase& title, const auto& accuracies) {
    table.front().push_back(translate(title));
    for (std::size_t i = 0; i < accuracies.size(); ++i)
      table[i + 1].push_back(percent(accuracies[i]));
  };
  add(say::adversarial, found.network.adversarial);
  add(say::random, found.network.random);
  if (found.blend) {
    add(say::blendAdversarial, found.blend->adversarial);
    add(say::blendRandom, found.blend->random);
  }
  printLine(Message(say::robustness, model, found.texts));
  printTable(table, 1);
  print("\n");
}

void printAttack(const SentenceAttack& attack, std::span<const std::string> classes) {
  const auto shown = [](double epsilon) { return fmt::format("{:.3g}", epsilon); };
  printLine(attack.epsilon ? Message(say::flips, joinedName(attack.from, classes),
                                     joinedName(attack.to, classes), shown(*attack.epsilon))
                           : Message(say::holds, joinedName(attack.from, classes),
                                     SentenceAttack::kLargestEpsilon));
  if (attack.blendEpsilon) printLine(Message(say::blendFlips, shown(*attack.blendEpsilon)));
  TextTable table{titles({messages::columnToken, say::perturbation})};
  for (std::size_t i = 0; i < attack.tokens.size(); ++i) {
    table.push_back({attack.tokens[i], percent(attack.shares[i])});
  }
  printNumbers(table);
}

void printTopic(const Inspection& inspection, const TopicSummary& topic) {
  constexpr std::size_t kClassesShown = 6;
  const auto joined = [](std::span<const RisingWord> words) {
    std::string line;
    for (const auto& word : words) line += word.word + " ";
    return line;
  };
  std::vector<std::pair<float, std::string>> leans;
  leans.reserve(topic.lean.size());
  for (std::size_t i = 0; i < topic.lean.size(); ++i) {
    leans.emplace_back(topic.lean[i], inspection.classes[i]);
  }
  std::ranges::sort(leans, std::greater());
  if (leans.size() > kClassesShown) {
    leans.erase(leans.begin() + kClassesShown / 2, leans.end() - kClassesShown / 2);
  }
  std::string lean;
  for (const auto& [value, name] : leans) lean += fmt::format("{} {:+.2f}  ", name, value);
  TextTable table{{"", translate(say::highEnd), joined(topic.words)},
                  {"", translate(say::lowEnd), joined(topic.oppositeWords)},
                  {"", translate(say::lean), lean}};
  for (const auto row : topic.typicalRows) {
    table.push_back({"", translate(say::typical), excerpt(inspection.texts()[row], 80)});
  }
  printTable(table);
}

Json topicJson(const Inspection& inspection, const TopicSummary& topic) {
  const auto wordsJson = [](std::span<const RisingWord> words) {
    auto json = Json::object();
    for (const auto& word : words) json[word.word] = word.weight;
    return json;
  };
  auto typical = Json::array();
  for (const auto row : topic.typicalRows) {
    typical.push_back({{"row", inspection.lineOf(row)}, {"text", inspection.texts()[row]}});
  }
  return {{"words", wordsJson(topic.words)},
          {"opposite_words", wordsJson(topic.oppositeWords)},
          {"lean", byClassJson(topic.lean, inspection.classes)},
          {"spread", topic.spread},
          {"typical", typical}};
}

void writeMap(const std::filesystem::path& file, const Inspection& inspection, const TextMap& map) {
  const auto& source = inspection.source->rows;
  RowSheet output(file, {"row", "x", "y", "label", "predicted"}, source.spansFiles());
  for (std::size_t i = 0; i < map.points.size(); ++i) {
    const auto& row = inspection.rows[i];
    auto& cells = output.cells();
    cells.integer(source.lineOf(i)).number(map.points[i][0]).number(map.points[i][1]);
    cells.text(inspection.nameOf(row.label)).text(inspection.nameOf(row.predicted));
    output.endRow(source, i);
  }
  output.commit();
}

}  // namespace

void analyzeRobustness(const Analysis& analysis) {
  const auto& given = analysis.given;
  AttackOptions options{.perToken = perTokenOf(analysis), .seed = analysis.seed()};
  options.sample = analysis.count("--sample", options.sample);
  if (given.has("--epsilons")) options.epsilons = epsilonsOf(given.text("--epsilons"));
  const auto inspections = analysis.score();

  auto paths = given.all("--against");
  paths.insert(paths.begin(), given.text("MODEL"));
  Json json;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const auto found =
        measureRobustness(inspections[i], options, ProgressBar().track(say::working));
    if (!analysis.json()) printRobustness(paths[i], found);
    if (i == 0) json = {{"texts", found.texts}, {"epsilons", options.epsilons}};
    json["models"].push_back({{"model", paths[i]},
                              {"network", accuracyJson(found.network)},
                              {"blend", found.blend ? accuracyJson(*found.blend) : Json()}});
  }
  if (analysis.json()) printScores(inspections.front(), json);
}

void analyzeAttack(const Analysis& analysis) {
  const bool perToken = perTokenOf(analysis);
  const auto model = analysis.model();
  const auto& classes = model->classes();
  for (const auto& text : analysis.texts()) {
    const auto tokens = model->tokenize(text);
    const auto attack = attackSentence(*model, tokens, perToken, ProgressBar().track(say::working));
    if (!analysis.json()) {
      printAttack(attack, classes);
      continue;
    }
    printJson({{"from", joinedName(attack.from, classes)},
               {"to", attack.epsilon ? Json(joinedName(attack.to, classes)) : Json()},
               {"epsilon", orNull(attack.epsilon)},
               {"blend_epsilon", orNull(attack.blendEpsilon)},
               {"tokens", attack.tokens},
               {"shares", attack.shares},
               {"epsilons", attack.epsilons},
               {"probabilities", attack.probabilities}});
  }
}

void analyzeTopics(const Analysis& analysis) {
  const TopicReportOptions options{.words = analysis.count("--limit", TopicReportOptions().words)};
  const auto inspection = analysis.inspect();
  const auto report = reportTopics(inspection, options, ProgressBar().track(say::working));
  if (report.collapse) warn(*report.collapse);
  if (analysis.json()) {
    auto topics = Json::array();
    for (const auto& topic : report.topics) topics.push_back(topicJson(inspection, topic));
    printJson({{"effective_topics", report.effectiveTopics},
               {"diversity", report.diversity},
               {"collapsed", report.collapse.has_value()},
               {"topics", topics}});
    return;
  }
  printLine(Message(say::topicsInUse, report.topics.size(), decimal(report.effectiveTopics, 1),
                    percent(report.diversity)));
  for (int number = 1; const auto& topic : report.topics) {
    print("\n");
    printLine(Message(say::topicTitle, number++, decimal(topic.spread, 2)));
    printTopic(inspection, topic);
  }
}

void analyzeMap(const Analysis& analysis) {
  const bool ofTopics = analysis.given.choice("--space", {"sentences", "topics"}) == 1;
  const auto limit = analysis.count("--limit", analysis.json() ? SIZE_MAX : 20);
  const auto inspection = analysis.inspect();
  const auto map = mapTexts(inspection, ofTopics ? MapSpace::Topics : MapSpace::Sentences,
                            ProgressBar().track(say::working));
  if (const auto file = analysis.given.text("--out"); analysis.given.has("--out")) {
    writeMap(file, inspection, map);
    note(Message(say::wrote, file, map.points.size()));
  }
  auto points = Json::array();
  TextTable table{{translate(say::row), translate(say::label), "x", "y"}};
  for (std::size_t i = 0; i < std::min(limit, map.points.size()); ++i) {
    const auto label = inspection.nameOf(inspection.rows[i].label);
    const auto [x, y] = map.points[i];
    points.push_back({{"row", inspection.lineOf(i)}, {"label", label}, {"x", x}, {"y", y}});
    table.push_back({std::to_string(inspection.lineOf(i)), label, decimal(x), decimal(y)});
  }
  if (analysis.json()) return printJson({{"explained", map.explained}, {"points", points}});
  printLine(Message(say::mapAxes, percent(map.explained[0]), percent(map.explained[1])));
  printLine(Message(say::listed, map.points.size(), points.size()));
  printNumbers(table, 2);
}

}  // namespace attune::cli
