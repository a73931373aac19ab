// The analyses of heatmaps: sentence, heatmaps, faithfulness, key-phrases and timeline.

#include <cmath>

#include "app/cli/analyze.h"
#include "app/cli/analyze_messages.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/shared_json.h"
#include "core/data/labels.h"
#include "core/explain/faithfulness.h"
#include "core/explain/heatmap_html.h"
#include "core/explain/key_phrases.h"
#include "core/explain/messages.h"
#include "core/explain/sentence.h"
#include "core/models/catalog.h"
#include "core/output/output_file.h"
#include "core/run/timeline.h"

namespace attune::cli {
namespace {

namespace say = messages::analyze;

Json predictionJson(const Prediction& prediction, std::span<const std::string> classes) {
  return {{"label", classes[prediction.label]},
          {"labels", namesOf(prediction.labels, classes)},
          {"explained", classes[prediction.explained]},
          {"probabilities", byClassJson(prediction.probabilities, classes)},
          {"network", byClassJson(prediction.network, classes)},
          {"linear", byClassJson(prediction.linear, classes)},
          {"probe", byClassJson(prediction.probe, classes)},
          {"tokens", prediction.tokens},
          {"text_cut", prediction.wasCut},
          {"attention", weightsJson(prediction.attention)},
          {"attribution", weightsJson(prediction.attribution)}};
}

TokenizedText keptTokens(const TokenizedText& tokens, const Arguments& given) {
  std::vector<bool> removed(tokens.size());
  for (const auto& typed : given.all("--remove")) {
    const double number = labelNumber(typed).value_or(0);
    if (number < 1 || number > static_cast<double>(tokens.size()) || number != std::floor(number)) {
      throw InputError(say::noSuchToken, typed, tokens.size());
    }
    removed[static_cast<std::size_t>(number) - 1] = true;
  }
  return tokens.without([&](std::size_t place) -> bool { return removed[place]; });
}

void printSentence(const Prediction& shown, const Prediction* whole,
                   std::span<const std::string> classes) {
  TextTable answers;
  const bool aboutOneLabel = shown.labels != LabelSet{shown.explained};
  if (aboutOneLabel)
    answers.push_back({translate(say::predicted), joinedName(shown.labels, classes), ""});
  const auto add = [&](const Phrase& title, const std::vector<float>& probabilities) {
    if (probabilities.empty()) return;
    const int best = aboutOneLabel ? shown.explained : argmax(probabilities);
    answers.push_back({translate(title), classes[best], percent(probabilities[best])});
  };
  add(messages::columnModel, shown.probabilities);
  add(say::network, shown.network);
  add(say::linear, shown.linear);
  add(modelInfo("probe").title, shown.probe);
  if (whole != nullptr) add(say::beforeRemoval, whole->probabilities);
  printTable(answers, 2);

  auto table = weightsTable(shown);
  for (std::size_t i = 0; i < table.size(); ++i)
    table[i].insert(table[i].begin(), i > 0 ? std::to_string(i) : "");
  printNumbers(table, 2);
}

PredictOptions explaining(const Predictor& model, const Arguments& given) {
  return {.explain = true,
          .attribute = true,
          .threads = given.threads(),
          .towards = towardsOf(model, given)};
}

void explainEach(std::span<ExplainedText> texts, const Predictor& model,
                 const PredictOptions& options, const Progress& progress) {
  for (double done = 0; auto& one : texts) {
    progress.update(done++ / static_cast<double>(texts.size()));
    one.prediction = model.predict({&one.text, 1}, options, {.stop = progress.stop}).front();
  }
}

Json curveJson(const RemovalCurve& curve) {
  return {{"fall", curve.fall},
          {"network_fall", curve.networkFall},
          {"flipped", curve.flipped},
          {"mean_fall", curve.meanFall},
          {"over_random", curve.overRandom},
          {"margin", curve.margin}};
}

void printAgreement(const Agreement& found) {
  printLine(Message(say::agreement, found.texts, found.right, found.leaked, found.skipped));
  TextTable table{titles(
      {say::heatmapRow, say::hits, say::timesChance, say::whenRight, say::averagePrecision})};
  for (const auto& row : found.rows) {
    table.push_back({row.name, percent(row.hitRate) + " ± " + percent(row.margin),
                     decimal(row.timesChance, 2), percent(row.hitRateWhenRight),
                     decimal(row.averagePrecision)});
  }
  table.push_back({translate(say::chance), percent(found.chance), decimal(1, 2),
                   percent(found.chanceWhenRight), decimal(found.chanceAveragePrecision)});
  printNumbers(table);
}

// A line for each frame, with the token that each row weighs most.
void printFrames(const Timeline& timeline, const TimelineSentence& sentence) {
  TextTable table{titles({say::epoch, say::predicted, say::confidence})};
  for (const auto& frame : sentence.frames) {
    std::vector line{decimal(frame.epoch, 2), timeline.classes[frame.predicted],
                     percent(frame.confidence)};
    for (const auto& row : frame.attention.empty() ? frame.attribution : frame.attention) {
      if (table.size() == 1) table.front().push_back(row.name);
      line.push_back(row.weights.empty() ? "" : sentence.tokens[argmax(row.weights)]);
    }
    table.push_back(std::move(line));
  }
  print(printable(sentence.text) + "\n");
  printTable(table);
  print("\n");
}

}  // namespace

void analyzeSentence(const Analysis& analysis) {
  const auto model = analysis.model();
  const bool edited = analysis.given.has("--remove");
  for (const auto& text : analysis.texts()) {
    const auto whole = model->predict({&text, 1}, {.explain = true}).front();
    const auto shown =
        predictTokens(*model, keptTokens(whole.text, analysis.given),
                      explaining(*model, analysis.given), ProgressBar().track(say::working));
    if (!analysis.json()) {
      printSentence(shown, edited ? &whole : nullptr, model->classes());
      continue;
    }
    auto json = predictionJson(shown, model->classes());
    if (edited) json["before"] = predictionJson(whole, model->classes());
    printJson(json);
  }
}

void analyzeHeatmaps(const Analysis& analysis) {
  constexpr std::size_t kMostHeatmaps = 5000;
  const auto& given = analysis.given;
  const auto limit = analysis.count("--limit", 20);
  if (limit > kMostHeatmaps) throw InputError(say::tooManyHeatmaps, kMostHeatmaps);
  std::shared_ptr<const Predictor> model;
  std::shared_ptr<const InspectedRows> source;  // keeps its files claimed
  std::vector<ExplainedText> texts;
  if (given.has("--text")) {
    for (const char* option : {"FILE", "--part", "--label", "--predicted", "--wrong", "--missed",
                               "--wrongly-given", "--search", "--sort", "--limit"}) {
      given.refuseBoth("--text", option);
    }
    model = analysis.model();
    for (const auto& text : analysis.texts()) texts.push_back({text});
  } else {
    const auto inspection = analysis.inspect();
    source = inspection.source;
    model = inspection.model;
    const auto selected = selectRows(inspection, analysis.query(inspection));
    if (selected.size() > limit && !given.has("--limit")) {
      note(Message(say::leftOut, limit, selected.size(), kMostHeatmaps));
    }
    for (const auto row : selected) {
      if (texts.size() == limit) break;
      texts.push_back({inspection.texts()[row], inspection.nameOf(inspection.rows[row].label)});
    }
  }
  OutputFile output(given.text("--out"), ".html");
  explainEach(texts, *model, explaining(*model, given), ProgressBar().track(say::working));
  output.write(heatmapHtml(given.text("MODEL"), model->classes(), texts));
  output.commit();
  note(Message(say::wrote, given.text("--out"), texts.size()));
  if (!analysis.json()) return;
  auto list = Json::array();
  for (const auto& one : texts) {
    list.push_back({{"text", one.text}});
    list.back().update(predictionJson(one.prediction, model->classes()));
  }
  printJson({{"list", list}});
}

void analyzeFaithfulness(const Analysis& analysis) {
  const FaithfulnessOptions options{
      .sample = analysis.count("--sample", FaithfulnessOptions().sample), .seed = analysis.seed()};
  const auto inspection = analysis.score().front();
  const auto found = measureFaithfulness(inspection, options, ProgressBar().track(say::working));
  if (analysis.json()) {
    Json rows;
    for (const auto& row : found.rows) rows[row.name] = curveJson(row);
    printScores(inspection, {{"texts", found.texts},
                             {"shares", found.shares},
                             {"rows", rows},
                             {"random", curveJson(found.random)}});
    return;
  }
  TextTable table{{translate(say::heatmapRow)}};
  for (const double share : found.shares) table[0].push_back(decimal(100 * share, 0) + "%");
  table[0].push_back(translate(say::overRandom));
  const auto addFalls = [&](const std::string& name, const RemovalCurve& curve) {
    table.push_back({name});
    for (const double fall : curve.fall) table.back().push_back(decimal(fall));
  };
  for (const auto& row : found.rows) {
    addFalls(row.name, row);
    table.back().push_back(decimal(row.overRandom) + " ± " + decimal(row.margin));
  }
  addFalls(translate(say::random), found.random);
  printLine(Message(say::faithfulness, found.texts));
  printNumbers(table);
}

void analyzeKeyPhrases(const Analysis& analysis) {
  const auto& given = analysis.given;
  AgreementOptions options{analysis.count("--sample", AgreementOptions().sample), analysis.seed(),
                           analysis.given.threads()};
  const auto model = knowingTrainedTexts(analysis.model(), given.text("--data"),
                                         ProgressBar().track(messages::barReading));
  auto reading = readOptionsFrom(given);
  if (reading.classMap.empty()) reading.classMap = model->readOptions().classMap;
  if (!model->trainedTexts()) warn(Message(messages::trainedRowsUnknown));
  const auto marked =
      readKeyPhrases(given.text("FILE"), reading, ProgressBar().track(messages::barReading));
  const auto found = measureAgreement(*model, marked, options, ProgressBar().track(say::working));
  if (!analysis.json()) return printAgreement(found);
  Json rows;
  for (const auto& row : found.rows) {
    rows[row.name] = {{"hit_rate", row.hitRate},
                      {"margin", row.margin},
                      {"times_chance", row.timesChance},
                      {"hit_rate_when_right", row.hitRateWhenRight},
                      {"average_precision", row.averagePrecision}};
  }
  printJson({{"texts", found.texts},
             {"right", found.right},
             {"leaked", model->trainedTexts() ? Json(found.leaked) : Json()},
             {"skipped", found.skipped},
             {"chance",
              {{"hit_rate", found.chance},
               {"hit_rate_when_right", found.chanceWhenRight},
               {"average_precision", found.chanceAveragePrecision}}},
             {"rows", rows}});
}

void analyzeTimeline(const Analysis& analysis) {
  const auto run = analysis.given.text("MODEL");
  const auto timeline = readTimeline(run);
  if (timeline.sentences.empty()) throw InputError(say::noTimeline, run);
  if (!analysis.json()) {
    printLine(Message(say::timeline));
    print("\n");
    for (const auto& sentence : timeline.sentences) printFrames(timeline, sentence);
    return;
  }
  auto sentences = Json::array();
  for (const auto& sentence : timeline.sentences) {
    auto frames = Json::array();
    for (const auto& frame : sentence.frames) {
      frames.push_back({{"step", frame.step},
                        {"epoch", frame.epoch},
                        {"predicted", timeline.classes[frame.predicted]},
                        {"confidence", frame.confidence},
                        {"attention", weightsJson(frame.attention)},
                        {"attribution", weightsJson(frame.attribution)}});
    }
    sentences.push_back({{"text", sentence.text},
                         {"label", sentence.pinned ? Json() : Json(sentence.label)},
                         {"pinned", sentence.pinned},
                         {"tokens", sentence.tokens},
                         {"frames", frames}});
  }
  printJson({{"sentences", sentences}});
}

}  // namespace attune::cli
