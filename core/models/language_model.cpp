#include "core/models/language_model.h"

#include <cmath>

#include "core/models/messages.h"
#include "core/models/network.h"
#include "core/nn/lstm.h"
#include "core/nn/sampled_softmax.h"

namespace attune {
namespace {

// The forward state predicts the next word and the backward state the previous one, through one
// output layer. The classes are read off the mean state by a probe, which shows what the states
// are worth and moves nothing but itself.
class LanguageModel : public Network {
 public:
  explicit LanguageModel(const NetworkConfig& config)
      : width_(config.settings.integer("hidden_dim")),
        words_(std::min(config.words - 1, config.settings.integer("predicted_words"))),
        candidates_(config.settings.integer("candidates")),
        lstm_(config.parameters, kWordLstm, config.settings.integer("embedding_dim"), width_, 2),
        next_(config.parameters, "words", width_, words_),
        probe_(config.parameters, "output", 2 * width_, config.classes),
        dropout_(config.settings.real("dropout")) {
    // Zipf's law is a good first guess, which Adam would take thousands of steps to reach.
    if (next_.bias.requires_grad()) next_.bias.detach().copy_(zipfShares(words_).log());
  }

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    const auto& packing = pass.packing;
    const auto states = lstm_(embedded, packing, pass.repeats);
    const auto shares = packing.lengthsLike(states).reciprocal().index_select(0, packing.owners());
    const auto sentence = ops::weightedSum(pass.noise ? states.detach() : states, shares, packing);
    return {.logits = probe_(sentence),
            .sentence = sentence,
            .states = pass.dropout(states, dropout_, "states")};
  }

  std::optional<WordLoss> wordLoss(const Reading& reading, const Batch& batch,
                                   const std::optional<Random>& noise) const override {
    const auto& packing = batch.packing;
    std::vector<std::int64_t> rows;  // of the states as [2N, H]
    std::vector<std::int64_t> targets;
    const auto predict = [&](std::int64_t from, std::int64_t direction, std::int64_t token) {
      const auto word = batch.tokens[token].word;
      if (word == kUnknownWord || word > words_) return;
      rows.push_back(2 * from + direction);
      targets.push_back(word - 1);
    };
    for (std::int64_t position = 1; position < packing.longest(); ++position) {
      for (std::int64_t text = 0; text < packing.active[position]; ++text) {
        predict(packing.row(text, position - 1), 0, packing.row(text, position));
        predict(packing.row(text, position), 1, packing.row(text, position - 1));
      }
    }
    if (rows.empty()) return std::nullopt;
    const auto states = reading.states.view({-1, width_})
                            .index_select(0, at::tensor(rows).to(reading.states.device()));
    return WordLoss{
        noise ? sampledSoftmaxLoss(states, next_, targets, candidates_, noise->keyed("candidates"))
              : fullSoftmaxLoss(states, next_, targets),
        std::ssize(targets)};
  }

 private:
  std::int64_t width_;
  std::int64_t words_;  // that it predicts: the commonest, without the unknown word
  std::int64_t candidates_;
  Lstm lstm_;
  Dense next_;
  Dense probe_;
  double dropout_;
};

}  // namespace

ModelEntry languageModelEntry() {
  return {{.id = kLanguageModel,
           .title = phrase("Models", "Language model (pretraining)"),
           .description = phrase("Models",
                                 "Learns to predict words from the training and unlabelled texts, "
                                 "for a later run of a BiLSTM to start from."),
           .settings = {"hidden_dim", "predicted_words", "candidates"},
           .losses = {{kPerplexity, messages::perplexity, kClassifierRate},
                      {"clean", messages::probeLoss, ""}},
           .defaults = {{"perturbation", "none"},
                        {"blend", false},
                        {"bigrams", 0},
                        {"clip_norm", 0},
                        {"patience", 1},
                        {"batch_size", 32},
                        {"lr.classifier", 0.005},
                        {"dropout", 0.1},
                        {"embedding_dropout", 0.2}},
           .pretrains = true},
          makeNetwork<LanguageModel>};
}

}  // namespace attune
