#include "core/models/registry.h"

#include <cmath>

#include "core/io/error.h"
#include "core/models/avb_topics.h"
#include "core/models/encoders.h"
#include "core/models/messages.h"
#include "core/models/pretrained_encoder.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

// σ(w · tanh(W·[token; z])), with no biases. The part for z is computed once for each text.
class SigmoidAttention {
 public:
  SigmoidAttention(const NetworkConfig& config, const std::string& name, std::int64_t tokenWidth,
                   bool readsTopics)
      : width_(config.settings.integer("hidden_dim")),
        fromToken_(config.parameters, name + ".token", tokenWidth, width_, kClassifierRate,
                   Dense::Bias::Without),
        score_(config.parameters.declare(name + ".score", {width_}, 1 / std::sqrt(width_),
                                         kClassifierRate)) {
    if (readsTopics && config.settings.flag("use_z")) {
      const auto topics = config.settings.integer("topics");
      fromTopics_ = config.parameters.declare(name + ".topics", {width_, topics},
                                              1 / std::sqrt(tokenWidth + topics), kClassifierRate);
    }
  }

  // [N, token width] to [N]
  Tensor operator()(const Tensor& tokens, const Pass& pass) const {
    const auto textPart = fromTopics_.defined() ? ops::linear(pass.context, fromTopics_) : Tensor();
    return ops::tanhScores(fromToken_(tokens), textPart, score_, pass.packing).sigmoid();
  }

 private:
  std::int64_t width_;
  Dense fromToken_;
  Tensor score_;
  Tensor fromTopics_;
};

// [N]: 0 for punctuation that ends a clause, and 1 for any other token. A pretrained encoder sums
// the text up in those marks, so an attention that may rest there tells nothing about the words.
Tensor wordMask(const Batch& batch, at::Device device) {
  std::vector<float> mask(batch.packing.tokens());
  for (std::int64_t text = 0; text < batch.packing.texts(); ++text) {
    for (std::int64_t position = 0; const bool ends : batch.pieces[text]->endsClause)
      mask[batch.packing.row(text, position++)] = ends ? 0 : 1;
  }
  return tensorOf(mask).to(device);
}

// Yin and Zhang's model, which attends with the topics of a topic model.
// s = [Σ (α + β)·h; linear(Σ γ·v)], then the classes. An ablation leaves out its part of s.
class AvbcHead : public Head {
 public:
  AvbcHead(const NetworkConfig& config, std::int64_t stateWidth)
      : topics_(config),
        dropout_(config.settings.real("dropout")),
        scalesByLength_(config.settings.text("pooling") == "sqrt"),
        attendsToWords_(config.pretrained != nullptr &&
                        conventionsOf(config.settings).attendsToWords) {
    const auto& settings = config.settings;
    const auto embeddingWidth = settings.integer("embedding_dim");
    const auto partWidth = 2 * settings.integer("hidden_dim");
    if (settings.flag("use_alpha")) alpha_.emplace(config, "alpha", stateWidth, true);
    if (settings.flag("use_beta")) beta_.emplace(config, "beta", stateWidth, false);
    if (settings.flag("use_gamma")) {
      gamma_.emplace(config, "gamma", embeddingWidth, true);
      widen_.emplace(config.parameters, "gamma.output", embeddingWidth, partWidth);
    }
    if (!alpha_ && !beta_ && !gamma_) throw InputError(messages::noAttentionLeft);
    output_.emplace(config.parameters, "output",
                    (alpha_ || beta_ ? stateWidth : 0) + (gamma_ ? partWidth : 0), config.classes);
  }

  Output forward(const Tensor& vectors, const Tensor& states, const Pass& pass) const override {
    Output output;
    auto& rows = output.attention;
    std::vector<Tensor> parts;
    if (alpha_ || beta_) {
      if (alpha_) rows.emplace_back("α", (*alpha_)(states, pass));
      if (beta_) rows.emplace_back("β", (*beta_)(states, pass));
      if (attendsToWords_) {
        const auto mask = wordMask(*pass.batch, states.device());
        for (auto& row : rows) row.second = row.second * mask;
      }
      if (alpha_ && beta_) rows.emplace_back("α+β", rows[0].second + rows[1].second);
      parts.push_back(ops::weightedSum(states, rows.back().second, pass.packing));
    }
    if (gamma_) {
      rows.emplace_back("γ", (*gamma_)(vectors, pass));
      parts.push_back((*widen_)(ops::weightedSum(vectors, rows.back().second, pass.packing)));
    }
    output.sentence = at::cat(parts, 1);
    if (scalesByLength_) {  // or the logits would grow with the text
      output.sentence = output.sentence / pass.packing.lengthsLike(vectors).sqrt().unsqueeze(1);
    }
    output.logits = (*output_)(pass.dropout(output.sentence, dropout_, "sentence"));
    return output;
  }

  Tensor context(const Batch& batch, const std::optional<Random>& noise) const override {
    return topics_.infer(batch, noise);
  }

  Tensor wordsOfContext(const Tensor& context) const override { return topics_.generate(context); }

  std::vector<ContextLoss> contextLosses(const ContextStep& step) const override {
    return topics_.losses(step);
  }

  ContextAdvice advise(const ContextStep& step) const override { return topics_.advise(step); }

  void beginStep() override { topics_.advanceSpectralNorms(); }

 private:
  AvbTopics topics_;
  std::optional<SigmoidAttention> alpha_;
  std::optional<SigmoidAttention> beta_;
  std::optional<SigmoidAttention> gamma_;
  std::optional<Dense> widen_;
  std::optional<Dense> output_;
  double dropout_;
  bool scalesByLength_;
  bool attendsToWords_;
};

// γ alone reads no states.
std::unique_ptr<Encoder> avbcEncoder(const NetworkConfig& config) {
  const bool readsStates = config.settings.flag("use_alpha") || config.settings.flag("use_beta");
  return readsStates ? biLstmEncoder(config) : wordVectorEncoder(config);
}

}  // namespace

ModelEntry avbcEntry() {
  auto settings = AvbTopics::settingKeys();
  settings.insert(settings.end(), {"encoder", "keep_lstm", "hidden_dim", "pooling", "use_alpha",
                                   "use_beta", "use_gamma", "use_z"});
  return {{.id = "avbc",
           .title = phrase("Models", "AVBC"),
           .description = phrase("Models",
                                 "A BiLSTM with three attentions, two of them guided by a topic "
                                 "model that learns beside it (Yin and Zhang)."),
           .settings = std::move(settings),
           .losses = {{"reconstruction", messages::reconstructionLoss, "lr.generator"},
                      {"critic", messages::criticLoss, "lr.critic"}},
           .attentionRows = {"α", "β", "α+β", "γ"}},
          makeNetwork<pretrainedOr<avbcEncoder, LayerUse::Apart>, AvbcHead>};
}

}  // namespace attune
