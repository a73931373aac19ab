#include "core/models/avbc.h"

#include <cmath>

#include "core/io/error.h"
#include "core/models/avb_topics.h"
#include "core/models/messages.h"
#include "core/nn/lstm.h"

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

// s = [Σ (α + β)·h; linear(Σ γ·v)], then the classes. An ablation leaves out its part of s.
class Avbc : public Network {
 public:
  explicit Avbc(const NetworkConfig& config)
      : topics_(config),
        dropout_(config.settings.real("dropout")),
        scalesByLength_(config.settings.text("pooling") == "sqrt") {
    const auto& settings = config.settings;
    const auto embeddingWidth = settings.integer("embedding_dim");
    const auto stateWidth = 2 * settings.integer("hidden_dim");
    if (settings.flag("use_alpha")) alpha_.emplace(config, "alpha", stateWidth, true);
    if (settings.flag("use_beta")) beta_.emplace(config, "beta", stateWidth, false);
    if (alpha_ || beta_)
      lstm_.emplace(config.parameters, kWordLstm, embeddingWidth, stateWidth / 2, 2);
    if (settings.flag("use_gamma")) {
      gamma_.emplace(config, "gamma", embeddingWidth, true);
      widen_.emplace(config.parameters, "gamma.output", embeddingWidth, stateWidth);
    }
    if (!lstm_ && !gamma_) throw InputError(messages::noAttentionLeft);
    output_.emplace(config.parameters, "output", (lstm_ && gamma_ ? 2 : 1) * stateWidth,
                    config.classes);
  }

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    Reading reading;
    auto& rows = reading.attention;
    std::vector<Tensor> parts;
    if (lstm_) {
      const auto states = (*lstm_)(embedded, pass.packing, pass.repeats);
      if (alpha_) rows.emplace_back("α", (*alpha_)(states, pass));
      if (beta_) rows.emplace_back("β", (*beta_)(states, pass));
      if (alpha_ && beta_) rows.emplace_back("α+β", rows[0].second + rows[1].second);
      parts.push_back(ops::weightedSum(states, rows.back().second, pass.packing));
    }
    if (gamma_) {
      rows.emplace_back("γ", (*gamma_)(embedded, pass));
      parts.push_back((*widen_)(ops::weightedSum(embedded, rows.back().second, pass.packing)));
    }
    reading.sentence = at::cat(parts, 1);
    if (scalesByLength_) {  // or the logits would grow with the text
      reading.sentence = reading.sentence / pass.packing.lengthsLike(embedded).sqrt().unsqueeze(1);
    }
    reading.logits = (*output_)(pass.dropout(reading.sentence, dropout_, "sentence"));
    return reading;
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
  std::optional<Lstm> lstm_;
  std::optional<SigmoidAttention> alpha_;
  std::optional<SigmoidAttention> beta_;
  std::optional<SigmoidAttention> gamma_;
  std::optional<Dense> widen_;
  std::optional<Dense> output_;
  double dropout_;
  bool scalesByLength_;
};

}  // namespace

ModelEntry avbcEntry() {
  auto settings = AvbTopics::settingKeys();
  settings.insert(settings.end(),
                  {"hidden_dim", "pooling", "use_alpha", "use_beta", "use_gamma", "use_z"});
  return {{.id = "avbc",
           .title = phrase("Models", "AVBC"),
           .description = phrase("Models",
                                 "A BiLSTM with three attentions, two of them guided by a topic "
                                 "model that learns beside it (Yin and Zhang)."),
           .settings = std::move(settings),
           .losses = {{"reconstruction", messages::reconstructionLoss, "lr.generator"},
                      {"critic", messages::criticLoss, "lr.critic"}},
           .attentionRows = {"α", "β", "α+β", "γ"}},
          makeNetwork<Avbc>};
}

}  // namespace attune
