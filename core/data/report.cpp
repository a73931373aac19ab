#include "core/data/report.h"

#include <algorithm>
#include <unordered_map>

#include "core/data/messages.h"
#include "core/data/tokenizer_choice.h"
#include "core/text/unicode.h"
#include "core/text/word_vectors.h"

namespace attune {
namespace {

constexpr std::size_t kMissingShown = 10;

double ratio(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

VectorCoverage measureCoverage(const std::filesystem::path& file, const TokenReport& report,
                               std::unordered_map<std::string, std::size_t> missing,
                               const Progress& progress) {
  const auto isUsed = [&](const std::string& word) { return missing.contains(word); };
  auto vectors = readWordVectors(file, report.tokenizer, isUsed, 0, progress);
  std::size_t covered = 0;
  for (const auto& word : vectors.words) covered += missing.extract(word).mapped();
  VectorCoverage coverage{.rows = vectors.rowsInFile,
                          .width = vectors.width,
                          .words = ratio(vectors.words.size(), report.vocabulary),
                          .tokens = ratio(covered, report.tokens),
                          .warnings = std::move(vectors.warnings)};
  std::vector<std::pair<std::string, std::size_t>> commonest(
      std::min(missing.size(), kMissingShown));
  std::partial_sort_copy(missing.begin(), missing.end(), commonest.begin(), commonest.end(),
                         [](const auto& left, const auto& right) {
                           return std::tie(right.second, left.first) <
                                  std::tie(left.second, right.first);
                         });
  for (auto& entry : commonest) coverage.commonestMissing.push_back(std::move(entry.first));
  return coverage;
}

}  // namespace

Phrase titleOf(FindingKind kind) {
  constexpr Phrase kTitles[] = {messages::findingNote, messages::findingSkipped,
                                messages::findingConflict, messages::findingOverlap,
                                messages::findingDuplicate};
  return kTitles[static_cast<int>(kind)];
}

DataReport::DataReport(std::shared_ptr<const Sources> sources, const Settings& settings,
                       const Progress& progress)
    : sources_(std::move(sources)), classSizes_(training().classes.size()) {
  const auto& train = sources_->train;
  for (const int label : training().rows.labels) ++classSizes_[label];
  repeats_ = findRepeats(train.fingerprints, training().rows.labels);
  for (const auto& row : training().skipped) skipped_.emplace_back(&training(), &row);
  for (const auto* other : {&sources_->valid, &sources_->test}) {
    progress.update(0.2);
    if (!*other) continue;
    const auto* data = &(*other)->data;
    for (const auto& row : data->skipped) skipped_.emplace_back(data, &row);
    for (const auto& repeat : findOverlap((*other)->fingerprints, train.fingerprints)) {
      overlap_.emplace_back(data, repeat);
    }
  }
  try {
    auto split = splitSources(*sources_, settings, partOf(progress, 0.3, 1));
    split_ = {split.train.size(), split.valid.size(), split.test.size(), split.unlabelled.size(),
              split.trainedClasses};
    notes_ = std::move(split.warnings);
  } catch (const InputError& error) {
    obstacle_ = error.message();
    notes_ = training().warnings;
  }
  // Each skipped row is a finding of its own.
  std::erase_if(notes_, [](const Message& note) { return note.is(messages::rowsSkipped); });
}

std::size_t DataReport::count(FindingKind kind) const {
  const std::size_t counts[] = {notes_.size(), skipped_.size(), repeats_.conflicts.size(),
                                overlap_.size(), repeats_.duplicates.size()};
  return counts[static_cast<int>(kind)];
}

Finding DataReport::finding(FindingKind kind, std::size_t index) const {
  if (kind == FindingKind::Note) return {.detail = notes_.at(index)};
  if (kind == FindingKind::Skipped) {
    const auto& [data, row] = skipped_.at(index);
    return {kind, data->files[row->origin.file].file, row->origin.line, row->reason};
  }
  const auto& repeats = kind == FindingKind::Conflict ? repeats_.conflicts : repeats_.duplicates;
  const auto [data, repeat] =
      kind == FindingKind::Overlap ? overlap_.at(index) : std::pair(&training(), repeats.at(index));
  const auto here = data->origins[repeat.row];
  const auto earlier = training().origins[repeat.earlier];
  const auto earlierFile = training().files[earlier.file].file.filename();
  const auto text = excerpt(data->rows.texts[repeat.row], 60);
  const auto classOf = [&](std::size_t row) {
    return training().classes[training().rows.labels[row]];
  };
  return {kind, data->files[here.file].file, here.line,
          kind == FindingKind::Conflict
              ? Message(messages::otherLabelThan, classOf(repeat.row), classOf(repeat.earlier),
                        earlierFile, earlier.line, text)
              : Message(messages::sameTextAs, earlierFile, earlier.line, text),
          earlier};
}

std::size_t TokenReport::lengthAt(double share) const {
  std::size_t seen = 0;
  for (const auto& [length, count] : textsByLength) {
    if (ratio(seen += count, texts) >= share) return length;
  }
  return 0;
}

double TokenReport::shareCutOff(std::size_t maxTokens) const {
  std::size_t longer = 0;
  for (const auto& [length, count] : textsByLength) longer += length > maxTokens ? count : 0;
  return ratio(longer, texts);
}

TokenReport reportTokens(std::span<const std::string> texts, const DataSpec& data,
                         const Settings& settings, const Progress& progress) {
  const double vectorShare = data.vectors.empty() ? 0 : 0.35;
  TokenReport report{chooseTokenizer(data, settings, texts, partOf(progress, 0, vectorShare))};
  const auto tokenizing = partOf(progress, vectorShare, 1 - vectorShare);
  std::unordered_map<std::string, std::size_t> counts;
  for (const auto& text : texts) {
    if (report.texts++ % 64 == 0) tokenizing.update(ratio(report.texts, texts.size()));
    auto tokens = report.tokenizer.tokenize(text);
    ++report.textsByLength[tokens.size()];
    report.tokens += tokens.size();
    for (auto& token : tokens) ++counts[std::move(token)];
  }
  report.vocabulary = counts.size();
  if (!data.vectors.empty()) {
    report.vectors = measureCoverage(data.vectors, report, std::move(counts),
                                     partOf(progress, 1 - vectorShare, 1));
  }
  return report;
}

}  // namespace attune
