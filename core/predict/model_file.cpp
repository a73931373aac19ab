#include <nlohmann/json.hpp>

#include "core/encoder/encoder_states.h"
#include "core/encoder/messages.h"
#include "core/io/error.h"
#include "core/io/messages.h"
#include "core/models/probe.h"
#include "core/nn/compute.h"
#include "core/nn/stored_tensors.h"
#include "core/predict/fixed_network.h"
#include "core/predict/messages.h"
#include "core/predict/review_policy.h"
#include "core/predict/trained_model.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

using nlohmann::json;

constexpr const char* kFormat = "attune-model";
constexpr const char* kSharedEncoder = "shared_encoder";

std::string dump(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

// Parses one entry of the metadata and hands it to `use`; any fault names the entry.
template <typename Use>
void readEntry(const ArrayFile& file, const std::string& key, const Use& use) {
  constexpr int kDeepest = 8;
  const auto shallow = [&](int depth, json::parse_event_t, const json&) {
    if (depth > kDeepest) throw InputError(messages::badModelPart, key);
    return true;
  };
  const auto found = file.metadata.find(key);
  try {
    if (found == file.metadata.end() || !use(json::parse(found->second, shallow))) {
      throw InputError(messages::badModelPart, key);
    }
  } catch (const json::exception&) {
    throw InputError(messages::badModelPart, key);
  }
}

// A concealed word is null in the list, and its hash is the next of `hashes`.
json listOf(std::span<const std::string> words, std::vector<std::uint64_t>& hashes) {
  auto list = json::array();
  for (const auto& word : words) {
    if (Vocabulary::isConcealed(word)) hashes.push_back(Vocabulary::hashOf(word));
    list.push_back(Vocabulary::isConcealed(word) ? json() : json(word));
  }
  return list;
}

std::vector<std::string> wordsOf(const json& list, std::span<const std::uint64_t>& hashes) {
  std::vector<std::string> words;
  for (const auto& word : list.get_ref<const json::array_t&>()) {
    if (!word.is_null() || hashes.empty()) {
      words.push_back(word.get<std::string>());
      continue;
    }
    words.push_back(Vocabulary::concealed(hashes.front()));
    hashes = hashes.subspan(1);
  }
  return words;
}

// Before version 3, every word was spelt out, and a bigram was two rows of words.
void readVocabulary(const ArrayFile& file, std::int64_t version, TrainedModel& model) {
  auto bigrams = valuesOfArray<std::uint64_t>(file, "vocabulary/bigrams");
  std::vector<std::uint64_t> hashes;
  if (version >= 3) {
    hashes = valuesOfArray<std::uint64_t>(file, "vocabulary/hashes");
  } else {
    for (std::size_t i = 0; i < bigrams.size() / 2; ++i) {
      bigrams[i] = Vocabulary::hashOfBigram(bigrams[2 * i], bigrams[2 * i + 1]);
    }
    bigrams.resize(bigrams.size() / 2);
  }
  readEntry(file, "vocabulary", [&](const json& entry) {
    std::span<const std::uint64_t> left = hashes;
    auto words = wordsOf(entry.at("words"), left);
    model.vocabulary = std::make_shared<Vocabulary>(std::move(words), std::move(bigrams),
                                                    wordsOf(entry.at("frozen_words"), left));
    return !model.vocabulary->words().empty();
  });
}

void readTrainedTexts(const ArrayFile& file, TrainedModel& model) {
  if (!file.metadata.contains("trained")) return;
  readEntry(file, "trained", [&](const json& entry) {
    const auto equivalence = parseEquivalence(entry.at("likeness").get<std::string>());
    const auto salt = valuesOfArray<std::uint64_t>(file, "trained/salt");
    const auto hashesOf = [&](const char* array, const char* bitsKey) {
      TrainedTexts::Hashes hashes{valuesOfArray<std::uint64_t>(file, array),
                                  entry.value(bitsKey, 64)};
      if (hashes.bits < 1 || hashes.bits > 64 || !std::ranges::is_sorted(hashes.values))
        throw InputError(messages::badModelPart, array);
      return hashes;
    };
    const auto& stored = entry.at("commonest_class");
    const auto commonest =
        model.target().isMultiLabel() ? stored.get<LabelSet>() : LabelSet{stored.get<int>()};
    if (!equivalence || salt.size() != 1) return false;
    TrainedTexts trained{*equivalence, salt.front(), hashesOf("trained/fingerprints", "bits")};
    if (entry.contains("short_bits")) trained.ofShort = hashesOf("trained/short", "short_bits");
    model.trainedTexts = std::make_shared<TrainedTexts>(std::move(trained));
    model.commonestLabels = commonest;
    if (const std::size_t longest = entry.at("longest_text"); longest > 0)
      model.longestText = longest;
    return std::ranges::all_of(
        commonest, [&](int label) { return label >= 0 && label < std::ssize(model.classes); });
  });
}

json blendJson(const Blend& blend) {
  json entry{{"network", blend.network},
             {"linear", blend.linear},
             {"offsets", blend.offsets},
             {"thresholds", blend.thresholds},
             {"refuses_unfamiliar", blend.refusesUnfamiliar},
             {"known_weight", blend.knownWeight},
             {"probe", blend.probe},
             {"familiarity_rows", blend.familiarityRows}};
  if (blend.leastFamiliarity && std::isfinite(*blend.leastFamiliarity))
    entry["least_familiarity"] = *blend.leastFamiliarity;
  return entry;
}

bool readBlend(const json& entry, std::size_t classes, Blend& blend) {
  blend = {.network = entry.at("network"),
           .linear = entry.at("linear"),
           .offsets = entry.value("offsets", std::vector<double>()),
           .thresholds = entry.value("thresholds", std::vector<double>()),
           .refusesUnfamiliar = entry.value("refuses_unfamiliar", false),
           .knownWeight = entry.value("known_weight", 0.0),
           .probe = entry.value("probe", 0.0),
           .familiarityRows = entry.value("familiarity_rows", std::size_t{0})};
  if (entry.contains("least_familiarity"))
    blend.leastFamiliarity = entry.at("least_familiarity").get<double>();
  return (blend.offsets.empty() || blend.offsets.size() == classes) &&
         (blend.thresholds.empty() || blend.thresholds.size() == classes);
}

json cardJson(const ModelCard& card) {
  return {{"data", card.data},
          {"date", card.date},
          {"train_rows", card.trainRows},
          {"tested", card.tested},
          {"scored_rows", card.scoredRows},
          {"measure", nameOf(card.measure)},
          {"score", card.score},
          {"low", card.interval.low},
          {"high", card.interval.high},
          {"decides_otherwise", card.decidesOtherwise},
          {"probe_score", card.probeScore ? json(*card.probeScore) : json()}};
}

ModelCard cardOf(const json& entry) {
  return {entry.at("data"),
          entry.at("date"),
          entry.at("train_rows"),
          entry.at("tested"),
          entry.at("scored_rows"),
          measureNamed(entry.at("measure").get<std::string>()),
          entry.at("score"),
          {entry.at("low"), entry.at("high")},
          entry.at("decides_otherwise"),
          entry.value("probe_score", json()).is_null()
              ? std::nullopt
              : std::optional(entry.at("probe_score").get<double>())};
}

void readDescription(const ArrayFile& file, TrainedModel& model) {
  if (file.metadata.contains("card")) {
    readEntry(file, "card", [&](const json& entry) {
      model.card = cardOf(entry);
      return true;
    });
  }
  if (file.metadata.contains("review_policy")) {
    readEntry(file, "review_policy", [&](const json& entry) {
      model.reviewPolicy = std::make_shared<ReviewPolicy>(reviewPolicyOf(entry));
      return true;
    });
  }
  readEntry(file, "settings", [&](const json& entry) {
    for (const auto& [key, value] : entry.items()) {
      model.settings.set(key, value.is_string() ? value.get<std::string>() : value.dump());
    }
    return entry.is_object();
  });
  readEntry(file, "classes", [&](const json& entry) {
    entry.get_to(model.classes);
    return model.classes.size() >= 2;
  });
  readEntry(file, "reading", [&](const json& entry) {
    entry.at("class_map").get_to(model.readOptions.classMap);
    entry.at("text_columns").get_to(model.readOptions.textColumns);
    entry.at("label_column").get_to(model.readOptions.labelColumn);
    model.readOptions.target = entry.value("target", kSingle);
    model.readOptions.labelSeparator = entry.value("label_separator", "");
    if (entry.contains("label_cutoff"))
      model.readOptions.labelCutoff = entry.at("label_cutoff").get<double>();
    model.readOptions.blankIsNone = entry.value("blank_is_none", false);
    model.readOptions.flagColumns = entry.value("flag_columns", std::vector<std::string>());
    return model.readOptions.target == kSingle || model.target().isMultiLabel();
  });
  readEntry(file, "tokenizer", [&](const json& entry) {
    model.tokenizer = Tokenizer(tokenizerOptionsFromJson(entry.dump()));
    return true;
  });
  readEntry(file, "blend", [&](const json& entry) {
    model.probeScale = entry.value("probe_alone", 1.0);
    return readBlend(entry, model.classes.size(), model.blend) &&
           (!entry.contains("network_alone") ||
            readBlend(entry.at("network_alone"), model.classes.size(), model.networkBlend));
  });
}

std::shared_ptr<const FrozenEncoder> readSharedEncoder(
    const std::filesystem::path& path, const ArrayFile& file, const Settings& settings,
    std::string_view device, const std::optional<std::filesystem::path>& shared) {
  std::filesystem::path name;
  std::string checksum;
  readEntry(file, kSharedEncoder, [&](const json& entry) {
    name = entry.at("folder").get<std::string>();
    entry.at("checksum").get_to(checksum);
    return name == name.filename() && name != "..";
  });
  if (!shared || !std::filesystem::is_directory(*shared / name))
    throw InputError(messages::encoderStaysInStudy, path, "encoders" / name);
  auto options = EncoderOptions::from(settings);
  options.device = device;
  auto encoder = FrozenEncoder::ofFolder(*shared / name, options);
  if (encoder->checksum() != checksum) throw InputError(messages::encoderChanged, *shared / name);
  return encoder;
}

// Any fault that `read` finds is the file's.
template <typename Read>
void readParts(const std::filesystem::path& file, const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    throw InputError(messages::modelDamaged, file, error.message());
  }
}

