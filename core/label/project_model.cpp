#include "core/label/project_model.h"

#include <fmt/chrono.h>

#include <set>

#include "core/data/splitting/copies.h"
#include "core/data/splitting/groups.h"
#include "core/explain/comparison.h"
#include "core/io/error.h"
#include "core/io/system.h"
#include "core/label/estimates.h"
#include "core/label/messages.h"
#include "core/label/project.h"
#include "core/label/text_vectors.h"
#include "core/models/catalog.h"
#include "core/models/linear.h"
#include "core/models/probe.h"
#include "core/nn/random.h"
#include "core/predict/scoring.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

Examples examplesOf(std::span<const std::size_t> texts, const Labelling& labelling,
                    const auto& labelsOf) {
  Examples examples{.target = labelling.target};
  for (const auto text : texts) {
    examples.texts.push_back(labelling.rows->texts[text]);
    const LabelSet labels = labelsOf(text);
    labelling.target.isMultiLabel() ? examples.sets.push_back(labels)
                                    : examples.labels.push_back(labels.front());
  }
  return examples;
}

Examples labelledExamples(std::span<const std::size_t> texts, const Labelling& labelling) {
  return examplesOf(texts, labelling,
                    [&](std::size_t text) { return *labelling.statuses[text].labels; });
}

std::vector<std::size_t> answeredChecks(const Labelling& labelling) {
  std::vector<std::size_t> checks;
  for (std::size_t text = 0; text < labelling.statuses.size(); ++text) {
    if (labelling.statuses[text].check && labelling.statuses[text].labels) checks.push_back(text);
  }
  return checks;
}

std::vector<Fingerprint> familiesOfExamples(const Examples& examples) {
  constexpr int kNearWords = 2;
  return familiesOf(examples.texts, Equivalence::Literal, kNearWords);
}

// The weights for a class of a text or two would let a search close in on their wording.
std::vector<std::size_t> withoutRareClasses(std::span<const std::size_t> texts,
                                            const Examples& examples) {
  const auto families = familiesOfExamples(examples);
  std::map<int, std::set<Fingerprint>> members;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    for (const int label : examples.labelsOf(i)) members[label].insert(families[i]);
  }
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (std::ranges::all_of(examples.labelsOf(i),
                            [&](int label) { return members[label].size() >= kFewestFamilies; }))
      kept.push_back(texts[i]);
  }
  return kept;
}

// A probe learns the suggestions' logits for the project's texts, and so gets what the names and
// the n-grams add without holding either. Returns its margins for some that it was not shown.
PartScores distilProbe(const Labelling& labelling, const TextFeatures& features,
                       TrainedModel& model) {
  constexpr std::size_t kMostTexts = 10'000;
  constexpr std::size_t kFewestTexts = 20;
  constexpr double kRidgePerRow = 1e-4;
  const auto teaching = teachingTexts(labelling);
  const auto suggestions = suggestFrom(
      withoutRareClasses(teaching, labelledExamples(teaching, labelling)), labelling, features);
  if (!suggestions.ready()) return {};
  std::vector<std::size_t> texts(features.size());
  std::iota(texts.begin(), texts.end(), 0);
  Random(labelling.seed).shuffle(texts);
  texts.resize(std::min(texts.size(), kMostTexts));
  const auto guessed = [&](std::size_t text) { return suggestions.answerTo(text); };
  texts = withoutRareClasses(texts, examplesOf(texts, labelling, guessed));
  if (texts.size() < kFewestTexts) return {};

  const auto raw = features.encoder->of(examplesOf(texts, labelling, guessed).texts);
  constexpr std::ptrdiff_t kEnoughToHold = 30;
  const auto held =
      std::max(std::ssize(texts) / 10, std::min(kEnoughToHold, std::ssize(texts) / 4));
  const auto means = matrixOver(raw, features.width).slice(0, held);
  const auto centre = means.mean(0);
  const auto scales = standardisingScales(means - centre) / std::sqrt(features.width);
  const auto vectors = (means - centre) * scales;
  const auto chances = matrixOver(suggestions.probabilities, suggestions.classes)
                           .index_select(0, placesOf(texts).slice(0, held))
                           .clamp(1e-12, 1 - 1e-6);
  const auto logits = labelling.target.isMultiLabel() ? chances.logit()
                                                      : chances.log() - chances.log().mean(1, true);
  const auto weights = at::cholesky_solve(vectors.t().mm(logits - logits.mean(0)),
                                          covarianceFactorOf(vectors, kRidgePerRow))
                           .t() *
                       scales;
  model.probe = std::make_shared<Probe>(
      Probe{toVector(weights), toVector(logits.mean(0) - weights.mv(centre))});
  model.encoder = features.encoder->encoder();
  model.settings = features.encoder->settings();
  model.vocabulary = std::make_shared<Vocabulary>(Vocabulary({""}, {}, {}));
  model.blend = {.network = 0, .thresholds = suggestions.blend.thresholds, .probe = 1};
  return {.classes = suggestions.classes,
          .target = labelling.target,
          .probe = model.probe->margins(std::span(raw).first(held * features.width))};
}

