#pragma once

#include <map>
#include <span>

#include "core/models/catalog.h"
#include "core/text/vocabulary.h"

namespace at {
class Tensor;
}

namespace attune {

struct Batch;
class Network;
class ParameterSet;
struct Examples;

// How a network learns a Target. All that the logits mean is decided here, so that training,
// validation and prediction need not know. Logits are [B, classes]. The base class predicts one
// label for each text.
class Objective {
 public:
  using Values = std::map<std::string, double>;  // a validation's scores and loss terms, by name

  virtual ~Objective() = default;

  // Adds the settings and loss terms that every network with this target has.
  virtual void describe(ModelInfo& info) const;

  // As the other methods take them. A text past the rows has no label, and no loss.
  virtual at::Tensor labelsOf(const Examples& rows, std::span<const std::size_t> texts,
                              std::int64_t classes) const;
  virtual at::Tensor balancingWeights(const Examples& rows, std::int64_t classes) const;
  // [classes], added to all logits and never learned; undefined for none. `rows` is null when the
  // weights are stored ones.
  virtual at::Tensor declarePrior(ParameterSet& parameters, const Examples* rows,
                                  std::int64_t classes) const;

  virtual at::Tensor scores(const at::Tensor& logits) const;  // as in PartScores
  virtual at::Tensor isRight(const at::Tensor& logits, const at::Tensor& labels) const;  // [B]

  // [B]: of giving other labels than those that `marks` [B, classes] has true.
  virtual at::Tensor logOddsAgainst(const at::Tensor& logits, const at::Tensor& marks) const;
  virtual at::Tensor logOddsOf(const at::Tensor& logits, int label) const;  // [B]

  // Both are means over the texts. `classWeights` may be undefined, and `held` are constant scores.
  virtual at::Tensor loss(const at::Tensor& logits, const at::Tensor& labels,
                          const at::Tensor& classWeights) const;
  virtual at::Tensor divergence(const at::Tensor& held, const at::Tensor& logits) const;

  // Throws InputError for validation texts on which it could measure nothing.
  virtual void checkValidation(std::span<const EncodedText> /*texts*/) const {}
  // Adds what it measures beside the classes' scores.
  virtual void measure(const Network& /*network*/, std::span<const Batch> /*batches*/,
                       Values& /*values*/) const {}

  // A validation's score, and the loss that breaks a tie. The best one's weights are kept.
  virtual std::pair<double, double> rank(const Values& values, const Settings& settings) const;
};

// A sigmoid for each label. The loss is the sum of theirs.
class MultiLabelObjective : public Objective {
 public:
  at::Tensor labelsOf(const Examples& rows, std::span<const std::size_t> texts,
                      std::int64_t classes) const override;
  at::Tensor balancingWeights(const Examples& rows, std::int64_t classes) const override;
  at::Tensor declarePrior(ParameterSet& parameters, const Examples* rows,
                          std::int64_t classes) const override;
  at::Tensor scores(const at::Tensor& logits) const override;
  at::Tensor isRight(const at::Tensor& logits, const at::Tensor& labels) const override;
  at::Tensor logOddsAgainst(const at::Tensor& logits, const at::Tensor& marks) const override;
  at::Tensor logOddsOf(const at::Tensor& logits, int label) const override;
  at::Tensor loss(const at::Tensor& logits, const at::Tensor& labels,
                  const at::Tensor& classWeights) const override;
  at::Tensor divergence(const at::Tensor& held, const at::Tensor& logits) const override;
};

const Objective& singleLabelObjective();
const Objective& multiLabelObjective();

}  // namespace attune
