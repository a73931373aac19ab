#include "core/label/text_groups.h"

#include <cmath>
#include <numeric>

#include "core/nn/compute.h"
#include "core/nn/random.h"
#include "core/text/tokenizer.h"

namespace attune {
namespace {

Tensor vectorsOf(const TextFeatures& features) {
  return at::from_blob(
      const_cast<float*>(features.vectors.data()),
      {static_cast<std::int64_t>(features.size()), static_cast<std::int64_t>(features.width)});
}

Tensor placesOf(std::span<const std::size_t> texts) {
  return at::tensor(std::vector<std::int64_t>(texts.begin(), texts.end()));
}

// k-means on the sphere. Each first centre is the best of a few texts that lie far from those
// before.
Tensor findCentres(const Tensor& points, std::int64_t count, Random random,
                   const Progress& progress) {
  constexpr int kRounds = 15;
  constexpr std::int64_t kCandidates = 8;
  auto centres = at::zeros({count, points.size(1)});
  auto distances = at::full({points.size(0)}, 2.0F);
  for (std::int64_t centre = 0; centre < count; ++centre) {
    std::vector<float> draws(kCandidates);
    std::ranges::generate(draws, [&] { return random.uniform(); });
    const auto sums = distances.square().cumsum(0);
    const auto candidates = points.index_select(
        0, at::searchsorted(sums, at::tensor(draws) * sums[-1]).clamp_max(points.size(0) - 1));
    const auto after = at::minimum(distances, (1 - candidates.mm(points.t())).clamp_min(0));
    const auto best = after.sum(1).argmin().item<std::int64_t>();
    centres[centre] = candidates[best];
    distances = after[best];
  }
  for (int round = 0; round < kRounds; ++round) {
    progress.update(1.0 * round / kRounds);
    centres = (centres * 1e-3).index_add_(0, points.mm(centres.t()).argmax(1), points);
    centres /= centres.norm(2, 1, true).clamp_min(1e-8);
  }
  return centres;
}

std::vector<std::size_t> textsWithEachWord(const Corpus& words,
                                           std::span<const std::size_t> texts) {
  std::vector<std::size_t> counts(words.spellings().size());
  std::vector<std::size_t> lastSeenIn(counts.size(), SIZE_MAX);
  for (const auto text : texts) {
    for (const auto word : words.texts()[text])
      counts[word] += std::exchange(lastSeenIn[word], text) != text ? 1 : 0;
  }
  return counts;
}

// A word counts by its share of the group's texts, times the square of how much rarer it is
// elsewhere.
std::vector<std::string> tellingWordsOf(const Corpus& words, std::span<const std::size_t> group,
                                        std::span<const std::size_t> inAll) {
  constexpr std::size_t kWords = 8;
  const auto inside = textsWithEachWord(words, group);
  std::vector<std::pair<double, std::size_t>> ranked;
  for (std::size_t word = 0; word < inside.size(); ++word) {
    if (inside[word] < 2 || !carriesMeaning(words.spellings()[word])) continue;
    const double share = static_cast<double>(inside[word]) / static_cast<double>(group.size());
    const double elsewhere =
        (1.0 + inAll[word] - inside[word]) / (2.0 + words.size() - group.size());
    if (share > 1.5 * elsewhere)
      ranked.emplace_back(-share * std::pow(std::log(share / elsewhere), 2), word);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> telling(std::min(kWords, ranked.size()));
  for (std::size_t i = 0; i < telling.size(); ++i) telling[i] = words.spellings()[ranked[i].second];
  return telling;
}

}  // namespace

std::vector<TextGroup> groupTexts(const TextFeatures& features, std::span<const std::size_t> copies,
                                  std::uint64_t seed, const Progress& progress) {
  constexpr std::size_t kMostToFit = 8000;
  if (features.size() == 0) return {};
  const ComputeScope scope(resolveThreads(0));
  std::vector<std::size_t> all(features.size());
  std::iota(all.begin(), all.end(), 0);
  auto sample = all;
  Random(seed).keyed("sample").shuffle(sample);
  sample.resize(std::min(sample.size(), kMostToFit));
  const auto vectors = vectorsOf(features);
  const auto count = std::clamp<std::int64_t>(std::llround(std::sqrt(all.size()) / 2), 1, 30);
  const auto centres = findCentres(vectors.index_select(0, placesOf(sample)), count,
                                   Random(seed).keyed("centres"), progress);
  const auto [similarity, nearest] = vectors.mm(centres.t()).max(1);
  const auto typicality = toVector(similarity);
  std::ranges::stable_sort(all, std::greater(), [&](std::size_t text) { return typicality[text]; });
  std::vector<TextGroup> groups(count);
  for (const auto* groupOf = nearest.data_ptr<std::int64_t>(); const auto text : all) {
    groups[groupOf[text]].texts.push_back(text);
    groups[groupOf[text]].rows += copies[text];
  }
  std::erase_if(groups, [](const TextGroup& group) { return group.rows == 0; });
  std::ranges::stable_sort(groups, std::greater(), &TextGroup::rows);
  const auto inAll = textsWithEachWord(features.words, all);
  for (auto& group : groups) group.words = tellingWordsOf(features.words, group.texts, inAll);
  return groups;
}

std::vector<std::size_t> rankBySimilarity(const TextFeatures& features,
                                          std::span<const std::size_t> examples) {
  if (examples.empty()) return {};
  const ComputeScope scope(resolveThreads(0));
  const auto vectors = vectorsOf(features);
  const auto similarity = toVector(vectors.mv(vectors.index_select(0, placesOf(examples)).mean(0)));
  std::vector<std::size_t> texts(features.size());
  std::iota(texts.begin(), texts.end(), 0);
  std::ranges::stable_sort(texts, std::greater(),
                           [&](std::size_t text) { return similarity[text]; });
  return texts;
}

}  // namespace attune