std::int64_t versionOf(const std::filesystem::path& path, const ArrayFile& file) {
  const auto format = file.metadata.find("format");
  const auto version = file.metadata.find("format_version");
  if (format == file.metadata.end() || format->second != kFormat ||
      version == file.metadata.end()) {
    throw InputError(messages::notAnAttuneModel, path);
  }
  for (std::int64_t known = 1; known <= kStoredSettingsVersion; ++known) {
    if (version->second == std::to_string(known)) return known;
  }
  throw InputError(messages::modelTooNew, path, version->second, kStoredSettingsVersion);
}

}  // namespace

void writeModelFile(const std::filesystem::path& file, const TrainedModel& model,
                    const std::string& sharedEncoder) {
  json settings;
  for (const auto& entry : model.settings.given()) {
    std::visit([&](const auto& value) { settings[entry.first] = value; }, entry.second);
  }
  // A path would tell whoever gets the file about its maker's computer.
  if (const std::filesystem::path encoder = model.settings.text("encoder"); encoder.is_absolute())
    settings["encoder"] = encoder.filename();
  const auto& vocabulary = *model.vocabulary;
  std::vector<std::uint64_t> hashes;
  const auto words = listOf(vocabulary.words(), hashes);
  const auto frozenWords = listOf(vocabulary.frozenWords(), hashes);
  auto blend = blendJson(model.blend);
  if (model.probe) blend["probe_alone"] = model.probeScale;
  if (model.target().isMultiLabel()) blend["network_alone"] = blendJson(model.networkBlend);
  ArrayFile contents;
  contents.metadata = {
      {"format", kFormat},
      {"format_version", std::to_string(kStoredSettingsVersion)},
      {"settings", dump(settings)},
      {"classes", dump(model.classes)},
      {"reading", dump({{"class_map", model.readOptions.classMap},
                        {"text_columns", model.readOptions.textColumns},
                        {"label_column", model.readOptions.labelColumn},
                        {"flag_columns", model.readOptions.flagColumns},
                        {"label_separator", model.readOptions.labelSeparator},
                        {"label_cutoff", model.readOptions.labelCutoff.value_or(kUsualCutoff)},
                        {"blank_is_none", model.readOptions.blankIsNone},
                        {"target", model.target().name()}})},
      {"tokenizer", toJson(model.tokenizer.options())},
      {"blend", dump(blend)},
      {"vocabulary", dump({{"words", words}, {"frozen_words", frozenWords}})}};
  if (model.card) contents.metadata["card"] = dump(cardJson(*model.card));
  if (model.reviewPolicy) contents.metadata["review_policy"] = dump(toJson(*model.reviewPolicy));
  contents.arrays["vocabulary/hashes"] = arrayOver(hashes);
  contents.arrays["vocabulary/bigrams"] = arrayOver(vocabulary.bigrams());
  std::vector<std::uint64_t> salt;
  const auto trained =
      model.trainedTexts ? std::optional(model.trainedTexts->blurred()) : std::nullopt;
  if (trained) {
    const auto& commonest = model.commonestLabels.value();
    contents.metadata["trained"] =
        dump({{"likeness", nameOf(trained->equivalence)},
              {"bits", trained->ofLong.bits},
              {"short_bits", trained->ofShort.bits},
              {"commonest_class",
               model.target().isMultiLabel() ? json(commonest) : json(commonest.at(0))},
              {"longest_text", model.longestText.value_or(0)}});
    salt = {trained->salt};
    contents.arrays["trained/salt"] = arrayOver(salt);
    contents.arrays["trained/fingerprints"] = arrayOver(trained->ofLong.values);
    contents.arrays["trained/short"] = arrayOver(trained->ofShort.values);
  }
  if (model.encoder && sharedEncoder.empty()) {
    model.encoder->encoder().addTo(contents);
  } else if (model.encoder) {
    contents.metadata[kSharedEncoder] =
        dump({{"folder", sharedEncoder}, {"checksum", model.encoder->encoder().checksum()}});
  }
  if (model.network) addTensors(model.network->weights(), "network/", contents);
  if (model.probe) model.probe->addTo(contents);
  if (model.linear) addLinear(*model.linear, model.linearScale, "linear", contents);
  writeSafetensors(file, contents);
}

