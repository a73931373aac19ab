#include "core/train/training_data.h"

#include <algorithm>

#include "core/data/splitting/groups.h"
#include "core/data/tokenizer_choice.h"
#include "core/settings/upgrade.h"
#include "core/train/data_checks.h"
#include "core/train/messages.h"
#include "core/train/pretrained.h"
#include "core/train/skip_gram.h"

namespace attune {
namespace {

void addTokens(std::span<const std::string> texts, const Tokenizer& tokenizer,
               const Progress& progress, Corpus& corpus) {
  for (std::size_t row = 0; row < texts.size(); ++row) {
    progress.update(static_cast<double>(row) / static_cast<double>(texts.size()));
    corpus.add(tokenizer.tokenize(texts[row]));
  }
}

void encode(const Corpus& corpus, const TrainingData& data, const Progress& progress,
            std::vector<EncodedText>& texts) {
  const auto window = TokenWindow::from(data.settings);
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    progress.throwIfCancelled();
    texts.push_back(encodeText(corpus.tokensOf(row), *data.vocabulary, window, data.encoder.get()));
  }
}

}  // namespace

std::vector<std::string> TrainingData::modelClasses() const {
  const auto trained = std::span(split.classes).first(split.trainedClasses);
  return {trained.begin(), trained.end()};
}

BlendProblem TrainingData::blendProblem(const PartScores& validScores,
                                        const std::optional<Decision>& decision) const {
  const auto measure = measureNamed(settings.text("score"));
  return {.scores = validScores,
          .labels = split.valid.labels,
          .balanced = measure == Measure::MacroF1,
          .decision = decision,
          .sets = split.valid.sets,
          .measure = measure,
          .doubtsFewRows = conventionsOf(settings).doubtsFewRows};
}

std::vector<EncodedText> TrainingData::encode(std::span<const std::string> texts,
                                              const Progress& progress) const {
  Corpus tokenized;
  addTokens(texts, tokenizer, {.stop = progress.stop}, tokenized);
  std::vector<EncodedText> encoded;
  attune::encode(tokenized, *this, progress, encoded);
  return encoded;
}

TrainingData prepareData(Split rows, const DataSpec& files, const Settings& given,
                         const RunObserver& observer, const std::stop_token& stop,
                         const EncoderLoader& load) {
  const auto begin = [&](const Phrase& activity) {
    return observer.progressOf(activity, Phase::Preparing, stop);
  };
  checkPretrained(files, given);
  const auto& model = modelEntry(given);
  const bool hasNetwork = model.hasNetwork();
  TrainingData data{.split = std::move(rows), .claim = claimOn(files)};
  data.split.asRead.target = data.split.several() ? kMultiple : kSingle;
  const auto& settings = data.settings;
  const auto& split = data.split;
  const auto texts =
      split.train.size() + (model.info.learnsFromUnlabelled ? split.unlabelled.size() : 0);
  auto chosen = given;
  if (usesEncoder(given))
    chosen.set("encoder", chooseEncoder(given.text("encoder"), split.train.texts, observer));
  data.settings = withDefaults(chosen, {.rows = texts,
                                        .classes = split.trainedClasses,
                                        .hasVectors = files.hasVectors(),
                                        .skewed = split.skewed,
                                        .several = split.several()});
  for (const auto& warning : split.warnings) observer.warn(warning);
  warnOfSizes(data, hasNetwork, observer);

  if (usesEncoder(settings)) {
    if (observer.needsEncoder) observer.needsEncoder(settings.text("encoder"), {.stop = stop});
    data.encoder =
        std::make_shared<EncoderStates>(load(data.settings, begin(messages::readingEncoder)));
  }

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
  const auto equivalence = std::max(split.plan.equivalence, Equivalence::Literal);
  const bool dropsRare = conventionsOf(settings).dropsRareWords;
  const int nearWords = dropsRare ? split.plan.nearWords.value_or(0) : 0;
  data.families = familiesOf(split.train.texts, equivalence, nearWords, {.stop = stop});
  data.trainedTexts = std::make_shared<TrainedTexts>(
      TrainedTexts::of(split.train.texts, split.plan.equivalence, {.stop = stop}));
  data.effectiveValidRows = effectiveRows(split.valid.texts, split.plan.equivalence);
  if (!hasNetwork) {
    data.vocabulary = std::make_shared<Vocabulary>(
        Vocabulary::learn(data.corpus, {.families = data.families, .dropsRare = dropsRare}));
    return data;
  }

  // A language model trains on these. Any other run keeps them apart whatever its perturbation is
  // now: that may become virtual in mid-run.
  auto more = model.info.learnsFromUnlabelled ? data.corpus : Corpus();
  addTokens(split.unlabelled, data.tokenizer, tokenizing, more);
  const auto& learned = model.info.learnsFromUnlabelled ? more : data.corpus;
  const auto limit = [&](const char* key) {
    return static_cast<std::size_t>(settings.integer(key));
  };
  auto families = data.families;
  if (model.info.learnsFromUnlabelled) {
    auto all = split.train.texts;
    all.insert(all.end(), split.unlabelled.begin(), split.unlabelled.end());
    families = familiesOf(all, equivalence, nearWords, {.stop = stop});
  }
  auto vocabulary = Vocabulary::learn(
      learned, {TokenWindow::from(settings), limit("max_vocabulary"), limit("bigrams"), families,
                conventionsOf(settings).wordsByHash, dropsRare});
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
  if (!model.info.learnsFromUnlabelled) encode(more, data, tokenizing, data.unlabelled);
  data.valid = data.encode(split.valid.texts, tokenizing);

  if (!files.hasVectors() && settings.flag("skip_gram")) {
    auto all = data.train;
    all.insert(all.end(), data.unlabelled.begin(), data.unlabelled.end());
    data.vectors = trainSkipGram(*data.vocabulary, all, settings.integer("embedding_dim"),
                                 Random(settings.integer("seed")).keyed("skip-gram"),
                                 begin(messages::learningVectors));
  }
  return data;
}

void prepareStates(const TrainingData& data, const RunObserver& observer,
                   const std::stop_token& stop) {
  if (!data.encoder) return;
  auto texts = data.valid;
  texts.insert(texts.end(), data.train.begin(), data.train.end());
  if (data.settings.text("perturbation") == "virtual")
    texts.insert(texts.end(), data.unlabelled.begin(), data.unlabelled.end());
  cacheStates(*data.encoder, texts, observer,
              observer.progressOf(messages::encodingTexts, Phase::Preparing, stop));
}

}  // namespace attune
