#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/study.h"
#include "core/io/translator_scope.h"
#include "core/models/catalog.h"
#include "core/study/recipes.h"

namespace attune::cli {
namespace fs = std::filesystem;
namespace {

constexpr auto needsTexts =
    phrase("TopicsNeedsData",
           "There are no texts to learn from. Give --train FILE, or an experiment whose [data] "
           "table has train = \"FILE\".");
constexpr auto keyIsIdle =
    phrase("TopicsKeyIsIdle", "The setting {0} affects none of these topic models.");
constexpr auto folderInUse =
    phrase("TopicsFolderInUse", "{0} is not an empty folder. Give --out a new one.");

DataSpec dataOver(DataSpec data, const Arguments& arguments) {
  auto given = dataOf(arguments);
  if (!given.train.empty()) return given;
  for (const auto& [key, path] : kDataFiles) {
    if (!(given.*path).empty()) data.*path = given.*path;
  }
  if (given.options != ReadOptions()) data.options = given.options;
  return data;
}

std::vector<std::int64_t> seedsOf(const Arguments& arguments) {
  if (arguments.text("--seeds").find(',') == std::string::npos) {
    return firstSeeds(*arguments.integer("--seeds", 1, 1000));
  }
  std::vector<std::int64_t> seeds;
  for (const auto& seed : commaSeparated(arguments.text("--seeds"))) {
    seeds.push_back(std::get<std::int64_t>(parseSetting("seed", seed)));
  }
  return seeds;
}

// Later sources win: the file, the preset, the flags, and --set.
TopicExperiment experimentOf(const Arguments& arguments) {
  const auto file = pathOf(arguments, "EXPERIMENT");
  arguments.refuseBoth("--data", "--train");
  arguments.refuseWithout("--data", "EXPERIMENT");
  auto experiment =
      file.empty() ? TopicExperiment() : readTopicExperiment(file, pathOf(arguments, "--data"));
  experiment.data = dataOver(experiment.data, arguments);
  const auto takeList = [&](const char* name, std::vector<std::string>& list) {
    if (arguments.has(name)) list = commaSeparated(arguments.text(name));
  };
  takeList("--models", experiment.models);
  takeList("--inputs", experiment.inputs);
  takeList("--probes", experiment.probing.probes);
  if (arguments.has("--seeds")) experiment.seeds = seedsOf(arguments);
  if (arguments.has("--score-on")) experiment.probing.scoreOn = arguments.text("--score-on");
  experiment.probing.topWords =
      arguments.integer("--top-words", 0, 1000).value_or(experiment.probing.topWords);

  if (arguments.has("--preset")) {
    experiment.assign(topics::usable(preset(arguments.text("--preset")).settings));
  }
  const auto assigned = arguments.settings({"topics", "threads"});
  experiment.assign(assigned);
  if (experiment.data.train.empty()) throw InputError(needsTexts);
  topics::checkGiven(assigned);
  for (const auto& [key, value] : assigned.given()) {
    const auto feelsIt = [&name = key](const auto& model) { return topics::affects(model, name); };
    if (key != "threads" && std::ranges::none_of(experiment.models, feelsIt))
      warn(Message(keyIsIdle, key));
  }
  return experiment;
}

// Holds the study when no --out is given.
struct ScratchFolder {
  ScratchFolder() { fs::permissions(reserved.path(), fs::perms::owner_all); }
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(reserved.path(), ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  NewRunFolder reserved{fs::temp_directory_path(), "attune-topics"};
};

void runTopics(const Arguments& arguments) {
  const auto study = [experiment = experimentOf(arguments)] {
    const EnglishOnly stored;  // a folder knows its study by the name, in any language
    return experiment.study();
  }();
  const auto out = pathOf(arguments, "--out");
  arguments.refuseWithout("--slurm", "--out");
  if (out.empty()) return runAndReport(study, ScratchFolder().reserved.path(), arguments);
  std::error_code unreadable;
  if (fs::exists(out, unreadable) && !isStudyFolder(out) &&
      !(fs::is_directory(out, unreadable) && fs::is_empty(out, unreadable))) {
    throw InputError(folderInUse, out);
  }
  runAndReport(study, out, arguments);
}

}  // namespace

Command topicsCommand() {
  return {
      .name = "topics",
      .summary = phrase("CommandLine", "Fit topic models, and score their topics"),
      .options = withRunningFlags(withDataFlags(
          {{"EXPERIMENT", "", phrase("CommandLine", "A TOML file of data, lists and settings")},
           {"--data", "DIR", phrase("CommandLine", "The folder that its data's paths start from")},
           {"--train", "FILE", phrase("CommandLine", "Labelled texts; may be repeated"), false,
            true},
           {"--valid", "FILE", phrase("CommandLine", "Validation rows; else they are set aside")},
           {"--test", "FILE", phrase("CommandLine", "Test rows; else they are set aside")},
           {"--models", "ID[,ID]",
            phrase("CommandLine", "lda, vae, prodlda, avb, avbc-unsupervised, avbc, avbc-head")},
           {"--inputs", "ID[,ID]", phrase("CommandLine", "counts, tf, tfidf")},
           {"--probes", "ID[,ID]", phrase("CommandLine", "svm, knn, tree")},
           {"--seeds", "N[,N]", phrase("CommandLine", "How many seeds, or a list of them")},
           {"--topics", "N", phrase("CommandLine", "The number of topics")},
           {"--top-words", "N", phrase("CommandLine", "Words to list for each topic")},
           {"--score-on", "PART", phrase("CommandLine", "test, or valid while choosing settings")},
           {"--preset", "NAME", phrase("CommandLine", "Settings that `attune-cli models` lists")},
           kSetFlag,
           {"--vectors", "FILE", phrase("CommandLine", "Word vectors for AVBC's classifier")},
           {"--dictionary", "FILE", phrase("CommandLine", "Words to keep whole, one to a line")},
           {"--stopwords", "FILE", phrase("CommandLine", "Words to leave out, one on each line")},
           kThreadsFlag,
           {"--out", "DIR", phrase("CommandLine", "A folder to keep the fits and results in")}})),
      .run = runTopics,
      .savesOnSignal = true};
}

}  // namespace attune::cli
