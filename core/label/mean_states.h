#pragma once

#include <memory>
#include <mutex>

#include "core/io/progress.h"
#include "core/settings/settings.h"
#include "core/text/tokenizer.h"

namespace attune {

class EncoderStates;

// Texts as the model `probe` reads them: the means of three layers of a frozen encoder. They go
// into the cache of states, and the encoder is loaded only for a text that is not there. Safe to
// share among threads.
class MeanStates {
 public:
  MeanStates(const std::string& encoder, Tokenizer tokenizer, const Progress& progress);

  const Settings& settings() const { return settings_; }
  std::size_t width() const { return width_; }
  std::vector<float> of(std::span<const std::string> texts,
                        const Progress& progress = {}) const;  // [texts, width]

  std::shared_ptr<const EncoderStates> encoder(const Progress& progress = {}) const;
  void wake(const Progress& progress) const;  // so that the next new text need not wait

 private:
  std::vector<float> compute(std::span<const std::string> texts, const Progress& progress) const;

  Settings settings_;
  Tokenizer tokenizer_;
  std::string identity_;
  std::size_t width_ = 0;
  mutable std::mutex loading_;
  mutable std::shared_ptr<const EncoderStates> encoder_;
};

}  // namespace attune
