#include "core/output/output_file.h"

#include <algorithm>

#include "core/io/error.h"
#include "core/io/input_claim.h"
#include "core/io/run_file_names.h"
#include "core/output/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

// An ending that is not known here, as in "model.v2", promises nothing.
bool namesAFormat(const std::string& ending) {
  constexpr std::string_view kEndings =
      // models
      ".safetensors .onnx .ort .pt .pth .pt2 .pte .torchscript .ckpt .bin .ftz .gguf .ggml .h5 "
      ".hdf5 .keras .pb .tflite .mlmodel .mlpackage .engine .pdparams .pdmodel .msgpack .pkl "
      ".pickle .joblib .skops .pmml "
      // tables and arrays
      ".csv .tsv .xlsx .xlsm .xlsb .xls .ods .et .numbers .json .jsonl .ndjson .parquet .arrow "
      ".feather .npy .npz .mat .rds .rdata .sav .dta .arff .db .sqlite "
      // documents and pictures
      ".txt .html .htm .xml .md .tex .toml .yaml .yml .ipynb .doc .docx .odt .rtf .ppt .pptx .pdf "
      ".eps "
      ".svg .png .jpg .jpeg .gif .tif .tiff "
      // archives
      ".zip .gz .tgz .bz2 .xz .zst .tar .7z .rar ";
  return !ending.empty() && kEndings.find(ending + ' ') != std::string_view::npos;
}

bool isSynonym(std::string_view given, std::string_view ending) {
  return (given == ".htm" && ending == ".html") || (given == ".ndjson" && ending == ".jsonl") ||
         (given == ".txt" && ending != ".safetensors");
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
  const auto given = endingOf(file);
  if (ending.empty() || given == ending || isSynonym(given, ending)) return;
  if (namesAFormat(given)) throw InputError(messages::outputEndingMisleads, file, ending);
}

OutputFile::OutputFile(const fs::path& file, std::string_view ending)
    : AtomicFile(checked(file, ending)) {}

void writeOutput(const fs::path& file, std::string_view bytes, std::string_view ending) {
  writeFileAtomically(checked(file, ending), bytes);
}

}  // namespace attune
