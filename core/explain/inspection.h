#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/explain/rows.h"
#include "core/predict/metrics.h"

namespace attune {

// Labels and answers are indexes into Inspection::sets. With one label, those are the classes.
struct ScoredRow {
  int label = 0;
  int predicted = 0;
  float confidence = 0;  // the probability that `predicted` is right
  float loss = 0;        // -log p(label); 69, the largest, for a class that the model lacks

  // What each part says alone. The class is -1 when the model has no such part.
  int networkPredicted = -1;
  float networkConfidence = 0;
  int linearPredicted = -1;
  float linearConfidence = 0;

  bool right() const { return label == predicted; }
};

// A model's answers to some rows, from which the analyses start. Share it as a pointer to const.
struct Inspection {
  std::shared_ptr<const Predictor> model;  // null for predictions from outside
  std::shared_ptr<const InspectedRows> source;
  std::vector<std::string> classes;  // the model's, then those that only the rows have
  std::vector<ScoredRow> rows;       // one for each of the source's
  std::vector<float> probabilities;  // [rows, the model's classes]
  Metrics metrics;                   // with the confusion matrix, over `classes`
  int threads = 0;                   // for every analysis of it; 0: all cores

  // Before the model's temperatures were applied, for each row: see calibration.h.
  std::vector<float> rawConfidence;
  std::vector<int> rawPredicted;

  std::vector<LabelSet> sets;  // the different labels and answers of the rows

  std::string nameOf(int set) const { return joinedName(sets[set], classes); }
  const LabelSet& truthOf(std::size_t row) const { return sets[rows[row].label]; }
  const LabelSet& answerTo(std::size_t row) const { return sets[rows[row].predicted]; }
  const std::vector<std::string>& texts() const { return source->rows.texts; }
  std::size_t lineOf(std::size_t row) const { return source->rows.lineOf(row); }
  std::span<const float> probabilitiesOf(std::size_t row) const {
    const auto width = model->classes().size();
    return std::span(probabilities).subspan(row * width, width);
  }
};

// Scores every row once. Labels meet the model's classes by name, so any model can be inspected on
// any rows. Where a model of one label may answer "none of these", that is a class, and the right
// one for rows of classes that the model lacks. Throws InputError when the two share no class.
Inspection inspect(std::shared_ptr<const Predictor> model,
                   std::shared_ptr<const InspectedRows> source, int threads = 0,
                   const Progress& progress = {});

// The same for a file of predictions (outside_answers.h), which has no probabilities. It must
// answer `all` the rows, of which `source` may be a part.
Inspection inspectOutside(const std::filesystem::path& file, const InspectedRows& all,
                          std::shared_ptr<const InspectedRows> source);

}  // namespace attune
