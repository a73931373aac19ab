#include "core/train/pretrained.h"

#include <algorithm>
#include <array>

#include "core/predict/rare_words.h"
#include "core/train/messages.h"

namespace attune {
namespace {

std::vector<std::string> keysFixedByPretraining() {
  auto keys = keysThatShape(Shapes::Tokens);
  keys.insert(keys.begin(), {"embedding_dim", "hidden_dim"});
  return keys;
}

}  // namespace

void addVectors(const std::filesystem::path& file, const Settings& given,
                const RunObserver& observer, const Progress& progress, TrainingData& data) {
  const auto trained = data.vocabulary;
  const auto isTrained = [&](const std::string& word) {
    return trained->rowOf(word) != kUnknownWord;
  };
  data.vectors = readWordVectors(file, data.tokenizer, isTrained, kFrozenWords, progress);
  for (const auto& warning : data.vectors.warnings) observer.warn(warning);

  const auto width = static_cast<std::int64_t>(data.vectors.width);
  if (given.has("embedding_dim") && given.integer("embedding_dim") != width) {
    observer.warn(Message(messages::vectorWidthWins, file, width, given.integer("embedding_dim")));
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
    observer.warn(Message(messages::fewVectorsFound, file, 100 * covered / tokens));
  }
}

void adoptPretrained(const std::filesystem::path& file, const Settings& given,
                     const RunObserver& observer, TrainingData& data) {
  auto& model = data.pretrained.emplace(readModelFile(file, "cpu"));
  if (conventionsOf(given).dropsRareWords) model = withoutRareWords(std::move(model));
  if (!modelEntry(model.settings).info.yieldsEncoder) {
    throw InputError(messages::notALanguageModel, file, model.settings.text("model"));
  }
  data.tokenizer = model.tokenizer;
  for (const auto& key : keysFixedByPretraining()) {
    const auto& value = model.settings.value(key);
    if (given.has(key) && given.value(key) != value) {
      observer.warn(Message(messages::pretrainedWins, file, key, formatSetting(value),
                            formatSetting(given.value(key))));
    }
    data.settings.set(key, value);
  }
  // With the same split, the language model has seen no validation or test text.
  for (const auto& key : keysThatShape(Shapes::Split)) {
    if (model.settings.value(key) == data.settings.value(key)) continue;
    observer.warn(Message(messages::pretrainedOnOtherSplit, file, key));
    break;
  }
}

std::vector<std::string> otherWordsOf(const TrainedModel& pretrained, const Vocabulary& vocabulary,
                                      std::size_t most) {
  std::vector<std::string> others;
  const auto& known = *pretrained.vocabulary;
  for (const auto* words : {&known.words(), &known.frozenWords()}) {
    for (const auto& word : *words) {
      if (others.size() == most) return others;
      if (!word.empty() && vocabulary.rowOf(word) == kUnknownWord) others.push_back(word);
    }
  }
  return others;
}

Settings settingsToPretrainFor(const Settings& run) {
  Settings settings{{"model", kLanguageModel}};
  const auto share = [&](const auto& keys) {
    for (const auto& key : keys) {
      if (run.has(key)) settings.set(key, run.value(key));
    }
  };
  share(keysFixedByPretraining());
  share(keysThatShape(Shapes::Split));
  share(std::array{"rest_unlabelled", "max_tokens", "long_texts", "max_vocabulary", "device",
                   "precision"});
  return settings;
}

}  // namespace attune
