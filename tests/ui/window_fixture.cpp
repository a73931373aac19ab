#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTimer>

#include "core/run/run.h"
#include "ui/settings/settings_panel.h"
#include "ui/shell/application.h"
#include "ui/train/train_page.h"

QT_BEGIN_NAMESPACE
void PrintTo(const QString& text, std::ostream* out) {
  *out << '"' << text.toStdString() << '"';
}
QT_END_NAMESPACE

namespace attune::ui {

bool eventually(const std::function<bool()>& condition) {
  constexpr int patience = 120'000;  // milliseconds
  return QTest::qWaitFor(condition, patience);
}

void click(QWidget* widget) {
  if (!eventually([widget] { return widget->isVisible() && widget->isEnabled(); })) {
    throw std::runtime_error("cannot click " + widget->objectName().toStdString());
  }
  QTest::mouseClick(widget, Qt::LeftButton);
}

void clickButton(QWidget* parent, const QString& text) {
  QAbstractButton* found = nullptr;
  const bool appeared = eventually([&] {
    for (auto* button : parent->findChildren<QAbstractButton*>()) {
      if (button->isVisible() && button->text() == text) found = button;
    }
    return found != nullptr;
  });
  if (!appeared) throw std::runtime_error("no button " + text.toStdString());
  click(found);
}

void typeInto(QWidget* field, const QString& text) {
  auto* edit = qobject_cast<QLineEdit*>(field);
  if (edit == nullptr) edit = child<QLineEdit>(field);
  edit->selectAll();
  QTest::keyClick(edit, Qt::Key_Backspace);
  QTest::keyClicks(edit, text);
  QTest::keyClick(edit, Qt::Key_Return);
}

static void inFormOf(QWidget* field, const std::function<void(SettingsPanel*)>& act) {
  QTest::keyClick(field, Qt::Key_Space);
  auto* dialog = field->window()->findChildren<QDialog*>("settingsForm").back();
  act(child<SettingsPanel>(dialog));
  clickButton(dialog, "OK");
}

void editSetting(QWidget* field, const std::string& key, const SettingValue& value) {
  inFormOf(field, [&](SettingsPanel* form) { form->edit(key, value); });
}

void resetSettings(QWidget* field) {
  inFormOf(field, [](SettingsPanel* form) {
    form->edit("encoder", std::string());
    child<QAction>(form, "resetSettings")->trigger();
  });
}

void withDialog(const std::function<void()>& act, const std::function<void(QWidget*)>& answer) {
  QTimer watcher;
  QObject::connect(&watcher, &QTimer::timeout, [&] {
    if (auto* dialog = QApplication::activeModalWidget()) {
      watcher.stop();
      answer(dialog);
    }
  });
  watcher.start(10);
  act();
  ASSERT_TRUE(eventually([&] { return !watcher.isActive(); }));
}

void withFileChoice(const std::function<void()>& act, const std::filesystem::path& file) {
  withDialog(act, [&](QWidget* dialog) {
    child<QLineEdit>(dialog, "fileNameEdit")->setText(qs(file));
    qobject_cast<QDialog*>(dialog)->accept();
  });
}

WindowTest::WindowTest() {
  QSettings("attune", "window").clear();
  qputenv("ATTUNE_WORKSPACE", workspace.c_str());
}

Settings WindowTest::tiny() {
  Settings settings;
  for (const auto* assignment : {"embedding_dim=8", "hidden_dim=8", "topic_hidden_dim=8",
                                 "threads=1", "epochs=2", "max_tokens=20", "device=cpu"}) {
    settings.assign(assignment);
  }
  return settings;
}

void WindowTest::openWindow(const QStringList& paths) {
  if (window) window->close();
  window.reset();
  window = std::make_unique<MainWindow>(paths);
  window->resize(1280, 720);
  window->show();
  ASSERT_TRUE(QTest::qWaitForWindowExposed(window.get()));
}

void WindowTest::openWindowWithData() {
  openWindow({qs(reviews)});
  find<TrainPage>()->settings()->setGiven(tiny());
  goTo("train");
  ASSERT_TRUE(eventually([this] { return state() == "Ready"; }));
}

void WindowTest::goTo(const QString& page) {
  press(page);
}

void WindowTest::press(const QString& action) {
  click(child<QWidget>(window.get(), action + "Button"));
}

void WindowTest::drop(const std::filesystem::path& path) {
  QMimeData mime;
  mime.setUrls({QUrl::fromLocalFile(qs(path))});
  QDragEnterEvent enter({5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  ASSERT_TRUE(enter.isAccepted());
  QDropEvent release({5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &release);
}

QString WindowTest::state() const {
  return child<QLabel>(window.get(), "runState")->text();
}

std::filesystem::path WindowTest::trainedRun(const std::string& name, const Settings& changes) {
  RunRequest request{.folder = workspace / name, .data = {.train = {reviews}}, .settings = tiny()};
  request.settings.overlay(changes);
  Controls controls;
  executeRun(request, controls);
  return request.folder;
}

}  // namespace attune::ui

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const attune::test::TempFolder home;
  for (const auto* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
    qputenv(name, home.path().c_str());
  }
  std::filesystem::permissions(home.path(), std::filesystem::perms::owner_all);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("LC_ALL", "C.UTF-8");
  qunsetenv("LANGUAGE");
  const QApplication application(argc, argv);
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  attune::ui::setUpApplication();
  return RUN_ALL_TESTS();
}
