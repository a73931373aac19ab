#pragma once

#include <memory>

#include "core/study/results.h"
#include "ui/charts/chart_content.h"
#include "ui/charts/drawing.h"

// What a study's charts show, on the screen and on paper.
namespace attune::ui {

using SharedResults = std::shared_ptr<const StudyResults>;
using RowCurves =
    std::vector<std::pair<std::size_t, std::map<std::string, std::vector<BandPoint>>>>;

inline constexpr std::size_t mostCurves = 8;

Wording rowName(const SharedResults& results, std::size_t data, std::size_t variant,
                std::int64_t size);

RowCurves readCurves(const StudyResults& results, std::span<const std::size_t> rows,
                     const Progress& progress);
ChartContent curveChart(const SharedResults& results, const RowCurves& curves,
                        const std::string& name);

// The part is "valid" or "test".
ChartContent sweepChart(const SharedResults& results, const std::string& key,
                        const std::string& part, Measure measure);

// All of a study's figures, as values that a job can gather.
struct StudyFigures {
  std::vector<std::pair<QString, ChartContent>> charts;  // by the names of their files
  std::vector<std::pair<QString, Confusion>> confusions;

  std::vector<Drawing> drawings() const;  // on the window's thread
};
StudyFigures figuresOf(const SharedResults& results, std::span<const Measure> measures,
                       const Progress& progress);

}  // namespace attune::ui
