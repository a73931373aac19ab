#pragma once

#include <map>
#include <memory>
#include <optional>

#include "core/data/splitting/sources.h"
#include "core/text/tokenizer.h"

namespace attune {

// What a run with some settings would make of the files.
struct SplitSizes {
  std::size_t train = 0;
  std::size_t valid = 0;
  std::size_t test = 0;
  std::size_t unlabelled = 0;
  std::size_t classes = 0;
  bool skewed = false;  // as Split::skewed
};

// Two labels that some texts have at once.
struct LabelPair {
  int first = 0;
  int second = 0;
  std::size_t rows = 0;
  double timesChance = 0;  // those rows, over as many as unrelated labels would share
};

enum class FindingKind { Note, Skipped, Conflict, Overlap, Duplicate };

struct Finding {
  FindingKind kind = FindingKind::Note;
  std::filesystem::path file;  // empty for a note, which names its own
  std::size_t line = 0;
  Message detail;
  Origin earlier;  // in the training files, for a row that repeats a text
};

Phrase titleOf(FindingKind kind);

// All that was read from a data set, and all that is odd about it.
class DataReport {
 public:
  DataReport(std::shared_ptr<const Sources> sources, const Settings& settings,
             const Progress& progress = {});

  const std::shared_ptr<const Sources>& sources() const { return sources_; }
  const Dataset& training() const { return sources_->train.data; }
  const std::vector<std::size_t>& classSizes() const { return classSizes_; }
  const std::vector<LabelPair>& labelPairs() const { return labelPairs_; }  // the commonest first
  std::size_t rowsWithoutLabel() const;                                     // where none applies

  // Exactly one of these two is there: a file with one class can be read, but not trained on.
  const std::optional<SplitSizes>& split() const { return split_; }
  const std::optional<Message>& obstacle() const { return obstacle_; }

  // Findings are made when they are asked for, since there may be a million.
  std::size_t count(FindingKind kind) const;
  Finding finding(FindingKind kind, std::size_t index) const;

 private:
  std::shared_ptr<const Sources> sources_;
  std::vector<std::size_t> classSizes_;
  std::vector<LabelPair> labelPairs_;
  std::optional<SplitSizes> split_;
  std::optional<Message> obstacle_;
  std::vector<Message> notes_;
  RepeatedRows repeats_;
  std::vector<std::pair<const Dataset*, const SkippedRow*>> skipped_;
  std::vector<std::pair<const Dataset*, Repeat>> overlap_;
};

struct VectorCoverage {
  std::size_t rows = 0;  // in the file
  std::size_t width = 0;
  double words = 0;   // the share of different tokens that have a vector
  double tokens = 0;  // the same, counting each as often as it occurs
  std::vector<std::string> commonestMissing;
  std::vector<Message> warnings;
};

struct TokenReport {
  Tokenizer tokenizer;
  std::map<std::size_t, std::size_t> textsByLength;
  std::size_t texts = 0;
  std::size_t tokens = 0;
  std::size_t vocabulary = 0;
  std::optional<VectorCoverage> vectors;

  std::size_t lengthAt(double share) const;  // 0.5 gives the median, and 1 the longest
  double shareCutOff(std::size_t maxTokens) const;
};

// Tokenizes the texts as a run with these files and settings would.
TokenReport reportTokens(std::span<const std::string> texts, const DataSpec& data,
                         const Settings& settings, const Progress& progress = {});

}  // namespace attune
