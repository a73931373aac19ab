#include "core/encoder/frozen_encoder.h"

#include <omp.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/encoder/catalogue.h"
#include "core/encoder/int8_layer.h"
#include "core/encoder/int8_product.h"
#include "core/encoder/kernels.h"
#include "core/encoder/messages.h"
#include "core/encoder/plain_layer.h"
#include "core/io/checksum.h"
#include "core/io/file.h"
#include "core/io/messages.h"
#include "core/nn/compute.h"
#include "core/nn/kernels.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

constexpr std::string_view kArrayPrefix = "encoder/";
constexpr std::array<std::string_view, 3> kFormNames{"exact", "half", "int8"};

// Longest first, in groups of at most `budget` pieces unless one text has more.
std::vector<std::vector<std::size_t>> groupsOf(std::span<const PieceIds> texts,
                                               std::size_t budget) {
  std::vector<std::size_t> order(texts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](auto i) { return texts[i].size(); });
  std::vector<std::vector<std::size_t>> groups;
  std::size_t pieces = budget;
  for (const auto index : order) {
    pieces += texts[index].size();
    if (pieces > budget) {
      groups.emplace_back();
      pieces = texts[index].size();
    }
    groups.back().push_back(index);
  }
  return groups;
}

// The pieces in a group, so that a few texts keep every thread equally busy.
std::size_t evenBudgetFor(std::span<const PieceIds> texts, std::size_t threads) {
  constexpr std::size_t kFewest = Int8Product::kRowBlock;
  constexpr std::size_t kMost = 3 * kFewest;
  std::size_t pieces = 0;
  std::size_t longest = 0;
  for (const auto text : texts) {
    pieces += text.size();
    longest = std::max(longest, text.size());
  }
  const auto groups = threads * (1 + pieces / (threads * kMost));
  return std::clamp(pieces / groups + longest, kFewest, kMost);
}

void checkLayerCount(const char* key, std::int64_t wanted, std::int64_t layers) {
  if (wanted > layers) throw InputError(messages::encoderHasFewerLayers, key, wanted, layers);
}

}  // namespace

EncoderOptions EncoderOptions::from(const Settings& settings) {
  return {settings.integer("encoder_layers"),
          settings.integer("tuned_layers"),
          settings.text("precision") == "fp32" || settings.flag("fine_tune") ? WeightForm::Half
                                                                             : WeightForm::Int8,
          settings.text("device"),
          conventionsOf(settings).sumsInEightLanes ? kernels::SumLanes::Eight
                                                   : kernels::SumLanes::Widest,
          conventionsOf(settings).readsEncodersThoroughly,
          settings.flag("fine_tune")};
}

struct FrozenEncoder::Layers {
  std::optional<Int8Layers> int8;
  std::vector<PlainLayer> plain;
};

FrozenEncoder::FrozenEncoder(const TransformerShape& shape, std::int64_t frozenLayers,
                             WeightForm form, PieceTokenizer tokenizer, ArrayFile weights,
                             std::string_view device, Int8Method method)
    : shape_(shape),
      frozenLayers_(frozenLayers),
      form_(form),
      tokenizer_(std::move(tokenizer)),
      weights_(std::move(weights)),
      device_(device),
      method_(method) {
  checkEncoderWeights(weights_, shape_, frozenLayers_, form_);
  for (auto layer = frozenLayers_ + 1; layer <= shape_.layers; ++layer) {
    for (const auto& part : layerParts(shape_))
      tuned_.arrays.insert(weights_.arrays.extract(layerPrefix(layer) + part.name));
  }
  ArrayFile stored;
  addTo(stored);
  checksum_ = checksumOfContents(stored);
}

FrozenEncoder::~FrozenEncoder() = default;

std::string FrozenEncoder::statesName() const {
  return checksum_ + '-' + std::to_string(kernels::lanesOf(method_.lanes));
}

std::string FrozenEncoder::wholeChecksum() const {
  return checksumOfBytes(checksum_ + checksumOfContents(tuned_));
}

