#pragma once

#include "core/settings/settings.h"

// What is fitted, with which settings, and how it is scored.
namespace attune::topics {

// A topic model on an input, by their ids in the catalogue.
struct Spec {
  std::string model;
  std::string input;

  std::string id() const { return model + '-' + input; }
  std::string title() const;  // throws InputError for an unknown id
  bool operator==(const Spec&) const = default;
};

struct Probing {
  std::vector<std::string> probes{"svm", "knn", "tree"};
  std::string scoreOn = "test";  // or "valid", which also serves when there are no test rows
  std::size_t topWords = 10;     // to list; coherence always takes 10
  bool operator==(const Probing&) const = default;
};

struct Topic {
  std::vector<std::string> words;
  double coherence = 0;
  bool operator==(const Topic&) const = default;
};

// The given settings, over the model's defaults and under what makes it this model.
Settings settingsFor(const Spec& spec, const Settings& given);

bool affects(std::string_view model, std::string_view key);

// Of a run's settings or a preset's, those that a topic model can take.
Settings usable(const Settings& settings);

// Each throws InputError.
void checkGiven(const Settings& given);
void check(const Probing& probing);

}  // namespace attune::topics
