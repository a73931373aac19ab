#include "ui/shell/application.h"

#include <fcntl.h>
#include <unistd.h>

#include <QApplication>
#include <QSocketNotifier>
#include <QWidget>
#include <array>
#include <cerrno>
#include <csignal>

#include "core/io/system.h"
#include "ui/common/theme.h"
#include "ui/shell/language.h"

// A static library's resources are linked only when something names them, outside any namespace.
static void linkResources() {
  Q_INIT_RESOURCE(attune);
}

namespace attune::ui {
namespace {

std::array<int, 2> signalPipe{-1, -1};

void onSignal(int /*number*/) {
  const int earlier = errno;
  const char byte = 0;
  [[maybe_unused]] const auto written = write(signalPipe[1], &byte, 1);
  errno = earlier;
}

}  // namespace

void setUpApplication() {
  linkResources();
  QApplication::setOrganizationName("attune");
  QApplication::setApplicationName("attune");
  QApplication::setApplicationDisplayName("Attune");
  QApplication::setApplicationVersion(programVersion());
  QApplication::setWindowIcon(QIcon(":/icons/attune.svg"));
  QApplication::setDesktopFileName("attune");
  installLanguage();
  applyTheme();
}

void closeOnSignals() {
  if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) return;
  auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, qApp);
  QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
    notifier->setEnabled(false);
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::closeAllWindows();
    QApplication::exit(130);
  });
  struct sigaction action{};
  action.sa_handler = onSignal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

}  // namespace attune::ui
