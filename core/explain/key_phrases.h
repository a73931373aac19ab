#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/predict/predictor.h"

namespace attune {

// A text, and the part of it that someone marked as the reason for its label.
struct MarkedText {
  std::string label;
  std::string text;
  std::string phrase;
};

// Any table with the columns label, text and key_phrase. Throws InputError.
std::vector<MarkedText> readKeyPhrases(const std::filesystem::path& file,
                                       const ReadOptions& options = {},
                                       const Progress& progress = {});

// For each token, whether it lies in the phrase, even partly. Both were split by one tokenizer.
std::vector<bool> markTokens(std::span<const std::string> tokens,
                             std::span<const std::string> phrase);

struct AgreementOptions {
  std::size_t sample = 2000;  // rows, drawn at random
  std::uint64_t seed = 1;
  int threads = 0;
};

// How well one heatmap row finds the marked tokens.
struct RowAgreement {
  std::string name;
  double hitRate = 0;           // the share of texts whose highest token is marked
  double margin = 0;            // half of its 95% interval
  double timesChance = 0;       // hitRate / Agreement::chance
  double averagePrecision = 0;  // of the whole ranking, averaged over texts
  double hitRateWhenRight = 0;  // among the texts that the model gives their label
};

struct Agreement {
  std::size_t texts = 0;    // that were judged
  std::size_t leaked = 0;   // left out: the model was trained on them
  std::size_t skipped = 0;  // left out: no token that was read is marked, or all are
  std::size_t right = 0;    // of those judged, the texts that the model gives their label
  double chance = 0;        // the hit rate of a random token
  double chanceWhenRight = 0;
  double chanceAveragePrecision = 0;
  std::vector<RowAgreement> rows;  // attention rows, then attributions to the predicted class
};

// Throws InputError when no text is left to judge.
Agreement measureAgreement(const Predictor& model, std::span<const MarkedText> marked,
                           const AgreementOptions& options = {}, const Progress& progress = {});

}  // namespace attune