std::shared_ptr<const FrozenEncoder> FrozenEncoder::ofFolder(const std::filesystem::path& folder,
                                                             const EncoderOptions& options,
                                                             const Progress& progress) {
  const auto has = [&](const char* name) { return std::filesystem::exists(folder / name); };
  if (!has("config.json")) throw InputError(messages::encoderFileMissing, folder, "config.json");
  auto config = readTransformerConfig(folder / "config.json", folder);
  if (!has("model.safetensors")) {
    if (has("model.safetensors.index.json"))
      throw InputError(messages::encoderIsSharded, folder, commandToConvert(folder));
    if (has("pytorch_model.bin"))
      throw InputError(messages::encoderIsPickle, folder, commandToConvert(folder));
    throw InputError(messages::encoderFileMissing, folder, "model.safetensors");
  }
  if (const auto file = folder / "model.safetensors";
      File::toRead(file).read(0, 64).starts_with("version https://git-lfs"))
    throw InputError(messages::encoderIsPointer, file);
  auto& shape = config.shape;
  checkLayerCount("encoder_layers", options.layers, shape.layers);
  if (options.layers > 0) shape.layers = options.layers;
  checkLayerCount("tuned_layers", options.tunedLayers, shape.layers);
  auto tokenizer =
      PieceTokenizer::ofFolder(folder, prefixFor(folder), shape.positions, options.thorough);
  const auto frozen = options.tunesAll ? 0 : shape.layers - options.tunedLayers;
  auto weights =
      readEncoderWeights(folder / "model.safetensors", config, frozen, options.form, progress);
  if (tokenizer.pieces() > shape.pieces) {
    throw InputError(messages::encoderVocabularyTooLarge, folder, tokenizer.pieces(), shape.pieces);
  }
  return std::shared_ptr<FrozenEncoder>(new FrozenEncoder(
      shape, frozen, options.form, std::move(tokenizer), std::move(weights), options.device,
      {options.lanes, options.thorough && config.family >= TransformerFamily::XlmRoberta}));
}

std::shared_ptr<const FrozenEncoder> FrozenEncoder::ofModel(const ArrayFile& model,
                                                            std::string_view device) {
  const auto damaged = [] { return InputError(messages::badModelPart, "encoder"); };
  if (!model.metadata.contains("encoder")) throw damaged();
  ArrayFile weights;
  for (const auto& [name, array] : model.arrays) {
    if (name.starts_with(kArrayPrefix)) weights.arrays[name.substr(kArrayPrefix.size())] = array;
  }
  const auto vocabulary = bytesOfArray(weights, "vocabulary", ElementType::U8);
  try {
    const auto stored = nlohmann::json::parse(model.metadata.at("encoder"));
    const auto shape = transformerShapeOf(stored.at("shape"));
    const std::int64_t frozen = stored.at("frozen_layers");
    const auto* form = std::ranges::find(kFormNames, stored.at("form").get<std::string>());
    if (!shape.isPossible() || frozen < 0 || frozen > shape.layers || form == kFormNames.end())
      throw damaged();
    PieceTokenizer tokenizer(stored.at("tokenizer"),
                             {reinterpret_cast<const char*>(vocabulary.data()), vocabulary.size()},
                             shape.positions);
    if (tokenizer.pieces() > shape.pieces) throw damaged();
    weights.arrays.erase("vocabulary");
    return std::shared_ptr<FrozenEncoder>(new FrozenEncoder(
        shape, frozen, static_cast<WeightForm>(form - kFormNames.begin()), std::move(tokenizer),
        std::move(weights), device,
        {stored.contains("sum_lanes") ? kernels::SumLanes::Eight : kernels::SumLanes::Widest,
         stored.value("large_states", false)}));
  } catch (const nlohmann::json::exception&) {
    throw damaged();
  }
}

void FrozenEncoder::addTo(ArrayFile& model) const {
  nlohmann::json stored{{"shape", toJson(shape_)},
                        {"frozen_layers", frozenLayers_},
                        {"form", kFormNames[static_cast<int>(form_)]},
                        {"tokenizer", tokenizer_.description()}};
  if (method_.lanes == kernels::SumLanes::Eight) stored["sum_lanes"] = 8;
  if (method_.sparesLargeStates) stored["large_states"] = true;
  model.metadata["encoder"] = stored.dump();
  const std::string prefix(kArrayPrefix);
  for (const auto& [name, array] : weights_.arrays) model.arrays[prefix + name] = array;
  const auto& vocabulary = tokenizer_.vocabulary();
  model.arrays[prefix + "vocabulary"] = {
      ElementType::U8, {std::ssize(vocabulary)}, std::as_bytes(std::span(vocabulary))};
}

const FrozenEncoder::Layers& FrozenEncoder::layers() const {
  std::call_once(packing_, [this] {
    auto layers = std::make_unique<Layers>();
    if (form_ == WeightForm::Int8) layers->int8.emplace(weights_, shape_, frozenLayers_, method_);
    for (std::int64_t layer = 1; !layers->int8 && layer <= frozenLayers_; ++layer) {
      layers->plain.emplace_back(shape_, [&](const LayerPart& part) {
        return widenedTensor(weights_, layerPrefix(layer) + part.name).to(resolveDevice(device_));
      });
    }
    layers_ = std::move(layers);
  });
  return *layers_;
}

