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
  std::string groupColumn;                      // rows with the same value in it stay in one part
  bool strictColumns = true;                    // see Conventions. It is never stored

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

  // Every path that is not empty, always in the same order.
  std::vector<std::filesystem::path*> paths() {
    std::vector<std::filesystem::path*> all;
    all.reserve(train.size());
    for (auto& path : train) all.push_back(&path);
    all.insert(all.end(), {&valid, &test, &unlabelled, &vectors, &dictionary, &pretrained});
    std::erase_if(all, [](const auto* path) { return path->empty(); });
    return all;
  }

  bool hasVectors() const { return !vectors.empty() || !pretrained.empty(); }
  bool operator==(const DataSpec&) const = default;
};

}  // namespace attune
