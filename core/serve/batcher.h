#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "core/predict/predictor.h"

namespace attune {

// The texts of one request. One model answers all of them, whatever is loaded meanwhile.
struct PredictionOrder {
  std::shared_ptr<const Predictor> model;
  std::vector<std::string> texts;  // at least one
  bool explain = false;
  std::stop_token abandoned;
  std::function<void(const PredictionOrder&)> done;  // on a worker's thread, unless abandoned

  std::vector<Prediction> predictions;
  bool failed = false;
  std::size_t unanswered = 0;
};

// Threads that take texts from one queue. None waits for a batch to fill: what has come while
// they were busy is the batch, so a lone request starts at once.
class Batcher {
 public:
  Batcher(int threads, std::size_t mostWaiting);

  bool submit(PredictionOrder order);  // false when its texts do not fit into the queue

  struct Counts {
    std::size_t waiting = 0;
    std::size_t texts = 0;
    std::size_t batches = 0;
  };
  Counts counts() const;

 private:
  struct Item {
    std::shared_ptr<PredictionOrder> order;
    std::size_t text = 0;
  };
  std::vector<Item> takeBatch();
  void work(const std::stop_token& stop);

  int threads_;
  std::size_t mostWaiting_;
  mutable std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Item> queue_;
  int busy_ = 0;
  Counts counts_;
  std::vector<std::jthread> workers_;
};

}  // namespace attune
