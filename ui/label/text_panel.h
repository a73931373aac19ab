#pragma once

#include <array>
#include <optional>

#include "ui/common/widgets.h"

class QPlainTextEdit;

namespace attune::ui {

class LabelSession;

// The whole text of the row in hand, and the three likeliest classes for it.
class TextPanel : public Card {
  Q_OBJECT

 public:
  explicit TextPanel(const LabelSession& session);

  // A check gets no suggestions. `selected` counts the rows that a key would label.
  void showText(std::optional<std::size_t> text, bool check, std::size_t selected);
  std::optional<int> likeliest() const;  // of the project's classes, if it is on show

 signals:
  void given(int label);

 private:
  const LabelSession& session_;
  QPlainTextEdit* text_;
  ElidedLabel* origin_;
  QLabel* hint_;
  std::array<QPushButton*, 3> buttons_{};
  std::vector<int> suggested_;
};

}  // namespace attune::ui
