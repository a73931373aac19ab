#include "ui/study/study_figures.h"

#include <numeric>
#include <set>

#include "core/store/workspace.h"
#include "ui/charts/chart.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/curve_chooser.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

void appendSpread(Curve& curve, double x, const Spread& value) {
  if (value.count == 0) return;
  curve.points.append(x, value.mean);
  curve.bandLow.append(x, value.mean - value.deviation);
  curve.bandHigh.append(x, value.mean + value.deviation);
}

std::optional<double> numberIn(const SettingValue& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  const auto* real = std::get_if<double>(&value);
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

}  // namespace

Wording rowName(const SharedResults& results, std::size_t data, std::size_t variant,
                std::int64_t size) {
  return [=] {
    const auto& study = results->study;
    auto name = qs(variantTitles(study).at(variant));
    if (study.data.size() > 1)
      name = QObject::tr("%1 on %2").arg(name, qs(study.data.at(data).name));
    return size > 0 ? QObject::tr("%1, %2 rows").arg(name, countText(size)) : name;
  };
}

RowCurves readCurves(const StudyResults& results, std::span<const std::size_t> rows,
                     const Progress& progress) {
  RowCurves curves;
  for (const auto row : rows) {
    progress.throwIfCancelled();
    if (curves.size() == mostCurves) break;
    if (auto own = curvesOf(results, row); !own.empty()) curves.emplace_back(row, std::move(own));
  }
  return curves;
}

ChartContent curveChart(const SharedResults& results, const RowCurves& curves,
                        const std::string& name) {
  ChartContent content{
      .xName = [] { return QObject::tr("epoch"); },
      .percent = curveIsShare(name),
      .placeholder = QObject::tr("The curves appear when a run with epochs is done."),
      .yName = curveTitle(name)};
  std::set<double> epochs;
  for (const auto& [index, named] : curves) {
    const auto found = named.find(name);
    if (found == named.end()) continue;
    const auto& row = results->rows.at(index);
    Curve curve{rowName(results, row.data, row.variant, row.size),
                static_cast<int>(content.curves.size()), Curve::Kind::Points};
    for (const auto& point : found->second) {
      appendSpread(curve, point.epoch, point.value);
      epochs.insert(point.epoch);
    }
    content.curves.push_back(std::move(curve));
  }
  content.xValues.assign(epochs.begin(), epochs.end());
  return content;
}

ChartContent sweepChart(const SharedResults& results, const std::string& key,
                        const std::string& part, Measure measure) {
  ChartContent content{
      .xName = [key] { return qs(settingTitle(key)); },
      .percent = true,
      .placeholder = QObject::tr("The scores appear when a run is done."),
      .yName =
          [part, measure] {
            return (part == "test" ? QObject::tr("%1, test") : QObject::tr("%1, validation"))
                .arg(qs(titleOf(measure)));
          }};
  const auto sweeps = sweepsOf(*results, key, measure);
  std::set<SettingValue> values;
  for (const auto& sweep : sweeps) {
    for (const auto& point : sweep.points) values.insert(point.value);
  }
  // Numbers stand at their true distances, and choices side by side.
  const auto isNumber = [&](const SettingValue& value) {
    return values.size() > 1 && numberIn(value);
  };
  for (const auto& value : values) {
    isNumber(value) ? content.xValues.push_back(*numberIn(value))
                    : content.xLabels.push_back(settingText(value));
  }
  const auto& xs = content.xValues;
  content.xLog = xs.size() > 2 && xs.front() > 0 && xs.back() >= 20 * xs.front();
  for (const auto& sweep : sweeps) {
    const auto index = content.curves.size();
    Curve curve{rowName(results, sweep.data, sweep.variant, sweep.size), static_cast<int>(index),
                Curve::Kind::Points, index >= mostCurves};
    for (const auto& point : sweep.points) {
      const auto place =
          static_cast<double>(std::distance(values.begin(), values.find(point.value)));
      appendSpread(curve, isNumber(point.value) ? *numberIn(point.value) : place,
                   part == "test" ? point.test : point.valid);
    }
    content.curves.push_back(std::move(curve));
  }
  return content;
}

StudyFigures figuresOf(const SharedResults& results, std::span<const Measure> measures,
                       const Progress& progress) {
  const auto& study = results->study;
  std::set<Measure> charted(measures.begin(), measures.end());
  std::erase_if(charted, [](Measure one) {
    return one == Measure::MacroPrecision || one == Measure::MacroRecall;
  });
  if (charted.empty()) charted.insert(results->measure);  // validation knows neither of those
  StudyFigures figures;
  const auto add = [&](const QString& name, ChartContent content) {
    if (!content.curves.empty()) figures.charts.emplace_back(name, std::move(content));
  };
  for (const auto& key : sweptKeys(*results)) {
    for (const auto measure : charted) {
      for (const char* part : {"valid", "test"})
        add(QString("sweep-%1-%2-%3").arg(qs(folderNameOf(key)), nameOf(measure).data(), part),
            sweepChart(results, key, part, measure));
    }
  }
  std::vector<std::size_t> rows(study.variants.size());
  for (std::size_t first = 0; first < results->rows.size(); first += rows.size()) {
    std::iota(rows.begin(), rows.end(), first);
    const auto group = qs(groupSuffix(study, results->rows[first]));
    const auto curves = readCurves(*results, rows, progress);
    for (const auto measure : charted) {
      const std::string name(nameOf(measure));
      add("curves-" + qs(name) + group, curveChart(results, curves, "valid." + name));
    }
    for (const auto row : rows) {
      if (auto confusion = confusionOf(*results, row); !confusion.classes.empty()) {
        const auto variant = QString("-%1-%2")
                                 .arg(row - first + 1)
                                 .arg(qs(folderNameOf(study.variants[row - first].name)));
        figures.confusions.emplace_back("confusion" + group + variant, std::move(confusion));
      }
    }
  }
  return figures;
}

std::vector<Drawing> StudyFigures::drawings() const {
  std::vector<Drawing> all;
  for (const auto& [name, content] : charts)
    all.emplace_back(Chart::drawingOf(content)).name = "figure-" + name;
  for (const auto& [name, confusion] : confusions) {
    QStringList classes;
    for (const auto& label : confusion.classes) classes << qs(label);
    ConfusionMatrix matrix;
    matrix.setShares(true);  // the counts are added up over the seeds
    matrix.setCounts(classes, confusion.counts);
    all.emplace_back(matrix.drawing()).name = "figure-" + name;
  }
  return all;
}

}  // namespace attune::ui
