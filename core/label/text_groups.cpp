#include "core/label/text_groups.h"

#include <boost/math/distributions/hypergeometric.hpp>
#include <cmath>
#include <numeric>
#include <set>

#include "core/nn/compute.h"
#include "core/nn/random.h"

#include "core/label/text_vectors.h"
#include "core/text/telling_words.h"

namespace attune {
namespace {

// The top one of an encoder's three layers. The lower ones group texts by their phrasing.
Tensor themesOf(const TextFeatures& features, std::span<const std::size_t> texts) {
  const auto all = vectorsOf(features);
  return ofUnitLength(
      all.slice(1, features.encoder ? 2 * all.size(1) / 3 : 0).index_select(0, placesOf(texts)));
}

// [texts, count]: places in `pool`, the nearest first.
Tensor nearestIn(const Tensor& pool, const TextFeatures& features,
                 std::span<const std::size_t> texts, std::int64_t count, const Progress& progress) {
  constexpr std::size_t kAtOnce = 1000;
  std::vector<Tensor> found;
  for (std::size_t first = 0; first < texts.size(); first += kAtOnce) {
    progress.throwIfCancelled();
    const auto some =
        themesOf(features, texts.subspan(first, std::min(kAtOnce, texts.size() - first)));
    found.push_back(std::get<1>(some.mm(pool.t()).topk(std::min(count, pool.size(0)))));
  }
  return at::cat(found);
}

std::vector<std::size_t> sampleOf(std::vector<std::size_t> texts, std::size_t most, Random random) {
  random.shuffle(texts);
  texts.resize(std::min(texts.size(), most));
  return texts;
}

// [points, axes]: a spectral embedding of the graph of nearest neighbours, by subspace iteration.
Tensor embedGraph(const Tensor& neighbours, std::int64_t axes, Random random) {
  constexpr int kRounds = 24;
  const auto points = neighbours.size(0);
  const auto from = at::arange(points).repeat_interleave(neighbours.size(1));
  const auto sources = at::cat({from, neighbours.flatten()});
  const auto targets = at::cat({neighbours.flatten(), from});
  const auto scale = at::bincount(targets).to(at::kFloat).rsqrt().unsqueeze(1);
  auto embedding = at::empty({points, axes});
  random.fillNormal(embedding.data_ptr<float>(), embedding.numel());
  for (int round = 0; round < kRounds; ++round) {
    const auto spread = at::zeros_like(embedding).index_add_(
        0, targets, (embedding * scale).index_select(0, sources));
    embedding = std::get<0>(at::linalg_qr(spread * scale)).contiguous();
  }
  return ofUnitLength(embedding);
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

// Puts the most typical texts first, and adds what follows from them.
void describeGroup(TextGroup& group, const TextFeatures& features, const ProjectRows& rows) {
  const auto themes = themesOf(features, group.texts);
  const auto order = themes.mv(themes.mean(0)).argsort(true, 0, true);
  const auto sorted = placesOf(group.texts).index_select(0, order);
  std::copy_n(sorted.data_ptr<std::int64_t>(), group.texts.size(), group.texts.begin());
  for (const auto text : group.texts) group.rows += rows.copies[text];
  group.words = tellingWords(features.words, group.texts);
}

// A theme is new when one of its texts has more neighbours from its own batch than chance allows
// any of that batch. It reaches from there through the neighbours that have unusually many too.
std::vector<std::vector<std::size_t>> newThemesAmong(const std::vector<std::size_t>& batch,
                                                     const std::vector<std::size_t>& earlier,
                                                     const TextFeatures& features,
                                                     const Progress& progress) {
  constexpr std::int64_t kNeighbours = 20;
  constexpr double kFalseAlarms = 0.04;  // for the whole batch
  constexpr double kUnusual = 0.02;
  constexpr std::size_t kFewestTexts = 5;
  // Among as many old texts as new ones, even twenty new neighbours would be no surprise.
  auto pool = sampleOf(earlier, 6000, Random(1));
  auto texts = sampleOf(batch, batch.size(), Random(2));
  const auto own = static_cast<std::int64_t>(std::min(texts.size(), pool.size() / 2));
  if (own < kNeighbours) return {};
  pool.insert(pool.begin(), texts.begin(), texts.begin() + own);
  const auto neighbours =
      nearestIn(themesOf(features, pool), features, texts, kNeighbours + 1, progress);
  const auto placesAround =
      [&](std::int64_t text) {  // the first is the text itself, if that is in the pool
        return std::span(neighbours.data_ptr<std::int64_t>() + text * (kNeighbours + 1) + 1,
                         kNeighbours);
      };
  const boost::math::hypergeometric_distribution<> byChance(own - 1, kNeighbours, pool.size() - 1);
  const auto chanceOf = [&](std::int64_t text) {
    const auto count =
        std::ranges::count_if(placesAround(text), [&](std::int64_t place) { return place < own; });
    return count == 0 ? 1 : cdf(complement(byChance, count - 1));
  };

  std::vector<std::vector<std::size_t>> themes;
  std::map<std::int64_t, std::size_t> themeOf;
  for (std::int64_t seed = 0; seed < own; ++seed) {
    if (themeOf.contains(seed) || chanceOf(seed) * static_cast<double>(own) >= kFalseAlarms)
      continue;
    std::vector reached{seed};
    auto theme = themes.size();
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const auto place : placesAround(reached[i])) {
        if (themeOf.contains(place)) {
          theme = std::min(theme, themeOf[place]);
        } else if (place < own && std::ranges::count(reached, place) == 0 &&
                   chanceOf(place) < kUnusual) {
          reached.push_back(place);
        }
      }
    }
    themes.resize(std::max(themes.size(), theme + 1));
    for (const auto place : reached) themes[themeOf[place] = theme].push_back(texts[place]);
  }
  // A text of a large batch that is not in the pool goes with most of its neighbours.
  for (auto text = own; text < std::ssize(texts); ++text) {
    std::vector<std::int64_t> votes(themes.size());
    for (const auto place : placesAround(text)) {
      if (const auto found = themeOf.find(place);
          found != themeOf.end() && ++votes[found->second] == kNeighbours / 2 + 1)
        themes[found->second].push_back(texts[text]);
    }
  }
  std::erase_if(themes,
                [](const std::vector<std::size_t>& theme) { return theme.size() < kFewestTexts; });
  return themes;
}

}  // namespace

