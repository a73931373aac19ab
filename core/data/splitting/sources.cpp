#include "core/data/splitting/sources.h"

#include <algorithm>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/splitting/groups.h"

namespace attune {
namespace {

Source readSource(std::span<const std::filesystem::path> files, const ReadOptions& options,
                  Equivalence equivalence, const Progress& progress,
                  const std::optional<ReadOptions>& trained) {
  Source source{readDataset(files, options, partOf(progress, 0, 0.7), trained)};
  source.fingerprints = fingerprints(source.data.rows.texts, equivalence, partOf(progress, 0.7, 1));
  return source;
}

}  // namespace

Sources readSources(const DataSpec& data, const Progress& progress,
                    const std::optional<ReadOptions>& asBefore) {
  // The training files take twice the time of each of the others, for want of a better guess.
  double total = 2;
  for (const auto* file : {&data.valid, &data.test, &data.unlabelled})
    total += file->empty() ? 0 : 1;
  double done = 0;
  const auto step = [&](double weight) {
    done += weight;
    return partOf(progress, (done - weight) / total, done / total);
  };
  Sources sources{readSource(data.train, data.options, Equivalence::Loose, step(2), asBefore)};
  const Progress cancelOnly{.stop = progress.stop};
  auto& train = sources.train;
  sources.equivalence = chooseEquivalence(train.data.rows, train.fingerprints, cancelOnly);
  if (sources.equivalence != Equivalence::Loose) {
    train.fingerprints = fingerprints(train.data.rows.texts, sources.equivalence, cancelOnly);
  }
  const auto trained = optionsAsRead(sources.train.data, data.options);
  if (!data.valid.empty()) {
    sources.valid =
        readSource({&data.valid, 1}, data.options, sources.equivalence, step(1), trained);
  }
  if (!data.test.empty()) {
    sources.test = readSource({&data.test, 1}, data.options, sources.equivalence, step(1), trained);
  }
  if (!data.unlabelled.empty()) {
    sources.unlabelled = readUnlabelled(data.unlabelled, trained, sources.warnings, step(1));
  }
  for (const auto& rename : data.options.classMap) {
    const auto has = [key = labelKey(rename.first)](const Source& source) {
      return std::ranges::any_of(source.data.labels,
                                 [&](auto& count) { return labelKey(count.label) == key; });
    };
    if (!has(sources.train) && !(sources.valid && has(*sources.valid)) &&
        !(sources.test && has(*sources.test))) {
      sources.warnings.emplace_back(messages::mappedLabelMissing, rename.first);
    }
  }
  return sources;
}

}  // namespace attune
