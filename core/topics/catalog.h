#pragma once

#include "core/settings/settings.h"
#include "core/topics/probes.h"
#include "core/topics/topic_model.h"

// The models, inputs and probes that a topic study chooses from.
namespace attune::topics {

struct Choice {
  std::string id;
  Phrase title;
  Phrase description;
};

struct ModelChoice : Choice {
  FitFunction* fit = nullptr;
  Settings fixed;       // what makes it this model, whatever is given
  Settings defaults;    // where they differ from the table's
  std::string control;  // for a model that sees the labels: the same one without them
};

struct ProbeChoice {
  std::string id;
  Phrase title;
  ProbeFunction* answer = nullptr;
};

std::span<const ModelChoice> modelChoices();
std::span<const Choice> inputChoices();

// Each throws InputError for an unknown id, and lists the known ones.
const ModelChoice& modelChoice(std::string_view id);
const Choice& inputChoice(std::string_view id);
const ProbeChoice& probeChoice(std::string_view id);

}  // namespace attune::topics
