#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/study/process.h"
#include "tests/support/files.h"

namespace attune::test {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

// attune-cli with these arguments.
Words attuneCli(const Words& arguments);

// Runs attune-cli, and fails the test unless it exits with that status.
ProcessOutput callCli(const Words& arguments, int status = 0);

// Runs a line of sh in which $0 is attune-cli, and $1 and so on are the arguments.
ProcessOutput callThroughShell(const std::string& line, const Words& arguments);

// One of the small awkward inputs in tests/cli/cases.
std::filesystem::path caseFile(std::string_view name);

// Lines of a config file for a model that trains in a moment.
inline constexpr std::string_view tinyModel =
    "embedding_dim = 8\nhidden_dim = 4\ntopics = 2\ntopic_hidden_dim = 4\nbatch_size = 8\n"
    "threads = 1\ndevice = \"cpu\"\n";

// False when the condition has not come true in five minutes.
bool eventually(const std::function<bool()>& condition);

// A checksum for each array of a model or a checkpoint, except its clock and other bookkeeping.
std::map<std::string, std::string> arraysIn(const std::filesystem::path& file);

// The rows of a CSV file that has no quoted field, by their columns' names.
std::vector<std::map<std::string, std::string>> rowsOfCsv(const std::filesystem::path& file);

// A folder with reviews, and with the config of a tiny model.
class CommandLine : public testing::Test {
 protected:
  Words train(const std::filesystem::path& out) const {
    return {"train", "--train", reviews, "--config", config, "--out", out};
  }

  static Words trainLinear(const std::filesystem::path& file, const std::filesystem::path& out) {
    return {"train", "--train", file, "--model", "linear", "--out", out};
  }

  TempFolder folder;
  std::filesystem::path reviews = folder.write("data/reviews.tsv", keywordReviews(200));
  std::filesystem::path config = folder.write("tiny.toml", std::string(tinyModel) + "epochs = 2\n");
  std::filesystem::path run = folder / "run";
};

}  // namespace attune::test
