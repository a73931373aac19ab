#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

#include "ui/shell/application.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"

int main(int argc, char** argv) {
  // Without a display Qt would abort, even for --version.
  const bool noDisplay = qEnvironmentVariableIsEmpty("DISPLAY") &&
                         qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
                         qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
  if (noDisplay) qputenv("QT_QPA_PLATFORM", "minimal");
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
  if (noDisplay && QApplication::platformName() == "minimal") {  // -platform may name another
    QTextStream(stderr) << QObject::tr(
                               "There is no display for the window. Use attune-cli instead.")
                        << '\n';
    return 2;
  }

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
