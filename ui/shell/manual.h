#pragma once

#include <QDialog>

class QTextBrowser;

namespace attune::ui {

// The pages of docs/, which are compiled into the program, beside the window.
class Manual : public QDialog {
  Q_OBJECT

 public:
  explicit Manual(QWidget* parent);

  // A file of docs/, in Chinese where the window is and the page has been translated.
  void showPage(const QString& file, const QString& heading = {});

 private:
  void follow(const QUrl& link);

  QTextBrowser* browser_;
};

}  // namespace attune::ui
