#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/explain/inspection.h"

namespace attune {

// Whether the model's network has a topic model, as AVBC has.
bool hasTopics(const Predictor& model);

struct RisingWord {
  std::string word;
  float weight = 0;  // p^¼ · log(p / p at the other end), in the generator
};

// A topic is one coordinate of the topic vector. That is signed, so a topic has two ends.
struct TopicSummary {
  std::vector<RisingWord> words;          // that the generator favours at the high end, best first
  std::vector<RisingWord> oppositeWords;  // at the low end
  std::vector<std::size_t> typicalRows;   // of the inspection, highest first
  std::vector<float> lean;  // for each of Inspection::classes: its rows' mean, in standard
                            // deviations from the mean of all rows; 0 for a class without rows
  double spread = 0;        // its standard deviation over the rows; the prior's is 1
};

struct TopicReport {
  std::vector<TopicSummary> topics;
  double effectiveTopics = 0;       // how many directions the rows' topic vectors really use
  double diversity = 0;             // the share of distinct words among all the top words
  std::optional<Message> collapse;  // a warning to show, when the topics say little
};

struct TopicReportOptions {
  std::size_t words = 10;
  std::size_t typicalRows = 5;
};

// Throws InputError for a model without topics.
TopicReport reportTopics(const Inspection& inspection, const TopicReportOptions& options = {},
                         const Progress& progress = {});

}  // namespace attune
