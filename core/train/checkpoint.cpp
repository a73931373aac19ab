#include "core/train/checkpoint.h"

#include "core/io/error.h"
#include "core/nn/parameters.h"
#include "core/nn/stored_tensors.h"
#include "core/train/messages.h"

namespace attune {
namespace {

constexpr const char* kFormat = "attune-checkpoint";
constexpr int kVersion =
    3;  // 1 has no checksum, and 2 always has the best weights and the averages
constexpr const char* kFrozen = "embedding.frozen";
constexpr std::string_view kSettingPrefix = "setting/";

// Calls visit(name, member) for each number of the checkpoint.
template <typename CheckpointType, typename Visit>
void forEachNumber(CheckpointType& checkpoint, const Visit& visit) {
  auto& state = checkpoint.state;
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
  visit("log_length", checkpoint.logLength);
}

const Tensor& matching(const NamedTensors& stored, const std::string& name, const Tensor& like) {
  return storedTensor(stored, name, like.sizes(), like.scalar_type());
}

}  // namespace

void writeCheckpoint(const std::filesystem::path& file, const Checkpoint& checkpoint) {
  ArrayFile contents{{{"format", kFormat}, {"format_version", std::to_string(kVersion)}}};
  for (const auto& [key, value] : checkpoint.state.settings.given()) {
    contents.metadata[std::string(kSettingPrefix) + key] = formatSetting(value);
  }
  NamedTensors numbers;
  forEachNumber(checkpoint, [&](const char* name, auto value) {
    numbers[name] = at::full({1}, static_cast<double>(value), at::kDouble);
  });
  auto best = checkpoint.best;
  best.erase(kFrozen);
  addTensors(numbers, "course/", contents);
  addTensors(checkpoint.learner, "state/", contents);
  addTensors(best, "best/", contents);
  writeSafetensors(file, contents);
}

void readCheckpoint(const std::filesystem::path& file, Checkpoint& target) {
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
    for (const auto& [key, value] : contents.metadata) {
      if (!key.starts_with(kSettingPrefix)) continue;
      const auto setting = key.substr(kSettingPrefix.size());
      if (settingSpec(setting).live) target.state.settings.set(setting, value);
    }
    const auto numbers = tensorsIn(contents, "course/");
    forEachNumber(target, [&]<typename Number>(const char* name, Number& value) {
      value = static_cast<Number>(storedTensor(numbers, name, {1}, at::kDouble).item<double>());
    });
    const auto state = tensorsIn(contents, "state/");
    for (const auto& [name, tensor] : target.learner) tensor.copy_(matching(state, name, tensor));
    const auto best = tensorsIn(contents, "best/");
    if (target.state.bestStep < 0 || target.state.bestStep == target.state.step) return;
    for (auto& [name, tensor] : target.best) {
      if (name != kFrozen) tensor = matching(best, name, tensor).clone();
    }
  } catch (const InputError& error) {
    throw InputError(messages::notACheckpoint, file, error.message());
  }
}

}  // namespace attune
