#include "core/predict/model_card.h"

#include <fmt/format.h>

#include "core/predict/messages.h"

namespace attune {

void ModelCard::setScore(const Metrics& metrics, bool onTestRows) {
  tested = onTestRows;
  scoredRows = metrics.rows;
  measure = metrics.usualMeasure();
  score = metrics.value(measure);
  interval = metrics.interval(measure);
}

std::vector<Message> ModelCard::inWords() const {
  const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
  std::vector sentences{trainRows == 0 ? Message(messages::cardFromNames, data, date)
                                       : Message(messages::cardTrained, trainRows, data, date)};
  if (scoredRows == 0) return sentences;
  sentences.emplace_back(
      tested ? messages::cardTested : messages::cardValidated,
      Message(measure == Measure::Accuracy ? messages::cardAccuracy : messages::cardMacroF1),
      percent(score), percent(interval.low), percent(interval.high), scoredRows);
  if (decidesOtherwise) sentences.emplace_back(messages::cardDecidesOtherwise);
  return sentences;
}

}  // namespace attune
