#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/paper/parts.h"

namespace attune {

PaperTable topicTable(const StudyResults& results, const ResultRow& row) {
  using namespace paper;
  PaperTable table{
      .id = fmt::format("topics-{}{}", row.variant + 1, groupSuffix(results.study, row)),
      .header = {{{say(phrase("Paper", "Topic"))},
                  {say(kCoherence)},
                  {say(phrase("Paper", "Top words"))}}},
      .textColumns = 3,
      .endsInProse = true};
  if (row.cells.empty()) return table;
  const auto& [cell, status] = results.cells[row.cells.front()];
  table.caption =
      say(phrase("Paper", "{0} on {1}, with seed {2}"), variantTitles(results.study)[row.variant],
          groupTitle(results, row), cell.seed);
  for (const auto& topic : status.fitted.topics) {
    table.body.push_back({{std::to_string(table.body.size() + 1)},
                          {fmt::format("{:+.3f}", topic.coherence)},
                          {fmt::format("{}", fmt::join(topic.words, ", "))}});
  }
  return table;
}

std::vector<PaperTable> topicTables(const StudyResults& results) {
  std::vector<PaperTable> tables;
  for (const auto& row : results.rows) {
    if (row.coherence.count > 0 && results.study.probing.topWords > 0)
      tables.push_back(topicTable(results, row));
  }
  return tables;
}

}  // namespace attune
