#include "core/store/split_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/data/messages.h"
#include "core/io/safetensors.h"
#include "core/settings/upgrade.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/text/vocabulary.h"

namespace attune {
namespace {

constexpr const char* kSplitFormat = "attune-split";
constexpr const char* kSplitVersion = "2";  // version 1 has no classes and no near_words
constexpr std::int64_t kIdWidth = 3;        // file, line, place

using IdList = std::vector<RowId> PartsOf<RowId>::*;
constexpr std::pair<const char*, IdList> kStoredParts[] = {{"train", &PartsOf<RowId>::train},
                                                           {"valid", &PartsOf<RowId>::valid},
                                                           {"test", &PartsOf<RowId>::test},
                                                           {"rest", &PartsOf<RowId>::rest}};

std::string layoutsAsJson(std::span<const FileLayout> files) {
  auto json = nlohmann::json::array();
  for (const auto& layout : files) {
    const auto nameOf = [&](std::optional<std::size_t> column) {
      return column ? layout.columns[*column] : "";
    };
    json.push_back({{"name", layout.file.filename().string()},
                    {"format", formatInfo(layout.format).id},
                    {"encoding", layout.encoding},
                    {"sheet", layout.sheet},
                    {"header", layout.header},
                    {"text_columns", layout.textColumnNames()},
                    {"label_column", nameOf(layout.labelColumn)},
                    {"flag_columns", layout.namesOf(layout.flagColumns)},
                    {"group_column", nameOf(layout.groupColumn)}});
  }
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Empty for a run of Attune 0.1, whose split follows from its settings.
std::optional<SplitPlan> readSplitPlan(const std::filesystem::path& run, const RunRecord& record) {
  const auto file = run / runfiles::split;
  if (!conventionsOf(record.settings).groupsCopies && !std::filesystem::exists(file)) return {};
  auto contents = readSafetensors(file);
  const auto version = contents.metadata["format_version"];
  if (version != "1" && version != kSplitVersion)
    throw InputError(messages::formatTooNew, file, version, kSplitVersion);
  verifyChecksum(file, contents, true);
  const auto equivalence = parseEquivalence(contents.metadata["likeness"]);
  if (contents.metadata["format"] != kSplitFormat || !equivalence) {
    throw InputError(messages::runFileDamaged, file);
  }
  SplitPlan plan{.equivalence = *equivalence};
  try {
    if (version != "1") {
      plan.nearWords = nlohmann::json::parse(contents.metadata["near_words"]).get<int>();
      nlohmann::json::parse(contents.metadata["classes"]).get_to(plan.classes);
    }
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::runFileDamaged, file);
  }
  for (const auto& [name, list] : kStoredParts) {
    const auto numbers = valuesOfArray<std::int64_t>(contents, name);
    for (std::size_t at = 0; at + kIdWidth <= numbers.size(); at += kIdWidth) {
      (plan.parts.*list).push_back({numbers[at], numbers[at + 1], numbers[at + 2]});
    }
  }
  return plan;
}

// What a run's model says of the rows that it was trained on.
struct Trace {
  ReadOptions reading;   // with the classes as known labels
  nlohmann::json words;  // null for a concealed one. A model that was saved again has lost some
};

Trace traceOf(const std::filesystem::path& run) try {
  if (!std::filesystem::exists(modelFileOf(run))) return {};
  auto metadata = readSafetensors(modelFileOf(run)).metadata;
  const auto reading = nlohmann::json::parse(metadata["reading"]);
  return {{.textColumns = reading.at("text_columns"),
           .labelColumn = reading.at("label_column"),
           .target = reading.value("target", kSingle) == kSingle ? kSingle : "",
           .flagColumns = reading.value("flag_columns", std::vector<std::string>()),
           .knownLabels = nlohmann::json::parse(metadata["classes"])},
          metadata["format_version"] < "4"
              ? nlohmann::json::parse(metadata["vocabulary"]).at("words")
              : nlohmann::json()};
} catch (const nlohmann::json::exception&) {
  throw InputError(messages::runFileDamaged, modelFileOf(run));
}

}  // namespace

void writeSplitFile(const std::filesystem::path& run, const Split& split) {
  ArrayFile contents{
      {{"format", kSplitFormat},
       {"format_version", kSplitVersion},
       {"classes", nlohmann::json(split.classes)
                       .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)},
       {"near_words", std::to_string(split.plan.nearWords.value_or(0))},
       {"likeness", std::string(nameOf(split.plan.equivalence))},
       {"files", layoutsAsJson(split.train.files)}}};
  for (const auto& [name, list] : kStoredParts) {
    const auto& ids = split.plan.parts.*list;
    contents.arrays[name] = {
        ElementType::I64, {std::ssize(ids), kIdWidth}, std::as_bytes(std::span(ids))};
  }
  writeSafetensors(run / runfiles::split, contents);
}

Split reloadSplit(const std::filesystem::path& run, const RunRecord& record,
                  const Progress& progress) {
  const auto plan = readSplitPlan(run, record);
  const auto* planned = plan ? &*plan : nullptr;
  if (!isOfEarlierEdition(record.settings))
    return loadSplit(record.data, record.settings, progress, planned);
  auto asBefore = traceOf(run).reading;
  asBefore.groupColumn = record.data.options.groupColumn;
  Split split;
  try {
    split = loadSplit(record.data, record.settings, progress, planned, asBefore);
  } catch (const InputError& error) {
    const auto& cause = error.message();
    throw InputError(messages::rowsReadOtherwise, run,
                     cause.is(messages::plannedRowMissing)
                         ? Message(messages::rowsDiffer, cause.arguments()[0])
                         : cause);
  }
  checkSameRows(run, split);
  return split;
}

void checkSameRows(const std::filesystem::path& run, const Split& split,
                   std::span<const std::string> words) {
  const auto [reading, known] = traceOf(run);
  const auto sameWord = [](auto& then, auto& now) {
    return !then.is_string() ||
           Vocabulary::hashOf(then.template get<std::string>()) == Vocabulary::hashOf(now);
  };
  const auto& classes = reading.knownLabels;
  bool same = classes.empty() ||
              std::ranges::equal(classes, std::span(split.classes).first(split.trainedClasses));
  same = same && (words.empty() || known.empty() || std::ranges::equal(known, words, sameWord));
  for (const auto& [part, score] : readRunSummary(run).scores) {
    if (part == "valid") same = same && score.rows == std::ssize(split.valid.texts);
  }
  if (!same)
    throw InputError(messages::rowsReadOtherwise, run,
                     Message(messages::rowsDiffer, split.train.files.front().file));
}

}  // namespace attune
