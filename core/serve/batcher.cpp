#include "core/serve/batcher.h"

#include <algorithm>

namespace attune {

Batcher::Batcher(int threads, std::size_t mostWaiting)
    : threads_(threads), mostWaiting_(mostWaiting) {
  for (int i = 0; i < threads; ++i)
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

bool Batcher::submit(PredictionOrder order) {
  const auto count = order.unanswered = order.texts.size();
  order.predictions.resize(count);
  const auto shared = std::make_shared<PredictionOrder>(std::move(order));
  const std::scoped_lock lock(mutex_);
  std::erase_if(queue_, [](const Item& item) { return item.order->abandoned.stop_requested(); });
  if (queue_.size() + count > mostWaiting_) return false;
  for (std::size_t text = 0; text < count; ++text) queue_.push_back({shared, text});
  arrived_.notify_one();
  return true;
}

Batcher::Counts Batcher::counts() const {
  const std::scoped_lock lock(mutex_);
  return {queue_.size(), counts_.texts, counts_.batches};
}

// This thread's share of what waits. An explanation takes a pass for each word, so it goes alone.
std::vector<Batcher::Item> Batcher::takeBatch() {
  constexpr std::size_t kMostTexts = 32;
  const auto share = std::min(kMostTexts, 1 + (queue_.size() - 1) / (threads_ - busy_));
  const auto first = queue_.front().order;
  std::vector<Item> batch;
  do {
    batch.push_back(std::move(queue_.front()));
    queue_.pop_front();
  } while (batch.size() < share && !first->explain && !queue_.front().order->explain &&
           queue_.front().order->model == first->model);
  std::erase_if(batch, [](const Item& item) { return item.order->abandoned.stop_requested(); });
  if (!queue_.empty()) arrived_.notify_one();
  return batch;
}

void Batcher::work(const std::stop_token& stop) {
  constexpr int kMostForOneBatch = 4;  // threads, while nothing else is to be done
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !queue_.empty(); })) {
    const auto batch = takeBatch();
    if (batch.empty()) continue;
    const auto& first = *batch.front().order;
    const bool alone = busy_++ == 0 && queue_.empty();
    lock.unlock();

    std::vector<Prediction> predictions;
    try {
      std::vector<std::string> texts;
      texts.reserve(batch.size());
      for (const auto& [order, text] : batch) texts.push_back(order->texts[text]);
      predictions =
          first.model->predict(texts,
                               {.explain = first.explain,
                                .attribute = first.explain,
                                .threads = alone ? std::min(threads_, kMostForOneBatch) : 1},
                               {.stop = first.explain ? first.abandoned : std::stop_token()});
    } catch (const std::exception&) {
      predictions.clear();  // the orders are told
    }

    lock.lock();
    std::vector<const PredictionOrder*> finished;
    for (std::size_t i = 0; const auto& [order, text] : batch) {
      order->failed = order->failed || predictions.empty();
      if (!predictions.empty()) order->predictions[text] = std::move(predictions[i++]);
      if (--order->unanswered == 0 && !order->abandoned.stop_requested())
        finished.push_back(order.get());
    }
    counts_.texts += predictions.size();
    ++counts_.batches;
    --busy_;
    lock.unlock();
    for (const auto* order : finished) order->done(*order);
    lock.lock();
  }
}

}  // namespace attune
