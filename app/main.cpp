#include <QApplication>
#include <QCommandLineParser>

#include "ui/shell/application.h"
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

  attune::ui::MainWindow window(parser.positionalArguments());
  window.show();
  return QApplication::exec();
}
