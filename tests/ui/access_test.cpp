// The whole window, for those who use no mouse, a screen reader or a projector.

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <set>

#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/common/theme.h"
#include "ui/data/data_page.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

using testing::IsEmpty;

std::string describe(const QWidget* widget) {
  std::string path;
  for (; widget != nullptr; widget = widget->parentWidget()) {
    const auto name = widget->objectName();
    path += (name.isEmpty() ? widget->metaObject()->className() : name.toStdString()) + " < ";
  }
  return path;
}

// Those that Tab should reach. A part that hands its focus on counts as the widget that takes it.
QList<QWidget*> controlsOf(const QWidget* root) {
  auto widgets = root->findChildren<QWidget*>();
  widgets.removeIf([root](const QWidget* widget) {
    return widget->window() != root->window() || widget->focusProxy() != nullptr ||
           (widget->focusPolicy() & Qt::TabFocus) == 0;
  });
  return widgets;
}

bool hasName(QWidget* widget) {
  // For want of a name, a combo box reports its value.
  if (qobject_cast<QComboBox*>(widget) != nullptr) return !widget->accessibleName().isEmpty();
  return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

class Access : public WindowTest {
 protected:
  // A window with data, a finished run and a model, so that the pages have their contents.
  void openFullWindow() {
    openWindowWithData();
    press("start");
    ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  }

  // A page that is still loading after this is checked as it stands.
  static void settle() { QTest::qWait(200); }

  // Shows each page by its shortcut, and each of its tabs.
  void forEachView(const std::function<void()>& visit) {
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    const auto* pages = qobject_cast<QStackedWidget*>(window->currentPage()->parent());
    for (int page = 0; page < pages->count(); ++page) {
      QTest::keyClick(window.get(), static_cast<Qt::Key>(Qt::Key_1 + page), Qt::ControlModifier);
      ASSERT_EQ(pages->currentIndex(), page);
      SCOPED_TRACE(window->currentPage()->objectName().toStdString());
      settle();
      visit();
      for (auto* tabs : window->currentPage()->findChildren<QTabWidget*>()) {
        for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
          tabs->setCurrentIndex(tab);
          settle();
          visit();
        }
      }
    }
  }
};

TEST_F(Access, EveryControlHasAName) {
  openFullWindow();
  std::set<std::string> nameless;
  forEachView([&] {
    for (auto* control : controlsOf(window.get())) {
      if (!hasName(control)) nameless.insert(describe(control));
    }
  });
  EXPECT_THAT(nameless, IsEmpty());
}

TEST_F(Access, TabReachesEveryControlAndIsNeverTrapped) {
  openFullWindow();
  std::set<std::string> missed;
  forEachView([&] {
    auto left = controlsOf(window->currentPage());
    const auto presses = controlsOf(window.get()).size();
    window->currentPage()->setFocus();
    for (int i = 0; i < presses && !left.isEmpty(); ++i) {
      QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
      left.removeIf([](const QWidget* control) {
        return control->hasFocus() || !control->isVisible() || !control->isEnabled();
      });
    }
    for (const auto* control : left) missed.insert(describe(control));
  });
  EXPECT_THAT(missed, IsEmpty());
}

TEST_F(Access, EveryEmptyPageOffersTheNextStep) {
  openWindow({qs(folder / "none.tsv")});
  ASSERT_TRUE(eventually([this] { return state() == "No data"; }));
  forEachView([this] {
    if (window->currentPage() == find<DataPage>()) return;  // it shows the error
    const auto buttons = window->currentPage()->findChildren<QPushButton*>();
    EXPECT_TRUE(eventually([&buttons] {
      return std::ranges::any_of(buttons, [](const QPushButton* button) {
        return button->isVisible() && dynamic_cast<EmptyState*>(button->parent()) != nullptr;
      });
    }));
  });
}

TEST_F(Access, ChartsFollowTheZoomAndTheTheme) {
  openFullWindow();
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  auto* chart = child<Chart>(find<TrainPage>());
  const auto normal = chart->font().pointSizeF();
  QTest::keyClick(window.get(), Qt::Key_Plus, Qt::ControlModifier);
  EXPECT_NEAR(chart->font().pointSizeF(), 1.1 * normal, 0.1);
  QTest::keyClick(window.get(), Qt::Key_0, Qt::ControlModifier);
  EXPECT_EQ(chart->font().pointSizeF(), normal);

  const auto backgroundIs = [chart](bool dark) {
    return eventually([=] {
      const auto image = chart->grab().toImage();
      return (image.pixelColor(2, image.height() - 3).lightness() < 128) == dark;
    });
  };
  setAppearance(Appearance::Dark);
  EXPECT_TRUE(backgroundIs(true));
  setAppearance(Appearance::Light);
  EXPECT_TRUE(backgroundIs(false));
}

}  // namespace
}  // namespace attune::ui
