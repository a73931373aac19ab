#include "core/train/training_data.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/data/tokenizer_choice.h"
#include "core/settings/upgrade.h"
#include "core/text/unicode.h"
#include "core/train/messages.h"
#include "core/train/pretrained.h"
#include "core/train/skip_gram.h"

namespace attune {
namespace {

// Words of the vector file that no training text has, kept so that new texts find them.
constexpr std::size_t kFrozenWords = 50000;

void warn(const RunObserver& observer, const Message& message) {
  if (observer.warning) observer.warning(message);
}

double shareOf(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

void addVectors(const std::filesystem::path& file, const Settings& given,
                const RunObserver& observer, const Progress& progress, TrainingData& data) {
  const auto trained = data.vocabulary;
  const auto isTrained = [&](const std::string& word) {
    return trained->rowOf(word) != kUnknownWord;
  };
  data.vectors = readWordVectors(file, data.tokenizer, isTrained, kFrozenWords, progress);
  for (const auto& warning : data.vectors.warnings) warn(observer, warning);

  const auto width = static_cast<std::int64_t>(data.vectors.width);
  if (given.has("embedding_dim") && given.integer("embedding_dim") != width) {
    warn(observer, Message(messages::vectorWidthWins, file, width, given.integer("embedding_dim")));
  }
  data.settings.set("embedding_dim", width);

  std::vector<std::string> frozenWords;
  std::vector<bool> hasVector(trained->words().size());
  for (const auto& word : data.vectors.words) {
    if (isTrained(word)) {
      hasVector[trained->rowOf(word)] = true;
    } else {
      frozenWords.push_back(word);
    }
  }
  data.vocabulary =
      std::make_shared<Vocabulary>(trained->words(), trained->bigrams(), std::move(frozenWords));

  std::size_t covered = 0;
  std::size_t tokens = 0;
  for (const auto& text : data.corpus.texts()) {
    tokens += text.size();
    covered += std::ranges::count_if(text, [&](auto index) {
      return hasVector[trained->rowOf(data.corpus.spellings()[index])];
    });
  }
  if (2 * covered < tokens) {
    warn(observer, Message(messages::fewVectorsFound, file, 100 * covered / tokens));
  }
}

void warnOfSizes(const TrainingData& data, bool hasNetwork, const RunObserver& observer) {
  constexpr std::size_t kFewValidationRows = 30;
  const auto& split = data.split;
  if (split.valid.size() < kFewValidationRows) {
    warn(observer, Message(messages::fewValidationRows, split.valid.size()));
  }
  const auto batchSize = data.settings.integer("batch_size");
  if (hasNetwork && std::ssize(split.train.texts) < batchSize) {
    warn(observer, Message(messages::batchLargerThanData, split.train.size(), batchSize));
  }
  const bool learnsFromUnlabelled = data.settings.text("perturbation") == "virtual" ||
                                    data.settings.flag("skip_gram") ||
                                    modelEntry(data.settings).info.pretrains;
  if (!split.unlabelled.empty() && !(hasNetwork && learnsFromUnlabelled) &&
      !data.settings.flag("rest_unlabelled")) {
    warn(observer, Message(messages::unlabelledUnused, split.unlabelled.size()));
  }
}

void addTokens(std::span<const std::string> texts, const Tokenizer& tokenizer,
               const Progress& progress, Corpus& corpus) {
  for (std::size_t row = 0; row < texts.size(); ++row) {
    progress.update(shareOf(row, texts.size()));
    corpus.add(tokenizer.tokenize(texts[row]));
  }
}

void encode(const Corpus& corpus, const TrainingData& data, const Progress& progress,
            std::vector<EncodedText>& texts) {
  const auto window = TokenWindow::from(data.settings);
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    progress.throwIfCancelled();
    texts.push_back(data.vocabulary->encode(corpus.tokensOf(row), window));
  }
}

// As when every text is a link, and so the one token <url>.
void checkTextsDiffer(const Corpus& corpus) {
  const auto& texts = corpus.texts();
  for (const auto row : {std::size_t{0}, texts.size() / 2, texts.size() - 1}) {
    if (10 * std::ranges::count(texts, texts[row]) <= 9 * std::ssize(texts)) continue;
    const auto tokens = fmt::format("{}", fmt::join(corpus.tokensOf(row), " "));
    throw InputError(messages::textsReadAlike, excerpt(tokens));
  }
}

void checkPretrained(const DataSpec& files, const Settings& given) {
  if (files.pretrained.empty()) return;
  if (!files.vectors.empty()) throw InputError(messages::pretrainedAndVectors, files.vectors);
  if (modelEntry(given).create == nullptr) {
    throw InputError(messages::pretrainedDoesNotFit, given.text("model"));
  }
}

}  // namespace

std::vector<std::string> TrainingData::modelClasses() const {
  const auto trained = std::span(split.classes).first(split.trainedClasses);
  return {trained.begin(), trained.end()};
}

Progress progressOf(const Phrase& activity, Phase phase, const RunObserver& observer,
                    std::stop_token stop) {
  Progress progress{
      .report =
          [activity, phase, &observer, reported = -1.0](double share) mutable {
            if (!observer.status || std::abs(share - reported) < 0.01) return;
            reported = share;
            observer.status({.phase = phase, .activity = Message(activity), .share = share});
          },
      .stop = std::move(stop)};
  progress.update(0);
  return progress;
}

TrainingData prepareData(const DataSpec& files, const Settings& given, const RunObserver& observer,
                         const std::stop_token& stop, const SplitPlan* plan) {
  const auto begin = [&](const Phrase& activity) {
    return progressOf(activity, Phase::Preparing, observer, stop);
  };
  checkPretrained(files, given);
  const auto& model = modelEntry(given);
  const bool hasNetwork = model.create != nullptr;
  TrainingData data{.claim = claimOn(files)};
  const auto& settings = data.settings;
  const auto& split = data.split;
  data.split = loadSplit(files, withDefaults(given, {}), begin(messages::readingData), plan);
  const auto rows = split.train.size() + (model.info.pretrains ? split.unlabelled.size() : 0);
  data.settings =
      withDefaults(given, {rows, split.trainedClasses, files.hasVectors(), split.skewed});
  for (const auto& warning : split.warnings) warn(observer, warning);
  warnOfSizes(data, hasNetwork, observer);

  const auto tokenizing = begin(messages::tokenizing);
  if (files.pretrained.empty()) {
    data.tokenizer = chooseTokenizer(files, settings, split.train.texts, tokenizing);
  } else {
    adoptPretrained(files.pretrained, given, observer, data);
  }
  addTokens(split.train.texts, data.tokenizer, tokenizing, data.corpus);
  if (data.corpus.spellings().empty()) throw InputError(messages::noTrainingTokens);
  if (conventionsOf(settings).groupsCopies) checkTextsDiffer(data.corpus);
  // Copies of one text do not make its words common, and do not vouch for each other out of fold.
  const auto likeness = std::max(split.plan.likeness, Likeness::Literal);
  data.fingerprints = fingerprints(split.train.texts, likeness, {.stop = stop});
  data.trainedTexts = std::make_shared<TrainedTexts>(
      TrainedTexts::of(split.train.texts, split.plan.likeness, {.stop = stop}));
  data.effectiveValidRows = effectiveRows(split.valid.texts, split.plan.likeness);
  if (!hasNetwork) {
    data.vocabulary = std::make_shared<Vocabulary>(
        Vocabulary::learn(data.corpus, {.fingerprints = data.fingerprints}));
    return data;
  }

  // A language model trains on these. Any other run keeps them apart whatever its perturbation is
  // now: that may become virtual in mid-run.
  auto more = model.info.pretrains ? data.corpus : Corpus();
  addTokens(split.unlabelled, data.tokenizer, tokenizing, more);
  const auto& learned = model.info.pretrains ? more : data.corpus;
  const auto limit = [&](const char* key) {
    return static_cast<std::size_t>(settings.integer(key));
  };
  auto learnedFingerprints = data.fingerprints;
  if (model.info.pretrains) {
    std::ranges::copy(fingerprints(split.unlabelled, likeness, {.stop = stop}),
                      std::back_inserter(learnedFingerprints));
  }
  auto vocabulary = Vocabulary::learn(
      learned, {TokenWindow::from(settings), limit("max_vocabulary"), limit("bigrams"),
                learnedFingerprints, conventionsOf(settings).wordsByHash});
  if (data.pretrained) {
    vocabulary = Vocabulary(vocabulary.words(), vocabulary.bigrams(),
                            otherWordsOf(*data.pretrained, vocabulary, kFrozenWords));
  }
  data.vocabulary = std::make_shared<Vocabulary>(std::move(vocabulary));
  if (!files.vectors.empty()) {
    addVectors(files.vectors, given, observer, begin(messages::readingVectors), data);
  }
  encode(learned, data, tokenizing, data.train);
  if (conventionsOf(settings).tempersLongTexts) {
    data.longestText = std::ranges::max(data.train, {}, &EncodedText::size).size();
  }
  if (!model.info.pretrains) encode(more, data, tokenizing, data.unlabelled);

  if (!files.hasVectors() && settings.flag("skip_gram")) {
    auto texts = data.train;
    texts.insert(texts.end(), data.unlabelled.begin(), data.unlabelled.end());
    data.vectors = trainSkipGram(*data.vocabulary, texts, settings.integer("embedding_dim"),
                                 Random(settings.integer("seed")).keyed("skip-gram"),
                                 begin(messages::learningVectors));
  }
  return data;
}

}  // namespace attune
