#pragma once

#include <QWidget>
#include <optional>

#include "core/data/data_spec.h"
#include "core/data/layout.h"

class QComboBox;
class QFormLayout;

namespace attune::ui {

class Notice;

// Format, encoding, sheet, header and columns: what was worked out, and ways to change it.
class ReadingForm : public QWidget {
  Q_OBJECT

 public:
  enum class Use { Texts, Training, Project };
  explicit ReadingForm(Use use);

  // There is no layout while the file cannot be read at all.
  void setState(const ReadOptions& options, const std::optional<FileLayout>& layout);

  void showTarget(Target target);  // as the rows turned out

  // When the refusal is a question, such as which of two columns holds the text, this gives the
  // notice a button for each answer, and returns true.
  bool offerAnswers(const Message& refusal, Notice* notice);

 signals:
  void changed(const attune::ReadOptions& options);

 private:
  QComboBox* addBox(const char* name, const QString& title,
                    const std::function<void(ReadOptions&, int)>& apply);
  void fillEncodings();
  void fillColumns();
  void chooseText(ReadOptions& options, int box, int column) const;
  std::vector<std::size_t> askLabelColumns();  // none when cancelled
  std::string reference(std::size_t column) const { return layout_->referenceTo({&column, 1}); }

  ReadOptions options_;
  std::optional<FileLayout> layout_;
  Use use_;
  bool withLabel_;
  QFormLayout* form_;
  QComboBox* format_;
  QComboBox* encoding_;
  QComboBox* sheet_;
  QComboBox* header_;
  QComboBox* label_;
  QComboBox* target_;
  QComboBox* blank_;
  QComboBox* cutoff_;
  QComboBox* group_;
  std::vector<QComboBox*> texts_;  // the first text column, and those joined to it
};

}  // namespace attune::ui
