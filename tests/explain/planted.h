#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "core/explain/inspection.h"
#include "tests/support/refusal.h"
#include "tests/support/tiny_run.h"

namespace attune::test {

template <typename Row>
const Row& named(const std::vector<Row>& rows, std::string_view name) {
  const auto found = std::ranges::find(rows, name, &Row::name);
  if (found == rows.end()) throw std::out_of_range(std::string(name));
  return *found;
}

// Models of keywordReviews, where one planted word decides each row's class.
class Planted : public TinyRuns {
 protected:
  std::shared_ptr<const Predictor> trained(const std::string& name, const Settings& given = {}) {
    Settings settings{{"epochs", 12}};
    settings.overlay(given);
    return run(request(name, settings)).model;
  }

  std::shared_ptr<const Predictor> linearModel() {
    return trained("linear", {{"model", "linear"}});
  }

  // On a TSV file's text; by default, on reviews that no model has seen.
  Inspection inspected(const std::shared_ptr<const Predictor>& model,
                       const std::string& rows = keywordReviews(120, 2)) const {
    const auto file = folder_.write("inspected.tsv", rows);
    return inspect(model, std::make_shared<InspectedRows>(readFileRows(*model, file)), 1);
  }
};

}  // namespace attune::test
