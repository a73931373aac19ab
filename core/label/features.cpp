#include "core/label/features.h"

#include <cmath>
#include <numeric>

#include "core/label/text_vectors.h"
#include "core/models/grams.h"
#include "core/nn/compute.h"
#include "core/nn/kernels.h"
#include "core/nn/random.h"
#include "core/predict/scoring.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

void addGrams(TextFeatures& features, const Progress& progress) {
  std::vector<std::vector<GramCount>> counts(features.size());
  std::unordered_map<std::int64_t, std::int32_t> textsWith;
  for (std::size_t text = 0; text < counts.size(); ++text) {
    progress.throwIfCancelled();
    counts[text] = countGrams(features.words.tokensOf(text), features.chinese);
    for (const auto& entry : counts[text]) ++textsWith[entry.gram];
  }
  const auto fewest = 2 + static_cast<std::int32_t>(counts.size() / 25'000);
  std::unordered_map<std::int64_t, std::int32_t> columns;
  auto& [starts, entries, width] = features.grams;
  auto& values = features.gramValues;
  for (const auto& ofText : counts) {
    double squares = 1e-12;
    for (const auto [gram, count] : ofText) {
      const auto texts = textsWith[gram];
      if (texts < fewest) continue;
      const double value = (1 + std::log(count)) * idfOf(texts, counts.size());
      squares += value * value;
      entries.push_back(columns.try_emplace(gram, columns.size()).first->second);
      values.push_back(static_cast<float>(value));
    }
    for (auto at = starts.back(); at < values.size(); ++at)
      values[at] /= static_cast<float>(std::sqrt(squares));
    starts.push_back(values.size());
  }
  width = columns.size();
}

// Latent semantic analysis, by a few rounds of subspace iteration.
void addGramAxes(TextFeatures& features, const Progress& progress) {
  constexpr std::size_t kAxes = 100;
  const auto width = features.width =
      std::max<std::size_t>(1, std::min({kAxes, features.size(), features.grams.width}));
  std::vector<std::size_t> all(features.size());
  std::iota(all.begin(), all.end(), 0);
  auto& vectors = features.vectors;
  vectors.resize(all.size() * width);
  Random(1).fillNormal(vectors.data(), std::ssize(vectors));
  for (int round = 0; round < 4 && features.grams.width > 0; ++round) {
    progress.update(round / 4.0);
    auto axes = features.sumOverTexts(all, vectors, width);
    const auto basis = toVector(std::get<0>(at::linalg_qr(matrixOver(axes, width))));
    vectors = features.timesGrams(basis, width);
  }
}

}  // namespace

std::vector<float> TextFeatures::timesGrams(std::span<const float> weights,
                                            std::size_t columns) const {
  std::vector<float> result(size() * columns);
#pragma omp parallel for
  for (std::size_t text = 0; text < size(); ++text) {
    for (auto at = grams.starts[text]; at < grams.starts[text + 1]; ++at) {
      kernels::addScaled(&weights[grams.columns[at] * columns], gramValues[at],
                         &result[text * columns], static_cast<std::int64_t>(columns));
    }
  }
  return result;
}

std::vector<float> TextFeatures::sumOverTexts(std::span<const std::size_t> texts,
                                              std::span<const float> weights,
                                              std::size_t columns) const {
  std::vector<float> result(grams.width * columns);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    for (auto at = grams.starts[texts[i]]; at < grams.starts[texts[i] + 1]; ++at) {
      kernels::addScaled(&weights[i * columns], gramValues[at],
                         &result[grams.columns[at] * columns], static_cast<std::int64_t>(columns));
    }
  }
  return result;
}

TextFeatures computeFeatures(std::span<const std::string> texts, const std::string& encoder,
                             const Progress& progress) {
  constexpr std::size_t kTextsAtOnce = 4096;
  const ComputeScope scope(resolveThreads(0));
  const auto input = encoder.empty()     ? EncoderInput::Tokens
                     : areChinese(texts) ? EncoderInput::WrittenInSimplified
                                         : EncoderInput::Written;
  TextFeatures features{.tokenizer = Tokenizer({.simplify = true, .encoderInput = input}),
                        .chinese = chineseShare(texts) > 0.5};
  const auto& tokenizer = features.tokenizer;
  const double ofWords = encoder.empty() ? 0.6 : 0.02;
  for (std::size_t first = 0; first < texts.size(); first += kTextsAtOnce) {
    progress.update(ofWords * static_cast<double>(first) / static_cast<double>(texts.size()));
    for (const auto& tokens :
         tokenizeAll(tokenizer, texts.subspan(first, std::min(kTextsAtOnce, texts.size() - first))))
      features.words.add(tokens);
  }
  addGrams(features, progress);
  if (texts.empty()) return features;
  if (encoder.empty()) {
    addGramAxes(features, partOf(progress, ofWords, 1));
  } else {
    features.encoder = std::make_shared<MeanStates>(encoder, tokenizer, progress);
    features.width = features.encoder->width();
    features.vectors = features.encoder->of(texts, partOf(progress, ofWords, 1));
  }

  const auto vectors = vectorsOf(features);
  vectors.sub_(vectors.mean(0));
  if (features.encoder) {
    features.scales = toVector(standardisingScales(vectors));
    vectors.mul_(tensorOf(features.scales));
  }
  vectors.copy_(ofUnitLength(vectors));
  features.covarianceFactor =
      toVector(covarianceFactorOf(vectors.slice(0, 0, vectors.size(0), strideOver(features))));
  return features;
}

}  // namespace attune
