#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace attune {

// How to read a file. What is left empty is worked out from the file.
struct ReadOptions {
  std::string format;
  std::string encoding;
  std::string sheet;
  std::vector<std::string> textColumns;  // names, or numbers from 1
  std::string labelColumn;
  std::optional<bool> header;
  std::map<std::string, std::string> classMap;  // label to new name; an empty name drops the class

  bool operator==(const ReadOptions&) const = default;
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

  bool hasVectors() const { return !vectors.empty() || !pretrained.empty(); }
  bool operator==(const DataSpec&) const = default;
};

}  // namespace attune
