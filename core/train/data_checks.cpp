#include "core/train/data_checks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text/unicode.h"
#include "core/train/messages.h"

namespace attune {

void warnOfSizes(const TrainingData& data, bool hasNetwork, const RunObserver& observer) {
  constexpr std::size_t kFewValidationRows = 30;
  const auto& split = data.split;
  if (split.valid.size() < kFewValidationRows) {
    observer.warn(Message(messages::fewValidationRows, split.valid.size()));
  }
  const auto batchSize = data.settings.integer("batch_size");
  if (hasNetwork && std::ssize(split.train.texts) < batchSize) {
    observer.warn(Message(messages::batchLargerThanData, split.train.size(), batchSize));
  }
  const bool learnsFromUnlabelled = data.settings.text("perturbation") == "virtual" ||
                                    data.settings.flag("skip_gram") ||
                                    modelEntry(data.settings).info.learnsFromUnlabelled;
  if (!split.unlabelled.empty() && !(hasNetwork && learnsFromUnlabelled) &&
      !data.settings.flag("rest_unlabelled")) {
    observer.warn(Message(messages::unlabelledUnused, split.unlabelled.size()));
  }
}

// As when every text is a link, and so the one token <url>.
void checkTextsDiffer(const Corpus& corpus) {
  const auto& texts = corpus.texts();
  for (const auto row : {std::size_t{0}, texts.size() / 2, texts.size() - 1}) {
    if (10 * std::ranges::count(texts, texts[row]) <= 9 * std::ssize(texts)) continue;
    const auto tokens = fmt::format("{}", fmt::join(corpus.tokensOf(row), " "));
    throw InputError(messages::textsReadAlike, excerpt(tokens));
  }
}

void checkPretrained(const DataSpec& files, const Settings& given) {
  checkTakesEncoder(given);
  if (usesEncoder(given) && files.hasVectors()) {
    throw InputError(messages::encoderAndVectors,
                     files.vectors.empty() ? files.pretrained : files.vectors);
  }
  if (files.pretrained.empty()) return;
  if (!files.vectors.empty()) throw InputError(messages::pretrainedAndVectors, files.vectors);
  if (!modelEntry(given).hasNetwork()) {
    throw InputError(messages::pretrainedDoesNotFit, given.text("model"));
  }
}

}  // namespace attune