std::vector<TextGroup> findNewGroups(const TextFeatures& features, const ProjectRows& rows,
                                     const Progress& progress) {
  constexpr std::size_t kLatestBatches = 3;
  const ComputeScope scope(resolveThreads(0));
  std::map<std::size_t, std::vector<std::size_t>> batches;
  for (std::size_t text = 0; text < features.size(); ++text) {
    if (rows.copies[text] > 0) batches[rows.batches[text]].push_back(text);
  }
  std::vector<TextGroup> groups;
  std::vector<std::size_t> earlier;
  for (auto left = batches.size(); const auto& [number, batch] : batches) {
    if (left-- <= kLatestBatches) {
      for (auto& texts : newThemesAmong(batch, earlier, features, progress)) {
        auto& group = groups.emplace_back(TextGroup{std::move(texts)});
        describeGroup(group, features, rows);
        group.newIn =
            rows.fileTitles()[rows.rows[rows.rowsOfText[group.texts.front()].front()].file];
      }
    }
    earlier.insert(earlier.end(), batch.begin(), batch.end());
  }
  std::ranges::stable_sort(groups, std::greater(), &TextGroup::rows);
  return groups;
}

std::vector<TextGroup> groupTexts(const TextFeatures& features, const ProjectRows& rows,
                                  std::uint64_t seed, const Progress& progress) {
  constexpr std::size_t kMostToFit = 6000;
  auto groups = findNewGroups(features, rows, progress);
  std::set<std::size_t> taken;
  for (const auto& group : groups) taken.insert(group.texts.begin(), group.texts.end());
  std::vector<std::size_t> texts;
  for (std::size_t text = 0; text < features.size(); ++text) {
    if (!taken.contains(text)) texts.push_back(text);
  }
  if (texts.empty()) return groups;

  const ComputeScope scope(resolveThreads(0));
  const Random random(seed);
  const auto sample = sampleOf(texts, kMostToFit, random.keyed("sample"));
  const auto count = std::clamp<std::int64_t>(std::llround(std::sqrt(texts.size()) / 2), 1, 30);
  const auto neighbours = nearestIn(themesOf(features, sample), features, texts,
                                    std::min<std::int64_t>(16, 2 * count), progress);
  std::vector<std::size_t> sampled(sample.size());
  std::ranges::transform(sample, sampled.begin(), [&](std::size_t text) {
    return std::ranges::lower_bound(texts, text) - texts.begin();
  });
  const auto embedding =
      embedGraph(neighbours.index_select(0, placesOf(sampled)), count, random.keyed("axes"));
  // Any text lies where its neighbours in the sample do.
  auto points = at::zeros({std::ssize(texts), count});
  for (const auto& column : neighbours.unbind(1)) points += embedding.index_select(0, column);
  const auto nearest =
      points.mm(findCentres(embedding, count, random.keyed("centres"), progress).t()).argmax(1);

  std::vector<TextGroup> themes(count);
  for (const auto* groupOf = nearest.data_ptr<std::int64_t>(); const auto text : texts)
    themes[*groupOf++].texts.push_back(text);
  for (auto& group : themes) {
    if (!group.texts.empty()) describeGroup(group, features, rows);
  }
  std::ranges::stable_sort(themes, std::greater(), &TextGroup::rows);
  std::ranges::copy_if(themes, std::back_inserter(groups),
                       [](auto& group) { return group.rows > 0; });
  return groups;
}

std::vector<std::size_t> rankBySimilarity(const TextFeatures& features,
                                          std::span<const std::size_t> examples,
                                          std::span<const std::size_t> among) {
  if (examples.empty()) return {};
  const ComputeScope scope(resolveThreads(0));
  const auto vectors = vectorsOf(features);
  const auto similarity = toVector(vectors.mv(vectors.index_select(0, placesOf(examples)).mean(0)));
  std::vector<std::size_t> texts(features.size());
  std::iota(texts.begin(), texts.end(), 0);
  if (!among.empty()) texts.assign(among.begin(), among.end());
  std::ranges::stable_sort(texts, std::greater(),
                           [&](std::size_t text) { return similarity[text]; });
  return texts;
}

}  // namespace attune
