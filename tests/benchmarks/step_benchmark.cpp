// Times Attune's own steps for compare.py, and prints one JSON object.
//   step_benchmark peak THREADS
//   step_benchmark train|predict FILE STEPS [KEY=VALUE]...     (0 steps: one epoch)
#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/nn/compute.h"
#include "core/predict/fixed_network.h"
#include "core/train/assembly.h"
#include "core/train/learner.h"

namespace attune {
namespace {

using nlohmann::json;

template <typename Work>
double secondsOf(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The best that oneDNN does on large fp32 products.
json measurePeak(int threads) {
  const ComputeScope scope(threads);
  double best = 0;
  for (const std::int64_t size : {768, 1200, 1920}) {
    const std::vector<float> values(size * size, 0.5);
    std::vector<float> result(size * size);
    const Factor factor(values.data(), size, size, size, Precision::Fp32);
    for (int round = 0; round < 8; ++round) {
      const double seconds =
          secondsOf([&] { multiply(factor.plain(), factor.plain(), result.data(), size); });
      best = std::max(best, 2 * std::pow(size, 3) / seconds);
    }
  }
  const std::array names{"fp32", "bf16", "int16"};
  return {{"flops", best},
          {"precision", names[static_cast<int>(resolvePrecision("auto", at::kCPU))]}};
}

json measure(bool trains, const std::filesystem::path& file, std::int64_t steps,
             const Settings& given) {
  const auto data = prepareData(loadSplit({.train = {file}}, given), {}, given, {}, {});
  const auto& settings = data.settings;
  const auto device = resolveDevice(settings.text("device"));
  const ComputeScope scope(
      resolveThreads(settings.integer("threads")),
      trains ? resolvePrecision(settings.text("precision"), device) : Precision::Fp32);
  prepareStates(data, {}, {});
  Learner learner(data, device);
  if (steps == 0) steps = learner.stepsPerEpoch();

  double seconds = 0;
  if (trains) {
    const double epsilon = settings.text("perturbation") == "none" ? 0 : settings.real("epsilon");
    learner.step(0, settings, epsilon);
    seconds = secondsOf([&] {
      for (std::int64_t step = 0; step < steps; ++step) learner.step(step, settings, epsilon);
    });
  } else {
    const FixedNetwork network(learner.averagedWeights(), unfittedModel(data, {}), device);
    network.score(data.train);
    seconds = secondsOf([&] { network.score(data.train); });
  }

  json batches = json::array();
  auto order = batchOrderOf(data);
  for (std::int64_t step = 0; step < steps; ++step) {
    auto& batch = batches.emplace_back();
    for (const auto row : order.at(step)) {
      std::vector<std::int32_t> words(data.train[row].size());
      std::ranges::transform(data.train[row], words.begin(), &TokenRows::word);
      batch.push_back({{"words", words}, {"label", data.split.train.labels[row]}});
      if (data.encoder) batch.back()["pieces"] = data.train[row].pieces->ids;
    }
  }
  return {{"seconds", seconds},
          {"words", data.vocabulary->words().size()},
          {"classes", data.split.trainedClasses},
          {"batches", batches}};
}

json dispatch(const std::vector<std::string>& arguments) {
  if (arguments.at(0) == "peak") return measurePeak(std::stoi(arguments.at(1)));
  const auto steps = std::stoll(arguments.at(2));
  Settings settings;
  for (const auto& assignment : std::span(arguments).subspan(3)) settings.assign(assignment);
  return measure(arguments[0] == "train", arguments[1], steps, settings);
}

}  // namespace
}  // namespace attune

int main(int count, char** arguments) try {
  std::cout << attune::dispatch({arguments + 1, arguments + count}) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
