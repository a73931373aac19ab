#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/io/messages.h"
#include "core/models/linear.h"

namespace attune {
namespace {

bool isWellFormed(const LinearModel& model, std::size_t svms) {
  const auto grams = model.grams.size();
  const auto& starts = model.starts;
  const auto weights = starts.empty() ? grams * svms : model.svms.size();
  const bool placed =
      starts.empty() ||
      (starts.size() == grams + 1 && starts.front() == 0 && std::ranges::is_sorted(starts) &&
       std::cmp_equal(starts.back(), weights) && std::ranges::all_of(model.svms, [&](auto svm) {
         return svm >= 0 && std::cmp_less(svm, svms);
       }));
  return placed && model.buckets >= 0 && std::ranges::is_sorted(model.grams) &&
         model.biases.size() == svms && model.weights.size() == weights &&
         model.presence.size() == (model.variant == LinearModel::Variant::Both ? weights : 0) &&
         model.idf.size() == (model.variant == LinearModel::Variant::NaiveBayes ? 0 : grams);
}

}  // namespace

void addLinear(const LinearModel& model, double scale, const std::string& prefix, ArrayFile& file) {
  file.metadata[prefix] = nlohmann::json{
      {"variant", nameOf(model.variant)},
      {"pieces", model.charNgrams},
      {"buckets", model.buckets},
      {"scale", scale}}.dump();
  const auto add = [&](const char* name, StoredArray array) {
    file.arrays[prefix + '/' + name] = std::move(array);
  };
  std::vector shape{std::ssize(model.grams), std::ssize(model.biases)};
  if (!model.starts.empty()) {
    shape = {std::ssize(model.svms)};
    add("starts", arrayOver(model.starts));
    add("svms", arrayOver(model.svms));
  }
  add("grams", arrayOver(model.grams));
  add("rarity", arrayOver(model.idf));
  add("biases", arrayOver(model.biases));
  add("weights", arrayOver(model.weights, shape));
  if (model.variant == LinearModel::Variant::Both)
    add("presence", arrayOver(model.presence, shape));
}

LinearModel readLinear(const ArrayFile& file, const std::string& prefix, std::size_t svms,
                       double& scale) {
  using Variant = LinearModel::Variant;
  LinearModel model;
  std::string variant;
  try {
    const auto found = file.metadata.find(prefix);
    const auto entry = nlohmann::json::parse(found != file.metadata.end() ? found->second : "");
    entry.at("scale").get_to(scale);
    entry.at("variant").get_to(variant);
    model.charNgrams = entry.value("pieces", false);
    model.buckets = entry.value("buckets", std::int64_t{0});
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::badModelPart, prefix);
  }
  for (const auto known : {Variant::TfIdf, Variant::NaiveBayes, Variant::Both}) {
    if (variant == nameOf(known)) model.variant = known;
  }
  const auto read = [&]<typename Value>(const char* name, std::vector<Value>& values) {
    values = valuesOfArray<Value>(file, prefix + '/' + name);
  };
  read("grams", model.grams);
  read("rarity", model.idf);
  read("biases", model.biases);
  read("weights", model.weights);
  if (model.variant == Variant::Both) read("presence", model.presence);
  if (file.arrays.contains(prefix + "/starts")) {
    read("starts", model.starts);
    read("svms", model.svms);
  }
  if (variant != nameOf(model.variant) || !isWellFormed(model, svms)) {
    throw InputError(messages::badModelPart, prefix);
  }
  return model;
}

}  // namespace attune
