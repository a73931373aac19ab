#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/data/target.h"

namespace attune {

inline constexpr const char* kNoColumn = "none";  // as the label column: the file has no labels

inline constexpr double kUsualCutoff = 0.5;

// How to read a file. What is left empty is worked out from the file.
struct ReadOptions {
  std::string format;
  std::string encoding;
  std::string sheet;
  std::vector<std::string> textColumns;  // names, or numbers from 1
  std::string labelColumn;
  std::optional<bool> header;
  std::map<std::string, std::string>
      classMap;             // label, or range LOW..HIGH, to new name; "" drops it
  std::string groupColumn;  // rows with the same value in it stay in one part

  std::string target;                    // kSingle or kMultiple
  std::string labelSeparator;            // between the labels in one cell
  std::vector<std::string> flagColumns;  // several with ticks or names, in place of labelColumn
  std::vector<std::string> knownLabels;  // of the training rows: never split, and never stored
  std::string separator;                 // between the cells of a row
  std::optional<double> labelCutoff;     // the least share that counts as a tick
  bool blankIsNone = false;              // a blank label says that none applies

  bool operator==(const ReadOptions&) const = default;

  // Only what says how the file's bytes become cells.
  ReadOptions withoutColumns() const {
    return {.format = format,
            .encoding = encoding,
            .sheet = sheet,
            .header = header,
            .separator = separator};
  }
};

// The files that a run learns from. An empty path means none.
struct DataSpec {
  std::vector<std::filesystem::path> train;
  std::filesystem::path valid;
  std::filesystem::path test;
  std::filesystem::path unlabelled;
  std::filesystem::path vectors;
  std::filesystem::path dictionary;
  std::filesystem::path pretrained;  // the model file of a language model
  ReadOptions options;
  std::filesystem::path stopWords;

  std::vector<std::filesystem::path*> paths();  // those that are not empty, in a fixed order

  bool hasVectors() const { return !vectors.empty() || !pretrained.empty(); }
  bool operator==(const DataSpec&) const = default;
};

// The files beside the training files. `key` is the name in a TOML file, and after "--" the flag.
struct DataFile {
  const char* key;
  std::filesystem::path DataSpec::* path;
};
inline constexpr std::array<DataFile, 7> kDataFiles{{{"valid", &DataSpec::valid},
                                                     {"test", &DataSpec::test},
                                                     {"unlabelled", &DataSpec::unlabelled},
                                                     {"vectors", &DataSpec::vectors},
                                                     {"dictionary", &DataSpec::dictionary},
                                                     {"pretrained", &DataSpec::pretrained},
                                                     {"stopwords", &DataSpec::stopWords}}};

inline std::vector<std::filesystem::path*> DataSpec::paths() {
  std::vector<std::filesystem::path*> all;
  all.reserve(train.size() + kDataFiles.size());
  for (auto& path : train) all.push_back(&path);
  for (const auto& file : kDataFiles) all.push_back(&(this->*file.path));
  std::erase_if(all, [](const auto* path) { return path->empty(); });
  return all;
}

}  // namespace attune
