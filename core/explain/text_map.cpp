#include "core/explain/text_map.h"

#include <algorithm>
#include <cmath>

#include "core/data/interpretation/dataset.h"
#include "core/explain/messages.h"
#include "core/explain/principal_axes.h"
#include "core/explain/sampling.h"
#include "core/explain/topic_report.h"

namespace attune {
namespace {

std::array<float, 2> project(const PrincipalAxes& plane, std::span<const float> vector) {
  std::array<float, 2> point{};
  for (std::size_t i = 0; i < vector.size(); ++i) {
    if (!std::isfinite(vector[i])) continue;
    for (const int axis : {0, 1}) point[axis] += (vector[i] - plane.mean[i]) * plane.axes[axis][i];
  }
  return point;
}

}  // namespace

bool canBeMapped(const Predictor& model, MapSpace space) {
  return space == MapSpace::Topics ? hasTopics(model) : model.hasNetwork();
}

// The axes are fitted on a sample, so that only its vectors are ever held.
TextMap mapTexts(const Inspection& inspection, MapSpace space, const Progress& progress) {
  constexpr std::size_t kRowsToFit = 4000;
  const auto& model = *inspection.model;
  if (!canBeMapped(model, space)) {
    throw InputError(
        space == MapSpace::Topics ? messages::analysisNeedsTopics : messages::analysisNeedsNetwork,
        model.settings().text("model"));
  }
  const auto member =
      space == MapSpace::Topics ? &Prediction::topicVector : &Prediction::sentenceVector;
  const PredictOptions options{.vectors = true, .threads = inspection.threads};
  const auto rows = inspection.rows.size();
  const auto order = sampleRows(rows, rows, Random(1));
  std::vector<std::string> texts;
  texts.reserve(rows);
  for (const auto row : order) texts.push_back(inspection.texts()[row]);
  const auto fitted = std::min(rows, kRowsToFit);
  const double fittedShare = static_cast<double>(fitted) / static_cast<double>(rows);

  std::vector<float> vectors;
  model.predictEach(std::span(texts).first(fitted), options, partOf(progress, 0, fittedShare),
                    [&](std::size_t, const Prediction& prediction) {
                      std::ranges::copy(prediction.*member, std::back_inserter(vectors));
                    });
  const auto width = vectors.size() / fitted;
  const auto plane = principalAxes(vectors, width, inspection.threads, progress);

  TextMap map{std::vector<std::array<float, 2>>(rows), plane.explained};
  for (std::size_t i = 0; i < fitted; ++i) {
    map.points[order[i]] = project(plane, std::span(vectors).subspan(i * width, width));
  }
  model.predictEach(std::span(texts).subspan(fitted), options, partOf(progress, fittedShare, 1),
                    [&](std::size_t i, const Prediction& prediction) {
                      map.points[order[fitted + i]] = project(plane, prediction.*member);
                    });
  return map;
}

}  // namespace attune
