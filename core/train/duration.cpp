#include "core/train/duration.h"

#include <chrono>

#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/encoder/int8_product.h"
#include "core/nn/compute.h"
#include "core/text/tokenizer.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// Multiplications a second, on one core.
struct ProcessorSpeed {
  double int8;
  double fp32;
  double int16;
};

ProcessorSpeed measureSpeed() {
  constexpr auto kRows = Int8Product::kRowBlock;
  constexpr std::int64_t kWidth = 512;
  const auto speedOf = [](const auto& multiplyOnce) {
    auto best = std::chrono::duration<double>::max();
    for (int round = 0; round < 8; ++round) {
      const auto start = std::chrono::steady_clock::now();
      multiplyOnce();
      best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return kRows * kWidth * kWidth / best.count();
  };
  const ComputeScope alone(1);
  const std::vector<std::int8_t> weights(kWidth * kWidth, 1);
  const std::vector<std::uint8_t> bytes(kRows * kWidth, 1);
  std::vector<std::int32_t> sums(bytes.size());
  std::vector<std::byte> scratch;
  const Int8Product product(weights.data(), kWidth, kWidth);
  const std::vector<float> ones(weights.size(), 1);
  std::vector<float> result(bytes.size());
  const auto speedIn = [&](Precision precision) {
    const Factor left(ones.data(), kRows, kWidth, kWidth, precision);
    const Factor right(ones.data(), kWidth, kWidth, kWidth, precision);
    return speedOf([&] { multiply(left.plain(), right.plain(), result.data(), kWidth); });
  };
  return {speedOf([&] { product(bytes.data(), kRows, sums.data(), scratch); }),
          speedIn(Precision::Fp32), speedIn(Precision::Int16)};
}

std::optional<TransformerShape> shapeOfEncoder(const std::string& name) {
  if (const auto* entry = catalogueEntry(name)) return entry->shape;
  try {
    if (const auto folder = findEncoder(name))
      return readTransformerConfig(*folder / "config.json", name).shape;
  } catch (const InputError&) {
    return {};  // the run says what is wrong
  }
  return {};
}

}  // namespace

void profileTexts(std::span<const std::string> texts, DataProfile& profile) {
  constexpr std::size_t kSampleTexts = 300;
  constexpr std::size_t kCharactersRead = 3000;
  const Tokenizer tokenizer({.unit = TokenUnit::Characters});
  double tokens = 0;
  double sampled = 0;
  for (std::size_t i = 0; i < texts.size(); i += 1 + texts.size() / kSampleTexts, ++sampled)
    tokens += static_cast<double>(tokenizer.tokenize(excerpt(texts[i], kCharactersRead)).size());
  profile.tokensPerText = tokens / std::max(sampled, 1.0);
  profile.recommendedEncoder = encoderFor(languageOfTexts(texts)).name;
}

// The shares of the processor's peak, and the usual number of epochs, are from default runs.
std::optional<RunDuration> estimateDuration(const Settings& complete, const DataProfile& data) {
  constexpr double kShareInEncoder = 0.75;
  constexpr double kShareInHead = 0.5;
  constexpr double kEpochsOverPatience = 2.7;
  constexpr double kRestOfStep = 3e8;  // the optimizers and the topic model, in multiplications
  constexpr double kPiecesPerToken = 1.1;
  constexpr double kSpecialPieces = 3;
  const auto& model = modelInfo(complete.text("model"));
  if (!model.uses("encoder") || complete.flag("until_stopped") || data.tokensPerText == 0 ||
      (complete.text("device") != "cpu" && at::hasCUDA())) {
    return {};
  }
  static const auto speed = measureSpeed();
  const auto number = [&](const char* key) { return static_cast<double>(complete.integer(key)); };
  const double cores = std::pow(resolveThreads(complete.integer("threads")), 0.85);
  const double rows = static_cast<double>(data.rows);
  const double tokens = std::min(data.tokensPerText, number("max_tokens"));
  const double epochs = model.losses.empty() ? 0
                        : number("patience") == 0 || complete.text("schedule") == "warmup"
                            ? number("epochs")
                            : std::min(number("epochs"), kEpochsOverPatience * number("patience"));
  const auto& kind = complete.text("perturbation");
  const double passes = kind == "none"            ? 3
                        : kind != "virtual"       ? 4 + 2 * number("perturbation_steps")
                        : data.unlabelledRows > 0 ? 14
                                                  : 8;
  const double vectors = number("embedding_dim");
  const double states = 2 * number("hidden_dim");
  double weights = states * (vectors + states);  // of the attentions
  const bool inInt16 = resolvePrecision(complete.text("precision"), at::kCPU) == Precision::Int16;
  const double learning = (inInt16 ? speed.int16 : speed.fp32) * cores;
  RunDuration duration;
  if (usesEncoder(complete)) {
    const auto& name = complete.text("encoder");
    const auto shape = shapeOfEncoder(resolvedEncoder(name, data.recommendedEncoder));
    if (!shape) return {};
    const double ofLayer =
        static_cast<double>(shape->weightsOfLayer()) * (kPiecesPerToken * tokens + kSpecialPieces);
    const double layers = number("encoder_layers") > 0 ? number("encoder_layers")
                                                       : static_cast<double>(shape->layers);
    const bool whole = complete.flag("fine_tune");
    const double tuned = whole ? layers : std::min(number("tuned_layers"), layers);
    const double peak = complete.text("precision") == "fp32" ? speed.fp32 : speed.int8;
    duration.encoding = (rows + static_cast<double>(data.heldOutRows)) * (layers - tuned) *
                        ofLayer / (kShareInEncoder * peak * cores);
    duration.training = epochs * rows * (whole ? passes : 3 * complete.real("tuned_share")) *
                        tuned * ofLayer / (kShareInEncoder * learning);
    weights += static_cast<double>(shape->width) * (vectors + 2 * states);
  } else {
    weights += 4 * states * (vectors + states / 2);
  }

  duration.training += epochs * rows * tokens * passes * weights / (kShareInHead * learning);
  duration.training += epochs * rows / number("batch_size") * kRestOfStep / speed.fp32;
  return duration;
}

}  // namespace attune
