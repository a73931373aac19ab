#pragma once

#include <array>
#include <optional>

#include "core/label/answers.h"
#include "ui/common/widgets.h"

class QPlainTextEdit;

namespace attune::ui {

class LabelSession;

// The row in hand: its whole text, its other cells, and three choices for it. Those are the
// likeliest classes, or for a row that waits to be settled, the answers that it has.
class TextPanel : public Card {
  Q_OBJECT

 public:
  explicit TextPanel(const LabelSession& session);

  // A check gets no suggestions. `selected` counts the rows that a key would label.
  void showRow(std::optional<std::size_t> row, bool check, std::size_t selected, bool maySettle);
  bool showsAnswers() const { return showsAnswers_; }
  void choose(std::size_t place);  // as a click on that choice, if it is on show

 signals:
  void given(int label);
  void taken(const attune::LabelSet& labels);

 private:
  void showOrigin(std::size_t row);
  void offerAnswers(const Verdict& verdict);
  void offerSuggestions(std::size_t text);
  void offer(LabelSet labels, const QString& key, const QString& remark);

  const LabelSession& session_;
  QPlainTextEdit* text_;
  QPlainTextEdit* cells_;
  ElidedLabel* origin_;
  QLabel* hint_;
  std::array<QPushButton*, 3> buttons_{};
  std::vector<LabelSet> choices_;
  bool showsAnswers_ = false;
};

}  // namespace attune::ui
