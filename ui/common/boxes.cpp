#include "ui/common/boxes.h"

#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

template <typename Box>
Box* makeBox(BoxItems items, int spacing) {
  auto* box = new Box;
  box->setContentsMargins({});
  box->setSpacing(spacing);
  addTo(box, items);
  return box;
}

}  // namespace

BoxItem::BoxItem(QAction* action) : widget(makeButton(action)) {}

BoxItem grow(BoxItem item, int stretch) {
  item.stretch = stretch;
  return item;
}

BoxItem squeeze(QWidget* widget, int stretch) {
  widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
  return grow(widget, stretch);
}

BoxItem spring(int stretch) {
  return grow({}, stretch);
}

BoxItem blank(int pixels) {
  BoxItem item;
  item.pixels = pixels;
  return item;
}

void addTo(QBoxLayout* box, BoxItems items) {
  for (const auto& item : items) {
    if (item.widget != nullptr) {
      box->addWidget(item.widget, item.stretch, item.alignment);
    } else if (item.layout != nullptr) {
      box->addLayout(item.layout, item.stretch);
    } else {
      item.pixels > 0 ? box->addSpacing(item.pixels) : box->addStretch(item.stretch);
    }
  }
}

QHBoxLayout* hbox(BoxItems items, int spacing) {
  return makeBox<QHBoxLayout>(items, spacing);
}

QVBoxLayout* vbox(BoxItems items, int spacing) {
  return makeBox<QVBoxLayout>(items, spacing);
}

QWidget* makePanel(QLayout* layout) {
  auto* panel = new QWidget;
  panel->setLayout(layout);
  return panel;
}

void layOutPage(QWidget* page, BoxItems items, int spacing) {
  page->setLayout(vbox(items, spacing));
  page->layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
}

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation,
                        const QList<QWidget*>& widgets, const QList<int>& shares) {
  auto* splitter = withName(name, new QSplitter(orientation));
  splitter->setHandleWidth(gap);
  splitter->setChildrenCollapsible(false);
  QList<int> sizes;
  for (int i = 0; i < widgets.size(); ++i) {
    splitter->addWidget(widgets[i]);
    sizes << 1000 * shares[i];
  }
  splitter->setSizes(sizes);
  return splitter;
}

}  // namespace attune::ui
