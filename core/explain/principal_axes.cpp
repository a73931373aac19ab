#include "core/explain/principal_axes.h"

#include "core/nn/compute.h"
#include "core/nn/ops.h"

namespace attune {

// Subspace iteration, since a whole decomposition of wide vectors is slow and cannot be cancelled.
PrincipalAxes principalAxes(std::span<const float> vectors, std::size_t width, int threads,
                            const Progress& progress) {
  constexpr std::int64_t kSubspace = 12;
  constexpr int kRounds = 20;
  const ComputeScope scope(resolveThreads(threads));
  const auto columns = static_cast<std::int64_t>(width);
  auto centred = tensorOf(vectors).view({-1, columns}).nan_to_num_(0, 0, 0);
  const auto mean = centred.mean(0);
  centred -= mean;
  auto basis = ops::normalNoise({columns, std::min(columns, kSubspace)}, centred, Random(1));
  for (int round = 0; round < kRounds; ++round) {
    progress.throwIfCancelled();
    basis = std::get<0>(at::linalg_qr(centred.t().mm(centred.mm(basis))));
  }
  const auto projected = centred.mm(basis).to(at::kDouble);
  const auto [variances, turns] = at::linalg_eigh(projected.t().mm(projected));  // rising
  const auto total = centred.square().sum(at::kDouble).item<double>();

  PrincipalAxes result{.mean = toVector(mean)};
  result.axes.fill(std::vector<float>(width));
  for (std::int64_t i = 0; i < std::min<std::int64_t>(2, columns) && total > 0; ++i) {
    const auto axis = basis.mv(turns.select(1, -1 - i).to(at::kFloat));
    result.axes[i] = toVector(axis * axis[axis.abs().argmax()].sign());  // one sign, always
    result.explained[i] = std::clamp(variances[-1 - i].item<double>() / total, 0.0, 1.0);
  }
  return result;
}

}  // namespace attune
