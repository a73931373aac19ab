#include "core/label/mean_states.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "core/encoder/encoder_states.h"
#include "core/encoder/hub.h"
#include "core/encoder/kernels.h"
#include "core/io/checksum.h"
#include "core/models/catalog.h"
#include "core/nn/compute.h"
#include "core/predict/scoring.h"

namespace attune {

MeanStates::MeanStates(const std::string& encoder, Tokenizer tokenizer, const Progress& progress)
    : settings_(withDefaults(
          {{"model", "probe"}, {"encoder", encoder}, {"precision", "int8"}, {"device", "cpu"}},
          {})),
      tokenizer_(std::move(tokenizer)) {
  const auto found = findEncoder(encoder);
  const auto folder = found ? *found : locateEncoder(encoder, progress);
  // A folder whose files change gets other vectors.
  std::set<std::string> parts{toJson(tokenizer_.options())};
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    parts.insert(fmt::format("{} {} {}", entry.path().string(), entry.file_size(),
                             entry.last_write_time().time_since_epoch().count()));
  }
  identity_ = checksumOfBytes(std::accumulate(parts.begin(), parts.end(), std::string("means")));
  const auto shape = readTransformerConfig(folder / "config.json", encoder).shape;
  width_ = std::set{shape.layers / 2, 5 * shape.layers / 6, shape.layers}.size() * shape.width;
}

std::shared_ptr<const EncoderStates> MeanStates::encoder(const Progress& progress) const {
  const std::scoped_lock lock(loading_);
  if (!encoder_) {
    encoder_ = std::make_shared<EncoderStates>(
        FrozenEncoder::ofFolder(locateEncoder(settings_.text("encoder")),
                                EncoderOptions::from(settings_), {.stop = progress.stop}));
  }
  return encoder_;
}

void MeanStates::wake(const Progress& progress) const {
  compute(std::vector<std::string>{"a"}, progress);
}

std::vector<float> MeanStates::compute(std::span<const std::string> texts,
                                       const Progress& progress) const {
  const ComputeScope scope(resolveThreads(0));
  const auto states = encoder(progress);
  const Vocabulary none({""}, {}, {});
  std::vector<EncodedText> encoded;
  for (const auto& tokens : tokenizeAll(tokenizer_, texts))
    encoded.push_back(encodeText(tokens, none, TokenWindow::from(settings_), states.get()));
  return states->means(encoded, progress);
}

std::vector<float> MeanStates::of(std::span<const std::string> texts,
                                  const Progress& progress) const {
  constexpr std::size_t kTextsInAFile = 2000;
  StateCache cache(identity_, {});
  std::vector<std::uint64_t> keys(texts.size());
  std::ranges::transform(texts, keys.begin(),
                         [](const std::string& text) { return hashOfBytes(text); });
  cache.lookFor(keys);

  std::vector<float> means(texts.size() * width_);
  const auto take = [&](std::size_t text, const StateCache::Halves& halves) {
    kernels::widenHalves(halves.data(), &means[text * width_], std::ssize(halves));
  };
  std::vector<std::size_t> missing;
  for (StateCache::Halves halves(width_); const auto& key : keys) {
    const std::size_t text = &key - keys.data();
    cache.read(key, halves) ? take(text, halves) : missing.push_back(text);
  }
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
    const auto fresh =
        compute(theirTexts, partOf(progress, shareOf(first), shareOf(first + some.size())));
    std::vector rounded(some.size(), StateCache::Halves(width_));
    for (std::size_t i = 0; i < some.size(); ++i) {
      kernels::roundToHalves(&fresh[i * width_], rounded[i].data(), std::ssize(rounded[i]));
      take(some[i], rounded[i]);
    }
    cache.add(theirKeys, std::move(rounded));
  }
  return means;
}

}  // namespace attune
