#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QAction>
#include <QTest>
#include <functional>
#include <memory>
#include <stdexcept>

#include "core/store/run_folder.h"
#include "tests/support/files.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/data/data_loader.h"
#include "ui/shell/main_window.h"

QT_BEGIN_NAMESPACE
void PrintTo(const QString& text, std::ostream* out);
QT_END_NAMESPACE

namespace attune::ui {

// Runs the event loop until the condition holds. The limit only keeps a failure from hanging.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

template <typename Child>
Child* child(const QObject* parent, const QString& name = {}) {
  auto* found = parent->findChild<Child*>(name);
  if (found == nullptr) throw std::runtime_error("no child named " + name.toStdString());
  return found;
}

void click(QWidget* widget);
void clickButton(QWidget* parent, const QString& text);
void typeInto(QWidget* field, const QString& text);  // replaces its text, and presses Enter

// In the form that a study's field of settings opens.
void editSetting(QWidget* field, const std::string& key, const SettingValue& value);
void resetSettings(QWidget* field);

// Calls `act`, and hands the modal dialog that it opens to `answer`.
void withDialog(const std::function<void()>& act, const std::function<void(QWidget*)>& answer);
void withFileChoice(const std::function<void()>& act, const std::filesystem::path& file);

inline bool isLoaded(const QObject* dataPage) {
  return child<QAction>(dataPage, "goTrain")->isEnabled();
}
inline const DataSpec& dataOn(const QObject* dataPage) {
  return child<DataLoader>(dataPage)->data();
}

template <typename Kind>
std::vector<Kind> eventsOf(const std::filesystem::path& run) {
  std::vector<Kind> found;
  for (const auto& event : readEvents(run).events) {
    if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
  }
  return found;
}

// A window with no memory of earlier tests, an empty workspace, and a small data file.
class WindowTest : public testing::Test {
 protected:
  WindowTest();

  static Settings tiny();
  void openWindow(const QStringList& paths = {});  // closes the one before
  void openWindowWithData();                       // on the Train page, with tiny settings
  void goTo(const QString& page);
  void press(const QString& action);
  void drop(const std::filesystem::path& path);
  template <typename Part>
  Part* find() const {
    return child<Part>(window.get());
  }
  QString state() const;
  QString notice(const QString& name) const { return child<Notice>(window.get(), name)->text(); }
  std::filesystem::path trainedRun(const std::string& name, const Settings& changes = {});

  test::TempFolder folder;
  std::filesystem::path workspace = folder / "workspace";
  std::filesystem::path reviews = folder.write("reviews.tsv", test::keywordReviews(240));
  std::unique_ptr<MainWindow> window;
};

}  // namespace attune::ui
