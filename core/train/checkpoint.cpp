#include "core/train/checkpoint.h"

#include "core/io/error.h"
#include "core/nn/parameters.h"
#include "core/nn/stored_tensors.h"
#include "core/train/messages.h"

namespace attune {
namespace {

constexpr const char* kFormat = "attune-checkpoint";
// 1 has no checksum, and 2 has no control, and always the best weights and the averages.
constexpr int kVersion = 3;
constexpr const char* kFrozen = "embedding.frozen";
constexpr const char* kControl = "control/";

// Calls visit(name, member) for each number of the state.
void forEachNumber(auto& state, auto& logLength, const auto& visit) {
  visit("step", state.step);
  visit("best_step", state.bestStep);
  visit("best_score", state.bestScore);
  visit("best_loss", state.bestLoss);
  visit("last_change_step", state.lastChangeStep);
  visit("ramp_ended", state.rampEnded);
  visit("validation_owed", state.validationOwed);
  visit("train_seconds", state.trainSeconds);
  visit("stop_step", state.stopStep);
  visit("diverges_until", state.divergesUntil);
  visit("log_length", logLength);
}

// The first weights and the present ones can be had again.
bool storesBest(const TrainState& state) {
  return state.bestStep >= 0 && state.bestStep != state.step;
}

void addBranch(const Branch& branch, const std::string& prefix, std::uint64_t logLength,
               ArrayFile& contents) {
  const auto ofSettings = prefix + "setting/";
  for (const auto& [key, value] : branch.state.settings.given())
    contents.metadata[ofSettings + key] = formatSetting(value);
  NamedTensors numbers;
  forEachNumber(branch.state, logLength, [&](const char* name, auto value) {
    numbers[name] = at::full({1}, static_cast<double>(value), at::kDouble);
  });
  auto best = storesBest(branch.state) ? branch.bestWeights : NamedTensors();
  best.erase(kFrozen);
  addTensors(numbers, prefix + "course/", contents);
  addTensors(branch.learner->state(), prefix + "state/", contents);
  addTensors(best, prefix + "best/", contents);
}

const Tensor& matching(const NamedTensors& stored, const std::string& name, const Tensor& like) {
  return storedTensor(stored, name, like.sizes(), like.scalar_type());
}

std::uint64_t readBranch(const ArrayFile& contents, const std::string& prefix, Branch& branch) {
  const auto ofSettings = prefix + "setting/";
  for (const auto& [key, value] : contents.metadata) {
    if (!key.starts_with(ofSettings)) continue;
    const auto setting = key.substr(ofSettings.size());
    if (settingSpec(setting).live) branch.state.settings.set(setting, value);
  }
  std::uint64_t logLength = 0;
  const auto numbers = tensorsIn(contents, prefix + "course/");
  forEachNumber(branch.state, logLength, [&]<typename Number>(const char* name, Number& value) {
    value = static_cast<Number>(storedTensor(numbers, name, {1}, at::kDouble).item<double>());
  });
  const auto state = tensorsIn(contents, prefix + "state/");
  for (const auto& [name, tensor] : branch.learner->state())
    tensor.copy_(matching(state, name, tensor));
  const auto best = tensorsIn(contents, prefix + "best/");
  for (auto& [name, tensor] : branch.bestWeights) {
    if (storesBest(branch.state) && name != kFrozen) tensor = matching(best, name, tensor).clone();
  }
  if (branch.state.bestStep == branch.state.step)
    branch.bestWeights = branch.learner->averagedWeights();
  return logLength;
}

}  // namespace

void writeCheckpoint(const std::filesystem::path& file, const Branch& run,
                     const std::optional<Branch>& control, std::uint64_t logLength) {
  ArrayFile contents{{{"format", kFormat}, {"format_version", std::to_string(kVersion)}}};
  addBranch(run, "", logLength, contents);
  if (control) addBranch(*control, kControl, logLength, contents);
  writeSafetensors(file, contents);
}

std::uint64_t readCheckpoint(const std::filesystem::path& file, Branch& run,
                             const std::function<Branch&()>& makeControl) {
  auto contents = readSafetensors(file);
  if (contents.metadata["format"] != kFormat) {
    throw InputError(messages::notACheckpoint, file, "format");
  }
  const auto version = contents.metadata["format_version"];
  if (version != "1" && version != "2" && version != std::to_string(kVersion)) {
    throw InputError(messages::checkpointTooNew, file, version, kVersion);
  }
  try {
    verifyChecksum(file, contents, version != "1");
  } catch (const InputError&) {
    throw InputError(messages::checkpointDamaged, file);
  }
  try {
    if (!tensorsIn(contents, std::string(kControl) + "course/").empty())
      readBranch(contents, kControl, makeControl());
    return readBranch(contents, "", run);
  } catch (const InputError& error) {
    throw InputError(messages::notACheckpoint, file, error.message());
  }
}

}  // namespace attune
