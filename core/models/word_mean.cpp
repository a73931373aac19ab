#include "core/models/word_mean.h"

#include "core/models/network.h"

namespace attune {
namespace {

class WordMean : public Network {
 public:
  explicit WordMean(const NetworkConfig& config)
      : output_(config.parameters, "output", config.settings.integer("embedding_dim"),
                config.classes),
        dropout_(config.settings.real("dropout")) {}

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    const auto& packing = pass.packing;
    const auto shares =
        packing.lengthsLike(embedded).reciprocal().index_select(0, packing.owners());
    const auto sentence = ops::weightedSum(embedded, shares, packing);
    return {output_(pass.dropout(sentence, dropout_, "sentence")), sentence};
  }

 private:
  Dense output_;
  double dropout_;
};

}  // namespace

ModelEntry wordMeanEntry() {
  return {{.id = "word2vec-mean",
           .title = phrase("Models", "Averaged word2vec"),
           .description = phrase("Models",
                                 "A linear classifier on the mean of the word vectors. Without a "
                                 "vector file, it first learns them from your texts."),
           .defaults = {{"perturbation", "none"},
                        {"skip_gram", true},
                        {"lr.embedding", 0},
                        {"lr.classifier", 0.01},
                        {"bigrams", 0},
                        {"dropout", 0},
                        {"embedding_dropout", 0}}},
          makeNetwork<WordMean>};
}

}  // namespace attune
