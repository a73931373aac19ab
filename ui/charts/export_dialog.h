#pragma once

#include <QDialog>
#include <QTimer>

#include "ui/charts/drawing.h"
#include "ui/common/job.h"

class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;
class QFontComboBox;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace attune::ui {

class Notice;
class Switch;

// Sets how figures are to look in a paper, with a preview, and saves or copies the one in view.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(std::vector<Drawing> drawings, QWidget* parent);  // at least one; deletes itself

  void offerAll(const QString& verb);  // adds a button that accepts the dialog
  PaperStyle paperStyle() const;
  const std::vector<Drawing>& drawings() const { return drawings_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* buildForm();
  Drawing& shown();
  void listChoices();
  void preview();
  void save(const QString& filters);

  std::vector<Drawing> drawings_;
  QComboBox* which_;
  QDoubleSpinBox* width_;
  QFontComboBox* family_;
  QDoubleSpinBox* points_;
  QComboBox* language_;
  Switch* grey_;
  QVBoxLayout* choices_;
  QLabel* picture_;
  QScrollArea* frame_;
  QLabel* size_;
  Notice* notice_;
  QDialogButtonBox* buttons_;
  QTimer previewing_;
  Job writer_;
};

QComboBox* makeLanguageChoice(Language current);  // its index is the Language

}  // namespace attune::ui