// Fitted as a run fits it, so that it holds no rare word.
void fitLinearOnLabels(const Examples& examples, TrainedModel& model, const Progress& progress) {
  Corpus corpus;
  for (const auto& tokens : tokenizeAll(model.tokenizer, examples.texts)) corpus.add(tokens);
  const auto families = familiesOfExamples(examples);
  const LinearProblem problem{.corpus = corpus,
                              .labels = examples.labels,
                              .classes = model.classes.size(),
                              .charNgrams = true,
                              .sets = examples.sets,
                              .families = families};
  model.linear = std::make_shared<LinearModel>(fitLinearModels(problem, progress).front());
  model.settings = withDefaults({{"model", "linear"}}, {});
  model.vocabulary =
      std::make_shared<Vocabulary>(Vocabulary::learn(corpus, {.families = families}));
  const PartScores leftOut{.classes = problem.classes,
                           .linear = outOfFoldMargins(problem, families, progress).front(),
                           .target = examples.target};
  model.blend = fitBlend({.scores = leftOut, .labels = examples.labels, .sets = examples.sets});
  model.linearScale = model.blend.linear;
}

}  // namespace

Predictor modelOfProject(const std::string& name, const Labelling& labelling,
                         const TextFeatures& features, const Progress& progress) {
  const ComputeScope scope(resolveThreads(0));
  const auto model = std::make_shared<TrainedModel>(
      TrainedModel{.classes = labelling.classes, .tokenizer = features.tokenizer});
  model->readOptions.target = labelling.target.name();
  model->readOptions.textColumns = labelling.rows->files.at(0).layout.textColumnNames();
  const auto teaching = teachingTexts(labelling);
  const auto taught = labelledExamples(teaching, labelling);
  if (features.encoder) {
    const auto held = distilProbe(labelling, features, *model);
    if (!model->probe) throw InputError(messages::modelNeedsClasses, name);
    const std::vector<int> anyClass(labelling.target.isMultiLabel() ? 0 : held.texts());
    model->blend.leastFamiliarity =
        leastFamiliarityOf(model->blend, {.scores = held, .labels = anyClass});
    model->blend.familiarityRows = anyClass.size();
  } else {
    const auto kinds = labelledExamples(withoutRareClasses(teaching, taught), labelling).kinds();
    if (std::set(kinds.begin(), kinds.end()).size() < 2)
      throw InputError(messages::modelNeedsLabels, name, kFewestFamilies);
    fitLinearOnLabels(taught, *model, progress);
  }
  model->networkBlend = model->blend;
  if (taught.size() > 0) {
    model->trainedTexts =
        std::make_shared<TrainedTexts>(TrainedTexts::of(taught.texts, Equivalence::Literal));
    model->commonestLabels = taught.commonestLabels();
  }
  model->card = {.data = name,
                 .date = fmt::format("{:%Y-%m-%d}", localTimeNow()),
                 .trainRows = static_cast<std::int64_t>(taught.size())};
  if (const auto checks = labelledExamples(answeredChecks(labelling), labelling);
      checks.size() >= kFewestChecks) {
    Answers answers;
    for (const auto& one : Predictor(model).predict(checks.texts, {}, progress))
      answers.add(one.probabilities, one.labels);
    model->card->setScore(computeMetrics(answers, checks, labelling.classes), true);
  }
  return Predictor(model);
}

std::optional<Message> compareWithSuggestions(const Predictor& model,
                                              const std::filesystem::path& trainedOn,
                                              const Progress& progress) try {
  const auto snapshots = trainedOn.parent_path().parent_path();
  if (snapshots.filename() != "snapshots" || !isProjectFolder(snapshots.parent_path())) return {};
  const LabelProject project(snapshots.parent_path(), LabelLog::Access::Read, progress);
  const auto& labelling = project.labelling();
  const auto checks = answeredChecks(labelling);
  if (checks.size() < kFewestChecks) return {};
  const auto suggestions =
      suggest(labelling, computeFeatures(project.rows().texts, project.header().encoder, progress));
  if (!suggestions.ready()) return {};

  std::array<std::array<int, 2>, 2> rows{};  // by whether the model is right, and the suggestion
  for (std::size_t i = 0; const auto& answer :
                          model.predict(labelledExamples(checks, labelling).texts, {}, progress)) {
    const auto text = checks[i++];
    const auto& truth = *labelling.statuses[text].labels;
    const bool right = cellKey(namesOf(answer.labels, model.classes())) ==
                       cellKey(namesOf(truth, labelling.classes));
    ++rows.at(right ? 1 : 0).at(suggestions.answerTo(text) == truth ? 1 : 0);
  }
  const int wins = rows[1][0];
  const int losses = rows[0][1];
  const bool isClear = mcNemar(wins, losses) < 0.05;
  return Message(messages::againstSuggestions, checks.size(), rows[1][1] + wins,
                 rows[1][1] + losses,
                 Message(!isClear        ? messages::modelIsLevel
                         : wins > losses ? messages::modelIsBetter
                                         : messages::modelIsWorse));
} catch (const InputError&) {
  return {};  // the run has its result all the same
}

}  // namespace attune
