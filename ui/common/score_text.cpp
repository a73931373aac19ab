#include "ui/common/score_text.h"

#include <QObject>
#include <QStringList>

#include "ui/common/text.h"

namespace attune::ui {

QString certaintyText(const Metrics& metrics) {
  const auto accuracy = metrics.accuracyInterval();
  const auto f1 = metrics.macroF1Interval();
  QStringList sentences{QObject::tr("The 95% intervals are %1 to %2, and %3 to %4.")
                            .arg(percentText(accuracy.low), percentText(accuracy.high),
                                 percentText(f1.low), percentText(f1.high))};
  if (metrics.target.isMultiLabel()) {
    const auto micro = metrics.microF1Interval();
    sentences << QObject::tr("Micro-F1 is %1 (%2 to %3).")
                     .arg(percentText(metrics.microF1), percentText(micro.low),
                          percentText(micro.high));
  }
  for (const auto& remark : remarksOn(metrics.majority, metrics.neverPredicted(), metrics.target)) {
    sentences << qs(remark);
  }
  return sentences.join(' ');
}

bool isConvincing(const Metrics& metrics) {
  constexpr double widestInterval = 0.2;
  const auto [low, high] = metrics.accuracyInterval();
  return high - low <= widestInterval && low > metrics.majority.value_or(0) &&
         metrics.neverPredicted().empty();
}

}  // namespace attune::ui