TrainedModel readModelFile(const std::filesystem::path& file, std::string_view device,
                           const std::optional<std::filesystem::path>& sharedEncoders) {
  const ComputeScope scope(1);
  const auto resolvedDevice = resolveDevice(device);
  const auto contents = readSafetensors(file);
  const auto version = versionOf(file, contents);
  verifyChecksum(file, contents, version >= 3);
  TrainedModel model;
  readParts(file, [&] {
    for (const auto& [name, tensor] : tensorsIn(contents, "")) {
      if (tensor.is_floating_point() && tensor.element_size() > 2 &&
          !tensor.sum(at::kDouble).isfinite().item<bool>()) {
        throw InputError(messages::badModelPart, name);
      }
    }
    readDescription(contents, model);
    readVocabulary(contents, version, model);
    readTrainedTexts(contents, model);
    upgradeStored(model.settings, version);
  });
  if (contents.metadata.contains(kSharedEncoder)) {
    model.encoder = std::make_shared<EncoderStates>(
        readSharedEncoder(file, contents, model.settings, device, sharedEncoders));
  }
  readParts(file, [&] {
    if (usesEncoder(model.settings) && !model.encoder)
      model.encoder = std::make_shared<EncoderStates>(FrozenEncoder::ofModel(contents, device));
    const bool hasNetwork = modelEntry(model.settings).hasNetwork();
    if (model.encoder && (!hasNetwork || contents.arrays.contains("probe/weights")))
      model.probe = std::make_shared<Probe>(
          Probe::of(contents, model.encoder->keptWidth(), model.classes.size()));
    if (!(hasNetwork || model.probe) || contents.metadata.contains("linear")) {
      model.linear = std::make_shared<LinearModel>(readLinear(
          contents, "linear", model.target().scoresFor(model.classes.size()), model.linearScale));
    }
    if (hasNetwork) {
      model.network =
          std::make_shared<FixedNetwork>(tensorsIn(contents, "network/"), model, resolvedDevice);
    }
  });
  return model;
}

}  // namespace attune