void FrozenEncoder::embed(PieceIds text, float* states) const {
  const float* position = floatsIn(weights_, "positions");
  const float* gain = floatsIn(weights_, "norm.weight");
  const float* bias = floatsIn(weights_, "norm.bias");
  for (const auto id : text) {
    widenRow(weights_, "words", id, states);
    kernels::addAndNormalise(position, states, gain, bias, static_cast<float>(shape_.normFloor),
                             shape_.width, method_.lanes);
    position += shape_.width;
    states += shape_.width;
  }
}

void FrozenEncoder::runGroup(
    std::span<const PieceIds> texts, std::span<const std::size_t> group,
    std::span<const std::int64_t> layers,
    const std::function<void(std::int64_t, float*, std::span<const std::int64_t>)>& advance,
    const Take& take) const {
  const auto width = shape_.width;
  const auto keptWidth = std::ssize(layers) * width;
  std::vector<std::int64_t> lengths(group.size());
  std::ranges::transform(group, lengths.begin(), [&](auto i) { return std::ssize(texts[i]); });
  const auto pieces = std::reduce(lengths.begin(), lengths.end());
  std::vector<float> states(pieces * width);
  std::vector<float> kept(pieces * keptWidth);
  for (std::int64_t first = 0; const auto text : group) {
    embed(texts[text], &states[first * width]);
    first += std::ssize(texts[text]);
  }
  for (std::int64_t reached = 0, slot = 0; slot < std::ssize(layers); ++slot) {
    while (reached < layers[slot]) advance(++reached, states.data(), lengths);
    for (std::int64_t piece = 0; piece < pieces; ++piece)
      std::copy_n(&states[piece * width], width, &kept[piece * keptWidth + slot * width]);
  }
  for (std::size_t first = 0; const auto text : group) {
    take(text, std::span(kept).subspan(first * keptWidth, texts[text].size() * keptWidth));
    first += texts[text].size();
  }
}

void FrozenEncoder::run(std::span<const PieceIds> texts, std::span<const std::int64_t> layers,
                        const Progress& progress, const Take& take) const {
  if (texts.empty()) return;
  progress.update(0);
  const auto& packed = this->layers();
  const auto share = [](std::size_t done, const auto& groups) {
    return static_cast<double>(done) / static_cast<double>(groups.size());
  };
  if (!packed.int8) {
    const at::NoGradGuard noGradient;
    const auto device = resolveDevice(device_);
    const auto advance = [&](std::int64_t layer, float* states, auto lengths) {
      const auto input =
          at::from_blob(states, {std::reduce(lengths.begin(), lengths.end()), shape_.width});
      input.copy_(packed.plain[layer - 1](input.to(device), {lengths, device}));
    };
    const auto groups = groupsOf(texts, device.is_cpu() ? 1024 : 16384);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      progress.update(share(i, groups));
      runGroup(texts, groups[i], layers, advance, take);
    }
    return;
  }

  // Each thread takes a group through all layers, so no thread waits for another.
  const auto groups = groupsOf(texts, evenBudgetFor(texts, omp_get_max_threads()));
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;  // an exception may not leave a parallel region
  const auto work = [&] {
    try {
      Int8Layers::Worker worker(*packed.int8);
      const auto advance = std::bind_front(&Int8Layers::Worker::advance, &worker);
      for (auto i = next++; i < groups.size(); i = next++) {
        if (omp_get_thread_num() == 0) progress.update(share(i, groups));
        runGroup(texts, groups[i], layers, advance, take);
      }
    } catch (...) {
      next = groups.size();
#pragma omp critical
      failure = std::current_exception();
    }
  };
  if (groups.size() == 1) {
    work();  // the team then shares each product
  } else {
#pragma omp parallel
    work();
  }
  if (failure) std::rethrow_exception(failure);
}

std::vector<float> FrozenEncoder::meanStates(std::span<const PieceIds> texts, std::int64_t threads,
                                             const Progress& progress) const {
  const ComputeScope scope(resolveThreads(threads));
  const auto width = static_cast<std::size_t>(shape_.width);
  std::vector<float> means(texts.size() * width);
  run(texts, {&frozenLayers_, 1}, progress, [&](std::size_t text, std::span<const float> states) {
    const float weight = 1 / static_cast<float>(texts[text].size());
    for (std::size_t at = 0; at < states.size(); at += width)
      kernels::addScaled(&states[at], weight, &means[text * width], shape_.width);
  });
  return means;
}

}  // namespace attune
