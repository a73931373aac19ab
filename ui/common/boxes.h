#pragma once

#include <QBoxLayout>
#include <QSplitter>
#include <initializer_list>

// Layouts, written as the list of what they hold: hbox({grow(search), spring(), save}).
namespace attune::ui {

inline constexpr int pageMargin = 12;
inline constexpr int gap = 8;

// A widget, a layout, an action's button, or empty room.
struct BoxItem {
  BoxItem() = default;
  BoxItem(QWidget* widget, Qt::Alignment alignment = {}) : widget(widget), alignment(alignment) {}
  BoxItem(QLayout* layout) : layout(layout) {}
  BoxItem(QAction* action);

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  Qt::Alignment alignment;
  int stretch = 0;
  int pixels = 0;
};
using BoxItems = std::initializer_list<BoxItem>;

BoxItem grow(BoxItem item, int stretch = 1);        // takes its share of the room that is left
BoxItem squeeze(QWidget* widget, int stretch = 1);  // the same, however wide its content is
BoxItem spring(int stretch = 0);
BoxItem blank(int pixels);

void addTo(QBoxLayout* box, BoxItems items);

// Without margins. Unless a spacing is given, it is that of the box around them.
QHBoxLayout* hbox(BoxItems items, int spacing = -1);
QVBoxLayout* vbox(BoxItems items, int spacing = -1);

QWidget* makePanel(QLayout* layout);
void layOutPage(QWidget* page, BoxItems items, int spacing = gap);

// The window remembers its position by its name.
QSplitter* makeSplitter(const char* name, Qt::Orientation orientation,
                        const QList<QWidget*>& widgets, const QList<int>& shares);

}  // namespace attune::ui
