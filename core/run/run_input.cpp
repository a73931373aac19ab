#include "core/run/run_input.h"

#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/encoder/messages.h"
#include "core/settings/upgrade.h"
#include "core/store/run_folder.h"
#include "core/store/split_file.h"
#include "core/train/messages.h"
#include "core/train/trainer.h"

namespace attune {
namespace {

// A study keeps a copy for its runs. Any other run's model holds all of an encoder that is
// frozen.
std::shared_ptr<const FrozenEncoder> readEncoder(const RunRequest& request, const RunRecord& record,
                                                 Settings& settings, const Progress& progress) {
  const auto name = settings.text("encoder");
  const bool isNew = request.kind == RunRequest::Kind::Start;
  auto shared = isNew ? std::nullopt : sharedEncodersOf(request.earlierRun());
  std::filesystem::path copy = shared ? keepEncoderIn(*shared, name, progress) : "";
  if (shared = sharedEncodersOf(request.folder); shared)
    copy = keepEncoderIn(*shared, name, progress, copy);
  // Outside its study, a name that is not the catalogue's may lead nowhere.
  if (!shared && !copy.empty() && catalogueEntry(name) == nullptr)
    settings.set("encoder", copy.string());
  if (!copy.empty()) return FrozenEncoder::ofFolder(copy, EncoderOptions::from(settings), progress);
  try {
    auto encoder = loadEncoder(settings, progress);
    if (isNew || encoder->wholeChecksum() == record.encoderChecksum) return encoder;
    throw InputError(messages::encoderChanged, name);
  } catch (const InputError&) {
    const auto model = modelFileOf(request.earlierRun());
    if (isNew || settings.integer("tuned_layers") > 0 || !std::filesystem::exists(model)) throw;
    return FrozenEncoder::ofModel(readSafetensors(model), settings.text("device"));
  }
}

}  // namespace

RunInput readRunInput(const RunRequest& request, const RunObserver& observer,
                      const std::stop_token& stop) {
  const auto preparing = [&](const Phrase& activity) {
    return observer.progressOf(activity, Phase::Preparing, stop);
  };
  RunInput input;
  auto& record = input.record;
  // Returns the checksum of the encoder, if there is one.
  const auto prepare = [&](const DataSpec& files, const Settings& given) {
    const auto settings = withHardware(given, observer);
    const auto claim = claimOn(files);
    const auto reading = preparing(messages::readingData);
    auto split = request.kind == RunRequest::Kind::Start
                     ? loadSplit(files, withDefaults(settings, {}), reading)
                     : reloadSplit(request.earlierRun(), record, reading);
    input.data = prepareData(std::move(split), files, settings, observer, stop,
                             std::bind_front(readEncoder, std::cref(request), std::cref(record)));
    return input.data.encoder ? input.data.encoder->encoder().wholeChecksum() : "";
  };
  if (request.kind == RunRequest::Kind::Start) {
    auto files = request.data;
    if (!files.pretrained.empty() && isRunFolder(files.pretrained))
      files.pretrained = modelFileOf(files.pretrained);
    auto encoder = prepare(files, request.settings);
    record = makeRunRecord(files, input.data.settings, preparing(messages::checkingData));
    record.encoderChecksum = std::move(encoder);
    return input;
  }
  for (const auto& [key, value] : request.settings.given()) {
    if (!settingSpec(key).live) throw InputError(messages::settingNotLive, key);
  }
  record = readRunRecord(request.earlierRun());
  verifyData(record, request.dataFolder, preparing(messages::checkingData));
  auto settings = record.settings;
  if (settings.text("device") == "cuda" && !cudaAvailable()) {
    observer.warn(Message(messages::cudaGone));
    settings.set("device", "cpu");
  }
  const auto encoder = prepare(record.data, settings);
  if (isOfEarlierEdition(settings) &&
      std::filesystem::exists(checkpointFileOf(request.earlierRun())))
    checkSameRows(request.earlierRun(), input.data.split, input.data.vocabulary->words());
  if (encoder != record.encoderChecksum)
    throw InputError(messages::encoderChanged, input.data.settings.text("encoder"));
  if (request.kind != RunRequest::Kind::Resume) {
    record = makeRunRecord(record.data, input.data.settings, preparing(messages::checkingData));
    record.encoderChecksum = encoder;
  }
  return input;
}

}  // namespace attune
