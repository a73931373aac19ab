#include <fmt/format.h>

#include <cmath>
#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/decision_flags.h"
#include "app/cli/messages.h"
#include "app/cli/shared_json.h"
#include "app/cli/signals.h"
#include "core/batch/classify.h"
#include "core/batch/messages.h"
#include "core/data/labels.h"
#include "core/io/system.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

// A line for each answer: JSON, or else label, confidence, review mark and text between tabs.
class ConsoleWriter : public AnswerWriter {
 public:
  ConsoleWriter(const Predictor& model, const Arguments& arguments)
      : model_(model), json_(arguments.has("--json")), explain_(arguments.has("--explain")) {}

  void write(std::span<const Answer> answers, const std::vector<std::string>& columns) override {
    for (const auto& answer : answers) {
      if (json_) {
        printJsonLine(answerJson(answer, columns, model_, explain_));
        continue;
      }
      if (answer.isBlank()) {
        print("\t\treview\t\n");
        continue;
      }
      print(fmt::format(
          "{}\t{:.4f}\t{}\t{}\n", printable(joinedName(answer.prediction.labels, model_.classes())),
          answer.confidence(), answer.needsReview ? "review" : "ok", printable(answer.text)));
      if (!explain_) continue;
      printTable(weightsTable(answer.prediction), 1);
      print("\n");
    }
    flushOutput();
  }

  void finish() override {}

 private:
  const Predictor& model_;
  bool json_;
  bool explain_;
};

BatchOptions batchOptionsFrom(const Arguments& arguments) {
  const bool explain = arguments.has("--explain");
  BatchOptions options{
      .predict = {.explain = explain, .attribute = explain, .threads = arguments.threads()}};
  if (arguments.has("--review-below")) {
    options.reviewBelow = labelNumber(arguments.text("--review-below")).value_or(-1);
    if (options.reviewBelow < 0 || options.reviewBelow > 1) {
      throw InputError(messages::reviewBelowInvalid, arguments.text("--review-below"));
    }
  }
  return options;
}

void predictText(const Predictor& model, const Arguments& arguments, const BatchOptions& options) {
  if (!isValidUtf8(arguments.text("--text"))) throw InputError(messages::predictTextNotUtf8);
  const Record row{.line = 1, .cells = {arguments.text("--text")}};
  const std::string text(trim(row.cells.front()));
  const auto prediction = model.predict({&text, 1}, options.predict).front();
  const auto answer = answerOf(row, text, prediction, model, options);
  ConsoleWriter(model, arguments).write({&answer, 1}, {"text"});
  if (prediction.wasCut)
    warn(Message(messages::textsCut, model.settings().integer("max_tokens"), 1));
}

void predictFile(const Predictor& model, const Arguments& arguments, const BatchOptions& options) {
  const auto file = arguments.has("FILE") ? arguments.text("FILE") : "-";
  auto table = openToClassify(model, file, readOptionsFrom(arguments), {.stop = interruption()});
  const auto& layout = table.layout();
  if (layout.columns.size() > 1 && !arguments.has("--text-column")) {
    note(Message(messages::predictColumns, quotedList(layout.textColumnNames()),
                 quotedList(layout.columns)));
  }
  const bool toFile = arguments.has("--out");
  const auto writer =
      toFile ? openAnswerFile(arguments.text("--out"), layout, model, options.predict.explain)
             : std::make_unique<ConsoleWriter>(model, arguments);
  // A pipe has no known length, and a bar would be drawn through answers on a terminal.
  const bool shown = layout.file != "-" && (toFile || !isTerminal(stdout));
  const auto summary = classifyRows(
      model, table, *writer, options,
      shown ? ProgressBar().track(messages::predictActivity) : Progress{.stop = interruption()});
  for (const auto& warning : summary.warnings) warn(warning);
  if (!toFile) return;
  note(Message(messages::predictWrote, arguments.text("--out"), summary.rows, summary.needReview));
  if (!arguments.has("--json")) return;
  Json json{{"rows", summary.rows},
            {"needs_review", summary.needReview},
            {"blank", summary.blank},
            {"no_label", summary.withoutLabel}};
  for (std::size_t i = 0; i < model.classes().size(); ++i) {
    json["classes"][model.classes()[i]] = summary.classSizes[i];
    if (!model.target().isMultiLabel()) continue;
    json["estimated"][model.classes()[i]] = std::llround(summary.expectedSizes[i]);
    json["review_labels"][model.classes()[i]] = summary.labelsToReview[i];
  }
  printJson(json);
}

void predict(const Arguments& given) {
  if (given.has("FILE") && given.has("--text")) throw InputError(messages::predictNeedsOneInput);
  if (given.has("--text") && given.has("--out")) throw InputError(messages::predictTextToFile);
  if (!given.has("FILE") && !given.has("--text") && isTerminal(stdin)) {
    throw InputError(messages::predictNeedsOneInput);
  }
  auto options = batchOptionsFrom(given);
  const auto model = openAsAsked(given.text("MODEL"), given);
  options.predict.towards = towardsOf(*model, given);
  (given.has("--text") ? predictText : predictFile)(*model, given, options);
}

}  // namespace

Command predictCommand() {
  return {.name = "predict",
          .summary = phrase("CommandLine", "Classify a text, a file, or lines from standard input"),
          .options = withReadingFlags(withDecisionFlags(
              {kModelArgument,
               {"FILE", "", phrase("CommandLine", "The texts, or - for lines from standard input")},
               {"--text", "TEXT", phrase("CommandLine", "One text to classify")},
               {"--out", "FILE",
                phrase("CommandLine", "Write the rows to a .xlsx, .csv or .jsonl file")},
               {"--review-below", "P",
                phrase("CommandLine",
                       "Mark answers less sure than this for review; by default the model's "
                       "policy, else 0.7, or 0.6 for each of several labels")},
               {"--explain", "", phrase("CommandLine", "Add tokens, attention and attributions")},
               towardsFlag(),
               probeFlag(),
               kThreadsFlag,
               kDeviceFlag,
               jsonFlag()})),
          .run = predict};
}

}  // namespace attune::cli
