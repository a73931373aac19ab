// Attune's only public header: loads a trained model, and classifies texts with it. C++17 or later.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace attune {

// Immutable. Copies share one model, and any number of threads may use it at once.
class Classifier {
 public:
  struct Answer {
    std::string label;                 // the most probable class
    std::vector<float> probabilities;  // one for each of classes(), in that order
    // Those that reach their thresholds. A model of several labels may give any number, and one of
    // a single label gives none where it was saved to answer "none of these".
    std::vector<std::string> labels;
  };

  // `path` is a model file or the folder of a run. Each call computes on `threads` threads, the
  // caller's among them; 0 chooses by the number of cores.
  // Throws std::runtime_error, whose text names the file and what is wrong with it.
  explicit Classifier(const std::string& path, unsigned threads = 1);

  const std::vector<std::string>& classes() const;

  // Texts are UTF-8. Each gets an answer, even a blank one.
  Answer classify(const std::string& text) const;
  std::vector<Answer> classifyAll(const std::vector<std::string>& texts) const;  // faster for many

 private:
  struct Model;
  std::shared_ptr<const Model> model_;
};

}  // namespace attune
