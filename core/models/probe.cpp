#include "core/models/probe.h"

#include "core/io/error.h"
#include "core/io/messages.h"
#include "core/nn/kernels.h"
#include "core/nn/torch.h"

namespace attune {
namespace {

using Places = std::vector<std::int64_t>;

Tensor rowsOver(std::span<const float> values, std::size_t rows) {
  return at::from_blob(
      const_cast<float*>(values.data()),
      {static_cast<std::int64_t>(rows), static_cast<std::int64_t>(values.size() / rows)});
}

// Rows that are fitted together.
struct RidgeBlock {
  std::vector<std::size_t> rows;
  std::vector<Places> families;  // into `rows`
};

// Many rows are dealt out into blocks, whose fits are averaged, each with its share of the ridge
// (Zhang, Duchi and Wainwright, 2015).
std::vector<RidgeBlock> dealIntoBlocks(const RidgeProblem& problem) {
  const auto count = problem.labels.size();
  std::vector<RidgeBlock> blocks((count + problem.mostInBlock - 1) / problem.mostInBlock);
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  for (std::size_t row = 0; row < count; ++row) {
    const auto number =
        numbers.try_emplace(problem.families.empty() ? row : problem.families[row], numbers.size())
            .first->second;
    auto& block = blocks[number % blocks.size()];
    block.families.resize(std::max(block.families.size(), number / blocks.size() + 1));
    auto& family = block.families[number / blocks.size()];
    family.push_back(std::ssize(block.rows));
    block.rows.push_back(row);
  }
  std::erase_if(blocks, [](auto& block) { return block.rows.empty(); });
  return blocks;
}

// The duals, and the errors of the left-out answers. Those need no second fit: a family's errors
// are its duals over its part of the inverse.
std::pair<Tensor, Tensor> solveBlock(const Tensor& kernel, const Tensor& targets,
                                     const RidgeBlock& block) {
  const auto inverse = at::cholesky_inverse(at::linalg_cholesky(kernel));
  auto duals = inverse.mm(targets);
  auto errors = duals / inverse.diagonal().unsqueeze(1);
  for (const auto& family : block.families) {
    if (family.size() == 1) continue;
    const auto places = at::tensor(family);
    errors.index_copy_(0, places,
                       at::linalg_solve(inverse.index_select(0, places).index_select(1, places),
                                        duals.index_select(0, places)));
  }
  return {std::move(duals), std::move(errors)};
}

// By least squares, drawn towards 1 while the rows are few.
double weightOfPrior(const Tensor& errors, const Tensor& priorErrors) {
  constexpr double kPull = 3;
  return std::max(0.0, ((errors * priorErrors).sum().item<double>() + kPull) /
                           (priorErrors.square().sum().item<double>() + kPull));
}

}  // namespace

RidgeFit fitRidge(const RidgeProblem& problem, const Progress& progress) {
  const auto count = problem.labels.size();
  const auto targets = at::full(
      {static_cast<std::int64_t>(count), static_cast<std::int64_t>(problem.classes)}, -1.0F);
  for (auto* row = targets.data_ptr<float>(); const auto& set : problem.labels) {
    for (const int label : set) row[label] = 1;
    row += problem.classes;
  }
  const auto weights = problem.weights.empty() ? at::ones_like(targets.narrow(1, 0, 1))
                                               : rowsOver(problem.weights, count);
  const auto blocks = dealIntoBlocks(problem);
  const auto share = 1 / static_cast<double>(blocks.size());
  const auto duals = at::empty_like(targets);
  const auto ownPull = at::empty_like(targets);
  const auto wanted =
      problem.prior.empty() ? targets : at::cat({targets, rowsOver(problem.prior, count)}, 1);
  double priorWeight = 0;
  auto ridges = problem.ridges;
  for (double done = 0; const auto& block : blocks) {
    const auto places = at::tensor(Places(block.rows.begin(), block.rows.end()));
    const auto vectors = rowsOver(problem.vectors, count).index_select(0, places);
    const auto theirWeights = weights.index_select(0, places);
    auto kernel = vectors.mm(vectors.t()).add_(1);
    if (problem.moreKernel) kernel += rowsOver(problem.moreKernel(block.rows), block.rows.size());
    const auto diagonal = kernel.diagonal().clone();
    double least = INFINITY;
    for (const double ridge : std::vector(ridges)) {  // the first block chooses for all
      progress.update(done);
      const auto added = ridge * share / theirWeights;
      kernel.diagonal().copy_(diagonal + added.squeeze(1));
      auto [own, errors] = solveBlock(kernel, wanted.index_select(0, places), block);
      double trust = priorWeight;
      if (!problem.prior.empty()) {  // both are linear in the targets
        const auto ofEach = errors.chunk(2, 1);
        if (done == 0) trust = weightOfPrior(ofEach[0], ofEach[1]);
        errors = ofEach[0] - trust * ofEach[1];
        own = own.chunk(2, 1)[0] - trust * own.chunk(2, 1)[1];
      }
      const auto error = (errors.square() * theirWeights).sum().item<double>();
      if (error >= least) break;
      least = error;
      ridges = {ridge};
      priorWeight = trust;
      duals.index_copy_(0, places, own * share);
      ownPull.index_copy_(0, places, (errors - added * own) * share);
    }
    done += share;
  }
  return {toVector(duals), toVector(ownPull), priorWeight};
}

// Text by text, so that an answer does not depend on its batch.
std::vector<float> Probe::margins(std::span<const float> means) const {
  const auto classes = biases.size();
  const auto width = weights.size() / classes;
  std::vector<float> all;
  for (; !means.empty(); means = means.subspan(width)) {
    for (std::size_t label = 0; label < classes; ++label)
      all.push_back(biases[label] + kernels::dot(means.data(), &weights[label * width],
                                                 static_cast<std::int64_t>(width)));
  }
  return all;
}

void Probe::addTo(ArrayFile& file) const {
  file.arrays["probe/weights"] =
      arrayOver(weights, {std::ssize(biases), std::ssize(weights) / std::ssize(biases)});
  file.arrays["probe/biases"] = arrayOver(biases);
}

Probe Probe::of(const ArrayFile& file, std::size_t width, std::size_t classes) {
  Probe probe{valuesOfArray<float>(file, "probe/weights"),
              valuesOfArray<float>(file, "probe/biases")};
  if (probe.biases.size() != classes || probe.weights.size() != classes * width)
    throw InputError(messages::badModelPart, "probe");
  return probe;
}

FittedProbe fitProbe(RidgeProblem problem, const Progress& progress) {
  constexpr double kFloorOverMedian = 0.01;  // some encoders have dimensions that hardly vary
  constexpr double kUsualSpread = 1.5;       // of log-odds, so that the margins are nearly those
  const auto count = problem.labels.size();
  const auto means = rowsOver(problem.vectors, count);
  const auto centre = means.mean(0);
  const auto variance = means.var({0}, false);
  const auto scale =
      ((variance + kFloorOverMedian * variance.median() + 1e-8) * means.size(1)).rsqrt();
  const auto vectors = (means - centre).mul_(scale);
  problem.vectors = {vectors.data_ptr<float>(), problem.vectors.size()};
  problem.ridges = {3, 1, 0.3};
  problem.mostInBlock = 4000;
  const auto fit = fitRidge(problem, progress);

  const auto duals = rowsOver(fit.duals, count);
  const auto weights = duals.t().mm(vectors);
  const auto leftOut = vectors.mm(weights.t()) + duals.sum(0) - rowsOver(fit.ownPull, count);
  const auto gain = kUsualSpread / leftOut.var({0}, false).mean().sqrt().clamp_min(0.05);
  return {{toVector(weights * scale * gain),
           toVector((duals.sum(0) - weights.mv(centre * scale)) * gain)},
          toVector(leftOut * gain)};
}

ModelEntry probeEntry() {
  return {
      {.id = "probe",
       .title = phrase("Models", "Probe"),
       .description = phrase("Models",
                             "A ridge regression on the mean of a pretrained encoder's states. It "
                             "is fitted in seconds, and is a part of every blend on an encoder."),
       .settings = {"encoder", "encoder_layers", "max_tokens", "long_texts", "device", "precision"},
       .defaults = {{"tuned_layers", 0}, {"fine_tune", false}},
       .needsEncoder = true}};
}

}  // namespace attune
