#include <QApplication>
#include <QCommandLineParser>

#include "ui/shell/application.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  attune::ui::setUpApplication();
  attune::ui::closeOnSignals();

  QCommandLineParser parser;
  parser.setApplicationDescription(
      QObject::tr("A workbench for classifying short texts. attune-cli needs no display."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument(
      "path", QObject::tr("Data files, a model, a run or a study to open."), "[path...]");
  parser.process(application);

  for (auto paths = parser.positionalArguments();; paths.clear()) {
    attune::ui::MainWindow window(paths);
    QObject::connect(&window, &attune::ui::MainWindow::restartRequested,
                     [] { QApplication::exit(attune::ui::restartStatus); });
    window.show();
    if (const int status = QApplication::exec(); status != attune::ui::restartStatus) return status;
    window.close();  // checkpoints a run
    attune::ui::installLanguage();
  }
}
