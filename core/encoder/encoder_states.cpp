#include "core/encoder/encoder_states.h"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "core/encoder/kernels.h"
#include "core/encoder/messages.h"
#include "core/io/checksum.h"
#include "core/nn/kernels.h"

namespace attune {
namespace {

// A cancelled run loses at most one file's worth of work.
constexpr std::size_t kHalvesInFile = 32'000'000;

// Fewer texts are encoded sooner than the cache's files are searched.
constexpr std::size_t kFewestToLookFor = 64;

std::uint64_t keyOfText(PieceIds text) {
  return hashOfBytes({reinterpret_cast<const char*>(text.data()), text.size_bytes()});
}

}  // namespace

EncoderStates::EncoderStates(std::shared_ptr<const FrozenEncoder> encoder,
                             StateCache::Limits limits)
    : encoder_(std::move(encoder)),
      cache_(std::make_unique<StateCache>(encoder_->statesName(), limits)) {
  std::set<std::int64_t> kept{encoder_->frozenLayers()};
  for (const auto layer : readLayers()) kept.insert(std::min(layer, encoder_->frozenLayers()));
  keptLayers_.assign(kept.begin(), kept.end());
}

std::array<std::int64_t, 3> EncoderStates::readLayers() const {
  const auto layers = encoder_->shape().layers;
  return {layers / 2, 5 * layers / 6, layers};
}

std::vector<StateCache::Halves> EncoderStates::compute(std::span<const PieceIds> texts,
                                                       const Progress& progress) const {
  std::vector<StateCache::Halves> all(texts.size());
  encoder_->run(texts, keptLayers_, progress, [&](std::size_t text, std::span<const float> states) {
    all[text].resize(states.size());
    kernels::roundToHalves(states.data(), all[text].data(), std::ssize(states));
  });
  return all;
}

void EncoderStates::read(std::span<const PieceIds> texts, float* states,
                         const Progress& progress) const {
  std::vector<std::uint64_t> keys(texts.size());
  std::ranges::transform(texts, keys.begin(), keyOfText);
  if (texts.size() >= kFewestToLookFor) cache_->lookFor(keys);
  std::vector<PieceIds> missing;
  std::unordered_map<std::uint64_t, std::size_t> indexes;  // into `missing`: copies are run once
  std::vector<std::pair<float*, std::size_t>> gaps;
  StateCache::Halves halves;
  for (std::size_t i = 0; const auto text : texts) {
    const auto key = keys[i++];
    halves.resize(text.size() * keptWidth());
    if (cache_->read(key, halves)) {
      kernels::widenHalves(halves.data(), states, std::ssize(halves));
    } else {
      const auto [entry, isNew] = indexes.try_emplace(key, missing.size());
      if (isNew) missing.push_back(text);
      gaps.emplace_back(states, entry->second);
    }
    states += halves.size();
  }
  const auto computed = compute(missing, progress);
  for (const auto& [target, index] : gaps)
    kernels::widenHalves(computed[index].data(), target, std::ssize(computed[index]));
}

void EncoderStates::appendMean(std::span<const float> ofPieces, std::vector<float>& means) const {
  const auto width = keptWidth();
  const float share = static_cast<float>(width) / static_cast<float>(ofPieces.size());
  means.resize(means.size() + width);
  for (std::size_t at = 0; at < ofPieces.size(); at += width)
    kernels::addScaled(&ofPieces[at], share, &means[means.size() - width], width);
}

std::vector<float> EncoderStates::means(std::span<const EncodedText> texts,
                                        const Progress& progress) const {
  std::vector<float> all;
  std::vector<float> states;
  for (std::size_t first = 0; first < texts.size(); first += kFewestToLookFor) {
    progress.update(static_cast<double>(first) / static_cast<double>(texts.size()));
    std::vector<PieceIds> some;
    std::size_t pieces = 0;
    for (const auto& text : texts.subspan(first, std::min(kFewestToLookFor, texts.size() - first)))
      pieces += some.emplace_back(text.pieces->ids).size();
    states.resize(pieces * keptWidth());
    read(some, states.data(), {.stop = progress.stop});
    for (std::span<const float> rest = states; const auto text : some) {
      appendMean(rest.first(text.size() * keptWidth()), all);
      rest = rest.subspan(text.size() * keptWidth());
    }
  }
  return all;
}

std::vector<Message> EncoderStates::keep(std::span<const EncodedText> encoded,
                                         const Progress& progress) const {
  std::vector<PieceIds> texts;
  for (const auto& text : encoded) texts.emplace_back(text.pieces->ids);
  std::vector<std::uint64_t> keys(texts.size());
  std::ranges::transform(texts, keys.begin(), keyOfText);
  cache_->lookFor(keys);
  StateCache::Halves halves;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    progress.throwIfCancelled();
    halves.resize(texts[i].size() * keptWidth());
    if (!cache_->read(keys[i], halves)) cache_->discardFileOf(keys[i]);
  }
  std::vector<PieceIds> missing;
  std::vector<std::uint64_t> missingKeys;
  std::unordered_set<std::uint64_t> seen;
  double pieces = 0;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (cache_->has(keys[i]) || !seen.insert(keys[i]).second) continue;
    missing.push_back(texts[i]);
    missingKeys.push_back(keys[i]);
    pieces += static_cast<double>(texts[i].size());
  }

  std::vector<Message> warnings;
  double done = 0;
  for (std::size_t first = 0, last = 0; first < missing.size(); first = last) {
    std::size_t inFile = 0;
    while (last < missing.size() && inFile * keptWidth() < kHalvesInFile)
      inFile += missing[last++].size();
    const double before = std::exchange(done, done + static_cast<double>(inFile) / pieces);
    const bool kept = cache_->add(
        std::span(missingKeys).subspan(first, last - first),
        compute(std::span(missing).subspan(first, last - first), partOf(progress, before, done)));
    if (auto problem = cache_->takeProblem()) warnings.push_back(std::move(*problem));
    if (kept) continue;
    warnings.emplace_back(messages::statesComputedAgain, missing.size() - first);
    break;
  }
  return warnings;
}

EncodedText encodeText(const TokenizedText& tokens, const Vocabulary& vocabulary,
                       TokenWindow window, const EncoderStates* encoder) {
  auto text = vocabulary.encode(tokens, window);
  if (encoder != nullptr) {
    text.pieces =
        std::make_shared<Pieces>(encoder->encoder().tokenizer().piecesOf(tokens.within(window)));
  }
  return text;
}

}  // namespace attune
