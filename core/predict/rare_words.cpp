#include "core/predict/rare_words.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

#include "core/models/common_grams.h"
#include "core/predict/fixed_network.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

std::optional<std::size_t> placeOf(const LinearModel& linear, std::string_view word) {
  const auto found = std::ranges::lower_bound(linear.grams, gramOf(word));
  if (found == linear.grams.end() || *found != gramOf(word)) return std::nullopt;
  return found - linear.grams.begin();
}

// For each gram, whether enough rows have it. An NBSVM does not say, and then each counts as
// common.
std::vector<bool> commonByIdf(const LinearModel& linear) {
  std::vector<bool> common(linear.grams.size(), true);
  if (linear.idf.empty()) return common;
  const double ofOneRow = std::ranges::max(linear.idf);  // see idfOf
  for (std::size_t i = 0; i < common.size(); ++i)
    common[i] = std::round(2 * std::exp(ofOneRow - linear.idf[i]) - 1) >= kFewestFamilies;
  return common;
}

// Attune 0.1 spelt out every word, and counted none. Without the linear model's counts, the
// commonest quarter stays: in ordinary text, those are about the words that occur three times.
std::vector<std::string> commonOfSpelt(std::vector<std::string> words, const LinearModel* linear) {
  const bool counted = linear != nullptr && !linear->idf.empty();
  const auto common = counted ? commonByIdf(*linear) : std::vector<bool>();
  const auto isCommon = [&](std::size_t row) -> bool {
    if (!counted) return 4 * row <= words.size();
    const auto place = placeOf(*linear, words[row]);
    return place && common[*place];
  };
  for (std::size_t row = 1; row < words.size(); ++row) {
    if (!isCommon(row)) words[row] = Vocabulary::concealed(0);
  }
  return words;
}

template <typename Value>
std::vector<Value> rowOf(const LinearModel& linear, const std::vector<Value>& values,
                         std::size_t gram) {
  const auto start = [&](std::size_t i) {
    return values.begin() + (linear.starts.empty() ? i * linear.biases.size() : linear.starts[i]);
  };
  return values.empty() ? std::vector<Value>() : std::vector<Value>(start(gram), start(gram + 1));
}

// Equal for grams that come from the same texts, however often those were copied. An NBSVM's
// weights do not depend on how often a text repeats the gram, but they are 0 for texts that it
// finds easy.
std::vector<float> traceOf(const LinearModel& linear, std::size_t gram) {
  auto presence = rowOf(linear, linear.presence, gram);
  return std::ranges::count(presence, 0.0F) < std::ssize(presence)
             ? presence
             : rowOf(linear, linear.weights, gram);
}

// Older models took a text's near-copies for different texts, so a forwarded text's words count as
// common. But those share their trace.
void concealWordsOfOneText(std::vector<std::string>& words, const LinearModel& linear) {
  std::map<std::vector<float>, std::vector<std::string*>> sharers;
  for (auto& word : words) {
    if (const auto place = placeOf(linear, word)) sharers[traceOf(linear, *place)].push_back(&word);
  }
  for (const auto& [trace, group] : sharers) {
    if (group.size() == 1) continue;
    for (auto* word : group) *word = Vocabulary::concealed(0);
  }
}

// The grams of the `words` stay. Any other must be common, and have a trace of its own.
LinearModel withoutRareGrams(const LinearModel& linear, std::span<const std::string> words) {
  std::unordered_set<std::int64_t> ofWords;
  for (const auto& word : words) {
    if (word.empty() || Vocabulary::isConcealed(word)) continue;
    for (const auto& entry : countGrams({&word, 1}, linear.charNgrams)) ofWords.insert(entry.gram);
  }
  std::map<std::vector<float>, int> sharers;
  for (std::size_t i = 0; i < linear.grams.size(); ++i) ++sharers[traceOf(linear, i)];

  const auto common = commonByIdf(linear);
  LinearModel kept{
      .variant = linear.variant, .charNgrams = linear.charNgrams, .biases = linear.biases};
  if (!linear.starts.empty()) kept.starts = {0};
  for (std::size_t i = 0; i < linear.grams.size(); ++i) {
    if (!ofWords.contains(linear.grams[i]) && (!common[i] || sharers[traceOf(linear, i)] > 1))
      continue;
    kept.grams.push_back(linear.grams[i]);
    if (!linear.idf.empty()) kept.idf.push_back(linear.idf[i]);
    std::ranges::copy(rowOf(linear, linear.weights, i), std::back_inserter(kept.weights));
    std::ranges::copy(rowOf(linear, linear.presence, i), std::back_inserter(kept.presence));
    if (linear.starts.empty()) continue;
    std::ranges::copy(rowOf(linear, linear.svms, i), std::back_inserter(kept.svms));
    kept.starts.push_back(static_cast<std::int32_t>(kept.svms.size()));
  }
  roundCoarsely(kept.weights);
  roundCoarsely(kept.presence);
  return kept;
}

// The rows of concealed words stay, since other weights count on their places. But they lose their
// hashes and their vectors, and so do any rows past the words. `vectors` may be undefined.
void eraseConcealed(std::vector<std::string>& words, Tensor& vectors) {
  if (vectors.defined()) {
    vectors = vectors.clone();
    vectors.slice(0, std::ssize(words)).zero_();
  }
  for (std::int64_t row = 0; row < std::ssize(words); ++row) {
    if (!Vocabulary::isConcealed(words[row])) continue;
    words[row] = Vocabulary::concealed(0);
    if (vectors.defined()) vectors[row].zero_();
  }
}

}  // namespace

TrainedModel withoutRareWords(TrainedModel model) {
  if (conventionsOf(model.settings).dropsRareWords) return model;
  auto words = model.vocabulary->words();
  auto frozenWords = model.vocabulary->frozenWords();
  const bool spelt = !model.card && std::ranges::none_of(words, Vocabulary::isConcealed);
  if (spelt) words = commonOfSpelt(std::move(words), model.linear.get());
  if (model.linear) {
    concealWordsOfOneText(words, *model.linear);
    model.linear = std::make_shared<LinearModel>(withoutRareGrams(*model.linear, words));
  }

  auto weights = model.network ? model.network->weights() : NamedTensors();
  const bool embeds = model.network && !model.encoder;
  Tensor none;
  eraseConcealed(words, embeds ? weights.at("embedding.learned") : none);
  eraseConcealed(frozenWords, embeds ? weights.at("embedding.frozen") : none);
  // Those counts took a text's copies for different texts, and ties stand in the texts' order.
  for (auto* list : {&words, &frozenWords}) {
    for (auto& word : *list) {
      if (spelt && !word.empty()) word = Vocabulary::concealed(Vocabulary::hashOf(word));
    }
  }
  model.vocabulary = std::make_shared<Vocabulary>(
      std::move(words), std::vector<std::uint64_t>(model.vocabulary->bigrams().size()),
      std::move(frozenWords));
  if (model.network) {
    model.network =
        std::make_shared<FixedNetwork>(std::move(weights), model, model.network->device());
  }
  if (model.card) model.card->decidesOtherwise = true;
  model.settings.set("edition", Settings().value("edition"));  // so that it is cleaned only once
  return model;
}

}  // namespace attune
