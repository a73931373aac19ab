#include "core/models/registry.h"

#include <cmath>

#include "core/io/error.h"
#include "core/models/encoders.h"
#include "core/models/messages.h"
#include "core/nn/sampled_softmax.h"

namespace attune {
namespace {

// The forward state predicts the next word and the backward state the previous one, through one
// output layer. The classes are read off the mean state by a probe, which shows what the states
// are worth and moves nothing but itself.
class NextWordHead : public Head {
 public:
  NextWordHead(const NetworkConfig& config, std::int64_t stateWidth)
      : width_(stateWidth / 2),
        words_(std::min(config.words - 1, config.settings.integer("predicted_words"))),
        candidates_(config.settings.integer("candidates")),
        next_(config.parameters, "words", width_, words_),
        probe_(config.parameters, "output", 2 * width_, config.classes),
        dropout_(config.settings.real("dropout")) {
    // Zipf's law is a good first guess, which Adam would take thousands of steps to reach.
    if (next_.bias.requires_grad()) next_.bias.detach().copy_(zipfShares(words_).log());
  }

  Output forward(const Tensor& /*vectors*/, const Tensor& states, const Pass& pass) const override {
    const auto sentence = ops::meanOverTokens(pass.noise ? states.detach() : states, pass.packing);
    return {.logits = probe_(sentence),
            .sentence = sentence,
            .states = pass.dropout(states, dropout_, "states")};
  }

  std::optional<WordLoss> wordLoss(const Output& output, const Batch& batch,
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
    const auto states = output.states.view({-1, width_})
                            .index_select(0, at::tensor(rows).to(output.states.device()));
    return WordLoss{
        noise ? sampledSoftmaxLoss(states, next_, targets, candidates_, noise->keyed("candidates"))
              : fullSoftmaxLoss(states, next_, targets),
        std::ssize(targets)};
  }

 private:
  std::int64_t width_;
  std::int64_t words_;  // that it predicts: the commonest, without the unknown word
  std::int64_t candidates_;
  Dense next_;
  Dense probe_;
  double dropout_;
};

// Its head's probe still predicts the labels. It takes no perturbation, and no bigrams, whose
// vectors would tell it the word to predict.
template <typename LabelObjective>
class NextWordObjective : public LabelObjective {
 public:
  void describe(ModelInfo& info) const override {
    info.losses = {{kPerplexity, messages::perplexity, kClassifierRate},
                   {"clean", messages::probeLoss, ""}};
    info.accuracyTitle = phrase("Models", "Probe's accuracy");
    info.learnsFromUnlabelled = info.yieldsEncoder = true;
  }

  void checkValidation(std::span<const EncodedText> texts) const override {
    const auto hasWordToPredict = [](const EncodedText& text) {
      return text.size() > 1 &&
             std::ranges::any_of(text, [](TokenRows token) { return token.word != kUnknownWord; });
    };
    if (std::ranges::none_of(texts, hasWordToPredict)) throw InputError(messages::nothingToPredict);
  }

  void measure(const Network& network, std::span<const Batch> batches,
               Objective::Values& values) const override {
    double nll = 0;
    double words = 0;
    for (const auto& batch : batches) {
      const auto embedded = network.encoder->embed(batch);
      if (const auto loss =
              network.head->wordLoss(network.forward(embedded, {batch.packing}), batch, {})) {
        nll += loss->mean.item<double>() * loss->words;
        words += loss->words;
      }
    }
    if (words > 0) values[kPerplexity] = std::exp(nll / words);
  }

  std::pair<double, double> rank(const Objective::Values& values,
                                 const Settings& settings) const override {
    const auto found = values.find(kPerplexity);
    return found != values.end() ? std::pair(-found->second, found->second)
                                 : Objective::rank(values, settings);
  }
};

}  // namespace

ModelEntry languageModelEntry() {
  static const NextWordObjective<Objective> objective;
  static const NextWordObjective<MultiLabelObjective> multiLabel;
  return {{.id = kLanguageModel,
           .title = phrase("Models", "Language model (pretraining)"),
           .description = phrase("Models",
                                 "Learns to predict words from the training and unlabelled texts, "
                                 "for a later run of a BiLSTM to start from."),
           .settings = {"hidden_dim", "predicted_words", "candidates"},
           .defaults = {{"perturbation", "none"},
                        {"blend", false},
                        {"bigrams", 0},
                        {"clip_norm", 0},
                        {"patience", 1},
                        {"batch_size", 32},
                        {"lr.classifier", 0.005},
                        {"dropout", 0.1},
                        {"embedding_dropout", 0.2}}},
          makeNetwork<biLstmEncoder, NextWordHead>,
          &objective,
          &multiLabel};
}

}  // namespace attune
