#include "core/explain/selection.h"

#include <algorithm>
#include <numeric>

#include "core/explain/row_sheet.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

bool meets(const RowQuery& query, const LabelSet& truth, const LabelSet& answer) {
  const auto onlyIn = [](std::optional<int> label, const LabelSet& first, const LabelSet& second) {
    return label && holds(first, *label) && !holds(second, *label);
  };
  return (!query.label || holds(truth, *query.label)) &&
         (!query.predicted || holds(answer, *query.predicted)) &&
         (!query.onlyWrong || truth != answer) &&
         ((!query.missed && !query.wronglyGiven) || onlyIn(query.missed, truth, answer) ||
          onlyIn(query.wronglyGiven, answer, truth));
}

}  // namespace

std::vector<std::size_t> selectRows(const Inspection& inspection, const RowQuery& query,
                                    const Progress& progress) {
  std::vector<std::size_t> all(inspection.rows.size());
  std::iota(all.begin(), all.end(), 0);
  return selectRows(inspection, all, query, progress);
}

std::vector<std::size_t> selectRows(const Inspection& inspection,
                                    std::span<const std::size_t> among, const RowQuery& query,
                                    const Progress& progress) {
  const auto wanted = searchKey(query.search);
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < among.size(); ++i) {
    if (i % 1024 == 0) progress.update(static_cast<double>(i) / static_cast<double>(among.size()));
    if (!meets(query, inspection.truthOf(among[i]), inspection.answerTo(among[i]))) continue;
    if (wanted.empty() ||
        searchKey(inspection.texts()[among[i]]).find(wanted) != std::string::npos) {
      found.push_back(among[i]);
    }
  }
  std::ranges::sort(found, {}, [&](std::size_t index) {
    const auto& row = inspection.rows[index];
    const double key = query.order == RowOrder::Confidence ? row.confidence
                       : query.order == RowOrder::Loss     ? row.loss
                                                           : static_cast<double>(index);
    return std::pair(std::isnan(key) ? INFINITY : query.descending ? -key : key, index);
  });
  return found;
}

void writeRows(const std::filesystem::path& file, const Inspection& inspection,
               std::span<const std::size_t> rows, const Progress& progress) {
  const auto name = [&](int label) { return label < 0 ? "" : inspection.nameOf(label); };
  const auto& source = inspection.source->rows;
  RowSheet output(file, {"row", "label", "predicted", "confidence", "loss", "network", "linear"},
                  source.spansFiles());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i % 1024 == 0) progress.update(static_cast<double>(i) / static_cast<double>(rows.size()));
    const auto& row = inspection.rows[rows[i]];
    auto& cells = output.cells();
    cells.integer(source.lineOf(rows[i])).text(name(row.label)).text(name(row.predicted));
    cells.number(row.confidence).number(row.loss);
    cells.text(name(row.networkPredicted)).text(name(row.linearPredicted));
    output.endRow(source, rows[i]);
  }
  output.commit();
}

}  // namespace attune
