#include "core/label/features.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <set>

#include "core/encoder/encoder_states.h"
#include "core/encoder/hub.h"
#include "core/encoder/kernels.h"
#include "core/io/checksum.h"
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

Tensor matrixOver(std::vector<float>& values, std::size_t columns) {
  return at::from_blob(values.data(), {static_cast<std::int64_t>(values.size() / columns),
                                       static_cast<std::int64_t>(columns)});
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

// A folder whose files change gets other vectors.
std::string identityOfMeans(const std::filesystem::path& folder) {
  std::set<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    files.insert(fmt::format("{} {} {}", entry.path().string(), entry.file_size(),
                             entry.last_write_time().time_since_epoch().count()));
  }
  return checksumOfBytes(std::reduce(files.begin(), files.end(), std::string("means")));
}

// The means of the three layers that a run's head reads.
std::vector<StateCache::Halves> meanStatesOf(const EncoderStates& states,
                                             std::span<const std::string> texts,
                                             const Progress& progress) {
  constexpr std::size_t kMostCharacters = 1000;
  const auto& encoder = states.encoder();
  std::vector<std::vector<std::int32_t>> ids;
  for (const auto& text : texts)
    ids.push_back(encoder.tokenizer().idsOf(excerpt(text, kMostCharacters)));
  std::vector<StateCache::Halves> means(texts.size());
  const auto width = states.keptWidth();
  encoder.run(std::vector<PieceIds>(ids.begin(), ids.end()), states.keptLayers(), progress,
              [&](std::size_t text, std::span<const float> ofPieces) {
                std::vector<float> mean;
                states.appendMean(ofPieces, mean);
                means[text].resize(width);
                kernels::roundToHalves(mean.data(), means[text].data(), width);
              });
  return means;
}

void addMeanStates(std::span<const std::string> texts, const std::string& name,
                   TextFeatures& features, const Progress& progress) {
  constexpr std::size_t kTextsInAFile = 2000;
  const auto found = findEncoder(name);
  const auto folder = found ? *found : locateEncoder(name);
  StateCache cache(identityOfMeans(folder), {});
  std::vector<std::uint64_t> keys(texts.size());
  std::ranges::transform(texts, keys.begin(),
                         [](const std::string& text) { return hashOfBytes(text); });
  cache.lookFor(keys);
  const auto shape = readTransformerConfig(folder / "config.json", name).shape;
  const std::set layers{shape.layers / 2, 5 * shape.layers / 6, shape.layers};
  const auto width = features.width = layers.size() * shape.width;
  features.vectors.resize(texts.size() * width);
  const auto take = [&](std::size_t text, const StateCache::Halves& halves) {
    kernels::widenHalves(halves.data(), &features.vectors[text * width], std::ssize(halves));
  };
  std::vector<std::size_t> missing;
  for (StateCache::Halves halves(width); const auto& key : keys) {
    const std::size_t text = &key - keys.data();
    cache.read(key, halves) ? take(text, halves) : missing.push_back(text);
  }
  if (missing.empty()) return;

  const EncoderStates states(
      FrozenEncoder::ofFolder(locateEncoder(name), {}, {.stop = progress.stop}));
  const auto shareOf = [&](std::size_t done) {
    return static_cast<double>(done) / static_cast<double>(missing.size());
  };
  for (std::size_t first = 0; first < missing.size(); first += kTextsInAFile) {
    const auto some =
        std::span(missing).subspan(first, std::min(kTextsInAFile, missing.size() - first));
    std::vector<std::string> theirTexts;
    std::vector<std::uint64_t> theirKeys;
    for (const auto text : some) {
      theirTexts.push_back(texts[text]);
      theirKeys.push_back(keys[text]);
    }
    auto means = meanStatesOf(states, theirTexts,
                              partOf(progress, shareOf(first), shareOf(first + some.size())));
    for (std::size_t i = 0; i < some.size(); ++i) take(some[i], means[i]);
    cache.add(theirKeys, std::move(means));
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
  TextFeatures features{.chinese = chineseShare(texts) > 0.5, .fromEncoder = !encoder.empty()};
  const Tokenizer tokenizer({.simplify = true});
  const double ofWords = features.fromEncoder ? 0.02 : 0.6;
  for (std::size_t first = 0; first < texts.size(); first += kTextsAtOnce) {
    progress.update(ofWords * static_cast<double>(first) / static_cast<double>(texts.size()));
    for (const auto& tokens :
         tokenizeAll(tokenizer, texts.subspan(first, std::min(kTextsAtOnce, texts.size() - first))))
      features.words.add(tokens);
  }
  addGrams(features, progress);
  if (texts.empty()) return features;
  features.fromEncoder ? addMeanStates(texts, encoder, features, partOf(progress, ofWords, 1))
                       : addGramAxes(features, partOf(progress, ofWords, 1));
  const auto vectors = matrixOver(features.vectors, features.width);
  vectors.sub_(vectors.mean(0));
  if (features.fromEncoder) {  // some encoders have dimensions that hardly vary, hence the floor
    const auto variance = vectors.norm(2, 0).square();
    vectors.mul_((variance + 0.01 * variance.median() + 1e-8).rsqrt());
  }
  vectors.div_(vectors.norm(2, 1, true).clamp_min(1e-8));
  return features;
}

}  // namespace attune
