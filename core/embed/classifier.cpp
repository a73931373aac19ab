#include "attune/classifier.h"

#include <algorithm>
#include <thread>

#include "core/predict/predictor.h"
#include "core/store/open_model.h"

namespace attune {

struct Classifier::Model {
  std::shared_ptr<const Predictor> predictor;
  int threads = 1;
};

Classifier::Classifier(const std::string& path, unsigned threads)
    : model_(std::make_shared<Model>(
          Model{openModel(path),
                static_cast<int>(std::min(threads, std::thread::hardware_concurrency()))})) {}

const std::vector<std::string>& Classifier::classes() const {
  return model_->predictor->classes();
}

Classifier::Answer Classifier::classify(const std::string& text) const {
  return classifyAll({text}).front();
}

std::vector<Classifier::Answer> Classifier::classifyAll(
    const std::vector<std::string>& texts) const {
  std::vector<Answer> answers;
  answers.reserve(texts.size());
  for (auto& prediction : model_->predictor->predict(texts, {.threads = model_->threads})) {
    answers.push_back({classes()[prediction.label], std::move(prediction.probabilities),
                       namesOf(prediction.labels, classes())});
  }
  return answers;
}

}  // namespace attune
