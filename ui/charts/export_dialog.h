#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QTimer>

#include "ui/charts/drawing.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"

class QDoubleSpinBox;

namespace attune::ui {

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
  QComboBox* which_ = makeComboBox(tr("Figure to preview"));
  QDoubleSpinBox* width_;
  QFontComboBox* family_ = new QFontComboBox;
  QDoubleSpinBox* points_;
  QComboBox* language_;
  Switch* grey_ = withName("paperGrey", new Switch(tr("Greyscale")));
  QVBoxLayout* choices_ = new QVBoxLayout;
  QLabel* picture_ = withName("paperPreview", new QLabel);
  QScrollArea* frame_ = makeScrollArea(picture_, tr("Preview"));
  QLabel* size_ = makeLabel({}, "muted");
  Notice* notice_ = new Notice(false);
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Close);
  QTimer previewing_;
  Job writer_;
};

QComboBox* makeLanguageChoice(Language current);  // its index is the Language

}  // namespace attune::ui
