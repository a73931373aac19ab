#pragma once

#include <QEvent>
#include <QWidget>
#include <functional>
#include <utility>

#include "ui/common/theme.h"

// For sizes that are set in pixels, and must follow Ctrl+plus all the same.
namespace attune::ui {

// Calls `resize` whenever the window's text changes its size, with the new size over the old.
inline void onZoom(QWidget* widget, std::function<void(double)> resize) {
  struct Watcher : QObject {
    using QObject::QObject;
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
      if (event->type() != QEvent::FontChange) return false;
      const int before = std::exchange(line, lines(1));
      if (before != line) resize(static_cast<double>(line) / before);
      return false;
    }
    int line = lines(1);
    std::function<void(double)> resize;
  };
  auto* watcher = new Watcher(widget);
  watcher->resize = std::move(resize);
  widget->installEventFilter(watcher);
}

inline void setWidthInLines(QWidget* widget, double count) {
  widget->setFixedWidth(lines(count));
  onZoom(widget, [widget, count](double) { widget->setFixedWidth(lines(count)); });
}

}  // namespace attune::ui
