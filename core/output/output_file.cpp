#include "core/output/output_file.h"

#include <algorithm>

#include "core/io/error.h"
#include "core/io/input_claim.h"
#include "core/output/messages.h"
#include "core/store/run_files.h"
#include "core/text/unicode.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

bool namesAFormat(std::string_view ending) {
  constexpr std::string_view kEndings[] = {".csv",  ".tsv",   ".xlsx",    ".xls", ".ods",
                                           ".json", ".jsonl", ".parquet", ".npy", ".html",
                                           ".md",   ".tex",   ".docx",    ".pdf", ".png",
                                           ".svg",  ".toml",  ".gz",      ".zip", ".safetensors"};
  return std::ranges::count(kEndings, ending) > 0;
}

fs::path checked(const fs::path& file, std::string_view ending) {
  checkOutput(file, ending);
  return file;
}

}  // namespace

std::string endingOf(const fs::path& file) {
  return comparisonKey(file.extension().string());
}

void checkOutput(const fs::path& file, std::string_view ending) {
  std::error_code ignored;
  if (runfiles::isOwnFile(fs::weakly_canonical(fs::absolute(file, ignored), ignored))) {
    throw InputError(messages::outputIsRunFile, file);
  }
  if (isClaimed(file)) throw InputError(messages::outputIsInput, file);
  if (!ending.empty() && endingOf(file) != ending && namesAFormat(endingOf(file))) {
    throw InputError(messages::outputEndingMisleads, file, ending);
  }
}

OutputFile::OutputFile(const fs::path& file, std::string_view ending)
    : AtomicFile(checked(file, ending)) {}

void writeOutput(const fs::path& file, std::string_view bytes, std::string_view ending) {
  writeFileAtomically(checked(file, ending), bytes);
}

}  // namespace attune
