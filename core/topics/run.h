#pragma once

#include <array>
#include <memory>

#include "core/data/splitting/split.h"
#include "core/topics/experiment.h"
#include "core/topics/matrix.h"

namespace attune::topics {

struct Topic {
  std::vector<std::string> words;
  double coherence = 0;
  bool operator==(const Topic&) const = default;
};

struct ProbeAnswers {
  std::vector<int> predicted;  // for each scored row
  double accuracy = 0;
  double macroF1 = 0;
  bool operator==(const ProbeAnswers&) const = default;
};

struct Fit {
  std::int64_t seed = 0;
  std::vector<Topic> topics;
  double coherence = 0;              // their mean
  std::vector<ProbeAnswers> probes;  // in the experiment's order
  bool operator==(const Fit&) const = default;
};

using PartVectors = std::array<Matrix, 3>;  // of the training, validation and test rows

// One model on one input.
struct Row {
  std::string model;
  std::string input;
  std::vector<Fit> fits;                       // those that are done, in the order of the seeds
  std::shared_ptr<const PartVectors> vectors;  // of the first of them
};

struct Results {
  Experiment experiment;
  Settings settings;  // complete, as all models share them
  std::shared_ptr<const Split> split;
  ProbeAnswers majority;  // of always naming the commonest training class
  std::vector<Row> rows;
  std::vector<Message> failures;  // fits that diverged

  bool onTest() const { return experiment.scoreOn == "test" && split->test.size() > 0; }
  const Examples& scored() const { return onTest() ? split->test : split->valid; }
  std::size_t planned() const { return rows.size() * experiment.seeds.size(); }
  std::size_t done() const;
};

// Each is called on the working thread, and may be empty.
struct Observer {
  std::function<void(const Message&)> warning;
  std::function<void(const Message& activity, double share)> status;  // of the whole experiment
  // Once the data is read, and after each fit: what a cancelled experiment leaves.
  std::function<void(const Results&)> results;
};

// Does it all on the calling thread, seed by seed. Throws InputError for bad input, before the
// first fit, and Cancelled.
Results runExperiment(const Experiment& experiment, const Observer& observer = {},
                      const std::stop_token& stop = {});

}  // namespace attune::topics
