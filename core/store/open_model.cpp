#include "core/store/open_model.h"

#include "core/predict/messages.h"
#include "core/predict/trained_model.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"

namespace attune {

std::shared_ptr<const Predictor> openModel(const std::filesystem::path& path,
                                           std::string_view device) {
  std::error_code ignored;
  const bool isFolder = std::filesystem::is_directory(path, ignored);
  if (isFolder && !std::filesystem::exists(modelFileOf(path), ignored))
    throw InputError(messages::runHasNoModel, path);
  const auto file = isFolder ? modelFileOf(path) : path;
  const auto real = std::filesystem::canonical(file, ignored);
  const auto folder = real.parent_path();
  const auto model = std::make_shared<TrainedModel>(
      readModelFile(file, device, real.empty() ? std::nullopt : sharedEncodersOf(folder)));
  const bool ofRun = real == modelFileOf(folder) && isRunFolder(folder);
  auto inputs = ofRun ? readRunEntry(folder).record.data : DataSpec();
  inputs.train.push_back(file);
  model->claim = claimOn(std::move(inputs));
  return std::make_shared<Predictor>(model, ofRun ? folder : std::filesystem::path());
}

}  // namespace attune
