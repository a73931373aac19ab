#include "core/data/report.h"

#include <algorithm>
#include <future>
#include <thread>
#include <unordered_map>

#include "core/data/messages.h"
#include "core/data/tokenizer_choice.h"
#include "core/text/unicode.h"
#include "core/text/word_vectors.h"

namespace attune {
namespace {

constexpr std::size_t kMissingShown = 10;
constexpr std::size_t kMostThreads = 4;

double ratio(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

struct Tally {
  std::unordered_map<std::string, std::size_t> counts;  // of each token
  std::map<std::size_t, std::size_t> lengths;           // texts of each length
};

Tally tally(std::span<const std::string> texts, const Tokenizer& tokenizer,
            const Progress& progress) {
  Tally result;
  result.counts.max_load_factor(0.25);  // short chains: there is a look-up for every token
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (i % 64 == 0) progress.update(ratio(i, texts.size()));
    auto tokens = tokenizer.tokenize(texts[i]);
    ++result.lengths[tokens.size()];
    for (auto& token : tokens) ++result.counts[std::move(token)];
  }
  return result;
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

std::vector<LabelPair> pairsOf(const Examples& rows, std::span<const std::size_t> sizes) {
  std::map<std::pair<int, int>, std::size_t> counts;
  for (const auto& set : rows.sets) {
    for (std::size_t i = 0; i < set.size(); ++i) {
      for (auto j = i + 1; j < set.size(); ++j) ++counts[{set[i], set[j]}];
    }
  }
  std::vector<LabelPair> pairs;
  for (const auto& [labels, count] : counts) {
    const auto [first, second] = labels;
    pairs.push_back(
        {first, second, count, ratio(count * rows.size(), sizes[first] * sizes[second])});
  }
  std::ranges::stable_sort(pairs, std::greater(), &LabelPair::rows);
  return pairs;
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
    : sources_(std::move(sources)),
      classSizes_(training().rows.countLabels(training().classes.size())),
      labelPairs_(pairsOf(training().rows, classSizes_)) {
  const auto& train = sources_->train;
  repeats_ = findRepeats(train.fingerprints, training().rows.kinds());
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
    split_ = {split.train.size(),      split.valid.size(),   split.test.size(),
              split.unlabelled.size(), split.trainedClasses, split.skewed};
    notes_ = std::move(split.warnings);
  } catch (const InputError& error) {
    obstacle_ = error.message();
    notes_ = training().warnings;
  }
  // Each skipped row is a finding of its own.
  std::erase_if(notes_, [](const Message& note) { return note.is(messages::rowsSkipped); });
}

std::size_t DataReport::rowsWithoutLabel() const {
  return std::ranges::count(training().rows.sets, LabelSet());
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
    return {kind, data->rows.files[row->origin.file].file, row->origin.line, row->reason};
  }
  const auto& repeats = kind == FindingKind::Conflict ? repeats_.conflicts : repeats_.duplicates;
  const auto [data, repeat] =
      kind == FindingKind::Overlap ? overlap_.at(index) : std::pair(&training(), repeats.at(index));
  const auto here = data->rows.origins[repeat.row];
  const auto earlier = training().rows.origins[repeat.earlier];
  const auto earlierFile = training().rows.files[earlier.file].file.filename();
  const auto text = excerpt(data->rows.texts[repeat.row], 60);
  const auto classOf = [&](std::size_t row) {
    return joinedName(training().rows.labelsOf(row), training().classes);
  };
  return {kind, data->rows.files[here.file].file, here.line,
          kind == FindingKind::Conflict
              ? Message(messages::otherLabelThan, classOf(repeat.row), classOf(repeat.earlier),
                        earlierFile, earlier.line, text)
              : Message(messages::sameTextAs, earlierFile, earlier.line, text),
          earlier};
}

std::size_t TokenReport::lengthAt(double share) const {
  std::size_t seen = 0;
  for (const auto& [length, count] : textsByLength) {
    seen += count;
    if (ratio(seen, texts) >= share) return length;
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
  const auto slices = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, kMostThreads);
  const auto slice = [&](std::size_t i) {
    const auto first = texts.size() * i / slices;
    return texts.subspan(first, texts.size() * (i + 1) / slices - first);
  };
  std::vector<std::future<Tally>> others;
  for (std::size_t i = 1; i < slices; ++i) {
    others.push_back(std::async(std::launch::async, tally, slice(i), report.tokenizer,
                                Progress{.stop = progress.stop}));
  }
  auto [counts, lengths] =
      tally(slice(0), report.tokenizer, partOf(progress, vectorShare, 1 - vectorShare));
  for (auto& other : others) {
    const auto part = other.get();
    for (const auto& [token, count] : part.counts) counts[token] += count;
    for (const auto& [length, count] : part.lengths) lengths[length] += count;
  }
  for (const auto& [length, count] : lengths) report.tokens += length * count;
  report.textsByLength = std::move(lengths);
  report.texts = texts.size();
  report.vocabulary = counts.size();
  if (!data.vectors.empty()) {
    report.vectors = measureCoverage(data.vectors, report, std::move(counts),
                                     partOf(progress, 1 - vectorShare, 1));
  }
  return report;
}

}  // namespace attune
