#include "core/train/pretrained.h"

#include <array>

#include "core/train/messages.h"

namespace attune {
namespace {

constexpr std::array kFixedByPretraining{
    "embedding_dim", "hidden_dim", "tokenizer", "lowercase",     "strip_html",
    "mask_links",    "emoticons",  "simplify",  "match_vectors", "drop_stop_words"};

// With the same split, the language model has seen no validation or test text.
constexpr std::array kSplit{"valid_share", "test_share", "split_seed", "pool",
                            "folds",       "fold",       "train_rows"};

}  // namespace

void adoptPretrained(const std::filesystem::path& file, const Settings& given,
                     const RunObserver& observer, TrainingData& data) {
  const auto warn = [&](const Message& message) {
    if (observer.warning) observer.warning(message);
  };
  const auto& model = data.pretrained.emplace(readModelFile(file, "cpu"));
  if (!modelEntry(model.settings).info.pretrains) {
    throw InputError(messages::notALanguageModel, file, model.settings.text("model"));
  }
  data.tokenizer = model.tokenizer;
  for (const char* key : kFixedByPretraining) {
    const auto& value = model.settings.value(key);
    if (given.has(key) && given.value(key) != value) {
      warn(Message(messages::pretrainedWins, file, key, formatSetting(value),
                   formatSetting(given.value(key))));
    }
    data.settings.set(key, value);
  }
  for (const char* key : kSplit) {
    if (model.settings.value(key) == data.settings.value(key)) continue;
    warn(Message(messages::pretrainedOnOtherSplit, file, key));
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
    for (const char* key : keys) {
      if (run.has(key)) settings.set(key, run.value(key));
    }
  };
  share(kFixedByPretraining);
  share(kSplit);
  share(std::array{"rest_unlabelled", "max_tokens", "long_texts", "max_vocabulary", "device",
                   "precision"});
  return settings;
}

}  // namespace attune
