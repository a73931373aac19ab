#include "core/label/class_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "core/data/column_names.h"
#include "core/data/labels.h"
#include "core/label/text_vectors.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// A code, or a name in another language than its description, would only blur that.
std::string meaningOf(const std::string& name, const std::string& description) {
  auto words = isAscii(name) ? fmt::format("{}", fmt::join(wordsOfName(name), " ")) : name;
  if (description.empty()) return words;
  const auto isChinese = [](const std::string& text) { return chineseShare({&text, 1}) > 0.5; };
  return labelNumber(name) || isChinese(name) != isChinese(description)
             ? description
             : words + ": " + description;
}

// Without an encoder, a meaning lies among the texts that have its words, the rare ones above all.
Tensor vectorsByWords(std::span<const std::string> meanings, const TextFeatures& features) {
  const auto& corpus = features.words;
  std::unordered_map<std::string, std::vector<std::size_t>> classesOf;
  for (std::size_t label = 0; label < meanings.size(); ++label) {
    for (const auto& word : features.tokenizer.tokenize(meanings[label])) {
      if (carriesMeaning(word) && !isStopWord(word) && !labelNumber(word))
        classesOf[word].push_back(label);
    }
  }
  std::vector<bool> isWanted;
  for (const auto& word : corpus.spellings()) isWanted.push_back(classesOf.contains(word));
  std::map<std::int32_t, std::vector<std::size_t>> textsWith;
  for (std::size_t text = 0; text < corpus.size(); ++text) {
    for (const auto word : corpus.texts()[text]) {
      if (isWanted[word]) textsWith[word].push_back(text);
    }
  }
  const auto all = vectorsOf(features);
  const auto sums = at::zeros({std::ssize(meanings), all.size(1)});
  for (const auto& [word, texts] : textsWith) {
    for (const auto label : classesOf.at(corpus.spellings()[word]))
      sums[static_cast<std::int64_t>(label)] += all.index_select(0, placesOf(texts)).mean(0);
  }
  return sums;
}

}  // namespace

std::vector<float> marginsFromNames(const Labelling& labelling, const TextFeatures& features) {
  constexpr int kRounds = 5;
  constexpr double kSharpness = 3;
  const auto classes = labelling.descriptions.size();
  if (classes < 2 || features.size() < 2) return {};
  std::vector<std::string> meanings(classes);
  std::ranges::transform(labelling.classes, labelling.descriptions, meanings.begin(), meaningOf);
  auto names = features.encoder ? matrixOver(features.encoder->of(meanings), features.width) *
                                      tensorOf(features.scales)
                                : vectorsByWords(meanings, features);
  if (names.norm(2, 1).count_nonzero().item<std::int64_t>() < 2) return {};
  // Names are more like each other than like any text, so they get a centre of their own.
  if (features.encoder) names = names - names.mean(0);

  const auto all = vectorsOf(features);
  const auto some = all.slice(0, 0, all.size(0), strideOver(features));
  const auto standardised = [](const Tensor& scores) {
    return scores / scores.std().clamp_min(1e-8);
  };
  auto weights = ofUnitLength(names).t();  // [width, classes]
  if (labelling.target.isMultiLabel()) {   // the more labels there are, the rarer is each
    const double bar = std::max(0.25, std::log(static_cast<double>(classes) / 2.5) / 2);
    return toVector(0.35 * (standardised(all.mm(weights)) - bar));
  }
  // Self-training: a ridge regression learns the sharpened guesses, and guesses again. Left alone,
  // it would wear a rare class away. So the first guesses keep a say, and the classes' spreads are
  // evened out, though only partly, or an absent class would take as many rows as the others.
  constexpr double kFirstGuess = 0.3;
  constexpr double kEvenness = 0.4;
  const auto factor = matrixOver(features.covarianceFactor, features.width);
  const auto first = standardised(some.mm(weights));
  auto scores = first;
  for (int round = 0; round < kRounds; ++round) {
    const auto guesses = (kSharpness * standardised(scores).lerp(first, kFirstGuess)).softmax(1);
    weights = at::cholesky_solve(some.t().mm(guesses - guesses.mean(0)), factor);
    scores = some.mm(weights);
    const auto spreads = scores.norm(2, 0).clamp_min(1e-8);
    const auto gains = (spreads.mean() / spreads).pow(kEvenness);
    weights = weights * gains;
    scores *= gains;
  }
  return toVector(2 * all.mm(weights));
}

}  // namespace attune
