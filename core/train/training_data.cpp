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

// Completes the settings for this data, and reads the encoder that they name.
void chooseSettings(const DataSpec& files, const Settings& given, const RunObserver& observer,
                    const std::stop_token& stop, const EncoderLoader& load, TrainingData& data) {
  const auto& model = modelEntry(given);
  const auto& split = data.split;
  const auto encoder =
      usesEncoder(given) ? chooseEncoder(given.text("encoder"), split.train.texts, observer) : "";
  data.settings = withDefaults(
      given,
      {.rows = split.train.size() + (model.info.learnsFromUnlabelled ? split.unlabelled.size() : 0),
       .classes = split.trainedClasses,
       .hasVectors = files.hasVectors(),
       .skewed = split.skewed,
       .recommendedEncoder = encoder,
       .target = split.target(),
       .unlabelledRows = split.unlabelled.size()});
  data.settings.set("encoder", encoder);
  for (const auto& warning : split.warnings) observer.warn(warning);
  warnOfSizes(data, model.hasNetwork(), observer);
  if (!usesEncoder(data.settings)) return;
  if (observer.needsEncoder) observer.needsEncoder(data.settings.text("encoder"), {.stop = stop});
  data.encoder = std::make_shared<EncoderStates>(
      load(data.settings, observer.progressOf(messages::readingEncoder, Phase::Preparing, stop)));
  if (data.settings.flag("fine_tune"))
    data.settings.set("tuned_layers", data.encoder->encoder().shape().layers);
}

// Simplifying helps a Chinese encoder, but would spoil the characters of Japanese.
Tokenizer keepingWrittenText(TokenizerOptions options, std::span<const std::string> texts) {
  options.encoderInput = options.simplify && areChinese(texts) ? EncoderInput::WrittenInSimplified
                                                               : EncoderInput::Written;
  return Tokenizer(std::move(options));
}

// Copies of one text do not make its words common, and do not vouch for each other out of fold.
std::vector<Fingerprint> familiesAmong(std::span<const std::string> texts, const TrainingData& data,
                                       const std::stop_token& stop) {
  const auto& plan = data.split.plan;
  return familiesOf(texts, std::max(plan.equivalence, Equivalence::Literal),
                    conventionsOf(data.settings).dropsRareWords ? plan.nearWords.value_or(0) : 0,
                    {.stop = stop});
}

void tokenizeTrainingTexts(const Progress& progress, TrainingData& data) {
  const auto& split = data.split;
  addTokens(split.train.texts, data.tokenizer, progress, data.corpus);
  if (data.corpus.spellings().empty()) throw InputError(messages::noTrainingTokens);
  if (conventionsOf(data.settings).groupsCopies) checkTextsDiffer(data.corpus);
  data.families = familiesAmong(split.train.texts, data, progress.stop);
  data.trainedTexts = std::make_shared<TrainedTexts>(
      TrainedTexts::of(split.train.texts, split.plan.equivalence, {.stop = progress.stop}));
  data.effectiveValidRows = effectiveRows(split.valid.texts, split.plan.equivalence);
}

Vocabulary learnVocabulary(const TrainingData& data, const Progress& progress) {
  const auto& settings = data.settings;
  const auto conventions = conventionsOf(settings);
  Vocabulary::Options options{.families = data.families, .dropsRare = conventions.dropsRareWords};
  if (!modelEntry(settings).hasNetwork()) return Vocabulary::learn(data.corpus, options);
  options.window = TokenWindow::from(settings);
  options.words = settings.integer("max_vocabulary");
  options.bigrams = settings.integer("bigrams");
  options.tiesByHash = conventions.wordsByHash;
  if (!modelEntry(settings).info.learnsFromUnlabelled)
    return Vocabulary::learn(data.corpus, options);
  auto corpus = data.corpus;
  addTokens(data.split.unlabelled, data.tokenizer, progress, corpus);
  auto texts = data.split.train.texts;
  std::ranges::copy(data.split.unlabelled, std::back_inserter(texts));
  const auto families = familiesAmong(texts, data, progress.stop);
  options.families = families;
  return Vocabulary::learn(corpus, options);
}

// A language model trains on the unlabelled texts. Any other run keeps them apart whatever its
// perturbation is now: that may become virtual in mid-run.
void encodeParts(const Progress& progress, TrainingData& data) {
  data.train = data.encode(data.split.train.texts, progress);
  data.valid = data.encode(data.split.valid.texts, progress);
  auto unlabelled = data.split.unlabelled;
  if (const std::size_t most = data.settings.integer("unlabelled_rows");
      most > 0 && most < unlabelled.size()) {
    Random(data.settings.integer("split_seed")).keyed("unlabelled").shuffle(unlabelled);
    unlabelled.resize(most);
  }
  data.unlabelled = data.encode(unlabelled, progress);
  if (modelEntry(data.settings).info.learnsFromUnlabelled) {
    std::ranges::move(data.unlabelled, std::back_inserter(data.train));
    data.unlabelled.clear();
  }
  if (conventionsOf(data.settings).tempersLongTexts)
    data.longestText = std::ranges::max(data.train, {}, &EncodedText::size).size();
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
  const auto window = TokenWindow::from(settings);
  std::vector<EncodedText> encoded;
  for (const auto& text : texts) {
    progress.throwIfCancelled();
    encoded.push_back(encodeText(tokenizer.tokenize(text), *vocabulary, window, encoder.get()));
  }
  return encoded;
}

TrainingData prepareData(Split rows, const DataSpec& files, const Settings& given,
                         const RunObserver& observer, const std::stop_token& stop,
                         const EncoderLoader& load) {
  const auto begin = [&](const Phrase& activity) {
    return observer.progressOf(activity, Phase::Preparing, stop);
  };
  checkPretrained(files, given);
  TrainingData data{.split = std::move(rows), .claim = claimOn(files)};
  data.split.asRead.target = data.split.target().name();
  chooseSettings(files, given, observer, stop, load, data);
  const auto& settings = data.settings;
  const auto& texts = data.split.train.texts;

  const auto tokenizing = begin(messages::tokenizing);
  if (files.pretrained.empty()) {
    data.tokenizer = chooseTokenizer(files, settings, texts, tokenizing);
  } else {
    adoptPretrained(files.pretrained, given, observer, data);
  }
  if (data.encoder && conventionsOf(settings).encodesWrittenText)
    data.tokenizer = keepingWrittenText(data.tokenizer.options(), texts);
  tokenizeTrainingTexts(tokenizing, data);

  auto vocabulary = learnVocabulary(data, tokenizing);
  if (data.pretrained) {
    vocabulary = Vocabulary(vocabulary.words(), vocabulary.bigrams(),
                            otherWordsOf(*data.pretrained, vocabulary, kFrozenWords));
  }
  data.vocabulary = std::make_shared<Vocabulary>(std::move(vocabulary));
  if (!modelEntry(settings).hasNetwork() && !data.encoder) return data;
  if (!files.vectors.empty())
    addVectors(files.vectors, given, observer, begin(messages::readingVectors), data);
  encodeParts(tokenizing, data);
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
  if (!data.encoder || data.settings.flag("fine_tune")) return;
  auto texts = data.valid;
  texts.insert(texts.end(), data.train.begin(), data.train.end());
  if (data.settings.text("perturbation") == "virtual")
    texts.insert(texts.end(), data.unlabelled.begin(), data.unlabelled.end());
  cacheStates(*data.encoder, texts, observer,
              observer.progressOf(messages::encodingTexts, Phase::Preparing, stop));
}

}  // namespace attune
