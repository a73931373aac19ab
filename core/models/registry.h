#pragma once

#include <memory>

#include "core/data/target.h"
#include "core/models/objective.h"

namespace attune {

struct NetworkConfig;

struct ModelEntry {
  using Factory = std::unique_ptr<Network> (*)(const NetworkConfig&);

  // Names only the settings and losses of its own: the registry adds those that all models have,
  // and those that all networks have.
  ModelInfo info;
  Factory create = nullptr;  // null for the linear model
  const Objective* objective = &singleLabelObjective();
  const Objective* multiLabel = &multiLabelObjective();

  const Objective& objectiveFor(Target target) const {
    return target.isMultiLabel() ? *multiLabel : *objective;
  }
  bool hasNetwork() const { return create != nullptr; }
};

// Each is in the file of its head.
ModelEntry avbcEntry();
ModelEntry adversarialAttentionBiLstmEntry();
ModelEntry adversarialStackedBiLstmEntry();
ModelEntry attentionBiLstmEntry();
ModelEntry attentionLstmEntry();
std::vector<ModelEntry> pooledEntries();
ModelEntry languageModelEntry();

// For a model whose name promises an LSTM on a pretrained encoder too.
ModelInfo withItsLstm(ModelInfo info);

// For a network with no settings of its own but for its encoder, and whose perturbation starts off.
ModelInfo unperturbedModel(const char* id, Phrase title, Phrase description,
                           std::vector<std::string> attentionRows = {});

// For the settings' `model`. Throws InputError for an unknown id.
const ModelEntry& modelEntry(const Settings& settings);

}  // namespace attune
