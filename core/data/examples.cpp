#include "core/data/examples.h"

#include <algorithm>

namespace attune {

bool Examples::spansFiles() const {
  return std::ranges::adjacent_find(origins, std::not_equal_to(), &Origin::file) != origins.end();
}

Examples Examples::select(std::span<const std::size_t> rows) const {
  Examples chosen{.files = files};
  for (const auto row : rows) {
    chosen.texts.push_back(texts[row]);
    chosen.labels.push_back(labels[row]);
    chosen.origins.push_back(origins[row]);
  }
  return chosen;
}

void Examples::append(Examples more) {
  std::ranges::move(more.texts, std::back_inserter(texts));
  labels.insert(labels.end(), more.labels.begin(), more.labels.end());
  for (const auto [file, line] : more.origins) origins.push_back({files.size() + file, line});
  std::ranges::move(more.files, std::back_inserter(files));
}

}  // namespace attune
