#pragma once

#include <gtest/gtest.h>

#include "core/run/run.h"
#include "core/store/run_folder.h"
#include "tests/support/files.h"

namespace attune::test {

// Runs of a very small network on keywordReviews: 160 training rows, 10 steps to an epoch.
class TinyRuns : public testing::Test {
 protected:
  RunRequest request(const std::string& name, const Settings& given = {}) const {
    Settings settings{{"embedding_dim", 12}, {"hidden_dim", 8},      {"topic_hidden_dim", 8},
                      {"batch_size", 16},    {"epochs", 3},          {"patience", 0},
                      {"threads", 1},        {"lr.classifier", 0.02}};
    settings.overlay(given);
    return {.folder = folder_ / name, .data = {.train = {data_}}, .settings = settings};
  }

  // Calls steer(controls, steps done) after each step, on the training thread.
  using Steering = std::function<void(Controls&, std::int64_t)>;
  static RunResult run(const RunRequest& request, const Steering& steer = {},
                       RunObserver observer = {}) {
    Controls controls;
    observer.event = [&](const Event& event) {
      const auto* step = std::get_if<StepEvent>(&event);
      if (step != nullptr && steer) steer(controls, step->step);
    };
    return executeRun(request, controls, observer);
  }

  std::vector<Event> logOf(const std::string& name) const {
    return readEvents(folder_ / name).events;
  }

  template <typename Kind>
  std::vector<Kind> eventsOf(const std::string& name) const {
    std::vector<Kind> found;
    for (const auto& event : logOf(name)) {
      if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
    }
    return found;
  }

  TempFolder folder_;
  std::filesystem::path data_ = folder_.write("reviews.tsv", keywordReviews(200));
};

}  // namespace attune::test
