#include <QSemaphore>

#include "tests/ui/window_fixture.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"

namespace attune::ui {
namespace {

TEST(Task, CancelStopsTheWorkAndDropsItsAnswer) {
  QWidget window;
  auto* task = new Task;
  task->setParent(&window);
  window.show();
  const auto stopped = std::make_shared<QSemaphore>();
  bool answered = false;
  task->start(
      [stopped](const Progress& progress) {
        while (!progress.stop.stop_requested()) QTest::qSleep(5);
        stopped->release();
        return 0;
      },
      [&](int) { answered = true; });
  clickButton(task, "Cancel");
  stopped->acquire();
  QTest::qWait(50);
  EXPECT_FALSE(answered);
  EXPECT_FALSE(task->isVisible());
}

TEST(ItemTable, ColumnsHoldTheirTitlesAndCellsUntilTheyAreDragged) {
  ItemTable table("list", "List");
  const auto fill = [&table](const QString& value) {
    table.setContent({{"A rather long title", 1, [](std::size_t) { return "1"; }},
                      {"N", 1, [value](std::size_t) { return value; }}},
                     3);
  };
  const auto widthOf = [&table](const char* text) {
    return table.fontMetrics().horizontalAdvance(text);
  };
  fill("1");
  EXPECT_GT(table.columnWidth(0), widthOf("A rather long title"));
  table.setColumnWidth(0, 50);
  fill("1,000,000");
  EXPECT_EQ(table.columnWidth(0), 50);
  EXPECT_GT(table.columnWidth(1), widthOf("1,000,000"));
  fill(QString(500, 'x'));
  EXPECT_EQ(table.columnWidth(1), std::max(lines(9), table.width() / 4));
}

TEST(ItemTable, AsksOnlyForTheCellsInView) {
  ItemTable table("list", "List");
  table.resize(400, 300);
  table.show();
  int asked = 0;
  table.setContent({{"Text", 0, [&asked](std::size_t) { return QString::number(++asked); }}},
                   100'000);
  table.selectRows(0);
  QTest::keyClick(&table, Qt::Key_End, Qt::ControlModifier);
  table.grab();
  EXPECT_EQ(table.currentItem(), 99'999U);
  EXPECT_GT(asked, 0);
  EXPECT_LT(asked, 200);
}

}  // namespace
}  // namespace attune::ui
