#include "core/predict/prototypes.h"

namespace attune {
namespace {

constexpr const char* kCentre = "prototypes.centre";          // [width]
constexpr const char* kDirections = "prototypes.directions";  // [2, classes, width]

Tensor unitRows(const Tensor& rows) {
  return rows / rows.norm(2, {-1}, true).clamp_min(1e-9);
}

// [2, B]: the best class's score by ridge regression, and its cosine to a class's mean.
Tensor bestScores(const Tensor& means, const Tensor& centre, const Tensor& directions) {
  return directions.matmul(unitRows(means - centre).t()).amax(1);
}

}  // namespace

Tensor meanInputs(const Tensor& vectors, const Batch& batch) {
  const auto topLayer = vectors.slice(1, 2 * vectors.size(1) / 3);
  const auto& packing = batch.packing;
  std::vector<std::int64_t> owners(vectors.size(0));
  for (std::int64_t text = 0; text < packing.texts(); ++text) {
    for (std::int64_t position = 0; position < packing.lengths[text]; ++position)
      owners[packing.row(text, position)] = text;
  }
  return at::zeros({packing.texts(), topLayer.size(1)})
             .index_add_(0, at::tensor(owners), topLayer.to(at::kCPU, at::kFloat)) /
         at::tensor(packing.lengths).clamp_min(1).unsqueeze(1);
}

Tensor similarityOf(const NamedTensors& weights, const Tensor& vectors, const Batch& batch) {
  if (!weights.contains(kCentre) || !weights.contains(kDirections)) return {};
  return bestScores(meanInputs(vectors, batch), weights.at(kCentre), weights.at(kDirections))
      .sum(0);
}

Tensor fitPrototypes(NamedTensors& weights, const Tensor& trained, std::span<const int> labels,
                     const Tensor& held, double spread) {
  const auto centre = trained.mean(0);
  const auto rows = unitRows(trained - centre);
  const auto members =
      at::one_hot(at::tensor(std::vector<std::int64_t>(labels.begin(), labels.end())))
          .to(at::kFloat);
  const auto sums = rows.t().mm(members);  // [width, classes]
  const auto ridge =
      at::cholesky_solve(sums, at::linalg_cholesky(rows.t().mm(rows) + at::eye(rows.size(1))));
  auto directions = at::stack({ridge.t(), unitRows(sums.t())});
  directions *=
      spread / bestScores(held, centre, directions).std({1}, false).clamp_min(1e-6).view({2, 1, 1});
  weights[kCentre] = centre;
  weights[kDirections] = directions.contiguous();
  return bestScores(held, centre, directions).sum(0);
}

}  // namespace attune
